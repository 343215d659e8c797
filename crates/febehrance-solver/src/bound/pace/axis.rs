//! Levels: the ways to number the cells so that one step changes the number by at most one.

use std::ops::{Add, Sub};

use grid_core::Square;

use super::pattern::SortedLevels;
use crate::rules::Puzzle;

/// The levels of a position's pieces, added up. It says how far the group has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LevelSum(i16);

/// A change in a [`LevelSum`].
pub(crate) type Gain = i16;

impl LevelSum {
    /// No position has a lower sum.
    pub(crate) const ZERO: Self = Self(0);
}

impl Add<Gain> for LevelSum {
    type Output = Self;

    #[inline(always)]
    fn add(self, gain: Gain) -> Self {
        Self(self.0 + gain)
    }
}

impl Sub for LevelSum {
    type Output = Gain;

    #[inline(always)]
    fn sub(self, earlier: Self) -> Gain {
        self.0 - earlier.0
    }
}

/// What one row down, and one column across, add to the level.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Slope {
    pub(crate) down: i8,
    pub(crate) across: i8,
}

impl Slope {
    /// The level of `square`, counted from that of the north-western corner.
    pub(crate) fn level(self, square: Square) -> i8 {
        self.down * square.cell().row as i8 + self.across * square.cell().col as i8
    }
}

/// The levels are the columns, the rows, or one of the two kinds of diagonal.
const SLOPES: [Slope; 4] = [
    Slope { down: 0, across: 1 },
    Slope { down: 1, across: 0 },
    Slope { down: 1, across: 1 },
    Slope { down: 1, across: -1 },
];

/// The level of each square.
#[derive(Clone)]
pub(crate) struct Axis {
    levels: [u8; Square::COUNT],
}

impl Axis {
    const MAX_LEVEL: u8 = 2 * (Square::SIDE as u8 - 1);

    /// The axes on which no step of the variant skips a level, each turned to rise from the starts to the goals.
    pub(crate) fn all(puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        let directions = puzzle.variant().connectivity().directions();
        let skips_no_level = |&Slope { down, across }: &Slope| {
            directions.iter().all(|step| (down * step.row_delta() + across * step.col_delta()).abs() <= 1)
        };
        SLOPES.into_iter().filter(skips_no_level).map(|slope| {
            let corner = if slope.across < 0 { Self::MAX_LEVEL / 2 } else { 0 };
            let level = |square| corner.wrapping_add_signed(slope.level(square));
            let levels = std::array::from_fn(|index| level(Square::from_index(index as u8)));
            let axis = Self { levels };
            if axis.required_gain(puzzle) < 0 { axis.reversed() } else { axis }
        })
    }

    /// The same levels, counted from the other end.
    pub(crate) fn reversed(&self) -> Self {
        Self { levels: self.levels.map(|level| Self::MAX_LEVEL - level) }
    }

    /// What a position of `pieces` pieces sums to on the reversed axis, if it sums to `sum` on this one.
    pub(crate) fn reversed_sum(sum: LevelSum, pieces: usize) -> LevelSum {
        LevelSum(pieces as i16 * i16::from(Self::MAX_LEVEL) - sum.0)
    }

    #[inline(always)]
    pub(crate) fn level(&self, square: Square) -> u8 {
        self.levels[square.index()]
    }

    #[inline(always)]
    pub(crate) fn sum(&self, pieces: impl IntoIterator<Item = Square>) -> LevelSum {
        LevelSum(pieces.into_iter().map(|piece| i16::from(self.level(piece))).sum())
    }

    /// What every solution of `puzzle` gains in all.
    pub(crate) fn required_gain(&self, puzzle: &Puzzle) -> Gain {
        self.sum(puzzle.goals()) - self.sum(puzzle.starts())
    }

    #[inline(always)]
    pub(crate) fn sorted_levels(&self, pieces: impl IntoIterator<Item = Square>) -> SortedLevels {
        SortedLevels::new(pieces.into_iter().map(|piece| self.level(piece)))
    }
}
