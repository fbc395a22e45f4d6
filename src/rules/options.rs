//! The rules that a game may choose.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{BySide, Side};
use crate::points::{PointId, PointSet};

// The order of these choices, and of `Blocked`'s, is part of every printed code.
/// How a counter moves once its owner has none left to place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Movement {
    /// Counters never move. The game is drawn when the player to move has none left.
    None,
    /// Along a line to the next point.
    Step,
    /// A step, or a jump along a straight line over one counter of either colour.
    StepOrJump,
    /// To any empty point.
    Anywhere,
}

/// What happens to a player with no legal move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Blocked {
    /// They lose.
    #[serde(alias = "lose")]
    Loses,
    /// They miss the turn.
    #[serde(alias = "pass")]
    Passes,
    /// The game is drawn.
    #[serde(alias = "draw")]
    Draws,
}

/// Whether a line that a player starts on is a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum StartRows {
    /// It is a row like any other.
    Count,
    /// It is a row for neither player.
    Barred,
    /// It is a row only for the opponent.
    OwnBarred,
}

/// Every choice, resolved.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Options {
    pub first: Side,
    pub counters: BySide<u8>,
    /// Counters that begin on the board. The rest begin in hand.
    pub start: BySide<PointSet>,
    pub movement: Movement,
    pub blocked: Blocked,
    pub start_rows: StartRows,
    /// Where each side's first counter may not be placed.
    pub no_first_counter: BySide<PointSet>,
    /// Points that stay empty until every counter is down.
    pub no_placing: PointSet,
    /// A row captures a counter and does not win.
    pub mills: bool,
    pub protected_mills: bool,
    pub flying: bool,
    pub full_board_draws: bool,
}

/// Why a set of options is no game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unworkable {
    TooManyCounters { counters: usize, points: usize },
    TooFewCounters(Side),
    TooManyStartingPoints { side: Side, points: u8, counters: u8 },
    SharedStart(PointId),
    NoRows,
    AlreadyWon(Side),
    NoFirstMove,
}
