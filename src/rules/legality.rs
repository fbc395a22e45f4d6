//! Which rule a move breaks. This is written apart from the move generator, and tested against it.

use super::{Blocked, Move, Movement, Position, Rules};
use crate::points::PointId;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Illegal {
    GameOver,
    CannotPass,
    MustPlace,
    NeverMoves,
    NothingInHand,
    NotOwnCounter(PointId),
    Occupied(PointId),
    OutOfReach { from: PointId, to: PointId },
    BarredFirstCounter(PointId),
    BarredWhilePlacing(PointId),
    NoCaptures,
    NoMill,
    MustCapture,
    NotOpposingCounter(PointId),
    Protected(PointId),
}

impl Rules {
    pub fn check_move(&self, position: &Position, play: Move) -> Result<(), Illegal> {
        if self.outcome(position).is_some() {
            return Err(Illegal::GameOver);
        }
        let Move::Play { from, to, capture } = play else {
            let may_pass =
                self.options.blocked == Blocked::Passes && self.moves(position) == [Move::Pass];
            return if may_pass { Ok(()) } else { Err(Illegal::CannotPass) };
        };
        self.check_path(position, from, to)?;

        let opponent = position.turn.other();
        let makes_mill =
            self.row_made_by(position, Move::Play { from, to, capture: None }).is_some();
        match capture {
            None if self.options.mills && makes_mill && !position.on_board[opponent].is_empty() => {
                Err(Illegal::MustCapture)
            }
            None => Ok(()),
            Some(_) if !self.options.mills => Err(Illegal::NoCaptures),
            Some(_) if !makes_mill => Err(Illegal::NoMill),
            Some(point) if !position.on_board[opponent].contains(point) => {
                Err(Illegal::NotOpposingCounter(point))
            }
            Some(point) if !self.capturable(position, opponent).contains(point) => {
                Err(Illegal::Protected(point))
            }
            Some(_) => Ok(()),
        }
    }

    fn check_path(
        &self,
        position: &Position,
        from: Option<PointId>,
        to: PointId,
    ) -> Result<(), Illegal> {
        let mover = position.turn;
        match from {
            None if !position.is_placing() => Err(Illegal::NothingInHand),
            Some(_) if self.options.movement == Movement::None => Err(Illegal::NeverMoves),
            Some(_) if position.is_placing() => Err(Illegal::MustPlace),
            Some(from) if !position.on_board[mover].contains(from) => {
                Err(Illegal::NotOwnCounter(from))
            }
            _ if position.occupied().contains(to) => Err(Illegal::Occupied(to)),
            Some(from)
                if !self.reach(position, from, self.can_fly(position, mover)).contains(to) =>
            {
                Err(Illegal::OutOfReach { from, to })
            }
            _ if !position.hands_are_empty() && self.options.no_placing.contains(to) => {
                Err(Illegal::BarredWhilePlacing(to))
            }
            _ if self.is_first_counter(position)
                && self.options.no_first_counter[mover].contains(to) =>
            {
                Err(Illegal::BarredFirstCounter(to))
            }
            _ => Ok(()),
        }
    }
}
