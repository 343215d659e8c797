//! The threads of one solve.

use std::{iter, num::NonZeroUsize, panic, thread};

use rayon::{ThreadPoolBuilder, prelude::*};

/// More threads than this gain nothing, and each costs memory.
const MAX_THREADS: usize = 64;

/// A job with its type erased, so that rayon's machinery, which is slow to build, is compiled only once.
type Task<'a> = &'a mut (dyn FnMut() + Send);

/// A pool of threads, or just the calling one.
pub(crate) struct ThreadPool(Option<rayon::ThreadPool>);

impl ThreadPool {
    /// If the system refuses that many threads, it tries half as many. With none, the calling thread does the work.
    pub(crate) fn new(threads: NonZeroUsize) -> Self {
        let counts = iter::successors(Some(threads.get().min(MAX_THREADS)), |count| Some(count / 2));
        Self(
            counts
                .take_while(|&count| count > 1)
                .find_map(|count| ThreadPoolBuilder::new().num_threads(count).build().ok()),
        )
    }

    pub(crate) fn threads(&self) -> usize {
        self.0.as_ref().map_or(1, rayon::ThreadPool::current_num_threads)
    }

    /// Runs `job` on two values side by side.
    pub(crate) fn map_pair<T: Send, U: Send>(&self, pair: [T; 2], job: impl Fn(T) -> U + Sync) -> [U; 2] {
        let results = self.map(&mut pair.map(Some), |item| job(item.take().expect("each item has one job")));
        results.try_into().unwrap_or_else(|_| unreachable!("each item has one result"))
    }

    /// Runs `job` on each of `items`, as many at a time as there are idle threads. Calls may nest.
    pub(crate) fn map<T: Send, U: Send>(&self, items: &mut [T], job: impl Fn(&mut T) -> U + Sync) -> Vec<U> {
        let job = &job;
        let mut results: Vec<Option<U>> = items.iter().map(|_| None).collect();
        let tasks = iter::zip(items, &mut results).map(|(item, result)| move || *result = Some(job(item)));
        self.run(tasks.collect::<Vec<_>>().iter_mut().map(|task| task as Task<'_>).collect());
        results.into_iter().flatten().collect()
    }

    fn run(&self, tasks: Vec<Task<'_>>) {
        match &self.0 {
            Some(pool) if tasks.len() > 1 => {
                run_in(pool, || tasks.into_par_iter().with_max_len(1).for_each(|task| task()));
            }
            _ => tasks.into_iter().for_each(|task| task()),
        }
    }
}

/// Runs `work` in `pool`, while the calling thread does nothing else.
///
/// A worker of another rayon pool does not sleep while it waits for this one: it runs its own pool's next job. If that
/// job is another solve, this one cannot go on until that one ends, and its time runs out meanwhile. So such a worker
/// has a plain thread do the waiting, and sleeps until that thread ends.
fn run_in<R: Send>(pool: &rayon::ThreadPool, work: impl FnOnce() -> R + Send) -> R {
    let is_foreign_worker = rayon::current_thread_index().is_some() && pool.current_thread_index().is_none();
    if !is_foreign_worker {
        return pool.install(work);
    }
    let mut work = Some(work);
    let mut install = || pool.install(work.take().expect("a thread that is refused never starts the work"));
    let joined =
        thread::scope(|scope| thread::Builder::new().spawn_scoped(scope, &mut install).map(|waiter| waiter.join()));
    match joined {
        Ok(result) => result.unwrap_or_else(|payload| panic::resume_unwind(payload)),
        // With no thread to be had, a late result is better than none.
        Err(_) => install(),
    }
}
