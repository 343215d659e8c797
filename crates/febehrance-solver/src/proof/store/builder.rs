//! Building a [`Layer`] on many threads, within a memory limit.
//!
//! Each shard is a hash set behind a lock. A thread gathers keys for each shard, and takes the lock for a batch of
//! them.

use std::sync::{
    Mutex, PoisonError,
    atomic::{AtomicBool, AtomicUsize, Ordering},
};

use super::{
    key::Key,
    layer::{Layer, SHARDS, is_in, shard_of},
};
use crate::proof::resources::{Halt, Resources, poll};

/// Keys that a thread gathers for a shard before it takes the lock.
const BATCH: usize = 16;
const MIN_SLOTS: usize = 8;
/// A smaller layer is sorted on one thread.
const MIN_BYTES_TO_SHARE: usize = 128 << 10;

/// A key with its hash, which is worked out once.
#[derive(Clone, Copy)]
struct Entry {
    key: Key,
    hash: u64,
}

/// A hash set by open addressing with linear probing, at most three quarters full.
#[derive(Default)]
struct KeySet {
    slots: Vec<Key>,
    len: usize,
}

impl KeySet {
    /// The first slot to probe: the low half of the hash, scaled to the number of slots.
    #[inline]
    fn home(&self, hash: u64) -> usize {
        ((u64::from(hash as u32) * self.slots.len() as u64) >> 32) as usize
    }

    /// The slot that holds the key, or else the empty one where it belongs.
    #[inline]
    fn find(&self, Entry { key, hash }: Entry) -> Option<usize> {
        let home = self.home(hash);
        (home..self.slots.len()).chain(0..home).find(|&slot| self.slots[slot] == key || self.slots[slot] == Key::NONE)
    }

    /// The size depends only on the number of distinct keys, so running out of memory is repeatable.
    #[inline]
    fn insert(&mut self, entry: Entry, memory: &MemoryLimit) {
        let mut slot = self.find(entry);
        if slot.is_some_and(|slot| self.slots[slot] == entry.key) {
            return;
        }
        if 4 * self.len >= 3 * self.slots.len() {
            slot = self.grow(memory).and_then(|()| self.find(entry));
        }
        if let Some(slot) = slot {
            self.slots[slot] = entry.key;
            self.len += 1;
        }
    }

    /// `None` if there is no memory for it, which the limit then remembers.
    #[cold]
    fn grow(&mut self, memory: &MemoryLimit) -> Option<()> {
        let len = (self.slots.len() * 3 / 2).max(MIN_SLOTS);
        let mut slots = Vec::new();
        if !memory.take((len - self.slots.len()) * size_of::<Key>()) || slots.try_reserve_exact(len).is_err() {
            memory.exhaust();
            return None;
        }
        slots.resize(len, Key::NONE);
        for key in std::mem::replace(&mut self.slots, slots).into_iter().filter(|&key| key != Key::NONE) {
            let slot = self.find(Entry { key, hash: key.hash() })?;
            self.slots[slot] = key;
        }
        Some(())
    }
}

/// The memory that the shards of one layer share.
struct MemoryLimit {
    bytes: usize,
    /// The claims that were granted. One that is refused is not added, so this cannot wrap, even in 32 bits.
    taken: AtomicUsize,
    /// Set for good once a key is lost.
    is_exhausted: AtomicBool,
}

impl MemoryLimit {
    fn new(bytes: usize) -> Self {
        Self { bytes, taken: AtomicUsize::new(0), is_exhausted: AtomicBool::new(false) }
    }

    /// Claims `bytes`, if they fit.
    fn take(&self, bytes: usize) -> bool {
        let after = |taken: usize| taken.checked_add(bytes).filter(|&total| total <= self.bytes);
        self.taken.fetch_update(Ordering::Relaxed, Ordering::Relaxed, after).is_ok()
    }

    /// Records that a claim failed, here or in the allocator.
    fn exhaust(&self) {
        self.is_exhausted.store(true, Ordering::Relaxed);
    }
}

/// A layer that threads are filling.
pub(crate) struct LayerBuilder {
    shards: Vec<Mutex<KeySet>>,
    memory: MemoryLimit,
}

impl LayerBuilder {
    pub(crate) fn new(bytes: usize) -> Self {
        Self { shards: (0..SHARDS).map(|_| Mutex::default()).collect(), memory: MemoryLimit::new(bytes) }
    }

