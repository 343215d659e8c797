//! Evaluating the recurrence for `ways(s, f)`, layer by layer.
//!
//! The skylines are the nodes of a graph, and the decisions are its edges. A node has an entry for each subfleet that
//! can remain there. Nodes are grouped in layers by their first open cell. Every decision moves that cell on, so
//! every edge leads to a later layer, and when a layer's turn comes all that flows into it is known.
//!
//! An entry is dropped if its footprints need more cells than are left (not yet decided, and not under a ship of the
//! setup), since it leads to no layout.
//!
//! Sums saturate. A number that feeds the total is never larger than the total, so the total is exact unless it
//! saturates itself.

use std::mem;

use super::{
    accumulator::Accumulator,
    error::CountError,
    layer::{EDGE_BYTES, END_NODE_BYTES, ENTRY_BYTES, Edge, EdgeId, Entry, Layer, NODE_BYTES, Node, SKYLINE_BYTES},
    packing::{Footprint, Packing, State},
    subfleet::{Kind, KindSet, Subfleet, Subfleets},
};
use crate::placement::Setup;

/// The highest memory limit. Below it, the indices of nodes, edges and entries fit 32 bits.
const MAX_BYTES: u64 = 32 << 30;

/// How far a count has come. Steps are not equally long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Progress {
    /// The steps finished.
    pub done: usize,
    /// The steps in all.
    pub total: usize,
}

/// What a sweep remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keep {
    /// Only the number of layouts. A layer is freed once no later one needs it.
    Total,
    /// The whole graph, so that the path of any layout can be followed back.
    Paths,
}

/// A node in which layouts end: an edge into it places their last ship.
#[derive(Clone, Copy, Debug)]
pub(super) struct EndNode {
    pub(super) node: Node,
    /// The layouts that end here or in an earlier end node.
    pub(super) running_total: u128,
}

/// The graph of one setup, with the counts at its nodes.
#[derive(Debug)]
pub(super) struct Sweep {
    pub(super) subfleets: Subfleets,
    /// Empty unless the sweep keeps paths.
    pub(super) end_nodes: Vec<EndNode>,
    packing: Packing,
    layers: Vec<Layer>,
    total: u128,
    keep: Keep,
    /// The memory in use, as it is charged. That is more than is allocated, so it can pass a 32-bit `usize`.
    bytes: u64,
}

impl Sweep {
    /// Counts the completions of `setup` within `limit` bytes. Returns `None` if there is none.
    pub(super) fn run(
        setup: &Setup,
        keep: Keep,
        limit: usize,
        mut report: impl FnMut(Progress),
    ) -> Result<Option<Self>, CountError> {
        if setup.is_clearly_impossible() {
            return Ok(None);
        }
        let limit = (limit as u64).min(MAX_BYTES) as usize;
        let subfleets = Subfleets::new(setup)?;
        let packing = Packing::new(setup, &subfleets);
        let mut layers: Vec<_> = (0..=packing.end()).map(|_| Layer::default()).collect();

        // No edge leads into the first node, so its one entry waits in the accumulator.
        let start = packing.start();
        layers[start.first_open].pending.insert(start.skyline, EdgeId::NONE);
        let mut sums = Accumulator::new(subfleets.len());
        sums.add([Entry { remaining: subfleets.whole(), ways: 1 }].into_iter());

        let mut sweep =
            Self { packing, subfleets, end_nodes: Vec::new(), layers, total: 0, keep, bytes: SKYLINE_BYTES };
        for layer in start.first_open..sweep.layers.len() {
            sweep.sweep_layer(layer, &mut sums, limit)?;
            if keep == Keep::Total {
                sweep.release_up_to(layer);
            }
            report(Progress { done: layer + 1, total: sweep.layers.len() });
        }
        Ok((sweep.total > 0).then_some(sweep))
    }

    /// The number of layouts.
    pub(super) fn total(&self) -> u128 {
        self.total
    }

    /// The edges into `node`, which need [`Keep::Paths`].
    pub(super) fn edges_into(&self, node: Node) -> impl Iterator<Item = &Edge> {
        let layer = &self.layers[usize::from(node.layer)];
        layer.edge_list(layer.newest_edges[node.index as usize])
    }

    /// Each subfleet that can remain at `node`, with its number of ways.
    pub(super) fn entries(&self, node: Node) -> impl Iterator<Item = Entry> {
        self.layers[usize::from(node.layer)].entries(node.index)
    }

    /// The footprint that `edge` places, or `None` if it leaves a cell empty.
    pub(super) fn footprint(&self, edge: &Edge) -> Option<&Footprint> {
        edge.footprint.map(|index| self.packing.footprint(edge.from.layer.into(), index))
    }

