//! Which beams to run.
//!
//! A round runs two beams side by side. First they cover the whole puzzle, one from each end, wider every round, until
//! one round takes all that the budget or the memory allows. Running that again would only repeat it, so later rounds
//! search between an end and a position in the middle of the best route.

use super::beam::{Beam, Outcome, Plan};
use crate::{
    position::mix,
    route::{Route, Stretch},
    schedule::Job,
    work::{Meter, Quota},
};

const FIRST_WIDTH: usize = 4;
const GROWTH: usize = 8;
/// A round is the widest unless the budget is good for this many of its size.
const ROUNDS_IN_HAND: u64 = 10;
/// Beams aim to end this far into their time, so that a slow last layer does not lose their work.
const TIME_USED: f64 = 0.98;

#[derive(Clone, Copy, Debug)]
enum Phase {
    Widening { width: usize },
    Refining,
}

pub(crate) struct Rounds<'a> {
    job: &'a Job<'a>,
    /// What each beam may hold.
    bytes: usize,
    phase: Phase,
    count: u64,
}

impl<'a> Rounds<'a> {
    pub(crate) fn new(job: &'a Job<'a>, bytes: usize) -> Self {
        Self { job, bytes: bytes / 2, phase: Phase::Widening { width: FIRST_WIDTH }, count: 0 }
    }

    fn widest(&self, best: &Route) -> usize {
        Plan::widest(self.bytes, best.moves())
    }

    fn next_width(&self, best: &Route, meter: &Meter) -> usize {
        match self.phase {
            Phase::Widening { width }
                if self.count == 0 || effort(best, width) * ROUNDS_IN_HAND <= meter.affordable() =>
            {
                width.min(self.widest(best))
            }
            _ => self.widest(best),
        }
    }

    /// About how many positions the next round expands.
    pub(crate) fn next_effort(&self, best: &Route, meter: &Meter) -> u64 {
        effort(best, self.next_width(best, meter)).min(meter.affordable())
    }

    /// Looks for a route that is shorter than `best`.
    pub(crate) fn run_next(&mut self, best: &Route, meter: &Meter) -> Outcome {
        let Job { puzzle, heuristic, crew, alarm, .. } = self.job;
        let max_width = self.next_width(best, meter);
        let [first, second] = self.stretches(best.moves());
        let [first_quota, second_quota] = self.split(meter.left());
        let beams = [(first, first_quota), (second, second_quota)].map(|(stretch, quota)| {
            let plan = Plan { max_moves: stretch.moves().saturating_sub(1), max_width, quota, salt: mix(self.count) };
            (stretch, plan, Beam::new(best.leg(puzzle, stretch), *heuristic, crew))
        });
        let [first, second] = crew.both(beams, |(stretch, plan, mut beam)| {
            let outcome = beam.run(plan, crew, alarm, |_| {});
            Outcome { route: outcome.route.map(|part| best.with(stretch, part)), ..outcome }
        });
        self.count += 1;
        self.phase =
            if max_width < self.widest(best) { Phase::Widening { width: max_width * GROWTH } } else { Phase::Refining };
        let route = first.route.into_iter().chain(second.route).min_by_key(Route::moves);
        Outcome { route, expanded: first.expanded + second.expanded }
    }

    fn stretches(&self, moves: usize) -> [Stretch; 2] {
        let Phase::Refining = self.phase else {
            return [Stretch { from: 0, to: moves }, Stretch { from: moves, to: 0 }];
        };
        let skipped = 1 + mix(self.count) as usize % moves.div_ceil(2);
        let outwards = [Stretch { from: skipped, to: moves }, Stretch { from: moves - skipped, to: 0 }];
        if self.count.is_multiple_of(2) { outwards } else { outwards.map(Stretch::reversed) }
    }

    /// Two beams share the positions. They share the time too, if they have to take turns on one thread.
    fn split(&self, quota: Quota) -> [Quota; 2] {
        let time = quota.times(if self.job.crew.len() > 1 { TIME_USED } else { TIME_USED / 2.0 }).time;
        [quota.positions.map(|all| all.div_ceil(2)), quota.positions.map(|all| all / 2)]
            .map(|positions| Quota { positions, time })
    }
}

fn effort(best: &Route, width: usize) -> u64 {
    2 * best.moves() as u64 * width as u64
}
