//! The pace bound: how fast a group of pieces can travel.
//!
//! **What it computes.** Give each cell a *level* along an [`Axis`], such as its column, so that a step changes the
//! level by at most one. A jump then keeps its level, or changes it by two over a piece on the level between. The sum
//! of the pieces' levels says how far the group has come, and every solution must raise it by the same amount. A
//! [`PaceTable`] holds the most that the sum can gain in `k` moves.
//!
//! **The recurrence.** Positions are far too many for a table, so it is kept by [gap pattern](pattern): whether each
//! gap between the sorted levels is 0, 1 or wider. With the [`transitions`] between patterns,
//!
//! ```text
//! max_gain[0][p] = 0
//! max_gain[k][p] = the most of
//!                  max_gain[k - 1][p]                  a move that keeps its level
//!                  gain + max_gain[k - 1][q]           for each transition from p to q
//! ```
//!
//! **Why it is a bound.** Every real move is one of those two cases. So by induction on `k`, no position gains more in
//! `k` moves than the table gives for its pattern. Divide a solution of `n` moves in the middle, and play its second
//! half backwards from the goals, along the reversed axis. The two halves must gain the whole amount between them. The
//! *slack* is what the table allows the halves beyond that amount, and if it is negative no solution has `n` moves.

mod axis;
mod pattern;
#[cfg(test)]
mod tests;
mod transitions;

pub(crate) use axis::{Axis, Gain, LevelSum};
use grid_core::Bitboard;
use pattern::{GapPattern, MAX_PIECES};
use transitions::{Transition, Transitions};

use crate::rules::Puzzle;

/// The fewest moves that leave no axis a negative slack. It is zero if the puzzle has too many pieces for a table.
pub(super) fn moves(puzzle: &Puzzle) -> usize {
    let Some(mut table) = PaceTable::new(puzzle) else { return 0 };
    let mut length = 0;
    for axis in Axis::all(puzzle) {
        while table.slack(puzzle, &axis, length) < 0 {
            length += 1;
        }
    }
    length
}

/// `max_gain[k][p]` for one number of pieces. It is the same for every axis, board and set of directions.
pub(crate) struct PaceTable {
    transitions: Transitions,
    /// One for each number of moves so far, from zero.
    rows: Vec<Box<[Gain]>>,
}

/// One row of a [`PaceTable`]: the most that each pattern can gain in one number of moves.
#[derive(Clone, Copy)]
pub(crate) struct MaxGains<'a>(&'a [Gain]);

impl MaxGains<'_> {
    #[inline(always)]
    pub(crate) fn of(self, pattern: GapPattern) -> Gain {
        self.0[usize::from(pattern.0)]
    }

    /// The highest sum along `axis` that pieces on `occupied` can reach.
    pub(crate) fn highest_sum(self, axis: &Axis, occupied: Bitboard) -> LevelSum {
        axis.sum(occupied) + self.of(axis.sorted_levels(occupied).pattern())
    }
}

impl PaceTable {
    /// `None` if the puzzle has too many pieces.
    pub(crate) fn new(puzzle: &Puzzle) -> Option<Self> {
        Some(puzzle.variant().pieces().get()).filter(|&pieces| pieces <= MAX_PIECES).map(Self::for_pieces)
    }

    fn for_pieces(pieces: usize) -> Self {
        Self { transitions: Transitions::new(pieces), rows: vec![vec![0; GapPattern::all(pieces).len()].into()] }
    }

    /// Works out the rows up to `moves`.
    pub(crate) fn extend_to(&mut self, moves: usize) {
        while self.rows.len() <= moves {
            let last = self.max_gains(self.rows.len() - 1);
            let best = |(transitions, &keeping_level): (&[Transition], &Gain)| {
                transitions.iter().map(|next| next.gain + last.of(next.to)).fold(keeping_level, Gain::max)
            };
            let row = self.transitions.by_pattern().zip(last.0).map(best).collect();
            self.rows.push(row);
        }
    }

    /// The row for `moves` moves, to which the table must have been extended.
    pub(crate) fn max_gains(&self, moves: usize) -> MaxGains<'_> {
        MaxGains(&self.rows[moves])
    }

    /// What the two halves of a solution of `length` moves may gain beyond what they must.
    pub(crate) fn slack(&mut self, puzzle: &Puzzle, axis: &Axis, length: usize) -> Gain {
        self.extend_to(length.div_ceil(2));
        let gain = |moves, axis: &Axis, end: Bitboard| self.max_gains(moves).of(axis.sorted_levels(end).pattern());
        let (forwards, backwards) =
            (gain(length / 2, axis, puzzle.starts()), gain(length.div_ceil(2), &axis.reversed(), puzzle.goals()));
        forwards + backwards - axis.required_gain(puzzle)
    }
}
