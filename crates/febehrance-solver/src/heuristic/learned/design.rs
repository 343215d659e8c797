//! The shape of the network and of its weight file, which the trainer shares.
//!
//! The board is turned so that the pieces travel roughly east. Each piece sums one vector for every piece and goal,
//! chosen by the offset to it, and one for each wall, chosen by its distance. These sums are clipped at zero and
//! added up. That pool and a summary of the position feed one layer of units. The score is the first half of the
//! units less the second half, all but the very first clipped at zero.

use grid_core::{Bitboard, Cell, Connectivity, Size, Square};

use crate::{PieceCount, Puzzle};

/// The length of a vector.
pub const CHANNELS: usize = 32;
/// The numbers in the summary of a position.
pub const FEATURES: usize = 16;
/// The pool, then the summary.
pub const INPUTS: usize = CHANNELS + FEATURES;
/// The units of the last layer.
pub const UNITS: usize = 16;
/// The value of the last feature, whose weights are the units' biases.
pub const BIAS_FEATURE: u8 = 32;

/// Vectors and inputs are stored times this.
pub const INPUT_SCALE: i16 = 64;
/// The units' weights are stored times this. Scores only rank, so the solver never divides by it.
#[cfg(feature = "_internals")]
pub const UNIT_SCALE: i16 = 2048;

/// A table of offsets has this many rows and columns, for offsets of up to 15 either way.
pub const OFFSET_SIDE: usize = 32;
/// Its entries.
pub const OFFSETS: usize = OFFSET_SIDE * OFFSET_SIDE;
/// The entry of a zero offset.
pub const NO_OFFSET: usize = 15 * OFFSET_SIDE + 15;
/// Where the table of offsets to goals starts. The one of offsets to pieces comes first.
pub const GOAL_TABLE: usize = OFFSETS;
/// Where the vectors of the walls start.
pub const WALL_TABLE: usize = 2 * OFFSETS;
/// Walls farther away than this look alike.
const WALL_SIGHT: usize = 3;
/// The number of vectors.
pub const VECTORS: usize = WALL_TABLE + 4 * (WALL_SIGHT + 1);
/// A weight file holds the vectors, then each input's weight in each unit, all as little-endian `i16`.
pub const FILE_BYTES: usize = 2 * (VECTORS * CHANNELS + INPUTS * UNITS);

/// A square of the turned board, as one number.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spot(u16);

impl Spot {
    /// The entry for the offset from here to `other`.
    #[inline(always)]
    pub fn offset_to(self, other: Self) -> usize {
        (usize::from(other.0) + NO_OFFSET).wrapping_sub(self.0.into()) % OFFSETS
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
    fn gaps(&self, square: Square) -> [[u16; 2]; 2] {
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
    pub fn spot(&self, square: Square) -> Spot {
        let [[col, _], [row, _]] = self.gaps(square);
        Spot(row * OFFSET_SIDE as u16 + col)
    }

    /// The vectors that a piece on `square` sums wherever the others are: the walls, the goals and itself.
    #[inline(always)]
    pub fn scenery(&self, square: Square) -> impl Iterator<Item = usize> + use<> {
        let mut vectors = [NO_OFFSET; 4 + PieceCount::MAX + 1];
        for (wall, &gap) in self.gaps(square).as_flattened().iter().enumerate() {
            vectors[wall] = WALL_TABLE + wall * (WALL_SIGHT + 1) + usize::from(gap).min(WALL_SIGHT);
        }
        for (vector, goal) in vectors[4..].iter_mut().zip(self.goals) {
            *vector = GOAL_TABLE + self.spot(square).offset_to(self.spot(goal));
        }
        vectors.into_iter().take(4 + self.goals.len() + 1)
    }
}
