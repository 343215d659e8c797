//! The seed of a command that was given none.

use std::hash::{BuildHasher, RandomState};

use crate::terminal::message;

/// Picks a seed, and prints it to standard error at once, so that even a run that then fails can be repeated.
pub fn pick() -> u64 {
    // Each process keys its `RandomState` from the system. Nine digits differ from run to run, and are few to type.
    let seed = RandomState::new().hash_one(()) % 1_000_000_000;
    message::say(format_args!("seed: {seed}"));
    seed
}
