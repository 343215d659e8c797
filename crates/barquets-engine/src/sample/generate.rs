//! Seeded games for the judge.

use std::{fmt, str::FromStr};

use grid_core::{Cell, SyntaxError, parse_name};
use rand_chacha::ChaCha8Rng;

use super::{
    chain::MarkovChain,
    sampler::{SampleError, Sampler},
    seed, uniform,
};
use crate::{placement::Layout, rules::Rules};

/// How close to uniform the layouts of a [`Generator`] must be.
///
/// It prints and parses as `exact`, `exact-if-possible` or `approximate`.
///
/// ```
/// use barquets_engine::{Generator, Rules, Uniformity};
///
/// let generator = Generator::new(Rules::default(), 7);
/// assert!(generator.clone().uniformity(Uniformity::ExactIfPossible).game(0)?.is_exactly_uniform());
/// assert!(!generator.uniformity(Uniformity::Approximate).game(0)?.is_exactly_uniform());
/// # Ok::<(), barquets_engine::SampleError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Uniformity {
    /// Layouts come from a [`Sampler`], which gives up on a large, tight board.
    #[default]
    Exact,
    /// As `Exact`, but a game on which the sampler gives up is that of `Approximate`. Giving up takes seconds.
    ExactIfPossible,
    /// Layouts come from a [`MarkovChain`], and are only close to uniform.
    Approximate,
}

impl fmt::Display for Uniformity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Exact => "exact",
            Self::ExactIfPossible => "exact-if-possible",
            Self::Approximate => "approximate",
        })
    }
}

impl FromStr for Uniformity {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        parse_name(text, &[Self::Exact, Self::ExactIfPossible, Self::Approximate])
    }
}

/// A numbered series of random games. A game depends only on the rules, the options, the seed and its number, in every
/// release.
///
/// ```
/// use barquets_engine::{Generator, Rules};
///
/// let game = Generator::new(Rules::default(), 7).shots(5).game(0)?;
/// assert_eq!((game.layout().ships().len(), game.shots().count()), (10, 5));
/// # Ok::<(), barquets_engine::SampleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    sampler: Sampler,
    chain: MarkovChain,
    uniformity: Uniformity,
    seed: u64,
    shots: u64,
}

/// A random layout and shots at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GeneratedGame {
    layout: Layout,
    is_exactly_uniform: bool,
    shots: u64,
    /// Shots are made on demand, so any number of them takes no memory.
    shot_rng: ChaCha8Rng,
}

impl Generator {
    /// The number of shots in a game, unless [`Self::shots`] changes it.
    pub const DEFAULT_SHOTS: u64 = 20;

    /// The series for `seed`.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let sampler = Sampler::new(rules.clone());
        let chain = MarkovChain::new(rules);
        Self { sampler, chain, uniformity: Uniformity::default(), seed, shots: Self::DEFAULT_SHOTS }
    }

    /// Sets the number of shots in a game. More shots extend the same sequence at the same layout.
    #[must_use]
    pub fn shots(self, shots: u64) -> Self {
        Self { shots, ..self }
    }

    /// Sets [`Sampler::memory_limit`]. On a tight board, another limit may give a seed other games.
    #[must_use]
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self { sampler: self.sampler.memory_limit(bytes), ..self }
    }

    /// Sets [`Sampler::draw_limit`], which is how long exact sampling tries on a large, tight board.
    #[must_use]
    pub fn draw_limit(self, draws: u64) -> Self {
        Self { sampler: self.sampler.draw_limit(draws), ..self }
    }

    /// Sets whether layouts may be only close to uniform. By default they may not.
    #[must_use]
    pub fn uniformity(self, uniformity: Uniformity) -> Self {
        Self { uniformity, ..self }
    }

    /// The game at `index`, from zero.
    ///
    /// # Errors
    /// As [`Sampler::sample`] or [`MarkovChain::sample`].
    pub fn game(&self, index: u64) -> Result<GeneratedGame, SampleError> {
        match self.uniformity {
            Uniformity::Exact => self.exact_game(index),
            Uniformity::ExactIfPossible => match self.exact_game(index) {
                Err(SampleError::GaveUp { .. }) => self.approximate_game(index),
                settled => settled,
            },
            Uniformity::Approximate => self.approximate_game(index),
        }
    }

    fn exact_game(&self, index: u64) -> Result<GeneratedGame, SampleError> {
        let mut rng = seed::stream(self.seed, index);
        let layout = self.sampler.sample(&mut rng)?;
        Ok(GeneratedGame { layout, is_exactly_uniform: true, shots: self.shots, shot_rng: rng })
    }

    fn approximate_game(&self, index: u64) -> Result<GeneratedGame, SampleError> {
        let mut rng = seed::stream(self.seed, index);
        let layout = self.chain.sample(&mut rng)?;
        Ok(GeneratedGame { layout, is_exactly_uniform: false, shots: self.shots, shot_rng: rng })
    }
}

impl GeneratedGame {
    /// The ships.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Whether the layout comes from a [`Sampler`]. If not, it comes from a [`MarkovChain`].
    pub fn is_exactly_uniform(&self) -> bool {
        self.is_exactly_uniform
    }

    /// The shots. No cell comes again until every cell has been shot.
    pub fn shots(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        // A Fisher-Yates shuffle, one step a shot, which starts again once it is through.
        let mut cells: Vec<Cell> = self.layout.rules().size().cells().collect();
        let mut shot_rng = self.shot_rng.clone();
        (0..self.shots).zip((0..cells.len()).cycle()).map(move |(_, next)| {
            let pick = next + uniform::below(&mut shot_rng, (cells.len() - next) as u32) as usize;
            cells.swap(next, pick);
            cells[next]
        })
    }
}
