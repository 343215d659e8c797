//! The contract between the search and a heuristic.

use grid_core::Square;

use crate::{rules::Puzzle, state::Child};

/// What a heuristic makes of a position. Lower is better.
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
    /// The search asks for one for each thread and each beam that it runs: on the puzzle, on its reverse, and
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
