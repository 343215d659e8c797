//! The hops and the distances of one board, as tables.

use grid_core::{Bitboard, Connectivity, Square};
use smallvec::SmallVec;

use crate::rules::Puzzle;

/// One jump of a chain.
#[derive(Clone, Copy)]
pub(crate) struct Hop {
    pub(crate) over: Square,
    pub(crate) landing: Square,
}

pub(crate) struct Geometry {
    pub(crate) board: Bitboard,
    connectivity: Connectivity,
    neighbours: Vec<SmallVec<[Square; 8]>>,
    hops: Vec<SmallVec<[Hop; 8]>>,
    distances: Vec<[u8; Square::COUNT]>,
}

impl Geometry {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let board: Bitboard = puzzle.squares().collect();
        let connectivity = puzzle.variant().connectivity();
        let mut neighbours = vec![SmallVec::new(); Square::COUNT];
        let mut hops = vec![SmallVec::new(); Square::COUNT];
        let mut distances = vec![[0; Square::COUNT]; Square::COUNT];
        for from in board {
            for &direction in connectivity.directions() {
                let Some(over) = puzzle.step(from, direction) else { continue };
                neighbours[from.index()].push(over);
                hops[from.index()].extend(puzzle.step(over, direction).map(|landing| Hop { over, landing }));
            }
            board.iter().for_each(|to| distances[from.index()][to.index()] = puzzle.distance(from, to));
        }
        Self { board, connectivity, neighbours, hops, distances }
    }

    #[inline(always)]
    pub(crate) fn neighbours(&self, square: Square) -> &[Square] {
        &self.neighbours[square.index()]
    }

    /// The hops from `square` that stay on the board.
    #[inline(always)]
    pub(crate) fn hops(&self, square: Square) -> &[Hop] {
        &self.hops[square.index()]
    }

    /// The fewest steps between two squares.
    #[inline(always)]
    pub(crate) fn distance(&self, from: Square, to: Square) -> usize {
        self.distances[from.index()][to.index()].into()
    }

    /// `squares` and their neighbours.
    #[inline(always)]
    pub(crate) fn dilate(&self, squares: Bitboard) -> Bitboard {
        squares.dilate(self.connectivity) & self.board
    }
}
