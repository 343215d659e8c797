#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod colour;
mod escape;
mod exit;
mod failure;
mod input;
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
mod usage;

pub use escape::escape;
pub use exit::Exit;
pub use failure::Failure;
pub use input::Input;
pub use output::Output;
pub use program::main;
pub use progress::Progress;
pub use signals::DeferredSignals;
