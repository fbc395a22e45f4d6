//! The page's way into merels: one JSON request in, one JSON answer out.
//!
//! Every request says all that it needs, so the page may end a worker at any moment and start
//! another. What is kept here only saves time.

mod opponent;
mod print;

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use merels::{
    Catalog, Checker, Error, Game, PrintOptions, Printer, Printout, Progress, Query, Report,
    Result, Side, Source,
};
use serde::Deserialize;
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::wasm_bindgen;

use opponent::Strength;
use print::Job;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(fraction: f32);
}

#[derive(Deserialize)]
struct Request {
    /// The language of the page.
    language: String,
    /// A game file to add to the built-in games.
    games: Option<String>,
    #[serde(flatten)]
    ask: Ask,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
enum Ask {
    Games,
    /// The games that the game file itself writes.
    Invented,
    Solve {
        game: String,
    },
    Diagram {
        position: Position,
    },
    Check {
        position: Position,
        answer: Option<String>,
    },
    Code {
        code: String,
        answer: Option<String>,
    },
    Play {
        game: String,
        moves: String,
    },
    Reply {
        game: String,
        moves: String,
        strength: Strength,
        dice: [f64; 2],
    },
    Preview {
        job: Box<Job>,
        key: bool,
        page: usize,
    },
    Pdf {
        job: Box<Job>,
        key: bool,
    },
}

#[derive(Deserialize)]
struct Position {
    game: String,
    light: Vec<String>,
    dark: Vec<String>,
    turn: Option<Side>,
    in_hand: Option<[u8; 2]>,
    win_in: Option<u32>,
}

impl Position {
    fn query(self, answer: Option<String>) -> Query {
        let mut query = Query::default();
        (query.light, query.dark, query.turn, query.in_hand) =
            (self.light, self.dark, self.turn, self.in_hand);
        (query.win_in, query.answer) = (self.win_in, answer);
        query
    }
}

/// What has been worked out for one game file.
struct Desk {
    games: Option<String>,
    catalog: Catalog,
    printer: Printer,
    checkers: HashMap<String, Checker>,
    /// The last job, in the page's language at the time, and what it made.
    printed: Option<(Job, String, Printout)>,
}

/// One worker's engine.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    desk: Option<Desk>,
    file: Vec<u8>,
}

#[wasm_bindgen]
impl Engine {
    /// An engine that has worked nothing out yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers with `{ "value": … }` or `{ "error": { message, hint, file, line } }`.
    pub fn answer(&mut self, request: &str) -> String {
        let request = serde_json::from_str(request).map_err(|cause| Error::new(cause.to_string()));
        match request.and_then(|request| self.handle(request)) {
            Ok(value) => json!({ "value": value }),
            Err(error) => json!({ "error": { "message": error.message(), "hint": error.hint(), "file": error.file(), "line": error.line() } }),
        }
        .to_string()
    }

    /// The bytes of the PDF that the last request made, if it made one.
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.file)
    }

    fn handle(&mut self, Request { language, games, ask }: Request) -> Result<Json> {
        let desk = match self.desk.take().filter(|desk| desk.games == games) {
            Some(desk) => self.desk.insert(desk),
            None => self.desk.insert(Desk::new(games)?),
        };
        desk.answer(&language, ask, &mut self.file)
    }
}

impl Desk {
    fn new(games: Option<String>) -> Result<Self> {
        let catalog = games.iter().try_fold(Catalog::built_in()?, |catalog, text| {
            catalog.with_file(&Source::new("my-game.yaml", text)?)
        })?;
        let printer = Printer::new(&catalog, PrintOptions::default())?;
        Ok(Self { games, catalog, printer, checkers: HashMap::new(), printed: None })
    }

    fn answer(&mut self, language: &str, ask: Ask, file: &mut Vec<u8>) -> Result<Json> {
        let Self { catalog, printer, checkers, printed, .. } = self;
        let checker = match checkers.entry(language.to_owned()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                new.insert(Checker::new(language)?.with_progress(Progress::new(report_progress)))
            }
        };
        let mut options = PrintOptions::default();
        (options.language, options.note_language) = (language.to_owned(), language.to_owned());
        options.progress = Progress::new(report_progress);
        printer.set_options(options.clone())?;
        match ask {
            Ask::Games => catalog
                .ids()
                .map(|id| card(&catalog.game(id)?, language, false, checker, printer))
                .collect(),
            Ask::Invented => catalog
                .latest_ids()
                .map(|id| card(&catalog.game(id)?, language, true, checker, printer))
                .collect(),
            Ask::Solve { game } => {
                Ok(checker.solve(&catalog.game(&game)?).to_string().lines().collect())
            }
            Ask::Diagram { position } => Ok(json!(printer.query_diagram(
                &catalog.game(&position.game)?,
                &position.query(None),
                true
            )?)),
            Ask::Check { position, answer } => shown(
                &checker.position(&catalog.game(&position.game)?, &position.query(answer))?,
                printer,
            ),
            Ask::Code { code, answer } => {
                shown(&checker.code(catalog, &code, answer.as_deref())?, printer)
            }
            Ask::Play { game, moves } => {
                shown(&checker.play(&catalog.game(&game)?, &moves)?, printer)
            }
            Ask::Reply { game, moves, strength, dice } => Ok(json!(
                strength.choose(&facts(&checker.play(&catalog.game(&game)?, &moves)?), dice)
            )),
            Ask::Preview { ref job, key, .. } | Ask::Pdf { ref job, key } => {
                let (.., printout) = match printed
                    .take()
                    .filter(|(known, notes, _)| known == &**job && notes == language)
                {
                    Some(known) => printed.insert(known),
                    None => printed.insert((
                        (**job).clone(),
                        language.to_owned(),
                        job.print(catalog, printer, options)?,
                    )),
                };
                let document = printout.key.as_ref().filter(|_| key).unwrap_or(&printout.sheet);
                let Ask::Preview { page, .. } = ask else {
                    *file = document.to_pdf()?;
                    return Ok(Json::Null);
                };
                let (pages, pupils) = (document.page_count(), job.pupils()?);
                let svg = document.to_svg(page.min(pages - 1))?;
                Ok(
                    json!({ "svg": svg, "pages": pages, "hasKey": printout.key.is_some(), "notes": printout.notes, "pupils": pupils }),
                )
            }
        }
    }
}

/// All that the page shows of a game before anything is solved.
fn card(
    game: &Game,
    language: &str,
    labels: bool,
    checker: &Checker,
    printer: &mut Printer,
) -> Result<Json> {
    let start = Query::start(game);
    Ok(json!({
        "id": game.id(),
        "name": game.name(language),
        "from": game.origin(language),
        "diagram": printer.query_diagram(game, &start, labels)?,
        "rows": game.rows(),
        "rules": checker.rules(game),
        "sides": { "light": checker.side_name(game, Side::Light), "dark": checker.side_name(game, Side::Dark) },
        "hasCaptures": game.has_captures(),
        "start": { "light": start.light, "dark": start.dark, "in_hand": start.in_hand },
    }))
}

fn facts(report: &Report) -> Json {
    serde_json::from_str(&report.to_json()).unwrap_or_default()
}

fn shown(report: &Report, printer: &mut Printer) -> Result<Json> {
    Ok(
        json!({ "facts": facts(report), "sentences": report.sentences(), "diagram": printer.diagram(report)? }),
    )
}
