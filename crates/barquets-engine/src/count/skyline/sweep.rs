//! Evaluating the recurrence for `ways(s, f)`, layer by layer.
//!
//! The skylines, each with its unmet clues, are the nodes of a graph, and the decisions are its edges. A node has an
//! entry for each subfleet that can remain there. Nodes are grouped in layers by their first open cell. Every decision
//! moves that cell on, so every edge leads to a later layer, and when a layer's turn comes all that flows into it is
//! known.
//!
//! An entry is dropped if its footprints need more cells than are open and free, since it leads to no layout.
//!
//! Sums saturate. A number that feeds the total is never larger than the total, so the total is exact unless it
//! saturates itself.

use std::{
    hash::{Hash, Hasher},
    mem,
};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{
    accumulator::Accumulator,
    clues::{ClueSet, Clues},
    geometry::{Geometry, Skyline, State},
    graph::{EndNode, Graph, Memory},
    layer::{EDGE_BYTES, END_NODE_BYTES, Edge, EdgeId, Entry, Layer, NODE_BYTES, Node, SKYLINE_BYTES},
    subfleet::{GroupSet, Subfleet, Subfleets},
    ways::Ways,
};
use crate::{
    count::{
        error::CountError,
        progress::{Progress, Report},
    },
    packing::Problem,
    rules::Rules,
};

/// Enough words for a clue from each cell of the largest board.
const MAX_WORDS: usize = Rules::LARGEST_BOARD.area().div_ceil(64);

/// What a sweep remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keep {
    /// Only the number of layouts. A layer is freed once no later one needs it.
    Total,
    /// The whole graph, so that the path of any layout can be followed back.
    Paths,
}

/// Counts the solutions of `problem` within `limit` bytes. Returns `None` if there is none.
pub(crate) fn run<W: Ways>(
    problem: &Problem,
    keep: Keep,
    limit: usize,
    report: Report,
) -> Result<Option<Graph<W>>, CountError> {
    if problem.is_clearly_impossible {
        return Ok(None);
    }
    let subfleets = Subfleets::new(problem)?;
    let geometry = Geometry::new(problem);
    let layers = (0..=geometry.end()).map(|_| Layer::new()).collect();
    let mut graph =
        Graph { subfleets, geometry, layers, end_nodes: Vec::new(), total: W::ZERO, memory: Memory::new(limit) };
    match problem.clues.len() {
        0 => Sweep::<W, 0>::new(problem, &mut graph, keep).run(report),
        1..=64 => Sweep::<W, 1>::new(problem, &mut graph, keep).run(report),
        _ => Sweep::<W, MAX_WORDS>::new(problem, &mut graph, keep).run(report),
    }?;
    Ok((graph.total != W::ZERO).then_some(graph))
}

/// What tells the nodes of a layer apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Key<const WORDS: usize> {
    skyline: Skyline,
    unmet: ClueSet<WORDS>,
}

impl<const WORDS: usize> Hash for Key<WORDS> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.skyline.hash(state);
        self.unmet.0.iter().for_each(|&word| state.write_u64(word));
    }
}

/// A graph while it is being built.
struct Sweep<'a, W, const WORDS: usize> {
    graph: &'a mut Graph<W>,
    clues: Clues<WORDS>,
    /// For each layer that is not yet swept, its nodes with the newest edge into each.
    pending: Vec<IndexMap<Key<WORDS>, EdgeId, FxBuildHasher>>,
    sums: Accumulator<W>,
    keep: Keep,
}

impl<'a, W: Ways, const WORDS: usize> Sweep<'a, W, WORDS> {
    const KEY_BYTES: u64 = SKYLINE_BYTES + 16 * WORDS as u64;

    fn new(problem: &Problem, graph: &'a mut Graph<W>, keep: Keep) -> Self {
        let clues = Clues::new(problem, &graph.geometry);
        let sums = Accumulator::new(graph.subfleets.len());
        Self { clues, pending: vec![IndexMap::default(); graph.layers.len()], sums, keep, graph }
    }

    fn run(mut self, report: Report) -> Result<(), CountError> {
        // No edge leads into the first node, so its one entry waits in the accumulator.
        let State { skyline, first_open } = self.graph.geometry.start();
        self.pending[first_open].insert(Key { skyline, unmet: self.clues.all }, EdgeId::NONE);
        self.graph.memory.bytes += Self::KEY_BYTES;
        self.sums.add([Entry { remaining: self.graph.subfleets.whole(), ways: W::ONE }].into_iter());

        for layer in first_open..self.pending.len() {
            self.sweep_layer(layer)?;
            if self.keep == Keep::Total {
                self.release_up_to(layer);
            }
            report(Progress { done: layer + 1, total: self.pending.len() });
        }
        Ok(())
    }

