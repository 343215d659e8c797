//! Which beams to run: one from each end, wider every round, the last sized to end with the budget.

use super::beam::{Beam, Outcome, Plan};
use crate::{position::mix, route::Route, schedule::Job, work::Meter};

const FIRST_WIDTH: usize = 4;
const GROWTH: usize = 8;

pub(crate) struct Rounds<'a> {
    job: &'a Job<'a>,
    bytes: usize,
    /// From the starts, then from the goals.
    beams: [Beam<'a>; 2],
    width: usize,
    count: u64,
}

impl<'a> Rounds<'a> {
    pub(crate) fn new(job: &'a Job<'a>, bytes: usize) -> Self {
        let beams = [*job.puzzle, job.puzzle.reversed()].map(|leg| Beam::new(leg, job.heuristic, &job.crew));
        Self { job, bytes, beams, width: FIRST_WIDTH, count: 0 }
    }

    fn next_width(&self, best: &Route, meter: &Meter) -> usize {
        let widest = Plan::widest(self.bytes / 2, best.moves());
        let is_last = meter.affordable() / 2 / (best.moves() as u64) < 4 * self.width as u64;
        if is_last { widest } else { self.width.min(widest) }
    }

    /// About how many positions the next round expands.
    pub(crate) fn next_effort(&self, best: &Route, meter: &Meter) -> u64 {
        (2 * best.moves() as u64 * self.next_width(best, meter) as u64).min(meter.affordable())
    }

    /// Looks for a route that is shorter than `best`.
    pub(crate) fn run_next(&mut self, best: &Route, meter: &Meter) -> Outcome {
        let Job { crew, alarm, .. } = self.job;
        let mut quota = meter.left().times(0.5);
        if crew.len() > 1 {
            quota.time = quota.time.map(|time| time.mul_f64(1.96));
        }
        quota.positions = quota.positions.map(|p| p.max(1));
        let plan = Plan { max_moves: best.moves() - 1, max_width: self.next_width(best, meter), quota, salt: mix(self.count) };
        let [forward, backward] = crew.both(self.beams.each_mut(), |beam| beam.run(plan, crew, alarm, |_| {}));
        self.width = self.width.saturating_mul(GROWTH).min(1 << 28);
        self.count += 1;
        let routes = forward.route.into_iter().chain(backward.route.map(Route::reversed));
        Outcome { route: routes.min_by_key(Route::moves), expanded: forward.expanded + backward.expanded }
    }
}
