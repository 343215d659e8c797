//! An upper bound on the placements of a ship, whichever way the earlier ships lie.
//!
//! The earlier footprints are disjoint, so the number of free cells is the same wherever they are. Many placements
//! need many free cells, and that gives the bound.
//!
//! Take horizontal placements; vertical ones are the same with the board transposed. Say that there are `p`, and that
//! their origins lie in `rows` different rows and `cols` different columns, so
//!
//! ```text
//! p <= rows * cols
//! ```
//!
//! A footprint runs `tail` cells east of its origin. In each of those rows, the tail of the last placement adds `tail`
//! cells that are not origins. Origins and tails together lie in at least `cols + tail` columns, and in each of them
//! the margin adds `margin` cells below the lowest. All these cells are in legal footprints, and so are free:
//!
//! ```text
//! p + tail * rows + margin * (cols + tail) <= free_area
//! ```
//!
//! The bound is the largest `p` that meets both conditions for some `rows` and `cols`.

use crate::rules::{Orientation, Rules};

/// The most placements in `orientation` that a ship of `length` can have while `free_area` cells are free.
pub(super) fn max_placements(rules: &Rules, length: u16, orientation: Orientation, free_area: usize) -> usize {
    let size = rules.size();
    let margin = usize::from(rules.touching().margin());
    let (width, height) = match orientation {
        Orientation::Horizontal => (size.width(), size.height()),
        Orientation::Vertical => (size.height(), size.width()),
    };
    let tail = usize::from(length) + margin - 1;
    let max_cols = usize::from((width + 1).saturating_sub(length));
    let most =
        |rows: usize, cols: usize| (rows * cols).min(free_area.saturating_sub(tail * rows + margin * (cols + tail)));
    (1..=height.into()).flat_map(|rows| (1..=max_cols).map(move |cols| most(rows, cols))).max().unwrap_or(0)
}
