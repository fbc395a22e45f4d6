//! The move generator, forwards and backwards.

use std::ops::ControlFlow;

use super::{Blocked, Move, Movement, Position, Rules, Side};
use crate::points::{PointId, PointSet};

impl Rules {
    pub fn can_fly(&self, position: &Position, side: Side) -> bool {
        self.options.flying && position.in_hand[side] == 0 && position.on_board[side].len() == 3
    }

    /// The empty points that the mover may use.
    pub fn free_points(&self, position: &Position) -> PointSet {
        let mut free = self.all_points - position.occupied();
        if !position.hands_are_empty() {
            free = free - self.options.no_placing;
        }
        if self.is_first_counter(position) {
            free = free - self.options.no_first_counter[position.turn];
        }
        free
    }

    pub(super) fn is_first_counter(&self, position: &Position) -> bool {
        let (side, options) = (position.turn, &self.options);
        position.is_placing()
            && !options.no_first_counter[side].is_empty()
            && position.in_hand[side] == options.counters[side] - options.start[side].len()
    }

    /// The points, free or not, that a counter on `from` could move to.
    pub(super) fn reach(&self, position: &Position, from: PointId, flies: bool) -> PointSet {
        if flies || self.options.movement == Movement::Anywhere {
            return self.all_points;
        }
        let jumps = self.jumps[usize::from(from)]
            .iter()
            .filter(|(over, _)| position.occupied().contains(*over));
        jumps.fold(self.neighbours(from), |reach, &(_, to)| reach.with(to))
    }

    /// The counters of `side` that a mill may take.
    pub fn capturable(&self, position: &Position, side: Side) -> PointSet {
        let all = position.on_board[side];
        if !self.options.protected_mills {
            return all;
        }
        let exposed = self.rows_of(position, side).fold(all, |exposed, row| exposed - row);
        if exposed.is_empty() { all } else { exposed }
    }

    /// Every legal move, in order. There are none once the game is over.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.settled(position).is_none() {
            self.for_each_move(position, |play| moves.push(play));
        }
        moves
    }

    /// Visits every move of a position that is not [`settled`](Self::settled).
    #[inline]
    pub fn for_each_move(&self, position: &Position, mut visit: impl FnMut(Move)) {
        let _ = self.visit_moves::<()>(position, |play| {
            visit(play);
            ControlFlow::Continue(())
        });
    }

    /// Like [`for_each_move`](Self::for_each_move), but `visit` may stop it.
    #[inline]
    pub fn visit_moves<B>(
        &self,
        position: &Position,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (mover, own) = (position.turn, position.on_board[position.turn]);
        let free = self.free_points(position);
        let gaps =
            if self.options.mills { self.open_rows(position, mover) } else { PointSet::EMPTY };
        let prey = if gaps.is_empty() {
            PointSet::EMPTY
        } else {
            self.capturable(position, mover.other())
        };
        let mut stuck = true;
        let mut go = |from: Option<PointId>, targets: PointSet| {
            stuck &= targets.is_empty();
            let others = from.map_or(own, |from| own.without(from));
            for to in targets {
                if gaps.contains(to)
                    && !prey.is_empty()
                    && self.completed_row(mover, others, to).is_some()
                {
                    prey.into_iter().try_for_each(|taken| {
                        visit(Move::Play { from, to, capture: Some(taken) })
                    })?;
                } else {
                    visit(Move::Play { from, to, capture: None })?;
                }
            }
            ControlFlow::Continue(())
        };
        if position.is_placing() {
            go(None, free)?;
        } else {
            let flies = self.can_fly(position, mover);
            own.into_iter()
                .try_for_each(|from| go(Some(from), self.reach(position, from, flies) & free))?;
        }
        if stuck && self.options.blocked == Blocked::Passes {
            visit(Move::Pass)?;
        }
        ControlFlow::Continue(())
    }

    /// Visits every position from which a move that neither places nor captures could lead here.
    /// It may visit others too, so callers must confirm by playing forwards.
    #[inline]
    pub fn for_each_origin(&self, position: &Position, mut visit: impl FnMut(&Position)) {
        let mover = position.turn.other();
        let before = Position { turn: mover, ..*position };
        if self.options.blocked == Blocked::Passes {
            visit(&before);
        }
        if position.in_hand[mover] > 0 {
            return;
        }
        let (own, free) = (position.on_board[mover], self.all_points - position.occupied());
        let flies = self.can_fly(position, mover);
        // A move into a mill would have captured, if there was anything to take.
        let captures = self.options.mills && !position.on_board[position.turn].is_empty();
        for to in
            own.into_iter().filter(|&to| !captures || self.completed_row(mover, own, to).is_none())
        {
            for from in self.reach(position, to, flies) & free {
                let mut origin = before;
                origin.on_board[mover] = own.without(to).with(from);
                visit(&origin);
            }
        }
    }
}
