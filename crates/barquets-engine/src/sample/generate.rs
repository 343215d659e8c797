//! Seeded games for the judge.

use grid_core::Cell;
use rand_chacha::ChaCha8Rng;

use super::{
    sampler::{SampleError, Sampler},
    seed, uniform,
};
use crate::{placement::Layout, rules::Rules};

/// A numbered series of random games. A game depends only on the rules, the seed and its number, in every release.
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
    seed: u64,
    shots: u64,
}

/// A random layout and shots at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GeneratedGame {
    layout: Layout,
    shots: u64,
    /// Shots are made on demand, so any number of them takes no memory.
    shot_rng: ChaCha8Rng,
}

impl Generator {
    /// The number of shots in a game, unless [`Self::shots`] changes it.
    pub const DEFAULT_SHOTS: u64 = 20;

    /// The series for `seed`.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self { sampler: Sampler::new(rules), seed, shots: Self::DEFAULT_SHOTS }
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

    /// The game at `index`, from zero.
    ///
    /// # Errors
    /// As [`Sampler::sample`].
    pub fn game(&self, index: u64) -> Result<GeneratedGame, SampleError> {
        let mut rng = seed::stream(self.seed, index);
        Ok(GeneratedGame { layout: self.sampler.sample(&mut rng)?, shots: self.shots, shot_rng: rng })
    }
}

impl GeneratedGame {
    /// The ships.
    pub fn layout(&self) -> &Layout {
        &self.layout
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
