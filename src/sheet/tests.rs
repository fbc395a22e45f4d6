//! Every sheet of every game in every edition, inspected through its display list.

use std::collections::HashMap;

use kurbo::{Affine, Point, Rect, Shape as _, Vec2};
use proptest::prelude::*;

use super::*;
use crate::display::{Colour, Font, Frame, Item, Page, Role};
use crate::layout::Picture;
use crate::testing::{catalog_with_examples, seeded};
use crate::{Class, Length, Level, Source};

/// A page's ink, flattened.
#[derive(Default)]
struct Ink {
    texts: Vec<(Rect, String, f64)>,
    shapes: Vec<Rect>,
    colours: Vec<Colour>,
    alts: Vec<String>,
}

thread_local!(static GLYPHS: std::cell::RefCell<HashMap<(Font, u16), Rect>> = Default::default());

impl Ink {
    fn of(page: &Page) -> Self {
        let mut ink = Self::default();
        ink.add(&page.frame, Vec2::ZERO, page.frame.rect().inflate(1e6, 1e6));
        ink
    }

    fn add(&mut self, frame: &Frame, offset: Vec2, window: Rect) {
        for item in &frame.items {
            match item {
                Item::Shape(shape) => {
                    let half = shape.pen.map_or(0.0, |pen| pen.width / 2.0);
                    let rect = shape.path.bounding_box().inflate(half, half) + offset;
                    self.shapes.extend(rect.overlaps(window).then(|| rect.intersect(window)));
                    self.colours
                        .extend(shape.fill.into_iter().chain(shape.pen.map(|pen| pen.colour)));
                }
                Item::Text(text) => {
                    let scale = Affine::scale(text.size / text.font.units_per_em());
                    let own = |id| {
                        GLYPHS.with_borrow_mut(|known| {
                            *known
                                .entry((text.font, id))
                                .or_insert_with(|| text.font.outline(id).bounding_box())
                        })
                    };
                    let glyphs = text.glyphs().filter(|&(id, _)| own(id).area() > 0.0);
                    let rects = glyphs.map(|(id, place)| {
                        scale.transform_rect_bbox(own(id))
                            + text.origin.to_vec2()
                            + offset
                            + place * text.size
                    });
                    let rect = rects.reduce(|a, b| a.union(b)).filter(|rect| rect.overlaps(window));
                    self.texts.extend(
                        rect.map(|rect| (rect.intersect(window), text.string(), text.size)),
                    );
                    self.colours.push(text.colour);
                }
                Item::Group(group) => {
                    if let Some(Role::Figure(alt)) = &group.role {
                        self.alts.push(alt.to_string());
                    }
                    let offset = offset + group.offset;
                    self.add(
                        &group.frame,
                        offset,
                        if group.clips { group.frame.rect() + offset } else { window },
                    );
                }
            }
        }
    }

    fn text(&self) -> String {
        self.texts.iter().map(|(_, text, _)| text.trim()).collect::<Vec<_>>().join(" ")
    }
}

fn text_of(document: &Document) -> String {
    document
        .pages
        .iter()
        .map(|page| Ink::of(page).text())
        .collect::<Vec<_>>()
        .join(" ")
        .replace('\u{a0}', " ")
}

fn faults(document: &Document, options: &PrintOptions) -> Vec<String> {
    let mut faults = Vec::new();
    for (number, page) in (1..).zip(&document.pages) {
        let (ink, allowed) = (Ink::of(page), page.frame.rect().inset(-Length::from_mm(12.0).pt()));
        let mut fault =
            |what: String| faults.push(format!("{} page {number}: {what}", document.title));
        let rects = ink.shapes.iter().chain(ink.texts.iter().map(|(rect, ..)| rect));
        rects
            .filter(|rect| !allowed.contains_rect(**rect))
            .for_each(|rect| fault(format!("ink in the margin at {rect:.0}")));
        for (index, (rect, text, size)) in ink.texts.iter().enumerate() {
            let overlaps = |(other, ..): &&(Rect, String, f64)| {
                other.inflate(-0.3, -0.3).overlaps(rect.inflate(-0.3, -0.3))
            };
            ink.texts[..index]
                .iter()
                .filter(overlaps)
                .for_each(|(_, other, _)| fault(format!("`{text}` overlaps `{other}`")));
            if options.large_print && *size < 18.0 {
                fault(format!("`{text}` is only {size} pt"));
            }
            if ["{", "}", "**", "==", "::", "\\"].iter().any(|markup| text.contains(markup)) {
                fault(format!("`{text}` shows its markup"));
            }
        }
        if options.mono
            && ink.colours.iter().any(|Colour([red, green, blue])| red != green || green != blue)
        {
            fault("colour in a black-and-white edition".to_owned());
        }
        if ink.alts.iter().any(String::is_empty) {
            fault("a picture has no alt text".to_owned());
        }
    }
    faults
}

