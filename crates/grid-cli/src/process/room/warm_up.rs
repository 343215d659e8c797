//! Making glibc reserve the arenas of a job's threads one at a time.
//!
//! Threads that start together each take twice their arena for a moment. Between them they can fill a cap under which
//! they all fit, and an allocation in that moment aborts the process. An arena outlives its thread and goes to the next
//! one that starts, so threads that come and go beforehand leave the job's own nothing to reserve.

use std::{
    hint,
    num::NonZeroUsize,
    sync::{RwLock, mpsc},
    thread,
};

/// Starts up to `threads` threads, each when the last has allocated, then ends them all. Returns how many could run.
pub(super) fn start_one_by_one(threads: NonZeroUsize) -> NonZeroUsize {
    let gate = RwLock::new(());
    let (allocated, wait) = mpsc::channel();
    let hold_an_arena = || {
        let _ = allocated.send(hint::black_box(Box::new(0_u8)));
        drop(gate.read());
    };
    thread::scope(|scope| {
        let closed = gate.write();
        let start = |_| thread::Builder::new().spawn_scoped(scope, hold_an_arena).ok().filter(|_| wait.recv().is_ok());
        let started: Vec<_> = (0..threads.get()).map_while(start).collect();
        drop(closed);
        // The end of the scope would not wait for the threads to hand their arenas back, and joining does.
        let ended = started.into_iter().filter_map(|thread| thread.join().ok()).count();
        NonZeroUsize::new(ended).unwrap_or(NonZeroUsize::MIN)
    })
}
