//! The exact number of layouts.

mod layer;
mod skyline;
mod subfleet;
mod sums;
mod sweep;
mod table;

pub(crate) use table::Table;

use crate::Setup;
use sweep::{Keep, Sweep};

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
#[derive(Clone, Debug)]
pub struct Counter {
    setup: Setup,
    memory_limit: usize,
}

/// How far a count has come. Steps are not equally long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The steps finished.
    pub done: usize,
    /// The steps in all.
    pub total: usize,
}

/// Why layouts were not counted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The tables would outgrow the memory limit.
    #[error("counting needs more than the memory limit of {} MiB; try a narrower board or fewer ships", limit >> 20)]
    #[non_exhaustive]
    Memory {
        /// The limit, in bytes.
        limit: usize,
    },
    /// The fleet can be split into placed and remaining ships in too many ways.
    #[error("the fleet has {subsets} different subsets, but the limit is {limit}; try fewer different lengths")]
    #[non_exhaustive]
    Variety {
        /// The number of different subsets of the ships to place.
        subsets: u128,
        /// The most subsets.
        limit: usize,
    },
    /// The number does not fit a `u128`.
    #[error("there are at least 2^128 - 1 layouts, which is the limit")]
    Overflow,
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
    /// If the job is too large, or the number is.
    pub fn count(&self) -> Result<u128, CountError> {
        self.count_with_progress(|_| {})
    }

    /// As [`Self::count`], and calls `report` after each step.
    ///
    /// # Errors
    /// If the job is too large, or the number is.
    pub fn count_with_progress(&self, report: impl FnMut(Progress)) -> Result<u128, CountError> {
        Ok(Sweep::run(&self.setup, Keep::Total, self.memory_limit, report)?.map_or(0, |sweep| sweep.total()))
    }
}
