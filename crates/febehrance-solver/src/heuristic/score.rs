//! Scores, and arithmetic that keeps a dropped child dropped.

use std::{
    fmt,
    iter::Sum,
    ops::{Add, AddAssign, Mul, Sub},
};

/// What a heuristic makes of a position. Lower is better.
///
/// Combine scores with `+`, `-` and `*` on the `Score`, never on the number inside it. [`Score::DROP`] holds the largest
/// `i32`, so adding one to that number overflows, and makes the worst children the best. The operators keep `DROP` as
/// it is, and other results stop at the ends of the range, short of `DROP`.
///
/// ```
/// use febehrance_solver::heuristic::Score;
///
/// assert_eq!(Score(7) * 3 + Score(2) - 1, Score(22));
/// assert_eq!(Score::DROP + 1, Score::DROP);
/// assert_eq!(Score::DROP * -2 + Score(5), Score::DROP);
/// assert!(Score(2_000_000_000) * 2 < Score::DROP);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Score(pub i32);

impl Score {
    /// Drops the child unranked, to save the work of scoring it. Unlike any other score, it may depend on the parent.
    ///
    /// [`Learned`](super::Learned) gives it to over a third of all children.
    pub const DROP: Self = Self(i32::MAX);

    /// The score nearest to `value` that does not drop.
    #[inline]
    pub(super) fn saturating(value: i128) -> Self {
        Self(value.clamp(i32::MIN.into(), i128::from(Self::DROP.0) - 1) as i32)
    }

    /// Applies `operation` to the number, unless this drops.
    #[inline]
    fn map(self, operation: impl FnOnce(i64) -> i64) -> Self {
        if self == Self::DROP { self } else { Self::saturating(operation(self.0.into()).into()) }
    }
}

impl Add<i32> for Score {
    type Output = Self;

    #[inline]
    fn add(self, amount: i32) -> Self {
        self.map(|value| value + i64::from(amount))
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    #[inline]
    fn sub(self, amount: i32) -> Self {
        self.map(|value| value - i64::from(amount))
    }
}

impl Mul<i32> for Score {
    type Output = Self;

    #[inline]
    fn mul(self, factor: i32) -> Self {
        self.map(|value| value * i64::from(factor))
    }
}

impl Add for Score {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        if other == Self::DROP { other } else { self + other.0 }
    }
}

impl Sub for Score {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        if other == Self::DROP { other } else { self - other.0 }
    }
}

impl<T> AddAssign<T> for Score
where
    Self: Add<T, Output = Self>,
{
    #[inline]
    fn add_assign(&mut self, other: T) {
        *self = *self + other;
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self(0), Add::add)
    }
}

/// The number, or `drop`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::DROP { f.pad("drop") } else { self.0.fmt(f) }
    }
}
