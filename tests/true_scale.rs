//! Reads the PDF and the SVG back, and measures them to 0.05 mm.

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape};
use merels::{
    BoardOptions, Catalog, Document, Length, Paper, PrintOptions, Printer, WorksheetOptions,
};

const TOLERANCE: f64 = 0.05;
const MM_PER_PT: f64 = 25.4 / 72.0;

/// A page's size and its stroked paths with their widths, in millimetres from the top left.
struct Page {
    size: [f64; 2],
    strokes: Vec<(BezPath, f64)>,
}

fn read_pdf(bytes: &[u8]) -> Page {
    let pdf = lopdf::Document::load_mem(bytes).unwrap();
    let id = pdf.page_iter().next().unwrap();
    let number = |object: &lopdf::Object| f64::from(object.as_float().unwrap());
    let media: Vec<f64> = pdf
        .get_dictionary(id)
        .unwrap()
        .get(b"MediaBox")
        .unwrap()
        .as_array()
        .unwrap()
        .iter()
        .map(number)
        .collect();
    let to_mm = Affine::new([MM_PER_PT, 0.0, 0.0, -MM_PER_PT, 0.0, media[3] * MM_PER_PT]);
    let (mut stack, mut path, mut strokes) = (vec![(to_mm, 0.0)], BezPath::new(), Vec::new());
    for operation in pdf.get_and_decode_page_content(id).unwrap().operations {
        let n = |index: usize| number(&operation.operands[index]);
        let (transform, width) = *stack.last().unwrap();
        let at = |index: usize| transform * Point::new(n(index), n(index + 1));
        match operation.operator.as_str() {
            "q" => stack.push((transform, width)),
            "Q" => drop(stack.pop()),
            "cm" => stack.last_mut().unwrap().0 *= Affine::new(std::array::from_fn(n)),
            "w" => stack.last_mut().unwrap().1 = n(0) * MM_PER_PT,
            "m" => path.move_to(at(0)),
            "l" => path.line_to(at(0)),
            "c" => path.curve_to(at(0), at(2), at(4)),
            "S" | "b" => strokes.push((std::mem::take(&mut path), width)),
            "f" | "n" => path.truncate(0),
            _ => {}
        }
    }
    Page { size: [media[2] * MM_PER_PT, media[3] * MM_PER_PT], strokes }
}

fn read_svg(text: &str) -> Page {
    let svg = roxmltree::Document::parse(text).unwrap();
    let root = svg.root_element();
    let size = ["width", "height"].map(|name| {
        root.attribute(name).unwrap().strip_suffix("mm").unwrap().parse::<f64>().unwrap()
    });
    assert_eq!(root.attribute("viewBox").unwrap(), format!("0 0 {} {}", size[0], size[1]));
    let stroke = |node: roxmltree::Node<'_, '_>| {
        let width = node.attribute("stroke-width")?.parse().ok()?;
        assert!(node.ancestors().all(|ancestor| !ancestor.has_attribute("transform")));
        Some((BezPath::from_svg(node.attribute("d")?).ok()?, width))
    };
    Page { size, strokes: svg.descendants().filter_map(stroke).collect() }
}

fn board(id: &str, paper: Paper, size: Option<&str>) -> merels::Result<Document> {
    let (catalog, mut options, mut board) =
        (Catalog::built_in()?, PrintOptions::default(), BoardOptions::default());
    options.paper = paper;
    board.size = size.map(str::parse::<Length>).transpose()?;
    Ok(Printer::new(&catalog, options)?.board(&catalog.game(id)?, &board)?.sheet)
}

/// The page as both formats give it, on both papers.
fn readings(id: &str, size: Option<&str>) -> Vec<Page> {
    let mut pages = Vec::new();
    for (paper, expected) in [(Paper::LETTER, [215.9, 279.4]), (Paper::A4, [210.0, 297.0])] {
        let document = board(id, paper, size).unwrap();
        for page in [read_pdf(&document.to_pdf().unwrap()), read_svg(&document.to_svg(0).unwrap())]
        {
            assert!(is_near(page.size[0], expected[0]) && is_near(page.size[1], expected[1]));
            let allowed = Rect::new(12.0, 12.0, page.size[0] - 12.0, page.size[1] - 12.0);
            assert!(page.strokes.iter().all(|(path, width)| {
                allowed.contains_rect(path.bounding_box().inflate(width / 2.0, width / 2.0))
            }));
            pages.push(page);
        }
    }
    pages
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= TOLERANCE
}

