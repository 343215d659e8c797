//! Predicting the work of a search, by following a few branches of each node and scaling up.

use super::branch::Step;
use crate::packing::{Rest, Space, Work, count, members};

/// How many branches of a node are followed, until this many paths are.
const BRANCHES: usize = 4;
const PATHS: usize = 64;

/// Making a node and choosing its step.
pub(super) fn node_work(space: &Space) -> Work {
    Work((60 + 6 * space.words()) as f64)
}

/// The formula, for this many ships.
pub(super) fn leaf_work(space: &Space, ships: usize) -> Work {
    Work((space.cells * (2 + space.margin) * [0, 1, 2, 5][ships]) as f64)
}

/// The predicted work of counting `root`, or `None` as soon as that is seen to pass `budget`.
pub(super) fn estimate(space: &Space, root: &Rest, budget: Work) -> Option<Work> {
    let mut estimate = Estimate { space, work: Work::default(), budget };
    estimate.visit(root.clone(), 1.0, 1).map(|()| estimate.work)
}

struct Estimate<'a> {
    space: &'a Space,
    work: Work,
    budget: Work,
}

impl Estimate<'_> {
    /// Adds the work of `nodes` like `rest`, which lies on one of `paths` that are followed.
    fn visit(&mut self, mut rest: Rest, nodes: f64, paths: usize) -> Option<()> {
        self.add(nodes, node_work(self.space))?;
        match Step::choose(&mut rest, self.space) {
            Step::Dead => Some(()),
            Step::Leaf => self.add(nodes, leaf_work(self.space, rest.ships())),
            // The node that avoids the clue is the smaller of the two.
            Step::Less(_) => self.visit(rest, 2.0 * nodes, paths),
            Step::Branch(placements) => {
                let branches = count(&placements);
                // The first is always followed, since it is the largest: the others exclude it.
                let period = branches.div_ceil(if paths < PATHS { BRANCHES } else { 1 });
                for (index, placement) in members(&placements).enumerate() {
                    if index.is_multiple_of(period) {
                        let child = rest.branch(self.space, placement);
                        let alike = period.min(branches - index);
                        self.visit(child, nodes * alike as f64, paths * branches.div_ceil(period))?;
                    }
                    rest.available.remove(placement);
                }
                Some(())
            }
        }
    }

    fn add(&mut self, nodes: f64, each: Work) -> Option<()> {
        self.work += Work(nodes * each.0);
        (self.work <= self.budget).then_some(())
    }
}
