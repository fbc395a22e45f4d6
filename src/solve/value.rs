//! What the solver finds out: values of positions, of moves, and of whole games.

use std::ops::AddAssign;

use crate::rules::{Move, Side};

/// What best play gives the player to move. The winner hurries and the loser delays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Value {
    /// A win, this many plies from the end.
    Win(u16),
    Loss(u16),
    Draw,
    /// Neither side can force a win within this many plies. Beyond that nothing is proved.
    Unknown(u16),
}

impl Value {
    /// What a move is worth to its maker, given what it leaves the opponent.
    pub(super) fn before(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Loss(plies) => Self::Win(plies + 1),
            Self::Draw => Self::Draw,
            Self::Unknown(plies) => Self::Unknown(plies + 1),
        }
    }

    /// Higher is better. What is unknown might be a win, so it outranks a draw.
    fn merit(self) -> (u8, i32) {
        match self {
            Self::Loss(plies) => (0, i32::from(plies)),
            Self::Draw => (1, 0),
            Self::Unknown(_) => (2, 0),
            Self::Win(plies) => (3, -i32::from(plies)),
        }
    }

    pub fn plies(self) -> Option<u16> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::Draw | Self::Unknown(_) => None,
        }
    }

    /// How far the search looked, if it proved nothing.
    pub fn searched_plies(self) -> Option<u16> {
        if let Self::Unknown(plies) = self { Some(plies) } else { None }
    }

    /// The winner's own turns until the end.
    pub fn turns(self) -> Option<u16> {
        self.plies().map(|plies| plies.div_ceil(2))
    }

    pub fn winner(self, mover: Side) -> Option<Side> {
        match self {
            Self::Win(_) => Some(mover),
            Self::Loss(_) => Some(mover.other()),
            Self::Draw | Self::Unknown(_) => None,
        }
    }

    pub fn is_known(self) -> bool {
        !matches!(self, Self::Unknown(_))
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Win(_) => "win",
            Self::Loss(_) => "loss",
            Self::Draw => "draw",
            Self::Unknown(_) => "unknown",
        }
    }
}

/// A position's value, and the value of each legal move to its maker.
#[derive(Debug, Clone)]
pub struct Analysis {
    pub value: Value,
    pub moves: Vec<(Move, Value)>,
}

impl Analysis {
    pub(super) fn of(moves: Vec<(Move, Value)>) -> Self {
        let value = moves
            .iter()
            .map(|&(_, value)| value)
            .max_by_key(|value| value.merit())
            .unwrap_or(Value::Draw);
        Self { value, moves }
    }

    pub fn moves_where(&self, wanted: impl Fn(Value) -> bool) -> Vec<Move> {
        self.moves.iter().filter(|&&(_, value)| wanted(value)).map(|&(play, _)| play).collect()
    }

    /// The moves that are proved best. There are none while the value is unknown.
    pub fn best(&self) -> Vec<Move> {
        self.moves_where(|value| value == self.value && value.is_known())
    }

    pub fn value_of(&self, play: Move) -> Option<Value> {
        self.moves.iter().find(|&&(known, _)| known == play).map(|&(_, value)| value)
    }
}

/// The reachable positions of a game, by their value to the player to move.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Census {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
}

impl Census {
    pub fn positions(&self) -> u64 {
        self.wins + self.losses + self.draws
    }

    pub(super) fn count(&mut self, value: Value, positions: u64) {
        match value {
            Value::Win(_) => self.wins += positions,
            Value::Loss(_) => self.losses += positions,
            Value::Draw | Value::Unknown(_) => self.draws += positions,
        }
    }
}

impl AddAssign for Census {
    fn add_assign(&mut self, other: Self) {
        self.wins += other.wins;
        self.losses += other.losses;
        self.draws += other.draws;
    }
}
