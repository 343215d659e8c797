//! Footprints.

use grid_core::Cell;

use super::setup::Setup;
use crate::rules::Ship;

impl Setup {
    /// The cells that the remaining ships may still claim.
    ///
    /// A ship claims its own cells and the margin to its east and south, on a board that is wider and taller by
    /// that margin. Ships then obey the rules exactly when their claims are disjoint.
    pub(crate) fn unclaimed(&self) -> impl Iterator<Item = Cell> {
        let (size, margin) = (self.rules().size(), self.rules().touching().margin());
        let claims = move |ship: &Ship, cell: &Cell| {
            (ship.origin().row..=ship.end().row + margin).contains(&cell.row)
                && (ship.origin().col..=ship.end().col + margin).contains(&cell.col)
        };
        (0..size.height() + margin)
            .flat_map(move |row| (0..size.width() + margin).map(move |col| Cell { row, col }))
            .filter(move |cell| !self.ships().iter().any(|ship| claims(ship, cell)))
    }

    /// The number of cells that a ship of `length` claims.
    pub(crate) fn claim(&self, length: u16) -> usize {
        let margin = self.rules().touching().margin();
        usize::from((length + margin) * (1 + margin))
    }

    /// A quick proof that no completion exists: the ships lack room together, or one of them fits nowhere.
    pub(crate) fn is_plainly_stuck(&self) -> bool {
        let remaining = self.remaining();
        remaining.iter().map(|&length| self.claim(length)).sum::<usize>() > self.unclaimed().count()
            || remaining.first().is_some_and(|&longest| self.placements(longest).next().is_none())
    }
}
