//! The tests of the public interface. They are one program, which builds much faster than one for each file.

mod answers;
mod chain;
mod chances;
mod common;
mod conventions;
mod count;
mod distance;
mod evidence;
mod generate;
mod heat_map;
mod placement;
mod play;
mod serde;
mod session;
mod shooters;
mod suite;
mod text;
