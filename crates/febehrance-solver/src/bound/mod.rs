//! Proven lower bounds on the number of moves.
//!
//! Unlike a heuristic's [`Score`](crate::heuristic::Score), a [`LowerBound`] is never more than the length of a
//! shortest solution. These are the instant ones; [`Solver`](crate::Solver) takes [`ideal_help`] and a quick form of
//! [`connection()`], then the whole of that, and raises the best by an exhaustive search. That search prunes by quick forms
//! of [`connection()`] and, where it pays, by the table behind [`pace()`].
//! A bound may become stronger in a later release.
//!
//! Each function answers for the start of one puzzle. [`Bounds`] keeps the tables, and answers for any position.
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
pub(crate) mod ideal;
pub(crate) mod pace;
mod paired;

// What they share.
#[cfg(test)]
mod oracle;
mod steiner;
mod subsets;

// How callers get them.
pub(crate) mod connection;
mod lower_bound;
mod prepared;

pub use lower_bound::LowerBound;
pub use prepared::Bounds;

use crate::rules::Puzzle;

/// The cheapest assignment of pieces to goals, if each piece always found team-mates just where it needs them.
pub fn ideal_help(puzzle: &Puzzle) -> LowerBound {
    LowerBound(ideal::IdealDistances::new(puzzle).moves(puzzle.starts().iter()))
}

/// The cells that it takes to join every goal to a piece and every piece to a goal.
///
/// If the starts or the goals lie in more than nine separate clusters, it is the better of two weaker bounds, which each
/// join one kind to the other.
pub fn connection(puzzle: &Puzzle) -> LowerBound {
    LowerBound(connection::moves(puzzle))
}

/// The best of the bounds that take only microseconds: ideal help, and the two-way cuts.
pub(crate) fn without_tables(puzzle: &Puzzle) -> LowerBound {
    let cuts = cuts::two_way::TwoWay::new(puzzle).moves(&Vec::from_iter(puzzle.starts()), cuts::Order::Farthest);
    ideal_help(puzzle).max(LowerBound(cuts))
}

/// The moves that the pieces need to cover the distance, at the best pace that a group of their number can keep.
///
/// It is zero for more than ten pieces. Each call builds a table of some megabytes, which [`Bounds`] builds only once.
pub fn pace(puzzle: &Puzzle) -> LowerBound {
    LowerBound(pace::moves(puzzle))
}
