//! Layouts with ships or water where an edge case wants them.
//!
//! Each is sought at the north-western corner, and a [`Corner`] mirrors it to the others. The search is seeded and
//! counts its work, so it gives the same layouts on every machine.

use grid_core::{Cell, Grid, Size};

use crate::{
    placement::{Layout, Setup, distance_map},
    rules::{Orientation, Rules, Ship},
    sample::{find_layout, seed},
};

/// The placements that one search may try. A search for a layout that does not exist uses them all.
const DRAWS: u64 = 50_000;
/// How many different lengths are tried for a ship along an edge.
const LENGTHS_TRIED: usize = 3;

const ORIGIN: Cell = Cell { row: 0, col: 0 };

/// A corner of the board, and the reflection that swaps it with the north-western one.
#[derive(Clone, Copy, Debug)]
pub(super) enum Corner {
    NorthWest,
    NorthEast,
    SouthWest,
    SouthEast,
}

impl Corner {
    pub(super) const ALL: [Self; 4] = [Self::NorthWest, Self::NorthEast, Self::SouthEast, Self::SouthWest];

    pub(super) fn cell(self, size: Size) -> Cell {
        self.mirror_cell(ORIGIN, size)
    }

    pub(super) fn mirror_cell(self, cell: Cell, size: Size) -> Cell {
        let (row, col) = (size.height() - 1 - cell.row, size.width() - 1 - cell.col);
        match self {
            Self::NorthWest => cell,
            Self::NorthEast => Cell { col, ..cell },
            Self::SouthWest => Cell { row, ..cell },
            Self::SouthEast => Cell { row, col },
        }
    }

    /// `ship` is on the board.
    fn mirror_ship(self, ship: Ship, size: Size) -> Ship {
        let origin = self.mirror_cell(ship.origin(), size).min(self.mirror_cell(ship.end(), size));
        Ship::trusted(origin, ship.length(), ship.orientation())
    }

    pub(super) fn mirror(self, layout: &Layout) -> Layout {
        let ships = layout.ships().iter().map(|&ship| self.mirror_ship(ship, layout.rules().size()));
        Layout::trusted(layout.rules().clone(), ships.collect())
    }
}

/// The distance from each cell to the nearest ship.
pub(super) fn distances(layout: &Layout) -> Grid<u16> {
    distance_map(layout.rules().size(), layout.ships()).expect("a fleet has a ship")
}

/// The layout that leaves `a1` farthest from the ships, of those found, if that is 2 or more.
///
/// `a1` is at distance `d` or more exactly when the square of side `d` in its corner is water. That square is enlarged
/// until the search fails.
pub(super) fn far_from_the_corner(rules: &Rules) -> Option<Layout> {
    let empty = Setup::new(rules.clone());
    let mut farthest = None;
    let mut side = 2;
    while let Some(layout) = search(&empty, side) {
        side = distances(&layout)[ORIGIN] + 1;
        farthest = Some(layout);
    }
    farthest
}

/// A layout with a ship that runs from `a1` in `orientation`. Failing that, it is `fallback`, moved so that it has a
/// ship in the first row and one in the first column.
pub(super) fn along_the_edge(orientation: Orientation, fallback: &Layout) -> Layout {
    let rules = fallback.rules();
    let mut lengths = rules.fleet().lengths().to_vec();
    lengths.dedup();
    let ships = lengths.into_iter().map(|length| Ship::trusted(ORIGIN, length, orientation));
    let mut fitting = ships.filter(|ship| ship.fits(rules.size())).take(LENGTHS_TRIED);
    fitting.find_map(|ship| including(rules, &[ship])).unwrap_or_else(|| moved_north_west(fallback))
}

/// A layout with the shortest ships in the corners: one in each, or as many as the fleet has.
pub(super) fn in_the_corners(rules: &Rules) -> Option<Layout> {
    let size = rules.size();
    let mut setup = Setup::new(rules.clone());
    let orientations = [Orientation::Horizontal, Orientation::Vertical].into_iter().cycle();
    for (corner, preferred) in Corner::ALL.into_iter().zip(orientations) {
        let Some(&length) = setup.remaining().last() else { break };
        // On a narrow board, one ship may cover two corners.
        if !setup.ships().iter().any(|ship| ship.contains(corner.cell(size))) {
            let in_corner = setup.placements(length).filter(|ship| ship.contains(corner.cell(size)));
            let ship = in_corner.max_by_key(|ship| ship.orientation() == preferred)?;
            setup.place(ship).ok()?;
        }
    }
    search(&setup, 0)
}

/// A layout whose two longest ships lie side by side, or else end to end.
pub(super) fn touching(rules: &Rules) -> Option<Layout> {
    let &[first, second, ..] = rules.fleet().lengths() else { return None };
    [
        (Orientation::Horizontal, Cell { row: 1, col: 0 }),
        (Orientation::Vertical, Cell { row: 0, col: 1 }),
        (Orientation::Horizontal, Cell { row: 0, col: first }),
        (Orientation::Vertical, Cell { row: first, col: 0 }),
    ]
    .into_iter()
    .find_map(|(way, beside)| {
        including(rules, &[Ship::trusted(ORIGIN, first, way), Ship::trusted(beside, second, way)])
    })
}

fn including(rules: &Rules, ships: &[Ship]) -> Option<Layout> {
    let mut setup = Setup::new(rules.clone());
    ships.iter().try_for_each(|&ship| setup.place(ship)).ok()?;
    search(&setup, 0)
}

fn search(setup: &Setup, water: u16) -> Option<Layout> {
    find_layout(setup, water, DRAWS, &mut seed::stream(0, 0))
}

fn moved_north_west(layout: &Layout) -> Layout {
    let origins = || layout.ships().iter().map(|ship| ship.origin());
    let top = origins().map(|origin| origin.row).min().unwrap_or(0);
    let left = origins().map(|origin| origin.col).min().unwrap_or(0);
    let moved = layout.ships().iter().map(|ship| {
        let origin = Cell { row: ship.origin().row - top, col: ship.origin().col - left };
        Ship::trusted(origin, ship.length(), ship.orientation())
    });
    Layout::trusted(layout.rules().clone(), moved.collect())
}
