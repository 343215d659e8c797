//! The dynamic programme over skylines.
//!
//! A node is a skyline. It lists, for each subfleet that may remain, the number of ways to get there. A layout is
//! one path from the start to the node where its last ship is placed. Nodes are grouped in layers by their first
//! open cell, and every edge leads to a later layer.
//!
//! Sums saturate. A number that feeds the total is never larger than the total, so the total is exact unless it
//! saturates itself.

use std::mem;

use super::{
    error::CountError,
    layer::{EDGE_BYTES, ENTRY_BYTES, Edge, FINISH_BYTES, Layer, NO_EDGE, NODE_BYTES, Node, SKYLINE_BYTES},
    skyline::{Front, Packing},
    subfleet::{EMPTY, Subfleet, Subfleets},
    sums::Sums,
};
use crate::placement::Setup;

/// Nodes, edges and entries are numbered in 32 bits.
const MOST_BYTES: u64 = 32 << 30;

/// How far a count has come. Steps are not equally long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Total,
    Paths,
}

/// A node that layouts end in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finish {
    pub(super) node: Node,
    /// The layouts that end here or in an earlier finish.
    pub(super) layouts_so_far: u128,
}

#[derive(Debug)]
pub(super) struct Sweep {
    pub(super) packing: Packing,
    pub(super) subfleets: Subfleets,
    pub(super) finishes: Vec<Finish>,
    layers: Vec<Layer>,
    total: u128,
    keep: Keep,
    bytes: usize,
}

impl Sweep {
    /// Returns `None` if no layout exists.
    pub(super) fn run(
        setup: &Setup,
        keep: Keep,
        limit: usize,
        mut report: impl FnMut(Progress),
    ) -> Result<Option<Self>, CountError> {
        if setup.is_plainly_stuck() {
            return Ok(None);
        }
        let limit = (limit as u64).min(MOST_BYTES) as usize;
        let subfleets = Subfleets::new(setup)?;
        let packing = Packing::new(setup, &subfleets);
        let mut sums = Sums::new(subfleets.len());
        sums.add([(subfleets.whole(), 1)].into_iter());
        let mut layers: Vec<_> = (0..=packing.end()).map(|_| Layer::default()).collect();
        let start = packing.start();
        layers[start.place].waiting.insert(start.skyline, NO_EDGE);

        let mut sweep = Self { packing, subfleets, finishes: Vec::new(), layers, total: 0, keep, bytes: SKYLINE_BYTES };
        for place in start.place..sweep.layers.len() {
            sweep.sweep_layer(place, &mut sums, limit)?;
            if keep == Keep::Total {
                sweep.forget(place);
            }
            report(Progress { done: place + 1, total: sweep.layers.len() });
        }
        Ok((sweep.total > 0).then_some(sweep))
    }

    pub(super) fn total(&self) -> u128 {
        self.total
    }

    /// The edges into `node`, which need [`Keep::Paths`].
    pub(super) fn edges_into(&self, node: Node) -> impl Iterator<Item = &Edge> {
        let layer = &self.layers[usize::from(node.layer)];
        layer.chain(layer.latest[node.index as usize])
    }

    /// Each subfleet that may remain at `node`, with its number of ways.
    pub(super) fn entries(&self, node: Node) -> impl Iterator<Item = (Subfleet, u128)> {
        let layer = &self.layers[usize::from(node.layer)];
        let range = layer.entries(node.index);
        layer.subfleets[range.clone()].iter().copied().zip(layer.ways[range].iter().copied())
    }

    fn sweep_layer(&mut self, place: usize, sums: &mut Sums, limit: usize) -> Result<(), CountError> {
        let waiting = mem::take(&mut self.layers[place].waiting);
        for (index, (&skyline, &latest)) in (0..).zip(&waiting) {
            let node = Node { layer: place as u16, index };
            self.gather(place, latest, sums);
            let kinds = self.record(node, self.packing.room(&skyline), sums);
            self.layers[place].latest.push(latest);
            if kinds != 0 {
                self.branch(node, &Front { skyline, place }, kinds);
            }
            if self.bytes > limit {
                return Err(CountError::Memory { limit });
            }
        }
        self.bytes -= waiting.len() * SKYLINE_BYTES;
        self.layers[place].subfleets.shrink_to_fit();
        self.layers[place].ways.shrink_to_fit();
        if self.total == u128::MAX { Err(CountError::Overflow) } else { Ok(()) }
    }

    /// Adds up what arrives along the edges into a node.
    fn gather(&self, place: usize, latest: u32, sums: &mut Sums) {
        for edge in self.layers[place].chain(latest) {
            let entries = self.entries(edge.from);
            match edge.shape {
                None => sums.add(entries),
                Some(shape) => {
                    let kind = self.packing.shape(edge.from.layer.into(), shape).kind;
                    let taken_from = &self.subfleets.kinds[usize::from(kind)].taken_from[..];
                    sums.add(entries.map(|(subfleet, ways)| (taken_from[usize::from(subfleet)], ways)));
                }
            }
        }
    }

    /// Stores the sums of the subfleets that fit in `room`, and returns one bit for each kind among them.
    fn record(&mut self, node: Node, room: u32, sums: &mut Sums) -> u32 {
        let layer = &mut self.layers[usize::from(node.layer)];
        let (before, mut kinds) = (layer.ways.len(), 0);
        for (subfleet, ways) in sums.drain() {
            if subfleet == EMPTY {
                self.total = self.total.saturating_add(ways);
                if self.keep == Keep::Paths {
                    self.finishes.push(Finish { node, layouts_so_far: self.total });
                    self.bytes += FINISH_BYTES;
                }
            } else if let Some(summary) = self.subfleets.summaries.get(usize::from(subfleet))
                && summary.claim <= room
            {
                layer.subfleets.push(subfleet);
                layer.ways.push(ways);
                kinds |= summary.kinds;
            }
        }
        layer.ends.push(layer.ways.len() as u32);
        self.bytes += NODE_BYTES + (layer.ways.len() - before) * ENTRY_BYTES;
        kinds
    }

    /// Adds the edges out of a node.
    fn branch(&mut self, from: Node, front: &Front, kinds: u32) {
        let placed = (0..).zip(self.packing.choices(front)).filter(|(_, shape)| kinds >> shape.kind & 1 == 1);
        for choice in placed.map(Some).chain([None]) {
            let next = self.packing.advance(front, choice.map(|(_, shape)| shape));
            let layer = &mut self.layers[next.place];
            let earlier = layer.waiting.insert(next.skyline, layer.edges.len() as u32);
            layer.edges.push(Edge { from, shape: choice.map(|(index, _)| index), earlier: earlier.unwrap_or(NO_EDGE) });
            self.bytes += EDGE_BYTES + if earlier.is_none() { SKYLINE_BYTES } else { 0 };
            let last_use = &mut self.layers[front.place].last_use;
            *last_use = next.place.max(*last_use);
        }
    }

    /// Frees what no layer after `place` needs.
    fn forget(&mut self, place: usize) {
        self.bytes -= mem::take(&mut self.layers[place].edges).len() * EDGE_BYTES;
        for layer in self.layers[..=place].iter_mut().filter(|layer| layer.last_use <= place) {
            self.bytes -= mem::take(layer).bytes();
        }
    }
}
