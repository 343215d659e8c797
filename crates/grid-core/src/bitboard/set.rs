//! A set of cells of a small board, as 256 bits.

use std::{array, fmt, iter::FusedIterator, ops};

use super::square::Square;
use crate::geometry::{Connectivity, Direction, Size};

/// A set of the squares of a 16×16 frame.
///
/// Shifts drop what leaves the frame and never wrap. For a smaller board, intersect with [`Bitboard::board`].
///
/// The order of bitboards is total, so they can be sorted, but is otherwise unspecified and may change.
///
/// ```
/// use grid_core::{Bitboard, Connectivity, Size, Square};
///
/// let board = Bitboard::board(Size::of::<8, 8>()).unwrap();
/// let corner = Bitboard::from(Square::from_index(7));
/// assert_eq!((corner.dilate(Connectivity::Eight) & board).len(), 4);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bitboard([u64; 4]);

/// Column 0 of the four rows that share a word.
const WESTERN_EDGE: u64 = 0x0001_0001_0001_0001;
const EASTERN_EDGE: u64 = WESTERN_EDGE << 15;

impl Bitboard {
    /// No square.
    pub const EMPTY: Self = Self([0; 4]);
    /// The whole frame.
    pub const FULL: Self = Self([u64::MAX; 4]);

    /// Every cell of a board of `size`, or `None` if that does not fit the frame.
    pub fn board(size: Size) -> Option<Self> {
        size.cells().map(Square::new).collect()
    }

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(&self, square: Square) -> bool {
        self.0[square.index() / 64] >> (square.index() % 64) & 1 == 1
    }

    /// Adds `square`.
    #[inline]
    pub const fn insert(&mut self, square: Square) {
        self.0[square.index() / 64] |= 1 << (square.index() % 64);
    }

    /// Takes `square` out.
    #[inline]
    pub const fn remove(&mut self, square: Square) {
        self.0[square.index() / 64] &= !(1 << (square.index() % 64));
    }

    /// The number of squares.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there is no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// The squares in reading order.
    #[inline]
    pub const fn iter(self) -> Squares {
        Squares(self)
    }

    /// Every square moved one step in `direction`.
    #[inline]
    #[must_use]
    pub fn shift(self, direction: Direction) -> Self {
        let [a, b, c, d] = match direction.col_delta() {
            1 => self.0.map(|word| (word & !EASTERN_EDGE) << 1),
            -1 => self.0.map(|word| (word & !WESTERN_EDGE) >> 1),
            _ => self.0,
        };
        Self(match direction.row_delta() {
            1 => [a << 16, b << 16 | a >> 48, c << 16 | b >> 48, d << 16 | c >> 48],
            -1 => [a >> 16 | b << 48, b >> 16 | c << 48, c >> 16 | d << 48, d >> 16],
            _ => [a, b, c, d],
        })
    }

    /// The squares and all their neighbours.
    #[inline]
    #[must_use]
    pub fn dilate(self, connectivity: Connectivity) -> Self {
        connectivity.directions().iter().fold(self, |grown, &direction| grown | self.shift(direction))
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $word:expr) => {
        impl ops::$Op for Bitboard {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                Self(array::from_fn(|i| $word(self.0[i], other.0[i])))
            }
        }

        impl ops::$Assign for Bitboard {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = ops::$Op::$op(*self, other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, u64::bitxor);
set_operator!(Sub sub, SubAssign sub_assign, |a: u64, b: u64| a & !b);

impl ops::Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::FULL - self
    }
}

impl From<Square> for Bitboard {
    #[inline]
    fn from(square: Square) -> Self {
        Self::from_iter([square])
    }
}

impl FromIterator<Square> for Bitboard {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(squares);
        set
    }
}

impl Extend<Square> for Bitboard {
    #[inline]
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        squares.into_iter().for_each(|square| self.insert(square));
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl IntoIterator for &Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Square::cell)).finish()
    }
}

/// The squares of a [`Bitboard`], in reading order.
#[derive(Clone, Debug)]
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let (index, word) = self.0.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros();
        *word &= *word - 1;
        Some(Square::from_index(index as u8 * 64 + bit as u8))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Squares {
    #[inline]
    fn next_back(&mut self) -> Option<Square> {
        let (index, word) = self.0.0.iter_mut().enumerate().rfind(|(_, word)| **word != 0)?;
        let bit = word.ilog2();
        *word ^= 1 << bit;
        Some(Square::from_index(index as u8 * 64 + bit as u8))
    }
}

impl ExactSizeIterator for Squares {}
impl FusedIterator for Squares {}
