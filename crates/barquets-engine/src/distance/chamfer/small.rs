//! The passes for a grid of at most 16×16 cells, such as a game's board, where setting up rows would take most of the
//! time.
//!
//! Each row is one vector. Lanes past the eastern edge act as cells that are not sources. No path through them is
//! shorter than one on the grid, so they change no distance.

use fearless_simd::{Simd, prelude::*, u16x16};
use grid_core::{Metric, Size};

use super::{relax::Reach, spread::within_block};
use crate::distance::{
    block::{FAR, LANES, RISING},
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
    let size = output.size();
    let width = usize::from(size.width());
    let mut marks = [FAR; LANES * LANES];
    sources.mark_all(simd.level(), &mut marks);

    // A vector of marks runs on into the next rows, so those lanes are hidden. A true lane has all bits set.
    let far_past_edge = u16x16::from_slice(simd, &RISING).simd_ge(size.width()).to_vector().cast_unsigned();
    let mut previous = u16x16::splat(simd, FAR);
    let rows = &mut [previous; LANES][..size.height().into()];
    for (row, distances) in rows.iter_mut().enumerate() {
        let along_row = within_block(simd, u16x16::from_slice(simd, &marks[row * width..][..LANES]) | far_past_edge);
        previous = along_row.min(step(simd, previous, Reach::above(metric)));
        *distances = previous;
    }
    for distances in rows.iter_mut().rev().skip(1) {
        previous = distances.min(step(simd, previous, Reach::below(metric)));
        *distances = previous;
    }
    for (row, distances) in (0..size.height()).zip(rows) {
        output.row(row).copy_from_slice(&distances.as_array()[..width]);
    }
}

/// For each lane, one more than the least lane of `previous` within reach.
#[inline(always)]
fn step<S: Simd>(simd: S, previous: u16x16<S>, reach: Reach) -> u16x16<S> {
    let far = u16x16::splat(simd, FAR);
    let west = if reach.west > 0 { far.slide::<{ LANES - 1 }>(previous) } else { far };
    let east = if reach.east > 0 { previous.slide::<1>(far) } else { far };
    previous.min(west).min(east).saturating_add(1)
}
