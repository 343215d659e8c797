//! What a prover may use, and what it can run out of.

use crate::work::{BudgetTracker, StopSignal, ThreadPool};

/// What one call to the prover may use.
pub(crate) struct Resources<'a> {
    pub(crate) pool: &'a ThreadPool,
    pub(crate) stop: &'a StopSignal,
    /// Counts the positions that are expanded.
    pub(crate) tracker: &'a mut BudgetTracker,
    /// What all the layers may hold at one time.
    pub(crate) memory_bytes: usize,
}

/// Why a prover paused. It keeps its finished layers, and goes on from them when it is called again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OutOf {
    /// The next layer costs more positions than are left, or the stop signal is raised.
    Budget,
    /// The next layer does not fit.
    Memory,
}

/// Fails if the search must stop.
pub(super) fn poll(stop: &StopSignal) -> Result<(), OutOf> {
    if stop.is_raised() { Err(OutOf::Budget) } else { Ok(()) }
}
