//! Exact distance transforms of any [`Grid`](grid_core::Grid) or slice, in linear time.
//!
//! ```
//! use barquets_engine::{Grid, Metric, distance};
//!
//! let map: Grid<char> = "#...\n....".parse()?;
//! let distances = distance::transform(&map, Metric::Manhattan, |&tile| tile == '#')?;
//! assert_eq!(distances.to_string(), "0 1 2 3\n1 2 3 4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | For each cell | Into a new grid | Into a grid that you keep | From a [`View`] into a [`ViewMut`] |
//! |---|---|---|---|
//! | distance under a [`Metric`](grid_core::Metric) | [`transform`] | [`transform_into`] | [`transform_view`] |
//! | nearest source under a `Metric` | [`nearest`] | [`nearest_into`] | [`nearest_view`] |
//! | squared straight-line distance | [`euclidean_squared`] | [`euclidean_squared_into`] | [`euclidean_squared_view`] |
//! | nearest source by straight line | [`euclidean_nearest`] | [`euclidean_nearest_into`] | [`euclidean_nearest_view`] |
//!
//! Each runs on the calling thread, and asks `is_source` once about each cell. Beyond its input and output, it takes
//! the memory of a few rows. Nothing blocks the way to a source: for walls, use
//! [`ShortestPaths`](grid_core::ShortestPaths).

mod algorithm;
mod block;
mod chamfer;
mod distances;
mod error;
mod euclidean;
mod nearest;
mod slot;
mod sources;
#[cfg(test)]
pub(crate) mod tests;
mod view;

pub use distances::{
    euclidean_squared, euclidean_squared_into, euclidean_squared_view, transform, transform_into, transform_view,
};
pub use error::{NoSource, TransformError};
pub use nearest::{
    euclidean_nearest, euclidean_nearest_into, euclidean_nearest_view, nearest, nearest_into, nearest_view,
};
pub use view::{View, ViewError, ViewMut};
