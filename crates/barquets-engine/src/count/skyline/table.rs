//! Unranking: finding the layout that has a given number, its *rank*.
//!
//! The layouts are ordered by the node in which they end, so a binary search of the running totals finds that node, and
//! what is left of the rank is below the number of ways into it. Those ways are in turn ordered by their last edge.
//! Subtracting the ways of each edge finds the one that holds the rank, and the search goes on from the node that this
//! edge leaves, until the whole fleet remains to be placed.
//!
//! Each step splits a range of ranks among the edges with no gap and no overlap, so each layout has exactly one rank.

use super::{
    graph::Graph,
    layer::Entry,
    subfleet::Subfleet,
    sweep::{self, Keep},
    ways::Ways,
};
use crate::{count::error::CountError, packing::Problem, placement::Setup, rules::Ship};

/// A one-to-one map from `0..len` to the solutions of a problem, of which there is at least one.
#[derive(Debug)]
pub(crate) struct Table(Width);

#[derive(Debug)]
enum Width {
    Narrow(Graph<u64>),
    Wide(Graph<u128>),
}

impl Table {
    /// The completions of `setup`, or `None` if there is none.
    ///
    /// Seeded output depends on whether this table fits its limit, so its sums are always 128 bits wide.
    pub(crate) fn new(setup: &Setup, memory_limit: usize) -> Result<Option<Self>, CountError> {
        Self::wide(&Problem::completing(setup), memory_limit)
    }

    /// The solutions of `problem`, or `None` if there is none. Sums are no wider than they need to be.
    pub(crate) fn compact(problem: &Problem, memory_limit: usize) -> Result<Option<Self>, CountError> {
        match sweep::run(problem, Keep::Paths, memory_limit, &mut |_| {}) {
            Err(CountError::Overflow) => Self::wide(problem, memory_limit),
            narrow => Ok(narrow?.map(Width::Narrow).map(Self)),
        }
    }

    fn wide(problem: &Problem, memory_limit: usize) -> Result<Option<Self>, CountError> {
        Ok(sweep::run(problem, Keep::Paths, memory_limit, &mut |_| {})?.map(Width::Wide).map(Self))
    }

    /// The number of solutions.
    pub(crate) fn len(&self) -> u128 {
        match &self.0 {
            Width::Narrow(graph) => graph.total.into(),
            Width::Wide(graph) => graph.total,
        }
    }

    /// The ships of solution `rank`, which is below [`Self::len`].
    pub(crate) fn unrank(&self, rank: u128) -> Vec<Ship> {
        match &self.0 {
            Width::Narrow(graph) => graph.unrank(rank),
            Width::Wide(graph) => graph.unrank(rank),
        }
    }
}

impl<W: Ways> Graph<W> {
    fn unrank(&self, mut rank: u128) -> Vec<Ship> {
        let end = self.end_nodes.partition_point(|end| end.running_total <= rank);
        rank -= self.end_nodes[..end].last().map_or(0, |before| before.running_total);

        let mut node = self.end_nodes[end].node;
        let mut remaining = Subfleet::EMPTY;
        let mut ships = Vec::new();
        // Throughout, `rank` is below `ways(node, remaining)`.
        while remaining != self.subfleets.whole() {
            for edge in self.edges_into(node) {
                let footprint = self.footprint(edge);
                let after_placing = footprint.map(|footprint| self.after_placing(footprint));
                let after_edge = |before: Subfleet| after_placing.map_or(before, |after| after[before.index()]);
                match self.entries(edge.from).find(|entry| after_edge(entry.remaining) == remaining) {
                    Some(Entry { remaining: before, ways }) if rank < ways.into() => {
                        ships.extend(footprint.map(|footprint| footprint.ship));
                        (node, remaining) = (edge.from, before);
                        break;
                    }
                    Some(Entry { ways, .. }) => rank -= ways.into(),
                    None => {}
                }
            }
        }
        ships
    }
}
