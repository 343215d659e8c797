//! Storage for the nodes whose first open cell is the same.

use std::ops::Range;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{skyline::Skyline, subfleet::Subfleet};

// Memory is charged at fixed rates, which include the slack of growing containers. Whether a job fits then does not
// depend on the platform, and so neither does a sampler's choice of method.
pub(super) const SKYLINE_BYTES: usize = 128;
pub(super) const NODE_BYTES: usize = 8;
pub(super) const EDGE_BYTES: usize = 24;
pub(super) const ENTRY_BYTES: usize = 20;
pub(super) const FINISH_BYTES: usize = 64;

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) layer: u16,
    pub(super) index: u32,
}

/// A way into a node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) from: Node,
    /// Which shape starts at the first open cell of `from`, if one does.
    pub(super) shape: Option<u8>,
    /// The edge before this one into the same node, or [`NO_EDGE`].
    pub(super) earlier: u32,
}

pub(super) const NO_EDGE: u32 = u32::MAX;

#[derive(Debug, Default)]
pub(super) struct Layer {
    /// Each skyline with its latest edge, until the layer is swept.
    pub(super) waiting: IndexMap<Skyline, u32, FxBuildHasher>,
    pub(super) edges: Vec<Edge>,
    /// Each node's latest edge, once the layer is swept.
    pub(super) latest: Vec<u32>,
    /// Where each node's entries end in `subfleets` and `ways`.
    pub(super) ends: Vec<u32>,
    pub(super) subfleets: Vec<Subfleet>,
    pub(super) ways: Vec<u128>,
    /// The last layer that an edge from this one leads to.
    pub(super) last_use: usize,
}

impl Layer {
    pub(super) fn entries(&self, index: u32) -> Range<usize> {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        start as usize..self.ends[index as usize] as usize
    }

    pub(super) fn chain(&self, latest: u32) -> impl Iterator<Item = &Edge> {
        std::iter::successors(self.edges.get(latest as usize), |edge| self.edges.get(edge.earlier as usize))
    }

    pub(super) fn bytes(&self) -> usize {
        self.edges.len() * EDGE_BYTES + self.ends.len() * NODE_BYTES + self.ways.len() * ENTRY_BYTES
    }
}
