//! The numbering of placements.
//!
//! A placement is a group, an orientation and an origin. A set has a *sheet* of bits for each group and orientation,
//! with a bit for each cell of the padded board in reading order. The number of a placement is the index of its bit.

use std::{iter, ops::Range};

use grid_core::{Cell, Size};

use super::{
    bands::{Axis, Bands, Near},
    placements::{Placement, Placements, WORD_BITS, members},
    problem::Problem,
};
use crate::{
    evidence::{Constraints, Evidence},
    rules::{Orientation, Ship},
};

/// The order of a group's two sheets.
const ORIENTATIONS: [Orientation; 2] = [Orientation::Horizontal, Orientation::Vertical];

/// The index of a clue in its problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Clue(u16);

impl Clue {
    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// A problem, with its placements numbered.
#[derive(Debug)]
pub(crate) struct Space {
    pub(crate) size: Size,
    /// The width of the padded board.
    pub(crate) stride: usize,
    /// Its area.
    pub(crate) cells: usize,
    pub(crate) margin: usize,
    /// The words of one sheet.
    pub(crate) sheet_words: usize,
    /// Of each group, longest first.
    pub(crate) lengths: Vec<u16>,
    /// For each group, its number of ships.
    pub(crate) fleet: Vec<u16>,
    /// It is empty if the problem is clearly impossible.
    pub(crate) allowed: Placements,
    /// How many clues are single cells. They come first.
    pub(crate) hits: usize,
    /// For each clue, the placements that meet it.
    meeting: Vec<Placements>,
    /// The set with no placement.
    nothing: Placements,
    rows: Bands,
    cols: Bands,
}

impl Space {
    pub(crate) fn new(problem: &Problem) -> Self {
        let margin = usize::from(problem.margin);
        let [stride, rows] = [problem.size.width(), problem.size.height()].map(|side| usize::from(side) + margin);
        let cells = stride * rows;
        let sheet_words = cells.div_ceil(WORD_BITS);
        let lengths: Vec<u16> = problem.groups.iter().map(|group| group.length).collect();
        let bands = |axis| Bands::new(axis, problem.size, problem.margin, &lengths);
        let nothing = Placements::empty(lengths.len() * ORIENTATIONS.len() * sheet_words);
        let mut space = Self {
            size: problem.size,
            stride,
            cells,
            margin,
            sheet_words,
            fleet: problem.groups.iter().map(|group| group.ships as u16).collect(),
            allowed: nothing.clone(),
            hits: problem.clues.iter().take_while(|cells| cells.len() <= 1).count(),
            meeting: Vec::new(),
            nothing,
            rows: bands(Axis::Rows),
            cols: bands(Axis::Columns),
            lengths,
        };
        for (group, of_group) in problem.groups.iter().enumerate().filter(|_| !problem.is_clearly_impossible) {
            for &ship in &of_group.placements {
                space.allowed.insert(space.number(group, ship));
            }
        }
        space.meeting = problem.clues.iter().map(|clue| space.covering(clue)).collect();
        space
    }

    /// The space of the layouts that fit `evidence`.
    pub(crate) fn fitting(evidence: &Evidence) -> Self {
        Self::new(&Problem::fitting(&Constraints::new(evidence)))
    }

    /// The words of a set.
    #[inline(always)]
    pub(crate) fn words(&self) -> usize {
        self.allowed.len()
    }

    /// Which of them belong to `group`.
    #[inline(always)]
    pub(crate) fn words_of(&self, group: usize) -> Range<usize> {
        group * 2 * self.sheet_words..(group + 1) * 2 * self.sheet_words
    }

    /// One more than the highest [`Placement::index`].
    pub(crate) fn numbers(&self) -> usize {
        WORD_BITS * self.words()
    }

    /// Every allowed placement, with its ship.
    pub(crate) fn ships(&self) -> impl Iterator<Item = (Placement, Ship)> {
        members(&self.allowed).map(|placement| (placement, self.ship(placement)))
    }

    #[inline(always)]
    pub(crate) fn group(&self, placement: Placement) -> usize {
        placement.index() / (2 * WORD_BITS * self.sheet_words)
    }

    pub(crate) fn ship(&self, placement: Placement) -> Ship {
        let (sheet, origin) = self.locate(placement);
        Ship::trusted(origin, self.lengths[sheet / 2], ORIENTATIONS[sheet % 2])
    }

    /// The sheet and the origin of `placement`. Narrow numbers divide faster.
    #[inline(always)]
    fn locate(&self, placement: Placement) -> (usize, Cell) {
        let [number, sheet_bits, stride] =
            [placement.index(), WORD_BITS * self.sheet_words, self.stride].map(|n| n as u16);
        let cell = number % sheet_bits;
        ((number / sheet_bits).into(), Cell { row: cell / stride, col: cell % stride })
    }

    fn number(&self, group: usize, ship: Ship) -> Placement {
        let sheet = 2 * group + usize::from(ship.orientation() == ORIENTATIONS[1]);
        let Cell { row, col } = ship.origin();
        Placement::new(sheet * WORD_BITS * self.sheet_words + usize::from(row) * self.stride + usize::from(col))
    }

    pub(crate) fn clues(&self) -> impl ExactSizeIterator<Item = Clue> + use<> {
        (0..self.meeting.len() as u16).map(Clue)
    }

    /// The placements that meet `clue`. Some of them may not be allowed.
    #[inline(always)]
    pub(crate) fn meeting(&self, clue: Clue) -> &Placements {
        &self.meeting[clue.index()]
    }

    /// The placements that are too close to `placement`. It is one of them.
    #[inline(always)]
    pub(crate) fn near(&self, placement: Placement) -> Near<'_> {
        let (sheet, origin) = self.locate(placement);
        Near { rows: self.rows.near(sheet, origin.row), cols: self.cols.near(sheet, origin.col) }
    }

    /// What a ship that is not on the board rules out.
    #[inline(always)]
    pub(crate) fn near_nothing(&self) -> Near<'_> {
        Near { rows: &self.nothing, cols: &self.nothing }
    }

    fn covering(&self, cells: &[Cell]) -> Placements {
        let mut set = Placements::empty(self.words());
        for cell in cells {
            let on_cell = iter::zip(self.rows.crossing(cell.row), self.cols.crossing(cell.col));
            iter::zip(set.iter_mut(), on_cell).for_each(|(word, (row, col))| *word |= row & col);
        }
        set
    }
}
