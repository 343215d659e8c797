//! Ships on a board, and the ways in which they can break the rules.
//!
//! A [`Draft`] holds any ships, a [`Setup`] holds a legal part of the fleet, and a [`Layout`] holds all of it.

mod distance_map;
mod draft;
mod layout;
mod setup;
mod violation;

pub(crate) use distance_map::distance_map;
pub use draft::Draft;
pub use layout::Layout;
pub use setup::Setup;
pub use violation::{Listed, Violation};
