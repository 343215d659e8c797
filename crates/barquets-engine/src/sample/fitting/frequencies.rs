//! How often each ship and each cell occurs in a list of layouts.

use grid_core::{Cell, Grid};

use super::list::LayoutList;
use crate::{packing::Space, rules::Ship};

/// A ship, and the number of layouts that have it.
#[derive(Clone, Copy, Debug)]
struct Use {
    ship: Ship,
    layouts: u32,
}

#[derive(Debug)]
pub(crate) struct Frequencies {
    layouts: u32,
    uses: Vec<Use>,
    cells: Grid<u32>,
}

impl Frequencies {
    pub(crate) fn of(layouts: &LayoutList, space: &Space) -> Self {
        let mut counts = vec![0; space.numbers()];
        layouts.iter().flatten().for_each(|placement| counts[placement.index()] += 1);
        let uses = space.ships().map(|(placement, ship)| Use { ship, layouts: counts[placement.index()] });
        let uses: Vec<Use> = uses.filter(|one| one.layouts > 0).collect();
        let mut cells = Grid::filled(space.size, 0);
        uses.iter().for_each(|one| one.ship.cells().for_each(|cell| cells[cell] += one.layouts));
        Self { layouts: layouts.len() as u32, uses, cells }
    }

    pub(crate) fn layouts(&self) -> u32 {
        self.layouts
    }

    /// The number of layouts with a ship on `cell`.
    pub(crate) fn layouts_on(&self, cell: Cell) -> u32 {
        self.cells[cell]
    }

    /// For each cell, the share of the layouts that have a ship on it which `counts`.
    pub(crate) fn chances(&self, counts: impl Fn(Ship) -> bool) -> Grid<f64> {
        let mut cells = self.cells.clone();
        for one in self.uses.iter().filter(|one| !counts(one.ship)) {
            one.ship.cells().for_each(|cell| cells[cell] -= one.layouts);
        }
        cells.map(|&layouts| f64::from(layouts) / f64::from(self.layouts))
    }

    /// The mean number, in a layout, of the ships that `counts`.
    pub(crate) fn expected_ships(&self, counts: impl Fn(Ship) -> bool) -> f64 {
        let ships: u32 = self.uses.iter().filter(|one| counts(one.ship)).map(|one| one.layouts).sum();
        f64::from(ships) / f64::from(self.layouts)
    }
}
