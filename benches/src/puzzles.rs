//! The generated puzzles, as the tools' flags name them.

use std::ops::Range;

use clap::ValueEnum;
use febehrance_solver::{
    Puzzle, Variant,
    bench::{BenchError, Suite, Variants},
};
use grid_core::Connectivity;

/// The puzzles that one network ranks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Game {
    /// Nine pieces, four directions, and sides of 8 to 15
    #[default]
    Contest,
    /// 2 to 19 pieces, four directions, and sides of 8 to 16
    Four,
    /// The same in six directions
    Six,
    /// The same in eight directions
    Eight,
}

impl Game {
    /// Its puzzles of `seeds`.
    ///
    /// # Errors
    /// If there are no seeds, or too many.
    pub fn suite(self, seeds: Range<u64>) -> Result<Suite, BenchError> {
        let variants = match self {
            Self::Contest => Variants::One(Variant::CONTEST),
            Self::Four => Variants::AnyPieces(Connectivity::Four),
            Self::Six => Variants::AnyPieces(Connectivity::Six),
            Self::Eight => Variants::AnyPieces(Connectivity::Eight),
        };
        Suite::generated(variants, seeds)
    }

    /// Its puzzle of `seed`.
    ///
    /// # Panics
    /// If `seed` is the largest `u64`, which no range of seeds holds.
    pub fn puzzle(self, seed: u64) -> Puzzle {
        *self.suite(seed..seed.saturating_add(1)).expect("one seed").puzzles()[0].puzzle()
    }
}
