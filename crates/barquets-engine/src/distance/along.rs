//! Spreading the sources of one row along it.
//!
//! Apart from the zeros of its sources, the row already differs by at most one from cell to cell. So once the
//! ramp that rises from a source fails to lower a cell, it lowers none beyond. A ramp thus stops at the next
//! source at the latest, and each block is written at most twice.

use fearless_simd::{Select, Simd, prelude::*, u16x16};

use super::block::{Block, FAR, LANES, lower};

const RISING: Block = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
const FALLING: Block = [15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0];

/// Lowers each cell of `row` to its distance from the nearest zero.
#[inline(always)]
pub(super) fn spread<S: Simd>(simd: S, row: &mut [u16]) {
    let (blocks, tail) = row.as_chunks_mut::<LANES>();
    // What the sources so far offer to the first cell of the next block.
    let mut offer = FAR;
    for index in 0..blocks.len() {
        let block = &mut blocks[index];
        let is_source = u16x16::from_slice(simd, block).simd_eq(0);
        if offer < block[0] {
            lower(simd, block, ramp(simd, offer, &RISING));
            offer = offer.saturating_add(LANES as u16);
        } else {
            offer = FAR;
        }
        if is_source.any_true() {
            lower(simd, block, within_block(simd, is_source.select(u16x16::splat(simd, 0), u16x16::splat(simd, FAR))));
            let sources = is_source.to_bitmask() as u16;
            offer = sources.leading_zeros() as u16 + 1;
            spread_west(simd, &mut blocks[..index], sources.trailing_zeros() as u16 + 1);
        }
    }
    if !tail.is_empty() {
        let offer = running_minimum(tail.iter_mut().rev(), FAR);
        spread_west(simd, blocks, offer);
        running_minimum(tail.iter_mut(), blocks.last().map_or(FAR, |block| block[LANES - 1].saturating_add(1)));
    }
}

/// `offer` is for the last cell of `blocks`.
#[inline(always)]
fn spread_west<S: Simd>(simd: S, blocks: &mut [Block], mut offer: u16) {
    for block in blocks.iter_mut().rev() {
        if offer >= block[LANES - 1] {
            break;
        }
        lower(simd, block, ramp(simd, offer, &FALLING));
        offer = offer.saturating_add(LANES as u16);
    }
}

/// The running minimum in both directions, in logarithmic steps.
#[inline(always)]
fn within_block<S: Simd>(simd: S, seeds: u16x16<S>) -> u16x16<S> {
    widen::<S, 8, 8>(simd, widen::<S, 4, 12>(simd, widen::<S, 2, 14>(simd, widen::<S, 1, 15>(simd, seeds))))
}

/// Lets each lane see those `BY` lanes to either side. `REST` is `LANES - BY`.
#[inline(always)]
fn widen<S: Simd, const BY: usize, const REST: usize>(simd: S, lanes: u16x16<S>) -> u16x16<S> {
    let far = u16x16::splat(simd, FAR);
    let nearer = lanes.slide::<BY>(far).min(far.slide::<REST>(lanes));
    lanes.min(nearer.saturating_add(BY as u16))
}

#[inline(always)]
fn ramp<S: Simd>(simd: S, base: u16, slope: &Block) -> u16x16<S> {
    u16x16::from_slice(simd, slope).saturating_add(base)
}

/// Returns the offer for the cell after the last.
#[inline(always)]
fn running_minimum<'a>(cells: impl Iterator<Item = &'a mut u16>, offer: u16) -> u16 {
    cells.fold(offer, |offer, cell| {
        *cell = offer.min(*cell);
        cell.saturating_add(1)
    })
}
