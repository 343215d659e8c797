//! One row of the southward pass: keys from the row above, and from the ramps of the row's own sources.
//!
//! A ramp may stop where it first fails to lower a key: the source that beats it there beats it beyond as well.
//!
//! It is all one loop, which writes each block to the output at once. The wait for memory then overlaps the work.

use fearless_simd::{Simd, prelude::*, u16x16, u32x16};
use grid_core::Cell;

use super::{
    key_row::{KeyBlock, Neighbours, store},
    keys::{Key, NO_KEY, Ranks, STEP, Side, further},
};
use crate::distance::{
    block::{Block, FAR, LANES, RISING},
    chamfer::spread::within_block,
};

/// Sets `keys` and `slots` to the keys of `row`, whose sources are the zeros of `marks`.
#[inline(always)]
pub(super) fn set_row<'a, S: Simd>(
    simd: S,
    ranks: Ranks,
    row: u16,
    marks: &[Block],
    above: impl Iterator<Item = Neighbours<'a>>,
    keys: &mut [KeyBlock],
    slots: &mut [Cell],
) {
    let (slots, tail) = slots.as_chunks_mut();
    let mut copies = RowCopies { keys: &mut keys[..marks.len()], slots };
    // The eastward ramp of the latest source, in the next block.
    let mut ramp = u32x16::splat(simd, NO_KEY);
    for (index, (marks, above)) in marks.iter().zip(above).enumerate() {
        let mut best = further(simd, above.least(simd), 1).min(ramp);
        ramp = further(simd, ramp, LANES as u16);
        let marks = u16x16::from_slice(simd, marks);
        let is_source = marks.simd_eq(0);
        if is_source.any_true() {
            let distances = within_block(simd, marks);
            // Of two equally near sources the western is first, so it wins whenever the western neighbour is nearer.
            let is_east = distances.simd_le(u16x16::splat(simd, FAR).slide::<{ LANES - 1 }>(distances));
            let cols = u16x16::from_slice(simd, &RISING) + (index * LANES) as u16;
            best = best.min(ranks.keys_in_row(simd, row, cols, distances, is_east));

            let sources = is_source.to_bitmask() as u16;
            let rising = u32x16::from_fn(simd, |lane| lane as Key * STEP);
            ramp = rising + ranks.key_in_row(row, Side::West, sources.leading_zeros() + 1);
            copies.spread_west(simd, index, ranks.key_in_row(row, Side::East, sources.trailing_zeros() + 1));
        }
        copies.set(index, best);
    }
    store(tail, copies.keys[copies.slots.len()..].as_flattened());
}

/// The two copies of a row.
struct RowCopies<'a> {
    keys: &'a mut [KeyBlock],
    /// Only the whole blocks of the output.
    slots: &'a mut [[Cell; LANES]],
}

impl RowCopies<'_> {
    #[inline(always)]
    fn set<S: Simd>(&mut self, index: usize, keys: u32x16<S>) {
        keys.store_slice(&mut self.keys[index]);
        if let Some(slots) = self.slots.get_mut(index) {
            store(slots, keys.as_array());
        }
    }

    /// Lays a westward ramp that is `carry` in the cell before block `end`, for as long as it lowers anything.
    #[inline(always)]
    fn spread_west<S: Simd>(&mut self, simd: S, end: usize, mut carry: Key) {
        let falling = u32x16::from_fn(simd, |lane| (LANES - 1 - lane) as Key * STEP);
        for index in (0..end).rev() {
            let block = &self.keys[index];
            if carry >= block[LANES - 1] {
                break;
            }
            self.set(index, u32x16::from_slice(simd, block).min(falling + carry));
            carry += LANES as Key * STEP;
        }
    }
}
