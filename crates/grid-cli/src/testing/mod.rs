//! Helpers for the two commands' end-to-end tests, and the tests that both must pass.
#![expect(clippy::missing_panics_doc, reason = "a panic is how a test helper fails its test")]

mod outcome;
mod sandbox;
#[cfg(target_os = "linux")]
pub mod shared;
#[cfg(target_os = "linux")]
mod terminal;
mod transcripts;

pub use outcome::Outcome;
pub use sandbox::Sandbox;
#[cfg(target_os = "linux")]
pub use terminal::Terminal;
pub use transcripts::check_transcripts;
