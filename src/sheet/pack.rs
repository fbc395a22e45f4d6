//! A whole lesson: one document for the pupils, and one for the teacher.

use std::sync::Arc;

use serde_json::json;

use super::press::{Press, bookmarked};
use super::rules::Rulebook;
use super::worksheet::{ClassSet, Handout};
use super::{
    BoardOptions, CounterOptions, Printer, Printout, WorksheetOptions, board, counters, extras,
    key, questions, rules,
};
use crate::catalog::Game;
use crate::display::{Frame, Page};
use crate::error::{Error, Result};
use crate::export::Document;
use crate::parallel;
use crate::puzzle::{Finding, inquire};
use crate::words::say;

/// Who a lesson is for, and how it will be printed.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct PackOptions {
    /// The pupils and their puzzles.
    pub worksheet: WorksheetOptions,
    /// Whether to add blank pages so that, printed on both sides, no child's page backs another's.
    pub duplex: bool,
}

/// Pages that are handed over together.
struct Bundle {
    pages: Vec<Page>,
    /// Whether each page needs a blank back: it is cut up, or lies flat on the desk.
    is_single_sided: bool,
}

impl Printer {
    /// Everything for a lesson on each of `games`, in the order of handing out. The key is the
    /// teacher's: a plan, then all the answers.
    ///
    /// # Errors
    /// As for [`Printer::worksheet`] and [`Printer::board`].
    pub fn pack(&mut self, games: &[Game], options: &PackOptions) -> Result<Printout> {
        let first = games
            .first()
            .ok_or_else(|| Error::new("a pack needs a game").with_hint("name one or more"))?;
        let lead = self.press(first)?;
        let names = lead.narrator().words.all_of(
            &games.iter().map(|game| game.name(&self.options.language)).collect::<Vec<_>>(),
        );
        let document = |sheet| Document {
            title: say!(lead.narrator(), "title", sheet = sheet, game = names.as_str()),
            pages: Vec::new(),
        };
        let (mut printout, mut key) = (Printout::from(document("pack")), document("lesson"));
        for game in games {
            let press = self.press_for(game, &self.options.language, self.options.large_print)?;
            let mut set = self.class_set(&press, &options.worksheet)?;
            let editions: Vec<_> = set
                .handouts
                .chunks(2)
                .map(|pair| pair_edition(pair, &self.options.language))
                .collect();
            editions.iter().try_for_each(|(language, large_print)| {
                self.add_press(&mut set, game, language, *large_print)
            })?;
            let findings = inquire(&self.catalog, &mut self.solvers, game)?;

            let first_page = printout.sheet.pages.len() + 1;
            let bundles = bundles(&press, &set, &Rulebook::of(&self.catalog, game)?, &findings)?;
            let counter_pages = bundles[0].pages.len();
            bundles
                .into_iter()
                .for_each(|bundle| bundle.add_to(&mut printout.sheet.pages, options.duplex));
            let copying = json!({
                "pupils": set.handouts.len(),
                "pairs": editions.len(),
                "first_page": first_page,
                "last_page": printout.sheet.pages.len(),
                "counter_pages": counter_pages,
                "duplex": options.duplex,
            });
            key.pages.extend(bookmarked(
                lesson(&press, &set, &findings, copying)?,
                press.title("lesson"),
                false,
            ));
            key.pages.extend(bookmarked(
                questions::print_key(&press, &findings)?,
                press.title("questions-key"),
                false,
            ));
            key.pages.extend(key::print(&press, &set, true)?);
            printout.puzzles.extend(set.to_json(game));
            printout.notes.extend(set.notes);
        }
        Ok(Printout { key: Some(key), ..printout })
    }
}

/// A shared page is in large print if either child needs it, and then in that child's language.
/// Otherwise the class's own `language` wins a tie.
fn pair_edition(pair: &[Handout], language: &str) -> (String, bool) {
    let reader =
        pair.iter().max_by_key(|handout| (handout.large_print, handout.language == language));
    reader.map_or((language.to_owned(), false), |reader| {
        (reader.language.clone(), reader.large_print)
    })
}

