//! Which layouts are sought, in the one form that every method takes.

use grid_core::{Cell, Grid, Size};

use super::{footprint::footprint_area, region::Region};
use crate::{
    evidence::{Constraints, Evidence},
    placement::Setup,
    rules::{Rules, Ship},
};

/// What is known of a layout.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Known {
    /// Some of its ships, or none.
    Setup(Setup),
    /// The answers to some shots.
    Evidence(Evidence),
}

impl Known {
    pub(crate) fn rules(&self) -> &Rules {
        match self {
            Self::Setup(setup) => setup.rules(),
            Self::Evidence(evidence) => evidence.rules(),
        }
    }

    /// The ships that every layout has, which a [`Problem`] leaves out.
    pub(crate) fn ships(&self) -> &[Ship] {
        match self {
            Self::Setup(setup) => setup.ships(),
            Self::Evidence(_) => &[],
        }
    }

    pub(crate) fn problem(&self) -> Problem {
        match self {
            Self::Setup(setup) => Problem::completing(setup),
            Self::Evidence(evidence) => Problem::fitting(&Constraints::new(evidence)),
        }
    }
}

/// The ships of one length that are to be placed.
#[derive(Debug)]
pub(crate) struct Group {
    pub(crate) length: u16,
    pub(crate) ships: usize,
    /// Where one may lie, in ascending order.
    pub(crate) placements: Vec<Ship>,
}

/// To choose placements for each group's ships, such that their footprints are disjoint and every clue is met.
#[derive(Debug)]
pub(crate) struct Problem {
    pub(crate) size: Size,
    pub(crate) margin: u16,
    /// Longest first.
    pub(crate) groups: Vec<Group>,
    /// Sets of cells, each of which must have a ship on at least one.
    pub(crate) clues: Vec<Vec<Cell>>,
    /// Cells of the padded board. No footprint of a placement leaves them.
    pub(crate) free_cells: Vec<Cell>,
    /// `true` proves that there is no solution; `false` proves nothing.
    pub(crate) is_clearly_impossible: bool,
}

impl Problem {
    /// Its solutions are the ways to complete `setup`.
    pub(crate) fn completing(setup: &Setup) -> Self {
        Self {
            size: setup.rules().size(),
            margin: setup.rules().touching().margin(),
            groups: groups(&setup.remaining(), |length| setup.placements(length).collect()),
            clues: Vec::new(),
            free_cells: Region::free(setup).cells().collect(),
            is_clearly_impossible: setup.is_clearly_impossible(),
        }
    }

    /// Its solutions are the layouts that meet `constraints`.
    pub(crate) fn fitting(constraints: &Constraints) -> Self {
        let rules = constraints.rules();
        let size = rules.size();
        let margin = rules.touching().margin();
        let groups = groups(rules.fleet().lengths(), |length| constraints.placements(length).collect());

        let mut may_be_ship = Grid::filled(size, false);
        let cells = groups.iter().flat_map(|group| &group.placements).flat_map(|ship| ship.cells());
        cells.for_each(|cell| may_be_ship[cell] = true);
        let may_be_covered = |&Cell { row, col }: &Cell| {
            let cols = |row| (col.saturating_sub(margin)..=col).map(move |col| Cell { row, col });
            (row.saturating_sub(margin)..=row).flat_map(cols).any(|cell| may_be_ship.get(cell) == Some(&true))
        };
        let empty_board = Setup::new(rules.clone());
        let free_cells: Vec<Cell> = Region::free(&empty_board).cells().filter(may_be_covered).collect();

        let clues = constraints.clues().to_vec();
        let area: usize = groups.iter().map(|group| group.ships * footprint_area(group.length, margin)).sum();
        let is_clearly_impossible = empty_board.is_clearly_impossible()
            || area > free_cells.len()
            || groups.iter().any(|group| group.placements.len() < group.ships)
            || clues.iter().any(|clue| clue.iter().all(|&cell| !may_be_ship[cell]));
        Self { size, margin, groups, clues, free_cells, is_clearly_impossible }
    }

    /// Whether `ships`, which are the whole fleet and far enough apart, are a solution.
    pub(crate) fn admits(&self, ships: &[Ship]) -> bool {
        let is_allowed = |ship| self.groups.iter().any(|group| group.placements.binary_search(ship).is_ok());
        let has_ship = |&cell: &Cell| ships.iter().any(|ship| ship.contains(cell));
        self.clues.iter().all(|clue| clue.iter().any(has_ship)) && ships.iter().all(is_allowed)
    }
}

fn groups(lengths: &[u16], placements: impl Fn(u16) -> Vec<Ship>) -> Vec<Group> {
    let group = |equal: &[u16]| Group { length: equal[0], ships: equal.len(), placements: placements(equal[0]) };
    lengths.chunk_by(u16::eq).map(group).collect()
}
