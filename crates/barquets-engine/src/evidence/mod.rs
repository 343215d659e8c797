//! What a shooter knows: the rules, and the answers so far.
//!
//! [`Evidence`] records the answers. Counters, samplers and shooters all start from it.

mod answer;
mod constraints;
mod error;
mod record;

pub use answer::{Answer, AnswerKind, AnsweredShot};
pub(crate) use constraints::Constraints;
pub use error::EvidenceError;
pub use record::Evidence;
