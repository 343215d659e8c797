//! Pictures of a fleet, the shots at it and its distance map.

mod model;
mod svg;
mod terminal;

pub use model::Picture;
