//! The two passes over the rows, after the classic sequential (chamfer) transform.
//!
//! In each metric some shortest path leaves its source along the row, and then changes row with every step.
//! So the southward pass spreads each source along its own row only, and the northward pass has no running
//! minimum at all. Everything is inlined into the dispatch, so that it is compiled for each instruction set.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u16x16};
use grid_core::{Grid, Metric};

use super::{
    FAR,
    along::{self, Block, LANES},
};

/// How many columns to either side a step from the row before may start: 0 or 1.
#[derive(Clone, Copy)]
struct Reach {
    west: usize,
    east: usize,
}

/// Fills `distances`, which has the size of `grid`; with [`FAR`] if there is no source.
pub(super) fn run<T>(
    level: Level,
    grid: &Grid<T>,
    metric: Metric,
    is_source: impl Fn(&T) -> bool,
    distances: &mut Grid<u16>,
) {
    let from_above = match metric {
        Metric::Manhattan => Reach { west: 0, east: 0 },
        Metric::Hexagonal => Reach { west: 1, east: 0 },
        Metric::Chebyshev => Reach { west: 1, east: 1 },
    };
    dispatch!(level, simd => southward(simd, grid, is_source, distances, from_above));
    dispatch!(level, simd => northward(simd, distances, Reach { west: from_above.east, east: from_above.west }));
}

#[inline(always)]
fn southward<S: Simd, T>(
    simd: S,
    grid: &Grid<T>,
    is_source: impl Fn(&T) -> bool,
    distances: &mut Grid<u16>,
    reach: Reach,
) {
    let mut above = None;
    for (row, values) in distances.rows_mut().zip(grid.rows()) {
        for (distance, value) in row.iter_mut().zip(values) {
            *distance = if is_source(value) { 0 } else { FAR };
        }
        if let Some(above) = above {
            step(simd, row, above, reach);
        }
        along::spread(simd, row);
        above = Some(&*row);
    }
}

#[inline(always)]
fn northward<S: Simd>(simd: S, distances: &mut Grid<u16>, reach: Reach) {
    let mut below = None;
    for row in distances.rows_mut().rev() {
        if let Some(below) = below {
            step(simd, row, below, reach);
        }
        below = Some(&*row);
    }
}

/// Lowers each cell of `row` to one more than the least cell of `before` within reach.
#[inline(always)]
fn step<S: Simd>(simd: S, row: &mut [u16], before: &[u16], reach: Reach) {
    let last = row.len() - 1;
    if row.len() < reach.west + LANES + reach.east {
        return step_narrow(simd, row, before, reach);
    }
    let inner = &mut row[reach.west..=last - reach.east];
    step_blocks(simd, inner, before, reach);
    // A minimum may be taken twice, so the odd cells at the end are covered by a block that overlaps.
    let end = inner.len() - LANES;
    step_blocks(simd, &mut inner[end..], &before[end..], reach);
    // The edges come last, when the blocks have brought them into the cache.
    step_cell(row, before, 0, reach);
    step_cell(row, before, last, reach);
}

/// A row that has no whole block between its edges is padded to two blocks.
#[inline(always)]
fn step_narrow<S: Simd>(simd: S, row: &mut [u16], before: &[u16], reach: Reach) {
    let (mut cells, mut padded) = ([FAR; 2 * LANES], [FAR; 2 * LANES + 2]);
    cells[..row.len()].copy_from_slice(row);
    padded[reach.west..][..row.len()].copy_from_slice(before);
    step_blocks(simd, &mut cells, &padded, reach);
    row.copy_from_slice(&cells[..row.len()]);
}

#[inline(always)]
fn step_cell(row: &mut [u16], before: &[u16], col: usize, Reach { west, east }: Reach) {
    let least = before[col.saturating_sub(west)].min(before[col]).min(before[(col + east).min(before.len() - 1)]);
    row[col] = row[col].min(least.saturating_add(1));
}

/// `before` starts `west` cells earlier than `cells`.
#[inline(always)]
fn step_blocks<S: Simd>(simd: S, cells: &mut [u16], before: &[u16], Reach { west, east }: Reach) {
    let from = |shift: usize| -> &[Block] { before[shift..].as_chunks().0 };
    let shifted = from(0).iter().zip(from(west)).zip(from(west + east));
    for (block, ((a, b), c)) in cells.as_chunks_mut().0.iter_mut().zip(shifted) {
        let least = u16x16::from_slice(simd, a).min(u16x16::from_slice(simd, b)).min(u16x16::from_slice(simd, c));
        along::lower(simd, block, least.saturating_add(1));
    }
}
