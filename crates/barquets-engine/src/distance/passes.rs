//! The two passes over the rows, after the classic sequential (chamfer) transform.
//!
//! In each metric some shortest path leaves its source along the row, and then changes row with every step.
//! So the southward pass spreads each source along its own row only, and the northward pass has no running
//! minimum at all.
//!
//! A large grid would come from memory twice, so the passes take turns on bands of rows that fit the cache. The
//! northward one runs on into the band above until it leaves a row unchanged. If it never does, one more sweep at the
//! end settles the rest, which keeps the work linear.
//!
//! Everything is inlined into the dispatch, so that it is compiled for each instruction set.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch, prelude::*, u16x16};
use grid_core::{Grid, Metric};

use super::{
    along,
    block::{Block, FAR, LANES, lower},
};

/// How many columns to either side a step from the row before may start: 0 or 1.
#[derive(Clone, Copy)]
struct Reach {
    west: usize,
    east: usize,
}

/// Rows between looks at whether the northward pass still changes anything.
const ROWS_PER_LOOK: usize = 8;

/// Fills `distances`, which has the size of `grid`; with [`FAR`] if there is no source. `band` is a number of rows.
pub(super) fn run<T>(
    level: Level,
    band: usize,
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
    let (width, height) = (usize::from(grid.size().width()), usize::from(grid.size().height()));
    let north = |distances: &mut Grid<u16>, rows: Range<usize>| {
        let cells = &mut distances.as_mut_slice()[rows.start * width..(rows.end + 1) * width];
        dispatch!(level, simd => northward(simd, cells, width, Reach { west: from_above.east, east: from_above.west }));
    };
    // Values only fall, so a row's sum changes exactly when the row does.
    let sum = |distances: &Grid<u16>, row: usize| dispatch!(level, _ => distances.as_slice()[row * width..][..width].iter().map(|&cell| u32::from(cell)).sum::<u32>());
    let mut unsettled = 0;
    for start in (0..height).step_by(band) {
        let end = height.min(start + band);
        dispatch!(level, simd => southward(simd, grid, start..end, &is_source, distances, from_above));
        north(distances, start..end - 1);
        let mut top = start;
        while top > 0 {
            if start - top >= band {
                unsettled = top;
                break;
            }
            let rows = top.saturating_sub(ROWS_PER_LOOK)..top;
            top = rows.start;
            let before = sum(distances, top);
            north(distances, rows);
            if sum(distances, top) == before {
                break;
            }
        }
    }
    north(distances, 0..unsettled);
}

#[inline(always)]
fn southward<S: Simd, T>(
    simd: S,
    grid: &Grid<T>,
    rows: Range<usize>,
    is_source: impl Fn(&T) -> bool,
    distances: &mut Grid<u16>,
    reach: Reach,
) {
    let mut remaining = distances.rows_mut();
    let mut above = rows.start.checked_sub(1).and_then(|row| remaining.nth(row)).map(|row| &*row);
    for (row, values) in remaining.zip(grid.rows().skip(rows.start)).take(rows.len()) {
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

/// Lowers each row of `cells` but the last from the one below it.
#[inline(always)]
fn northward<S: Simd>(simd: S, cells: &mut [u16], width: usize, reach: Reach) {
    let mut below = None;
    for row in cells.rchunks_exact_mut(width) {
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
        lower(simd, block, least.saturating_add(1));
    }
}
