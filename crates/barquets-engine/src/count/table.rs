//! Numbering the layouts, by walking the counts backwards.

use super::{
    error::CountError,
    subfleet::EMPTY,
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

    pub(crate) fn len(&self) -> u128 {
        self.0.total()
    }

    /// The ships that completion `rank` adds. `rank` is below [`Self::len`].
    pub(crate) fn completion(&self, mut rank: u128) -> Vec<Ship> {
        let sweep = &self.0;
        let finish = sweep.finishes.partition_point(|finish| finish.layouts_so_far <= rank);
        rank -= sweep.finishes[..finish].last().map_or(0, |before| before.layouts_so_far);

        let (mut node, mut remaining) = (sweep.finishes[finish].node, EMPTY);
        let mut ships = Vec::new();
        // The ways into a node are those of its edges, one after another, so exactly one edge holds the rank.
        while remaining != sweep.subfleets.whole() {
            for edge in sweep.edges_into(node) {
                let shape = edge.shape.map(|index| sweep.packing.shape(edge.from.layer.into(), index));
                let kind = shape.map(|shape| &sweep.subfleets.kinds[usize::from(shape.kind)]);
                let leaves = |before| kind.map_or(before, |kind| kind.taken_from[usize::from(before)]);
                match sweep.entries(edge.from).find(|&(before, _)| leaves(before) == remaining) {
                    Some((before, ways)) if rank < ways => {
                        ships.extend(shape.map(|shape| shape.ship));
                        (node, remaining) = (edge.from, before);
                        break;
                    }
                    Some((_, ways)) => rank -= ways,
                    None => {}
                }
            }
        }
        ships
    }
}
