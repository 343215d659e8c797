//! Choosing a beam's next layer from its candidates, without duplicates.
//!
//! A score depends only on the position, so copies of a position have equal [ranks](Rank) and stand together once the
//! candidates are sorted. Moves are reversible, so in a full breadth-first search a child that was seen before is in one
//! of the last two layers. Those two are kept as sorted ranks, and one merging pass drops both kinds of repeat.

use super::{
    expander::BATCH,
    shortlist::{BackPointer, Candidate, Rank},
};

/// The most candidates shortlisted for each place of a layer. A child is usually reached from at most this many
/// parents, unless the pieces are far apart.
pub(super) const MAX_DUPLICATION: usize = 4;

/// What a beam remembers of its last layers.
#[derive(Default)]
pub(super) struct DuplicateFilter {
    /// The sorted ranks of the last layer, and of the one before it.
    recent: [Vec<Rank>; 2],
    /// How many candidates it took to fill the last layer.
    examined: usize,
}

impl DuplicateFilter {
    /// Enough candidates to fill `width` places, going by the last layer, with a little to spare.
    pub(super) fn candidates_for(&self, width: usize) -> usize {
        let expected = width as u64 * self.examined as u64 * 9 / (8 * self.recent[0].len().max(1) as u64);
        (expected as usize).clamp(width, MAX_DUPLICATION * width) + BATCH
    }

    /// The best `width` new positions of `sorted`. Siblings come out side by side, which suits the scorers.
    pub(super) fn keep_best(&mut self, sorted: &[Candidate], width: usize) -> Box<[BackPointer]> {
        let mut ranks = Vec::with_capacity(width.min(sorted.len()));
        let mut pointers = Vec::with_capacity(ranks.capacity());
        let mut earlier = self.recent.each_ref().map(|ranks| ranks.iter().peekable());
        self.examined = 0;
        for copies in sorted.chunk_by(|a, b| a.rank == b.rank) {
            if pointers.len() == width {
                break;
            }
            self.examined += copies.len();
            let rank = copies[0].rank;
            let is_old = earlier.iter_mut().any(|ranks| {
                while ranks.next_if(|&&old| old < rank).is_some() {}
                ranks.peek() == Some(&&rank)
            });
            if !is_old {
                ranks.push(rank);
                pointers.extend(copies.iter().map(|copy| copy.pointer).min_by_key(|pointer| pointer.key()));
            }
        }
        self.recent = [ranks, std::mem::take(&mut self.recent[0])];
        pointers.sort_unstable_by_key(|pointer| pointer.key());
        pointers.into()
    }
}
