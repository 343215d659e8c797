//! The two passes of the Euclidean transform.
//!
//! Everything is inlined into `dispatch!`, so that it is compiled for each instruction set.

use fearless_simd::{Level, Select, Simd, dispatch, prelude::*, u16x16};
use grid_core::Cell;

use super::{
    notes,
    row::{self, Answer, Packed, pack},
    seams::Seams,
};
use crate::distance::{
    block::{Block, FAR, LANES, RISING},
    error::NoSource,
    sources::Sources,
    view::ViewMut,
};

/// Fills `output` with squared distances. Without a source, its values mean nothing.
pub(crate) fn squared_distances(
    level: Level,
    sources: &dyn Sources,
    output: &mut ViewMut<u32>,
) -> Result<(), NoSource> {
    dispatch!(level, simd => run(simd, sources, output))
}

/// Fills `output` with nearest sources. Without a source, its values mean nothing.
pub(crate) fn nearest(level: Level, sources: &dyn Sources, output: &mut ViewMut<Cell>) -> Result<(), NoSource> {
    dispatch!(level, simd => run(simd, sources, output))
}

#[inline(always)]
fn run<S: Simd, T: Answer>(simd: S, sources: &dyn Sources, output: &mut ViewMut<T>) -> Result<(), NoSource> {
    let mut seams = Seams::between(usize::from(output.size().width()).div_ceil(LANES));
    let any_source = southward(simd, sources, &mut seams, output).ok_or(NoSource)?;
    northward(simd, any_source, &mut seams, output);
    Ok(())
}

/// Builds the envelopes of the seams, and notes how many rows north of each cell its column has a source.
///
/// Returns one of the sources.
#[inline(always)]
fn southward<S: Simd, T: Answer>(
    simd: S,
    sources: &dyn Sources,
    seams: &mut Seams,
    output: &mut ViewMut<T>,
) -> Option<Cell> {
    let mut marks = vec![[FAR; LANES]; usize::from(output.size().width()).div_ceil(LANES)];
    let mut north = marks.clone();
    let mut any_source = None;
    for row in 0..output.size().height() {
        sources.mark(simd.level(), row, marks.as_flattened_mut());
        for (north, marks) in north.iter_mut().zip(&marks) {
            u16x16::from_slice(simd, north).saturating_add(1).min(u16x16::from_slice(simd, marks)).store_slice(north);
        }
        notes::store_cells(output.row(row), north.as_flattened());
        any_source = any_source.or(seams.add_row(simd, row, &marks, output));
    }
    any_source
}

/// Replaces the notes with the answers.
#[inline(always)]
fn northward<S: Simd, T: Answer>(simd: S, any_source: Cell, seams: &mut Seams, output: &mut ViewMut<T>) {
    let width = output.size().width();
    let blocks = usize::from(width).div_ceil(LANES);
    let mut north = vec![[FAR; LANES]; blocks];
    let mut south = north.clone();
    let mut candidates = vec![[0; LANES]; blocks];
    // The seams set all but the two outer limits.
    let mut limits = vec![0; blocks + 1];
    limits[blocks] = width - 1;
    for row in (0..output.size().height()).rev() {
        notes::load_cells(output.row(row), north.as_flattened_mut());
        find_candidates(simd, row, any_source, &north, &mut south, &mut candidates);
        seams.take_row(row, &mut limits[1..], output);
        row::answer(simd, row, candidates.as_flattened(), &limits, output.row(row));
    }
}

/// Moves `south`, the rows from each cell to a source south of it, up to `row`, and picks the nearer source of each
/// column. A tie goes north. A column without a source offers `any_source`, which cannot beat a nearest one.
#[inline(always)]
fn find_candidates<S: Simd>(
    simd: S,
    row: u16,
    any_source: Cell,
    north: &[Block],
    south: &mut [Block],
    candidates: &mut [[Packed; LANES]],
) {
    let here = u16x16::splat(simd, row);
    let mut cols = u16x16::from_slice(simd, &RISING);
    for ((north, south), candidates) in north.iter().zip(south).zip(candidates) {
        let to_north = u16x16::from_slice(simd, north);
        let to_south = to_north.simd_eq(0).select(to_north, u16x16::from_slice(simd, south).saturating_add(1));
        to_south.store_slice(south);
        let rows = to_north.simd_le(to_south).select(here - to_north, here + to_south);
        let is_empty = to_north.min(to_south).simd_eq(FAR);
        let source_rows = is_empty.select(u16x16::splat(simd, any_source.row), rows);
        let source_cols = is_empty.select(u16x16::splat(simd, any_source.col), cols);
        for (candidate, (&row, &col)) in candidates.iter_mut().zip(source_rows.iter().zip(source_cols.iter())) {
            *candidate = pack(Cell { row, col });
        }
        cols += LANES as u16;
    }
}
