//! The prover as a solve sees it: a [`Ledger`], which gives the bound, and a [`Scheduler`], which keeps it at work.

use super::{
    ledger::Ledger,
    refutation::Refutation,
    resources::{Halt, Resources},
    schedule::{Advance, Scheduler},
};
use crate::{bound::LowerBound, rules::Puzzle, work::ThreadPool};

/// Rules out one length after another. It can halt at any layer, and go on later.
pub(crate) struct Prover {
    ledger: Ledger,
    scheduler: Scheduler,
}

impl Prover {
    pub(crate) fn new(puzzle: &Puzzle, pool: &ThreadPool) -> Self {
        Self { ledger: Ledger::new(puzzle, pool), scheduler: Scheduler::new() }
    }

    /// A prover that has `methods` from the first length on, and no others. `None` if the puzzle allows none of them.
    #[cfg(test)]
    pub(super) fn with(methods: &[super::methods::Method], puzzle: &Puzzle, pool: &ThreadPool) -> Option<Self> {
        let mut ledger = Ledger::new(puzzle, pool);
        let scheduler = Scheduler::with(methods, &mut ledger);
        (!ledger.entries().is_empty()).then_some(Self { ledger, scheduler })
    }

    /// The shortest length that is not ruled out.
    pub(crate) fn bound(&self) -> LowerBound {
        LowerBound(self.ledger.bound())
    }

    /// How the bound has just risen from `before`. It accounts for all the searching since the last call.
    pub(crate) fn take_refutation(&mut self, before: LowerBound) -> Refutation {
        let (method, searches) = self.ledger.leader();
        let mut by_search = self.scheduler.take_expanded();
        let expanded = searches.iter().filter_map(|search| by_search.remove(search)).sum();
        let lengths = before.moves()..self.ledger.bound();
        Refutation { lengths, method, expanded, expanded_by_others: by_search.values().sum() }
    }

    /// Works until the bound rises, or a route is found that is as short as the bound.
    pub(crate) fn advance(&mut self, resources: &mut Resources<'_>) -> Result<Advance, Halt> {
        self.scheduler.advance(&mut self.ledger, resources)
    }
}
