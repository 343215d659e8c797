//! Pictures of a fleet, the shots at it and its distance map.

mod boards;
mod model;
mod svg;
mod terminal;

pub(crate) use boards::{Board, SCREEN_WIDTH, Symbol};
pub use model::Picture;
