//! What it would cost each entry of the ledger to raise the bound.
//!
//! An entry that is some lengths behind the ledger's bound must rule out those and one more. A split may take each from
//! either side. Only the first turn of a plan is made before all are drawn up again, so an entry that is behind loses
//! little when its forecasts prove too low.

use super::forecast::{Forecast, Status};
use crate::proof::ledger::{Entry, Ledger, SearchId};

/// Splitting may stop short of a proof, so its work is in vain if another method gets further. Its cost counts this many
/// times, and includes what went on sides that turned out solved, since there are many more lines to try.
const DOUBT: u64 = 4;

/// How one entry would raise the bound.
pub(super) struct Plan {
    /// What all its turns are expected to cost, in positions.
    pub(super) cost: u64,
    pub(super) first_search: SearchId,
}

/// A plan for each entry that can go on in `memory_bytes`. Of two that cost the same, the older entry comes first.
pub(super) fn cheapest_first(ledger: &Ledger, forecasts: &[Forecast], memory_bytes: usize) -> Vec<Plan> {
    let lost_on_sides =
        forecasts.iter().map(|forecast| if let Status::Solved { cost } = forecast.status { cost } else { 0 }).sum();
    let plan = |&entry: &Entry| {
        let lengths = ledger.bound() - ledger.bound_of(entry) + 1;
        let searches = match entry {
            Entry::Whole(search) => vec![search],
            Entry::Split(_, sides) => vec![sides.starts, sides.goals],
        };
        let mut turns = Vec::new();
        for search in searches.into_iter().filter(|search| forecasts[search.index()].can_go_on(memory_bytes)) {
            turns.extend(forecasts[search.index()].costs().take(lengths).map(|cost| (cost, search)));
        }
        turns.sort_unstable();
        let &(_, first_search) = turns.first()?;
        let total = turns[..lengths].iter().map(|&(cost, _)| cost).fold(0, u64::saturating_add);
        let cost = match entry {
            Entry::Whole(_) => total,
            Entry::Split(..) => total.saturating_add(lost_on_sides).saturating_mul(DOUBT),
        };
        Some(Plan { cost, first_search })
    };
    let mut plans: Vec<_> = ledger.entries().iter().filter_map(plan).collect();
    plans.sort_by_key(|plan| plan.cost);
    plans
}
