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
//! The first term is at least the moves that it takes to [evacuate](evacuation) the near side, with ideal help from
//! beyond the line. Played backwards, the second is the same for the far side.
//!
//! The work of a search grows exponentially with the moves that it adds to the instant bounds. Here each side adds its
//! own, so the same work adds about twice as many. Against that, ideal help at the line saves the pieces a few moves.

mod evacuation;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub(super) use evacuation::Evacuation;
use grid_core::{Bitboard, Square};

use super::frontier::{ByEnd, End};
use crate::rules::Puzzle;

/// The way from the near side of a line to the far side: what one row down, and one column across, add to the level.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Slope {
    down: i16,
    across: i16,
}

impl Slope {
    fn level(self, square: Square) -> i16 {
        self.down * square.cell().row as i16 + self.across * square.cell().col as i16
    }

    /// The thresholds of the lines that part the starts from the goals.
    fn thresholds(self, puzzle: &Puzzle) -> RangeInclusive<i16> {
        let levels = |squares: Bitboard| squares.iter().map(|square| self.level(square));
        levels(puzzle.starts()).fold(i16::MIN, i16::max) + 1..=levels(puzzle.goals()).fold(i16::MAX, i16::min)
    }
}

/// A line between two rows, columns or diagonals, with the starts on one side and the goals on the other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Line {
    slope: Slope,
    /// The lowest level on the side of the goals.
    threshold: i16,
}

impl Line {
    /// For each slope that has any, the line midway between the starts and the goals.
    pub(super) fn midway(puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        let slopes = (-1..=1).flat_map(|down| (-1..=1).map(move |across| Slope { down, across }));
        slopes.filter_map(|slope| {
            let thresholds = slope.thresholds(puzzle);
            (!thresholds.is_empty()).then(|| Self { slope, threshold: thresholds.start().midpoint(*thresholds.end()) })
        })
    }

    /// The next line that leaves `end` more room, if there is one.
    pub(super) fn away_from(self, end: End, puzzle: &Puzzle) -> Option<Self> {
        let threshold = self.threshold + if end == End::Starts { 1 } else { -1 };
        self.slope.thresholds(puzzle).contains(&threshold).then_some(Self { threshold, ..self })
    }

    /// The squares on the side of the starts.
    pub(super) fn near_side(self, puzzle: &Puzzle) -> Bitboard {
        puzzle.squares().filter(|&square| self.slope.level(square) < self.threshold).collect()
    }

    /// The two problems whose lengths, less the number of pieces, add up to a bound.
    pub(super) fn sides(self, puzzle: &Puzzle) -> ByEnd<Evacuation> {
        let near = self.near_side(puzzle);
        let far = puzzle.squares().collect::<Bitboard>() - near;
        ByEnd { starts: Evacuation::new(puzzle, far), goals: Evacuation::new(&puzzle.reversed(), near) }
    }
}
