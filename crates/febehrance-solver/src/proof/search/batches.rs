//! Sharing the positions of a layer among the threads.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::proof::{
    resources::Resources,
    store::{key::Key, layer::Layer},
};

/// Runs `job` on all of `layer`, at most `batch` keys at a time, on threads that each have a state of their own.
///
/// It leaves the rest undone once the stop signal is raised or `gives_up` says so.
pub(crate) fn for_each_batch<T>(
    layer: &Layer,
    batch: usize,
    gives_up: impl Fn() -> bool + Sync,
    resources: &Resources<'_>,
    new_state: impl Fn() -> T + Sync,
    job: impl Fn(&mut T, &[Key]) + Sync,
) {
    let pool = resources.pool;
    let stop = resources.stop;
    // The shards of a small layer are joined up, so that its positions fill the vector lanes.
    let joined = (layer.len() < batch * layer.shards().len()).then(|| layer.shards().concat());
    let batches: Vec<&[Key]> = match &joined {
        Some(keys) => keys.chunks(batch).collect(),
        None => layer.shards().iter().flat_map(|keys| keys.chunks(batch)).collect(),
    };
    let taken = AtomicUsize::new(0);
    pool.map(&mut vec![(); pool.threads().min(batches.len())], |()| {
        let mut state = new_state();
        while let Some(keys) = batches.get(taken.fetch_add(1, Ordering::Relaxed))
            && !stop.is_raised()
            && !gives_up()
        {
            job(&mut state, keys);
        }
    });
}
