//! The distance transform in two passes over the rows, after the classic sequential (chamfer) transform.
//!
//! With `d` at 0 on a source and at [`FAR`] elsewhere, the passes are:
//!
//! ```text
//! southward:  d[cell] = min(d[cell], 1 + d[n]) for each neighbour n in the row above,
//!             and then the row's own sources are spread along it
//! northward:  d[cell] = min(d[cell], 1 + d[n]) for each neighbour n in the row below
//! ```
//!
//! Each value is the length of a real path from a source, so none is too low. In each metric, some shortest path runs
//! along its source's row first and then changes row with every step, always southward or always northward. The
//! passes follow every such path, so no value is too high.
//!
//! # Bands
//!
//! Two whole passes would fetch a large grid from memory twice, so they take turns on *bands* of rows that fit the
//! cache. A band's sources may be the nearest for rows above it, so its northward pass goes on upward until it leaves
//! a row unchanged; no row above that one can change either. It goes at most about one band further, though, and
//! leaves the rest to one last northward pass. That keeps the work linear.
//!
//! Everything is inlined into `dispatch!`, so that it is compiled for each instruction set.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch, prelude::*, u16x16};
use grid_core::{Grid, Metric};

use super::{
    block::{Block, FAR, LANES, lower},
    row::spread,
};

/// How far a cell's neighbours in the previous row of a pass lie to either side of it: 0 or 1 columns.
#[derive(Clone, Copy)]
struct Reach {
    west: usize,
    east: usize,
}

/// Rows between checks of whether the northward pass still changes anything.
const ROWS_PER_CHECK: usize = 8;

/// Fills `distances`, which has the size of `grid`; with [`FAR`] if there is no source.
pub(super) fn run<T>(
    level: Level,
    band_rows: usize,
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
    // Relaxes each of `rows` from the row below it, going up.
    let north = |distances: &mut Grid<u16>, rows: Range<usize>| {
        let cells = &mut distances.as_mut_slice()[rows.start * width..(rows.end + 1) * width];
        dispatch!(level, simd => northward(simd, cells, width, Reach { west: from_above.east, east: from_above.west }));
    };
    // Values only fall, so a row's sum changes exactly when the row does.
    let sum = |distances: &Grid<u16>, row: usize| {
        let cells = &distances.as_slice()[row * width..][..width];
        dispatch!(level, _ => cells.iter().map(|&cell| u32::from(cell)).sum::<u32>())
    };
    // The rows above this one are left to the last northward pass.
    let mut deferred = 0;
    for start in (0..height).step_by(band_rows) {
        let end = height.min(start + band_rows);
        dispatch!(level, simd => southward(simd, grid, start..end, &is_source, distances, from_above));
        north(distances, start..end - 1);
        let mut top = start;
        while top > 0 {
            if start - top >= band_rows {
                deferred = top;
                break;
            }
            let rows = top.saturating_sub(ROWS_PER_CHECK)..top;
            top = rows.start;
            let before = sum(distances, top);
            north(distances, rows);
            if sum(distances, top) == before {
                break;
            }
        }
    }
    north(distances, 0..deferred);
}

/// Sets `rows` of `distances` from their sources and the row above.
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
            relax(simd, row, above, reach);
        }
        spread(simd, row);
        above = Some(&*row);
    }
}

/// Relaxes each row of `cells` but the last from the one below it.
#[inline(always)]
fn northward<S: Simd>(simd: S, cells: &mut [u16], width: usize, reach: Reach) {
    let mut below = None;
    for row in cells.rchunks_exact_mut(width) {
        if let Some(below) = below {
            relax(simd, row, below, reach);
        }
        below = Some(&*row);
    }
}

/// Lowers each cell of `row` to one more than the least cell of `previous` within reach.
#[inline(always)]
fn relax<S: Simd>(simd: S, row: &mut [u16], previous: &[u16], reach: Reach) {
    let last = row.len() - 1;
    if row.len() < reach.west + LANES + reach.east {
        return relax_narrow(simd, row, previous, reach);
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

/// As [`relax`], for a row with no whole block between its edges. The row is padded to two blocks.
#[inline(always)]
fn relax_narrow<S: Simd>(simd: S, row: &mut [u16], previous: &[u16], reach: Reach) {
    let (mut cells, mut padded) = ([FAR; 2 * LANES], [FAR; 2 * LANES + 2]);
    cells[..row.len()].copy_from_slice(row);
    padded[reach.west..][..row.len()].copy_from_slice(previous);
    relax_blocks(simd, &mut cells, &padded, reach);
    row.copy_from_slice(&cells[..row.len()]);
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
