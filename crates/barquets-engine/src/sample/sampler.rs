//! Choosing a method of sampling, and drawing layouts with it.

use std::sync::{Arc, OnceLock};

use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

use super::{rejection::Rejection, uniform};
use crate::{
    count::{CountError, DEFAULT_MEMORY_LIMIT, Table},
    placement::{Layout, Setup},
};

// A board is roomy if rejection completes this many layouts while drawing this many ships. Changing either changes
// seeded output.
const TRIAL_LAYOUTS: usize = 8;
const TRIAL_DRAWS: u64 = 1_000_000;

const DEFAULT_DRAW_LIMIT: u64 = 50_000_000;

/// Draws layouts, each legal one with exactly the same probability.
///
/// The first call to [`Self::sample`] prepares a method, which later calls and clones share: rejection on a roomy
/// board, a counting table on a tight one. A layout depends only on the setup, the limits and the generator's output,
/// in every release. [`Self::sample_seeded`] and [`Self::layouts`] take a seed in place of a generator.
///
/// ```
/// use barquets_engine::{Rules, Sampler};
/// use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
///
/// let layout = Sampler::new(Rules::default()).sample(&mut ChaCha8Rng::seed_from_u64(7))?;
/// assert_eq!(layout.ships().len(), 10);
/// # Ok::<(), barquets_engine::SampleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sampler {
    setup: Setup,
    memory_limit: usize,
    draw_limit: u64,
    method: Arc<OnceLock<Method>>,
}

/// How the layouts of one setup are drawn.
#[derive(Debug)]
pub(super) enum Method {
    Rejection(Rejection),
    Table(Table),
    Impossible,
    /// The system refused the memory for the table.
    OutOfMemory,
}

/// Why no layout was drawn.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SampleError {
    /// It is proven that there is none.
    #[error("no layout exists: the fleet does not fit on the board")]
    NoneExists,
    /// The board is too large to count and too tight to hit by chance. A layout may exist.
    #[error("gave up after drawing {draws} ships; a layout may exist, but try a larger board or fewer ships")]
    #[non_exhaustive]
    GaveUp {
        /// The limit on draws.
        draws: u64,
    },
    /// The system refused memory for the counting table before the limit was reached, as it does under `ulimit -v`.
    ///
    /// Another method would draw another layout from the same random numbers, so none is tried. A lower
    /// [`Sampler::memory_limit`] asks for that.
    #[error("the system has too little memory to draw this fleet; allow it more, or try a larger board or fewer ships")]
    OutOfMemory,
}

impl Sampler {
    /// A sampler for [`Rules`](crate::Rules), or for the completions of a [`Setup`].
    pub fn new(start: impl Into<Setup>) -> Self {
        let (memory_limit, draw_limit) = (DEFAULT_MEMORY_LIMIT, DEFAULT_DRAW_LIMIT);
        Self { setup: start.into(), memory_limit, draw_limit, method: Arc::default() }
    }

    /// Limits the counting table to this many bytes; past it, rejection is used. The default is 512 MiB.
    #[must_use]
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self { memory_limit: bytes, method: Arc::default(), ..self }
    }

    /// Limits how many ships rejection draws for one layout. The default is 50 million.
    #[must_use]
    pub fn draw_limit(self, draws: u64) -> Self {
        Self { draw_limit: draws, ..self }
    }

    /// A random layout that includes the ships of the setup.
    ///
    /// # Errors
    /// If none exists, none was found within the limits, or the system refuses memory.
    pub fn sample(&self, rng: &mut (impl Rng + ?Sized)) -> Result<Layout, SampleError> {
        let mut ships = match self.method.get_or_init(|| self.choose_method()) {
            Method::Rejection(rejection) => {
                let mut draws = self.draw_limit;
                rejection.complete(rng, &mut draws).ok_or(SampleError::GaveUp { draws: self.draw_limit })?
            }
            Method::Table(table) => table.unrank(uniform::below_wide(rng, table.len())),
            Method::Impossible => return Err(SampleError::NoneExists),
            Method::OutOfMemory => return Err(SampleError::OutOfMemory),
        };
        ships.extend(self.setup.ships());
        Ok(Layout::trusted(self.setup.rules().clone(), ships))
    }

    /// Rejection if it passes a trial; else the table, if that fits in memory; else rejection after all.
    ///
    /// The trial has a generator of its own, so the choice is the same whatever is drawn later.
    pub(super) fn choose_method(&self) -> Method {
        let Some(rejection) = Rejection::new(&self.setup) else { return Method::Impossible };
        let (mut rng, mut draws) = (ChaCha8Rng::from_seed([0; 32]), TRIAL_DRAWS);
        if (0..TRIAL_LAYOUTS).all(|_| rejection.complete(&mut rng, &mut draws).is_some()) {
            return Method::Rejection(rejection);
        }
        match Table::new(&self.setup, self.memory_limit) {
            Ok(Some(table)) => Method::Table(table),
            Ok(None) => Method::Impossible,
            Err(CountError::OutOfMemory) => Method::OutOfMemory,
            Err(_) => Method::Rejection(rejection),
        }
    }
}

#[cfg(test)]
impl Sampler {
    /// A sampler that uses `method`, whichever the trial would choose.
    pub(super) fn with_method(setup: Setup, method: Method) -> Self {
        Self { method: Arc::new(method.into()), ..Self::new(setup) }
    }
}
