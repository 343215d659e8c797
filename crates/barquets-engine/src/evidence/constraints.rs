//! Evidence as conditions on a layout.
//!
//! A legal layout fits the evidence exactly when each of its ships is *allowed* and each *clue* is met. A clue is a set
//! of cells, and is met if a ship lies on at least one of them.
//!
//! | Answer | Allows no ship | Clue |
//! |---|---|---|
//! | a miss | on its cell | |
//! | a miss at distance `d` | nearer than `d` | the ring of cells at distance `d` |
//! | a hit | that it would have sunk, if sinkings are told | its cell |
//! | a sinking | on its cell, except one that this shot completes, of the length if that is told | its cell |

use grid_core::{Cell, Grid, Metric};

use super::{
    answer::{Answer, AnswerKind},
    record::Evidence,
};
use crate::rules::{Orientation, Rules, Ship};

/// The ships that evidence allows, and its clues.
#[derive(Clone, Debug)]
pub(crate) struct Constraints<'a> {
    evidence: &'a Evidence,
    is_water: Grid<bool>,
    /// The index of the shot at each cell.
    shot_order: Grid<Option<usize>>,
    clues: Vec<Vec<Cell>>,
}

impl<'a> Constraints<'a> {
    pub(crate) fn new(evidence: &'a Evidence) -> Self {
        let size = evidence.rules().size();
        let mut is_water = Grid::filled(size, false);
        let mut shot_order = Grid::filled(size, None);
        let mut clues: Vec<Vec<Cell>> = Vec::new();
        for (index, shot) in evidence.shots().iter().enumerate() {
            shot_order[shot.cell] = Some(index);
            match shot.answer {
                Answer::Hit | Answer::Sunk { .. } | Answer::SunkAnyLength => clues.push(vec![shot.cell]),
                Answer::Miss => is_water[shot.cell] = true,
                Answer::MissAt { distance } => {
                    let ring = |radius| size.ring(shot.cell, radius, Metric::Chebyshev);
                    (0..distance.min(Rules::MAX_SIDE)).flat_map(ring).for_each(|near| is_water[near] = true);
                    clues.push(ring(distance).collect());
                }
            }
        }
        clues.iter_mut().for_each(|clue| clue.retain(|&cell| !is_water[cell]));
        Self { evidence, is_water, shot_order, clues: without_implied(clues) }
    }

    pub(crate) fn rules(&self) -> &'a Rules {
        self.evidence.rules()
    }

    /// Whether an answer says outright that no ship is on `cell`.
    pub(crate) fn is_water(&self, cell: Cell) -> bool {
        self.is_water[cell]
    }

    /// The clues, smallest first. None holds a cell that is known to be water, and none holds all of another.
    ///
    /// An empty clue means that no layout fits.
    pub(crate) fn clues(&self) -> &[Vec<Cell>] {
        &self.clues
    }

    /// The allowed ships of `length`, in reading order, horizontal first.
    ///
    /// If ships may not touch, one that lies next to a hit is left out: the ship on that hit would touch it.
    pub(crate) fn placements(&self, length: u16) -> impl Iterator<Item = Ship> {
        let size = self.rules().size();
        let orientations = Orientation::distinct(length);
        size.cells()
            .flat_map(move |cell| orientations.iter().map(move |&orientation| Ship::trusted(cell, length, orientation)))
            .filter(move |&ship| ship.fits(size) && self.allows(ship) && !self.crowds_a_hit(ship))
    }

    fn allows(&self, ship: Ship) -> bool {
        !ship.cells().any(|cell| self.is_water[cell])
            && (self.evidence.kind() != AnswerKind::Sunk || self.sinks_as_told(ship))
    }

    /// Whether a sinking was told at the shot that completed `ship`, if one did, and at none of its other cells.
    fn sinks_as_told(&self, ship: Ship) -> bool {
        let last_shot = ship.cells().try_fold(0, |last, cell| self.shot_order[cell].map(|index| index.max(last)));
        ship.cells().all(|cell| {
            let is_last = last_shot.is_some() && self.shot_order[cell] == last_shot;
            let expected = if is_last { Answer::Sunk { length: ship.length() } } else { Answer::Hit };
            self.evidence.answer_at(cell).is_none_or(|answer| expected.implies(answer))
        })
    }

    fn crowds_a_hit(&self, ship: Ship) -> bool {
        let margin = self.rules().touching().margin();
        let mut hits = self.clues.iter().take_while(|clue| clue.len() <= 1).flatten();
        margin > 0 && hits.any(|&hit| ship.distance_to(Ship::trusted(hit, 1, Orientation::Horizontal)) == margin)
    }
}

/// Sorts clues by size, and drops each that holds all of an earlier one: meeting that one meets it too.
fn without_implied(mut clues: Vec<Vec<Cell>>) -> Vec<Vec<Cell>> {
    clues.sort_by_key(Vec::len);
    let mut kept: Vec<Vec<Cell>> = Vec::new();
    for clue in clues {
        if !kept.iter().any(|smaller| smaller.iter().all(|cell| clue.contains(cell))) {
            kept.push(clue);
        }
    }
    kept
}
