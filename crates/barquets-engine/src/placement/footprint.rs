//! Footprints, which turn a layout into a packing of rectangles.
//!
//! A ship's *footprint* is the rectangle made of its own cells and a margin to its east and south. The margin is one
//! cell if ships may not touch, and none if they may. Footprints lie on the *padded board*, which is wider and taller
//! than the real one by that margin.
//!
//! ```text
//! # # # +     # a ship of length 3
//! + + + +     + its margin
//! ```
//!
//! Two ships are far enough apart exactly when their footprints are disjoint. Either condition says that one ship
//! starts more than the margin past the other's end, in rows or in columns.

use grid_core::Cell;

use super::setup::Setup;
use crate::rules::Ship;

impl Setup {
    /// The *free* cells: those of the padded board that are in no placed ship's footprint.
    pub(crate) fn free_cells(&self) -> impl Iterator<Item = Cell> {
        let (size, margin) = (self.rules().size(), self.rules().touching().margin());
        let is_in_footprint = move |ship: &Ship, cell: &Cell| {
            (ship.origin().row..=ship.end().row + margin).contains(&cell.row)
                && (ship.origin().col..=ship.end().col + margin).contains(&cell.col)
        };
        (0..size.height() + margin)
            .flat_map(move |row| (0..size.width() + margin).map(move |col| Cell { row, col }))
            .filter(move |cell| !self.ships().iter().any(|ship| is_in_footprint(ship, cell)))
    }

    /// The number of cells in the footprint of a ship of `length`.
    pub(crate) fn footprint_area(&self, length: u16) -> usize {
        let margin = self.rules().touching().margin();
        usize::from((length + margin) * (1 + margin))
    }
}
