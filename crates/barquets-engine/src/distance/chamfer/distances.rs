//! The passes for distances alone, which work in the output itself.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};
use grid_core::Metric;

use super::{
    bands::{self, BandRows, Passes},
    relax::{Reach, relax},
    small,
    spread::spread,
};
use crate::distance::{block::FAR, error::NoSource, sources::Sources, view::ViewMut};

/// Fills `output` with distances.
pub(crate) fn distances(
    level: Level,
    band_rows: BandRows,
    metric: Metric,
    sources: &dyn Sources,
    output: &mut ViewMut<u16>,
) -> Result<(), NoSource> {
    if !small::fits(output.size()) {
        return distances_by_bands(level, band_rows, metric, sources, output);
    }
    dispatch!(level, simd => small::distances(simd, metric, sources, output));
    check_for_source(output)
}

/// As [`distances`], by the method that suits a grid of any size.
pub(crate) fn distances_by_bands(
    level: Level,
    band_rows: BandRows,
    metric: Metric,
    sources: &dyn Sources,
    output: &mut ViewMut<u16>,
) -> Result<(), NoSource> {
    let height = output.size().height();
    bands::run(&mut Distances { level, metric, sources, output }, height, band_rows);
    check_for_source(output)
}

fn check_for_source(output: &mut ViewMut<u16>) -> Result<(), NoSource> {
    if output.row(0)[0] == FAR { Err(NoSource) } else { Ok(()) }
}

struct Distances<'a, 'b> {
    level: Level,
    metric: Metric,
    sources: &'a dyn Sources,
    output: &'a mut ViewMut<'b, u16>,
}

impl Passes for Distances<'_, '_> {
    fn southward(&mut self, rows: Range<u16>) {
        dispatch!(self.level, simd => southward(simd, rows, Reach::above(self.metric), self.sources, self.output));
    }

    fn farthest(&mut self, row: u16) -> u16 {
        let distances = self.output.row(row);
        dispatch!(self.level, _ => distances.iter().copied().fold(0, u16::max))
    }

    fn northward(&mut self, band: Range<u16>, horizon: u16) {
        let rows = band.start..horizon - 1;
        dispatch!(self.level, simd => northward(simd, rows, Reach::below(self.metric), self.output));
    }
}

#[inline(always)]
fn southward<S: Simd>(simd: S, rows: Range<u16>, reach: Reach, sources: &dyn Sources, output: &mut ViewMut<u16>) {
    for row in rows {
        sources.mark(simd.level(), row, output.row(row));
        if row > 0 {
            let (above, distances) = output.row_pair(row);
            relax(simd, distances, above, reach);
        }
        spread(simd, output.row(row));
    }
}

#[inline(always)]
fn northward<S: Simd>(simd: S, rows: Range<u16>, reach: Reach, output: &mut ViewMut<u16>) {
    for row in rows.rev() {
        let (distances, below) = output.row_pair(row + 1);
        relax(simd, distances, below, reach);
    }
}
