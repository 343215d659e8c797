//! The options of a solve, and its entry point.

use std::{fmt, num::NonZeroUsize, thread, time::Duration};

use super::{
    report::{Progress, Report},
    turns::{self, Aim, Job},
};
use crate::{
    heuristic::{Heuristic, Learned},
    proof::{ProofCallback, ProofProgress},
    rules::{Puzzle, Solution},
    work::{Budget, BudgetTracker, Cancel, Instant, StopSignal, ThreadPool},
};

const MIB: usize = 1 << 20;
/// Each thread has tables of its own. Taking those from the search's memory would make its result depend on the
/// threads.
const MIB_PER_THREAD: usize = 8;

/// The options of a solve. By default it takes one second, all cores and at most 2,048 MiB.
///
/// Which solution and bound a budget yields may change between releases.
#[must_use]
pub struct Solver<'a> {
    time_limit: Option<Duration>,
    effort: Option<u64>,
    threads: Option<NonZeroUsize>,
    memory_limit_mib: usize,
    aim: Aim,
    cancel: Cancel,
    heuristic: Box<dyn Heuristic + 'a>,
    on_progress: Box<dyn FnMut(&Progress) + Send + 'a>,
    on_proof: Box<ProofCallback<'a>>,
}

impl<'a> Solver<'a> {
    /// The time limit when no budget is set.
    pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(1);
    /// The memory limit when none is set.
    pub const DEFAULT_MEMORY_LIMIT_MIB: usize = 2048;
    /// The smallest memory limit.
    pub const MIN_MEMORY_LIMIT_MIB: usize = 32;

    /// The defaults.
    pub fn new() -> Self {
        Self {
            time_limit: None,
            effort: None,
            threads: None,
            memory_limit_mib: Self::DEFAULT_MEMORY_LIMIT_MIB,
            aim: Aim::Solution,
            cancel: Cancel::new(),
            heuristic: Box::new(Learned),
            on_progress: Box::new(|_| {}),
            on_proof: Box::new(|_| {}),
        }
    }

