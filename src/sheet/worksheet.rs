//! Sheets of puzzles: one, a class set, or a teacher's own.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use super::art::Scene;
use super::press::{Press, bookmarked};
use super::{Printer, Printout, key};
use crate::catalog::{Class, Game, Look, Pupil, PuzzleFile};
use crate::check::{Fields, position_json, task_json};
use crate::display::Page;
use crate::error::{Error, Result};
use crate::layout::check_printable;
use crate::limits;
use crate::parallel;
use crate::puzzle::{self, Answer, Kind, Level, Puzzle, Shortage, code};
use crate::rules::{Move, Movement, Side};
use crate::solve::Effort;
use crate::words::{Narrator, say};

/// Which puzzles to print, and for whom.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct WorksheetOptions {
    /// With no level, each sheet rises from easy to hard.
    pub level: Option<Level>,
    /// Puzzles on each sheet. The default is 6.
    pub count: usize,
    /// The same seed gives the same sheets. The default is 1.
    pub seed: u64,
    /// How many different sheets. The default is 1.
    pub copies: usize,
    /// A named sheet for each pupil, in place of `copies`.
    pub class: Option<Class>,
    /// A teacher's own puzzles, in place of generated ones.
    pub puzzles: Option<PuzzleFile>,
}

impl Default for WorksheetOptions {
    fn default() -> Self {
        Self { level: None, count: 6, seed: 1, copies: 1, class: None, puzzles: None }
    }
}

/// One pupil's sheet.
pub struct Handout {
    pub number: usize,
    /// Empty if the pupil is to write it in.
    pub name: String,
    pub language: String,
    pub large_print: bool,
    pub puzzles: Vec<Puzzle>,
    pub codes: Vec<String>,
}

/// The sheets of one job, and a press for each edition that they need.
pub struct ClassSet {
    pub handouts: Vec<Handout>,
    /// `None` for a teacher's own puzzles, which are the same on every sheet.
    pub seed: Option<u64>,
    pub notes: Vec<String>,
    pub presses: BTreeMap<(String, bool), Press>,
}

impl Printer {
    /// Proved puzzles, and their key.
    ///
    /// # Errors
    /// If the job passes a limit, or the game has no puzzles of that level. A teacher's puzzle that
    /// is impossible or wrongly claimed gives an error with its line, for which
    /// [`Error::is_refutation`] holds.
    pub fn worksheet(&mut self, game: &Game, options: &WorksheetOptions) -> Result<Printout> {
        let press = self.press(game)?;
        let set = self.class_set(&press, options)?;
        let sheets = parallel::map(&set.handouts, |handout| {
            let pages = set.print(handout)?;
            Ok(if set.handouts.len() > 1 {
                bookmarked(pages, handout.label(press.narrator()), false)
            } else {
                pages
            })
        });
        let sheet =
            press.document("worksheet", sheets.into_iter().collect::<Result<Vec<_>>>()?.concat());
        let key = press.document("worksheet-key", key::print(&press, &set, false)?);
        Ok(Printout { sheet, key: Some(key), puzzles: set.to_json(game), notes: set.notes })
    }

