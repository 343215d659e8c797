//! Which beams to run.

use super::{
    Report, Route, StoppedBy,
    beam::{Beam, Plan},
    budget::{Alarm, Meter},
    crew::Crew,
    steps,
};
use crate::{Puzzle, Solution, heuristic::Heuristic, position::mix};

pub(super) struct Search<'a> {
    puzzle: &'a Puzzle,
    heuristic: &'a dyn Heuristic,
    on_solution: &'a mut dyn FnMut(&Solution),
    crew: Crew,
    alarm: Alarm,
    meter: Meter,
    bytes: usize,
    best: Route,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        puzzle: &'a Puzzle,
        heuristic: &'a dyn Heuristic,
        on_solution: &'a mut dyn FnMut(&Solution),
        crew: Crew,
        alarm: Alarm,
        meter: Meter,
        bytes: usize,
    ) -> Self {
        Self { puzzle, heuristic, on_solution, crew, alarm, meter, bytes, best: steps::route(puzzle) }
    }

    fn solution(&mut self) -> Solution {
        self.best.solution(self.puzzle).expect("the search makes only legal moves")
    }

    pub(super) fn run(mut self) -> Report {
        let mut solution = self.solution();
        (self.on_solution)(&solution);
        let mut beams = [*self.puzzle, self.puzzle.reversed()].map(|leg| Beam::new(leg, self.heuristic, &self.crew));
        let mut width = 4;
        let mut round = 0;
        let stopped_by = loop {
            if self.best.moves() <= (self.puzzle.starts() - self.puzzle.goals()).len() {
                break StoppedBy::Proof;
            }
            if let Some(cause) = self.alarm.rung() {
                break cause;
            }
            let mut quota = self.meter.left().times(0.5);
            if quota.positions == Some(0) {
                break StoppedBy::Effort;
            }
            if self.crew.len() > 1 {
                quota.time = quota.time.map(|time| time.mul_f64(1.96));
            }
            let max_moves = self.best.moves() - 1;
            let widest = Plan::widest(self.bytes / 2, max_moves);
            let is_last = self.meter.affordable() / 2 / (max_moves as u64) < 4 * width as u64;
            let plan = Plan { max_moves, max_width: if is_last { widest } else { width.min(widest) }, quota, salt: mix(round) };
            let outcomes = self.crew.map(&mut beams, |beam| beam.run(plan, &self.crew, &self.alarm, |_| {}));
            for (index, outcome) in outcomes.into_iter().enumerate() {
                self.meter.spend(outcome.expanded);
                if let Some(route) = outcome.route.filter(|route| route.moves() < self.best.moves()) {
                    self.best = if index == 0 { route } else { route.reversed() };
                    solution = self.solution();
                    (self.on_solution)(&solution);
                }
            }
            width = (width * 6).min(widest);
            round += 1;
        };
        Report { solution, expanded: self.meter.spent(), stopped_by }
    }
}