    /// What the shards take so far.
    pub(crate) fn bytes(&self) -> usize {
        self.memory.taken.load(Ordering::Relaxed)
    }

    /// Whether a key was lost for want of memory.
    pub(crate) fn has_overflowed(&self) -> bool {
        self.memory.is_exhausted.load(Ordering::Relaxed)
    }

    /// The layer, if it is complete: no key was lost for want of memory, and no thread stopped early. The keys of the
    /// `earlier` layers are left out.
    pub(crate) fn finish(self, earlier: &[&Layer], resources: &Resources<'_>) -> Result<Layer, Halt> {
        let stop = resources.stop;
        // A signal stays raised, so if one made any thread stop early, this poll sees it.
        poll(stop)?;
        if self.has_overflowed() {
            return Err(Halt::Memory);
        }
        let is_small = self.bytes() < MIN_BYTES_TO_SHARE;
        let mut shards: Vec<_> = self.shards.into_iter().enumerate().collect();
        let sort = |(index, shard): &mut (usize, Mutex<KeySet>)| {
            let mut keys = std::mem::take(shard.get_mut().unwrap_or_else(PoisonError::into_inner)).slots;
            if !keys.is_empty() {
                poll(stop)?;
            }
            keys.retain(|&key| key != Key::NONE);
            keys.sort_unstable();
            for layer in earlier {
                let mut is_known = is_in(&layer.shards()[*index]);
                keys.retain(|key| !is_known(key));
            }
            Ok(keys.into_boxed_slice())
        };
        // Handing out the shards of a small layer would take longer than sorting them.
        let shards =
            if is_small { shards.iter_mut().map(sort).collect() } else { resources.pool.map(&mut shards, sort) };
        shards.into_iter().collect::<Result<_, _>>().map(Layer::from_shards)
    }
}

/// One thread's handle to a [`LayerBuilder`]. Dropping it flushes what it still holds.
pub(crate) struct LayerWriter<'a> {
    builder: &'a LayerBuilder,
    batches: Vec<Vec<Entry>>,
}

impl<'a> LayerWriter<'a> {
    pub(crate) fn new(builder: &'a LayerBuilder) -> Self {
        Self { builder, batches: vec![Vec::new(); SHARDS] }
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, key: Key) {
        self.add_hashed(key, key.hash());
    }

    #[inline(always)]
    fn add_hashed(&mut self, key: Key, hash: u64) {
        let shard = shard_of(hash);
        self.batches[shard].push(Entry { key, hash });
        if self.batches[shard].len() == BATCH {
            self.flush(shard);
        }
    }

    fn flush(&mut self, shard: usize) {
        let mut set = self.builder.shards[shard].lock().unwrap_or_else(PoisonError::into_inner);
        // Touching every home slot first lets the cache misses overlap.
        for entry in &self.batches[shard] {
            std::hint::black_box(set.slots.get(set.home(entry.hash)).copied());
        }
        self.batches[shard].drain(..).for_each(|entry| set.insert(entry, &self.builder.memory));
    }
}

impl Drop for LayerWriter<'_> {
    fn drop(&mut self) {
        (0..SHARDS).for_each(|shard| self.flush(shard));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{proof::resources::unlimited, testing};

    /// These claims add up to a whole turn of the counter, as many small ones can in 32 bits.
    #[test]
    fn a_layer_that_has_lost_a_key_stays_overflowed_however_many_claims_follow() {
        let builder = LayerBuilder::new(100);
        for _ in 0..2 {
            assert!(!builder.memory.take(usize::MAX / 2 + 1));
            builder.memory.exhaust();
        }
        assert!(builder.memory.take(100) && builder.has_overflowed());
    }

    proptest! {
        #[test]
        fn positions_with_one_hash_stay_apart(puzzle in testing::puzzles()) {
            // Six fit the smallest set, which then never hashes them again by itself.
            let mut keys: Vec<_> = testing::legal_successors(&puzzle).into_iter().take(6).map(Key::of).collect();
            let builder = LayerBuilder::new(1 << 20);
            let mut writer = LayerWriter::new(&builder);
            keys.iter().chain(&keys).for_each(|&key| writer.add_hashed(key, 7));
            drop(writer);
            keys.sort();
            let layer = unlimited(|resources| builder.finish(&[], resources));
            prop_assert_eq!(layer.unwrap().shards().concat(), keys);
        }
    }
}
