//! Unranking: finding the layout that has a given number, its *rank*.
//!
//! The layouts are ordered by the node in which they end, so a binary search of the running totals finds that node, and
//! what is left of the rank is below the number of ways into it. Those ways are in turn ordered by their last edge.
//! Subtracting the ways of each edge finds the one that holds the rank, and the search goes on from the node that this
//! edge leaves, until the whole fleet remains to be placed.
//!
//! Each step splits a range of ranks among the edges with no gap and no overlap, so each layout has exactly one rank.

use super::{
    error::CountError,
    layer::Entry,
    subfleet::Subfleet,
    sweep::{Keep, Sweep},
};
use crate::{placement::Setup, rules::Ship};

/// A one-to-one map from `0..len` to the completions of a setup, of which there is at least one.
#[derive(Debug)]
pub(crate) struct Table(Sweep);

impl Table {
    /// Returns `None` if no completion exists.
    pub(crate) fn new(setup: &Setup, memory_limit: usize) -> Result<Option<Self>, CountError> {
        Ok(Sweep::run(setup, Keep::Paths, memory_limit, |_| {})?.map(Self))
    }

    /// The number of completions.
    pub(crate) fn len(&self) -> u128 {
        self.0.total()
    }

    /// The ships that completion `rank` adds. `rank` is below [`Self::len`].
    pub(crate) fn unrank(&self, mut rank: u128) -> Vec<Ship> {
        let sweep = &self.0;
        let end = sweep.end_nodes.partition_point(|end| end.running_total <= rank);
        rank -= sweep.end_nodes[..end].last().map_or(0, |before| before.running_total);

        let (mut node, mut remaining) = (sweep.end_nodes[end].node, Subfleet::EMPTY);
        let mut ships = Vec::new();
        // Throughout, `rank` is below `ways(node, remaining)`.
        while remaining != sweep.subfleets.whole() {
            for edge in sweep.edges_into(node) {
                let footprint = sweep.footprint(edge);
                let kind = footprint.map(|footprint| sweep.kind(footprint));
                let after_edge = |before: Subfleet| kind.map_or(before, |kind| kind.after_placing[before.index()]);
                match sweep.entries(edge.from).find(|entry| after_edge(entry.remaining) == remaining) {
                    Some(Entry { remaining: before, ways }) if rank < ways => {
                        ships.extend(footprint.map(|footprint| footprint.ship));
                        (node, remaining) = (edge.from, before);
                        break;
                    }
                    Some(Entry { ways, .. }) => rank -= ways,
                    None => {}
                }
            }
        }
        ships
    }
}
