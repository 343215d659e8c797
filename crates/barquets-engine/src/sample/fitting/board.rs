//! The state of the chain: ships that never clash, but may leave clues unmet or be off the board.

use smallvec::SmallVec;

use super::weights::Fault;
use crate::packing::{Clue, Near, Placement, Placements, Rest, Space, members};

/// Where a ship is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Berth {
    At(Placement),
    Ashore,
}

#[derive(Debug)]
struct Vessel<'a> {
    group: usize,
    berth: Berth,
    /// The placements that it rules out for the others.
    blocks: Near<'a>,
}

#[derive(Debug)]
pub(super) struct Board<'a> {
    space: &'a Space,
    available: Placements,
    ships: Vec<Vessel<'a>>,
    /// For each placement, the clues that it meets.
    clues_of: Vec<SmallVec<[Clue; 8]>>,
    /// For each clue, the ships that meet it.
    witnesses: Vec<u16>,
    unmet: Vec<Clue>,
    /// The ships that are off the board.
    ashore: Vec<usize>,
}

impl<'a> Board<'a> {
    /// The board with `layout` on it, which is one of `rest`.
    pub(super) fn new(space: &'a Space, rest: Rest, layout: &[Placement]) -> Self {
        let mut clues_of = vec![SmallVec::new(); space.numbers()];
        for &clue in &rest.unmet {
            members(&rest.available.and(space.meeting(clue))).for_each(|meets| clues_of[meets.index()].push(clue));
        }
        let in_hand = |&at| Vessel { group: space.group(at), berth: Berth::Ashore, blocks: space.near_nothing() };
        let mut board = Self {
            space,
            available: rest.available,
            ships: layout.iter().map(in_hand).collect(),
            clues_of,
            witnesses: vec![0; space.clues().len()],
            unmet: rest.unmet.to_vec(),
            ashore: Vec::new(),
        };
        layout.iter().enumerate().for_each(|(ship, &at)| board.put(ship, Berth::At(at)));
        board
    }

    #[inline(always)]
    pub(super) fn group(&self, ship: usize) -> usize {
        self.ships[ship].group
    }

    #[inline(always)]
    pub(super) fn placements(&self) -> impl Iterator<Item = Placement> {
        self.ships.iter().filter_map(|ship| match ship.berth {
            Berth::At(placement) => Some(placement),
            Berth::Ashore => None,
        })
    }

    #[inline(always)]
    pub(super) fn unmet(&self) -> &[Clue] {
        &self.unmet
    }

    #[inline(always)]
    pub(super) fn faults(&self) -> impl Iterator<Item = Fault> {
        let ashore = self.ashore.iter().map(|&ship| Fault::Ashore(self.group(ship)));
        self.unmet.iter().copied().map(Fault::Unmet).chain(ashore)
    }

    /// Whether it has no fault.
    #[inline(always)]
    pub(super) fn fits(&self) -> bool {
        self.unmet.is_empty() && self.ashore.is_empty()
    }

    /// Takes `ship` in hand, and tells where it was. [`Self::put`] must follow.
    #[inline(always)]
    pub(super) fn lift(&mut self, ship: usize) -> Berth {
        let berth = self.ships[ship].berth;
        self.ships[ship].blocks = self.space.near_nothing();
        match berth {
            Berth::Ashore => self.ashore.retain(|&other| other != ship),
            Berth::At(placement) => {
                for &clue in &self.clues_of[placement.index()] {
                    self.witnesses[clue.index()] -= 1;
                    if self.witnesses[clue.index()] == 0 {
                        self.unmet.push(clue);
                    }
                }
            }
        }
        berth
    }

    /// Puts down `ship`, which is in hand, where it clashes with no other.
    #[inline(always)]
    pub(super) fn put(&mut self, ship: usize, berth: Berth) {
        self.ships[ship].berth = berth;
        match berth {
            Berth::Ashore => self.ashore.push(ship),
            Berth::At(placement) => {
                self.ships[ship].blocks = self.space.near(placement);
                self.clues_of[placement.index()].iter().for_each(|clue| self.witnesses[clue.index()] += 1);
                self.unmet.retain(|clue| self.witnesses[clue.index()] == 0);
            }
        }
    }

    /// Two words, from word `first` on, of the set of placements that clash with no ship on the board.
    ///
    /// A group has an even number of words, and two fill a vector.
    #[inline(always)]
    pub(super) fn free(&self, first: usize) -> [u64; 2] {
        let words = first..first + 2;
        let mut free = [self.available[first], self.available[first + 1]];
        for Near { rows, cols } in self.ships.iter().map(|ship| ship.blocks) {
            Near { rows: &rows[words.clone()], cols: &cols[words.clone()] }.remove_from(&mut free);
        }
        free
    }
}
