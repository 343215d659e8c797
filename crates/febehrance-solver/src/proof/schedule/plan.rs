//! What it would cost each entry of the ledger to raise the bound.
//!
//! An entry that is some lengths behind the ledger's bound must rule out those and one more. A search of the
//! whole puzzle can skip to the last of them. A split cannot, but may take each from either side.

use super::forecast::{Forecast, Status};
use crate::proof::{
    ledger::{Entry, Ledger, SearchId},
    search::frontier::ByEnd,
};

/// A length that is cheaper than this says little about the cost of later ones.
const MIN_TELLING_COST: u64 = 30_000;
/// Until its lengths cost that much, an entry is expected to catch up for at most this many times the cost of its next
/// one, however far it is behind. So each is tried as long as that is cheap.
const MAX_CATCH_UP: u64 = 64;

/// A side that is solved can add no more to the bound, which makes it likelier that further splitting is in vain. So
/// each such side multiplies the expected cost of every split by this.
const DOUBT: u64 = 4;

/// How one entry would raise the bound.
pub(super) struct Plan {
    /// What all its turns are expected to cost, in positions.
    pub(super) cost: u64,
    pub(super) first_search: SearchId,
    /// The lengths that this search leaves out first: none, or enough to reach the ledger's bound.
    pub(super) skipped_lengths: usize,
}

/// A plan for each entry that can go on in `memory_bytes`. Of two that cost the same, the older entry comes first.
pub(super) fn cheapest_first(ledger: &Ledger, forecasts: &[Forecast], memory_bytes: usize) -> Vec<Plan> {
    let planner = Planner { forecasts, memory_bytes };
    let plan = |&entry: &Entry| {
        let behind = ledger.bound() - ledger.bound_of(entry);
        match entry {
            Entry::Whole(search) => planner.whole(search, behind),
            Entry::Split(_, sides) => planner.split(sides, behind),
        }
    };
    let mut plans: Vec<_> = ledger.entries().iter().filter_map(plan).collect();
    plans.sort_by_key(|plan| plan.cost);
    plans
}

struct Planner<'a> {
    forecasts: &'a [Forecast],
    memory_bytes: usize,
}

impl Planner<'_> {
    /// `None` if `search` cannot go on.
    fn forecast(&self, search: SearchId) -> Option<&Forecast> {
        Some(&self.forecasts[search.index()]).filter(|forecast| forecast.can_go_on(self.memory_bytes))
    }

    /// It climbs length by length while that is cheap, which tells what later ones cost, and skips from then on.
    fn whole(&self, search: SearchId, behind: usize) -> Option<Plan> {
        let forecast = self.forecast(search)?;
        let next_cost = forecast.cost(0);
        Some(Plan {
            cost: hopeful(forecast.cost(behind), next_cost),
            first_search: search,
            skipped_lengths: if next_cost >= MIN_TELLING_COST { behind } else { 0 },
        })
    }

    /// It takes the cheapest of the lengths that lie ahead of its two sides.
    fn split(&self, sides: ByEnd<SearchId>, behind: usize) -> Option<Plan> {
        let mut turns = Vec::new();
        for side in [sides.starts, sides.goals] {
            if let Some(forecast) = self.forecast(side) {
                turns.extend((0..=behind).map(|ahead| (forecast.cost(ahead), side)));
            }
        }
        turns.sort_unstable();
        let &(next_cost, first_search) = turns.first()?;
        let total = turns[..=behind].iter().map(|&(cost, _)| cost).fold(0, u64::saturating_add);
        let solved_sides = self.forecasts.iter().filter(|forecast| forecast.status == Status::Solved).count();
        let doubt = DOUBT.saturating_pow(solved_sides as u32);
        Some(Plan { cost: hopeful(total, next_cost).saturating_mul(doubt), first_search, skipped_lengths: 0 })
    }
}

/// The `total` that is forecast for a plan, or less if its next length is too cheap to tell.
fn hopeful(total: u64, next_cost: u64) -> u64 {
    if next_cost >= MIN_TELLING_COST { total } else { total.min(next_cost * MAX_CATCH_UP) }
}
