//! Sets of positions, split into shards by their Zobrist hash so that threads rarely meet.

use std::sync::{
    Mutex, PoisonError,
    atomic::{AtomicUsize, Ordering},
};

use super::{Pause, key::Key};
use crate::work::{Alarm, Crew};

const SHARDS: usize = 256;
/// Keys that a thread collects for a shard before it takes the lock.
const BATCH: usize = 16;
const MIN_SLOTS: usize = 8;

/// A finished layer. Each shard is sorted, so that nothing depends on the order in which keys arrived.
pub(super) struct Layer {
    shards: Vec<Box<[Key]>>,
}

impl Layer {
    pub(super) fn of(key: Key) -> Self {
        let mut shards = vec![Box::default(); SHARDS];
        shards[shard_of(key.hash())] = Box::from([key]);
        Self { shards }
    }

    pub(super) fn len(&self) -> usize {
        self.shards.iter().map(|keys| keys.len()).sum()
    }

    pub(super) fn bytes(&self) -> usize {
        self.len() * size_of::<Key>()
    }

    pub(super) fn shards(&self) -> &[Box<[Key]>] {
        &self.shards
    }

    pub(super) fn first_shared_with(&self, other: &Self, alarm: &Alarm) -> Result<Option<Key>, Pause> {
        for (ours, theirs) in self.shards.iter().zip(&other.shards).filter(|(ours, _)| !ours.is_empty()) {
            Pause::if_rung(alarm)?;
            let mut theirs = theirs.iter().peekable();
            let shared = ours.iter().copied().find(|key| {
                while theirs.next_if(|other| *other < key).is_some() {}
                theirs.peek() == Some(&key)
            });
            if shared.is_some() {
                return Ok(shared);
            }
        }
        Ok(None)
    }
}

fn shard_of(hash: u64) -> usize {
    (hash >> 56) as usize % SHARDS
}

#[derive(Clone, Copy)]
struct Entry {
    key: Key,
    hash: u64,
}

/// Open addressing with linear probing, at most three quarters full.
#[derive(Default)]
struct Table {
    slots: Vec<Key>,
    len: usize,
}

impl Table {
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
    fn insert(&mut self, entry: Entry, allowance: &Allowance) {
        let mut slot = self.find(entry);
        if slot.is_some_and(|slot| self.slots[slot] == entry.key) {
            return;
        }
        if 4 * self.len >= 3 * self.slots.len() {
            slot = self.grow(allowance).and_then(|()| self.find(entry));
        }
        if let Some(slot) = slot {
            self.slots[slot] = entry.key;
            self.len += 1;
        }
    }

    #[cold]
    fn grow(&mut self, allowance: &Allowance) -> Option<()> {
        let len = (self.slots.len() * 3 / 2).max(MIN_SLOTS);
        let mut slots = Vec::new();
        if !allowance.take((len - self.slots.len()) * size_of::<Key>()) || slots.try_reserve_exact(len).is_err() {
            allowance.exhaust();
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

struct Allowance {
    bytes: usize,
    taken: AtomicUsize,
}

impl Allowance {
    fn take(&self, bytes: usize) -> bool {
        self.taken.fetch_add(bytes, Ordering::Relaxed) + bytes <= self.bytes
    }

    fn exhaust(&self) {
        self.taken.fetch_max(self.bytes + 1, Ordering::Relaxed);
    }
}

/// A layer that threads are filling.
pub(super) struct Growing {
    shards: Vec<Mutex<Table>>,
    allowance: Allowance,
}

impl Growing {
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            shards: (0..SHARDS).map(|_| Mutex::default()).collect(),
            allowance: Allowance { bytes, taken: AtomicUsize::new(0) },
        }
    }

    /// Whether a key was lost for want of memory.
    pub(super) fn has_overflowed(&self) -> bool {
        self.allowance.taken.load(Ordering::Relaxed) > self.allowance.bytes
    }

    /// The layer, unless it overflowed or `must_stop` said so.
    pub(super) fn finish(mut self, crew: &Crew, must_stop: impl Fn() -> bool + Sync) -> Option<Layer> {
        if self.has_overflowed() {
            return None;
        }
        let sort = |shard: &mut Mutex<Table>| {
            let mut keys = std::mem::take(shard.get_mut().unwrap_or_else(PoisonError::into_inner)).slots;
            if must_stop() {
                return None;
            }
            keys.retain(|&key| key != Key::NONE);
            keys.sort_unstable();
            Some(keys.into_boxed_slice())
        };
        Some(Layer { shards: crew.map(&mut self.shards, sort).into_iter().collect::<Option<_>>()? })
    }
}

/// One thread's way into a [`Growing`] layer. Dropping it delivers what it still holds.
pub(super) struct Inlet<'a> {
    layer: &'a Growing,
    batches: Vec<Vec<Entry>>,
}

impl<'a> Inlet<'a> {
    pub(super) fn new(layer: &'a Growing) -> Self {
        Self { layer, batches: vec![Vec::new(); SHARDS] }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, key: Key) {
        self.add_hashed(key, key.hash());
    }

    #[inline(always)]
    pub(super) fn add_hashed(&mut self, key: Key, hash: u64) {
        let shard = shard_of(hash);
        self.batches[shard].push(Entry { key, hash });
        if self.batches[shard].len() == BATCH {
            self.deliver(shard);
        }
    }

    fn deliver(&mut self, shard: usize) {
        let mut table = self.layer.shards[shard].lock().unwrap_or_else(PoisonError::into_inner);
        // Touching every home slot first lets the cache misses overlap.
        for entry in &self.batches[shard] {
            std::hint::black_box(table.slots.get(table.home(entry.hash)).copied());
        }
        self.batches[shard].drain(..).for_each(|entry| table.insert(entry, &self.layer.allowance));
    }
}

impl Drop for Inlet<'_> {
    fn drop(&mut self) {
        (0..SHARDS).for_each(|shard| self.deliver(shard));
    }
}