    /// Computes the entries of each node of `layer`, and adds the edges out of it.
    fn sweep_layer(&mut self, layer: usize) -> Result<(), CountError> {
        let pending = mem::take(&mut self.pending[layer]);
        for (index, (key, &newest)) in (0..).zip(&pending) {
            let node = Node { layer: layer as u16, index };
            self.sum_incoming(layer, newest);
            // Whatever grows with the job is reserved first, since a failed `push` would abort the process.
            let reserved = self.graph.layers[layer].reserve_node(self.sums.len());
            reserved.and_then(|()| self.graph.end_nodes.try_reserve(1)).map_err(|_| CountError::OutOfMemory)?;
            let groups = self.store_entries(node, key);
            self.graph.layers[layer].newest_edges.push(newest);
            if groups != GroupSet::EMPTY {
                self.expand(node, key, groups)?;
            }
            self.graph.memory.check()?;
        }
        self.graph.memory.bytes -= pending.len() as u64 * Self::KEY_BYTES;
        self.graph.layers[layer].shrink_to_fit();
        if self.graph.total == W::MAX { Err(CountError::Overflow) } else { Ok(()) }
    }

    /// Adds up what arrives along the edges into a node.
    fn sum_incoming(&mut self, layer: usize, newest: EdgeId) {
        let graph = &*self.graph;
        let sums = &mut self.sums;
        for edge in graph.layers[layer].edge_list(newest) {
            let entries = graph.entries(edge.from);
            match graph.footprint(edge) {
                None => sums.add(entries),
                Some(footprint) => {
                    let after_placing = graph.after_placing(footprint);
                    sums.add(entries.map(|entry| Entry { remaining: after_placing[entry.remaining.index()], ..entry }));
                }
            }
        }
    }

    /// Empties the sums: finished layouts go to the total, and subfleets that still fit become entries of `node`.
    ///
    /// Returns the groups that those subfleets have yet to place.
    fn store_entries(&mut self, node: Node, key: &Key<WORDS>) -> GroupSet {
        let graph = &mut *self.graph;
        let layer = &mut graph.layers[usize::from(node.layer)];
        let free_area = graph.geometry.free_area(&key.skyline);
        let before = layer.ways.len();
        let mut groups = GroupSet::EMPTY;
        for Entry { remaining, ways } in self.sums.drain() {
            if remaining == Subfleet::EMPTY {
                if key.unmet == ClueSet::EMPTY {
                    graph.total = graph.total.saturating_add(ways);
                    if self.keep == Keep::Paths {
                        graph.end_nodes.push(EndNode { node, running_total: graph.total.into() });
                        graph.memory.bytes += END_NODE_BYTES;
                    }
                }
            } else if let Some(summary) = graph.subfleets.summary(remaining)
                && summary.area <= free_area
            {
                layer.remaining.push(remaining);
                layer.ways.push(ways);
                groups = groups.union(summary.groups);
            }
        }
        layer.entry_ends.push(layer.ways.len() as u32);
        graph.memory.bytes += NODE_BYTES + (layer.ways.len() - before) as u64 * Layer::<W>::ENTRY_BYTES;
        groups
    }

    /// Adds the edges out of a node: one for each footprint of `groups` that fits, and one for the empty cell.
    fn expand(&mut self, from: Node, key: &Key<WORDS>, groups: GroupSet) -> Result<(), CountError> {
        let Graph { geometry, layers, memory, .. } = &mut *self.graph;
        let state = State { skyline: key.skyline, first_open: from.layer.into() };
        let footprints = (0..).zip(geometry.fitting(&state)).filter(|(_, footprint)| groups.contains(footprint.group));
        for decision in footprints.map(Some).chain([None]) {
            let (index, footprint) = decision.unzip();
            let State { skyline, first_open } = geometry.advance(&state, footprint);
            let unmet = index.map_or(key.unmet, |index| key.unmet.without(self.clues.met_by(state.first_open, index)));
            if !self.clues.are_in_reach(unmet, &skyline) {
                continue;
            }
            let pending = &mut self.pending[first_open];
            let edges = &mut layers[first_open].edges;
            if pending.try_reserve(1).is_err() || edges.try_reserve(1).is_err() {
                return Err(CountError::OutOfMemory);
            }
            let older = pending.insert(Key { skyline, unmet }, EdgeId(edges.len() as u32));
            edges.push(Edge { from, footprint: index, older: older.unwrap_or(EdgeId::NONE) });
            memory.bytes += EDGE_BYTES + if older.is_none() { Self::KEY_BYTES } else { 0 };
            let last_use = &mut layers[state.first_open].last_use;
            *last_use = first_open.max(*last_use);
        }
        Ok(())
    }

    /// Gives back the memory that no layer after `swept` needs.
    fn release_up_to(&mut self, swept: usize) {
        let Graph { layers, memory, .. } = &mut *self.graph;
        memory.bytes -= mem::take(&mut layers[swept].edges).len() as u64 * EDGE_BYTES;
        for layer in layers[..=swept].iter_mut().filter(|layer| layer.last_use <= swept) {
            memory.bytes -= mem::replace(layer, Layer::new()).bytes();
        }
    }
}
