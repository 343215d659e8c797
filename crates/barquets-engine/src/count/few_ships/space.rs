//! Sets of placements, as bits.
//!
//! A placement is a group, an orientation and an origin. A set has a *sheet* of bits for each group and orientation,
//! with a bit for each cell of the padded board in reading order. The number of a placement is the index of its bit.

use std::{iter, ops::Range};

use grid_core::Cell;
use smallvec::{SmallVec, smallvec};

use crate::{
    count::problem::Problem,
    rules::{Orientation, Ship},
};

/// The order of a group's two sheets.
pub(super) const ORIENTATIONS: [Orientation; 2] = [Orientation::Horizontal, Orientation::Vertical];

/// The words of a set. Four lengths on a board of 10×10 need no allocation.
pub(super) type Placements = SmallVec<[u64; 16]>;

/// The numbers in a set, in ascending order.
pub(super) fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    set.iter().enumerate().flat_map(|(index, &word)| {
        let rests = iter::successors(Some(word), |&rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(move |rest| 64 * index + rest.trailing_zeros() as usize)
    })
}

#[inline]
pub(super) fn len(set: &[u64]) -> usize {
    set.iter().map(|word| word.count_ones() as usize).sum()
}

/// The numbering of one problem's placements.
#[derive(Debug)]
pub(super) struct Space {
    /// The width of the padded board.
    pub(super) stride: usize,
    /// Its area.
    pub(super) cells: usize,
    pub(super) margin: usize,
    /// The words of one sheet.
    pub(super) sheet_words: usize,
    /// Of each group, longest first.
    pub(super) lengths: Vec<u16>,
    /// For each clue, the placements that meet it.
    pub(super) meeting: Vec<Placements>,
    /// For each row and the one past the last, a sheet of the cells in the rows before it. Likewise for columns.
    rows_before: Vec<u64>,
    cols_before: Vec<u64>,
}

impl Space {
    pub(super) fn new(problem: &Problem) -> Self {
        let margin = usize::from(problem.margin);
        let [stride, rows] = [problem.size.width(), problem.size.height()].map(|side| usize::from(side) + margin);
        let (cells, sheet_words) = (stride * rows, (stride * rows).div_ceil(64));
        // `cell(line, offset)` is the index of a cell of that row or column.
        let before = |lines: usize, cell: &dyn Fn(usize, usize) -> usize| {
            let mut sheets = vec![0; sheet_words];
            for line in 0..lines {
                sheets.extend_from_within(line * sheet_words..);
                let sheet = &mut sheets[(line + 1) * sheet_words..];
                (0..cells / lines).for_each(|offset| insert(sheet, cell(line, offset)));
            }
            sheets
        };
        let rows_before = before(rows, &|row, col| row * stride + col);
        let cols_before = before(stride, &|col, row| row * stride + col);
        let lengths = problem.groups.iter().map(|group| group.length).collect();
        let mut space =
            Self { stride, cells, margin, sheet_words, lengths, meeting: Vec::new(), rows_before, cols_before };
        space.meeting = problem.clues.iter().map(|clue| space.covering(clue)).collect();
        space
    }

    /// The words of a set.
    pub(super) fn words(&self) -> usize {
        self.lengths.len() * 2 * self.sheet_words
    }

    /// Which of them belong to `group`.
    pub(super) fn words_of(&self, group: usize) -> Range<usize> {
        group * 2 * self.sheet_words..(group + 1) * 2 * self.sheet_words
    }

    /// The placements that `problem` allows.
    pub(super) fn allowed(&self, problem: &Problem) -> Placements {
        let mut set = smallvec![0; self.words()];
        for (group, of_group) in problem.groups.iter().enumerate() {
            for ship in &of_group.placements {
                let sheet = 2 * group + usize::from(ship.orientation() == ORIENTATIONS[1]);
                let Cell { row, col } = ship.origin();
                insert(&mut set[sheet * self.sheet_words..], usize::from(row) * self.stride + usize::from(col));
            }
        }
        set
    }

    /// The group of a placement, and the ship that it is.
    pub(super) fn ship(&self, placement: usize) -> (usize, Ship) {
        let (sheet, cell) = (placement / (64 * self.sheet_words), placement % (64 * self.sheet_words));
        let origin = Cell { row: (cell / self.stride) as u16, col: (cell % self.stride) as u16 };
        (sheet / 2, Ship::trusted(origin, self.lengths[sheet / 2], ORIENTATIONS[sheet % 2]))
    }

    /// Takes out of `set` the placements that are too close to `ship`.
    pub(super) fn remove_near(&self, set: &mut [u64], ship: Ship) {
        self.near(set, ship, self.margin, |word, near| *word &= !near);
    }

    /// The placements that have one of `cells`, among some that leave the board.
    fn covering(&self, cells: &[Cell]) -> Placements {
        let mut set = smallvec![0; self.words()];
        for &cell in cells {
            self.near(&mut set, Ship::trusted(cell, 1, Orientation::Horizontal), 0, |word, near| *word |= near);
        }
        set
    }

    /// Combines each word of `set` with the placements within `distance` of `ship`: a rectangle in each sheet.
    #[inline]
    fn near(&self, set: &mut [u64], ship: Ship, distance: usize, combine: impl Fn(&mut u64, u64)) {
        let (origin, end, words) = (ship.origin(), ship.end(), self.sheet_words);
        let band = |before: &[u64], first: u16, last: u16, extent: u16, word: usize| {
            let (from, to) =
                ((usize::from(first) + 1).saturating_sub(usize::from(extent) + distance), usize::from(last));
            before[(to + 1 + distance) * words + word] & !before[from * words + word]
        };
        let extents = self.lengths.iter().flat_map(|&length| [(length, 1), (1, length)]);
        for (sheet, (width, height)) in set.chunks_exact_mut(words).zip(extents) {
            for (index, word) in sheet.iter_mut().enumerate() {
                let rows = band(&self.rows_before, origin.row, end.row, height, index);
                combine(word, rows & band(&self.cols_before, origin.col, end.col, width, index));
            }
        }
    }
}

fn insert(set: &mut [u64], number: usize) {
    set[number / 64] |= 1 << (number % 64);
}
