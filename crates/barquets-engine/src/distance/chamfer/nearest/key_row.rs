//! The keys of a whole row, kept for the next row of a pass.

use fearless_simd::{Simd, prelude::*, u32x16};
use grid_core::Cell;

use super::keys::{Key, NO_KEY};
use crate::distance::{block::LANES, chamfer::relax::Reach, slot::Slot};

/// The keys of neighbouring cells, one for each lane.
pub(super) type KeyBlock = [Key; LANES];

/// Whole blocks of keys, with [`NO_KEY`] beyond either end.
///
/// Lanes past the eastern edge act as cells that are not sources. No path through them is shorter than one on the
/// grid, so they change no key.
pub(super) struct KeyRow {
    keys: Vec<Key>,
    /// The index of column 0, which starts a cache line.
    start: usize,
    blocks: usize,
}

/// The blocks of a [`KeyRow`] that hold the western, middle and eastern neighbours of a block in the next row.
#[derive(Clone, Copy)]
pub(super) struct Neighbours<'a>([&'a KeyBlock; 3]);

impl KeyRow {
    /// A row whose cells have no source yet.
    pub(super) fn new(blocks: usize) -> Self {
        let keys = vec![NO_KEY; (blocks + 2) * LANES];
        let start = LANES - keys.as_ptr().addr() / size_of::<Key>() % LANES;
        Self { keys, start, blocks }
    }

    #[inline(always)]
    pub(super) fn blocks(&mut self) -> &mut [KeyBlock] {
        &mut self.keys[self.start..].as_chunks_mut().0[..self.blocks]
    }

    /// The neighbours within `reach` of each block of the next row, and maybe of one more.
    #[inline(always)]
    pub(super) fn neighbours(&self, reach: Reach) -> impl Iterator<Item = Neighbours<'_>> {
        let from = |start: usize| self.keys[start..].as_chunks().0.iter();
        let shifted = from(self.start - reach.west).zip(from(self.start)).zip(from(self.start + reach.east));
        shifted.map(|((west, middle), east)| Neighbours([west, middle, east]))
    }
}

impl Neighbours<'_> {
    /// The least key among each cell's neighbours.
    #[inline(always)]
    pub(super) fn least<S: Simd>(self, simd: S) -> u32x16<S> {
        let [west, middle, east] = self.0;
        u32x16::from_slice(simd, west).min(u32x16::from_slice(simd, middle)).min(u32x16::from_slice(simd, east))
    }
}

/// Puts keys, or sources with the bits of a [`Slot`], into the output.
#[inline(always)]
pub(super) fn store(slots: &mut [Cell], values: &[u32]) {
    for (slot, value) in slots.iter_mut().zip(values) {
        *slot = value.cast();
    }
}
