//! The passes for rows that fit one vector, such as those of a game's board.
//!
//! The previous row stays in a register. Lanes past the eastern edge act as cells that are not sources. No path
//! through them is shorter than one on the grid, so they change no distance.

use fearless_simd::{Simd, prelude::*, u16x16};
use grid_core::Metric;

use super::{relax::Reach, spread::within_block};
use crate::distance::{
    block::{FAR, LANES},
    sources::Sources,
    view::ViewMut,
};

/// Fills `output`, which is at most [`LANES`] wide, with distances; with [`FAR`] if there is no source.
#[inline(always)]
pub(super) fn distances<S: Simd>(simd: S, metric: Metric, sources: &dyn Sources, output: &mut ViewMut<u16>) {
    let (width, height) = (usize::from(output.size().width()), output.size().height());
    let mut previous = u16x16::splat(simd, FAR);
    let mut block = [FAR; LANES];
    for row in 0..height {
        sources.mark(simd.level(), row, &mut block);
        let along_row = within_block(simd, u16x16::from_slice(simd, &block));
        previous = along_row.min(step(simd, previous, Reach::above(metric)));
        output.row(row).copy_from_slice(&previous.as_array()[..width]);
    }
    for row in (0..height - 1).rev() {
        let distances = output.row(row);
        block[..width].copy_from_slice(distances);
        previous = u16x16::from_slice(simd, &block).min(step(simd, previous, Reach::below(metric)));
        distances.copy_from_slice(&previous.as_array()[..width]);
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
