//! Random layouts, and seeded games made of them.
//!
//! Placing each ship at random among its legal placements is biased: it favours layouts whose early ships leave the
//! later ones few choices. A [`Sampler`] has no bias, and a [`Generator`] adds shots to its layouts. On a board too tight
//! and too large for those, a [`MarkovChain`] draws layouts that are close to uniform.

// `sampler` chooses between `rejection`, which is fast on a roomy board, and a uniform rank in the counting table.
// `fitting` lists or samples many layouts at once, for advice.

mod bound;
mod chain;
pub(crate) mod fitting;
mod generate;
mod layouts;
mod rejection;
mod sampler;
pub(crate) mod seed;
#[cfg(test)]
mod tests;
pub(crate) mod uniform;

pub use chain::MarkovChain;
pub(crate) use chain::find_layout;
pub use generate::{GeneratedGame, Generator, Uniformity};
pub use layouts::Layouts;
pub use sampler::{SampleError, Sampler};
