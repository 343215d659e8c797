//! A layer: a set of positions, divided into shards by their Zobrist hash.

use grid_core::invariant;

use super::key::Key;
use crate::{
    proof::resources::{Halt, poll},
    work::StopSignal,
};

/// Enough that two threads seldom want the same shard while a layer is built.
pub(crate) const SHARDS: usize = 256;

/// A finished layer. Each shard is sorted, so that nothing depends on the order in which keys arrived.
pub(crate) struct Layer {
    shards: Vec<Box<[Key]>>,
}

impl Layer {
    /// Each of `shards` is sorted, and holds the keys that [`shard_of`] gives it.
    pub(crate) fn from_shards(shards: Vec<Box<[Key]>>) -> Self {
        invariant!(shards.iter().all(|keys| keys.is_sorted_by(|a, b| a < b)));
        Self { shards }
    }

    /// The layer of one position.
    pub(crate) fn of(key: Key) -> Self {
        let mut shards = vec![Box::default(); SHARDS];
        shards[shard_of(key.hash())] = Box::from([key]);
        Self { shards }
    }

    pub(crate) fn len(&self) -> usize {
        self.shards.iter().map(|keys| keys.len()).sum()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.len() * size_of::<Key>()
    }

    pub(crate) fn shards(&self) -> &[Box<[Key]>] {
        &self.shards
    }

    /// The first key that both layers hold. Equal keys are in equal shards, so it merges shard by shard.
    pub(crate) fn first_shared_with(&self, other: &Self, stop: &StopSignal) -> Result<Option<Key>, Halt> {
        for (ours, theirs) in self.shards.iter().zip(&other.shards).filter(|(ours, _)| !ours.is_empty()) {
            poll(stop)?;
            let shared = ours.iter().copied().find(is_in(theirs));
            if shared.is_some() {
                return Ok(shared);
            }
        }
        Ok(None)
    }
}

/// A test of whether the sorted `shard` holds a key. It merges, so it must be asked about keys in rising order.
pub(crate) fn is_in(shard: &[Key]) -> impl FnMut(&Key) -> bool {
    let mut rest = shard.iter().peekable();
    move |key| {
        while rest.next_if(|&other| other < key).is_some() {}
        rest.peek().is_some_and(|&other| other == key)
    }
}

/// The shard of a key with this hash. It takes the high bits, and the slot within a shard takes the low ones.
pub(crate) fn shard_of(hash: u64) -> usize {
    (hash >> 56) as usize % SHARDS
}
