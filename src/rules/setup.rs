//! Positions as people describe them, which may be impossible, and the reasons why.

use super::{Blocked, BySide, Movement, Position, Rules, Side};
use crate::points::{PointId, PointSet};

/// Counters as someone listed them. Nothing about it has been checked.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Setup {
    pub counters: BySide<Vec<PointId>>,
    pub in_hand: Option<BySide<u8>>,
    pub turn: Option<Side>,
}

/// How we know whose turn it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TurnSource {
    Given,
    WorkedOut,
    Assumed,
}

/// A reason why a position could not happen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Problem {
    TwoOnAPoint(PointId),
    TooManyCounters {
        side: Side,
        count: u8,
        limit: u8,
    },
    /// Counters have vanished in a game without captures.
    MissingCounters {
        side: Side,
        count: u8,
        limit: u8,
    },
    /// The numbers placed cannot come from taking turns.
    OutOfStep {
        placed: BySide<u8>,
    },
    WrongTurn {
        should_be: Side,
        placed: BySide<u8>,
    },
    BothHaveRows,
    /// Someone moved after this side had won.
    PlayAfterWin(Side),
    BarredFirstCounter(Side, PointId),
    BarredWhilePlacing(PointId),
    /// This side has a mill, yet has taken nothing.
    MillWithoutCapture(Side),
    /// This side has taken more counters than its mills allow.
    CaptureWithoutMill(Side),
    Unreachable,
}

impl Problem {
    /// Whether a diagram and a code can show a position with this problem as it was described.
    pub fn can_be_drawn(self) -> bool {
        !matches!(self, Self::TwoOnAPoint(_) | Self::MissingCounters { .. })
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let counters = BySide(position.on_board.0.map(|set| set.into_iter().collect()));
        Self { counters, in_hand: Some(position.in_hand), turn: Some(position.turn) }
    }
}

impl Setup {
    /// Points that are listed more than once.
    pub fn clashes(&self) -> Vec<Problem> {
        let (mut seen, mut twice) = (PointSet::EMPTY, PointSet::EMPTY);
        for &point in self.counters.0.iter().flatten() {
            twice |= seen & PointSet::single(point);
            seen = seen.with(point);
        }
        twice.into_iter().map(Problem::TwoOnAPoint).collect()
    }
}

impl Rules {
    /// Fills in the hands and the turn where the counters settle them.
    ///
    /// Returns `None` if the hands are missing and could be several things.
    pub fn complete(&self, setup: &Setup) -> Option<(Position, TurnSource)> {
        let on_board = BySide::from_fn(|side| PointSet::from_iter(&setup.counters[side]));
        let unplaced = BySide::from_fn(|side| {
            self.options.counters[side].saturating_sub(on_board[side].len())
        });
        let turns = |in_hand| {
            let allowed =
                Side::BOTH.into_iter().filter(|&turn| setup.turn.is_none_or(|given| given == turn));
            allowed.map(move |turn| Position { on_board, in_hand, turn })
        };
        let in_hand = match setup.in_hand {
            Some(given) => given,
            None if !self.options.mills => unplaced,
            None => {
                let [light, dark] = unplaced.0;
                let hands =
                    (0..=light).flat_map(|light| (0..=dark).map(move |dark| BySide([light, dark])));
                let mut fitting = hands.filter(|&hands| {
                    turns(hands).any(|position| self.problems(&position).is_empty())
                });
                match (fitting.next(), fitting.next()) {
                    (Some(only), None) => only,
                    (None, _) => unplaced,
                    (Some(_), Some(_)) => return None,
                }
            }
        };
        // Whose turn the counts allow matters more than whose turn the rows allow.
        let faults = |position: &Position| {
            let problems = self.problems(position);
            (
                problems.iter().any(|problem| matches!(problem, Problem::WrongTurn { .. })),
                problems.len(),
            )
        };
        let [light, dark] = Side::BOTH.map(|turn| Position { on_board, in_hand, turn });
        Some(match (setup.turn, faults(&light).cmp(&faults(&dark))) {
            (Some(turn), _) => (Position { turn, ..light }, TurnSource::Given),
            (None, std::cmp::Ordering::Less) => (light, TurnSource::WorkedOut),
            (None, std::cmp::Ordering::Greater) => (dark, TurnSource::WorkedOut),
            (None, std::cmp::Ordering::Equal) => (light, TurnSource::Assumed),
        })
    }

    /// Every reason, short of searching, why `position` could not happen.
    pub fn problems(&self, position: &Position) -> Vec<Problem> {
        let mut problems: Vec<Problem> =
            Side::BOTH.iter().filter_map(|&side| self.miscount(position, side)).collect();
        let counts_add_up = problems.is_empty();
        // With the wrong number of counters, nobody can say how many were placed.
        problems.extend(self.out_of_turn(position).filter(|_| counts_add_up));
        problems.extend(self.late_play(position));
        problems.extend(self.trespasses(position));
        if self.options.mills && counts_add_up {
            problems.extend(
                Side::BOTH.iter().filter_map(|&side| self.unearned_captures(position, side)),
            );
        }
        problems
    }

