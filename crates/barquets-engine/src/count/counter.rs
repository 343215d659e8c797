//! The entry point for counting.

use super::{
    error::CountError,
    sweep::{Keep, Progress, Sweep},
};
use crate::placement::Setup;

pub(crate) const DEFAULT_MEMORY_LIMIT: usize = 512 << 20;

/// Counts the layouts of a fleet, or the ways to complete a [`Setup`].
///
/// Time and memory grow exponentially with the shorter side of the board.
///
/// ```
/// use barquets_engine::{Counter, Rules, Touching};
///
/// let rules = Rules::new("5x5".parse()?, "3,2,2".parse()?, Touching::Forbidden)?;
/// assert_eq!(Counter::new(rules).count()?, 1956);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Counter {
    setup: Setup,
    memory_limit: usize,
}

impl Counter {
    /// A counter for [`Rules`](crate::Rules) or a [`Setup`], with a memory limit of 512 MiB.
    pub fn new(start: impl Into<Setup>) -> Self {
        Self { setup: start.into(), memory_limit: DEFAULT_MEMORY_LIMIT }
    }

    /// Refuses a count whose tables would take more than this many bytes.
    #[must_use]
    pub fn memory_limit(mut self, bytes: usize) -> Self {
        self.memory_limit = bytes;
        self
    }

    /// The number of layouts. Ships of equal length are interchangeable.
    ///
    /// # Errors
    /// If the job is too large for the memory limit or for the system, or the number is too large.
    pub fn count(&self) -> Result<u128, CountError> {
        self.count_with_progress(|_| {})
    }

    /// As [`Self::count`], and calls `report` after each step.
    ///
    /// # Errors
    /// If the job is too large for the memory limit or for the system, or the number is too large.
    pub fn count_with_progress(&self, report: impl FnMut(Progress)) -> Result<u128, CountError> {
        Ok(Sweep::run(&self.setup, Keep::Total, self.memory_limit, report)?.map_or(0, |sweep| sweep.total()))
    }
}
