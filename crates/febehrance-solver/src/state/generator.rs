//! Move generation: every position that one move reaches.
//!
//! A piece's steps go to its empty neighbours. Its chains of jumps are found by a breadth-first flood over the cells
//! that it can land on.
//!
//! A jump keeps the parity of both coordinates, while a step, or the cell that is jumped over, changes at least one.
//! So a chain never jumps over its own starting cell, and the moving piece can stay on the board during the flood. For
//! the same reason no step ends where a chain does, so no child is listed twice.

use std::{collections::VecDeque, fmt, iter::FusedIterator};

use grid_core::{Bitboard, Connectivity, Direction, Square, invariant};

use super::{
    domain::{Domain, PositionError},
    position::{Child, Position},
};
use crate::rules::{Move, PieceCount, Puzzle};

/// A piece has at most 8 steps and the 63 other squares of its parity. A power of two makes indexing a mask.
pub(crate) const MAX_CHILDREN: usize = (PieceCount::MAX * (8 + 63)).next_power_of_two();

/// Stands for a piece in the table of visited squares. It is above every number of a piece, so no chain lands there.
const OCCUPIED: u8 = u8::MAX;

/// The squares one and two away in each direction. Off the board they are the square itself, which is always
/// occupied or already visited, so the loops need no test for the edge.
#[derive(Clone, Copy, Debug, Default)]
struct Neighbours {
    next: [Square; 8],
    beyond: [Square; 8],
}

/// Lists the moves of the positions of one puzzle. Only making it allocates, so keep one for each thread.
///
/// ```
/// use febehrance_solver::state::{MoveGenerator, Position};
/// use febehrance_solver::{Family, Variant, grid_core::Size};
///
/// let puzzle = Family::Camps.generate_seeded(Size::of::<8, 8>(), Variant::CONTEST, 7)?;
/// let mut generator = MoveGenerator::new(&puzzle);
/// let start = Position::start(&puzzle);
/// let next: Vec<Position> = generator.successors(&start)?.collect();
/// assert_eq!(next.len(), puzzle.legal_moves().len());
/// // One move undoes any other.
/// assert!(generator.successors(&next[0])?.any(|position| position == start));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct MoveGenerator {
    domain: Domain,
    connectivity: Connectivity,
    neighbours: Box<[Neighbours; Square::COUNT]>,
    children: Box<[Child; MAX_CHILDREN]>,
}

