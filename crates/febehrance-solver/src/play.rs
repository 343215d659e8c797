//! Playing a puzzle move by move. A position is a [`Puzzle`] that starts there.

use crate::{Illegal, Move, Puzzle, board::Board, check::Replay, position::Position};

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

    /// One legal move to each other position that a move can reach. A chain has the fewest jumps that get there.
    ///
    /// Their order, and the choice between equally short chains, may change between releases.
    pub fn legal_moves(&self) -> Vec<Move> {
        let (mut board, parent) = (Board::new(self), Position::new(self.starts()));
        let children = board.children(parent.pieces()).to_vec();
        children
            .into_iter()
            .filter_map(|child| board.move_between(self.starts(), parent.after(child).occupied()))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use grid_core::{Cell, Connectivity, Direction, Size};
    use proptest::prelude::*;

    use super::*;
    use crate::testing;

    proptest! {
        #[test]
        fn the_legal_moves_reach_each_successor_once_and_end_where_they_say(puzzle in testing::puzzles()) {
            let mut reached = Vec::new();
            for played in puzzle.legal_moves() {
                let after = puzzle.play(&played).unwrap().starts();
                let arrival = (after - puzzle.starts()).iter().next().map(Cell::from);
                prop_assert_eq!(played.destination(puzzle.size()), arrival);
                reached.push(after);
            }
            reached.sort();
            prop_assert_eq!(reached, testing::legal_successors(&puzzle));
        }
    }

    #[test]
    fn a_move_off_the_board_is_refused_and_has_no_destination() {
        let (size, corner) = (Size::of::<3, 2>(), Cell::default());
        let puzzle = Puzzle::new(size, Connectivity::Four, &[corner], &[corner]).unwrap();
        let played = Move::step(corner, Direction::West);
        assert_eq!(puzzle.play(&played).unwrap_err().to_string(), "the move leaves the board from 1 2");
        assert_eq!(played.destination(size), None);
    }
}
