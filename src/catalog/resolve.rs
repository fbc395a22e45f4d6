//! From what a file says to rules that work.

use super::spec::{Ban, Expect, GameSpec, PointList};
use crate::board::{Board, PointName};
use crate::error::{At, Fault, Spot};
use crate::points::{PointId, PointSet};
use crate::rules::{
    Blocked, BySide, Movement, Notation, Options, Rules, Side, StartRows, Unworkable,
};

fn notation(board: &Board) -> Notation {
    Notation::new(board.points.iter().map(|point| point.name.clone()).collect())
}

/// Finds a point by name. `centre` means the point in the middle, if there is one.
pub fn point(board: &Board, name: &At<PointName>) -> Result<PointId, Fault> {
    let centre = || {
        board.point_at(board.centre()).filter(|_| matches!(name.0.as_str(), "centre" | "center"))
    };
    notation(board).point(&name.0).or_else(|error| centre().ok_or_else(|| name.spot.blame(error)))
}

fn points(board: &Board, list: Option<&PointList>) -> Result<PointSet, Fault> {
    let mut set = PointSet::EMPTY;
    for name in list.iter().flat_map(|list| list.iter()) {
        match point(board, name) {
            Err(_) if name.0 == "none" => {}
            Ok(point) if set.contains(point) => {
                return Err(name
                    .spot
                    .fault(format!("`{}` is listed twice", name.0), "list each point once"));
            }
            point => set = set.with(point?),
        }
    }
    Ok(set)
}

/// Fills in the defaults.
pub fn options(spec: &GameSpec, board: &Board) -> Result<Options, Fault> {
    let first = spec.first.map_or(Side::Light, |first| first.0);
    let start = BySide([
        points(board, spec.light_start.as_ref())?,
        points(board, spec.dark_start.as_ref())?,
    ]);
    let banned = points(board, spec.no_first_counter_on.as_ref())?;
    let is_banned = |side| match spec.first_counter_ban.unwrap_or(Ban::Both) {
        Ban::Both => true,
        Ban::FirstPlayer => side == first,
        Ban::SecondPlayer => side != first,
        Ban::Light => side == Side::Light,
        Ban::Dark => side == Side::Dark,
    };
    let counters = BySide::from_fn(|side| match spec.counters {
        Some(counters) => counters.0[usize::from(side != first)],
        None => start[side].len().max(3),
    });
    let (movement, flying) =
        match (spec.movement.map_or(Movement::Step, |movement| movement.value), spec.flying) {
            (Movement::None, _) => (Movement::None, false),
            // Players who start with three counters never do anything but fly.
            (_, Some(true)) if counters.0 == [3, 3] => (Movement::Anywhere, false),
            (movement, flying) => (movement, flying.unwrap_or(false)),
        };
    Ok(Options {
        first,
        counters,
        start,
        movement,
        blocked: spec.blocked.unwrap_or(Blocked::Loses),
        start_rows: spec.start_rows.unwrap_or(StartRows::Count),
        no_first_counter: BySide::from_fn(
            |side| if is_banned(side) { banned } else { PointSet::EMPTY },
        ),
        no_placing: points(board, spec.no_placing_on.as_ref())?,
        mills: spec.mills.unwrap_or(false),
        protected_mills: spec.protected_mills.unwrap_or(true),
        flying,
        full_board_draws: spec.full_board_draws.unwrap_or(false),
    })
}

pub fn rules(board: &Board, options: Options) -> Result<Rules, Unworkable> {
    Rules::new(notation(board).names().to_vec(), &board.links, &board.rows, options)
}

/// Says why rules cannot work. `spec` holds the keys that were just written, one of which is
/// likely to blame; `whole` is the place of them all.
pub fn refusal(why: Unworkable, spec: &GameSpec, board: &Board, whole: Spot) -> Fault {
    let start = |side| match side {
        Side::Light => spec.light_start.as_ref().map(|list| list.spot),
        Side::Dark => spec.dark_start.as_ref().map(|list| list.spot),
    };
    let counters = spec.counters.map(|counters| counters.spot);
    let (spot, message, hint) = match why {
        Unworkable::TooManyCounters { counters: count, points } => (
            counters,
            format!("{count} counters do not fit on {points} points"),
            format!("the two players can have {points} between them at most"),
        ),
        Unworkable::TooFewCounters(side) => (
            counters,
            format!("{side:?} has too few counters to make a row"),
            "give each player 3 counters or more".to_owned(),
        ),
        Unworkable::TooManyStartingPoints { side, points, counters: count } => (
            start(side).or(counters),
            format!("{side:?} starts on {points} points, but has only {count} counters"),
            format!("set `counters` to {points}, or list fewer points"),
        ),
        Unworkable::SharedStart(point) => (
            start(Side::Dark).or(start(Side::Light)),
            format!("both players start on `{}`", notation(board).name(point)),
            "give each starting point to one player".to_owned(),
        ),
        Unworkable::NoRows => (
            spec.board.as_ref().map(|board| board.spot),
            "nobody could make a row on this board".to_owned(),
            "a row is three neighbouring points on one straight drawn line".to_owned(),
        ),
        Unworkable::AlreadyWon(side) => (
            start(side),
            format!("{side:?} has already won at the start: its counters make a row"),
            "choose other starting points, or set `start_rows: barred`".to_owned(),
        ),
        Unworkable::NoFirstMove => (
            spec.movement.map(|movement| movement.spot),
            "the first player has no legal move at the start".to_owned(),
            "leave an empty point that one of their counters can reach".to_owned(),
        ),
    };
    spot.unwrap_or(whole).fault(message, hint)
}

/// Compares the counts that the author expected with the ones that were derived.
pub fn check_counts(
    expect: Option<&Expect>,
    board: &Board,
    rules: Option<&Rules>,
) -> Result<(), Fault> {
    let Some(expect) = expect else { return Ok(()) };
    let rows = board
        .rows
        .iter()
        .filter(|row| rules.is_none_or(|rules| rules.is_row(PointSet::from_iter(*row))));
    let counts = [
        ("points", expect.points, board.points.len()),
        ("links", expect.links, board.links.len()),
        ("rows", expect.rows, rows.count()),
        ("symmetries", expect.symmetries, board.symmetries.len()),
    ];
    for (what, expected, found) in counts {
        if let Some(expected) = expected.filter(|expected| expected.value as usize != found) {
            let message =
                format!("expected {} {what}, but the construction makes {found}", expected.value);
            return Err(expected
                .spot
                .fault(message, "remove `expect` and run `merels inspect` to see what was drawn"));
        }
    }
    Ok(())
}
