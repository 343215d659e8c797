//! Hunt and target, the way in which most people play.
//!
//! The shooter keeps no state. For each shot it marks on a chart what the answers plainly show, sorts the cells that
//! have not been shot by [`Priority`], and picks one of the most urgent at random. Every such cell has some priority,
//! so the shooter always finishes, even if the answers contradict each other.

use grid_core::{Cell, Connectivity, Direction, Grid, Metric};

use super::{random::RandomShooter, shooter::Shooter};
use crate::{
    evidence::{Answer, AnsweredShot, Evidence},
    rules::{Orientation, Rules, Ship, Touching},
};

/// Hunts on a checkerboard until it hits, then tries the neighbours of the hit and follows lines of hits.
///
/// It skips the cells that one answer shows to be water: those nearer to a miss than its distance and, where ships
/// may not touch, those at the corners of a hit or around a sunk ship. Its shot depends only on the seed and the
/// evidence.
///
/// ```
/// use barquets_engine::{Answer, AnswerKind, Cell, Evidence, HuntAndTarget, Rules, Shooter};
///
/// let mut evidence = Evidence::new(Rules::default(), AnswerKind::Sunk);
/// evidence.record(Cell { row: 0, col: 0 }, Answer::Hit)?;
/// evidence.record(Cell { row: 0, col: 1 }, Answer::Hit)?;
/// assert_eq!(HuntAndTarget::new(7).aim(&evidence), Some(Cell { row: 0, col: 2 }));
/// # Ok::<(), barquets_engine::EvidenceError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HuntAndTarget {
    ties: RandomShooter,
}

impl HuntAndTarget {
    /// The shooter for `seed`.
    pub fn new(seed: u64) -> Self {
        Self { ties: RandomShooter::new(seed) }
    }
}

impl Shooter for HuntAndTarget {
    fn aim(&mut self, evidence: &Evidence) -> Option<Cell> {
        let chart = Chart::of(evidence);
        let best = evidence.unshot_cells().map(|cell| chart.priority(cell)).max()?;
        self.ties.pick(evidence, evidence.unshot_cells().filter(|&cell| chart.priority(cell) == best))
    }
}

/// Why a cell is worth a shot, from the least urgent up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Water,
    /// Only a ship of one cell can lie wholly off the checkerboard.
    OffCheckerboard,
    OnCheckerboard,
    NextToHit,
    EndOfLine,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unknown,
    Water,
    /// Part of a ship that may be afloat.
    Hit,
    Sunk,
}

/// What the answers plainly show of each cell.
struct Chart(Grid<Mark>);

impl Chart {
    fn of(evidence: &Evidence) -> Self {
        let size = evidence.rules().size();
        let ships_keep_apart = evidence.rules().touching() == Touching::Forbidden;
        let mut chart = Self(Grid::filled(size, Mark::Unknown));
        for shot in evidence.shots() {
            let around = |cell| size.ring(cell, 1, Metric::Chebyshev);
            chart.0[shot.cell] = if shot.answer.is_hit() { Mark::Hit } else { Mark::Water };
            if shot.answer.is_hit() && ships_keep_apart {
                chart.mark_water(
                    around(shot.cell).filter(|near| near.row != shot.cell.row && near.col != shot.cell.col),
                );
            }
            if let Answer::MissAt { distance } = shot.answer {
                let radii = 1..distance.min(size.width().max(size.height()));
                chart.mark_water(radii.flat_map(|radius| size.ring(shot.cell, radius, Metric::Chebyshev)));
            }
            let sunk = chart.cells_sunk_by(*shot, evidence.rules());
            sunk.iter().for_each(|&cell| chart.0[cell] = Mark::Sunk);
            if ships_keep_apart {
                chart.mark_water(sunk.into_iter().flat_map(around));
            }
        }
        chart
    }

    fn mark_water(&mut self, cells: impl Iterator<Item = Cell>) {
        for cell in cells {
            if self.0[cell] == Mark::Unknown {
                self.0[cell] = Mark::Water;
            }
        }
    }

    /// The cells that `shot` plainly sank. Where ships touch, it can be open which ship that was.
    fn cells_sunk_by(&self, shot: AnsweredShot, rules: &Rules) -> Vec<Cell> {
        let through = |length| self.ships_through(shot.cell, length);
        let of_any_length = || rules.fleet().lengths().iter().copied().flat_map(through);
        match shot.answer {
            Answer::Sunk { length } if through(length).count() == 1 => through(length).flat_map(Ship::cells).collect(),
            // Hits in a line are all one ship.
            Answer::SunkAnyLength if rules.touching() == Touching::Forbidden => {
                of_any_length().max_by_key(|ship| ship.length()).into_iter().flat_map(Ship::cells).collect()
            }
            Answer::SunkAnyLength => {
                let is_on_all = |&cell: &Cell| of_any_length().all(|ship| ship.contains(cell));
                of_any_length().take(1).flat_map(Ship::cells).filter(is_on_all).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The ships of `length` that cover `cell` and only hits.
    fn ships_through(&self, cell: Cell, length: u16) -> impl Iterator<Item = Ship> {
        Orientation::distinct(length).iter().flat_map(move |&orientation| {
            let back = if orientation == Orientation::Horizontal { Direction::West } else { Direction::North };
            (0..length)
                .map_while(move |steps| Ship::new(cell.step_by(back, steps, self.0.size())?, length, orientation).ok())
                .filter(|ship| ship.cells().all(|own| self.0.get(own) == Some(&Mark::Hit)))
        })
    }

    fn priority(&self, cell: Cell) -> Priority {
        let is_hit = |way, steps| cell.step_by(way, steps, self.0.size()).is_some_and(|far| self.0[far] == Mark::Hit);
        let ways = Connectivity::Four.directions();
        if self.0[cell] == Mark::Water {
            Priority::Water
        } else if ways.iter().any(|&way| is_hit(way, 1) && is_hit(way, 2)) {
            Priority::EndOfLine
        } else if ways.iter().any(|&way| is_hit(way, 1)) {
            Priority::NextToHit
        } else if (cell.row + cell.col).is_multiple_of(2) {
            Priority::OnCheckerboard
        } else {
            Priority::OffCheckerboard
        }
    }
}
