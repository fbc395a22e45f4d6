//! What the checker found, for people and for programs.

use std::fmt;

use serde_json::{Map, Value as Json, json};

use super::sketch::sketch;
use crate::catalog::Game;
use crate::puzzle::{Answer, Claim, Kind, Remark, Replay, Standing, Task, TurningPoint, Verdict};
use crate::rules::{Move, Outcome, Position, Rules, Side, TurnSource};
use crate::solve::{Analysis, Value};
use crate::words::{Narrator, say};

/// Everything that is known of one position, before it is put into words.
#[derive(Debug, Clone)]
pub(crate) struct Findings {
    pub game: Game,
    pub standing: Standing,
    pub outcome: Option<Outcome>,
    /// `None` if the position is impossible.
    pub analysis: Option<Analysis>,
    pub claim: Claim,
    pub verdict: Option<Verdict>,
    /// For a printed code: every answer to its task.
    pub answers: Option<Vec<Answer>>,
    pub replay: Option<(Replay, Vec<TurningPoint>)>,
}

/// The checker's answer about one position. `Display` gives it as it appears in a terminal.
#[derive(Debug, Clone)]
pub struct Report {
    pub(crate) findings: Findings,
    problems: Vec<String>,
    reason: Option<String>,
    sentences: Vec<String>,
}

impl Report {
    pub(super) fn new(narrator: Narrator<'_>, findings: Findings) -> Self {
        let mut problems: Vec<String> =
            findings.standing.problems.iter().map(|&problem| narrator.problem(problem)).collect();
        if let Some((Replay { played, position, illegal: Some((play, rule)), .. }, _)) =
            &findings.replay
        {
            let why = narrator.remarks(&[Remark::Illegal {
                side: position.turn,
                play: *play,
                rule: *rule,
            }]);
            problems.push(say!(
                narrator,
                "illegal-in-game",
                number = played.len() + 1,
                side = narrator.side(position.turn),
                why = why
            ));
        }
        let reason = findings.verdict.as_ref().map(|verdict| narrator.remarks(&verdict.remarks));
        let mut report = Self { findings, problems, reason, sentences: Vec::new() };
        report.sentences = report.narrate(narrator);
        report
    }

    fn narrate(&self, narrator: Narrator<'_>) -> Vec<String> {
        let Findings { standing, outcome, analysis, claim, verdict, answers, replay, .. } =
            &self.findings;
        let position = &standing.position;
        let mut sentences = vec![narrator.counters(position.on_board)];
        sentences.extend((!position.hands_are_empty()).then(|| narrator.hands(position)));
        if outcome.is_none() {
            let id =
                if standing.turn_source == TurnSource::Assumed { "turn-assumed" } else { "turn" };
            sentences.push(say!(narrator, id, side = narrator.side(position.turn)));
        }
        let judgement = verdict.iter().zip(&self.reason).map(|(verdict, reason)| {
            let id = verdict.correct.map_or("verdict-unknown", |correct| {
                if correct { "verdict-right" } else { "verdict-wrong" }
            });
            say!(narrator, id, reason = reason.as_str())
        });
        // A pupil who types a code should learn whether they were right, and not the answer.
        if let (Some(answers), Some(task)) = (answers, claim.task) {
            sentences.push(narrator.task(task, position.turn));
            let reveal = claim
                .answer
                .is_none()
                .then(|| say!(narrator, "the-answer", answers = narrator.answers(answers)));
            sentences.extend(reveal.into_iter().chain(judgement));
            return sentences;
        }
        match (replay, &standing.game) {
            (Some((_, turning_points)), _) => {
                sentences.extend(turning_points.iter().map(|point| narrator.turning_point(point)))
            }
            _ if !self.problems.is_empty() => sentences.push(say!(narrator, "impossible")),
            (None, Some(game)) => sentences.push(say!(
                narrator,
                "shortest-game",
                line = narrator.line(game),
                count = game.len()
            )),
            (None, None) => sentences.push(say!(narrator, "only-necessary-conditions")),
        }
        match (outcome, analysis) {
            (Some(outcome), _) => sentences.push(narrator.outcome(*outcome, position)),
            (None, Some(analysis)) if self.problems.is_empty() => {
                // A claim gets a deeper search of its own, which may know more than this one.
                let is_superseded = !analysis.value.is_known()
                    && verdict.as_ref().is_some_and(|verdict| verdict.correct.is_some());
                sentences.extend(
                    (!is_superseded).then(|| narrator.value(position.turn, analysis.value)),
                );
                sentences.extend(narrator.best_moves(analysis));
            }
            _ => {}
        }
        sentences.extend(self.problems.iter().cloned());
        sentences.extend(judgement.filter(|_| self.problems.is_empty()));
        sentences
    }

