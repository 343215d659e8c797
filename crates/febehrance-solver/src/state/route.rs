//! A solution as the searches hold it: a list of positions.

use grid_core::Bitboard;

use super::generator::MoveGenerator;
use crate::rules::{Puzzle, Solution};

/// Positions, each one move from the last. Reversing the list gives a route of the reversed puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route(Vec<Bitboard>);

/// A part of a route, forwards or backwards, between two of its positions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment {
    /// The indices of the two positions. The segment runs backwards if `from` is the later one.
    pub(crate) from: usize,
    pub(crate) to: usize,
}

impl Segment {
    pub(crate) fn moves(self) -> usize {
        self.from.abs_diff(self.to)
    }

    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

impl Route {
    /// `positions` holds both ends, so it is never empty.
    pub(crate) fn new(positions: Vec<Bitboard>) -> Self {
        Self(positions)
    }

    pub(crate) fn moves(&self) -> usize {
        self.0.len() - 1
    }

    /// The puzzle of getting from one end of `segment` to the other.
    pub(crate) fn subproblem(&self, puzzle: &Puzzle, segment: Segment) -> Puzzle {
        puzzle.between(self.0[segment.from], self.0[segment.to])
    }

    /// This route with `segment` replaced by `part`, a route of its sub-problem.
    pub(crate) fn spliced(&self, segment: Segment, mut part: Self) -> Self {
        if segment.from > segment.to {
            part.0.reverse();
        }
        let (first, last) = (segment.from.min(segment.to), segment.from.max(segment.to));
        Self([&self.0[..first], &part.0, &self.0[last + 1..]].concat())
    }

    /// Spells out the moves and puts them to the checker.
    pub(crate) fn solution(&self, puzzle: &Puzzle) -> Option<Solution> {
        let generator = MoveGenerator::new(puzzle);
        let moves = self.0.windows(2).map(|pair| generator.move_between(pair[0], pair[1])).collect::<Option<_>>()?;
        Solution::check(puzzle, moves).ok()
    }
}
