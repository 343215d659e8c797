//! Scores for a game in which a miss tells nothing more.
//!
//! Such a game usually ends with a hunt for the shortest ship. Shots at the likeliest cells leave a ragged board, on
//! which that hunt is long. So a cell gets a bonus for belonging to a small set that meets every place left for that
//! ship. The bonus applies only to the chance of finding a *hidden* ship: one with no hit on it.

use std::collections::BTreeMap;

use grid_core::{Cell, Grid};

use super::hitting_set;
use crate::{evidence::Evidence, packing::Space, rules::Ship, sample::fitting::Frequencies};

/// The bonus for a cell that is sure to be in the set, as a multiple of its chance: for a ship of two, and for others.
const DOMINO_BONUS: f32 = 1.5;
const BONUS: f32 = 2.0;

/// A length is hunted for if the expected number of hidden ships that have it is above this.
const WORTH_HUNTING: f64 = 0.3;

/// What is known of the hidden ships.
pub(super) struct Hunt<'a> {
    evidence: &'a Evidence,
    frequencies: &'a Frequencies,
    /// For each length, the places left for a hidden ship.
    places: BTreeMap<u16, Vec<Ship>>,
}

impl<'a> Hunt<'a> {
    pub(super) fn new(evidence: &'a Evidence, space: &Space, frequencies: &'a Frequencies) -> Self {
        let is_open = |cell| evidence.answer_at(cell).is_none() && frequencies.layouts_on(cell) > 0;
        let mut places: BTreeMap<u16, Vec<Ship>> = BTreeMap::new();
        for (_, ship) in space.ships().filter(|(_, ship)| ship.cells().all(is_open)) {
            places.entry(ship.length()).or_default().push(ship);
        }
        Self { evidence, frequencies, places }
    }

    /// The score of each of `cells`.
    pub(super) fn scores(&self, cells: &[Cell]) -> Vec<f32> {
        let is_hidden = |ship: Ship| ship.cells().all(|cell| self.evidence.answer_at(cell).is_none());
        let expected = |length| self.frequencies.expected_ships(|ship| ship.length() == length && is_hidden(ship));
        let bonus = self.lengths().find(|&length| expected(length) > WORTH_HUNTING).map(|length| self.bonus(length));
        let any = self.frequencies.chances(|_| true);
        let hidden = self.frequencies.chances(is_hidden);
        let score =
            |cell: Cell| any[cell] as f32 + bonus.as_ref().map_or(0.0, |bonus| bonus[cell] * hidden[cell] as f32);
        cells.iter().copied().map(score).collect()
    }

    /// The lengths that have a place left, shortest first.
    pub(super) fn lengths(&self) -> impl Iterator<Item = u16> {
        self.places.keys().copied()
    }

    /// The bonus of each cell in the hunt for a ship of `length`, which is one of [`Self::lengths`].
    pub(super) fn bonus(&self, length: u16) -> Grid<f32> {
        let full = if length == 2 { DOMINO_BONUS } else { BONUS };
        hitting_set::membership(self.evidence.rules().size(), &self.places[&length]).map(|chance| full * chance)
    }
}
