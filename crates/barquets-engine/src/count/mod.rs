//! The exact number of layouts, in all and with a ship on each cell.
//!
//! `method` chooses between two ways to count: the search in `few_ships`, and dynamic programming over skylines, which
//! the other modules make up.
//!
//! A layout is a packing of disjoint rectangles, the ships' footprints (see `placement/footprint.rs`). Decide the
//! cells in reading order: the first *open* (undecided) cell either becomes the top left corner of a footprint, or
//! stays empty. The decided cells of each column then run down from the top with no hole, so one depth for each
//! column describes them. Those depths are the *skyline*:
//!
//! ```text
//! A A A . B B     A, B  footprints
//! A A A * B B     .     left empty
//! _ _ _ _ B B     _     open; * is the first open cell
//! 2 2 2 1 3 3     the skyline
//! ```
//!
//! What can still be placed depends only on the skyline `s` and on the *subfleet* `f`, the ships still to place. Let
//! `ways(s, f)` be the number of sequences of decisions that lead there. It is 1 for the flat skyline with the whole
//! fleet, and each `(s, f)` with a ship left adds its ways to each of its successors:
//!
//! ```text
//! ways(s + an empty cell,            f)             += ways(s, f)
//! ways(s + a footprint of length n,  f - one of n)  += ways(s, f)    for each footprint that fits, with n in f
//! ```
//!
//! The number of layouts is the sum of `ways(s, no ships)` over all `s`. It is exact because a layout fixes the
//! decision at each first open cell, and different decisions give different layouts. A decision names a length and
//! not a ship, so swapping two equal ships gives no new layout.
//!
//! `packing` makes the successors of a skyline, `subfleet` numbers the subfleets, `sweep` evaluates the recurrence,
//! and `clues` adds evidence to it. From the `graph` that a sweep leaves, `backward` counts the layouts that have each
//! placement, and `table` finds the layout with a given number.

mod accumulator;
mod backward;
mod cells;
mod clues;
mod counter;
mod error;
pub(crate) mod few_ships;
mod graph;
mod layer;
mod method;
#[cfg(test)]
pub(crate) mod oracle;
mod packing;
mod progress;
mod subfleet;
mod sweep;
mod table;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod ways;

pub use cells::CellCounts;
pub use counter::Counter;
pub(crate) use counter::DEFAULT_MEMORY_LIMIT;
pub use error::CountError;
pub(crate) use method::Census;
pub use progress::Progress;
pub(crate) use table::Table;
