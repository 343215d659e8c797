//! Why a count is refused.

use std::fmt;

/// Why layouts were not counted.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The tables would outgrow the memory limit.
    #[error("counting needs more than the memory limit of {}; try a narrower board or fewer ships", Bytes(*limit))]
    #[non_exhaustive]
    Memory {
        /// The limit, in bytes.
        limit: usize,
    },
    /// The fleet can be split into placed and remaining ships in too many ways.
    #[error("the fleet has {subsets} different subsets, but the limit is {limit}; try fewer different lengths")]
    #[non_exhaustive]
    Variety {
        /// The number of different subsets of the ships to place.
        subsets: u128,
        /// The most subsets.
        limit: usize,
    },
    /// The number does not fit a `u128`.
    #[error("there are at least 2^128 - 1 layouts, which is the limit")]
    Overflow,
    /// The system refused memory before the limit was reached, as it does under `ulimit -v`.
    #[error("the system has too little memory for this count; allow it more, or try a narrower board or fewer ships")]
    OutOfMemory,
}

/// Prints an amount of memory in the largest unit that it is a whole number of.
struct Bytes(usize);

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            1 => f.write_str("1 byte"),
            bytes @ 1.. if bytes.is_multiple_of(1 << 20) => write!(f, "{} MiB", bytes >> 20),
            bytes @ 1.. if bytes.is_multiple_of(1 << 10) => write!(f, "{} KiB", bytes >> 10),
            bytes => write!(f, "{bytes} bytes"),
        }
    }
}