fn every_sheet(printer: &mut Printer, game: &Game) -> Result<Vec<(&'static str, Printout)>> {
    let board = BoardOptions::default;
    let level = |level| WorksheetOptions { level: Some(level), ..WorksheetOptions::default() };
    let pack = PackOptions {
        worksheet: WorksheetOptions { copies: 2, ..WorksheetOptions::default() },
        duplex: false,
    };
    Ok(vec![
        ("board", printer.board(game, &board())?),
        (
            "labelled",
            printer.board(game, &BoardOptions { labels: true, lines: Lines::Trace, ..board() })?,
        ),
        (
            "bordered",
            printer.board(
                game,
                &BoardOptions { border: Some(Border::Waves), lines: Lines::Dots, ..board() },
            )?,
        ),
        (
            "small boards",
            printer.board(game, &BoardOptions { per_page: Some(6), labels: true, ..board() })?,
        ),
        (
            "tiles",
            printer.board(
                game,
                &BoardOptions { tile: true, size: Some(Length::from_mm(400.0)), ..board() },
            )?,
        ),
        ("win-lines", printer.win_lines(game, false)?),
        ("blank win-lines", printer.win_lines(game, true)?),
        ("worksheet", printer.worksheet(game, &WorksheetOptions::default())?),
        ("worksheet", printer.worksheet(game, &level(Level::Easy))?),
        ("worksheet", printer.worksheet(game, &level(Level::Medium))?),
        ("questions", printer.questions(game)?),
        ("rules", printer.rules(game)?),
        ("how-to-draw", printer.how_to_draw(game, None)?),
        ("counters", printer.counters(game, &CounterOptions::default())?),
        ("record", printer.record(game)?),
        ("design", printer.design(game)?),
        ("history", printer.history()?),
        ("pack", printer.pack(std::slice::from_ref(game), &pack)?),
    ])
}

#[test]
fn every_sheet_of_every_game_is_clean_in_every_edition() {
    const ONE_PAGE: [&str; 10] = [
        "board",
        "labelled",
        "small boards",
        "blank win-lines",
        "worksheet",
        "rules",
        "counters",
        "record",
        "design",
        "history",
    ];
    let catalog = catalog_with_examples();
    let mut printer = Printer::new(&catalog, PrintOptions::default()).unwrap();
    let mut found = Vec::new();
    for (paper, language, large_print) in editions() {
        let options = PrintOptions {
            paper,
            language,
            large_print,
            mono: paper == Paper::A4,
            ..PrintOptions::default()
        };
        printer.set_options(options.clone()).unwrap();
        for game in catalog.games() {
            let edition = format!(
                "{} on {paper} in {}{}",
                game.id(),
                options.language,
                if large_print { ", large" } else { "" }
            );
            let sheets = every_sheet(&mut printer, game)
                .inspect_err(|error| found.push(format!("{edition}: {}", error.message())));
            for (name, printout) in sheets.unwrap_or_default() {
                let mut own: Vec<String> = [&printout.sheet]
                    .into_iter()
                    .chain(&printout.key)
                    .flat_map(|document| faults(document, &options))
                    .collect();
                if ONE_PAGE.contains(&name) && !large_print && printout.sheet.page_count() > 1 {
                    own.push(format!("{name} takes {} pages", printout.sheet.page_count()));
                }
                found.extend(own.into_iter().map(|fault| format!("{edition}: {fault}")));
            }
        }
    }
    assert!(found.is_empty(), "{} faults:\n{}", found.len(), found.join("\n"));
}

fn editions() -> impl Iterator<Item = (Paper, String, bool)> {
    let languages = Templates::default().languages().into_iter();
    languages
        .flat_map(|language| {
            [Paper::LETTER, Paper::A4]
                .map(|paper| [false, true].map(|large| (paper, language.clone(), large)))
        })
        .flatten()
}

