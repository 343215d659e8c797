//! How the search ranks positions: four built-in heuristics, and the means to make your own.
//!
//! A heuristic only ranks. It need not count moves or be a lower bound, and no heuristic can make an answer wrong.
//!
//! | To | Use |
//! |---|---|
//! | make one from a closure | [`from_fn`] |
//! | combine others | [`WeightedSum`], or the operators of [`Score`] |
//! | share work between the children of a position | the traits [`Heuristic`] and [`Scorer`], as below |
//! | get the score of one position | [`Evaluator`] |
//! | test that its scores depend on the position alone | [`check`] |
//! | compare it with others, or time it | the `bench` module, behind the feature of that name |
//!
//! ```
//! use febehrance_solver::grid_core::Square;
//! use febehrance_solver::heuristic::{self, Child, Heuristic, Score, Scorer};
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
//! heuristic::check(&Pull, &puzzle)?;
//! let report = Solver::new().heuristic(Pull).effort(5_000).solve(&puzzle);
//! println!("{report}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod classic;
mod closure;
mod contract;
mod evaluator;
#[cfg_attr(not(feature = "_internals"), allow(unreachable_pub, reason = "the trainer reaches these"))]
pub(crate) mod learned;
mod nearest;
#[cfg(test)]
mod oracle;
mod parent;
mod score;
mod scorer;
mod spanning;
mod sum;
#[cfg(test)]
mod tests;

pub use classic::{Assignment, Cohesion};
pub use closure::{FromFn, from_fn};
pub use contract::{ContractError, Dependence, check};
pub use evaluator::Evaluator;
pub use learned::Learned;
pub use nearest::NearestGoal;
pub use score::Score;
pub use scorer::{Heuristic, Scorer};
pub use sum::WeightedSum;

pub use crate::state::Child;
