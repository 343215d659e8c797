//! Spreading the sources of one row along that row.
//!
//! Each cell is lowered to its distance from the nearest source in the row. A source thus lays a *ramp* 0, 1, 2, ...
//! to either side, and each cell takes the least of its own value and the ramps that pass it.
//!
//! Apart from the zeros of its sources, the row arrives with neighbours that differ by at most one. A ramp rises by
//! exactly one a cell, so once it fails to lower a cell, it lowers none beyond. It therefore ends at the next source
//! at the latest, and each block is written a bounded number of times.
//!
//! A *carry* is the value of a ramp at the next cell that it meets.

use fearless_simd::{Select, Simd, prelude::*, u16x16};

use crate::distance::block::{Block, FAR, LANES, RISING, lower};

/// How a westward ramp climbs across a block. An eastward one is [`RISING`].
const FALLING: Block = [15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0];

/// Lowers each cell of `row` to its distance from the nearest zero.
#[inline(always)]
pub(super) fn spread<S: Simd>(simd: S, row: &mut [u16]) {
    let (blocks, tail) = row.as_chunks_mut::<LANES>();
    // The eastward ramp of the latest source, in the next block. Testing whether it still helps would cost more.
    let mut eastward = u16x16::splat(simd, FAR);
    for index in 0..blocks.len() {
        let known = u16x16::from_slice(simd, &blocks[index]);
        let mut least = known.min(eastward);
        eastward = eastward.saturating_add(LANES as u16);
        let is_source = known.simd_eq(0);
        if is_source.any_true() {
            least = least.min(within_block(simd, is_source.select(u16x16::splat(simd, 0), u16x16::splat(simd, FAR))));
            // Bit 0 is the western lane, so the zeros at either end count the cells beyond the outermost sources.
            let sources = is_source.to_bitmask() as u16;
            eastward = ramp(simd, sources.leading_zeros() as u16 + 1, &RISING);
            spread_west(simd, &mut blocks[..index], sources.trailing_zeros() as u16 + 1);
        }
        least.store_slice(&mut blocks[index]);
    }
    if !tail.is_empty() {
        let carry = spread_scalar(tail.iter_mut().rev(), FAR);
        spread_west(simd, blocks, carry);
        spread_scalar(tail.iter_mut(), blocks.last().map_or(FAR, |block| block[LANES - 1].saturating_add(1)));
    }
}

/// Lays a westward ramp that is `carry` at the last cell of `blocks`, for as long as it lowers anything.
#[inline(always)]
fn spread_west<S: Simd>(simd: S, blocks: &mut [Block], mut carry: u16) {
    for block in blocks.iter_mut().rev() {
        if carry >= block[LANES - 1] {
            break;
        }
        lower(simd, block, ramp(simd, carry, &FALLING));
        carry = carry.saturating_add(LANES as u16);
    }
}

/// The distance from each of 16 lanes to the nearest zero of `seeds`, by steps of 1, 2, 4 and 8 lanes.
#[inline(always)]
pub(super) fn within_block<S: Simd, V: SimdInt<S, Element: From<u8>>>(simd: S, seeds: V) -> V {
    let lanes = doubling_step::<S, V, 1, 15>(simd, seeds);
    let lanes = doubling_step::<S, V, 2, 14>(simd, lanes);
    let lanes = doubling_step::<S, V, 4, 12>(simd, lanes);
    doubling_step::<S, V, 8, 8>(simd, lanes)
}

/// Lowers each lane to `BY` more than the lanes that are `BY` away on either side. `REST` is `LANES - BY`.
#[inline(always)]
fn doubling_step<S: Simd, V: SimdInt<S, Element: From<u8>>, const BY: usize, const REST: usize>(
    simd: S,
    lanes: V,
) -> V {
    let far = !V::splat(simd, 0.into());
    let nearer = lanes.slide::<BY>(far).min(far.slide::<REST>(lanes));
    lanes.min(nearer.saturating_add(V::splat(simd, (BY as u8).into())))
}

/// One block of a ramp whose lowest value is `base`.
#[inline(always)]
fn ramp<S: Simd>(simd: S, base: u16, slope: &Block) -> u16x16<S> {
    u16x16::from_slice(simd, slope).saturating_add(base)
}

/// Lays ramps one cell at a time, starting with `carry`. Returns the carry for the cell after the last.
#[inline(always)]
fn spread_scalar<'a>(cells: impl Iterator<Item = &'a mut u16>, carry: u16) -> u16 {
    cells.fold(carry, |carry, cell| {
        *cell = carry.min(*cell);
        cell.saturating_add(1)
    })
}
