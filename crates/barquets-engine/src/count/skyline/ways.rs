//! The integers that a sweep counts in.
//!
//! Most counts fit 64 bits, which nearly halves the memory of a graph that is kept whole. A sweep that overflows them
//! is run again in 128.

use std::{
    fmt::Debug,
    ops::{AddAssign, Mul},
};

/// An unsigned integer.
pub(crate) trait Ways: Copy + Debug + Eq + AddAssign + Mul<Output = Self> + Into<u128> {
    const ZERO: Self;
    const ONE: Self;
    const MAX: Self;
    /// What a number is charged, on every platform.
    const BYTES: u64;

    fn saturating_add(self, other: Self) -> Self;
}

macro_rules! impl_ways {
    ($($integer:ty),*) => {$(
        impl Ways for $integer {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const MAX: Self = Self::MAX;
            const BYTES: u64 = Self::BITS as u64 / 8;

            #[inline]
            fn saturating_add(self, other: Self) -> Self {
                self.saturating_add(other)
            }
        }
    )*};
}

impl_ways!(u64, u128);
