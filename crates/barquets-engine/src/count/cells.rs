//! Counts for each placement and for each cell.

use grid_core::Grid;

use crate::{packing::Known, rules::Ship};

/// How many layouts there are, and how many of them have each ship.
#[derive(Clone, Debug, Default)]
pub(crate) struct PlacementCounts {
    pub(crate) layouts: u128,
    /// A ship that is not listed is in no layout.
    pub(crate) placements: Vec<(Ship, u128)>,
}

/// How many layouts there are, and how many of them have a ship on each cell.
///
/// ```
/// use barquets_engine::{Counter, Rules, Touching};
///
/// let counts = Counter::new(Rules::new("6x1".parse()?, "3,2".parse()?, Touching::Allowed)?).cell_counts()?;
/// assert_eq!(counts.layouts(), 6);
/// assert_eq!(counts.cells().as_slice(), [4, 6, 5, 5, 6, 4]);
/// assert_eq!(counts.chances().unwrap().as_slice()[1], 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct CellCounts {
    layouts: u128,
    cells: Grid<u128>,
}

impl CellCounts {
    /// No layout has two ships on one cell, so the counts of the placements that cover it add up.
    pub(super) fn new(known: &Known, counts: &PlacementCounts) -> Self {
        let mut cells = Grid::filled(known.rules().size(), 0);
        let in_all = known.ships().iter().map(|&ship| (ship, counts.layouts));
        for (ship, layouts) in in_all.chain(counts.placements.iter().copied()) {
            ship.cells().for_each(|cell| cells[cell] += layouts);
        }
        Self { layouts: counts.layouts, cells }
    }

    /// The number of layouts.
    pub fn layouts(&self) -> u128 {
        self.layouts
    }

    /// For each cell, the number of layouts that have a ship on it.
    pub fn cells(&self) -> &Grid<u128> {
        &self.cells
    }

    /// For each cell, the chance of a ship if all layouts are equally likely, or `None` if there is no layout.
    pub fn chances(&self) -> Option<Grid<f64>> {
        (self.layouts > 0).then(|| self.cells.map(|&layouts| layouts as f64 / self.layouts as f64))
    }
}
