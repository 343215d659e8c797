//! Sets of small numbers as slices of words. Number `n` is bit `n % 64` of word `n / 64`.

use std::iter;

pub(super) const WORD_BITS: usize = u64::BITS as usize;

#[inline(always)]
pub(super) fn contains(set: &[u64], number: usize) -> bool {
    set[number / WORD_BITS] >> (number % WORD_BITS) & 1 == 1
}

#[inline(always)]
pub(super) fn insert(set: &mut [u64], number: usize) {
    set[number / WORD_BITS] |= 1 << (number % WORD_BITS);
}

#[inline(always)]
pub(super) fn remove(set: &mut [u64], number: usize) {
    set[number / WORD_BITS] &= !(1 << (number % WORD_BITS));
}

#[inline(always)]
pub(super) fn len(set: &[u64]) -> u32 {
    set.iter().map(|word| word.count_ones()).sum()
}

/// The members, lowest first.
pub(super) fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    set.iter().enumerate().flat_map(|(index, &word)| {
        let rests =
            iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1))).take_while(|&rest| rest != 0);
        rests.map(move |rest| index * WORD_BITS + rest.trailing_zeros() as usize)
    })
}

/// Adds the members of `other` to `set`.
#[inline(always)]
pub(super) fn unite(set: &mut [u64], other: &[u64]) {
    iter::zip(set, other).for_each(|(word, other)| *word |= other);
}

/// The member that has `rank` members below it. `rank` is below the length of the set.
#[inline(always)]
pub(super) fn select(set: &[u64], mut rank: u32) -> usize {
    let mut index = 0;
    while rank >= set[index].count_ones() {
        rank -= set[index].count_ones();
        index += 1;
    }
    let (mut word, mut number) = (set[index], index * WORD_BITS);
    for half in [32, 16, 8, 4, 2, 1] {
        let below = (word & ((1 << half) - 1)).count_ones();
        let is_above = u32::from(rank >= below);
        rank -= is_above * below;
        word >>= is_above * half;
        number += (is_above * half) as usize;
    }
    number
}
