//! Playing: shots at a layout, and what they do.

mod game;
mod shot;
mod target;
mod view;

pub use game::{DistanceTo, Game};
pub use shot::{Outcome, ShotError};
pub(crate) use target::Target;
