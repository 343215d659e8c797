//! Small boards in bits: a cell in a byte, and a set of cells in 256 bits.

mod set;
mod square;
#[cfg(feature = "serde")]
mod stored;

pub use set::{Bitboard, Squares};
pub use square::Square;
