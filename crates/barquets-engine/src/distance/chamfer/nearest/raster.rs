//! Nearest sources by two raster scans, a cell at a time.
//!
//! The first scan runs in reading order, and each cell looks at the neighbours that came before it. The second does
//! the same in reverse. The steps of a shortest path can be taken in any order, so those that the first scan follows
//! can come first.

use fearless_simd::Level;
use grid_core::{Cell, Metric};

use crate::distance::{block::FAR, chamfer::relax::Reach, error::NoSource, sources::Sources, view::ViewMut};

/// No source is known yet.
const NO_SOURCE: Cell = Cell { row: FAR, col: FAR };

/// Fills `output` with nearest sources.
pub(in crate::distance) fn nearest(
    level: Level,
    metric: Metric,
    sources: &dyn Sources,
    output: &mut ViewMut<Cell>,
) -> Result<(), NoSource> {
    let (width, height) = (output.size().width(), output.size().height());
    let mut marks = vec![FAR; width.into()];
    let mut previous = vec![NO_SOURCE; width.into()];
    for row in 0..height {
        sources.mark(level, row, &mut marks);
        let nearest = output.row(row);
        for ((col, source), &mark) in (0..width).zip(&mut *nearest).zip(&marks) {
            *source = if mark == 0 { Cell { row, col } } else { NO_SOURCE };
        }
        scan(metric, (0..width).map(|col| Cell { row, col }), nearest, &previous, Reach::above(metric));
        previous.copy_from_slice(nearest);
    }
    for row in (0..height).rev() {
        let nearest = output.row(row);
        scan(metric, (0..width).rev().map(|col| Cell { row, col }), nearest, &previous, Reach::below(metric));
        previous.copy_from_slice(nearest);
    }
    if previous[0] == NO_SOURCE { Err(NoSource) } else { Ok(()) }
}

/// Gives each of a row's `cells` the best source of these: its own, the last cell's, and those of its neighbours in
/// the `previous` row.
fn scan(metric: Metric, cells: impl Iterator<Item = Cell>, nearest: &mut [Cell], previous: &[Cell], reach: Reach) {
    let mut last = NO_SOURCE;
    for cell in cells {
        let col = usize::from(cell.col);
        let neighbours = &previous[col.saturating_sub(reach.west)..previous.len().min(col + reach.east + 1)];
        let known = [nearest[col], last].into_iter().chain(neighbours.iter().copied());
        let best =
            known.filter(|&source| source != NO_SOURCE).min_by_key(|&source| (metric.distance(cell, source), source));
        last = best.unwrap_or(NO_SOURCE);
        nearest[col] = last;
    }
}