    pub(super) fn class_set(
        &mut self,
        press: &Press,
        options: &WorksheetOptions,
    ) -> Result<ClassSet> {
        let pupils = match &options.class {
            Some(class) => class.pupils().to_vec(),
            None => vec![Pupil::default(); within("copies", options.copies, limits::COPIES)?],
        };
        let mut set = ClassSet {
            handouts: Vec::new(),
            seed: None,
            notes: Vec::new(),
            presses: BTreeMap::new(),
        };
        for (number, pupil) in (1..).zip(&pupils) {
            let blame =
                |error| options.class.iter().fold(error, |error, class| class.blame(pupil, error));
            check_printable(&pupil.name).map_err(blame)?;
            let language = pupil
                .language
                .as_ref()
                .map(|language| self.options.templates.language(language))
                .transpose()
                .map_err(blame)?;
            let language = language.unwrap_or_else(|| self.options.language.clone());
            let large_print = pupil.large_print.unwrap_or(self.options.large_print);
            self.add_press(&mut set, &press.game, &language, large_print)?;
            set.handouts.push(Handout {
                number,
                name: pupil.name.clone(),
                language,
                large_print,
                puzzles: Vec::new(),
                codes: Vec::new(),
            });
        }

        let sheets = if let Some(file) = &options.puzzles {
            let own = self.own_puzzles(press, file, &mut set.notes)?;
            within("puzzles in one job", own.len() * pupils.len(), limits::PUZZLES)?;
            vec![own; pupils.len()]
        } else {
            within("puzzles on a sheet", options.count, limits::PUZZLES_PER_SHEET)?;
            within("puzzles in one job", options.count * pupils.len(), limits::PUZZLES)?;
            let levels: Vec<_> = pupils.iter().map(|pupil| pupil.level.or(options.level)).collect();
            let (sheets, shortages) = puzzle::deal(
                &press.game,
                self.solvers.of(&press.game.rules),
                &levels,
                options.count,
                options.seed,
            );
            let name = press.game.name("en");
            if let Some(&Shortage::ShortSheet { level, .. }) = shortages
                .iter()
                .find(|shortage| matches!(shortage, Shortage::ShortSheet { dealt: 0, .. }))
            {
                let level = level.map(|level| format!("{} ", level.as_str())).unwrap_or_default();
                return Err(Error::new(format!("{name} has no {level}puzzles"))
                    .with_hint("try another level, or none"));
            }
            for shortage in shortages {
                set.notes.push(
                    self.note(&press.game, |narrator| note(narrator, shortage, options.count))?,
                );
            }
            set.seed = Some(options.seed);
            sheets
        };
        for (handout, puzzles) in set.handouts.iter_mut().zip(sheets) {
            handout.codes = puzzles
                .iter()
                .map(|puzzle| code::encode(&press.game.rules, &puzzle.position, puzzle.task))
                .collect();
            handout.puzzles = puzzles;
        }
        Ok(set)
    }

    pub(super) fn add_press(
        &self,
        set: &mut ClassSet,
        game: &Game,
        language: &str,
        large_print: bool,
    ) -> Result<()> {
        if let std::collections::btree_map::Entry::Vacant(entry) =
            set.presses.entry((language.to_owned(), large_print))
        {
            entry.insert(self.press_for(game, language, large_print)?);
        }
        Ok(())
    }

    /// Checks each of a teacher's puzzles for this game.
    fn own_puzzles(
        &mut self,
        press: &Press,
        file: &PuzzleFile,
        notes: &mut Vec<String>,
    ) -> Result<Vec<Puzzle>> {
        let (game, narrator) = (&press.game, press.narrator());
        let fingerprint = game.rules.fingerprint();
        let (own, others): (Vec<_>, Vec<_>) =
            file.entries.iter().partition(|entry| entry.game.rules.fingerprint() == fingerprint);
        if let Some(other) = others.first() {
            let message = format!("this puzzle is for {}, not for {}", other.game.id(), game.id());
            if own.is_empty() {
                return Err(file.blame(
                    other,
                    Error::new(message).with_hint("a worksheet holds one game: name that one"),
                ));
            }
            notes.push(self.note(game, |narrator| {
                say!(narrator, "note-other-games", count = others.len(), game = narrator.name())
            })?);
        }
        within("puzzles in a teacher's own sheet", own.len(), limits::OWN_PUZZLES)?;
        let solver = self.solvers.of(&game.rules);
        let mut check = |entry: &crate::catalog::Entry| {
            let standing = puzzle::examine(solver, &entry.setup)?;
            let asks_if_possible = entry.claim.task == Some(Kind::Possible.into())
                && standing.problems.iter().all(|problem| problem.can_be_drawn());
            let refuted = |what: &str, why: String| {
                Error::new(format!("{what}: {why}"))
                    .with_hint("`merels check --file` shows each position")
                    .refuting()
            };
            if !standing.problems.is_empty() && !asks_if_possible {
                let reasons: Vec<String> =
                    standing.problems.iter().map(|&problem| narrator.problem(problem)).collect();
                return Err(refuted("this position could not happen", reasons.join(" ")));
            }
            if !entry.claim.is_empty() {
                let analysis = standing
                    .problems
                    .is_empty()
                    .then(|| solver.analyse(&standing.position, Effort::FULL));
                let verdict = puzzle::judge(solver, &standing, analysis.as_ref(), entry.claim);
                if verdict.correct == Some(false) {
                    return Err(refuted("this claim is false", narrator.remarks(&verdict.remarks)));
                }
            }
            puzzle::set_by_hand(solver, &standing.position, &standing.problems, entry.claim).ok_or_else(|| {
                Error::new("no puzzle with a proved answer can be set on this position")
                    .with_hint("the game may be over, or the answer may lie deeper than the search can see")
            })
        };
        own.into_iter()
            .map(|entry| check(entry).map_err(|error| file.blame(entry, error)))
            .collect()
    }
}