fn with_printer<T>(
    options: PrintOptions,
    id: &str,
    work: impl FnOnce(&mut Printer, &Game) -> T,
) -> T {
    let catalog = Catalog::built_in().unwrap();
    work(&mut Printer::new(&catalog, options).unwrap(), &catalog.game(id).unwrap())
}

#[test]
fn labels_touch_no_line_and_no_counter() {
    let catalog = catalog_with_examples();
    for large_print in [false, true] {
        let printer =
            Printer::new(&catalog, PrintOptions { large_print, ..PrintOptions::default() })
                .unwrap();
        for game in catalog.games() {
            let press = printer.press(game).unwrap();
            let canvas = press
                .artist()
                .canvas(if large_print { 200.0 } else { 120.0 }, true, Lines::Solid)
                .unwrap();
            assert!(!canvas.labels.is_empty());
            for label in &canvas.labels {
                let nearest = |point: Point| {
                    Point::new(
                        point.x.clamp(label.x0, label.x1),
                        point.y.clamp(
                            label.y0 + 0.23 * label.height(),
                            label.y1 - 0.23 * label.height(),
                        ),
                    )
                };
                let points = game.board.points.iter().map(|point| canvas.at(point.at));
                assert!(
                    points.into_iter().all(|point| point.distance(nearest(point)) >= canvas.radius),
                    "{}",
                    game.id()
                );
                assert!(
                    canvas
                        .strokes
                        .iter()
                        .all(|stroke| stroke.distance_to(label.center()) > 0.3 * label.width()),
                    "{}",
                    game.id()
                );
            }
        }
    }
}

#[test]
fn tiles_put_back_together_are_the_board() {
    let overlap = Length::from_mm(10.0).pt();
    for (id, millimetres, skips_some) in
        [("tapatan", 400.0, false), ("tsoro-yematatu", 1200.0, true), ("shisima", 900.0, true)]
    {
        let options = BoardOptions {
            tile: true,
            size: Some(Length::from_mm(millimetres)),
            ..BoardOptions::default()
        };
        let (tiled, canvas) = with_printer(PrintOptions::default(), id, |printer, game| {
            let (_, canvas) = printer
                .press(game)
                .unwrap()
                .artist()
                .playing_board(Length::from_mm(millimetres).pt(), false, Lines::Solid)
                .unwrap();
            (printer.board(game, &options).unwrap().sheet, canvas)
        });
        // Each tile is a window onto the one board.
        fn window(frame: &Frame) -> Option<Rect> {
            frame.items.iter().find_map(|item| match item {
                Item::Group(group) if group.clips => match &group.frame.items[..] {
                    [Item::Group(board)] => Some(group.frame.rect() - board.offset),
                    _ => None,
                },
                Item::Group(group) => window(&group.frame),
                _ => None,
            })
        }
        let windows: Vec<Rect> =
            tiled.pages[1..].iter().map(|page| window(&page.frame).unwrap()).collect();
        let on_lines = canvas.strokes.iter().flat_map(|&stroke| {
            let segments: Vec<_> = art::path(&[stroke]).segments().collect();
            segments.into_iter().flat_map(|segment| {
                (0..=500)
                    .map(move |step| kurbo::ParamCurve::eval(&segment, f64::from(step) / 500.0))
            })
        });
        let on_lines: Vec<Point> = on_lines.collect();
        assert!(
            on_lines.iter().all(|&point| windows.iter().any(|window| window.contains(point))),
            "{id}: a line is missing"
        );
        assert!(
            windows.iter().all(|window| on_lines
                .iter()
                .any(|&point| window.inflate(canvas.radius, canvas.radius).contains(point))),
            "{id}: a tile is empty"
        );
        for (a, b) in windows
            .iter()
            .flat_map(|a| windows.iter().map(move |b| (a, b)))
            .filter(|(a, b)| a != b && a.overlaps(**b))
        {
            assert!((a.intersect(*b).size().min_side() - overlap).abs() < 1e-6, "{id}");
        }
        let whole = windows.iter().fold(windows[0], |whole, window| whole.union(*window));
        let grid = ((whole.width() - overlap) / (windows[0].width() - overlap)).round()
            * ((whole.height() - overlap) / (windows[0].height() - overlap)).round();
        assert_eq!((windows.len() as f64) < grid, skips_some, "{id}");
    }
}

