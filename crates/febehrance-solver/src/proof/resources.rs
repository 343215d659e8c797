//! What a prover may use, and what can halt it.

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

/// Why a search did not finish. The layers that it completed before stay as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The next layer costs more positions than the tracker has left.
    Effort,
    /// The next layer does not fit.
    Memory,
    /// The stop signal is raised.
    Stop,
}

/// Runs `search` on one thread, with no limit.
#[cfg(test)]
pub(super) fn unlimited<T>(search: impl FnOnce(&mut Resources<'_>) -> T) -> T {
    let pool = &ThreadPool::new(std::num::NonZeroUsize::MIN);
    let stop = &StopSignal::default();
    let tracker = &mut BudgetTracker::start(Default::default());
    search(&mut Resources { pool, stop, tracker, memory_bytes: usize::MAX / 2, on_batch: &drop })
}

/// Fails if the search must stop.
pub(super) fn poll(stop: &StopSignal) -> Result<(), Halt> {
    if stop.is_raised() { Err(Halt::Stop) } else { Ok(()) }
}