impl Page {
    /// The lengths of the straight lines, drawn with the board's thick pen or else with a thin one.
    fn lengths(&self, thick: bool) -> Vec<f64> {
        let paths = self
            .strokes
            .iter()
            .filter(|(_, width)| (*width > 0.8) == thick)
            .map(|(path, _)| path.elements());
        let length = |pair: &[PathEl]| match pair[1] {
            PathEl::LineTo(to) => Some(pair[0].end_point()?.distance(to)),
            _ => None,
        };
        paths.flat_map(|elements| elements.windows(2).filter_map(length)).collect()
    }

    fn assert_lines(&self, expected: &[(usize, f64)]) {
        let lengths = self.lengths(true);
        assert_eq!(lengths.len(), expected.iter().map(|(count, _)| count).sum::<usize>());
        for &(count, length) in expected {
            assert_eq!(
                lengths.iter().filter(|&&own| is_near(own, length)).count(),
                count,
                "{length} in {lengths:?}"
            );
        }
        let bars = self.lengths(false);
        assert!(
            [50.0, 50.8].iter().all(|&bar| bars.iter().any(|&own| is_near(own, bar))),
            "{bars:?}"
        );
    }
}

fn assert_lines(id: &str, size: Option<&str>, lines: &[(usize, f64)]) {
    for page in readings(id, size) {
        page.assert_lines(lines);
    }
}

#[test]
fn the_square_is_six_inches() {
    assert_lines("tapatan", None, &[(6, 152.4), (2, 152.4 * 2.0_f64.sqrt())]);
}

#[test]
fn the_size_flag_sets_the_width() {
    assert_lines("nine-mens-morris", Some("15cm"), &[(4, 150.0), (4, 100.0), (8, 50.0)]);
}

#[test]
fn the_octagon_is_regular() {
    assert_lines("shisima", None, &[(4, 165.1), (8, 165.1 * 22.5_f64.to_radians().sin())]);
}

#[test]
fn the_triangle_is_isosceles() {
    let lines = [(1, 152.4), (1, 165.1), (1, 76.2), (2, 165.1_f64.hypot(76.2))];
    assert_lines("tsoro-yematatu", None, &lines);
}

#[test]
fn a_board_too_large_is_refused_with_the_largest_that_fits() {
    for (id, paper) in
        [("tapatan", Paper::A4), ("shisima", Paper::LETTER), ("tsoro-yematatu", Paper::LETTER)]
    {
        let error = board(id, paper, Some("30cm")).unwrap_err();
        let largest: f64 = error
            .message()
            .split("fits is ")
            .nth(1)
            .unwrap()
            .split(' ')
            .next()
            .unwrap()
            .parse()
            .unwrap();
        assert_eq!(board(id, paper, Some(&format!("{largest}cm"))).unwrap().page_count(), 1);
        assert!(
            board(id, paper, Some(&format!("{}cm", largest + 0.11))).is_err()
                && error.hint().unwrap().contains("--tile")
        );
    }
}

#[test]
fn the_pdf_asks_not_to_be_scaled_and_its_text_can_be_copied() {
    let pdf =
        lopdf::Document::load_mem(&board("picaria", Paper::A4, None).unwrap().to_pdf().unwrap())
            .unwrap();
    let preferences = pdf.catalog().unwrap().get(b"ViewerPreferences").unwrap().as_dict().unwrap();
    assert_eq!(preferences.get(b"PrintScaling").unwrap().as_name().unwrap(), b"None");
    assert!(pdf.extract_text(&[1]).unwrap().contains("Picaría"));
}

#[test]
fn two_runs_give_the_same_bytes() {
    let run = || {
        let (catalog, mut options) = (Catalog::built_in().unwrap(), WorksheetOptions::default());
        options.copies = 60;
        let printout = Printer::new(&catalog, PrintOptions::default())
            .unwrap()
            .worksheet(&catalog.game("achi").unwrap(), &options)
            .unwrap();
        let key = printout.key.unwrap();
        [
            printout.sheet.to_pdf(),
            key.to_pdf(),
            key.to_png(3),
            key.to_svg(3).map(String::into_bytes),
        ]
        .map(Result::unwrap)
    };
    assert!(run() == run());
}
