//! The ways to number the cells as levels.

use grid_core::Square;

use super::shape::Levels;
use crate::Puzzle;

/// A change in the sum of the pieces' levels.
pub(crate) type Gain = i16;

/// What a row down and a column across add to the level: columns, rows, and the two kinds of diagonal.
const SLOPES: [[i8; 2]; 4] = [[0, 1], [1, 0], [1, 1], [1, -1]];

/// The level of each square, which rises from a leg's starts to its goals.
#[derive(Clone)]
pub(crate) struct Axis([u8; Square::COUNT]);

impl Axis {
    const TOP: u8 = 2 * (Square::SIDE as u8 - 1);

    /// The rows, the columns and the two kinds of diagonal, less those that one step can skip.
    pub(crate) fn all(leg: &Puzzle) -> impl Iterator<Item = Self> {
        let directions = leg.variant().connectivity().directions();
        let is_gentle = |[down, across]: &[i8; 2]| {
            directions.iter().all(|way| (down * way.row_delta() + across * way.col_delta()).abs() <= 1)
        };
        SLOPES.into_iter().filter(is_gentle).map(|[down, across]| {
            let axis = Self(std::array::from_fn(|index| {
                let cell = Square::from_index(index as u8).cell();
                let base = if across < 0 { Self::TOP / 2 } else { 0 };
                base.wrapping_add_signed(down * cell.row as i8 + across * cell.col as i8)
            }));
            if axis.way(leg) < 0 { axis.reversed() } else { axis }
        })
    }

    pub(crate) fn reversed(&self) -> Self {
        Self(self.0.map(|level| Self::TOP - level))
    }

    #[inline(always)]
    pub(crate) fn level(&self, square: Square) -> u8 {
        self.0[square.index()]
    }

    #[inline(always)]
    pub(crate) fn sum(&self, squares: impl IntoIterator<Item = Square>) -> Gain {
        squares.into_iter().map(|square| Gain::from(self.level(square))).sum()
    }

    /// What every solution gains.
    pub(crate) fn way(&self, leg: &Puzzle) -> Gain {
        self.sum(leg.goals()) - self.sum(leg.starts())
    }

    #[inline(always)]
    pub(crate) fn levels(&self, pieces: impl IntoIterator<Item = Square>) -> Levels {
        Levels::sorted(pieces.into_iter().map(|piece| self.level(piece)))
    }
}
