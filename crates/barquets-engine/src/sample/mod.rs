//! Exactly uniform random layouts, and seeded games made of them.

mod draw;
mod generate;
mod rejection;
mod sampler;
#[cfg(test)]
mod tests;

pub use generate::{GeneratedGame, Generator};
pub use sampler::{SampleError, Sampler};