/// The counters for the class, then for each pair its board, its score sheet and each child's sheets.
fn bundles(
    press: &Press,
    set: &ClassSet,
    rulebook: &Rulebook,
    findings: &[Finding],
) -> Result<Vec<Bundle>> {
    let pairs: Vec<(usize, &[Handout])> = (1..).zip(set.handouts.chunks(2)).collect();
    let counters = counters::print(
        press,
        &CounterOptions { pairs: Some(pairs.len()), ..CounterOptions::default() },
    )?;
    let counters = Bundle {
        pages: bookmarked(counters, press.title("counters"), false),
        is_single_sided: true,
    };
    let for_pairs = parallel::map(&pairs, |&(number, pair)| {
        let shared = &set.presses[&pair_edition(pair, press.narrator().words.language())];
        let names: Vec<&str> = pair
            .iter()
            .map(|handout| handout.name.as_str())
            .filter(|name| !name.is_empty())
            .collect();
        let title = |press: &Press| {
            let title = say!(press.narrator(), "pair-number", number = number);
            if names.is_empty() {
                title
            } else {
                format!("{title}: {}", press.narrator().words.all_of(&names))
            }
        };
        // The score sheet uses the names of the points, so the board shows them if there is room.
        let board = |labels| {
            board::print(
                shared,
                &BoardOptions { labels, ..BoardOptions::default() },
                &title(shared),
            )
        };
        let board = board(true).or_else(|_| board(false))?;
        let mut bundles = vec![
            Bundle {
                pages: bookmarked(
                    board,
                    format!("{} · {}", press.narrator().name(), title(press)),
                    false,
                ),
                is_single_sided: true,
            },
            Bundle { pages: extras::record(shared, &title(shared))?, is_single_sided: false },
        ];
        for handout in pair {
            let own = set.press(handout);
            let pages = [
                rules::print(own, rulebook, &handout.name)?,
                set.print(handout)?,
                questions::print(own, findings, &handout.name)?,
            ];
            bundles.push(Bundle {
                pages: bookmarked(pages.concat(), handout.label(press.narrator()), true),
                is_single_sided: false,
            });
        }
        Ok(bundles)
    });
    Ok([counters]
        .into_iter()
        .chain(for_pairs.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten())
        .collect())
}

impl Bundle {
    fn add_to(self, pages: &mut Vec<Page>, duplex: bool) {
        let last = self.pages.len().saturating_sub(1);
        for (index, page) in self.pages.into_iter().enumerate() {
            let blank = Page {
                frame: Arc::new(Frame::new(page.frame.size)),
                language: page.language.clone(),
                bookmarks: Vec::new(),
            };
            pages.push(page);
            if duplex && (self.is_single_sided || index == last) && pages.len() % 2 == 1 {
                pages.push(blank);
            }
        }
    }
}

fn lesson(
    press: &Press,
    set: &ClassSet,
    findings: &[Finding],
    copying: serde_json::Value,
) -> Result<Vec<Page>> {
    let narrator = press.narrator();
    let answer = |wanted: fn(&Finding) -> bool| {
        findings
            .iter()
            .find(|finding| wanted(finding))
            .map(|finding| narrator.finding(finding))
            .unwrap_or_default()
    };
    let named = |wanted: &dyn Fn(&Handout) -> bool| {
        let names: Vec<&str> = set
            .handouts
            .iter()
            .filter(|handout| wanted(handout) && !handout.name.is_empty())
            .map(|handout| handout.name.as_str())
            .collect();
        if names.is_empty() || names.len() > 12 {
            String::new()
        } else {
            narrator.words.all_of(&names)
        }
    };
    let mut form = press.form();
    form.set("copying", copying).set("rows_answer", narrator.finding(&Finding::Rows));
    form.set("first_player_answer", answer(|finding| matches!(finding, Finding::Prediction(_))));
    form.set("in_large_print", named(&|handout| handout.large_print && !press.theme().large_print));
    form.set(
        "in_other_language",
        named(&|handout| *handout.language != **narrator.words.language()),
    );
    press.print("lesson", &form)
}
