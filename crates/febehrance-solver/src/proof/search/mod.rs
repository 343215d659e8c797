//! The step from one layer of positions to the next, on all threads. A proof trusts it to keep a route if there is one.
//!
//! **Move by move.** [`space`] advances one of a pair of [frontiers](frontier). The invariant is that if a route of `n`
//! moves exists, then the search still holds a pair of frontiers that some such route passes through, each at its
//! depth. Three things keep it so:
//!
//! - The [`pruner`] drops a position only if a [lower bound](crate::bound) says that it cannot arrive in time or, under
//!   halving, that it cannot reach the threshold of its case. A route that is lost in the second way belongs to another
//!   case.
//! - A layer holds every other position that its moves lead to, up to [`symmetry`].
//! - A frontier is replaced only by a layer that is complete.
//!
//! So a pair holds no route if one of its frontiers is empty, or if their depths add up to `n` and they share no
//! position. When no pair is left, `n` is ruled out.
//!
//! **By cost.** A [`weighted`] search goes from one end, by a rule of expansion that its method gives and argues for.

mod batches;
pub(super) mod frontier;
pub(super) mod pruner;
pub(super) mod space;
pub(super) mod symmetry;
pub(super) mod weighted;
