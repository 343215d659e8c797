//! The best children of a layer.
//!
//! Threads offer candidates in any order. To keep `n` of them, the list takes the rank of candidate `n + 1` as
//! its cutoff, and keeps what ranks strictly before that. The cutoff only ever falls, and never below its final value, so
//! nothing is turned away early that belongs on the final list. That list is therefore the same whichever thread offers
//! which candidate, and when.

use std::sync::{
    Mutex, PoisonError,
    atomic::{AtomicU64, Ordering},
};

use crate::{heuristic::Score, state::Child};

/// A score, and below it 32 bits of the Zobrist hash, which break ties and stand for the position.
///
/// Two positions with one rank are taken for one. That can cost the beam a position, but never make an answer wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u64);

impl Rank {
    #[inline]
    pub(super) fn new(score: Score, hash: u64) -> Self {
        // Flipping the sign bit makes unsigned order agree with signed order.
        Self(u64::from(score.0.cast_unsigned() ^ (1 << 31)) << 32 | hash >> 32)
    }

    #[inline]
    pub(super) fn score(self) -> Score {
        Score(((self.0 >> 32) as u32 ^ (1 << 31)).cast_signed())
    }
}

/// Where a position came from. Every layer keeps one for each position, so it is packed.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(2))]
pub(super) struct BackPointer {
    pub(super) parent: u32,
    pub(super) child: Child,
}

impl BackPointer {
    /// Orders by parent, then by move.
    #[inline]
    pub(super) fn key(self) -> u64 {
        u64::from(self.parent) << 16 | (self.child.piece() << 8 | self.child.to().index()) as u64
    }
}

/// A child that may get a place in the next layer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) rank: Rank,
    pub(super) pointer: BackPointer,
}

/// Keeps the best candidates that any thread offers, duplicates included.
pub(super) struct Shortlist {
    wanted: usize,
    candidates: Mutex<Vec<Candidate>>,
    cutoff: AtomicU64,
}

impl Shortlist {
    /// The list grows to this many times the number wanted before it is trimmed.
    pub(super) const OVERFILL: usize = 2;

    pub(super) fn new(wanted: usize, mut storage: Vec<Candidate>) -> Self {
        storage.clear();
        Self { wanted, candidates: Mutex::new(storage), cutoff: AtomicU64::new(Rank::new(Score::DROP, 0).0) }
    }

    /// No candidate that ranks here or later can make the list.
    #[inline]
    pub(super) fn cutoff(&self) -> Rank {
        Rank(self.cutoff.load(Ordering::Relaxed))
    }

    pub(super) fn offer(&self, batch: &[Candidate]) {
        let mut candidates = self.candidates.lock().unwrap_or_else(PoisonError::into_inner);
        let cutoff = self.cutoff();
        candidates.extend(batch.iter().filter(|candidate| candidate.rank < cutoff));
        if candidates.len() >= Self::OVERFILL * self.wanted {
            self.trim(&mut candidates);
        }
    }

    fn trim(&self, candidates: &mut Vec<Candidate>) {
        if candidates.len() > self.wanted {
            let (_, first_out, _) = candidates.select_nth_unstable_by_key(self.wanted, |candidate| candidate.rank);
            let cutoff = first_out.rank;
            self.cutoff.store(cutoff.0, Ordering::Relaxed);
            candidates.truncate(self.wanted);
            candidates.retain(|candidate| candidate.rank < cutoff);
        }
    }

    /// The candidates, best first.
    pub(super) fn finish(mut self) -> Vec<Candidate> {
        let mut candidates = std::mem::take(self.candidates.get_mut().unwrap_or_else(PoisonError::into_inner));
        self.trim(&mut candidates);
        candidates.sort_unstable_by_key(|candidate| candidate.rank);
        candidates
    }
}
