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
    /// Is told of each batch of positions that a thread has expanded.
    pub(crate) on_batch: &'a (dyn Fn(Batch) + Sync),
}

/// A few positions that one thread has expanded.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Batch {
    pub(super) positions: u64,
    /// What all the layers held afterwards.
    pub(super) memory_bytes: usize,
}

/// Why a prover paused. It can be called again, and keeps the bound that it has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OutOf {
    /// The next layer costs more positions than are left, or the stop signal is raised. The finished layers are kept.
    Budget,
    /// The next layer does not fit. The prover frees the layers of that length, and tries its other methods first.
    Memory,
}

/// Runs `search` on one thread, with no limit.
#[cfg(test)]
pub(super) fn unlimited<T>(search: impl FnOnce(&mut Resources<'_>) -> T) -> T {
    let (pool, stop) = (&ThreadPool::new(std::num::NonZeroUsize::MIN), &StopSignal::default());
    let tracker = &mut BudgetTracker::start(Default::default());
    search(&mut Resources { pool, stop, tracker, memory_bytes: usize::MAX / 2, on_batch: &drop })
}

/// Fails if the search must stop.
pub(super) fn poll(stop: &StopSignal) -> Result<(), OutOf> {
    if stop.is_raised() { Err(OutOf::Budget) } else { Ok(()) }
}