#[test]
fn the_questions_have_their_known_answers() {
    for (id, answers) in [
        (
            "shisima",
            &[
                "5-9: a draw. 4-9 or 6-9: Light loses.",
                "only 1 point is empty. 4-9 or 5-9: Dark is blocked at once.",
                "misses a turn? With best play it is a draw.",
            ][..],
        ),
        (
            "tapatan",
            &[
                "b2: Light wins in 5 moves. a1, a3, c1 or c3: a draw. a2, b1, b3 or c2: Light loses.",
                "Of the 9 first moves, 3 really differ.",
                "These are the rules of Achi. b2: Light wins in 6 moves. a1, a2, a3, b1, b3, c1, c2 or c3: Light loses.",
                "the same points and the same rows",
                "There are 8 rows: 3 across, 3 down and 2 diagonal.",
            ],
        ),
        (
            "tsoro-yematatu",
            &["It cannot be played. That makes 8 counters, and there are only 7 points."],
        ),
        (
            "picaria",
            &[
                "Picaría: With best play, every first move draws.",
                "a3, c1, c5 or e3: Light wins in 4 moves.",
                "only 1 point is empty. b2: Light wins in",
                "5 points are empty. With best play, every first move wins for Light.",
            ],
        ),
    ] {
        let printout = with_printer(PrintOptions::default(), id, |printer, game| {
            printer.questions(game).unwrap()
        });
        let (sheet, key) = (text_of(&printout.sheet), text_of(&printout.key.unwrap()));
        for answer in answers {
            assert!(key.contains(answer) && !sheet.contains(answer), "{id}: {answer}\n{key}");
        }
    }
}

#[test]
fn a_board_is_drawn_by_hand_in_round_measures() {
    let steps = |id, units| {
        with_printer(PrintOptions::default(), id, |printer, game| {
            text_of(&printer.how_to_draw(game, Some(units)).unwrap().sheet)
        })
    };
    for (id, units, phrases) in [
        (
            "tapatan",
            Units::Centimetres,
            &["sides of 15 cm", "7.5 cm from", "at least 20 cm", "card 22.5 cm", "Diagonal"][..],
        ),
        (
            "shisima",
            Units::Inches,
            &[
                "compass to 3¼ inches",
                "10 inches of string",
                "at least 8 inches",
                "Rub out",
                "Octagon",
            ],
        ),
        (
            "tsoro-yematatu",
            Units::Centimetres,
            &["base 15 cm", "16 cm straight above", "about 8.8 cm", "Isosceles", "Altitude"],
        ),
    ] {
        let text = steps(id, units);
        assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{text}");
    }
}

#[test]
fn a_duplex_pack_gives_each_child_their_own_leaves_in_their_own_edition() {
    let list = "name,lang,large_print\nA<b> & *c* {{d}},,\nInés,es,\nKim,,yes\n";
    let class = Class::read(&Source::new("class.csv", list).unwrap()).unwrap();
    let options = PackOptions {
        worksheet: WorksheetOptions { class: Some(class), ..WorksheetOptions::default() },
        duplex: true,
    };
    let pack = with_printer(PrintOptions::default(), "shisima", |printer, game| {
        printer.pack(std::slice::from_ref(game), &options).unwrap()
    });
    let names = ["A<b> & *c* {{d}}", "Inés", "Kim"];
    assert_eq!(pack.sheet.page_count() % 2, 0);
    let mut seen = [0; 3];
    for leaf in pack.sheet.pages.chunks(2) {
        let inks: Vec<Ink> = leaf.iter().map(Ink::of).collect();
        let text = inks.iter().map(Ink::text).collect::<String>();
        let owners: Vec<usize> = (0..3).filter(|&pupil| text.contains(names[pupil])).collect();
        assert!(!text.contains("answers") && !text.contains("for the teacher"));
        if let ([owner], false) = (&owners[..], text.contains("Pair")) {
            seen[*owner] += 1;
            assert_eq!(&*leaf[0].language, if *owner == 1 { "es" } else { "en" });
            assert_eq!(
                inks.iter().flat_map(|ink| &ink.texts).all(|(_, _, size)| *size >= 18.0),
                *owner == 2
            );
        } else {
            assert!(owners.len() < 2 || text.contains("Pair 1"), "{text}");
        }
    }
    assert!(seen.iter().all(|&leaves| leaves >= 2), "{seen:?}");
    assert!(
        pack.sheet
            .pages
            .iter()
            .flat_map(|page| &page.bookmarks)
            .any(|bookmark| bookmark.title == "Inés")
    );
}

