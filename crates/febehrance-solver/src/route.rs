use grid_core::Bitboard;

use crate::{Puzzle, Solution, board::Board};

/// Positions, each one move from the last. Unlike a list of moves, it reads the same way backwards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route(Vec<Bitboard>);

/// A part of a route, forwards or backwards, between two of its positions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    pub(crate) from: usize,
    pub(crate) to: usize,
}

impl Stretch {
    pub(crate) fn moves(self) -> usize {
        self.from.abs_diff(self.to)
    }

    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

impl Route {
    /// `positions` holds both ends, so it is never empty.
    pub(crate) fn new(positions: Vec<Bitboard>) -> Self {
        Self(positions)
    }

    pub(crate) fn moves(&self) -> usize {
        self.0.len() - 1
    }

    /// The puzzle of getting from one end of `stretch` to the other.
    pub(crate) fn leg(&self, puzzle: &Puzzle, stretch: Stretch) -> Puzzle {
        puzzle.between(self.0[stretch.from], self.0[stretch.to])
    }

    /// This route with `stretch` replaced by `part`, a route of that leg.
    pub(crate) fn with(&self, stretch: Stretch, mut part: Self) -> Self {
        if stretch.from > stretch.to {
            part.0.reverse();
        }
        let (first, last) = (stretch.from.min(stretch.to), stretch.from.max(stretch.to));
        Self([&self.0[..first], &part.0, &self.0[last + 1..]].concat())
    }

    /// Spells out the moves and puts them to the checker.
    pub(crate) fn solution(&self, puzzle: &Puzzle) -> Option<Solution> {
        let board = Board::new(puzzle);
        let moves = self.0.windows(2).map(|pair| board.move_between(pair[0], pair[1])).collect::<Option<_>>()?;
        Solution::check(puzzle, moves).ok()
    }
}
