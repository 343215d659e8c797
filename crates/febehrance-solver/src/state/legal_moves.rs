//! The move generator as callers see it. A position is a [`Puzzle`] that starts there.

use super::{generator::MoveGenerator, position::Position};
use crate::rules::{Move, Puzzle};

impl Puzzle {
    /// One legal move to each other position that a move can reach. A chain has the fewest jumps that get there.
    ///
    /// Their order, and the choice between equally short chains, may change between releases. This spells out every move,
    /// which suits a player; a search is far faster with a [`MoveGenerator`].
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut generator = MoveGenerator::new(self);
        let parent = Position::from_squares(self.starts());
        let children = generator.children_of(parent.pieces()).to_vec();
        children
            .into_iter()
            .filter_map(|child| generator.move_between(self.starts(), parent.after_trusted(child).occupied()))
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
        let size = Size::of::<3, 2>();
        let corner = Cell::default();
        let puzzle = Puzzle::new(size, Connectivity::Four, &[corner], &[corner]).unwrap();
        let played = Move::step(corner, Direction::West);
        assert_eq!(puzzle.play(&played).unwrap_err().to_string(), "the move leaves the board from 1 2");
        assert_eq!(played.destination(size), None);
    }
}
