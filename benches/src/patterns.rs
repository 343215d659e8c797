//! Square grids of sources for the distance transforms.

use std::fmt;

use grid_core::{Cell, Grid, Size};
use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

/// Where the sources of a grid lie.
#[derive(Clone, Copy, Debug)]
pub enum Pattern {
    /// Only in the middle cell.
    Single,
    /// From the north-western corner to the south-eastern one.
    Diagonal,
    /// On a circle that is one cell thick, and spans nine tenths of the grid.
    Circle,
    /// In the whole western half.
    WesternHalf,
    /// At random, in one cell out of so many; and in the middle cell, so that a small grid has a source.
    OneIn(u32),
}

impl Pattern {
    /// A square grid with 1 on each source and 0 elsewhere. It is the same on every call.
    ///
    /// # Panics
    /// If no grid has such a side.
    pub fn grid(self, side: u16) -> Grid<u8> {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let middle = Cell { row: side / 2, col: side / 2 };
        let radius = u64::from(side) * 9 / 20;
        let is_source = |cell: Cell| match self {
            Self::Single => cell == middle,
            Self::Diagonal => cell.row == cell.col,
            Self::Circle => cell.squared_distance(middle).isqrt() == radius,
            Self::WesternHalf => cell.col <= middle.col,
            Self::OneIn(cells) => rng.next_u32().is_multiple_of(cells) || cell == middle,
        };
        Grid::from_fn(Size::new(side, side).expect("a valid side"), is_source).map(|&is_source| is_source.into())
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Single => f.pad("one source"),
            Self::Diagonal => f.pad("diagonal"),
            Self::Circle => f.pad("circle"),
            Self::WesternHalf => f.pad("western half"),
            Self::OneIn(cells) => f.pad(&format!("1 in {cells}")),
        }
    }
}
