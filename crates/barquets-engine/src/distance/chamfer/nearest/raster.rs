//! Nearest sources by two raster scans, a cell at a time, with keys that are wide enough for any grid.
//!
//! The first scan runs in reading order, and each cell looks at the neighbours that came before it. The second does
//! the same in reverse. The steps of a shortest path can be taken in any order, so those that the first scan follows
//! can come first.

use std::mem;

use fearless_simd::Level;
use grid_core::{Cell, Metric};

use crate::distance::{block::FAR, chamfer::relax::Reach, error::NoSource, sources::Sources, view::ViewMut};

/// A source and its distance, as `distance << 32 | row << 16 | col`, which sorts ties in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct WideKey(u64);

impl WideKey {
    /// No source is known yet. The distance is beyond any real one, and has room to grow.
    const NONE: Self = Self::new(1 << 30, Cell { row: FAR, col: FAR });

    const fn new(distance: u32, Cell { row, col }: Cell) -> Self {
        Self((distance as u64) << 32 | (row as u64) << 16 | col as u64)
    }

    fn stepped(self) -> Self {
        Self(self.0 + (1 << 32))
    }

    fn source(self) -> Cell {
        Cell { row: (self.0 >> 16) as u16, col: self.0 as u16 }
    }
}

/// Fills `output` with nearest sources.
pub(crate) fn nearest(
    level: Level,
    metric: Metric,
    sources: &dyn Sources,
    output: &mut ViewMut<Cell>,
) -> Result<(), NoSource> {
    let width = output.size().width();
    let height = output.size().height();
    let mut marks = vec![FAR; width.into()];
    let mut rows = Rows::new(width);
    for row in 0..height {
        sources.mark(level, row, &mut marks);
        let own = |col| if marks[usize::from(col)] == 0 { WideKey::new(0, Cell { row, col }) } else { WideKey::NONE };
        rows.scan(0..width, Reach::above(metric), output.row(row), |col, _| own(col));
    }
    // The last row takes itself for the row below. What it offers itself is never too low, so that does no harm.
    for row in (0..height).rev() {
        let known = |col, source: Cell| match source.row {
            FAR => WideKey::NONE,
            _ => WideKey::new(metric.distance(Cell { row, col }, source), source),
        };
        rows.scan((0..width).rev(), Reach::below(metric), output.row(row), known);
    }
    if output.row(0)[0].row == FAR { Err(NoSource) } else { Ok(()) }
}

/// The keys of two rows, with a spare one at either end.
struct Rows {
    previous: Vec<WideKey>,
    current: Vec<WideKey>,
}

impl Rows {
    fn new(width: u16) -> Self {
        let keys = vec![WideKey::NONE; usize::from(width) + 2];
        Self { previous: keys.clone(), current: keys }
    }

    /// Gives each cell of a row the best of its `own` key, the last cell's, and its neighbours' in the previous row.
    fn scan(
        &mut self,
        cols: impl Iterator<Item = u16>,
        reach: Reach,
        nearest: &mut [Cell],
        own: impl Fn(u16, Cell) -> WideKey,
    ) {
        let mut last = WideKey::NONE;
        for col in cols {
            let source = &mut nearest[usize::from(col)];
            let index = usize::from(col) + 1;
            let [west, middle, east] = [index - reach.west, index, index + reach.east].map(|at| self.previous[at]);
            last = own(col, *source).min(west.min(middle).min(east).stepped()).min(last.stepped());
            self.current[index] = last;
            *source = last.source();
        }
        mem::swap(&mut self.previous, &mut self.current);
    }
}
