#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod bitboard;
mod cell;
mod cells;
mod colour;
mod direction;
mod grid;
mod invisible;
mod line;
mod metric;
mod pad;
mod paths;
mod size;
mod square;
#[cfg(feature = "serde")]
mod stored;
mod syntax;
#[cfg(feature = "text")]
pub mod text;
mod walk;

// `debug_assert!` for this workspace's libraries. It follows this crate's debug assertions, since the workspace builds
// theirs without. It promises nothing.
#[cfg(debug_assertions)]
#[doc(hidden)]
pub use std::assert as invariant;
#[cfg(not(debug_assertions))]
#[doc(hidden)]
pub use std::debug_assert as invariant;

pub use bitboard::{Bitboard, Squares};
pub use cell::Cell;
pub use colour::Colour;
pub use direction::{Connectivity, Direction};
pub use grid::{Entries, Grid, LengthError, ParseGridError, ParseGridErrorKind, RowsError, ShapeError, Table};
pub use line::Line;
pub use metric::Metric;
pub use pad::pad;
pub use paths::{PathBack, ShortestPaths, SourceError};
pub use size::{OffBoardError, Size, SizeError};
pub use square::Square;
pub use syntax::{SyntaxError, parse_name};
pub use walk::Neighbour;
