//! The weights of the chain's faults, and how they are learned.
//!
//! Any positive weights give the right distribution, but few give it quickly. If a fault weighs too little, the ships
//! never leave their clues. If it weighs too much, they are seldom back on all of them. What suits one position is
//! orders of magnitude off in another, so the weights are found by trial, as in multicanonical sampling: after each
//! *epoch*, every weight moves towards giving its fault an equal share of the steps.
//!
//! Epochs grow longer, so ever less of the walk is disturbed by a change.

use crate::packing::{Clue, Rest, Space};

/// How many faults the board should have on average. With fewer, the chain is slow to make the changes that need
/// several at once. With more, few of its boards fit.
const MEAN_FAULTS: f64 = 2.0;

const FIRST_WEIGHT: f64 = 0.03;
/// A product of thirty of these is still a normal float.
const MIN_WEIGHT: f64 = 1e-10;
/// The most by which one epoch multiplies or divides a weight.
const MAX_CHANGE: f64 = 3.0;
/// An epoch is longer than the one before by one part in this many.
const EPOCH_GROWTH: usize = 7;

/// What keeps a board from being a layout that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Unmet(Clue),
    /// A ship of this group is off the board.
    Ashore(usize),
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    weight: f64,
    /// The steps of this epoch after which the board had the fault.
    steps: usize,
}

#[derive(Debug)]
pub(super) struct Weights {
    groups: usize,
    /// For the groups, and then for the clues.
    entries: Vec<Entry>,
    /// The share of the steps that each fault should have.
    share: f64,
    epoch_steps: usize,
    steps_left: usize,
}

impl Weights {
    /// For a walk over the layouts of `rest`. The first epoch is long enough to see each fault about once for each ship.
    pub(super) fn new(space: &Space, rest: &Rest) -> Self {
        let groups = space.lengths.len();
        let faults = rest.unmet.len() + rest.groups(space).count();
        let epoch_steps = (rest.ships() * faults).div_ceil(2);
        Self {
            groups,
            entries: vec![Entry { weight: FIRST_WEIGHT, steps: 0 }; groups + space.clues().len()],
            share: MEAN_FAULTS / faults as f64,
            epoch_steps,
            steps_left: epoch_steps,
        }
    }

    #[inline(always)]
    pub(super) fn of(&self, fault: Fault) -> f64 {
        self.entries[self.index(fault)].weight
    }

    /// Notes the faults of the board after a step.
    #[inline(always)]
    pub(super) fn observe(&mut self, faults: impl Iterator<Item = Fault>) {
        faults.for_each(|fault| {
            let index = self.index(fault);
            self.entries[index].steps += 1;
        });
        self.steps_left -= 1;
        if self.steps_left == 0 {
            self.end_epoch();
        }
    }

    fn end_epoch(&mut self) {
        for entry in &mut self.entries {
            let seen = entry.steps as f64 / self.epoch_steps as f64;
            // `MAX_CHANGE` for a fault that was never seen, 1 for one that had its share, and less for a commoner one.
            let factor = (MAX_CHANGE * self.share + seen) / (self.share + MAX_CHANGE * seen);
            *entry = Entry { weight: (entry.weight * factor).clamp(MIN_WEIGHT, 1.0), steps: 0 };
        }
        self.epoch_steps += self.epoch_steps.div_ceil(EPOCH_GROWTH);
        self.steps_left = self.epoch_steps;
    }

    #[inline(always)]
    fn index(&self, fault: Fault) -> usize {
        match fault {
            Fault::Ashore(group) => group,
            Fault::Unmet(clue) => self.groups + clue.index(),
        }
    }
}
