//! The passes for a grid of at most 16×16 cells, such as a game's board, where setting up rows would take most of the
//! time.
//!
//! Each row is one vector of bytes. Lanes past the eastern edge act as cells that are not sources. No path through
//! them is shorter than one on the grid, so they change no distance.

use fearless_simd::{Simd, prelude::*, u8x16, u16x16};
use grid_core::{Metric, Size};

use super::{relax::Reach, spread::within_block};
use crate::distance::{
    block::{FAR, LANES},
    sources::Sources,
    view::ViewMut,
};

/// Whether [`distances`] can take a grid of `size`.
pub(super) fn fits(size: Size) -> bool {
    usize::from(size.width().max(size.height())) <= LANES
}

/// Fills `output` with distances; with [`FAR`] if there is no source.
#[inline(always)]
pub(super) fn distances<S: Simd>(simd: S, metric: Metric, sources: &dyn Sources, output: &mut ViewMut<u16>) {
    let width = usize::from(output.size().width());
    let height = usize::from(output.size().height());
    // The marks in reading order, and later the distances. The vector of a row runs on into the next rows.
    let mut cells = [FAR; LANES * LANES];
    sources.mark_all(simd.level(), &mut cells);

    let far = u8x16::splat(simd, u8::MAX);
    let far_past_edge = u8x16::from_fn(simd, |lane| lane as u8).simd_ge(width as u8).to_vector().cast_unsigned();
    let rows = &mut [far; LANES][..height];
    let mut below = far;
    for (row, distances) in rows.iter_mut().enumerate().rev() {
        let along_row = within_block(simd, narrow(simd, &cells[row * width..][..LANES]) | far_past_edge);
        *distances = along_row.min(step(simd, below, Reach::below(metric)));
        below = *distances;
    }
    // Here the southward pass comes second, so that each row overwrites the excess of the one before.
    let mut above = far;
    for (row, distances) in rows.iter().enumerate() {
        above = distances.min(step(simd, above, Reach::above(metric)));
        widen(above).store_slice(&mut cells[row * width..][..LANES]);
    }
    output.copy_from(&cells);
}

/// Distances as bytes. Taken as signed, [`FAR`] and `u8::MAX` are both -1, so one becomes the other.
#[inline(always)]
fn narrow<S: Simd>(simd: S, distances: &[u16]) -> u8x16<S> {
    let (west, east) = u16x16::from_slice(simd, distances).cast_signed().split();
    west.saturating_narrow(east).cast_unsigned()
}

/// Undoes [`narrow`].
#[inline(always)]
fn widen<S: Simd>(distances: u8x16<S>) -> u16x16<S> {
    let (west, east) = distances.cast_signed().widen();
    west.combine(east).cast_unsigned()
}

/// For each lane, one more than the least lane of `previous` within reach.
#[inline(always)]
fn step<S: Simd>(simd: S, previous: u8x16<S>, reach: Reach) -> u8x16<S> {
    let far = u8x16::splat(simd, u8::MAX);
    let west = if reach.west > 0 { far.slide::<{ LANES - 1 }>(previous) } else { far };
    let east = if reach.east > 0 { previous.slide::<1>(far) } else { far };
    previous.min(west).min(east).saturating_add(1)
}
