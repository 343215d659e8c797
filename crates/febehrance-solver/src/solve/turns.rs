//! Sharing one budget between finding solutions and proving bounds.
//!
//! A solve holds its best route and its best lower bound, and two searches close the gap between them. Rounds of
//! [beams](crate::search) shorten the route, and the [prover](crate::proof) raises the bound. The solve ends when the
//! two meet, when the budget runs out, or at a stop signal.
//!
//! 1. Steps alone give the first route, unless the caller brings one that is no longer. The first bound is the best of
//!    those that take microseconds.
//! 2. The first rounds of beams find a good route. Nothing that needs tables goes before them, so a very short budget is
//!    all theirs. The `connection` bound follows, unless the solve has been stopped.
//! 3. The beams and the prover take turns. Before each round, the prover runs until it has had its share of all the
//!    further positions that will have been expanded when that round ends.
//! 4. If the aim is a proof, the turns end early, and the prover gets all that is left of the budget and the memory.
//!
//! The prover's share of the turns is counted in positions and never in seconds, so a budget of positions gives the
//! same turns on any machine.
//!
//! The invariant is `bound <= shortest possible <= best route`. The checker passes each route before it is kept, and
//! the bound is asserted against the route whenever either changes.

use super::{
    report::{Progress, Report},
    statistics::{BeamRound, Statistics},
};
use crate::{
    bound::{self, LowerBound},
    heuristic::Heuristic,
    proof::{Advance, Halt, ProofCallback, ProofObserver, Prover, Resources},
    rules::{Puzzle, Solution},
    search::Rounds,
    state::{Route, route_by_steps},
    work::{Budget, BudgetTracker, StopSignal, StoppedBy, ThreadPool},
};

/// What most of the budget goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    Solution,
    Proof,
}

/// What stays the same throughout a solve.
pub(super) struct Job<'a> {
    pub(super) puzzle: &'a Puzzle,
    /// A solution of the puzzle that the caller has already.
    pub(super) known: Option<&'a Solution>,
    pub(super) heuristic: &'a dyn Heuristic,
    pub(super) aim: Aim,
    pub(super) pool: ThreadPool,
    pub(super) stop: StopSignal,
    /// What the two searches may hold between them.
    pub(super) memory_bytes: usize,
}

/// The first positions go to the beams alone: this many times the square of the route's length, since a longer route has
/// more layers and needs wider ones.
const FIRST_POSITIONS: u64 = 16;
/// The prover's share of the positions during the turns. The beams still get most of the time, since their positions take
/// longer.
const PROVER_SHARE: f64 = 0.4;
/// During the turns, the prover gets the memory divided by this.
const PROVER_MEMORY_DIVISOR: usize = 4;
/// The share of the budget that the turns take, if the aim is a proof. Narrow beams seldom leave wide ones anything to
/// find.
const TURNS_SHARE_FOR_PROOF: f64 = 0.1;
/// The most positions that they take then. A puzzle whose beams need more is far beyond a proof.
const MAX_TURNS_POSITIONS_FOR_PROOF: u64 = 4_000_000;

/// Solves the job's puzzle within the budget of `tracker`.
pub(super) fn run(
    job: &Job<'_>,
    tracker: BudgetTracker,
    on_progress: &mut dyn FnMut(&Progress),
    on_proof: &mut ProofCallback<'_>,
) -> Report {
    let (best, solution) = first_solution(job);
    let lower_bound = bound::without_tables(job.puzzle);
    let progress = Progress { solution, lower_bound };
    let observer = ProofObserver::new(lower_bound.moves(), on_proof);
    let mut statistics = Statistics::new();
    statistics.add_instant_bound(lower_bound);
    let mut solve = Solve { job, tracker, best, prover: None, progress, statistics, on_progress, observer };
    solve.announce();
    let stopped_by = solve.run();
    Report { progress: solve.progress, expanded: solve.tracker.spent(), stopped_by, statistics: solve.statistics }
}

