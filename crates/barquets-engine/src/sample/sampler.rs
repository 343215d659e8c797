//! Choosing a method of sampling, and drawing layouts with it.

use std::sync::{Arc, OnceLock};

use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

use super::{rejection::Rejection, uniform};
use crate::{
    count::{Census, CountError, DEFAULT_MEMORY_LIMIT, Table},
    evidence::Evidence,
    packing::Known,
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
/// in every release. With [`Self::given`] it is the same on every machine, but may change with the release.
/// [`Self::sample_seeded`] and [`Self::layouts`] take a seed in place of a generator.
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
    known: Known,
    memory_limit: usize,
    draw_limit: u64,
    method: Arc<OnceLock<Method>>,
}

/// How the layouts of one sampler are drawn.
#[derive(Debug)]
pub(super) enum Method {
    Rejection(Rejection),
    Counted(Census),
    Impossible,
    /// The system refused the memory for the table.
    OutOfMemory,
}

/// Why no layout was drawn.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SampleError {
    /// It is proven that there is none, or none that fits the evidence.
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
        Self::knowing(Known::Setup(start.into()))
    }

    /// A sampler for the layouts that would have given the answers in `evidence`.
    ///
    /// ```
    /// use barquets_engine::{Answer, AnswerKind, Cell, Evidence, Rules, Sampler};
    ///
    /// let mut evidence = Evidence::new(Rules::default(), AnswerKind::Distance);
    /// evidence.record(Cell { row: 4, col: 4 }, Answer::MissAt { distance: 3 })?;
    /// evidence.record(Cell { row: 0, col: 0 }, Answer::Hit)?;
    /// let layout = Sampler::given(evidence).sample_seeded(7)?;
    /// assert!(layout.ship_at(Cell { row: 0, col: 0 }).is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn given(evidence: Evidence) -> Self {
        Self::knowing(Known::Evidence(evidence))
    }

    fn knowing(known: Known) -> Self {
        Self { known, memory_limit: DEFAULT_MEMORY_LIMIT, draw_limit: DEFAULT_DRAW_LIMIT, method: Arc::default() }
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

    /// A random layout that includes the ships of the setup, or fits the evidence.
    ///
    /// # Errors
    /// If none exists, none was found within the limits, or the system refuses memory.
    pub fn sample(&self, rng: &mut (impl Rng + ?Sized)) -> Result<Layout, SampleError> {
        let mut ships = match self.method.get_or_init(|| self.choose_method()) {
            Method::Rejection(rejection) => {
                let mut draws = self.draw_limit;
                rejection.complete(rng, &mut draws).ok_or(SampleError::GaveUp { draws: self.draw_limit })?
            }
            Method::Counted(census) => census.draw(|bound| uniform::below_wide(rng, bound)),
            Method::Impossible => return Err(SampleError::NoneExists),
            Method::OutOfMemory => return Err(SampleError::OutOfMemory),
        };
        ships.extend(self.known.ships());
        Ok(Layout::trusted(self.known.rules().clone(), ships))
    }

    /// Rejection if it passes a trial; else exact counts, if those fit in memory; else rejection after all.
    ///
    /// The trial has a generator of its own, so the choice is the same whatever is drawn later.
    pub(super) fn choose_method(&self) -> Method {
        let Some(rejection) = Rejection::new(&self.known) else { return Method::Impossible };
        let mut rng = ChaCha8Rng::from_seed([0; 32]);
        let mut draws = TRIAL_DRAWS;
        if (0..TRIAL_LAYOUTS).all(|_| rejection.complete(&mut rng, &mut draws).is_some()) {
            return Method::Rejection(rejection);
        }
        let census = match &self.known {
            // Released seeds depend on the table, so a setup never gets the method for few ships.
            Known::Setup(setup) => Table::new(setup, self.memory_limit).map(|table| table.map(Census::Table)),
            Known::Evidence(_) => Census::new(&self.known.problem(), self.memory_limit),
        };
        match census {
            Ok(Some(census)) => Method::Counted(census),
            Ok(None) => Method::Impossible,
            Err(CountError::OutOfMemory) => Method::OutOfMemory,
            Err(_) => Method::Rejection(rejection),
        }
    }
}

#[cfg(test)]
impl Sampler {
    /// A sampler that uses `method`, whichever the trial would choose.
    pub(super) fn with_method(known: Known, method: Method) -> Self {
        Self { method: Arc::new(method.into()), ..Self::knowing(known) }
    }
}
