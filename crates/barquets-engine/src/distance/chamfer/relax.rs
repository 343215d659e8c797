//! Relaxing a row from the one before it in a pass.

use fearless_simd::{Simd, prelude::*, u16x16};
use grid_core::Metric;

use crate::distance::block::{Block, LANES, lower};

/// How far a cell's neighbours in the previous row of a pass lie to either side of it: 0 or 1 columns.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub(super) west: usize,
    pub(super) east: usize,
}

impl Reach {
    #[inline(always)]
    pub(super) fn above(metric: Metric) -> Self {
        match metric {
            Metric::Manhattan => Self { west: 0, east: 0 },
            Metric::Hexagonal => Self { west: 1, east: 0 },
            Metric::Chebyshev => Self { west: 1, east: 1 },
        }
    }

    #[inline(always)]
    pub(super) fn below(metric: Metric) -> Self {
        let above = Self::above(metric);
        Self { west: above.east, east: above.west }
    }
}

/// Lowers each cell of `row` to one more than the least cell of `previous` within reach.
#[inline(always)]
pub(super) fn relax<S: Simd>(simd: S, row: &mut [u16], previous: &[u16], reach: Reach) {
    let last = row.len() - 1;
    if row.len() < reach.west + LANES + reach.east {
        return (0..=last).for_each(|col| relax_cell(row, previous, col, reach));
    }
    let inner = &mut row[reach.west..=last - reach.east];
    relax_blocks(simd, inner, previous, reach);
    // A minimum may be taken twice, so the odd cells at the end are covered by a block that overlaps.
    let end = inner.len() - LANES;
    relax_blocks(simd, &mut inner[end..], &previous[end..], reach);
    // The edges come last, when the blocks have brought them into the cache.
    relax_cell(row, previous, 0, reach);
    relax_cell(row, previous, last, reach);
}

/// As [`relax`], for the one cell at `col`, which may be at an edge.
#[inline(always)]
fn relax_cell(row: &mut [u16], previous: &[u16], col: usize, Reach { west, east }: Reach) {
    let least =
        previous[col.saturating_sub(west)].min(previous[col]).min(previous[(col + east).min(previous.len() - 1)]);
    row[col] = row[col].min(least.saturating_add(1));
}

/// As [`relax`], for the whole blocks of `cells`. `previous` starts `west` cells earlier than `cells`.
#[inline(always)]
fn relax_blocks<S: Simd>(simd: S, cells: &mut [u16], previous: &[u16], Reach { west, east }: Reach) {
    let from = |shift: usize| -> &[Block] { previous[shift..].as_chunks().0 };
    let shifted = from(0).iter().zip(from(west)).zip(from(west + east));
    for (block, ((a, b), c)) in cells.as_chunks_mut().0.iter_mut().zip(shifted) {
        let least = u16x16::from_slice(simd, a).min(u16x16::from_slice(simd, b)).min(u16x16::from_slice(simd, c));
        lower(simd, block, least.saturating_add(1));
    }
}
