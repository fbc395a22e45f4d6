//! The teacher's pages for a set of worksheets: a marking list, worked answers, and hints.

use serde_json::{Value as Json, json};

use super::art::{Scene, strip};
use super::press::{Press, bookmarked};
use super::worksheet::{ClassSet, Handout};
use crate::display::Page;
use crate::error::Result;
use crate::layout::Picture;
use crate::parallel;
use crate::puzzle::{Answer, Kind, Puzzle, explain};
use crate::rules::Move;

/// Lists are set this many sheets at a time, to stay well within what one template may write.
const SHEETS_PER_LIST: usize = 100;

pub fn print(press: &Press, set: &ClassSet, in_pack: bool) -> Result<Vec<Page>> {
    let handouts = if set.seed.is_some() { &set.handouts[..] } else { &set.handouts[..1] };
    let is_class_set = handouts.len() > 1;
    let batches: Vec<&[Handout]> = handouts.chunks(SHEETS_PER_LIST).collect();
    let joined = |parts: Vec<Result<Vec<Page>>>| {
        parts.into_iter().collect::<Result<Vec<_>>>().map(|parts| parts.concat())
    };
    let titled = |sheet: &str, pages| {
        if is_class_set || in_pack { bookmarked(pages, press.title(sheet), false) } else { pages }
    };

    let marking = if is_class_set {
        joined(parallel::map(&batches, |batch| marking_list(press, set, batch)))?
    } else {
        Vec::new()
    };
    let worked = joined(parallel::map(handouts, |handout| {
        let pages = worked_answers(press, set, handout)?;
        Ok(if is_class_set {
            bookmarked(pages, handout.label(press.narrator()), true)
        } else {
            pages
        })
    }))?;
    let hints = joined(parallel::map(&batches, |batch| hints(press, set, batch)))?;
    Ok([titled("marking", marking), titled("worksheet-key", worked), titled("hints", hints)]
        .concat())
}

fn marking_list(press: &Press, set: &ClassSet, handouts: &[Handout]) -> Result<Vec<Page>> {
    let entry = |handout: &Handout| {
        let answers: Vec<String> = handout
            .puzzles
            .iter()
            .map(|puzzle| press.narrator().answers(&puzzle.answers))
            .collect();
        json!({ "sheet": set.identify(handout), "pupil": handout.name, "answers": answers })
    };
    let mut form = press.form();
    form.set("sheets", handouts.iter().map(entry).collect::<Vec<_>>());
    form.set("count", handouts.iter().map(|handout| handout.puzzles.len()).max());
    press.print("marking", &form)
}

fn hints(press: &Press, set: &ClassSet, handouts: &[Handout]) -> Result<Vec<Page>> {
    let entry = |handout: &Handout| {
        // A hint is read by the pupil, so it is in their language.
        let narrator = set.press(handout).narrator();
        let hint = |puzzle| narrator.hint(puzzle, &explain(&press.game.rules, puzzle));
        json!({ "sheet": set.identify(handout), "pupil": handout.name, "hints": handout.puzzles.iter().map(hint).collect::<Vec<_>>() })
    };
    press.print("hints", press.form().set("sheets", handouts.iter().map(entry).collect::<Vec<_>>()))
}

fn worked_answers(press: &Press, set: &ClassSet, handout: &Handout) -> Result<Vec<Page>> {
    let (mut form, narrator) = (press.form(), press.narrator());
    let mut entry = |(index, puzzle): (usize, &Puzzle)| {
        let shown = first_move(puzzle);
        let scene = Scene {
            moves: shown.into_iter().collect(),
            ..Scene::of(puzzle.position.on_board).labelled()
        };
        let own = json!({
            "answer": narrator.answers(&puzzle.answers),
            "reason": narrator.remarks(&explain(&press.game.rules, puzzle)),
            "picture": form.picture(press.artist().picture(scene)),
            "strip": sequel(press, puzzle, usize::from(shown.is_some() && shown == puzzle.line.first().copied())).map(|strip| form.picture(strip)).unwrap_or_default(),
        });
        handout.describe(narrator, index).add(own).finish()
    };
    let puzzles: Vec<Json> = handout.puzzles.iter().enumerate().map(&mut entry).collect();
    form.set("pupil", &handout.name).set("sheet", set.identify(handout)).set("puzzles", puzzles);
    press.print("worksheet-key", &form)
}

/// The move that the main picture shows.
fn first_move(puzzle: &Puzzle) -> Option<Move> {
    match puzzle.task.kind {
        Kind::Possible => None,
        Kind::Win | Kind::WhoWins => puzzle.line.first().copied(),
        _ => puzzle.answers.first().copied().and_then(Answer::as_move),
    }
}

/// The rest of a longer win, a small board for each move after the first `skipped`.
fn sequel<'a>(press: &'a Press, puzzle: &Puzzle, skipped: usize) -> Option<Picture<'a>> {
    const LONGEST: usize = 15;
    if !matches!(puzzle.task.kind, Kind::Win | Kind::WhoWins)
        || !(2..=LONGEST).contains(&puzzle.line.len())
    {
        return None;
    }
    let (rules, narrator, mut position) = (&press.game.rules, press.narrator(), puzzle.position);
    let panel = |&play: &Move| {
        let (side, rows) =
            (position.turn, rules.row_made_by(&position, play).into_iter().collect());
        position = position.after(play);
        let scene = Scene { moves: vec![play], rows, ..Scene::of(position.on_board) };
        (press.artist(), scene, format!("{} {}", narrator.side(side), narrator.play(play)))
    };
    let panels: Vec<_> = puzzle.line.iter().map(panel).collect();
    Some(strip(panels.into_iter().skip(skipped).collect()))
}
