//! Splitting the board: bounds for its two sides, which add up.
//!
//! Let a line, of any shape, have every start on its near side and every goal on its far side. Count the moves of a solution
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
//! own, so the same work adds about twice as many. Against that, ideal help at the line can save the pieces a few
//! moves, so splitting often stops short of a proof.
//!
//! Each side also crosses the line where it likes. A [`Shape`] that follows the two ends leaves less to gain by that, but
//! its corners offer more help. Either may give the higher bound.

#[cfg(test)]
mod tests;

use grid_core::{Bitboard, Square};

use super::lazy::LazySteps;
use crate::{
    bound::pace::Slope,
    proof::search::frontier::{ByEnd, End},
    rules::Puzzle,
};

/// How a first line is drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape {
    /// Between two rows, columns or diagonals.
    Straight,
    /// As far from the nearest start as from the nearest goal.
    Bisector,
}

/// A division of the board, with the starts on one side and the goals on the other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Line {
    /// The squares on the side of the starts.
    near: Bitboard,
}

impl Line {
    /// `None` unless it parts the starts from the goals.
    fn around(near: Bitboard, puzzle: &Puzzle) -> Option<Self> {
        ((puzzle.starts() - near).is_empty() && (puzzle.goals() & near).is_empty()).then_some(Self { near })
    }

    /// The lines of `shape` that lie midway between the starts and the goals.
    pub(crate) fn midway(puzzle: &Puzzle, shape: Shape) -> Vec<Self> {
        let line = |is_near: &dyn Fn(&Square) -> bool| Self::around(puzzle.squares().filter(is_near).collect(), puzzle);
        match shape {
            Shape::Straight => {
                let slopes = (-1..=1).flat_map(|down| (-1..=1).map(move |across| Slope { down, across }));
                Vec::from_iter(slopes.filter_map(|slope| {
                    let highest_start = puzzle.starts().iter().map(|start| slope.level(start)).max()?;
                    let lowest_goal = puzzle.goals().iter().map(|goal| slope.level(goal)).min()?;
                    line(&|&square| slope.level(square) < (highest_start + 1).midpoint(lowest_goal))
                }))
            }
            Shape::Bisector => {
                let steps = |square, end: Bitboard| end.iter().map(|other| puzzle.distance(square, other)).min();
                Vec::from_iter(line(&|&square| steps(square, puzzle.starts()) <= steps(square, puzzle.goals())))
            }
        }
    }

    /// The line that leaves `end` one step more room, if that still parts the ends.
    pub(crate) fn away_from(self, end: End, puzzle: &Puzzle) -> Option<Self> {
        let board: Bitboard = puzzle.squares().collect();
        let grown = |side: Bitboard| side.dilate(puzzle.variant().connectivity()) & board;
        Self::around(if end == End::Starts { grown(self.near) } else { board - grown(board - self.near) }, puzzle)
    }

    #[cfg(test)]
    pub(crate) fn near_side(self) -> Bitboard {
        self.near
    }

    /// The two problems whose lengths, less the number of pieces, add up to a bound.
    pub(crate) fn sides(self, puzzle: &Puzzle) -> ByEnd<LazySteps> {
        let far = puzzle.squares().collect::<Bitboard>() - self.near;
        ByEnd {
            starts: LazySteps::evacuating(puzzle, far),
            goals: LazySteps::evacuating(&puzzle.reversed(), self.near),
        }
    }
}
