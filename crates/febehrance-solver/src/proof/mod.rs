//! Raising the lower bound by exhaustive search.
//!
//! The [`Prover`] uses iterative deepening. With every length below `n` ruled out, one [`iteration`] asks whether a
//! route of `n` moves exists. If none does, the bound rises to `n + 1`. If one does, it is a shortest one.
//!
//! There are four methods, and the [`prover`] takes whichever is cheapest on the puzzle at hand:
//!
//! | Method | Suits | Searches |
//! |---|---|---|
//! | [`bidirectional`] | small or crowded boards | move by move, a [`frontier`] from each end |
//! | [`halving`] | a group with far to go | the same, in cases that each prune far more |
//! | [`lazy`] steps | scattered pieces | from one end, a jump and the steps that it needs at a time |
//! | [`split`] | starts and goals that a line parts | each side of the line alone, and adds the two bounds |
//!
//! The last two are [`weighted`] searches, and give their own arguments.
//!
//! **The invariant** of the first two. If a route of `n` moves exists, then the search still holds a pair of frontiers
//! that some such route passes through, each at its depth. Three things keep it so:
//!
//! - The [`pruner`] drops a position only if a [lower bound](crate::bound) says that it cannot arrive in time or, under
//!   halving, that it cannot reach the threshold of its case. A route that is lost in the second way belongs to another
//!   case.
//! - A [`layer`] stores whole positions, up to [`symmetry`]. The Zobrist hash only says where to look, so a collision
//!   cannot lose one.
//! - A layer that a stop signal or the memory limit cuts short is thrown away whole, in [`space`].
//!
//! So a pair holds no route if one of its frontiers is empty, or if their depths add up to `n` and they share no
//! position. When no pair is left, `n` is ruled out.

mod balance;
mod batches;
mod bidirectional;
mod builder;
mod frontier;
mod geometry;
mod halving;
mod iteration;
mod key;
mod layer;
mod lazy;
mod progress;
mod prover;
mod pruner;
mod recovery;
mod resources;
mod space;
mod split;
mod strategy;
mod symmetry;
#[cfg(test)]
mod tests;
mod weighted;

pub use progress::ProofProgress;
pub(crate) use progress::{ProofCallback, ProofObserver};
pub(crate) use prover::Prover;
pub(crate) use resources::{OutOf, Resources};
