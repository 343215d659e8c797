//! Proven lower bounds on the number of moves.
//!
//! Unlike a heuristic's [`Score`](crate::heuristic::Score), a [`LowerBound`] is never more than the length of a
//! shortest solution. These are the instant ones; [`Solver`](crate::Solver) starts from [`ideal_help`] and
//! [`connection`], and raises the better by an exhaustive search. That search prunes by parts of [`connection`] and,
//! where it pays, by the table behind [`pace()`]. A bound may become stronger in a later release.
//!
//! ```
//! use febehrance_solver::{Puzzle, bound};
//!
//! let corner: Puzzle = "8 8  1 1 2 1 3 1 1 2 2 2 3 2 1 3 2 3 3 3  6 6 7 6 8 6 6 7 7 7 8 7 6 8 7 8 8 8".parse()?;
//! assert!(bound::connection(&corner).moves() >= 14);
//! # Ok::<(), febehrance_solver::text::TextError>(())
//! ```

// Each bound has a module with its argument.
pub(crate) mod cuts;
pub(crate) mod forest;
mod ideal;
pub(crate) mod pace;
mod paired;

// What they share.
#[cfg(test)]
mod oracle;
mod steiner;
mod subsets;

use crate::rules::Puzzle;

/// A number of moves that every solution needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LowerBound(pub(crate) usize);

impl LowerBound {
    /// The number.
    pub const fn moves(self) -> usize {
        self.0
    }
}

/// The cheapest assignment of pieces to goals, if each piece always found team-mates just where it needs them.
pub fn ideal_help(puzzle: &Puzzle) -> LowerBound {
    LowerBound(ideal::moves(puzzle))
}

/// The cells that it takes to join every goal to a piece and every piece to a goal.
///
/// If the starts or the goals lie in more than nine separate clusters, it is the better of two weaker bounds, which each
/// join one kind to the other.
pub fn connection(puzzle: &Puzzle) -> LowerBound {
    let towards = |puzzle: Puzzle| one_way(&puzzle, &forest::ForestTable::new(&puzzle));
    LowerBound(paired::moves(puzzle).unwrap_or_else(|| towards(*puzzle).max(towards(puzzle.reversed()))))
}

/// The better of the two bounds that a proof prunes by on its way to the goals. `forests` is the table of `puzzle`.
pub(crate) fn one_way(puzzle: &Puzzle, forests: &forest::ForestTable) -> usize {
    forests.moves(puzzle.starts()).max(cuts::moves(puzzle))
}

/// The moves that the pieces need to cover the distance, at the best pace that a group of their number can keep.
///
/// It is zero for more than ten pieces.
pub fn pace(puzzle: &Puzzle) -> LowerBound {
    LowerBound(pace::moves(puzzle))
}
