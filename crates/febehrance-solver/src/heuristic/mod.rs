//! How the search ranks positions: four built-in heuristics, and the traits for your own.
//!
//! A heuristic only ranks. It need not count moves or be a lower bound, and no heuristic can make an answer wrong.
//!
//! ```
//! use febehrance_solver::grid_core::Square;
//! use febehrance_solver::heuristic::{Child, Heuristic, Score, Scorer};
//! use febehrance_solver::{Puzzle, Solver};
//!
//! /// Ranks a position by the distance from each goal to its nearest piece.
//! struct Pull;
//! struct PullScorer { puzzle: Puzzle, parent: Vec<Square> }
//!
//! impl Heuristic for Pull {
//!     fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_> {
//!         Box::new(PullScorer { puzzle: *puzzle, parent: Vec::new() })
//!     }
//! }
//!
//! impl Scorer for PullScorer {
//!     fn prepare(&mut self, parent: &[Square]) {
//!         parent.clone_into(&mut self.parent);
//!     }
//!
//!     fn score(&mut self, children: &[Child], scores: &mut [Score]) {
//!         let metric = self.puzzle.variant().connectivity().metric();
//!         for (child, score) in children.iter().zip(scores) {
//!             let from = std::mem::replace(&mut self.parent[child.piece()], child.to());
//!             let nearest = |goal: Square| self.parent.iter().map(|p| metric.distance(p.cell(), goal.cell())).min();
//!             *score = Score(self.puzzle.goals().iter().filter_map(nearest).sum::<u32>() as i32);
//!             self.parent[child.piece()] = from;
//!         }
//!     }
//! }
//!
//! let puzzle: Puzzle = "8 8  1 1 2 1 3 1 1 2 2 2 3 2 1 3 2 3 3 3  6 6 7 6 8 6 6 7 7 7 8 7 6 8 7 8 8 8".parse()?;
//! let report = Solver::new().heuristic(Pull).effort(5_000).solve(&puzzle);
//! println!("{report}");
//! # Ok::<(), febehrance_solver::text::TextError>(())
//! ```

mod classic;
mod family;
#[cfg_attr(not(feature = "_internals"), allow(unreachable_pub, reason = "the trainer reaches these"))]
pub(crate) mod learned;
mod nearest;
mod spanning;
#[cfg(test)]
mod tests;

pub use classic::{Assignment, Cohesion};
use grid_core::Square;
pub use learned::Learned;
pub use nearest::NearestGoal;

use crate::Puzzle;
pub use crate::position::Child;

/// The rank of a position. Lower is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub i32);

impl Score {
    /// Drops the child unranked, to save the work of scoring it. Unlike any other score, it may depend on the parent.
    pub const DROP: Self = Self(i32::MAX);
}

/// A way to rank positions.
pub trait Heuristic: Send + Sync {
    /// A scorer of positions on the way to the goals of `puzzle`.
    ///
    /// The search asks for one for each thread and each leg that it runs: the puzzle, its reverse, and the way
    /// between other positions of the same game.
    fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_>;
}

/// One thread's working state of a [`Heuristic`]: it prepares a parent once, then scores its children.
///
/// A score must depend only on the set of occupied squares, not on the parent, the order of the pieces or earlier
/// calls. Otherwise the search keeps duplicates and its result varies with the threads.
///
/// The built-in scorers expect as many pieces as their puzzle has. Given anything else they return meaningless scores.
pub trait Scorer: Send {
    /// Takes the pieces of the position whose children are scored next.
    fn prepare(&mut self, parent: &[Square]);

    /// Writes the score of each of `children` to the same place of `scores`, which is as long.
    fn score(&mut self, children: &[Child], scores: &mut [Score]);
}

impl<H: Heuristic + ?Sized> Heuristic for &H {
    fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_> {
        (**self).scorer(puzzle)
    }
}
