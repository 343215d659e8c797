//! The entry point for counting.

use super::{cells::CellCounts, error::CountError, method, progress::Progress};
use crate::{evidence::Evidence, packing::Known, placement::Setup};

pub(crate) const DEFAULT_MEMORY_LIMIT: usize = 512 << 20;

/// Counts the layouts of a fleet, the ways to complete a [`Setup`], or the layouts that fit [`Evidence`].
///
/// A fleet of up to five ships or so is counted on any board. For a larger one, time and memory grow exponentially
/// with the shorter side of the board.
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
    known: Known,
    memory_limit: usize,
}

impl Counter {
    /// A counter for [`Rules`](crate::Rules) or a [`Setup`], with a memory limit of 512 MiB.
    pub fn new(start: impl Into<Setup>) -> Self {
        Self { known: Known::Setup(start.into()), memory_limit: DEFAULT_MEMORY_LIMIT }
    }

    /// A counter for the layouts that would have given the answers in `evidence`, with a memory limit of 512 MiB.
    ///
    /// ```
    /// use barquets_engine::{Answer, AnswerKind, Cell, Counter, Evidence, Rules};
    ///
    /// let mut evidence = Evidence::new(Rules::default(), AnswerKind::Distance);
    /// evidence.record(Cell { row: 4, col: 4 }, Answer::MissAt { distance: 3 })?;
    /// assert_eq!(Counter::given(evidence).count()?, 4_896_124_076);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn given(evidence: Evidence) -> Self {
        Self { known: Known::Evidence(evidence), memory_limit: DEFAULT_MEMORY_LIMIT }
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
    pub fn count_with_progress(&self, mut report: impl FnMut(Progress)) -> Result<u128, CountError> {
        method::count(&self.known.problem(), self.memory_limit, &mut report)
    }

    /// The number of layouts, and for each cell the number of those that have a ship on it.
    ///
    /// # Errors
    /// As [`Self::count`], which needs less memory.
    pub fn cell_counts(&self) -> Result<CellCounts, CountError> {
        self.cell_counts_with_progress(|_| {})
    }

    /// As [`Self::cell_counts`], and calls `report` after each step.
    ///
    /// # Errors
    /// As [`Self::count`], which needs less memory.
    pub fn cell_counts_with_progress(&self, mut report: impl FnMut(Progress)) -> Result<CellCounts, CountError> {
        let counts = method::placement_counts(&self.known.problem(), self.memory_limit, &mut report)?;
        Ok(CellCounts::new(&self.known, &counts))
    }
}
