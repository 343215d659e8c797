//! Which cells belong to a small *hitting set*: one that meets every place left for a ship.
//!
//! For a ship of two cells on an empty board that is a checkerboard, and for one of three, every third diagonal. On a
//! board with holes the smallest set is irregular, and hard to find.
//!
//! So sets are weighted: by `CELL_WEIGHT` for each cell that they have, and by `GAP_WEIGHT` for each placement that they
//! miss. A few rounds of belief propagation then estimate the chance that a cell is in a set drawn by those weights.

use std::iter;

use grid_core::{Grid, Size};

use crate::rules::Ship;

const CELL_WEIGHT: f32 = 0.15;
const GAP_WEIGHT: f32 = 0.2;
const ROUNDS: usize = 6;
/// The share of its old value that a message keeps in an update.
const DAMPING: f32 = 0.3;

/// That chance for each cell, for the sets that meet `ships`.
pub(super) fn membership(size: Size, ships: &[Ship]) -> Grid<f32> {
    // From each ship to each of its cells: the factor that the ship contributes if the cell is not in the set.
    let mut messages = vec![1.0_f32; ships.iter().map(|ship| usize::from(ship.length())).sum()];
    // The weight of the sets without a cell, where those with it have `CELL_WEIGHT`: the product of its messages.
    let mut without = Grid::filled(size, 1.0_f32);
    // The chance that each cell of one ship is not in the set, as the other ships see it.
    let mut absent = Vec::new();
    for _ in 0..ROUNDS {
        let mut rest = &mut messages[..];
        for ship in ships {
            let own;
            (own, rest) = rest.split_at_mut(ship.length().into());
            absent.clear();
            absent.extend(
                iter::zip(ship.cells(), &*own)
                    .map(|(cell, message)| without[cell] / (without[cell] + CELL_WEIGHT * message)),
            );
            let all_absent: f32 = absent.iter().product();
            for ((cell, message), absent) in iter::zip(ship.cells(), own).zip(&absent) {
                let others_absent = all_absent / absent;
                let updated = DAMPING * *message + (1.0 - DAMPING) * (1.0 - (1.0 - GAP_WEIGHT) * others_absent);
                without[cell] *= updated / *message;
                *message = updated;
            }
        }
    }
    without.map(|without| CELL_WEIGHT / (CELL_WEIGHT + without))
}

#[cfg(test)]
mod tests {
    use grid_core::Cell;

    use super::*;
    use crate::rules::Orientation;

    /// Belief propagation is exact on a graph without cycles, such as that of dominoes in one row.
    #[test]
    fn in_one_row_the_chances_are_those_of_weighing_every_set() {
        const CELLS: u16 = 7;
        let ships: Vec<Ship> =
            (0..CELLS - 1).map(|col| Ship::trusted(Cell { row: 0, col }, 2, Orientation::Horizontal)).collect();
        let weight = |set: u32| {
            let gaps = (0..CELLS - 1).filter(|col| set >> col & 0b11 == 0).count();
            CELL_WEIGHT.powi(set.count_ones() as i32) * GAP_WEIGHT.powi(gaps as i32)
        };
        let total: f32 = (0..1 << CELLS).map(weight).sum();
        let found = membership(Size::of::<CELLS, 1>(), &ships);
        for col in 0..CELLS {
            let expected = (0..1 << CELLS).filter(|set| set >> col & 1 == 1).map(weight).sum::<f32>() / total;
            assert!((found[Cell { row: 0, col }] - expected).abs() < 0.01, "{col}: {found:?}, not {expected}");
        }
    }
}
