//! The cost of a shot, by playing the game to its end against every layout.
//!
//! Every layout needs the same number of hits, so only misses count. After the first shot a greedy rule takes over: a
//! cell that is sure to hit, or else the one with a ship in the most layouts, weighted as in `hunting`.
//!
//! Layouts that have given the same answers get the same next shot, so all the games form one decision tree:
//!
//! ```text
//! misses(layouts, cell) = those that miss at cell + the sum over answers of misses(those that give it, greedy cell)
//! ```
//!
//! The greedy rule needs each node's hits for each cell. One child gets them by subtracting its siblings' from the
//! parent's, which spares most of the counting.

use std::iter;

use fearless_simd::{Level, dispatch};

use super::{
    hunting::Hunt,
    table::{AnswerTable, Column, LANES},
};
use crate::{
    evidence::{Answer, AnswerKind},
    packing::Space,
    rules::Rules,
    sample::fitting::LayoutList,
};

/// A set of columns, a bit for each.
type Columns = u128;

/// The most columns that a table for playouts can have.
pub(super) const MAX_CELLS: usize = Columns::BITS as usize;

/// A number for each column.
type Counts = [u16; MAX_CELLS];

/// The weight of a cell with no bonus. Weights are integers, so that they vectorise.
const UNIT_WEIGHT: u16 = 16;

/// The index of a layout.
#[derive(Clone, Copy)]
struct Row(u16);

/// What is left of a ship when the playouts start.
#[derive(Clone, Copy, Default)]
struct Remnant {
    columns: Columns,
    length: u16,
}

#[derive(Clone, Copy)]
struct Shot {
    column: Column,
    /// This column, and those shot before it.
    so_far: Columns,
}

/// Some layouts that have given the same answers.
struct Node<'a> {
    rows: &'a mut [Row],
    /// For each column, how many of them have a ship there.
    hits: Counts,
    shot: Columns,
}

/// A complete list of at most `u16::MAX` layouts, prepared for playing.
pub(super) struct Playouts<'a> {
    layouts: &'a LayoutList,
    table: &'a AnswerTable<'a>,
    /// By the index of the placement.
    remnants: Vec<Remnant>,
    /// By the length of the ship that is hunted for. Those at 0 have no bonus.
    weights: Vec<Counts>,
    level: Level,
}

impl<'a> Playouts<'a> {
    pub(super) fn new(space: &Space, layouts: &'a LayoutList, table: &'a AnswerTable, hunt: Option<&Hunt>) -> Self {
        let mut remnants = vec![Remnant::default(); space.numbers()];
        for (placement, ship) in space.ships() {
            let columns =
                ship.cells().filter_map(|cell| table.cells.binary_search(&cell).ok()).map(|column| 1 << column);
            remnants[placement.index()] = Remnant { columns: columns.sum(), length: ship.length() };
        }
        let mut weights = vec![[UNIT_WEIGHT; MAX_CELLS]; usize::from(Rules::MAX_SIDE) + 1];
        for (length, bonus) in hunt.iter().flat_map(|hunt| hunt.lengths().map(|length| (length, hunt.bonus(length)))) {
            for (weight, &cell) in iter::zip(&mut weights[usize::from(length)], table.cells) {
                *weight += (f32::from(UNIT_WEIGHT) * bonus[cell]) as u16;
            }
        }
        Self { layouts, table, remnants, weights, level: Level::new() }
    }

    /// The misses of all the games together, if they start at `first`.
    pub(super) fn misses(&self, first: Column) -> u32 {
        let rows = &mut (0..self.layouts.len() as u16).map(Row).collect::<Vec<_>>();
        self.play(Node { hits: self.hits(rows), rows, shot: 0 }, first)
    }

    fn play(&self, node: Node, first: Column) -> u32 {
        dispatch!(self.level, _ => self.play_inline(node, first))
    }

