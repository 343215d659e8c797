//! What a solution is worth.

use std::{fmt, iter::Sum};

/// What a solution is worth, from 0 to 1, or the sum of several.
///
/// It prints as judges read it: with one to ten decimals, or as many as a precision asks for.
///
/// ```
/// use febehrance_solver::contest::Points;
///
/// assert_eq!(Points::of(30, 20).to_string(), "0.6666666667");
/// assert_eq!(Points::of(19, 20).to_string(), "1.0");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Points(f64);

impl Points {
    /// What a missing or illegal file is worth.
    pub const ZERO: Self = Self(0.0);
    /// What a shortest solution is worth.
    pub const FULL: Self = Self(1.0);

    /// `shortest / moves`, and at most 1.
    ///
    /// Where the players start on the goals, no moves are therefore worth 1, and any more are worth 0.
    pub fn of(moves: usize, shortest: usize) -> Self {
        if moves <= shortest { Self::FULL } else { Self(shortest as f64 / moves as f64) }
    }

    /// The number, which is finite and not negative.
    pub const fn get(self) -> f64 {
        self.0
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        // The standard sum of no floats is minus zero.
        points.fold(Self::ZERO, |total, one| Self(total.0 + one.0))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.precision().is_some() {
            return self.0.fmt(f);
        }
        let text = format!("{:.10}", self.0);
        let trimmed = text.trim_end_matches('0');
        f.pad(&text[..trimmed.len() + usize::from(trimmed.ends_with('.'))])
    }
}
