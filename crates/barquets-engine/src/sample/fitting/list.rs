//! Many layouts in one allocation.

use std::slice::ChunksExact;

use crate::packing::{Placement, Space};

/// Layouts of one [`Space`], each as the placements of its ships in any order.
#[derive(Clone, Debug)]
pub(crate) struct LayoutList {
    fleet_size: usize,
    placements: Vec<Placement>,
}

impl LayoutList {
    pub(super) fn new(space: &Space) -> Self {
        Self { fleet_size: space.fleet.iter().copied().map(usize::from).sum(), placements: Vec::new() }
    }

    pub(super) fn push(&mut self, layout: impl Iterator<Item = Placement>) {
        self.placements.extend(layout);
    }

    pub(crate) fn len(&self) -> usize {
        self.placements.len() / self.fleet_size
    }

    #[inline(always)]
    pub(crate) fn get(&self, index: usize) -> &[Placement] {
        &self.placements[index * self.fleet_size..][..self.fleet_size]
    }

    pub(crate) fn iter(&self) -> ChunksExact<'_, Placement> {
        self.placements.chunks_exact(self.fleet_size)
    }
}
