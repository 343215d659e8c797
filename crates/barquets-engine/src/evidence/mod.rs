//! What a shooter knows: the rules, and the answers so far.
//!
//! [`Evidence`] records the answers. `constraints` restates them as conditions on single ships and on sets of cells,
//! which is the form that counting and sampling work from.

mod answer;
mod constraints;
mod error;
mod record;

pub use answer::{Answer, AnswerKind, AnsweredShot};
pub(crate) use constraints::Constraints;
pub use error::EvidenceError;
pub use record::Evidence;
