//! Sharing the budget between finding solutions and proving bounds.

use crate::{
    Progress, Puzzle, Report, Solution, StoppedBy,
    bound::{self, LowerBound},
    heuristic::Heuristic,
    proof::{Means, Pause, Prover},
    route::Route,
    search::{Rounds, steps},
    work::{Alarm, Crew, Meter, Quota},
};

/// What most of the budget goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Solution,
    Proof,
}

/// What stays the same throughout a solve.
pub(crate) struct Job<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) heuristic: &'a dyn Heuristic,
    pub(crate) aim: Aim,
    pub(crate) crew: Crew,
    pub(crate) alarm: Alarm,
    pub(crate) bytes: usize,
}

/// Beside the beams, the prover gets this part of the positions. That proves easy puzzles and so ends them early.
const PROVER_SHARE: f64 = 1.0 / 8.0;
/// The same before a proof, which should not wait for wide beams: narrow ones seldom leave them anything to find.
const PROVER_SHARE_OF_PROOF: f64 = 2.0 / 3.0;
/// Beside the beams, the prover gets one byte in this many.
const PROVER_MEMORY_SHARE: usize = 8;
/// Before a proof, the beams and the prover beside them get this part of the budget,
const BEAM_SHARE_OF_PROOF: f64 = 0.5;
/// and at most this many positions, since a puzzle that needs more is far beyond a proof.
const MAX_BEAM_EFFORT_OF_PROOF: u64 = 6_000_000;

pub(crate) fn run(job: &Job<'_>, meter: Meter, on_progress: &mut dyn FnMut(&Progress)) -> Report {
    let best = steps::route(job.puzzle);
    let prover = Prover::new(job.puzzle, &job.crew);
    let lower_bound = bound::connection(job.puzzle).max(bound::ideal_help(job.puzzle));
    let progress = Progress { solution: checked(&best, job.puzzle), lower_bound };
    on_progress(&progress);
    let mut solve = Solve { job, meter, best, prover, progress, on_progress };
    let stopped_by = solve.run();
    Report { progress: solve.progress, expanded: solve.meter.spent(), stopped_by }
}

fn checked(route: &Route, puzzle: &Puzzle) -> Solution {
    route.solution(puzzle).expect("the search makes only legal moves")
}

struct Solve<'a> {
    job: &'a Job<'a>,
    meter: Meter,
    best: Route,
    prover: Prover,
    progress: Progress,
    on_progress: &'a mut dyn FnMut(&Progress),
}

impl Solve<'_> {
    fn run(&mut self) -> StoppedBy {
        let mut pause = Pause::Budget;
        match self.job.aim {
            Aim::Solution => self.shorten(self.meter.left(), PROVER_SHARE),
            Aim::Proof => {
                let mut quota = self.meter.left().times(BEAM_SHARE_OF_PROOF);
                quota.positions = Some(quota.positions.unwrap_or(u64::MAX).min(MAX_BEAM_EFFORT_OF_PROOF));
                self.shorten(quota, PROVER_SHARE_OF_PROOF);
                pause = self.prove(self.meter.left().positions, self.job.bytes);
            }
        }
        match (self.stop(), pause) {
            (Some(cause), _) => cause,
            (None, Pause::Memory) => StoppedBy::Memory,
            (None, Pause::Budget) => StoppedBy::Effort,
        }
    }

    fn stop(&self) -> Option<StoppedBy> {
        self.progress.is_optimal().then_some(StoppedBy::Proof).or_else(|| self.job.alarm.rung())
    }

    /// Runs rounds of beams until `quota` is spent, and between them lets the prover catch up with its share.
    fn shorten(&mut self, quota: Quota, prover_share: f64) {
        let prover_bytes = self.job.bytes / PROVER_MEMORY_SHARE;
        let mut rounds = Rounds::new(self.job, self.job.bytes - prover_bytes);
        let mut meter = Meter::start(quota);
        let (mut proving, mut prover_fits) = (0, true);
        while self.stop().is_none() && !meter.is_spent() {
            // The first round shortens the route most, so nothing goes before it.
            if prover_fits && meter.spent() > 0 {
                let due = ((meter.spent() + rounds.next_effort(&self.best, &meter)) as f64 * prover_share) as u64;
                let before = self.meter.spent();
                let allowance = due.saturating_sub(proving).min(meter.affordable());
                prover_fits = self.prove(Some(allowance), prover_bytes) != Pause::Memory;
                proving += self.meter.spent() - before;
                meter.spend(self.meter.spent() - before);
            }
            if self.stop().is_none() {
                let outcome = rounds.run_next(&self.best, &meter);
                // A round on a very short route may expand nothing, and must still bring the end nearer.
                meter.spend(outcome.expanded.max(1));
                self.meter.spend(outcome.expanded);
                self.update(outcome.route, self.progress.lower_bound);
            }
        }
    }

    /// Raises the bound until the solve must stop or the prover pauses.
    fn prove(&mut self, positions: Option<u64>, bytes: usize) -> Pause {
        let mut meter = Meter::start(Quota { positions, time: None });
        let mut pause = None;
        while pause.is_none() && self.stop().is_none() {
            match self.prover.advance(&mut Means {
                crew: &self.job.crew,
                alarm: &self.job.alarm,
                meter: &mut meter,
                bytes,
            }) {
                Ok(route) => self.update(route, self.prover.bound()),
                Err(cause) => pause = Some(cause),
            }
        }
        self.meter.spend(meter.spent());
        pause.unwrap_or(Pause::Budget)
    }

    fn update(&mut self, route: Option<Route>, lower_bound: LowerBound) {
        let shorter = route.filter(|route| route.moves() < self.best.moves());
        let lower_bound = lower_bound.max(self.progress.lower_bound);
        if shorter.is_none() && lower_bound == self.progress.lower_bound {
            return;
        }
        if let Some(route) = shorter {
            self.progress.solution = checked(&route, self.job.puzzle);
            self.best = route;
        }
        self.progress.lower_bound = lower_bound;
        (self.on_progress)(&self.progress);
    }
}
