//! [`Grid`]: its storage in `dense`, and a file for each group of operations.

mod columns;
mod dense;
mod entries;
mod from_rows;
mod parse;
mod print;
mod shape;
mod symmetry;

pub use dense::{Grid, LengthError};
pub use entries::Entries;
pub use from_rows::RowsError;
pub use parse::{ParseGridError, ParseGridErrorKind};
pub use print::Table;
pub use shape::ShapeError;
