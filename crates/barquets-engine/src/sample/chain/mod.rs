//! Layouts that are close to uniform, on boards too tight for rejection and too large to count.
//!
//! `search` finds some layout, with `fill` as its tool. `walk` then moves away from it by random steps, under which the
//! uniform distribution is stationary: `mirror`, `regrow` and `repack`. All work on the footprints of
//! `packing/footprint.rs`, which `board` holds.

mod board;
mod fill;
mod mirror;
mod pool;
mod regrow;
mod repack;
mod search;
mod walk;

use board::Board;
use rand_core::Rng;
pub(crate) use search::find_layout;

use super::{
    sampler::{SampleError, Sampler},
    seed,
};
use crate::placement::{Layout, Setup};

// Changing any of these changes seeded output.
const STEPS_PER_SHIP: u64 = 2_000;
const MAX_DEFAULT_STEPS: u64 = 200_000;
/// The search has this many draws before the counting table is tried.
const FIRST_DRAWS: u64 = 1_000_000;
const TABLE_BYTES: usize = 16 << 20;

const DEFAULT_DRAW_LIMIT: u64 = 10_000_000;

/// Draws layouts that are legal and close to uniform, even where a [`Sampler`] gives up.
///
/// Each layout comes from a search and a random walk of its own, so layouts are independent. The walk tends towards
/// the uniform distribution on the layouts that it can reach, but no bound on the remaining error is proven. A layout
/// depends only on the setup, the limits and the generator's output, in every release.
///
/// ```
/// use barquets_engine::{Fleet, MarkovChain, Rules, Touching};
///
/// let dominoes = Rules::new("12x12".parse()?, Fleet::new([2; 72])?, Touching::Allowed)?;
/// assert_eq!(MarkovChain::new(dominoes).sample_seeded(7)?.ships().len(), 72);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MarkovChain {
    setup: Setup,
    steps: u64,
    draw_limit: u64,
    /// Settles the small boards on which the search is slow: it has a layout, or proves that there is none.
    table: Sampler,
}

impl MarkovChain {
    /// A chain for [`Rules`](crate::Rules), or for the completions of a [`Setup`].
    pub fn new(start: impl Into<Setup>) -> Self {
        let setup = start.into();
        let steps = (STEPS_PER_SHIP * setup.remaining().len() as u64).min(MAX_DEFAULT_STEPS);
        let table = Sampler::new(setup.clone()).memory_limit(TABLE_BYTES).draw_limit(0);
        Self { setup, steps, draw_limit: DEFAULT_DRAW_LIMIT, table }
    }

    /// Sets the length of the walk. The default is 2,000 steps for each ship to place, and at most 200,000.
    ///
    /// With none, the layout is the search's, which is far from uniform.
    #[must_use]
    pub fn steps(self, steps: u64) -> Self {
        Self { steps, ..self }
    }

    /// Limits how many placements the search tries for one layout. The default is 10 million.
    #[must_use]
    pub fn draw_limit(self, draws: u64) -> Self {
        Self { draw_limit: draws, ..self }
    }

    /// A random layout that includes the ships of the setup.
    ///
    /// # Errors
    /// If it is proven that none exists, none was found within the limit, or the system refuses memory.
    pub fn sample(&self, rng: &mut (impl Rng + ?Sized)) -> Result<Layout, SampleError> {
        let mut board = self.start(rng)?;
        walk::walk(&mut board, self.steps, rng);
        Ok(board.to_layout(&self.setup))
    }

    /// The layout for `seed`.
    ///
    /// # Errors
    /// As [`Self::sample`].
    pub fn sample_seeded(&self, seed: u64) -> Result<Layout, SampleError> {
        self.sample(&mut seed::stream(seed, 0))
    }

    fn start(&self, rng: &mut (impl Rng + ?Sized)) -> Result<Board, SampleError> {
        if self.setup.is_clearly_impossible() {
            return Err(SampleError::NoneExists);
        }
        let first_draws = self.draw_limit.min(FIRST_DRAWS);
        if let Some(board) = search::find(&self.setup, first_draws, rng) {
            return Ok(board);
        }
        match self.table.sample(rng) {
            Err(SampleError::GaveUp { .. }) => search::find(&self.setup, self.draw_limit - first_draws, rng)
                .ok_or(SampleError::GaveUp { draws: self.draw_limit }),
            settled => Ok(Board::completed(&self.setup, &settled?)),
        }
    }
}
