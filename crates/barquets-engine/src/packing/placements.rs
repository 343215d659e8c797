//! Sets of placements, as bits. Placement `n` is bit `n % 64` of word `n / 64`.

use std::{
    iter,
    ops::{Deref, DerefMut},
};

use smallvec::{SmallVec, smallvec};

pub(crate) const WORD_BITS: usize = u64::BITS as usize;

/// The number of a placement in its space. The largest space has 26 groups of 1,536 numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Placement(u16);

impl Placement {
    #[inline(always)]
    pub(crate) fn new(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of placements, which dereferences to its words. Four lengths on a board of 10×10 need no allocation.
#[derive(Debug)]
pub(crate) struct Placements(SmallVec<[u64; 16]>);

impl Placements {
    pub(crate) fn empty(words: usize) -> Self {
        Self(smallvec![0; words])
    }

    #[inline(always)]
    pub(crate) fn contains(&self, placement: Placement) -> bool {
        self[placement.index() / WORD_BITS] >> (placement.index() % WORD_BITS) & 1 == 1
    }

    pub(crate) fn insert(&mut self, placement: Placement) {
        self[placement.index() / WORD_BITS] |= 1 << (placement.index() % WORD_BITS);
    }

    #[inline]
    pub(crate) fn remove(&mut self, placement: Placement) {
        self[placement.index() / WORD_BITS] &= !(1 << (placement.index() % WORD_BITS));
    }

    /// The members that `other` has too.
    #[inline]
    pub(crate) fn and(&self, other: &Self) -> Self {
        iter::zip(self.iter(), other.iter()).map(|(word, other)| word & other).collect()
    }

    /// The members that `other` lacks.
    #[inline]
    pub(crate) fn without(&self, other: &Self) -> Self {
        iter::zip(self.iter(), other.iter()).map(|(word, other)| word & !other).collect()
    }
}

/// A derived one would copy the words one by one.
impl Clone for Placements {
    #[inline]
    fn clone(&self) -> Self {
        Self(SmallVec::from_slice(self))
    }
}

impl FromIterator<u64> for Placements {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u64>>(words: I) -> Self {
        Self(words.into_iter().collect())
    }
}

impl Deref for Placements {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl DerefMut for Placements {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

/// The members of a set, in ascending order.
#[inline(always)]
pub(crate) fn members(set: &[u64]) -> impl Iterator<Item = Placement> {
    set.iter().enumerate().flat_map(|(index, &word)| {
        let rests = iter::successors(Some(word), |&rest| Some(rest & rest.wrapping_sub(1)));
        let bits = rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize);
        bits.map(move |bit| Placement::new(WORD_BITS * index + bit))
    })
}

/// The number of members in some words of a set.
#[inline(always)]
pub(crate) fn count(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

/// The index of the bit of `words` that has `rank` others below it. `rank` is below their [`count`].
#[inline(always)]
pub(crate) fn select(words: &[u64], mut rank: u32) -> usize {
    let mut index = 0;
    while rank >= words[index].count_ones() {
        rank -= words[index].count_ones();
        index += 1;
    }
    let mut word = words[index];
    let mut bit = index * WORD_BITS;
    for half in [32, 16, 8, 4, 2, 1] {
        let below = (word & ((1 << half) - 1)).count_ones();
        let is_above = u32::from(rank >= below);
        rank -= is_above * below;
        word >>= is_above * half;
        bit += (is_above * half) as usize;
    }
    bit
}