/// The route to start from, and its moves. The caller's solution stays as it is spelt until a shorter one is found.
fn first_solution(job: &Job<'_>) -> (Route, Solution) {
    let by_steps = route_by_steps(job.puzzle);
    let route =
        job.known.map(Route::without_loops).filter(|known| known.moves() <= by_steps.moves()).unwrap_or(by_steps);
    let unchanged = job.known.filter(|known| known.moves().len() == route.moves());
    let solution = unchanged.cloned().unwrap_or_else(|| route.solution(job.puzzle));
    (route, solution)
}

/// A solve in progress.
struct Solve<'a> {
    job: &'a Job<'a>,
    /// The budget of the whole solve.
    tracker: BudgetTracker,
    /// The solution in `progress`, as the beams need it.
    best: Route,
    /// `None` until its first turn.
    prover: Option<Prover>,
    progress: Progress,
    statistics: Statistics,
    on_progress: &'a mut dyn FnMut(&Progress),
    observer: ProofObserver<'a>,
}

impl Solve<'_> {
    fn run(&mut self) -> StoppedBy {
        match self.job.aim {
            Aim::Solution => {
                self.take_turns(self.tracker.left());
                self.reason_to_stop().unwrap_or(StoppedBy::Effort)
            }
            Aim::Proof => {
                let mut budget = self.tracker.left().scaled(TURNS_SHARE_FOR_PROOF);
                budget.positions = Some(budget.positions.unwrap_or(u64::MAX).min(MAX_TURNS_POSITIONS_FOR_PROOF));
                self.take_turns(budget);
                let stopped_by = self.prove(self.tracker.left().positions, self.job.memory_bytes);
                self.reason_to_stop().unwrap_or(stopped_by)
            }
        }
    }

    fn reason_to_stop(&self) -> Option<StoppedBy> {
        self.progress.is_optimal().then_some(StoppedBy::Proof).or_else(|| self.job.stop.reason())
    }

    /// Runs rounds of beams until `budget` is spent, and between them lets the prover catch up with its share.
    fn take_turns(&mut self, budget: Budget) {
        let Job { puzzle, heuristic, pool, stop, memory_bytes, .. } = self.job;
        let prover_bytes = memory_bytes / PROVER_MEMORY_DIVISOR;
        let mut rounds = Rounds::new(puzzle, *heuristic, pool, stop, memory_bytes - prover_bytes);
        let mut turns = BudgetTracker::start(budget);
        while self.goes_on(&turns) && self.beyond_first_positions(&rounds, &turns) == 0 {
            self.run_round(&mut rounds, &mut turns);
        }
        if self.reason_to_stop().is_none() {
            let connection = bound::connection(puzzle);
            self.statistics.add_instant_bound(connection);
            self.update(None, connection);
        }
        let mut last_share = 0;
        let mut spent_by_prover = 0;
        let mut prover_has_memory = true;
        while self.goes_on(&turns) {
            // Under a time limit the share rests on the speed so far, which the prover's own turn may correct.
            let share = (self.beyond_first_positions(&rounds, &turns) as f64 * PROVER_SHARE) as u64;
            if prover_has_memory && share > last_share + last_share / 8 {
                let positions = (share - spent_by_prover).min(turns.affordable());
                let before = self.tracker.spent();
                prover_has_memory = self.prove(Some(positions), prover_bytes) != StoppedBy::Memory;
                let spent = self.tracker.spent() - before;
                spent_by_prover += spent;
                turns.spend(spent);
                last_share = share;
            } else {
                self.run_round(&mut rounds, &mut turns);
            }
        }
    }

    fn goes_on(&self, turns: &BudgetTracker) -> bool {
        self.reason_to_stop().is_none() && !turns.is_exhausted()
    }

    /// How far the next round will take the `turns` past the [first positions](FIRST_POSITIONS).
    fn beyond_first_positions(&self, rounds: &Rounds<'_>, turns: &BudgetTracker) -> u64 {
        let first = FIRST_POSITIONS * (self.best.moves() as u64).pow(2);
        (turns.spent() + rounds.next_effort(&self.best, turns)).saturating_sub(first)
    }

    fn run_round(&mut self, rounds: &mut Rounds<'_>, turns: &mut BudgetTracker) {
        let outcome = rounds.run_next(&self.best, turns);
        turns.spend(outcome.charge());
        self.tracker.spend(outcome.expanded);
        let moves = outcome.route.as_ref().map(Route::moves);
        self.statistics.add_round(BeamRound { width: outcome.width, expanded: outcome.expanded, moves });
        self.update(outcome.route, self.progress.lower_bound);
    }

    /// Raises the bound until the solve is over, or the prover has used up its `positions` or its memory.
    fn prove(&mut self, positions: Option<u64>, memory_bytes: usize) -> StoppedBy {
        let mut tracker = BudgetTracker::start(Budget { positions, time: None });
        let Job { puzzle, pool, stop, .. } = self.job;
        let stopped_by = loop {
            if let Some(reason) = self.reason_to_stop() {
                break reason;
            }
            self.observer.set_length(self.progress.lower_bound.moves());
            let on_batch = &|batch| self.observer.record(batch);
            let prover = self.prover.get_or_insert_with(|| Prover::new(puzzle, pool));
            let outcome = prover.advance(&mut Resources { pool, stop, tracker: &mut tracker, memory_bytes, on_batch });
            let lower_bound = prover.bound();
            if lower_bound > self.progress.lower_bound {
                self.statistics.add_refutation(prover.take_refutation(self.progress.lower_bound));
            }
            match outcome {
                Ok(Advance::BoundRose) => self.update(None, lower_bound),
                Ok(Advance::Found(route)) => self.update(Some(route), lower_bound),
                Ok(Advance::AllSidesSolved) => unreachable!("bidirectional search takes any puzzle whole"),
                Err(Halt::Effort) => break StoppedBy::Effort,
                Err(Halt::Memory) => break StoppedBy::Memory,
                // The signal stays raised, and gives its reason at the top of the loop.
                Err(Halt::Stop) => {}
            }
        };
        self.observer.pause();
        self.tracker.spend(tracker.spent());
        stopped_by
    }

    /// Keeps `route` if it is shorter than the best, and `lower_bound` if it is higher.
    fn update(&mut self, route: Option<Route>, lower_bound: LowerBound) {
        let shorter = route.filter(|route| route.moves() < self.best.moves());
        if shorter.is_none() && lower_bound <= self.progress.lower_bound {
            return;
        }
        if let Some(route) = shorter {
            self.progress.solution = route.solution(self.job.puzzle);
            self.best = route;
        }
        self.progress.lower_bound = lower_bound.max(self.progress.lower_bound);
        self.announce();
    }

    /// Tells the caller of the progress. A bound above a checked solution is a bug, which must never pass for a proof.
    fn announce(&mut self) {
        let bound = self.progress.lower_bound.moves();
        let moves = self.best.moves();
        assert!(bound <= moves, "a lower bound of {bound} exceeds a solution of {moves} moves: {:?}", self.job.puzzle);
        (self.on_progress)(&self.progress);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{generate::Family, heuristic::Learned, rules::Variant};

    /// Every method must run out, and lazy steps would take long to fill even the least memory that a caller can set.
    #[test]
    fn a_proof_that_outgrows_its_memory_keeps_its_bound() {
        let puzzle = &Family::Sides.generate_seeded("12x12".parse().unwrap(), Variant::CONTEST, 1).unwrap();
        let [report, on_two_threads] = [1, 2].map(|threads| {
            let pool = ThreadPool::new(threads.try_into().unwrap());
            let stop = StopSignal::default();
            let job =
                Job { puzzle, known: None, heuristic: &Learned, aim: Aim::Proof, pool, stop, memory_bytes: 50_000 };
            run(&job, BudgetTracker::start(Budget::of_positions(1_000_000)), &mut |_| {}, &mut |_| {})
        });
        assert_eq!(report.stopped_by(), StoppedBy::Memory);
        assert!(report.to_string().ends_with(" are needed; the proof stopped at the memory limit"), "{report}");
        assert!(report.lower_bound() > bound::connection(puzzle) && report == on_two_threads, "{report}");
    }
}
