//! The contract between the search and a heuristic.

use std::sync::Arc;

use grid_core::Square;

use super::score::Score;
use crate::{rules::Puzzle, state::Child};

/// A way to rank positions. A reference to one, a `Box` and an `Arc` are heuristics too.
pub trait Heuristic: Send + Sync {
    /// A scorer of positions on the way to the goals of `puzzle`.
    ///
    /// The search asks for one for each thread and each beam that it runs: on the puzzle, on its reverse, and
    /// between other positions of the same game.
    fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_>;
}

/// One thread's working state of a [`Heuristic`]: it prepares a parent once, then scores its children.
///
/// A score must depend only on the set of occupied squares, not on the parent, the order of the pieces or earlier
/// calls. Otherwise the search keeps duplicates and its result varies with the threads. [`check`](super::check)
/// tests this.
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

impl<H: Heuristic + ?Sized> Heuristic for Box<H> {
    fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_> {
        (**self).scorer(puzzle)
    }
}

impl<H: Heuristic + ?Sized> Heuristic for Arc<H> {
    fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_> {
        (**self).scorer(puzzle)
    }
}
