//! What the pace keeps of a position.

use fearless_simd::{prelude::*, u8x32};

use crate::simd::LANES;

/// The table triples with each piece.
pub(super) const MAX_PIECES: usize = 10;
/// A gap of this many levels or more is wide.
const WIDE: u8 = 2;
const GAP_KINDS: u16 = WIDE as u16 + 1;
const DIGITS_IN_A_BYTE: usize = 5;

/// The gaps between the levels of the pieces, as the digits of a number, the rearmost gap first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape(pub(super) u16);

impl Shape {
    /// The worth of a digit that has `later` more after it.
    #[inline(always)]
    pub(super) const fn worth(later: usize) -> u16 {
        GAP_KINDS.pow(later as u32)
    }
}

/// The levels of a position's pieces, in rising order, and then [`u8::MAX`].
#[derive(Clone, Copy)]
pub(crate) struct Levels {
    levels: [u8; MAX_PIECES + 1],
    len: usize,
}

impl Levels {
    /// Inserts by minimum and maximum, since a branch here would be unpredictable.
    #[inline(always)]
    pub(super) fn sorted(unsorted: impl Iterator<Item = u8>) -> Self {
        let mut sorted = Self { levels: [u8::MAX; _], len: 0 };
        for level in unsorted.take(MAX_PIECES) {
            let before = sorted.levels;
            sorted.levels =
                std::array::from_fn(|at| before[at].min(level.max(at.checked_sub(1).map_or(0, |at| before[at]))));
            sorted.len += 1;
        }
        sorted
    }

    #[inline(always)]
    pub(super) fn as_slice(&self) -> &[u8] {
        &self.levels[..self.len]
    }

    #[inline(always)]
    pub(crate) fn shape(&self) -> Shape {
        let digits = self.as_slice().windows(2).map(|pair| (pair[1] - pair[0]).min(WIDE));
        Shape(digits.fold(0, |shape, digit| shape * GAP_KINDS + u16::from(digit)))
    }

    /// In each lane, the shape after a piece has gone from one level to another.
    #[inline(always)]
    pub(crate) fn shapes_after<S: Simd>(&self, simd: S, from: &[u8; LANES], to: &[u8; LANES]) -> [Shape; LANES] {
        let (from, to) = (u8x32::load_array_ref(simd, from), u8x32::load_array_ref(simd, to));
        let zero = u8x32::splat(simd, 0);
        // The last level among the pieces that stay, and among all.
        let (mut stayed, mut placed) = (zero, !zero);
        let mut halves = [zero; 2];
        for at in 0..self.len {
            let (here, next) = (u8x32::splat(simd, self.levels[at]), u8x32::splat(simd, self.levels[at + 1]));
            let stays = here.simd_ge(from).select(next, here);
            let level = to.max(stayed).min(stays);
            let half = &mut halves[usize::from(self.len - at <= DIGITS_IN_A_BYTE)];
            *half = *half + *half + *half + level.saturating_sub(placed).min(WIDE);
            (stayed, placed) = (stays, level);
        }
        let [high, low] = [halves[0].to_array(), halves[1].to_array()];
        std::array::from_fn(|lane| Shape(u16::from(high[lane]) * Shape::worth(DIGITS_IN_A_BYTE) + u16::from(low[lane])))
    }
}

/// The levels of a shape whose wide gaps are as narrow as can be, with room below to land and to look ahead.
pub(super) fn narrowest(shape: Shape, pieces: usize) -> Levels {
    let mut levels = Levels { levels: [u8::MAX; _], len: pieces };
    levels.levels[0] = WIDE;
    for at in 1..pieces {
        levels.levels[at] = levels.levels[at - 1] + (shape.0 / Shape::worth(pieces - 1 - at) % GAP_KINDS) as u8;
    }
    levels
}
