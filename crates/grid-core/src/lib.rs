#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod bitboard;
mod cell;
mod colour;
mod direction;
mod grid;
mod metric;
mod size;
mod square;
#[cfg(feature = "text")]
pub mod text;
mod walk;

pub use bitboard::{Bitboard, Squares};
pub use cell::Cell;
pub use colour::Colour;
pub use direction::{Connectivity, Direction};
pub use grid::{Grid, LengthError};
pub use metric::Metric;
pub use size::{Size, SizeError};
pub use square::Square;
pub use walk::Neighbour;
