//! The parts of error messages that depend on their values.

use std::fmt;

use grid_core::Size;

/// Prints as `3 numbers`.
pub(crate) struct Count(pub(crate) usize, pub(crate) &'static str);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}

/// Prints the place in a puzzle that follows this many numbers.
pub(super) struct After(pub(super) usize);

impl fmt::Display for After {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => f.write_str("before the size"),
            2 => f.write_str("right after the size"),
            numbers if numbers % 2 == 1 => f.write_str("in the middle of a pair"),
            numbers => write!(f, "after the size and {}", Count(numbers / 2 - 1, "pair")),
        }
    }
}

/// Prints how many numbers a puzzle of this many pieces needs.
pub(super) struct Needs(pub(super) usize);

impl fmt::Display for Needs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "a {0}-piece puzzle needs {1} (the size, then a pair for each player and each goal)",
            self.0,
            2 + 4 * self.0
        )
    }
}

/// Prints why a cell is off the board.
pub(super) struct Outside {
    pub(super) x: i64,
    pub(super) y: i64,
    pub(super) size: Size,
}

impl fmt::Display for Outside {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.x == 0 || self.y == 0 {
            f.write_str("coordinates count from 1")
        } else if self.x > self.size.width().into() {
            write!(f, "the board is only {} cells wide", self.size.width())
        } else {
            write!(f, "the board is only {} cells high", self.size.height())
        }
    }
}
