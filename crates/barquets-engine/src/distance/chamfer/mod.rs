//! The transforms under a [`Metric`](grid_core::Metric): two passes over the rows, after the classic sequential
//! (chamfer) transform.
//!
//! With `d` at 0 on a source and at "far" elsewhere, the passes are:
//!
//! ```text
//! southward:  d[cell] = min(d[cell], 1 + d[n]) for each neighbour n in the row above,
//!             and then the row's own sources are spread along it
//! northward:  d[cell] = min(d[cell], 1 + d[n]) for each neighbour n in the row below
//! ```
//!
//! Each value is the length of a real path from a source, so none is too low. In each metric, some shortest path runs
//! along its source's row first and then changes row with every step, always southward or always northward. The
//! passes follow every such path, so no value is too high.
//!
//! [`relax`] and [`spread`] are the two steps on a row, and [`bands`] orders the rows. [`distances`](mod@distances)
//! puts them together, [`small`] does the same for a small grid, and [`nearest`](mod@nearest) also tracks the sources.
//!
//! The loops are inlined into `dispatch!`, so that they are compiled for each instruction set.

mod bands;
mod distances;
mod nearest;
mod relax;
mod small;
mod spread;

pub(super) use bands::BandRows;
pub(super) use distances::distances;
pub(super) use nearest::nearest;
#[cfg(test)]
pub(super) use {distances::distances_by_bands, nearest::raster};
