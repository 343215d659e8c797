//! What the lengths of one search are expected to cost, in positions, and whether it can go on.

use crate::proof::methods::Method;

/// The cost that is expected of a search's first length.
const FIRST_COST: u64 = 32;

#[derive(Clone)]
pub(super) struct Forecast {
    /// What the length in hand is expected to cost.
    cost: u64,
    /// About how many times the work of one length the next takes, on puzzles that suit the method. The ratio of the
    /// last two lengths would predict worse: it swings widely, and falls as the lengths grow.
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
    /// It is one side of a split, and can rise no further.
    Solved,
}

impl Forecast {
    pub(super) fn new(method: Method) -> Self {
        let growth = match method {
            Method::Halving => 3.3,
            Method::LazySteps(_) => 5.5,
            Method::Bidirectional | Method::Split => 7.0,
        };
        Self { cost: FIRST_COST, growth, status: Status::Ready }
    }

    pub(super) fn can_go_on(&self, memory_bytes: usize) -> bool {
        match self.status {
            Status::Ready => true,
            Status::Outgrew { bytes } => memory_bytes > bytes,
            Status::Solved => false,
        }
    }

    /// What the length that is `ahead` of the one in hand is expected to cost.
    pub(super) fn cost(&self, ahead: usize) -> u64 {
        (0..ahead).fold(self.cost as f64, |cost, _| cost * self.growth) as u64
    }

    /// The search has ruled out its length for `spent`, and has the next in hand.
    pub(super) fn learn(&mut self, spent: u64) {
        self.cost = spent.max(1);
        self.skip(1);
    }

    /// The search has moved on by this many lengths.
    pub(super) fn skip(&mut self, lengths: usize) {
        self.cost = self.cost(lengths);
    }

    /// The length in hand is expected to cost at least this.
    pub(super) fn raise_to(&mut self, cost: u64) {
        self.cost = self.cost.max(cost);
    }
}
