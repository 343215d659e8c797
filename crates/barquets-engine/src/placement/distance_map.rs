//! The distance from each cell to the nearest ship, which is what a miss tells.

use grid_core::{Grid, Metric, Size};

use crate::{
    distance::{self, NoSource},
    rules::Ship,
};

/// The Chebyshev distance to the nearest cell of `ships` that is on the board.
pub(crate) fn distance_map(size: Size, ships: &[Ship]) -> Result<Grid<u16>, NoSource> {
    let mut covered = Grid::filled(size, false);
    for cell in ships.iter().flat_map(|ship| ship.cells()).filter(|&cell| size.contains(cell)) {
        covered[cell] = true;
    }
    distance::transform(&covered, Metric::Chebyshev, |&is_covered| is_covered)
}
