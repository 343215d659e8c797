//! Spreading the sources of one row along that row, with the ramps that distances use, but in keys.
//!
//! A ramp may stop where it first fails to lower a key: the source that beats it there beats it beyond as well.

use fearless_simd::{Simd, prelude::*, u16x16, u32x16};

use super::{
    key_row::KeyBlock,
    keys::{Key, NO_KEY, Ranks, STEP, Side},
};
use crate::distance::{
    block::{Block, FAR, LANES, RISING},
    chamfer::spread::within_block,
};

/// What a ramp gains across a block.
const BLOCK_STEP: Key = LANES as Key * STEP;

/// Lowers each of `keys`, which are those of `row`, to that of the nearest zero in `marks`.
#[inline(always)]
pub(super) fn spread<S: Simd>(simd: S, ranks: Ranks, row: u16, marks: &[Block], keys: &mut [KeyBlock]) {
    let rising = u32x16::from_fn(simd, |lane| lane as Key * STEP);
    // The eastward ramp of the latest source, at the first cell of the next block.
    let mut carry = NO_KEY;
    for (index, marks) in marks.iter().enumerate() {
        let block = &mut keys[index];
        if carry < block[0] {
            lower(simd, block, rising + carry);
            carry += BLOCK_STEP;
        } else {
            carry = NO_KEY;
        }
        let marks = u16x16::from_slice(simd, marks);
        let is_source = marks.simd_eq(0);
        if is_source.any_true() {
            let distances = within_block(simd, marks);
            // Of two equally near sources the western is first, so it wins whenever the western neighbour is nearer.
            let is_east = distances.simd_le(u16x16::splat(simd, FAR).slide::<{ LANES - 1 }>(distances));
            let cols = u16x16::from_slice(simd, &RISING) + (index * LANES) as u16;
            lower(simd, block, ranks.keys_in_row(simd, row, cols, distances, is_east));

            let sources = is_source.to_bitmask() as u16;
            carry = ranks.key_in_row(row, Side::West, sources.leading_zeros() + 1);
            spread_west(simd, &mut keys[..index], ranks.key_in_row(row, Side::East, sources.trailing_zeros() + 1));
        }
    }
}

/// Lays a westward ramp that is `carry` at the last cell of `keys`, for as long as it lowers anything.
#[inline(always)]
fn spread_west<S: Simd>(simd: S, keys: &mut [KeyBlock], mut carry: Key) {
    let falling = u32x16::from_fn(simd, |lane| (LANES - 1 - lane) as Key * STEP);
    for block in keys.iter_mut().rev() {
        if carry >= block[LANES - 1] {
            break;
        }
        lower(simd, block, falling + carry);
        carry += BLOCK_STEP;
    }
}

#[inline(always)]
fn lower<S: Simd>(simd: S, block: &mut KeyBlock, limit: u32x16<S>) {
    u32x16::from_slice(simd, block).min(limit).store_slice(block);
}
