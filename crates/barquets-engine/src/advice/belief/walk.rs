//! A Markov chain over the layouts that fit.
//!
//! A step lifts two ships and puts them back anywhere that fits. Moving two at once lets a ship take over the hits of
//! another, which no move of one ship can do.
//!
//! One of the two *leads*, and the other follows. If lifting them leaves clues unmet, the leader is the ship on the
//! first of those, or the first ship if both are. Otherwise it is the first ship. The step proposes a leader and its
//! placement uniformly, and accepts with probability `min(1, n' / n)`, where `n` and `n'` count the follower's
//! placements beside the old leader and the new. The follower then takes one of its placements uniformly. That is the
//! Metropolis-Hastings rule for equally likely layouts.
//!
//! Some layouts may be out of the chain's reach, so what it gives is an estimate.

use fearless_simd::{Level, dispatch};
use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;

use super::{
    bits::{self, WORD_BITS},
    list::LayoutList,
    space::{Clue, Placement, Space},
    work::Work,
};
use crate::sample::uniform;

/// The samples that are drawn however little work is allowed.
const MIN_SAMPLES: usize = 16;

/// Enough for the 1,300 placements of one kind on the largest board.
const MAX_KIND_WORDS: usize = 21;

/// Walks on from `start`, and keeps `wanted` layouts, or as many as `work` pays for.
///
/// A round of steps lies between two samples, in which each ship is lifted about once. An eighth as many rounds come
/// before the first, so that the chain forgets where it started.
pub(crate) fn sample(
    space: &Space,
    start: Vec<Placement>,
    wanted: usize,
    work: Work,
    rng: &mut ChaCha8Rng,
) -> LayoutList {
    let (ships, kind_words) = (start.len(), space.allowed.len().div_ceil(space.kinds.len()));
    let affordable = work.times(Work((ships * (ships + 16) * kind_words) as u64));
    let samples = (wanted as u64).min(affordable).max(MIN_SAMPLES as u64) as usize;
    let burn_in = samples / 8;

    let mut walk = Walk::new(space, start);
    let mut layouts = LayoutList::new(space);
    // The dispatch brings the processor's instruction for counting bits.
    dispatch!(Level::new(), _ => for round in 0..burn_in + samples {
        walk.round(round, rng);
        if round >= burn_in {
            layouts.push(&walk.layout);
        }
    });
    layouts
}

/// Some placements of one kind.
#[derive(Clone, Copy, Debug, Default)]
struct Choices {
    /// The kind's first word in a set of all kinds.
    start: usize,
    len: usize,
    words: [u64; MAX_KIND_WORDS],
}

impl Choices {
    #[inline(always)]
    fn count(&self) -> u32 {
        bits::len(&self.words[..self.len])
    }

    #[inline(always)]
    fn select(&self, rank: u32) -> Placement {
        Placement((self.start * WORD_BITS + bits::select(&self.words[..self.len], rank)) as u16)
    }

    /// Becomes the placements of `other` for which `keep` has a bit. It gives a word of a set of all kinds.
    #[inline(always)]
    fn filter(&mut self, other: &Self, keep: impl Fn(usize) -> u64) {
        (self.start, self.len) = (other.start, other.len);
        for index in 0..other.len {
            self.words[index] = other.words[index] & keep(other.start + index);
        }
    }
}

/// The state of the chain, and room for one step's work.
struct Walk<'a> {
    space: &'a Space,
    layout: Vec<Placement>,
    /// For each clue, the ships that meet it.
    witnesses: Vec<u16>,
    /// The clues that only the lifted ships meet.
    unmet: SmallVec<[Clue; 16]>,
    /// For each lifted ship, the placements that clash with none on the board.
    free: [Choices; 2],
    /// Those of them with which it can lead.
    leads: [Choices; 2],
    /// The follower's placements beside the old leader, and beside the new.
    follows: [Choices; 2],
}

