//! The threads of one solve.

use std::num::NonZeroUsize;

use rayon::{ThreadPoolBuilder, prelude::*};

/// More threads than this gain nothing, and each costs memory.
const MAX_THREADS: usize = 64;

/// A pool of threads, or just the calling one.
pub(crate) struct ThreadPool(Option<rayon::ThreadPool>);

impl ThreadPool {
    /// Where the system gives no threads, the calling one does the work.
    pub(crate) fn new(threads: NonZeroUsize) -> Self {
        let threads = threads.get().min(MAX_THREADS);
        Self((threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build().ok()).flatten())
    }

    pub(crate) fn threads(&self) -> usize {
        self.0.as_ref().map_or(1, rayon::ThreadPool::current_num_threads)
    }

    /// Runs `job` on two values side by side.
    pub(crate) fn map_pair<T: Send, U: Send>(&self, [first, second]: [T; 2], job: impl Fn(T) -> U + Sync) -> [U; 2] {
        match &self.0 {
            Some(pool) => pool.join(|| job(first), || job(second)).into(),
            None => [job(first), job(second)],
        }
    }

    /// Runs `job` on each of `items`, as many at a time as there are idle threads. Calls may nest.
    pub(crate) fn map<T: Send, U: Send>(&self, items: &mut [T], job: impl Fn(&mut T) -> U + Sync + Send) -> Vec<U> {
        match &self.0 {
            Some(pool) if items.len() > 1 => pool.install(|| items.par_iter_mut().with_max_len(1).map(job).collect()),
            _ => items.iter_mut().map(job).collect(),
        }
    }
}