    #[inline(always)]
    fn play_inline(&self, mut node: Node, first: Column) -> u32 {
        let mut misses = 0;
        let mut next = Some(first);
        while let Some(column) = next {
            let hits = usize::from(node.hits[column.0]);
            misses += (node.rows.len() - hits) as u32;
            node.shot |= 1 << column.0;
            let shot = Shot { column, so_far: node.shot };

            // The node keeps the layouts of a common answer, and splits off those of each other answer.
            let mostly_hits = 2 * hits > node.rows.len();
            let kept =
                node.rows.iter().map(|&row| self.answer(row, shot)).find(|answer| answer.is_hit() == mostly_hits);
            let mut others = &mut [][..];
            if let Some(kept) = kept {
                (node.rows, others) = self.partition(node.rows, shot, kept);
            }
            while let Some(&row) = others.first() {
                let rows;
                (rows, others) = self.partition(others, shot, self.answer(row, shot));
                let child = Node { hits: self.hits(rows), rows, shot: node.shot };
                iter::zip(&mut node.hits, child.hits).for_each(|(own, childs)| *own -= childs);
                misses += self.greedy(&child).map_or(0, |column| self.play(child, column));
            }
            next = self.greedy(&node);
        }
        misses
    }

    #[inline(always)]
    fn hits(&self, rows: &[Row]) -> Counts {
        let mut hits = [0; MAX_CELLS];
        for row in rows {
            self.table.count(row.0.into(), 0, &mut hits);
        }
        hits
    }

    #[inline(always)]
    fn ships(&self, row: Row) -> impl Iterator<Item = &Remnant> {
        self.layouts.get(row.0.into()).iter().map(|placement| &self.remnants[placement.index()])
    }

    /// Splits `rows` into those that give `answer` to `shot`, and the rest.
    #[inline(always)]
    fn partition<'r>(&self, rows: &'r mut [Row], shot: Shot, answer: Answer) -> (&'r mut [Row], &'r mut [Row]) {
        let mut found = 0;
        for index in 0..rows.len() {
            let gives_it = match answer {
                Answer::MissAt { distance } => {
                    u16::from(self.table.row(rows[index].0.into())[shot.column.0]) == distance
                }
                _ => self.answer(rows[index], shot) == answer,
            };
            // Swapping in either case spares a branch that cannot be predicted.
            rows.swap(found, index);
            found += usize::from(gives_it);
        }
        rows.split_at_mut(found)
    }

    /// What `row` answers. A distance that is not told is given as 1.
    #[inline(always)]
    fn answer(&self, row: Row, Shot { column, so_far }: Shot) -> Answer {
        match self.table.row(row.0.into())[column.0] {
            0 if self.table.kind == AnswerKind::Sunk => self
                .ships(row)
                .find(|ship| ship.columns >> column.0 & 1 == 1 && ship.columns & !so_far == 0)
                .map_or(Answer::Hit, |ship| Answer::Sunk { length: ship.length }),
            0 => Answer::Hit,
            distance => Answer::MissAt { distance: distance.into() },
        }
    }

    /// The next shot, or `None` if no more can miss.
    #[inline(always)]
    fn greedy(&self, node: &Node) -> Option<Column> {
        let &[row, _, ..] = &*node.rows else { return None };
        let all = node.rows.len() as u16;
        let hits = &node.hits[..self.table.width];
        let mut sure: Columns = 0;
        for (chunk, hits) in hits.as_chunks::<LANES>().0.iter().enumerate() {
            let lanes = (0..LANES).fold(0, |lanes, lane| lanes | u16::from(hits[lane] == all) << lane);
            sure |= Columns::from(lanes) << (LANES * chunk);
        }
        if sure & !node.shot != 0 {
            return Some(Column((sure & !node.shot).trailing_zeros() as usize));
        }

        // A key is the weighted hits, with the column as its last digit in base `MAX_CELLS`.
        let weights = &self.weights[usize::from(self.hunted_length(row, node.shot).unwrap_or(0))];
        let keys = (0..).zip(iter::zip(hits, weights)).map(|(column, (&hits, &weight))| {
            u32::from(if hits == all { 0 } else { hits }) * u32::from(weight) * MAX_CELLS as u32 + column
        });
        keys.max().map(|key| key as usize).filter(|&key| key >= MAX_CELLS).map(|key| Column(key % MAX_CELLS))
    }

    /// The length of the shortest ship afloat in `row`, unless one that is afloat has been hit.
    ///
    /// Where sinkings are told, that is the same in all layouts of a node. Elsewhere any one of them is a fair guess.
    #[inline(always)]
    fn hunted_length(&self, row: Row, shot: Columns) -> Option<u16> {
        let mut afloat = self.ships(row).filter(|ship| ship.columns & !shot != 0);
        let is_hidden = |ship: &Remnant| (ship.columns & !shot).count_ones() == u32::from(ship.length);
        afloat.try_fold(Rules::MAX_SIDE, |shortest, ship| is_hidden(ship).then(|| shortest.min(ship.length)))
    }
}
