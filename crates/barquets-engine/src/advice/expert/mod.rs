//! The shooter that reasons from the layouts that fit.
//!
//! For each shot it lists those layouts, or samples them if they are too many, and scores the cells by their chance of
//! a hit and a bonus. The bonus comes from `information` where a miss tells its distance, and from `hunting` where not.
//! If the list is complete, `playout` then plays the best few cells to the end against every layout.
//!
//! A seed keeps its shots, so every constant here and in `sample/fitting` is frozen. Only integers and the four basic
//! operations on floats are used, which every machine does alike.

mod hitting_set;
mod hunting;
mod information;
mod playout;
mod table;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;

use grid_core::Cell;
use hunting::Hunt;
use playout::Playouts;
use table::{AnswerTable, Column};

use super::{hunt::HuntAndTarget, shooter::Shooter};
use crate::{
    evidence::{AnswerKind, Evidence},
    packing::{Space, Work},
    sample::fitting::{self, Found, Frequencies, LayoutList, Walk},
    sample::seed,
};

/// The most layouts that are listed. This and the sweeps must fit the `u16` that counts layouts.
const MAX_LISTED: usize = 12_000;
/// How far the chain walks where there are more.
const SWEEPS: usize = 4_000;
/// The same where distances are told. Their rings hold the ships in place, so the samples are more alike.
const DISTANCE_SWEEPS: usize = 8_000;
/// A short walk comes first, in which the chain settles. If all of its layouts have a ship on one cell, that is the shot.
const PILOT_SWEEPS: usize = 400;
/// For each of listing, finding a first layout and sampling. It binds only on large boards, and keeps a shot quick.
const WORK: Work = Work(2e7);

/// The most cells that are played out for one shot.
const MAX_PLAYOUTS: usize = 12;
/// The most games, of one layout each, in all the playouts for one shot.
const PLAYOUT_GAMES: usize = 36_000;

/// The strongest shooter. Its shot depends only on the seed and the evidence, and is the same on every machine.
///
/// If it finds no layout that fits, it shoots as [`HuntAndTarget`] does.
///
/// ```
/// use barquets_engine::{Answer, AnswerKind, Cell, Evidence, Expert, Rules, Shooter, Touching};
///
/// let rules = Rules::new("6x1".parse()?, "3".parse()?, Touching::Forbidden)?;
/// let mut evidence = Evidence::new(rules, AnswerKind::Distance);
/// evidence.record(Cell { row: 0, col: 0 }, Answer::MissAt { distance: 3 })?;
/// assert_eq!(Expert::new(7).aim(&evidence), Some(Cell { row: 0, col: 3 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Expert {
    seed: u64,
}

/// The layouts that a shot is chosen from.
enum Belief {
    Complete(LayoutList),
    Sample(LayoutList),
}

impl Expert {
    /// A shooter whose random choices come from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { seed }
    }

    fn belief(&self, evidence: &Evidence, space: &Space) -> Option<Belief> {
        if let Some(layouts) = fitting::list_all(space, MAX_LISTED, WORK) {
            return Some(Belief::Complete(layouts));
        }
        let rng = &mut seed::shot_stream(self.seed, evidence.shots().len());
        let Found::Layout(start) = fitting::find_one(space, WORK, rng) else { return None };
        let mut walk = Walk::new(space, &start);
        let pilot = walk.sample(PILOT_SWEEPS, WORK, rng);
        if sure_cell(evidence, &Frequencies::of(&pilot, space)).is_some() {
            return Some(Belief::Sample(pilot));
        }
        let sweeps = if evidence.kind() == AnswerKind::Distance { DISTANCE_SWEEPS } else { SWEEPS };
        Some(Belief::Sample(walk.sample(sweeps, WORK, rng)))
    }

    /// The shot, or `None` if no layout was found.
    fn choose(&self, evidence: &Evidence) -> Option<Cell> {
        let space = Space::fitting(evidence);
        let belief = self.belief(evidence, &space)?;
        let (Belief::Complete(layouts) | Belief::Sample(layouts)) = &belief;
        let frequencies = Frequencies::of(layouts, &space);
        if let Some(cell) = sure_cell(evidence, &frequencies) {
            return Some(cell);
        }

        let cells: Vec<Cell> = evidence.unshot_cells().filter(|&cell| frequencies.layouts_on(cell) > 0).collect();
        let table = LazyCell::new(|| AnswerTable::new(&space, layouts, &cells, evidence.kind()));
        let hunt = (evidence.kind() != AnswerKind::Distance).then(|| Hunt::new(evidence, &space, &frequencies));
        let scores = match &hunt {
            Some(hunt) => hunt.scores(&cells),
            None => information::scores(&table),
        };
        let mut ranking: Vec<Column> = (0..cells.len()).map(Column).collect();
        ranking.sort_by(|a, b| scores[b.0].total_cmp(&scores[a.0]));

        let best = if matches!(belief, Belief::Complete(_)) && (2..=playout::MAX_CELLS).contains(&cells.len()) {
            let playouts = Playouts::new(&space, layouts, &table, hunt.as_ref());
            ranking.truncate(MAX_PLAYOUTS.min(PLAYOUT_GAMES / layouts.len()));
            ranking.into_iter().min_by_key(|&first| playouts.misses(first))
        } else {
            ranking.first().copied()
        };
        best.map(|column| cells[column.0])
    }
}

impl Shooter for Expert {
    fn aim(&mut self, evidence: &Evidence) -> Option<Cell> {
        if evidence.hits_needed() == 0 {
            return None;
        }
        self.choose(evidence).or_else(|| HuntAndTarget::new(self.seed).aim(evidence))
    }
}

/// A cell still to shoot on which every layout has a ship. It must be shot anyway, and its answer may help.
fn sure_cell(evidence: &Evidence, frequencies: &Frequencies) -> Option<Cell> {
    evidence.unshot_cells().find(|&cell| frequencies.layouts_on(cell) == frequencies.layouts().max(1))
}
