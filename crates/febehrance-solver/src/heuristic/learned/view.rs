//! The board as the network sees it. Turning every puzzle the same way lets one set of embeddings serve them all.

use grid_core::{Bitboard, Cell, Connectivity, Size, Square};

use super::layout::{GOAL_TABLE, MAX_WALL_DISTANCE, OFFSET_SIDE, OFFSETS, WALL_TABLE, ZERO_OFFSET};
use crate::rules::{PieceCount, Puzzle};

/// A square of the turned board, as one number.
#[derive(Clone, Copy, Debug, Default)]
pub struct ViewSquare(u16);

impl ViewSquare {
    /// The entry of a table of offsets for the offset from here to `other`.
    #[inline(always)]
    pub fn offset_to(self, other: Self) -> usize {
        (usize::from(other.0) + ZERO_OFFSET).wrapping_sub(self.0.into()) % OFFSETS
    }
}

/// A turn or reflection of the board that keeps its directions, after which the goals' centre lies between east and
/// south-east of the starts'. Six directions allow only half as many turns, so there it may lie as far as north-east.
#[derive(Clone, Copy, Debug)]
pub struct View {
    size: Size,
    goals: Bitboard,
    /// Whether the columns, and the rows, are counted from the other side.
    flips: [bool; 2],
    transposes: bool,
}

impl View {
    /// The view of a puzzle.
    pub fn of(puzzle: &Puzzle) -> Self {
        let travel = |axis: fn(Cell) -> u16| {
            let sum = |set: Bitboard| set.iter().map(|square| i32::from(axis(square.cell()))).sum::<i32>();
            sum(puzzle.goals()) - sum(puzzle.starts())
        };
        let (east, south) = (travel(|cell| cell.col), travel(|cell| cell.row));
        let flips = match puzzle.variant().connectivity() {
            Connectivity::Six => [east + south < 0; 2],
            Connectivity::Four | Connectivity::Eight => [east < 0, south < 0],
        };
        let transposes = if flips[1] { -south } else { south } > if flips[0] { -east } else { east };
        Self { size: puzzle.size(), goals: puzzle.goals(), flips, transposes }
    }

    /// The distances to the western and eastern walls, then to the northern and southern ones, after the turn.
    #[inline(always)]
    fn wall_distances(&self, square: Square) -> [[u16; 2]; 2] {
        let along = |at: u16, side: u16, flips: bool| {
            let beyond = side.saturating_sub(at + 1);
            if flips { [beyond, at] } else { [at, beyond] }
        };
        let cols = along(square.cell().col, self.size.width(), self.flips[0]);
        let rows = along(square.cell().row, self.size.height(), self.flips[1]);
        if self.transposes { [rows, cols] } else { [cols, rows] }
    }

    /// Where `square` is after the turn.
    #[inline(always)]
    pub fn square(&self, square: Square) -> ViewSquare {
        let [[col, _], [row, _]] = self.wall_distances(square);
        ViewSquare(row * OFFSET_SIDE as u16 + col)
    }

    /// The embeddings in the accumulator of a piece on `square` that do not depend on the other pieces: those of the
    /// walls, of the goals, and of the zero offset to itself.
    #[inline(always)]
    pub fn static_embeddings(&self, square: Square) -> impl Iterator<Item = usize> + use<> {
        let mut embeddings = [ZERO_OFFSET; 4 + PieceCount::MAX + 1];
        for (wall, &distance) in self.wall_distances(square).as_flattened().iter().enumerate() {
            embeddings[wall] =
                WALL_TABLE + wall * (MAX_WALL_DISTANCE + 1) + usize::from(distance).min(MAX_WALL_DISTANCE);
        }
        for (embedding, goal) in embeddings[4..].iter_mut().zip(self.goals) {
            *embedding = GOAL_TABLE + self.square(square).offset_to(self.square(goal));
        }
        embeddings.into_iter().take(4 + self.goals.len() + 1)
    }
}
