//! Walking the tree, and adding up the layouts that have each placement.
//!
//! A placement is credited where it is made: at a branch with all the layouts below, and at a leaf with those that the
//! formula gives it. Under an odd number of exclusions the credit is negative.

use fearless_simd::Level;

use super::{
    branch::Step,
    estimate::{estimate, leaf_work, node_work},
    leaf::Formula,
};
use crate::{
    count::{
        cells::PlacementCounts,
        progress::{Progress, Report},
    },
    packing::{Placement, Problem, Rest, Space, Work, members},
};

/// The highest budget. A leaf has fewer layouts than a million times its work, so all sums fit an `i64`.
const MAX_WORK: Work = Work(1e12);

/// A search is abandoned once it has taken this many times its budget, since an estimate can be far too low.
const OVERRUN: f64 = 2.0;

/// The steps of progress.
const STEPS: usize = 100;

/// The method, prepared for one problem.
#[derive(Debug)]
pub(crate) struct Search {
    pub(super) space: Space,
    pub(super) root: Rest,
    level: Level,
}

impl Search {
    pub(crate) fn new(problem: &Problem) -> Self {
        Self::on(Level::new(), problem)
    }

    /// As [`Self::new`], with the vector instructions of `level`.
    pub(crate) fn on(level: Level, problem: &Problem) -> Self {
        let space = Space::new(problem);
        Self { root: Rest::root(&space), space, level }
    }

    /// The memory that a run is charged for: its planes, a sum for each placement, and a few sets for each level.
    pub(crate) fn bytes(&self) -> u64 {
        let sets = 64 + 4 * (self.root.ships() + self.space.clues().len());
        Formula::bytes(&self.space) + 8 * (sets * self.space.words()) as u64
    }

    /// The counts, or `None` if they are more work than `budget`.
    pub(crate) fn run(&self, budget: Work, report: Report) -> Option<PlacementCounts> {
        let budget = Work(budget.0.min(MAX_WORK.0));
        let step = estimate(&self.space, &self.root, budget)?.0 / STEPS as f64;
        let mut done = 0;
        let (layouts, credits) = self.count(&self.root, &mut |work| {
            if done + 1 < STEPS && work.0 >= (done + 1) as f64 * step {
                done = ((work.0 / step) as usize).clamp(done + 1, STEPS - 1);
                report(Progress { done, total: STEPS });
            }
            work.0 <= OVERRUN * budget.0
        })?;
        report(Progress { done: STEPS, total: STEPS });
        let counted = |(placement, ship): (Placement, _)| (ship, credits[placement.index()] as u128);
        let placements = self.space.ships().map(counted).collect();
        Some(PlacementCounts { layouts: layouts as u128, placements })
    }

    /// The layouts of `rest`, and those that have each placement. Stops if `may_go_on` refuses the work so far.
    pub(super) fn count(&self, rest: &Rest, may_go_on: &mut dyn FnMut(Work) -> bool) -> Option<(i64, Vec<i64>)> {
        let space = &self.space;
        let credits = vec![0; space.numbers()];
        let mut walk =
            Walk { space, formula: Formula::new(self.level, space), credits, work: Work::default(), may_go_on };
        Some((walk.visit(rest.clone(), 1)?, walk.credits))
    }
}

struct Walk<'a> {
    space: &'a Space,
    formula: Formula<'a>,
    credits: Vec<i64>,
    work: Work,
    may_go_on: &'a mut dyn FnMut(Work) -> bool,
}

impl Walk<'_> {
    /// The layouts of `rest`, times `sign`.
    fn visit(&mut self, mut rest: Rest, sign: i32) -> Option<i64> {
        self.work += node_work(self.space);
        if !(self.may_go_on)(self.work) {
            return None;
        }
        match Step::choose(&mut rest, self.space) {
            Step::Dead => Some(0),
            Step::Leaf => {
                self.work += leaf_work(self.space, rest.ships());
                Some(self.formula.count(&rest, sign, &mut self.credits))
            }
            Step::Less(avoiding) => Some(self.visit(rest, sign)? + self.visit(avoiding, -sign)?),
            Step::Branch(placements) => members(&placements).try_fold(0, |sum, placement| {
                let layouts = self.visit(rest.branch(self.space, placement), sign)?;
                self.credits[placement.index()] += layouts;
                Some(sum + layouts)
            }),
        }
    }
}
