//! What the user sees beside a command's result: messages, colour, and the progress of a long job.

pub mod colour;
pub(crate) mod log;
pub mod message;
pub(crate) mod progress;
mod ticker;
