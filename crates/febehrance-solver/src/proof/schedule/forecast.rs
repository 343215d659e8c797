//! What the lengths of one search are expected to cost, in positions, and whether it can go on.

use std::iter;

/// What a first length is expected to cost. Cheaper lengths count as this much, since they say nothing of the growth.
const MIN_COST: u64 = 32;
/// No length is expected to cost less than this many times the one before.
const MIN_GROWTH: f64 = 3.0;

#[derive(Clone)]
pub(super) struct Forecast {
    /// What the last three lengths have cost, the latest last.
    recent: [u64; 3],
    /// What the length in hand is expected to cost.
    cost: u64,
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
    pub(super) fn new() -> Self {
        Self { recent: [MIN_COST; _], cost: MIN_COST, status: Status::Ready }
    }

    pub(super) fn can_go_on(&self, memory_bytes: usize) -> bool {
        match self.status {
            Status::Ready => true,
            Status::Outgrew { bytes } => memory_bytes > bytes,
            Status::Solved { .. } => false,
        }
    }

    /// How many times the work of one length the next takes. It is measured over two, since odd and even ones differ.
    fn growth(&self) -> f64 {
        let [oldest, _, latest] = self.recent;
        (latest as f64 / oldest as f64).sqrt().max(MIN_GROWTH)
    }

    /// What the length in hand is expected to cost, and then each later one.
    pub(super) fn costs(&self) -> impl Iterator<Item = u64> {
        let growth = self.growth();
        iter::successors(Some(self.cost), move |&cost| Some((cost as f64 * growth) as u64))
    }

    /// The search has ruled out its length for `spent`, and has the next in hand.
    pub(super) fn learn(&mut self, spent: u64) {
        self.recent = [self.recent[1], self.recent[2], spent.max(MIN_COST)];
        self.cost = (self.recent[2] as f64 * self.growth()) as u64;
    }

    /// The length in hand is expected to cost at least this.
    pub(super) fn raise_to(&mut self, cost: u64) {
        self.cost = self.cost.max(cost);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn costs_grow_as_the_last_two_lengths_did_but_at_least_threefold() {
        for (spent, expected) in [([100, 2_000, 10_000], [100_000, 1_000_000]), ([900, 1_000, 1_100], [3_300, 9_900])] {
            let mut forecast = Forecast::new();
            spent.into_iter().for_each(|spent| forecast.learn(spent));
            assert_eq!(Vec::from_iter(forecast.costs().take(2)), expected);
        }
    }
}
