//! [`Grid`]: its storage in `dense`, and a file for each group of operations.

mod columns;
mod dense;
mod entries;
mod symmetry;

pub use dense::{Grid, LengthError};
pub use entries::Entries;
