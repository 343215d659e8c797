use grid_core::Bitboard;

use crate::{Puzzle, Solution, board::Board};

/// Positions, each one move from the last. Unlike a list of moves, it reads the same way backwards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route(Vec<Bitboard>);

impl Route {
    /// `positions` holds both ends, so it is never empty.
    pub(crate) fn new(positions: Vec<Bitboard>) -> Self {
        Self(positions)
    }

    pub(crate) fn moves(&self) -> usize {
        self.0.len() - 1
    }

    pub(crate) fn positions(&self) -> &[Bitboard] {
        &self.0
    }

    pub(crate) fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// Spells out the moves and puts them to the checker.
    pub(crate) fn solution(&self, puzzle: &Puzzle) -> Option<Solution> {
        let board = Board::new(puzzle);
        let moves = self.0.windows(2).map(|pair| board.move_between(pair[0], pair[1])).collect::<Option<_>>()?;
        Solution::check(puzzle, moves).ok()
    }
}
