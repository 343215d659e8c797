//! The game as a search sees it: hashed positions, their successors, and routes through them.

mod generator;
mod legal_moves;
mod position;
mod route;
mod zobrist;

pub(crate) use generator::{MAX_CHILDREN, MoveGenerator};
pub use position::Child;
pub(crate) use position::Position;
pub(crate) use route::{Route, Segment};
pub(crate) use zobrist::{split_mix, zobrist_hash};
