//! The two passes on keys. The southward one leaves its keys in the output, and the northward one turns them into
//! sources.

use std::{mem, ops::Range};

use fearless_simd::{Level, Simd, dispatch, prelude::*, u32x16};
use grid_core::{Cell, Metric};

use super::{
    key_row::{KeyBlock, KeyRow, Neighbours, store},
    keys::{Key, NO_KEY, Ranks, STEP, further},
    southward,
};
use crate::distance::{
    block::{Block, FAR, LANES},
    chamfer::{
        bands::{self, BandRows, Passes},
        relax::Reach,
    },
    error::NoSource,
    slot::Slot,
    sources::Sources,
    view::ViewMut,
};

/// Fills `output` with nearest sources. The [`Ranks`] must fit.
pub(super) fn nearest(
    level: Level,
    band_rows: BandRows,
    metric: Metric,
    sources: &dyn Sources,
    output: &mut ViewMut<Cell>,
) -> Result<(), NoSource> {
    let size = output.size();
    let marks = vec![[FAR; LANES]; usize::from(size.width()).div_ceil(LANES)];
    let [above, below, current] = [(); 3].map(|()| KeyRow::new(marks.len()));
    let mut passes = Nearest { level, metric, sources, output, marks, above, below, current };
    bands::run(&mut passes, size.height(), band_rows);
    if passes.above.blocks()[0][0] == NO_KEY { Err(NoSource) } else { Ok(()) }
}

struct Nearest<'a, 'b> {
    level: Level,
    metric: Metric,
    sources: &'a dyn Sources,
    output: &'a mut ViewMut<'b, Cell>,
    marks: Vec<Block>,
    /// The latest row of the southward pass.
    above: KeyRow,
    /// The latest row of the northward pass.
    below: KeyRow,
    /// The row in the making.
    current: KeyRow,
}

/// Compiles `$body` for each instruction set and each metric, so that its loops test neither.
macro_rules! specialise {
    ($passes:ident, $simd:ident, $metric:ident => $body:expr) => {
        match $passes.metric {
            Metric::Manhattan => dispatch!($passes.level, $simd => { let $metric = Metric::Manhattan; $body }),
            Metric::Hexagonal => dispatch!($passes.level, $simd => { let $metric = Metric::Hexagonal; $body }),
            Metric::Chebyshev => dispatch!($passes.level, $simd => { let $metric = Metric::Chebyshev; $body }),
        }
    };
}

impl Passes for Nearest<'_, '_> {
    fn southward(&mut self, rows: Range<u16>) {
        specialise!(self, simd, metric => self.keys_from_above(simd, metric, rows));
    }

    fn farthest(&mut self, _row: u16) -> u16 {
        let keys = &self.above.blocks().as_flattened()[..self.output.size().width().into()];
        (dispatch!(self.level, _ => keys.iter().copied().fold(0, Key::max)) / STEP) as u16
    }

    fn northward(&mut self, band: Range<u16>, horizon: u16) {
        specialise!(self, simd, metric => self.sources_from_below(simd, metric, band, horizon));
    }
}

impl Nearest<'_, '_> {
    #[inline(always)]
    fn keys_from_above<S: Simd>(&mut self, simd: S, metric: Metric, rows: Range<u16>) {
        let ranks = Ranks::new(metric, self.output.size());
        for row in rows {
            self.sources.mark(simd.level(), row, self.marks.as_flattened_mut());
            let above = self.above.neighbours(Reach::above(metric));
            southward::set_row(simd, ranks, row, &self.marks, above, self.current.blocks(), self.output.row(row));
            mem::swap(&mut self.above, &mut self.current);
        }
    }

    #[inline(always)]
    fn sources_from_below<S: Simd>(&mut self, simd: S, metric: Metric, band: Range<u16>, horizon: u16) {
        let ranks = Ranks::new(metric, self.output.size());
        self.below.blocks().fill([NO_KEY; LANES]);
        for row in (band.start..horizon).rev() {
            let mut cursor = Cursor { simd, ranks, row, col: 0, is_in_band: band.contains(&row) };
            let (blocks, tail) = self.output.row(row).as_chunks_mut();
            let keys = self.current.blocks();
            let reach = Reach::below(metric);
            for ((slots, keys), neighbours) in blocks.iter_mut().zip(&mut *keys).zip(self.below.neighbours(reach)) {
                cursor.relax(slots, keys, neighbours);
            }
            if let Some((keys, neighbours)) = keys.iter_mut().zip(self.below.neighbours(reach)).nth(blocks.len()) {
                let mut slots = [NO_KEY.cast(); LANES];
                slots[..tail.len()].copy_from_slice(tail);
                cursor.relax(&mut slots, keys, neighbours);
                tail.copy_from_slice(&slots[..tail.len()]);
            }
            mem::swap(&mut self.below, &mut self.current);
        }
    }
}

/// The place of the northward pass in a row.
struct Cursor<S: Simd> {
    simd: S,
    ranks: Ranks,
    row: u16,
    col: u16,
    /// A row past the band keeps its keys for the next northward pass.
    is_in_band: bool,
}

impl<S: Simd> Cursor<S> {
    /// Sets `keys` to the best of those in `slots` and those `below`, and moves on to the next block.
    #[inline(always)]
    fn relax(&mut self, slots: &mut [Cell; LANES], keys: &mut KeyBlock, below: Neighbours) {
        let Self { simd, ranks, row, col, is_in_band } = *self;
        let known = u32x16::from_fn(simd, |lane| slots[lane].cast());
        let best = further(simd, ranks.heading_north(simd, below.least(simd)), 1).min(known);
        best.store_slice(keys);
        if is_in_band {
            store(slots, ranks.sources(simd, row, col, best).as_array());
        }
        self.col += LANES as u16;
    }
}
