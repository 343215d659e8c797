#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod advice;
pub mod count;
pub mod distance;
pub mod evidence;
mod packing;
pub mod picture;
pub mod placement;
pub mod play;
pub mod rules;
pub mod sample;
pub mod suite;
pub mod text;

pub use advice::*;
pub use count::*;
pub use evidence::*;
pub use grid_core::{self, Cell, Colour, Grid, Metric, Size};
pub use picture::*;
pub use placement::*;
pub use play::*;
pub use rand_core;
pub use rules::*;
pub use sample::*;
