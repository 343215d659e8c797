//! Counting by dynamic programming over skylines.
//!
//! A layout is a packing of disjoint rectangles, the ships' footprints (see `packing/footprint.rs`). Decide the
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
//! `geometry` makes the successors of a skyline, `subfleet` numbers the subfleets, `sweep` evaluates the recurrence,
//! and `clues` adds evidence to it. From the `graph` that a sweep leaves, `backward` counts the layouts that have each
//! placement, and `table` finds the layout with a given number.

mod accumulator;
pub(super) mod backward;
mod clues;
mod geometry;
mod graph;
mod layer;
mod subfleet;
pub(super) mod sweep;
pub(super) mod table;
pub(super) mod ways;
