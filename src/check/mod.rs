//! The rules checker: questions as people ask them, and answers that say why.

mod report;
mod sketch;

use std::fmt;

use serde_json::json;

use crate::catalog::{Catalog, Game, PuzzleFile};
use crate::error::{Error, Result};
use crate::limits;
use crate::puzzle::{self, Answer, Claim, Kind, Replay, Standing, code};
use crate::rules::{BySide, Setup, Side, TurnSource};
use crate::solve::{self, Analysis, Census, Effort, Progress, Solvers, Value};
use crate::templates::Templates;
use crate::words::{Naming, Narrator, Words, say};
use report::Findings;

pub use report::Report;
pub(crate) use report::{Fields, position_json, task_json};

/// A position as someone describes it, and anything that they claim about it.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Query {
    /// The names of the points that Light's counters stand on.
    pub light: Vec<String>,
    /// The same for Dark.
    pub dark: Vec<String>,
    /// Who is to move. It is worked out if the counters settle it, and is otherwise Light.
    pub turn: Option<Side>,
    /// Light's counters in hand, then Dark's. Only games with captures need them.
    pub in_hand: Option<[u8; 2]>,
    /// A claim: the player to move can force a win within this many of their own moves.
    pub win_in: Option<u32>,
    /// A claim: this move does it or, without `win_in`, is among the best.
    pub answer: Option<String>,
}

impl Query {
    /// The position that `game` starts from.
    pub fn start(game: &Game) -> Self {
        let start = game.rules.start();
        let [light, dark] = start.on_board.0.map(|points| game.rules.notation.names_of(points));
        Self {
            light,
            dark,
            turn: Some(start.turn),
            in_hand: Some(start.in_hand.0),
            ..Self::default()
        }
    }

    pub(crate) fn setup(&self, game: &Game) -> Result<Setup> {
        let points = |names: &[String]| {
            names.iter().map(|name| game.rules.notation.point(name)).collect::<Result<_>>()
        };
        let counters = BySide([points(&self.light)?, points(&self.dark)?]);
        Ok(Setup { counters, in_hand: self.in_hand.map(BySide), turn: self.turn })
    }
}

/// Checks positions, answers and whole games. It solves each game once.
///
/// ```
/// # use merels::{Catalog, Checker};
/// let game = Catalog::built_in()?.game("tapatan")?;
/// let report = Checker::new("en")?.replay(&game, "1. b2 a1 2. b1 a2 3. b3")?;
/// assert_eq!(report.sentences().last().unwrap(), "Light has won, with the row b1\u{a0}b2\u{a0}b3.");
/// # Ok::<(), merels::Error>(())
/// ```
pub struct Checker {
    words: Words,
    solvers: Solvers,
}

impl Checker {
    /// A checker that explains in a language such as `en` or `es`.
    ///
    /// # Errors
    /// If the language is unknown.
    pub fn new(language: &str) -> Result<Self> {
        let templates = Templates::default();
        Ok(Self {
            words: Words::new(&templates, &templates.language(language)?)?,
            solvers: Solvers::default(),
        })
    }

    /// Reports on long work to `progress`.
    #[must_use]
    pub fn with_progress(mut self, progress: Progress) -> Self {
        self.solvers.progress = progress;
        self
    }

    /// Whether `text` looks like a puzzle's code, even a mistyped one.
    pub fn resembles_code(text: &str) -> bool {
        code::resembles(text)
    }

    /// What `side` is called in `game`: Light or Dark, X or O.
    pub fn side_name(&self, game: &Game, side: Side) -> String {
        Narrator { words: &self.words, game }.side(side)
    }

    /// The rules in force, a sentence at a time.
    pub fn rules(&self, game: &Game) -> Vec<String> {
        let narrator = Narrator { words: &self.words, game };
        let counters = vec![say!(
            narrator,
            "change-counters",
            counters = narrator.counters_each(&game.rules.options)
        )];
        let before = [
            counters,
            narrator.start_rules(Naming::Labels),
            narrator.ban_rules(),
            narrator.move_rules(),
        ];
        before
            .into_iter()
            .chain([
                narrator.mill_rules(),
                narrator.win_rules(Naming::Labels),
                narrator.draw_rules(),
            ])
            .flatten()
            .collect()
    }

