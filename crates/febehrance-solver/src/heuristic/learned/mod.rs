//! A small network, fitted to tell the positions of short solutions from the others that a beam holds.
//!
//! [`layout`] defines the network and [`inference`] evaluates it. The `trainer` crate fits its weights.

pub(crate) mod features;
pub(crate) mod file;
mod inference;
pub(crate) mod layout;
#[cfg(test)]
mod tests;
pub(crate) mod view;
pub(crate) mod weights;

use inference::LearnedScorer;
use weights::{BuiltIn, Weights};

use super::scorer::{Heuristic, Scorer};
use crate::rules::Puzzle;

/// The default heuristic: the assignment cost, three spanning trees and the surroundings of each piece and goal,
/// weighed by a small network that was fitted on generated puzzles.
///
/// One network is for the contest's variant, and one for each set of directions takes any number of pieces.
///
/// It gives [`Score::DROP`](super::Score::DROP) to a child that is plainly worse than its parent, so a heuristic that
/// builds on it must keep that score as it is. The operators of `Score`, and [`WeightedSum`](super::WeightedSum), do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Learned;

impl Heuristic for Learned {
    fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_> {
        BuiltIn::of(puzzle.variant()).weights().scorer(puzzle)
    }
}

impl Heuristic for Weights {
    fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_> {
        Box::new(LearnedScorer::new(self, puzzle))
    }
}
