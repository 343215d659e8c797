//! Exactly uniform random layouts, and seeded games made of them.
//!
//! Placing each ship at random among its legal placements is biased: it favours layouts whose early ships leave the
//! later ones few choices. Two methods have no bias. `rejection` is fast on a roomy board. On a tight one, a uniform
//! rank is looked up in the counting table. `sampler` chooses between them. Where both fail, `chain` draws layouts that
//! are only close to uniform.

mod bound;
mod chain;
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