    /// Stops searching this long after [`Self::solve`] is called. Even a limit of zero gives a solution.
    ///
    /// The search reads the clock between small batches of work, so the call returns a little after the limit: usually
    /// within a millisecond, and within five on an idle machine in our measurements. A busy machine adds its own delays.
    /// Solves that run side by side, in a rayon iterator or on your own threads, each keep their own limit.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.time_limit = Some(limit);
        self
    }

    /// Expands at most this many positions, in place of the default clock. A position of a proof that takes long counts
    /// as several.
    ///
    /// The result then depends only on the puzzle, the options and the release, never on the machine or the threads.
    /// With a time limit too, the first one reached stops the search. Without one the clock is never read, so this is
    /// the budget for targets that have none, such as `wasm32-unknown-unknown` without the feature `web-time`.
    pub fn effort(mut self, positions: u64) -> Self {
        self.effort = Some(positions);
        self
    }

    /// Uses this many threads: at most 64, and at most one for every 8 MiB of the memory limit.
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.threads = Some(threads);
        self
    }

    /// Keeps the search within this many mebibytes, or [`Self::MIN_MEMORY_LIMIT_MIB`] if that is more.
    pub fn memory_limit_mib(mut self, mebibytes: usize) -> Self {
        self.memory_limit_mib = mebibytes.max(Self::MIN_MEMORY_LIMIT_MIB);
        self
    }

    /// Finds a good solution with a small part of the budget, and spends the rest on raising the lower bound.
    pub fn prove(mut self) -> Self {
        self.aim = Aim::Proof;
        self
    }

    /// Stops as soon as `cancel` is switched on.
    pub fn cancel_with(mut self, cancel: Cancel) -> Self {
        self.cancel = cancel;
        self
    }

    /// Ranks positions by `heuristic`.
    pub fn heuristic(mut self, heuristic: impl Heuristic + 'a) -> Self {
        self.heuristic = Box::new(heuristic);
        self
    }

    /// Calls `callback` with the first solution, each shorter one and each higher bound, on the thread that solves.
    pub fn on_progress(mut self, callback: impl FnMut(&Progress) + Send + 'a) -> Self {
        self.on_progress = Box::new(callback);
        self
    }

    /// Calls `callback` every few thousand positions of a proof, and with `None` whenever the proof pauses or ends.
    ///
    /// The calls come from any of the solve's threads, one at a time. A slow callback slows the proof.
    pub fn on_proof(mut self, callback: impl FnMut(Option<ProofProgress>) + Send + 'a) -> Self {
        self.on_proof = Box::new(callback);
        self
    }

    /// Searches until the budget ends or the solution is proven optimal.
    ///
    /// There is always a solution, and it has passed [`Solution::check`](crate::Solution::check).
    pub fn solve(&mut self, puzzle: &Puzzle) -> Report {
        self.run_within(self.budget_or(Self::DEFAULT_TIME_LIMIT), puzzle, None)
    }

    /// Solves the puzzle of `solution` as [`Self::solve`] does, but starts from `solution`.
    ///
    /// The result is `solution` itself or a shorter one. A solution carries no bound, so a proof starts afresh.
    ///
    /// ```
    /// use febehrance_solver::{Family, Solver, Variant};
    ///
    /// let puzzle = Family::Camps.generate_seeded("10x10".parse()?, Variant::CONTEST, 7)?;
    /// let first = Solver::new().effort(500).solve(&puzzle).into_solution();
    /// assert_eq!(Solver::new().effort(0).improve(&first).solution(), &first);
    /// assert!(Solver::new().effort(5_000).improve(&first).solution().moves().len() <= first.moves().len());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn improve(&mut self, solution: &Solution) -> Report {
        self.run_within(self.budget_or(Self::DEFAULT_TIME_LIMIT), solution.puzzle(), Some(solution))
    }

    /// The budget that the options set, or `default` if they set none. A time that the clock cannot hold is no limit.
    pub(crate) fn budget_or(&self, default: Duration) -> Budget {
        let time = self.time_limit.or(self.effort.is_none().then_some(default));
        Budget { positions: self.effort, time: time.filter(|&time| Instant::now().checked_add(time).is_some()) }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// Solves `puzzle` within `budget`, in place of the options' own. `known` is a solution of it to start from.
    pub(crate) fn run_within(&mut self, budget: Budget, puzzle: &Puzzle, known: Option<&Solution>) -> Report {
        let deadline = budget.time.and_then(|time| Instant::now().checked_add(time));
        let tracker = BudgetTracker::start(budget);
        let threads = self.threads.or_else(|| thread::available_parallelism().ok());
        let max_threads = NonZeroUsize::new(self.memory_limit_mib / MIB_PER_THREAD);
        let pool = ThreadPool::new(threads.min(max_threads).unwrap_or(NonZeroUsize::MIN));
        let memory_bytes = Self::search_bytes(self.memory_limit_mib);
        let stop = StopSignal::new(deadline, self.cancel.clone());
        let job = Job { puzzle, known, heuristic: &*self.heuristic, aim: self.aim, pool, stop, memory_bytes };
        turns::run(&job, tracker, &mut *self.on_progress, &mut *self.on_proof)
    }

    /// What the searches may hold under a memory limit. The rest is for the program itself, the threads' tables and the
    /// allocator's slack: it may keep all that one search has freed on one thread, while the next fills up on others.
    pub(crate) const fn search_bytes(limit_mib: usize) -> usize {
        (limit_mib - Self::MIN_MEMORY_LIMIT_MIB / 2).saturating_mul(MIB) / 2
    }
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("time_limit", &self.time_limit)
            .field("effort", &self.effort)
            .field("threads", &self.threads)
            .field("memory_limit_mib", &self.memory_limit_mib)
            .field("aim", &self.aim)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::simd;

    #[test]
    fn an_effort_gives_the_same_report_on_every_back_end() {
        let puzzle: Puzzle =
            "9 8  1 1 2 5 3 1 1 2 2 8 3 2 1 7 2 3 3 6  7 6 7 1 9 6 8 2 7 7 9 3 8 8 7 4 9 8".parse().unwrap();
        let reports =
            simd::on_each_back_end(|| Solver::new().effort(4_000).threads(1.try_into().unwrap()).solve(&puzzle));
        assert!(reports.iter().all(|report| *report == reports[0]));
    }
}
