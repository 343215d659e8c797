//! What the lengths of one search are expected to cost, in positions, and whether it can go on.

use std::iter;

use crate::proof::refutation::ProofMethod;

/// What a first length is expected to cost, and the least that any counts.
const MIN_COST: u64 = 32;

#[derive(Clone)]
pub(super) struct Forecast {
    /// What the length in hand is expected to cost.
    cost: u64,
    /// About how many times the work of one length the next takes. The ratio of a search's last lengths would predict
    /// worse: it swings widely, and falls as the lengths grow.
    growth: f64,
    pub(super) status: Status,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Ready,
    /// This much memory was too little.
    Outgrew {
        bytes: usize,
    },
    /// It is one side of a split, and can rise no further. Its last length took `cost` to find that.
    Solved {
        cost: u64,
    },
}

impl Forecast {
    pub(super) fn new(method: ProofMethod) -> Self {
        let growth = if method == ProofMethod::Halving { 3.3 } else { 5.5 };
        Self { cost: MIN_COST, growth, status: Status::Ready }
    }

    pub(super) fn can_go_on(&self, memory_bytes: usize) -> bool {
        match self.status {
            Status::Ready => true,
            Status::Outgrew { bytes } => memory_bytes > bytes,
            Status::Solved { .. } => false,
        }
    }

    /// What the length in hand is expected to cost, and then each later one.
    pub(super) fn costs(&self) -> impl Iterator<Item = u64> {
        let growth = self.growth;
        iter::successors(Some(self.cost), move |&cost| Some((cost as f64 * growth) as u64))
    }

    /// The search has ruled out its length for `spent`, and has the next in hand.
    pub(super) fn learn(&mut self, spent: u64) {
        self.cost = (spent.max(MIN_COST) as f64 * self.growth) as u64;
    }

    /// The length in hand is expected to cost at least this.
    pub(super) fn raise_to(&mut self, cost: u64) {
        self.cost = self.cost.max(cost);
    }
}
