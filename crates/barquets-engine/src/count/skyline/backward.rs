//! The number of layouts that have each placement, by a second pass over a sweep's graph.
//!
//! Let `completions(s, f)` be the number of sequences of decisions that lead from an entry to a whole layout. It is the
//! sum over the edges out of its node of the completions that they lead to, and 1 where a layout ends. A layout is one
//! path, so the layouts that take an edge number
//!
//! ```text
//! the sum over f of  ways(the node before, f) * completions(the node after, what the edge leaves of f)
//! ```
//!
//! A layout that has a placement takes exactly one of the edges that place it.
//!
//! Nothing overflows. Every entry has a way, so its completions are at most the total, and so is each product.

use std::{iter, mem};

use super::{
    graph::Graph,
    layer::{Layer, Node},
    subfleet::Subfleet,
    ways::Ways,
};
use crate::count::{
    cells::PlacementCounts,
    error::CountError,
    progress::{Progress, Report},
};

/// Takes apart a graph that has its paths, from the last layer to the first.
pub(crate) fn placement_counts<W: Ways>(mut graph: Graph<W>, report: Report) -> Result<PlacementCounts, CountError> {
    let steps = graph.layers.len();
    // For each layer, the completions of its entries. They are allocated when the first edge out of it is met.
    let mut completions: Vec<Vec<W>> = vec![Vec::new(); steps];
    let mut layouts: Vec<Vec<W>> =
        (0..graph.geometry.end()).map(|cell| vec![W::ZERO; graph.geometry.footprints(cell).len()]).collect();
    // The completions of the current node, by subfleet. The last stays 0, for a ship that is not there to place.
    let mut after = vec![W::ZERO; graph.subfleets.len() + 1];

    for current in (0..steps).rev() {
        let layer = mem::replace(&mut graph.layers[current], Layer::new());
        let own = mem::take(&mut completions[current]);
        for index in (0..layer.newest_edges.len() as u32).rev() {
            let is_end = graph.end_nodes.pop_if(|end| end.node == Node { layer: current as u16, index }).is_some();
            let range = layer.entry_range(index);
            let subfleets = &layer.remaining[range.clone()];
            let own = own.get(range).unwrap_or_default();
            if !is_end && own.iter().all(|&ways| ways == W::ZERO) {
                continue;
            }
            after[Subfleet::EMPTY.index()] = if is_end { W::ONE } else { W::ZERO };
            iter::zip(subfleets, own).for_each(|(subfleet, &ways)| after[subfleet.index()] = ways);

            for edge in layer.edge_list(layer.newest_edges[index as usize]) {
                let from = usize::from(edge.from.layer);
                let source = &graph.layers[from];
                let sums = &mut completions[from];
                if sums.is_empty() {
                    graph.memory.bytes += source.ways.len() as u64 * W::BYTES;
                    graph.memory.check()?;
                    sums.try_reserve_exact(source.ways.len()).map_err(|_| CountError::OutOfMemory)?;
                    sums.resize(source.ways.len(), W::ZERO);
                }
                let entries =
                    iter::zip(&mut sums[source.entry_range(edge.from.index)], source.entries(edge.from.index));
                let Some((index, footprint)) = edge.footprint.zip(graph.footprint(edge)) else {
                    entries.for_each(|(sum, entry)| *sum += after[entry.remaining.index()]);
                    continue;
                };
                let after_placing = graph.after_placing(footprint);
                let mut through = W::ZERO;
                for (sum, entry) in entries {
                    let onward = after[after_placing[entry.remaining.index()].index()];
                    *sum += onward;
                    through += entry.ways * onward;
                }
                layouts[from][usize::from(index)] += through;
            }
            subfleets.iter().for_each(|subfleet| after[subfleet.index()] = W::ZERO);
        }
        graph.memory.bytes -= layer.bytes() + own.len() as u64 * W::BYTES;
        report(Progress { done: steps - current, total: steps });
    }

    let footprints = (0..graph.geometry.end()).flat_map(|cell| graph.geometry.footprints(cell));
    let placements = iter::zip(footprints, layouts.concat()).map(|(footprint, ways)| (footprint.ship, ways.into()));
    Ok(PlacementCounts { layouts: graph.total.into(), placements: placements.collect() })
}