#[test]
fn large_print_has_the_same_puzzles() {
    let puzzles = |large_print| {
        with_printer(
            PrintOptions { large_print, ..PrintOptions::default() },
            "achi",
            |printer, game| printer.worksheet(game, &WorksheetOptions::default()).unwrap().puzzles,
        )
    };
    assert_eq!(puzzles(true), puzzles(false));
}

fn board_with_template(text: &str) -> Result<Printout> {
    let templates =
        Templates::default().with_file("board.md", Source::new("mine/board.md", text)?)?;
    with_printer(
        PrintOptions { templates, ..PrintOptions::default() },
        "tapatan",
        |printer, game| printer.board(game, &BoardOptions::default()),
    )
}

#[test]
fn a_teachers_template_replaces_ours() {
    let printout = board_with_template("# Room 4: {{ game.name | upper }}\r\n{% if game.id == “tapatan” %}\r\nIt’s **fun**.\r\n{% endif %}\r\n::PICTURE Board").unwrap();
    assert_eq!(text_of(&printout.sheet), "Room 4: TAPATAN It’s fun .");
}

#[test]
fn a_templates_error_names_its_file_and_line() {
    for (text, line, cause) in [
        ("# Title\n\n{{ game.nmae }}", 3, "nmae"),
        ("# Title\n{% if %}", 2, ""),
        ("# Title\n{{ game.name | shout }}", 2, "shout"),
        ("{% for n in [1, 2] %}\ntext\n{% endfor %}\n::picture bord", 4, "no picture `bord`"),
        ("text\n:::box\ntext", 2, "never closed"),
        ("text\n:::grid colums=2\n:::", 2, "no option `colums`"),
        ("text\n\n::picture board size=3", 3, "has no unit"),
        ("text\n✂ here", 2, "U+2702"),
        (
            "{% for a in range(end=9999) %}{% for b in range(end=9999) %}words {% endfor %}{% endfor %}",
            1,
            "limit",
        ),
    ] {
        let error = board_with_template(text).unwrap_err();
        assert!(
            error.file() == Some("mine/board.md")
                && error.line() == Some(line)
                && error.message().contains(cause),
            "{text}\n{error}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn escaped_text_is_one_plain_paragraph(text in "[a-z#>~^|*=_:\\\\-]([a-z#>~^|*=_:\\\\{}<&-]| ?light:){0,12}") {
        let mut escaped = Vec::new();
        markup::escape(&text, &mut escaped).unwrap();
        let blocks = markup::parse(std::str::from_utf8(&escaped).unwrap(), &[]).ok().unwrap();
        let [crate::layout::Block::Paragraph(paragraph)] = &blocks[..] else { panic!("{text}") };
        prop_assert_eq!(&paragraph.inlines, &[crate::layout::Inline::Text(text, Default::default())]);
    }

    #[test]
    fn any_markup_gives_pages_or_an_error(lines in prop::collection::vec(prop::sample::select(&[
        ":::", ":::", ":::", ":::box", ":::grid columns=100 narrowest=1pt", ":::table widths=1,100", ":::aside", ":::header", ":::cell", ":::footer", ":::cards",
        "::page", "::fill", "::lines 100", "::picture p", "::picture p size=20m", "| a | | b", "|", "# **é", "___ :br::push::page: ==", "^ ~ :dark:",
    ][..]), 0..12)) {
        let pictures = [("p".to_owned(), Picture::new("p", |room| Ok(Frame::new((room.size, room.size)))))];
        let pages = with_printer(PrintOptions::default(), "tapatan", |printer, game| {
            let blocks = markup::parse(&lines.join("\n"), &pictures).ok()?;
            printer.press(game).unwrap().typesetter().pages(&blocks).ok()
        });
        prop_assert!(pages.is_none_or(|pages| !pages.is_empty()));
    }
}