    /// The kind of the ship in `footprint`.
    pub(super) fn kind(&self, footprint: &Footprint) -> &Kind {
        &self.subfleets.kinds[usize::from(footprint.kind)]
    }

    /// Computes the entries of each node of `layer`, and adds the edges out of it.
    fn sweep_layer(&mut self, layer: usize, sums: &mut Accumulator, limit: usize) -> Result<(), CountError> {
        let pending = mem::take(&mut self.layers[layer].pending);
        for (index, (&skyline, &newest)) in (0..).zip(&pending) {
            let node = Node { layer: layer as u16, index };
            self.sum_incoming(layer, newest, sums);
            // Whatever grows with the job is reserved first, since a failed `push` would abort the process.
            let reserved = self.layers[layer].reserve_node(sums.len()).and_then(|()| self.end_nodes.try_reserve(1));
            reserved.map_err(|_| CountError::OutOfMemory)?;
            let kinds = self.store_entries(node, self.packing.free_area(&skyline), sums);
            self.layers[layer].newest_edges.push(newest);
            if kinds != KindSet::EMPTY {
                self.expand(node, &State { skyline, first_open: layer }, kinds)?;
            }
            if self.bytes > limit as u64 {
                return Err(CountError::Memory { limit });
            }
        }
        self.bytes -= pending.len() as u64 * SKYLINE_BYTES;
        self.layers[layer].remaining.shrink_to_fit();
        self.layers[layer].ways.shrink_to_fit();
        if self.total == u128::MAX { Err(CountError::Overflow) } else { Ok(()) }
    }

    /// Adds up what arrives along the edges into a node.
    fn sum_incoming(&self, layer: usize, newest: EdgeId, sums: &mut Accumulator) {
        for edge in self.layers[layer].edge_list(newest) {
            let entries = self.entries(edge.from);
            match self.footprint(edge) {
                None => sums.add(entries),
                Some(footprint) => {
                    let after_placing = &self.kind(footprint).after_placing[..];
                    sums.add(entries.map(|entry| Entry { remaining: after_placing[entry.remaining.index()], ..entry }));
                }
            }
        }
    }

    /// Empties `sums`: finished layouts go to the total, and subfleets that fit `free_area` become entries of `node`.
    ///
    /// Returns the kinds that those subfleets have yet to place.
    fn store_entries(&mut self, node: Node, free_area: u32, sums: &mut Accumulator) -> KindSet {
        let layer = &mut self.layers[usize::from(node.layer)];
        let (before, mut kinds) = (layer.ways.len(), KindSet::EMPTY);
        for Entry { remaining, ways } in sums.drain() {
            if remaining == Subfleet::EMPTY {
                self.total = self.total.saturating_add(ways);
                if self.keep == Keep::Paths {
                    self.end_nodes.push(EndNode { node, running_total: self.total });
                    self.bytes += END_NODE_BYTES;
                }
            } else if let Some(summary) = self.subfleets.summary(remaining)
                && summary.area <= free_area
            {
                layer.remaining.push(remaining);
                layer.ways.push(ways);
                kinds = kinds.union(summary.kinds);
            }
        }
        layer.entry_ends.push(layer.ways.len() as u32);
        self.bytes += NODE_BYTES + (layer.ways.len() - before) as u64 * ENTRY_BYTES;
        kinds
    }

    /// Adds the edges out of a node: one for each footprint of `kinds` that fits, and one for the empty cell.
    fn expand(&mut self, from: Node, state: &State, kinds: KindSet) -> Result<(), CountError> {
        let footprints = (0..).zip(self.packing.fitting(state)).filter(|(_, footprint)| kinds.contains(footprint.kind));
        for decision in footprints.map(Some).chain([None]) {
            let (index, footprint) = decision.unzip();
            let next = self.packing.advance(state, footprint);
            let layer = &mut self.layers[next.first_open];
            layer.reserve_edge()?;
            let older = layer.pending.insert(next.skyline, EdgeId(layer.edges.len() as u32));
            layer.edges.push(Edge { from, footprint: index, older: older.unwrap_or(EdgeId::NONE) });
            self.bytes += EDGE_BYTES + if older.is_none() { SKYLINE_BYTES } else { 0 };
            let last_use = &mut self.layers[state.first_open].last_use;
            *last_use = next.first_open.max(*last_use);
        }
        Ok(())
    }

    /// Gives back the memory that no layer after `swept` needs.
    fn release_up_to(&mut self, swept: usize) {
        self.bytes -= mem::take(&mut self.layers[swept].edges).len() as u64 * EDGE_BYTES;
        for layer in self.layers[..=swept].iter_mut().filter(|layer| layer.last_use <= swept) {
            self.bytes -= mem::take(layer).bytes();
        }
    }
}
