//! The passes for nearest sources: each cell takes its [`Labels`] from the neighbour that gave it its distance.
//!
//! Take a cell's first nearest source, and a shortest path between them. That source is also the first nearest of
//! every cell on the path, since one that beat it there would beat it at the end. So its label travels the whole path.
//!
//! Each pass meets sources in reading order: those above a row, those in it, and then those below. A later one
//! therefore replaces a label only if it is strictly nearer. The output holds only the sources, so the northward pass
//! measures their distances again.

use std::{mem, ops::Range};

use fearless_simd::{Level, Select, Simd, dispatch, prelude::*, u16x16};
use grid_core::{Cell, Metric};

use super::{
    bands::{self, BandRows, Passes},
    label_row::LabelRow,
    labels::Labels,
    relax::{Reach, relax_blocks},
    spread::spread,
};
use crate::distance::{
    block::{FAR, LANES, RISING},
    error::NoSource,
    sources::Sources,
    view::ViewMut,
};

/// Fills `output` with nearest sources.
pub(in crate::distance) fn nearest(
    level: Level,
    band_rows: BandRows,
    metric: Metric,
    sources: &dyn Sources,
    output: &mut ViewMut<Cell>,
) -> Result<(), NoSource> {
    let size = output.size();
    let [above, below, current] = [(); 3].map(|()| LabelRow::storage(size.width().into()));
    bands::run(&mut Nearest { level, metric, sources, output, above, below, current }, size.height(), band_rows);
    if output.row(0)[0].row == FAR { Err(NoSource) } else { Ok(()) }
}

struct Nearest<'a, 'b> {
    level: Level,
    metric: Metric,
    sources: &'a dyn Sources,
    output: &'a mut ViewMut<'b, Cell>,
    /// The storage of three [`LabelRow`]s: the latest row of each pass, and the one in the making.
    above: Vec<u16>,
    below: Vec<u16>,
    current: Vec<u16>,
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
        for row in rows {
            specialise!(self, simd, metric => self.label_from_above(simd, metric, row));
            mem::swap(&mut self.above, &mut self.current);
        }
    }

    fn northward(&mut self, rows: Range<u16>) {
        self.below.fill(FAR);
        // The row below `rows` comes first. Nothing is offered to it, so it only fills `self.below`.
        for row in (rows.start..=rows.end).rev() {
            specialise!(self, simd, metric => self.label_from_below(simd, metric, row));
            mem::swap(&mut self.below, &mut self.current);
        }
    }

    fn total(&mut self, row: u16) -> u32 {
        let (metric, sources) = (self.metric, self.output.row(row));
        (0..).zip(&*sources).map(|(col, &source)| metric.distance(Cell { row, col }, source)).sum()
    }
}

impl Nearest<'_, '_> {
    #[inline(always)]
    fn label_from_above<S: Simd>(&mut self, simd: S, metric: Metric, row: u16) {
        let (above, mut current) = (LabelRow::new(&mut self.above), LabelRow::new(&mut self.current));
        let (output, reach) = (self.output.row(row), Reach::above(metric));
        let width = output.len();

        let distances = &mut current.distances[1..=width.next_multiple_of(LANES)];
        self.sources.mark(simd.level(), row, distances);
        distances[width..].fill(FAR);
        relax_blocks(simd, distances, &above.distances[1 - reach.west..], reach);
        spread(simd, distances);

        let mut cols = u16x16::from_slice(simd, &RISING);
        for (col, sources) in (0..).step_by(LANES).zip(output.chunks_mut(LANES)) {
            let to_west = u16x16::from_slice(simd, &current.distances[col..][..LANES]);
            let distances = u16x16::from_slice(simd, &current.distances[col + 1..][..LANES]);
            // If the source is in this row, it lies to the west whenever the western neighbour is nearer.
            let along_row = distances.simd_le(to_west).select(cols + distances, cols - distances);
            let in_row = Labels { distances, rows: u16x16::splat(simd, row), cols: along_row };
            let labels = above.offer(simd, col, reach).or_nearer(in_row);
            current.store(col, labels);
            write(sources, labels);
            cols += LANES as u16;
        }
        current.close(width);
    }

    #[inline(always)]
    fn label_from_below<S: Simd>(&mut self, simd: S, metric: Metric, row: u16) {
        let (below, mut current) = (LabelRow::new(&mut self.below), LabelRow::new(&mut self.current));
        let output = self.output.row(row);
        let mut cols = u16x16::from_slice(simd, &RISING);
        for (col, sources) in (0..).step_by(LANES).zip(output.chunks_mut(LANES)) {
            let known = Labels::measure(simd, metric, row, cols, &read(sources));
            let labels = known.or_nearer(below.offer(simd, col, Reach::below(metric)));
            current.store(col, labels);
            write(sources, labels);
            cols += LANES as u16;
        }
        current.close(output.len());
    }
}

/// A block of the output, padded if it is the short one at the end of a row.
#[inline(always)]
fn read(sources: &[Cell]) -> [Cell; LANES] {
    sources.try_into().unwrap_or_else(|_| {
        let mut block = [Cell::default(); LANES];
        block[..sources.len()].copy_from_slice(sources);
        block
    })
}

#[inline(always)]
fn write<S: Simd>(sources: &mut [Cell], labels: Labels<S>) {
    match <&mut [Cell; LANES]>::try_from(&mut *sources) {
        Ok(block) => *block = labels.sources(),
        Err(_) => sources.copy_from_slice(&labels.sources()[..sources.len()]),
    }
}
