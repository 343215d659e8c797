//! Telling a caller how far the search for one length has come, while its threads are at work.

use std::{
    fmt,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicU64, AtomicUsize, Ordering},
    },
};

use grid_core::pad;

use super::resources::Batch;

/// Positions between two reports: a few milliseconds of work, so threads seldom wait for the callback.
const REPORT_INTERVAL: u64 = 4096;

/// How far a proof has come with one length. It prints like `ruling out 21: 12.3M positions, 512 MiB`, with the most
/// memory that the positions of that length have taken, since the last layers of a search are its smallest.
///
/// Its numbers depend on how the threads interleave, even under [`Solver::effort`](crate::Solver::effort).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProofProgress {
    length: usize,
    expanded: u64,
    memory_bytes: usize,
    peak_bytes: usize,
}

impl ProofProgress {
    /// The number of moves that the proof is trying to rule out. It is the lower bound so far.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The positions that the proof has expanded since the bound last rose.
    pub fn expanded(&self) -> u64 {
        self.expanded
    }

    /// What the proof's positions take now. The process takes more.
    pub fn memory_bytes(&self) -> usize {
        self.memory_bytes
    }
}

impl fmt::Display for ProofProgress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| {
            write!(f, "ruling out {}: ", self.length)?;
            match self.expanded {
                few @ ..1_000_000 => write!(f, "{}k", few / 1_000)?,
                many => write!(f, "{:.1}M", many as f64 / 1e6)?,
            }
            write!(f, " positions, {} MiB", self.peak_bytes.div_ceil(1 << 20))
        })
    }
}

/// Takes a proof's progress, and `None` when the proof pauses or ends.
pub(crate) type ProofCallback<'a> = dyn FnMut(Option<ProofProgress>) + Send + 'a;

/// Counts the positions that all threads expand, and reports at intervals.
pub(crate) struct ProofObserver<'a> {
    length: usize,
    expanded: AtomicU64,
    peak_bytes: AtomicUsize,
    callback: Mutex<&'a mut ProofCallback<'a>>,
}

impl<'a> ProofObserver<'a> {
    pub(crate) fn new(length: usize, callback: &'a mut ProofCallback<'a>) -> Self {
        Self { length, expanded: AtomicU64::new(0), peak_bytes: AtomicUsize::new(0), callback: Mutex::new(callback) }
    }

    /// Names the length that further work is for. A new length starts a new count.
    pub(crate) fn set_length(&mut self, length: usize) {
        if length != self.length {
            self.length = length;
            self.expanded = AtomicU64::new(0);
            self.peak_bytes = AtomicUsize::new(0);
        }
    }

    /// Counts a batch, and reports if that completes an interval.
    pub(crate) fn record(&self, Batch { positions, memory_bytes }: Batch) {
        self.peak_bytes.fetch_max(memory_bytes, Ordering::Relaxed);
        let before = self.expanded.fetch_add(positions, Ordering::Relaxed);
        if (before + positions) / REPORT_INTERVAL > before / REPORT_INTERVAL {
            let mut callback = self.callback.lock().unwrap_or_else(PoisonError::into_inner);
            // Reading the count under the lock keeps the reports in rising order.
            let expanded = self.expanded.load(Ordering::Relaxed);
            let peak_bytes = self.peak_bytes.load(Ordering::Relaxed);
            callback(Some(ProofProgress { length: self.length, expanded, memory_bytes, peak_bytes }));
        }
    }

    /// Tells the caller that the proof is not running.
    pub(crate) fn pause(&mut self) {
        self.callback.get_mut().unwrap_or_else(PoisonError::into_inner)(None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_are_rounded_and_a_started_mebibyte_counts() {
        let shown =
            |expanded, peak_bytes| ProofProgress { length: 21, expanded, memory_bytes: 0, peak_bytes }.to_string();
        assert_eq!(shown(999_999, 1), "ruling out 21: 999k positions, 1 MiB");
        assert_eq!(shown(12_340_000, 512 << 20), "ruling out 21: 12.3M positions, 512 MiB");
    }

    #[test]
    fn a_length_shows_its_peak_of_memory_even_one_between_two_reports() {
        let mut shown = Vec::new();
        let mut callback = |proof: Option<ProofProgress>| shown.extend(proof.map(|proof| proof.to_string()));
        let mut observer = ProofObserver::new(21, &mut callback);
        observer.record(Batch { positions: 1, memory_bytes: 490 << 20 });
        for length in [21, 22] {
            observer.set_length(length);
            observer.record(Batch { positions: REPORT_INTERVAL, memory_bytes: 1 });
        }
        assert_eq!(shown, ["ruling out 21: 4k positions, 490 MiB", "ruling out 22: 4k positions, 1 MiB"]);
    }
}
