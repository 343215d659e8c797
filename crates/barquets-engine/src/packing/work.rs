//! A measure of effort that is the same on every machine.

use std::ops::{Add, AddAssign};

/// An amount of computing. The unit is about a nanosecond of a current processor, but no clock is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(crate) struct Work(pub(crate) f64);

impl Work {
    /// How many times it pays for `cost`.
    pub(crate) fn times(self, cost: Self) -> usize {
        (self.0 / cost.0) as usize
    }
}

impl Add for Work {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Work {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}
