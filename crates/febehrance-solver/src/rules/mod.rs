//! The rules of the game: puzzles, moves and the checker. Nothing here knows how to search.

mod error;
mod illegal;
mod moves;
mod notation;
mod puzzle;
mod replay;
mod solution;
#[cfg(feature = "serde")]
mod stored;
mod variant;

pub use error::{PuzzleError, Role};
pub use illegal::Illegal;
pub use moves::Move;
pub(crate) use notation::{Xy, legend, letters};
pub use puzzle::Puzzle;
pub(crate) use replay::Replay;
pub use solution::{Fault, Solution};
pub use variant::{PieceCount, Variant};