fn within(what: &str, count: usize, limit: usize) -> Result<usize> {
    if (1..=limit).contains(&count) {
        return Ok(count);
    }
    Err(Error::new(format!("{count} {what} cannot be printed"))
        .with_hint(format!("ask for 1 to the limit of {limit}")))
}

fn note(narrator: Narrator<'_>, shortage: Shortage, count: usize) -> String {
    let game = narrator.name();
    match shortage {
        Shortage::FewWins { moves, found } => {
            say!(narrator, "note-few-wins", game = game, moves = moves, found = found)
        }
        Shortage::ShortSheet { dealt, .. } => {
            say!(narrator, "note-short-sheet", game = game, count = count, dealt = dealt)
        }
        Shortage::TurnedCopies => say!(narrator, "note-turned-copies", game = game),
        Shortage::Repeats => say!(narrator, "note-repeats"),
        Shortage::SameSheets => say!(narrator, "note-same-sheets"),
    }
}

impl Handout {
    /// The pupil's name, or else the sheet's number.
    pub fn label(&self, narrator: Narrator<'_>) -> String {
        if self.name.is_empty() {
            say!(narrator, "sheet-number", number = self.number)
        } else {
            self.name.clone()
        }
    }

    /// The variables that a puzzle has on the sheet and in the key alike.
    pub fn describe(&self, narrator: Narrator<'_>, index: usize) -> Fields {
        let Puzzle { position, task, .. } = &self.puzzles[index];
        let mut fields = Fields::default();
        fields.add(json!({
            "number": index + 1,
            "code": self.codes[index],
            "kind": task.kind,
            "level": self.puzzles[index].level(),
            "turn": position.turn,
            "side": narrator.side(position.turn),
            "task": narrator.task(*task, position.turn),
        }));
        fields
    }
}

impl ClassSet {
    pub fn press(&self, handout: &Handout) -> &Press {
        &self.presses[&(handout.language.clone(), handout.large_print)]
    }

    /// The variables that say which sheet this is.
    pub fn identify(&self, handout: &Handout) -> Json {
        let levels = || handout.puzzles.iter().map(Puzzle::level);
        json!({
            "number": handout.number,
            "seed": self.seed.map(|seed| seed.to_string()).unwrap_or_default(),
            "easiest": levels().min(),
            "hardest": levels().max(),
        })
    }

