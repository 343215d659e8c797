//! The table of the [pace bound](super): the most that each gap pattern can gain in each number of moves.

use grid_core::Bitboard;

use super::{
    axis::{Axis, Gain, LevelSum},
    pattern::{GapPattern, MAX_PIECES},
    transitions::{Transition, Transitions},
};
use crate::rules::Puzzle;

/// `max_gain[k][p]` for one number of pieces. It is the same for every axis, board and set of directions.
pub(crate) struct PaceTable {
    pub(super) transitions: Transitions,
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

    /// What even the slowest pattern can gain.
    pub(super) fn slowest(self) -> Gain {
        self.0.iter().copied().min().unwrap_or_default()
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

    pub(super) fn for_pieces(pieces: usize) -> Self {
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
        let start = axis.sorted_levels(puzzle.starts()).pattern();
        let goal = axis.reversed().sorted_levels(puzzle.goals()).pattern();
        self.max_gain_of_halves(length, start, goal) - axis.required_gain(puzzle)
    }

    /// The most that `length` moves gain: the first half from `start`, and the second played backwards from `goal`.
    pub(super) fn max_gain_of_halves(&self, length: usize, start: GapPattern, goal: GapPattern) -> Gain {
        self.max_gains(length / 2).of(start) + self.max_gains(length.div_ceil(2)).of(goal)
    }
}
