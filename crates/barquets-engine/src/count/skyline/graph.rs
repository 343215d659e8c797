//! What a sweep leaves behind: nodes, edges and entries, and the number of layouts.

use super::{
    geometry::{Footprint, Geometry},
    layer::{Edge, Entry, Layer, Node},
    subfleet::{Subfleet, Subfleets},
    ways::Ways,
};
use crate::count::error::CountError;

/// The highest memory limit. Below it, the indices of nodes, edges and entries fit 32 bits.
const MAX_BYTES: u64 = 32 << 30;

/// The memory in use, as it is charged, and its limit.
#[derive(Debug)]
pub(super) struct Memory {
    /// That is more than is allocated, so it can pass a 32-bit `usize`.
    pub(super) bytes: u64,
    limit: usize,
}

impl Memory {
    pub(super) fn new(limit: usize) -> Self {
        Self { bytes: 0, limit: (limit as u64).min(MAX_BYTES) as usize }
    }

    pub(super) fn check(&self) -> Result<(), CountError> {
        if self.bytes > self.limit as u64 { Err(CountError::Memory { limit: self.limit }) } else { Ok(()) }
    }
}

/// A node in which layouts end: an edge into it places their last ship.
#[derive(Clone, Copy, Debug)]
pub(super) struct EndNode {
    pub(super) node: Node,
    /// The layouts that end here or in an earlier end node.
    pub(super) running_total: u128,
}

/// The graph of one problem, with the counts at its nodes.
#[derive(Debug)]
pub(crate) struct Graph<W> {
    pub(super) subfleets: Subfleets,
    pub(super) geometry: Geometry,
    pub(super) layers: Vec<Layer<W>>,
    /// In the order of the sweep. Empty unless it keeps paths.
    pub(super) end_nodes: Vec<EndNode>,
    /// The number of layouts.
    pub(crate) total: W,
    pub(super) memory: Memory,
}

impl<W: Ways> Graph<W> {
    /// The edges into `node`, if the sweep keeps paths.
    pub(super) fn edges_into(&self, node: Node) -> impl Iterator<Item = &Edge> {
        let layer = &self.layers[usize::from(node.layer)];
        layer.edge_list(layer.newest_edges[node.index as usize])
    }

    /// Each subfleet that can remain at `node`, with its number of ways.
    pub(super) fn entries(&self, node: Node) -> impl Iterator<Item = Entry<W>> {
        self.layers[usize::from(node.layer)].entries(node.index)
    }

    /// The footprint that `edge` places, or `None` if it leaves a cell empty.
    pub(super) fn footprint(&self, edge: &Edge) -> Option<&Footprint> {
        edge.footprint.map(|index| &self.geometry.footprints(edge.from.layer.into())[usize::from(index)])
    }

    /// For each subfleet, what remains of it once the ship in `footprint` is placed.
    pub(super) fn after_placing(&self, footprint: &Footprint) -> &[Subfleet] {
        &self.subfleets.after_placing[usize::from(footprint.group)]
    }
}
