//! Which algorithm makes each kind of output, and the three forms in which a caller can ask for it.

use fearless_simd::Level;
use grid_core::{Cell, Grid, Metric};

use super::{
    chamfer::{self, BandRows},
    error::{NoSource, TransformError},
    euclidean,
    sources::{Matching, Sources},
    view::{View, ViewMut},
};

/// A way to measure distance whose transform has an output of `U` for each cell.
pub(super) trait Algorithm<U: Output>: Sized {
    /// Fills `output`. Without a source, its values mean nothing.
    fn run(self, level: Level, sources: &dyn Sources, output: &mut ViewMut<U>) -> Result<(), NoSource>;

    fn fill_new<T>(self, grid: &Grid<T>, is_source: impl Fn(&T) -> bool) -> Result<Grid<U>, NoSource> {
        let mut output = Grid::filled(grid.size(), U::default());
        self.fill_grid(grid, is_source, &mut output)?;
        Ok(output)
    }

    fn fill_grid<T>(
        self,
        grid: &Grid<T>,
        is_source: impl Fn(&T) -> bool,
        output: &mut Grid<U>,
    ) -> Result<(), NoSource> {
        if output.size() != grid.size() {
            *output = Grid::filled(grid.size(), U::default());
        }
        fill(self, &Matching { view: grid.into(), is_source }, output.into())
    }

    fn fill_view<T>(
        self,
        view: View<T>,
        is_source: impl Fn(&T) -> bool,
        output: ViewMut<U>,
    ) -> Result<(), TransformError> {
        if output.size() != view.size() {
            return Err(TransformError::Sizes { input: view.size(), output: output.size() });
        }
        Ok(fill(self, &Matching { view, is_source }, output)?)
    }
}

fn fill<U: Output>(
    algorithm: impl Algorithm<U>,
    sources: &dyn Sources,
    mut output: ViewMut<U>,
) -> Result<(), NoSource> {
    algorithm.run(Level::new(), sources, &mut output).inspect_err(|_| output.fill(U::MISSING))
}

/// What a transform tells about one cell.
pub(super) trait Output: Copy + Default {
    /// Fills the output if there is no source. No real answer equals it.
    const MISSING: Self;
}

impl Output for u16 {
    const MISSING: Self = Self::MAX;
}

impl Output for u32 {
    const MISSING: Self = Self::MAX;
}

impl Output for Cell {
    const MISSING: Self = Self { row: u16::MAX, col: u16::MAX };
}

impl Algorithm<u16> for Metric {
    fn run(self, level: Level, sources: &dyn Sources, output: &mut ViewMut<u16>) -> Result<(), NoSource> {
        chamfer::distances(level, BandRows::for_output::<u16>(output.size()), self, sources, output)
    }
}

impl Algorithm<Cell> for Metric {
    fn run(self, level: Level, sources: &dyn Sources, output: &mut ViewMut<Cell>) -> Result<(), NoSource> {
        chamfer::nearest(level, BandRows::for_output::<Cell>(output.size()), self, sources, output)
    }
}

/// Distance along a straight line.
pub(super) struct Euclidean;

impl Algorithm<u32> for Euclidean {
    fn run(self, level: Level, sources: &dyn Sources, output: &mut ViewMut<u32>) -> Result<(), NoSource> {
        euclidean::squared_distances(level, sources, output)
    }
}

impl Algorithm<Cell> for Euclidean {
    fn run(self, level: Level, sources: &dyn Sources, output: &mut ViewMut<Cell>) -> Result<(), NoSource> {
        euclidean::nearest(level, sources, output)
    }
}
