#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod bitboard;
mod geometry;
mod grid;
mod notation;
mod paths;
#[cfg(feature = "text")]
pub mod text;

// `debug_assert!` for this workspace's libraries. It follows this crate's debug assertions, since the workspace builds
// theirs without. It promises nothing.
#[cfg(debug_assertions)]
#[doc(hidden)]
pub use std::assert as invariant;
#[cfg(not(debug_assertions))]
#[doc(hidden)]
pub use std::debug_assert as invariant;

pub use bitboard::{Bitboard, Square, Squares};
pub use geometry::{Cell, Connectivity, Direction, Metric, Neighbour, OffBoardError, Size, SizeError};
pub use grid::{Entries, Grid, LengthError, ParseGridError, ParseGridErrorKind, RowsError, ShapeError, Table};
pub use notation::{Colour, Line, SyntaxError, pad, parse_name};
pub use paths::{PathBack, ShortestPaths, SourceError};