    /// The game that the position belongs to.
    pub fn game(&self) -> &Game {
        &self.findings.game
    }

    /// Whether the position could happen and, in a replayed game, every move was legal.
    pub fn is_valid(&self) -> bool {
        self.problems.is_empty()
    }

    /// The answer as a whole: yes, no, or `None` for a claim that could not be proved either way.
    pub fn passes(&self) -> Option<bool> {
        match &self.findings.verdict {
            Some(verdict) => verdict.correct,
            None => Some(self.is_valid() || self.findings.answers.is_some()),
        }
    }

    /// The findings, a sentence or two at a time.
    pub fn sentences(&self) -> &[String] {
        &self.sentences
    }

    /// The position drawn in plain characters.
    pub fn sketch(&self) -> String {
        sketch(self.game(), &self.findings.standing.position)
    }

    /// The findings as one line of JSON, which docs/checker.md describes.
    pub fn to_json(&self) -> String {
        let Findings { game, standing, outcome, analysis, claim, verdict, answers, replay } =
            &self.findings;
        let (rules, position) = (&*game.rules, &standing.position);
        let write = |moves: &[Move]| rules.notation.write_all(moves);
        let mut fields = Fields::default();
        fields
            .add(json!({ "game": game.id(), "valid": self.is_valid(), "problems": self.problems }));
        fields.add(position_json(rules, position));
        fields.add(json!({ "turn_assumed": standing.turn_source == TurnSource::Assumed }));
        if let Some(analysis) = analysis.as_ref().filter(|_| self.is_valid()) {
            let status =
                outcome.map_or(
                    "playing",
                    |outcome| if outcome.winner.is_some() { "won" } else { "drawn" },
                );
            let is_win_claimed = claim.task.is_some_and(|task| task.kind == Kind::Win);
            let is_proved_win = is_win_claimed
                && verdict.as_ref().is_some_and(|verdict| verdict.correct == Some(true));
            let value_of = |&(play, value): &(Move, Value)| {
                let [from, to, capture] = [play.origin(), play.target(), play.capture()]
                    .map(|point| point.map(|point| rules.notation.name(point)));
                let text = rules.notation.write(play);
                json!({ "move": text, "from": from, "to": to, "capture": capture, "value": value.as_str(), "plies": value.plies() })
            };
            fields.add(json!({
                "status": status,
                "winner": outcome.and_then(|outcome| outcome.winner),
                "moves": write(&analysis.moves_where(|_| true)),
                "value": if is_proved_win { "win" } else { analysis.value.as_str() },
                "plies": analysis.value.plies(),
                "best": write(&analysis.best()),
                "move_values": analysis.moves.iter().map(value_of).collect::<Vec<_>>(),
                "searched_plies": if let Value::Unknown(plies) = analysis.value { Some(plies) } else { None },
                "shortest_game": standing.game.as_deref().map(write),
            }));
        }
        if let (Some(answers), Some(task)) = (answers, claim.task) {
            fields.add(task_json(rules, task, answers));
        }
        if let Some((replay, turning_points)) = replay {
            let point = |point: &TurningPoint| json!({ "number": point.ply, "move": rules.notation.write(point.play), "before": point.before.as_str(), "after": point.after.as_str() });
            fields.add(json!({
                "played": write(&replay.played),
                "illegal_move": replay.illegal.map(|(play, _)| rules.notation.write(play)),
                "turning_points": turning_points.iter().map(point).collect::<Vec<_>>(),
            }));
        }
        if let Some(verdict) = verdict {
            fields.add(json!({ "correct": verdict.correct, "reason": self.reason }));
        }
        fields.finish().to_string()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n\n{}", self.sketch(), self.sentences.join("\n"))
    }
}

/// A JSON object, built from several.
#[derive(Default)]
pub(crate) struct Fields(Map<String, Json>);

impl Fields {
    pub fn add(&mut self, object: Json) -> &mut Self {
        if let Json::Object(fields) = object {
            self.0.extend(fields);
        }
        self
    }

    pub fn finish(&mut self) -> Json {
        Json::Object(std::mem::take(&mut self.0))
    }
}

pub(crate) fn position_json(rules: &Rules, position: &Position) -> Json {
    let [light, dark] = Side::BOTH.map(|side| rules.notation.names_of(position.on_board[side]));
    json!({ "light": light, "dark": dark, "turn": position.turn, "in_hand": position.in_hand.0 })
}

pub(crate) fn task_json(rules: &Rules, task: Task, answers: &[Answer]) -> Json {
    let answers: Vec<String> = answers.iter().map(|answer| answer.write(rules)).collect();
    let moves = if task.moves > 0 { json!({ "n": task.moves }) } else { Json::Null };
    Fields::default()
        .add(json!({ "kind": task.kind }))
        .add(moves)
        .add(json!({ "answers": answers }))
        .finish()
}