    fn miscount(&self, position: &Position, side: Side) -> Option<Problem> {
        let (count, limit) = (position.total(side), self.options.counters[side]);
        if count > limit {
            Some(Problem::TooManyCounters { side, count, limit })
        } else if count < limit && !self.options.mills {
            Some(Problem::MissingCounters { side, count, limit })
        } else {
            (position.in_hand[side] > self.start().in_hand[side]).then_some(Problem::Unreachable)
        }
    }

    fn placed(&self, position: &Position) -> BySide<u8> {
        let start = self.start();
        BySide::from_fn(|side| start.in_hand[side].saturating_sub(position.in_hand[side]))
    }

    /// While a side has counters in hand, the number that it has placed is the number of its turns.
    fn out_of_turn(&self, position: &Position) -> Option<Problem> {
        let options = &self.options;
        let barred = options.no_placing
            | options.no_first_counter[Side::Light]
            | options.no_first_counter[Side::Dark];
        let room_to_place = (self.all_points - barred).len() >= options.counters.0.iter().sum();
        if options.blocked == Blocked::Passes && !room_to_place {
            return None;
        }
        let placed = self.placed(position);
        let turns_taken = |side| {
            let only_placed = position.in_hand[side] > 0 || options.movement == Movement::None;
            (
                u32::from(placed[side]),
                if only_placed { u32::from(placed[side]) } else { u32::MAX - 1 },
            )
        };
        let ((first_least, first_most), (second_least, second_most)) =
            (turns_taken(options.first), turns_taken(options.first.other()));
        let fits = |turn: Side| {
            let lead = u32::from(turn != options.first);
            first_least <= second_most + lead && second_least + lead <= first_most
        };
        match (fits(position.turn), fits(position.turn.other())) {
            (true, _) => None,
            (false, true) => Some(Problem::WrongTurn { should_be: position.turn.other(), placed }),
            (false, false) => Some(Problem::OutOfStep { placed }),
        }
    }

    fn late_play(&self, position: &Position) -> Option<Problem> {
        let (mover, last) = (position.turn, position.turn.other());
        if self.options.mills {
            let beaten = if position.total(mover) < 2 { mover } else { last };
            return (position.total(beaten) < 3).then_some(Problem::PlayAfterWin(beaten.other()));
        }
        // One move can make several rows only if they share the point that it went to.
        let shared = self.rows_of(position, last).reduce(|shared, row| shared & row);
        match (self.row_of(position, mover), shared) {
            (Some(_), Some(_)) => Some(Problem::BothHaveRows),
            (Some(_), None) => Some(Problem::PlayAfterWin(mover)),
            (None, Some(PointSet::EMPTY)) => Some(Problem::PlayAfterWin(last)),
            (None, _) => None,
        }
    }

    fn trespasses(&self, position: &Position) -> Vec<Problem> {
        let options = &self.options;
        let mut problems = Vec::new();
        if !position.hands_are_empty() {
            let barred = (position.occupied() & options.no_placing) - self.start().occupied();
            problems.extend(barred.into_iter().map(Problem::BarredWhilePlacing));
        }
        for side in Side::BOTH {
            let placed = position.on_board[side] - options.start[side];
            let only_placed =
                position.in_hand[side] > 0 && position.total(side) == options.counters[side];
            if only_placed && options.no_first_counter[side].covers(placed) {
                problems.extend(
                    placed.into_iter().next().map(|point| Problem::BarredFirstCounter(side, point)),
                );
            }
        }
        problems
    }

    /// Compares what `side` has taken with the mills that it can have made.
    fn unearned_captures(&self, position: &Position, side: Side) -> Option<Problem> {
        if !self.start().occupied().is_empty() || self.options.blocked == Blocked::Passes {
            return None;
        }
        let lost = BySide::from_fn(|side| self.options.counters[side] - position.total(side));
        let (taken, mills) = (lost[side.other()], self.rows_of(position, side).count());
        if mills > 0 && taken == 0 {
            return Some(Problem::MillWithoutCapture(side));
        }
        // Whoever captured last still has three on the board. While a side is placing, each of its
        // mills needs a new counter, and stays until it loses one.
        let most = if position.on_board.0.iter().all(|set| set.len() < 3) {
            0
        } else if position.in_hand[side] == 0 {
            usize::MAX
        } else if lost[side] == 0 {
            mills
        } else {
            usize::from(self.placed(position)[side].saturating_sub(2))
        };
        (usize::from(taken) > most).then_some(Problem::CaptureWithoutMill(side))
    }
}