    /// Checks one position.
    ///
    /// # Errors
    /// If a point or the answer cannot be read, or the hands are needed and missing. An impossible
    /// position or a wrong answer is no error: the report says so.
    pub fn position(&mut self, game: &Game, query: &Query) -> Result<Report> {
        let rules = &game.rules;
        let task = Claim::task(None, query.win_in)?;
        let answer =
            query.answer.as_ref().map(|text| Claim::answer(rules, task, text)).transpose()?;
        let findings = self.investigate(game, &query.setup(game)?, Claim { task, answer })?;
        Ok(self.report(findings))
    }

    /// Checks the puzzle that a printed code describes, and an answer to it if there is one.
    ///
    /// # Errors
    /// If the code is mistyped, its game is not in `catalog`, or the answer cannot be read.
    pub fn code(&mut self, catalog: &Catalog, text: &str, answer: Option<&str>) -> Result<Report> {
        let (game, position, task) = code::decode(text, catalog)?;
        let answer = answer.map(|text| Claim::answer(&game.rules, Some(task), text)).transpose()?;
        let mut findings =
            self.investigate(&game, &Setup::from(&position), Claim { task: Some(task), answer })?;
        let answers = match (task.kind, &findings.analysis) {
            (Kind::Possible, analysis) => Some(vec![Answer::Possible(analysis.is_some())]),
            (_, analysis) => analysis
                .as_ref()
                .and_then(|analysis| puzzle::answers(&game.rules, &position, task, analysis)),
        };
        findings.answers = Some(answers.unwrap_or_default());
        findings.verdict = findings.verdict.filter(|_| answer.is_some());
        Ok(self.report(findings))
    }

    /// Checks every puzzle of a file.
    ///
    /// # Errors
    /// With the line of a puzzle whose hands are needed and missing.
    pub fn file(&mut self, file: &PuzzleFile) -> Result<Vec<Report>> {
        let check = |entry: &crate::catalog::Entry| {
            let findings = self
                .investigate(&entry.game, &entry.setup, entry.claim)
                .map_err(|error| file.blame(entry, error))?;
            Ok(self.report(findings))
        };
        file.entries.iter().map(check).collect()
    }

    /// Replays a game from the start, and points out where the result changed hands.
    ///
    /// # Errors
    /// If a move cannot be read. An illegal move is no error: the report names it.
    pub fn replay(&mut self, game: &Game, moves: &str) -> Result<Report> {
        self.follow(game, moves, true)
    }

    /// Like [`Checker::replay`], but quick enough to call after every move of a game in progress:
    /// it passes no comment on earlier moves, and builds no endgame table.
    ///
    /// # Errors
    /// If a move cannot be read.
    pub fn play(&mut self, game: &Game, moves: &str) -> Result<Report> {
        self.follow(game, moves, false)
    }

    /// Solves a game whole, if it fits the memory limit, and otherwise searches from its start.
    pub fn solve(&mut self, game: &Game) -> Solution {
        let solver = self.solvers.of(&game.rules);
        let (census, start) = (solver.census(), solver.analyse(&game.rules.start(), Effort::FULL));
        let narrator = Narrator { words: &self.words, game };
        let counts = match census {
            Some(Census { wins, losses, draws }) => {
                let [positions, wins, losses, draws] =
                    [wins + losses + draws, wins, losses, draws].map(grouped);
                say!(
                    narrator,
                    "census",
                    game = narrator.name(),
                    positions = positions,
                    wins = wins,
                    losses = losses,
                    draws = draws
                )
            }
            None => say!(narrator, "census-too-large", game = narrator.name()),
        };
        let sentences = [counts, narrator.value(game.rules.options.first, start.value)]
            .into_iter()
            .chain(narrator.best_moves(&start));
        Solution {
            game: game.clone(),
            census,
            start,
            text: sentences.collect::<Vec<_>>().join("\n"),
        }
    }