    pub fn print(&self, handout: &Handout) -> Result<Vec<Page>> {
        let press = self.press(handout);
        let (mut form, narrator, game) = (press.form(), press.narrator(), &press.game);
        let has = |kind| handout.puzzles.iter().any(|puzzle| puzzle.task.kind == kind);
        let any_in_hand = handout.puzzles.iter().any(|puzzle| !puzzle.position.hands_are_empty());
        let mut entry = |(index, puzzle): (usize, &Puzzle)| {
            let position = &puzzle.position;
            let picture =
                form.picture(press.artist().picture(Scene::of(position.on_board).labelled()));
            let own = json!({ "action": narrator.action(position), "in_hand": position.in_hand.0, "picture": picture });
            handout.describe(narrator, index).add(own).finish()
        };
        let puzzles: Vec<Json> = handout.puzzles.iter().enumerate().map(&mut entry).collect();
        let deepest_win = handout
            .puzzles
            .iter()
            .enumerate()
            .filter(|(_, puzzle)| puzzle.task.kind == Kind::Win && puzzle.task.moves > 1)
            .min_by_key(|(_, puzzle)| puzzle.depth);
        let explain = deepest_win.map(|(index, puzzle)| json!({ "number": index + 1, "other": narrator.side(puzzle.position.turn.other()) }));
        let needs = json!({
            "hands": any_in_hand && (game.look() == Look::Discs || game.rules.options.movement != Movement::None),
            "bans": any_in_hand || has(Kind::Possible),
            "start": has(Kind::Possible),
            "best_play": deepest_win.is_some() || has(Kind::Save) || has(Kind::WhoWins),
            "flying": handout.puzzles.iter().any(|puzzle| Side::BOTH.iter().any(|&side| puzzle.position.total(side) < 4 + puzzle.depth as u8)),
            "draws": has(Kind::Save) || has(Kind::WhoWins),
        });
        form.set("pupil", &handout.name)
            .set("sheet", self.identify(handout))
            .set("puzzles", puzzles)
            .set("needs", needs);
        form.set(
            "explain",
            explain.unwrap_or_else(|| json!({ "number": handout.puzzles.len(), "other": "" })),
        );
        form.set("examples", narrator.any_move(&examples(game, handout)));
        press.print("worksheet", &form)
    }

    pub fn to_json(&self, game: &Game) -> Vec<String> {
        let puzzle = |(puzzle, code): (&Puzzle, &String)| {
            let mut fields = Fields::default();
            fields.add(json!({ "code": code })).add(task_json(
                &game.rules,
                puzzle.task,
                &puzzle.answers,
            ));
            fields
                .add(position_json(&game.rules, &puzzle.position))
                .add(json!({ "level": puzzle.level(), "tempting": puzzle.tempting }))
                .finish()
        };
        parallel::map(&self.handouts, |handout| {
            let puzzles: Vec<Json> =
                handout.puzzles.iter().zip(&handout.codes).map(puzzle).collect();
            let name = Some(&handout.name).filter(|name| !name.is_empty());
            json!({ "sheet": handout.number, "game": game.id(), "name": name, "seed": self.seed, "puzzles": puzzles }).to_string()
        })
    }
}

/// One move of each form that the sheet may need, none of which is an answer on it.
fn examples(game: &Game, handout: &Handout) -> Vec<Move> {
    let is_fresh = |play: &Move| {
        handout.puzzles.iter().all(|puzzle| !puzzle.answers.contains(&Answer::Move(*play)))
    };
    let (points, links) = (game.board.ids(), || game.board.links.iter().copied());
    let placing = points.map(|to| Move::Play { from: None, to, capture: None }).find(is_fresh);
    let moving =
        links().map(|[from, to]| Move::Play { from: Some(from), to, capture: None }).find(is_fresh);
    let capturing = links()
        .map(|[from, to]| Move::Play { from: Some(from), to, capture: game.board.ids().last() })
        .find(is_fresh);
    let needs = |placing| {
        handout
            .puzzles
            .iter()
            .any(|puzzle| puzzle.position.is_placing() == placing && !puzzle.moves().is_empty())
    };
    let forms = [
        placing.filter(|_| needs(true) || !needs(false)),
        moving.filter(|_| needs(false)),
        capturing.filter(|_| game.rules.options.mills),
    ];
    forms.into_iter().flatten().collect()
}
