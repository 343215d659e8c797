//! Why a count is refused.

/// Why layouts were not counted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The tables would outgrow the memory limit.
    #[error("counting needs more than the memory limit of {} MiB; try a narrower board or fewer ships", limit >> 20)]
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
}
