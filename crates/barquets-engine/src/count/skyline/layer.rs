//! Storage for one layer: the nodes whose skylines have the same first open cell.

use std::{collections::TryReserveError, iter, ops::Range};

use super::{subfleet::Subfleet, ways::Ways};

// Memory is charged at fixed rates, which include the slack of growing containers. Whether a job fits then does not
// depend on the platform, and so neither does a sampler's choice of method.
pub(super) const SKYLINE_BYTES: u64 = 128;
pub(super) const NODE_BYTES: u64 = 8;
pub(super) const EDGE_BYTES: u64 = 24;
pub(super) const END_NODE_BYTES: u64 = 64;

/// A skyline that some decisions lead to, named by where it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node {
    pub(super) layer: u16,
    pub(super) index: u32,
}

/// One value of `ways(s, f)` at a node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<W> {
    /// The ships still to place.
    pub(super) remaining: Subfleet,
    pub(super) ways: W,
}

/// The index of an edge in its layer.
#[derive(Clone, Copy, Debug)]
pub(super) struct EdgeId(pub(super) u32);

impl EdgeId {
    /// Past every edge, so it ends a list.
    pub(super) const NONE: Self = Self(u32::MAX);
}

/// A decision that leads into a node. The edges into one node form a linked list, newest first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) from: Node,
    /// Which footprint starts at the first open cell of `from`, or `None` if that cell stays empty.
    pub(super) footprint: Option<u8>,
    /// The next edge in the list.
    pub(super) older: EdgeId,
}

/// The nodes of a layer, the edges into them, and their entries.
#[derive(Debug)]
pub(super) struct Layer<W> {
    /// Once the layer is swept: the newest edge into each node.
    pub(super) newest_edges: Vec<EdgeId>,
    pub(super) edges: Vec<Edge>,
    /// Where each node's entries end in `remaining` and `ways`.
    pub(super) entry_ends: Vec<u32>,
    // The two fields of the entries are stored apart, since an `Entry` is padded to twice the size of its number.
    pub(super) remaining: Vec<Subfleet>,
    pub(super) ways: Vec<W>,
    /// The last layer that an edge from this one leads to.
    pub(super) last_use: usize,
}

impl<W: Ways> Layer<W> {
    pub(super) const ENTRY_BYTES: u64 = 4 + W::BYTES;

    pub(super) fn new() -> Self {
        let (newest_edges, edges, entry_ends, remaining, ways) = Default::default();
        Self { newest_edges, edges, entry_ends, remaining, ways, last_use: 0 }
    }

    /// Makes room for one more swept node with up to `entries` entries.
    pub(super) fn reserve_node(&mut self, entries: usize) -> Result<(), TryReserveError> {
        self.newest_edges.try_reserve(1)?;
        self.entry_ends.try_reserve(1)?;
        self.remaining.try_reserve(entries)?;
        self.ways.try_reserve(entries)
    }

    /// Gives back the slack of a swept layer.
    pub(super) fn shrink_to_fit(&mut self) {
        self.edges.shrink_to_fit();
        self.remaining.shrink_to_fit();
        self.ways.shrink_to_fit();
    }

    /// Where the entries of the node at `index` are, which is swept.
    pub(super) fn entry_range(&self, index: u32) -> Range<usize> {
        let start = index.checked_sub(1).map_or(0, |before| self.entry_ends[before as usize]);
        start as usize..self.entry_ends[index as usize] as usize
    }

    /// The entries of the node at `index`, which is swept.
    pub(super) fn entries(&self, index: u32) -> impl Iterator<Item = Entry<W>> {
        let range = self.entry_range(index);
        iter::zip(&self.remaining[range.clone()], &self.ways[range])
            .map(|(&remaining, &ways)| Entry { remaining, ways })
    }

    /// The list of edges that starts at `newest`.
    pub(super) fn edge_list(&self, newest: EdgeId) -> impl Iterator<Item = &Edge> {
        let edge = |id: EdgeId| self.edges.get(id.0 as usize);
        iter::successors(edge(newest), move |newer| edge(newer.older))
    }

    /// The memory that a swept layer is charged for.
    pub(super) fn bytes(&self) -> u64 {
        self.edges.len() as u64 * EDGE_BYTES
            + self.entry_ends.len() as u64 * NODE_BYTES
            + self.ways.len() as u64 * Self::ENTRY_BYTES
    }
}