    /// Every reachable position and its value, each as one line of JSON.
    ///
    /// # Errors
    /// If the game is too large to solve whole.
    pub fn positions<'a>(
        &'a mut self,
        game: &'a Game,
    ) -> Result<impl Iterator<Item = String> + 'a> {
        let all = self.solvers.of(&game.rules).positions().ok_or_else(|| {
            Error::new(format!(
                "{} has too many positions to list: it passes the limit for solving whole",
                game.id()
            ))
            .with_hint("check single positions, or count move sequences with --perft")
        })?;
        Ok(all.map(|(position, value)| {
            let value = json!({ "value": value.as_str(), "plies": value.plies() });
            Fields::default()
                .add(position_json(&game.rules, &position))
                .add(value)
                .finish()
                .to_string()
        }))
    }

    /// Counts the sequences of exactly `depth` moves from the start.
    ///
    /// # Errors
    /// If there are too many to count.
    pub fn perft(game: &Game, depth: u32) -> Result<u64> {
        (depth as usize <= limits::MOVES)
            .then(|| solve::perft(&game.rules, depth))
            .flatten()
            .ok_or_else(|| {
                Error::new(format!("counting to depth {depth} passes the limit for {}", game.id()))
                    .with_hint("try a smaller depth")
            })
    }

    fn investigate(&mut self, game: &Game, setup: &Setup, claim: Claim) -> Result<Findings> {
        let solver = self.solvers.of(&game.rules);
        let standing = puzzle::examine(solver, setup)?;
        let is_possible = standing.problems.is_empty();
        let analysis = is_possible.then(|| solver.analyse(&standing.position, Effort::FULL));
        let verdict =
            (!claim.is_empty()).then(|| puzzle::judge(solver, &standing, analysis.as_ref(), claim));
        let outcome = game.rules.outcome(&standing.position).filter(|_| is_possible);
        Ok(Findings {
            game: game.clone(),
            standing,
            outcome,
            analysis,
            claim,
            verdict,
            answers: None,
            replay: None,
        })
    }

    fn follow(&mut self, game: &Game, moves: &str, is_thorough: bool) -> Result<Report> {
        let replay = Replay::new(&game.rules, &game.rules.notation.read_game(moves)?);
        let (solver, position, outcome) =
            (self.solvers.of(&game.rules), replay.position, replay.outcome);
        let effort = if is_thorough {
            Effort::FULL
        } else {
            Effort { nodes: Effort::FULL.nodes / 8, ..Effort::QUICK }
        };
        // Only the replay knows of a repetition.
        let analysis = match outcome {
            Some(outcome) if outcome.winner.is_none() => {
                Analysis { value: Value::Draw, moves: Vec::new() }
            }
            _ => solver.analyse(&position, effort),
        };
        let turning_points = if is_thorough { replay.turning_points(solver) } else { Vec::new() };
        Ok(self.report(Findings {
            game: game.clone(),
            standing: Standing {
                position,
                turn_source: TurnSource::WorkedOut,
                problems: Vec::new(),
                game: None,
            },
            outcome,
            analysis: Some(analysis),
            claim: Claim::default(),
            verdict: None,
            answers: None,
            replay: Some((replay, turning_points)),
        }))
    }

    fn report(&self, findings: Findings) -> Report {
        Report::new(Narrator { words: &self.words, game: &findings.game.clone() }, findings)
    }
}

/// A game's positions counted, and its value from the start. `Display` gives it in sentences.
#[derive(Debug, Clone)]
pub struct Solution {
    game: Game,
    census: Option<Census>,
    start: Analysis,
    text: String,
}

impl Solution {
    /// The solution as one line of JSON. The counts are null if the game is too large to solve whole.
    pub fn to_json(&self) -> String {
        let (census, value) = (self.census, self.start.value);
        let solution = json!({
            "game": self.game.id(),
            "positions": census.map(|census| census.positions()),
            "wins": census.map(|census| census.wins),
            "losses": census.map(|census| census.losses),
            "draws": census.map(|census| census.draws),
            "value": value.as_str(),
            "plies": value.plies(),
            "best": self.game.rules.notation.write_all(&self.start.best()),
            "searched_plies": if let Value::Unknown(plies) = value { Some(plies) } else { None },
        });
        solution.to_string()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// 42 372 745: spaces read the same in every language.
fn grouped(number: u64) -> String {
    match number {
        0..10_000 => number.to_string(),
        _ => number
            .to_string()
            .as_bytes()
            .rchunks(3)
            .rev()
            .map(String::from_utf8_lossy)
            .collect::<Vec<_>>()
            .join(" "),
    }
}
