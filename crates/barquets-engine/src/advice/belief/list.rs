//! Many layouts in one allocation.

use std::slice::ChunksExact;

use super::space::{Placement, Space};

/// Layouts of one [`Space`], each as the placements of its ships in any order.
#[derive(Clone, Debug)]
pub(crate) struct LayoutList {
    fleet_size: usize,
    placements: Vec<Placement>,
}

impl LayoutList {
    pub(super) fn new(space: &Space) -> Self {
        Self { fleet_size: space.fleet_size(), placements: Vec::new() }
    }

    pub(super) fn push(&mut self, layout: &[Placement]) {
        self.placements.extend_from_slice(layout);
    }

    pub(crate) fn len(&self) -> usize {
        self.placements.len() / self.fleet_size
    }

    /// For each [`Placement::index`], the number of layouts that have it.
    pub(crate) fn uses(&self, space: &Space) -> Vec<u32> {
        let mut uses = vec![0; space.numbers()];
        self.placements.iter().for_each(|placement| uses[placement.index()] += 1);
        uses
    }

    pub(crate) fn iter(&self) -> ChunksExact<'_, Placement> {
        self.placements.chunks_exact(self.fleet_size)
    }
}
