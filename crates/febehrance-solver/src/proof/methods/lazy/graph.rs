//! The steps, hops and distances of a board, or of one side of a line, as tables.
//!
//! # Evacuation
//!
//! A side asks how many moves must start *inside*, to take every piece across the line. Its game is relaxed, in that all
//! the squares beyond the line are one square, the *outside*:
//!
//! - It holds any number of pieces, so it is always free to land on. A chain that lands there ends.
//! - A piece there is wherever it is wanted. It helps any number of hops, and comes in by any step or hop.
//! - A move that starts there is not counted.
//!
//! Every real move is a move of this game, or changes nothing in it. The one exception is a chain that leaves and comes
//! back in. That is a move out and then a move in, of which only the first starts inside. So no solution has fewer
//! moves that start inside than this game needs.
//!
//! A search cannot go layer by layer on moves that are free. So it counts *ends* inside: a move within has two, and one
//! that crosses has one. On a whole board, every move has two.
//!
//! ```text
//! 2 * moves that start inside = ends + pieces outside
//! ```

use std::array;

use grid_core::{Bitboard, Square};
use smallvec::SmallVec;

use crate::rules::Puzzle;

/// One jump of a chain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Hop {
    pub(super) over: Square,
    pub(super) landing: Square,
}

pub(super) struct Graph {
    pub(super) inside: Bitboard,
    /// The square that stands for all the others. A whole board has none.
    pub(super) outside: Option<Square>,
    neighbours: BySquare<SmallVec<[Square; 8]>>,
    hops: BySquare<SmallVec<[Hop; 8]>>,
    distances: BySquare<[u8; Square::COUNT]>,
}

type BySquare<T> = Box<[T; Square::COUNT]>;

impl Graph {
    /// The board of `puzzle`, with the squares `beyond` a line as its outside.
    pub(super) fn new(puzzle: &Puzzle, beyond: Bitboard) -> Self {
        let inside = puzzle.squares().collect::<Bitboard>() - beyond;
        let outside = beyond.iter().next();
        let merged = |square: Square| outside.filter(|_| beyond.contains(square)).unwrap_or(square);
        let mut neighbours = Box::new(array::from_fn(|_| SmallVec::new()));
        let mut hops = Box::new(array::from_fn(|_| SmallVec::new()));
        for square in puzzle.squares() {
            let from = merged(square);
            let neighbours = &mut neighbours[from.index()];
            let hops = &mut hops[from.index()];
            for &direction in puzzle.variant().connectivity().directions() {
                let Some(next) = puzzle.step(square, direction) else { continue };
                let over = merged(next);
                neighbours.extend(Some(over).filter(|over| *over != from && !neighbours.contains(over)));
                let hop = puzzle.step(next, direction).map(|landing| Hop { over, landing: merged(landing) });
                hops.extend(hop.filter(|hop| hop.landing != from && !hops.contains(hop)));
            }
        }

        let mut distances = Box::new([[0; Square::COUNT]; Square::COUNT]);
        let mut steps_out = [u8::MAX; Square::COUNT];
        for square in inside {
            let steps = beyond.iter().map(|other| puzzle.distance(square, other)).min();
            if let Some((outside, steps)) = outside.zip(steps) {
                steps_out[square.index()] = steps;
                distances[square.index()][outside.index()] = steps;
                distances[outside.index()][square.index()] = steps - 1;
            }
        }
        for from in inside {
            for to in inside {
                let out_and_in = steps_out[from.index()].saturating_add(steps_out[to.index()] - 1);
                distances[from.index()][to.index()] = puzzle.distance(from, to).min(out_and_in);
            }
        }
        Self { inside, outside, neighbours, hops, distances }
    }

    #[inline(always)]
    pub(super) fn is_outside(&self, square: Square) -> bool {
        self.outside == Some(square)
    }

    #[inline(always)]
    pub(super) fn neighbours(&self, square: Square) -> &[Square] {
        &self.neighbours[square.index()]
    }

    /// The hops from `square` that stay on the board.
    #[inline(always)]
    pub(super) fn hops(&self, square: Square) -> &[Hop] {
        &self.hops[square.index()]
    }

    /// What a move from `square` counts.
    #[inline(always)]
    pub(super) fn move_from(&self, square: Square) -> usize {
        usize::from(!self.is_outside(square))
    }

    /// The fewest counted steps from one square to another.
    #[inline(always)]
    pub(super) fn distance(&self, from: Square, to: Square) -> usize {
        self.distances[from.index()][to.index()].into()
    }
}
