//! The checker. It plays moves cell by cell, and shares no logic with the search, so that each can test the other.

use std::collections::BTreeSet;

use grid_core::{Bitboard, Cell, Square};

use super::{illegal::Illegal, moves::Move, puzzle::Puzzle};

/// A game in progress.
pub(crate) struct Replay {
    puzzle: Puzzle,
    pieces: BTreeSet<Cell>,
}

impl Replay {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: *puzzle, pieces: puzzle.starts().iter().map(Square::cell).collect() }
    }

    /// What is left of the puzzle.
    pub(crate) fn board(&self) -> Puzzle {
        let pieces: Bitboard = self.pieces.iter().copied().filter_map(Square::new).collect();
        self.puzzle.between(pieces, self.puzzle.goals())
    }

    /// Plays a move and returns where the piece ends. An illegal move changes nothing.
    pub(crate) fn play(&mut self, played: &Move) -> Result<Cell, Illegal> {
        let from = played.origin();
        let size = self.puzzle.size();
        let connectivity = self.puzzle.variant().connectivity();
        if !self.pieces.contains(&from) {
            return Err(Illegal::NoPiece { cell: from, size });
        }
        let is_taken = |cell| cell != from && self.pieces.contains(&cell);
        let mut at = from;
        for &direction in played.directions() {
            if !connectivity.directions().contains(&direction) {
                return Err(Illegal::Direction { direction, connectivity });
            }
            let next = |cell: Cell| cell.step(direction, size).ok_or(Illegal::OffBoard { cell: at, size });
            let mut landing = next(at)?;
            if played.is_jump() {
                if !is_taken(landing) {
                    return Err(Illegal::NothingToJump { cell: landing, size });
                }
                landing = next(landing)?;
            }
            if is_taken(landing) {
                return Err(Illegal::Occupied { cell: landing, size });
            }
            at = landing;
        }
        self.pieces.remove(&from);
        self.pieces.insert(at);
        Ok(at)
    }
}

impl Puzzle {
    /// What is left of the puzzle after `played`. It is solved once its starts are its goals.
    ///
    /// ```
    /// use febehrance_solver::{Family, Variant, grid_core::Size};
    ///
    /// let puzzle = Family::Camps.generate_seeded(Size::of::<8, 8>(), Variant::CONTEST, 7)?;
    /// let played = &puzzle.legal_moves()[0];
    /// let rest = puzzle.play(played)?;
    /// assert_eq!((rest.starts() - puzzle.starts()).len(), 1);
    /// assert!(rest.play(played).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The first rule that the move breaks.
    pub fn play(&self, played: &Move) -> Result<Self, Illegal> {
        let mut replay = Replay::new(self);
        replay.play(played)?;
        Ok(replay.board())
    }
}
