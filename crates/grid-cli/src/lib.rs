#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod colour;
pub mod completions;
mod escape;
mod exit;
mod failure;
mod input;
mod log;
pub mod memory;
pub mod message;
pub mod output;
mod program;
mod progress;
pub mod room;
pub mod seed;
mod signals;
pub mod size;
mod status;
#[cfg(feature = "testing")]
pub mod testing;
mod ticker;
mod usage;

pub use escape::escape;
pub use exit::Exit;
pub use failure::Failure;
pub use input::Input;
pub use log::Log;
pub use output::Output;
pub use program::{main, report};
pub use progress::Progress;
pub use signals::DeferredSignals;