impl<'a> Walk<'a> {
    fn new(space: &'a Space, layout: Vec<Placement>) -> Self {
        let mut witnesses = vec![0; space.clues];
        layout.iter().flat_map(|&ship| space.clues_of(ship)).for_each(|clue| witnesses[clue.index()] += 1);
        let [free, leads, follows] = Default::default();
        Self { space, layout, witnesses, unmet: SmallVec::new(), free, leads, follows }
    }

    /// A step for every other ship, with a random partner.
    #[inline(always)]
    fn round(&mut self, round: usize, rng: &mut ChaCha8Rng) {
        let ships = self.layout.len();
        if ships > 1 {
            for first in (round % 2..ships).step_by(2) {
                let other = uniform::below(rng, ships as u32 - 1) as usize;
                self.step([first, other + usize::from(other >= first)], rng);
            }
        }
    }

    #[inline(always)]
    fn step(&mut self, lifted: [usize; 2], rng: &mut ChaCha8Rng) {
        let space = self.space;
        self.lift(lifted);
        let anchor = self.unmet.iter().min().map(|&clue| space.meeting(clue));
        self.leads[0].filter(&self.free[0], |word| anchor.map_or(u64::MAX, |meeting| meeting[word]));
        self.leads[1].filter(&self.free[1], |word| anchor.map_or(0, |meeting| meeting[word]));

        let old_side =
            usize::from(anchor.is_some_and(|meeting| !bits::contains(meeting, self.layout[lifted[0]].index())));
        let first_leads = self.leads[0].count();
        let rank = uniform::below(rng, first_leads + self.leads[1].count());
        let new_side = usize::from(rank >= first_leads);
        let sides = [old_side, new_side];
        let leaders =
            [self.layout[lifted[old_side]], self.leads[new_side].select(rank - new_side as u32 * first_leads)];

        for option in 0..2 {
            let (clashing, met) = (space.clashing(leaders[option]), space.clues_of(leaders[option]));
            // The second ship leads only if the first is off the anchor.
            let barred = anchor.filter(|_| sides[option] == 1);
            let follows = &mut self.follows[option];
            follows.filter(&self.free[1 - sides[option]], |word| !clashing[word] & !barred.map_or(0, |set| set[word]));
            for &clue in self.unmet.iter().filter(|clue| !met.contains(clue)) {
                let meeting = &space.meeting(clue)[follows.start..];
                follows.words[..follows.len].iter_mut().zip(meeting).for_each(|(word, meeting)| *word &= meeting);
            }
        }
        let counts = [self.follows[0].count(), self.follows[1].count()];
        let taken = usize::from(uniform::below(rng, counts[0]) < counts[1]);
        self.layout[lifted[sides[taken]]] = leaders[taken];
        self.layout[lifted[1 - sides[taken]]] = self.follows[taken].select(uniform::below(rng, counts[taken]));
        for ship in lifted {
            space.clues_of(self.layout[ship]).iter().for_each(|clue| self.witnesses[clue.index()] += 1);
        }
    }

    /// Takes two ships off their clues, and fills `unmet` and `free`.
    #[inline(always)]
    fn lift(&mut self, lifted: [usize; 2]) {
        let space = self.space;
        self.unmet.clear();
        for (ship, free) in lifted.into_iter().zip(&mut self.free) {
            for &clue in space.clues_of(self.layout[ship]) {
                self.witnesses[clue.index()] -= 1;
                if self.witnesses[clue.index()] == 0 {
                    self.unmet.push(clue);
                }
            }
            let words = space.kinds[space.kind(self.layout[ship])].words.clone();
            (free.start, free.len) = (words.start, words.len());
            for (word, free) in words.zip(&mut free.words) {
                let mut blocked = 0;
                for (other, &placement) in self.layout.iter().enumerate() {
                    let is_down = other != lifted[0] && other != lifted[1];
                    blocked |= space.clashing(placement)[word] & u64::from(is_down).wrapping_neg();
                }
                *free = space.allowed[word] & !blocked;
            }
        }
    }
}
