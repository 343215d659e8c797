#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod count;
pub mod distance;
mod draft;
mod fleet;
mod game;
mod generate;
mod layout;
mod picture;
mod rules;
mod sample;
mod setup;
mod ship;
#[cfg(feature = "serde")]
mod stored;
pub mod text;
mod violation;

pub use count::{CountError, Counter, Progress};
pub use draft::Draft;
pub use fleet::Fleet;
pub use game::{DistanceTo, Game, Outcome, ShotError};
pub use generate::{GeneratedGame, Generator};
pub use grid_core::{self, Cell, Colour, Grid, Metric, Size};
pub use layout::Layout;
pub use picture::Picture;
pub use rand_core;
pub use rules::{Rules, RulesError, Touching};
pub use sample::{SampleError, Sampler};
pub use setup::Setup;
pub use ship::{Orientation, Ship};
pub use violation::{Listed, Violation};
