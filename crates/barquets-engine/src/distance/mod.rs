//! Exact distance transforms of any [`Grid`](grid_core::Grid), in linear time.
//!
//! ```
//! use barquets_engine::{Grid, Metric, Size, distance};
//!
//! let map = Grid::from_vec(Size::new(4, 2)?, b"#.......".to_vec())?;
//! let distances = distance::transform(&map, Metric::Manhattan, |&tile| tile == b'#')?;
//! assert_eq!(distances.as_slice(), [0, 1, 2, 3, 1, 2, 3, 4]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod block;
mod passes;
mod row;
#[cfg(test)]
pub(crate) mod tests;
mod transform;

pub use transform::{NoSource, transform, transform_into};
