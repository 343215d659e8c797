//! Splitting the board: bounds for its two sides, which add up.
//!
//! Let a straight line have every start on its near side and every goal on its far side. Count the moves of a solution
//! that *start* on the near side, and those that *end* on the far side. That counts each move once, except that a move
//! across the line is counted twice if it goes forwards, and not at all if it goes back. Every piece crosses forwards
//! once more than back, so
//!
//! ```text
//! moves = those that start on the near side + those that end on the far side - pieces
//! ```
//!
//! The first term is at least the moves that it takes to [evacuate](super::lazy::graph) the near side, with ideal help
//! from beyond the line. Played backwards, the second is the same for the far side. Each is a search by lazy steps.
//!
//! The work of a search grows exponentially with the moves that it adds to the instant bounds. Here each side adds its
//! own, so the same work adds about twice as many. Against that, ideal help at the line saves the pieces a few moves,
//! so splitting seldom finishes a proof.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use grid_core::Bitboard;

use super::lazy::LazySteps;
use crate::{
    bound::pace::Slope,
    proof::search::frontier::{ByEnd, End},
    rules::Puzzle,
};

/// A line between two rows, columns or diagonals, with the starts on one side and the goals on the other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Line {
    /// It rises from the near side to the far side.
    slope: Slope,
    /// The lowest level on the side of the goals.
    threshold: i8,
}

impl Line {
    /// For each slope that has any, the line midway between the starts and the goals.
    pub(crate) fn midway(puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        let slopes = (-1..=1).flat_map(|down| (-1..=1).map(move |across| Slope { down, across }));
        slopes.filter_map(|slope| {
            let thresholds = thresholds(slope, puzzle);
            (!thresholds.is_empty()).then(|| Self { slope, threshold: thresholds.start().midpoint(*thresholds.end()) })
        })
    }

    /// The next line that leaves `end` more room, if there is one.
    pub(crate) fn away_from(self, end: End, puzzle: &Puzzle) -> Option<Self> {
        let threshold = self.threshold + if end == End::Starts { 1 } else { -1 };
        thresholds(self.slope, puzzle).contains(&threshold).then_some(Self { threshold, ..self })
    }

    /// The squares on the side of the starts.
    pub(crate) fn near_side(self, puzzle: &Puzzle) -> Bitboard {
        puzzle.squares().filter(|&square| self.slope.level(square) < self.threshold).collect()
    }

    /// The two problems whose lengths, less the number of pieces, add up to a bound.
    pub(crate) fn sides(self, puzzle: &Puzzle) -> ByEnd<LazySteps> {
        let near = self.near_side(puzzle);
        let far = puzzle.squares().collect::<Bitboard>() - near;
        ByEnd { starts: LazySteps::evacuating(puzzle, far), goals: LazySteps::evacuating(&puzzle.reversed(), near) }
    }
}

/// The thresholds of the lines of this `slope` that part the starts from the goals.
fn thresholds(slope: Slope, puzzle: &Puzzle) -> RangeInclusive<i8> {
    let levels = |squares: Bitboard| squares.iter().map(|square| slope.level(square));
    let highest_start = levels(puzzle.starts()).fold(i8::MIN, i8::max);
    let lowest_goal = levels(puzzle.goals()).fold(i8::MAX, i8::min);
    highest_start + 1..=lowest_goal
}
