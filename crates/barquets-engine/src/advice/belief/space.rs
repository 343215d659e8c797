//! The allowed placements, numbered, with the sets of them that clash and that meet each clue.
//!
//! Ships of one length are of one *kind*. Each kind's numbers start at a multiple of 64, so its part of a set of
//! placements is a range of whole words.

use std::ops::Range;

use grid_core::{Cell, Grid, Size};
use smallvec::SmallVec;

use super::bits::{self, WORD_BITS};
use crate::{evidence::Constraints, rules::Ship};

/// The number of an allowed placement. There are at most 26 kinds of 1,300 placements each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement(pub(super) u16);

impl Placement {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// The index of a clue in [`Constraints::clues`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Clue(pub(super) u16);

impl Clue {
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// The ships of one length.
#[derive(Debug)]
pub(super) struct Kind {
    pub(super) length: u16,
    /// How many the fleet has.
    pub(super) ships: usize,
    /// The words of a set that hold this kind's placements.
    pub(super) words: Range<usize>,
}

/// What is known of one placement.
#[derive(Clone, Debug)]
struct Entry {
    ship: Ship,
    kind: u8,
    clues: SmallVec<[Clue; 8]>,
}

/// The placements that evidence allows.
#[derive(Debug)]
pub(crate) struct Space {
    pub(super) size: Size,
    /// Longest first.
    pub(super) kinds: Vec<Kind>,
    /// The set of all placements. Every set has as many words as this one.
    pub(super) allowed: Vec<u64>,
    /// How many clues there are. The first `hits` of them are single cells.
    pub(super) clues: usize,
    pub(super) hits: usize,
    /// `None` for the unused numbers between two kinds.
    entries: Vec<Option<Entry>>,
    /// A set for each number, one after another.
    clashing: Vec<u64>,
    /// A set for each clue, one after another.
    meeting: Vec<u64>,
}

impl Space {
    pub(crate) fn new(constraints: &Constraints) -> Self {
        let rules = constraints.rules();
        let (mut kinds, mut entries) = (Vec::new(), Vec::new());
        for (kind, lengths) in (0..).zip(rules.fleet().lengths().chunk_by(u16::eq)) {
            let (length, start) = (lengths[0], entries.len() / WORD_BITS);
            entries
                .extend(constraints.placements(length).map(|ship| Some(Entry { ship, kind, clues: SmallVec::new() })));
            // A kind with no placement still gets a word, so that no set is empty of words.
            entries.resize(entries.len().div_ceil(WORD_BITS).max(start + 1) * WORD_BITS, None);
            kinds.push(Kind { length, ships: lengths.len(), words: start..entries.len() / WORD_BITS });
        }

        let words = entries.len() / WORD_BITS;
        let ships = || entries.iter().enumerate().filter_map(|(number, entry)| Some((number, entry.as_ref()?.ship)));
        let mut allowed = vec![0; words];
        let mut covering: Grid<SmallVec<[u64; 12]>> = Grid::filled(rules.size(), SmallVec::from_elem(0, words));
        for (number, ship) in ships() {
            bits::insert(&mut allowed, number);
            ship.cells().for_each(|cell| bits::insert(&mut covering[cell], number));
        }

        let mut clashing = vec![0; entries.len() * words];
        for (number, ship) in ships() {
            for near in surroundings(ship, rules.touching().margin()).filter_map(|cell| covering.get(cell)) {
                bits::unite(&mut clashing[number * words..][..words], near);
            }
        }

        let clues = constraints.clues();
        let mut meeting = vec![0; clues.len() * words];
        for (clue, (cells, set)) in (0..).map(Clue).zip(clues.iter().zip(meeting.chunks_exact_mut(words))) {
            cells.iter().for_each(|&cell| bits::unite(set, &covering[cell]));
            for number in bits::members(set) {
                entries[number].iter_mut().for_each(|entry| entry.clues.push(clue));
            }
        }
        let hits = clues.iter().take_while(|cells| cells.len() == 1).count();
        Self { size: rules.size(), kinds, allowed, clues: clues.len(), hits, entries, clashing, meeting }
    }

    /// One more than the highest [`Placement::index`].
    pub(crate) fn numbers(&self) -> usize {
        self.entries.len()
    }

    /// Every placement, with its ship.
    pub(crate) fn ships(&self) -> impl Iterator<Item = (Placement, Ship)> {
        (0..).map(Placement).zip(&self.entries).filter_map(|(placement, entry)| Some((placement, entry.as_ref()?.ship)))
    }

    pub(super) fn fleet_size(&self) -> usize {
        self.kinds.iter().map(|kind| kind.ships).sum()
    }

    /// The index of the kind of `placement`.
    #[inline(always)]
    pub(super) fn kind(&self, placement: Placement) -> usize {
        self.entries[placement.index()].as_ref().map_or(0, |entry| entry.kind.into())
    }

    /// The clues that `placement` meets, in order.
    #[inline(always)]
    pub(super) fn clues_of(&self, placement: Placement) -> &[Clue] {
        self.entries[placement.index()].as_ref().map_or(&[], |entry| &entry.clues)
    }

    /// The placements that overlap `placement`, or touch it where that is forbidden. It is one of them.
    #[inline(always)]
    pub(super) fn clashing(&self, placement: Placement) -> &[u64] {
        &self.clashing[placement.index() * self.allowed.len()..][..self.allowed.len()]
    }

    /// The placements that meet `clue`.
    #[inline(always)]
    pub(super) fn meeting(&self, clue: Clue) -> &[u64] {
        &self.meeting[clue.index() * self.allowed.len()..][..self.allowed.len()]
    }
}

/// The cells within `margin` of `ship`. Some may be past the southern or eastern edge.
fn surroundings(ship: Ship, margin: u16) -> impl Iterator<Item = Cell> {
    let (origin, end) = (ship.origin(), ship.end());
    (origin.row.saturating_sub(margin)..=end.row + margin)
        .flat_map(move |row| (origin.col.saturating_sub(margin)..=end.col + margin).map(move |col| Cell { row, col }))
}