impl MoveGenerator {
    /// For the board, the directions and the number of pieces of `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut neighbours = Box::new([Neighbours::default(); Square::COUNT]);
        for square in puzzle.squares() {
            let beyond = |direction| puzzle.step(puzzle.step(square, direction)?, direction);
            neighbours[square.index()] = Neighbours {
                next: Direction::ALL.map(|direction| puzzle.step(square, direction).unwrap_or(square)),
                beyond: Direction::ALL.map(|direction| beyond(direction).unwrap_or(square)),
            };
        }
        Self {
            domain: Domain::of(puzzle),
            connectivity: puzzle.variant().connectivity(),
            neighbours,
            children: Box::new([Child::default(); MAX_CHILDREN]),
        }
    }

    /// Each position one move from `position`, once. Their order may change between releases.
    ///
    /// # Errors
    /// If `position` is not one of the puzzle's.
    #[inline]
    pub fn successors(
        &mut self,
        position: &Position,
    ) -> Result<
        impl ExactSizeIterator<Item = Position> + DoubleEndedIterator + FusedIterator + Clone + use<'_>,
        PositionError,
    > {
        let parent = *position;
        Ok(self.children(position)?.iter().map(move |&child| parent.after_trusted(child)))
    }

    /// The [successors](Self::successors) as the moves that lead to them, grouped by piece. A
    /// [`Scorer`](crate::heuristic::Scorer) takes them in this form.
    ///
    /// # Errors
    /// If `position` is not one of the puzzle's.
    #[inline]
    pub fn children(&mut self, position: &Position) -> Result<&[Child], PositionError> {
        self.domain.check(position.pieces())?;
        Ok(self.children_of(position.pieces()))
    }

    /// The children of `pieces`, which are trusted to be a position of the puzzle.
    pub(crate) fn children_of(&mut self, pieces: &[Square]) -> &[Child] {
        invariant!(self.domain.check(pieces).is_ok(), "{pieces:?} is no position of the puzzle");
        let len = match self.connectivity {
            Connectivity::Four => self.generate::<4>(pieces),
            Connectivity::Six => self.generate::<6>(pieces),
            Connectivity::Eight => self.generate::<8>(pieces),
        };
        &self.children[..len]
    }

    /// Writes every candidate and counts only the legal ones, since a branch here would be unpredictable.
    fn generate<const DIRECTIONS: usize>(&mut self, pieces: &[Square]) -> usize {
        let neighbours = &*self.neighbours;
        let out = &mut *self.children;
        let mut taken = [false; Square::COUNT];
        // `OCCUPIED`, or one more than the last piece whose chains came here.
        let mut visited_by = [0; Square::COUNT];
        for piece in pieces {
            taken[piece.index()] = true;
            visited_by[piece.index()] = OCCUPIED;
        }
        let mut len = 0;
        for (piece, &from) in (0..).zip(pieces) {
            for &to in &neighbours[from.index()].next[..DIRECTIONS] {
                out[len % MAX_CHILDREN] = Child::new(piece, to);
                len += usize::from(!taken[to.index()]);
            }
            let mut at = from;
            let mut flooded = len;
            loop {
                let Neighbours { next, beyond } = &neighbours[at.index()];
                for direction in 0..DIRECTIONS {
                    let to = beyond[direction];
                    out[len % MAX_CHILDREN] = Child::new(piece, to);
                    let visitor = visited_by[to.index()];
                    let is_new = taken[next[direction].index()] & (visitor <= piece);
                    visited_by[to.index()] = std::hint::select_unpredictable(is_new, piece + 1, visitor);
                    len += usize::from(is_new);
                }
                if flooded == len {
                    break;
                }
                at = out[flooded % MAX_CHILDREN].to();
                flooded += 1;
            }
        }
        len
    }

    /// The move with the fewest jumps that turns `before` into `after`, if one does.
    pub(crate) fn move_between(&self, before: Bitboard, after: Bitboard) -> Option<Move> {
        let only = |squares: Bitboard| squares.iter().next().filter(|_| squares.len() == 1);
        let (from, to) = (only(before - after)?, only(after - before)?);
        let directions = self.connectivity.directions();
        if let Some(&direction) =
            directions.iter().find(|&&direction| self.neighbours[from.index()].next[direction as usize] == to)
        {
            return Some(Move::step(from.cell(), direction));
        }
        let mut visited = before;
        let mut queue = VecDeque::from([(from, Vec::new())]);
        while let Some((at, chain)) = queue.pop_front() {
            if at == to {
                let (&first, rest) = chain.split_first()?;
                return Some(Move::jumps(from.cell(), first, rest.iter().copied()));
            }
            let Neighbours { next, beyond } = self.neighbours[at.index()];
            for &direction in directions {
                let landing = beyond[direction as usize];
                if before.contains(next[direction as usize]) && !visited.contains(landing) {
                    visited.insert(landing);
                    queue.push_back((landing, [&chain[..], &[direction]].concat()));
                }
            }
        }
        None
    }
}

impl fmt::Debug for MoveGenerator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MoveGenerator").field("connectivity", &self.connectivity).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{rules::Replay, testing};

    proptest! {
        #[test]
        fn the_children_are_exactly_the_moves_that_the_checker_accepts(puzzle in testing::puzzles()) {
            let parent = Position::from_squares(puzzle.starts());
            let mut found: Vec<_> =
                MoveGenerator::new(&puzzle).children_of(parent.pieces()).iter().map(|&child| parent.after_trusted(child).occupied()).collect();
            found.sort();
            prop_assert_eq!(found, testing::legal_successors(&puzzle));
        }

        #[test]
        fn each_child_is_spelled_as_a_legal_move(puzzle in testing::puzzles()) {
            let generator = MoveGenerator::new(&puzzle);
            for after in testing::legal_successors(&puzzle) {
                let mut replay = Replay::new(&puzzle);
                replay.play(&generator.move_between(puzzle.starts(), after).unwrap()).unwrap();
                prop_assert_eq!(replay.board().starts(), after);
            }
        }
    }
}
