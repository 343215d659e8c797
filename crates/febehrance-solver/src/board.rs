//! Move generation.
//!
//! A jump keeps the parity of both coordinates, and the cell jumped over has another. So a chain can never jump its
//! own starting cell, no step ends where a chain does, and the moving piece may stay on the board while its chains
//! are flooded.

use grid_core::{Bitboard, Connectivity, Direction, Square};

use crate::{Move, PieceCount, Puzzle, position::Child};

/// A piece has at most 8 steps and the 63 other squares of its parity. A power of two makes indexing a mask.
pub(crate) const MAX_CHILDREN: usize = (PieceCount::MAX * (8 + 63)).next_power_of_two();

const OCCUPIED: u8 = u8::MAX;

/// The squares one and two away in each direction. Off the board they are the square itself, which is always
/// occupied or already visited, so the loops need no test for the edge.
#[derive(Clone, Copy, Debug, Default)]
struct Reach {
    next: [Square; 8],
    beyond: [Square; 8],
}

/// Lists the moves of positions on one board, without allocating.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    connectivity: Connectivity,
    reach: Box<[Reach; Square::COUNT]>,
    children: Box<[Child; MAX_CHILDREN]>,
}

impl Board {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let mut reach = Box::new([Reach::default(); Square::COUNT]);
        for square in puzzle.squares() {
            let beyond = |direction| puzzle.step(puzzle.step(square, direction)?, direction);
            reach[square.index()] = Reach {
                next: Direction::ALL.map(|direction| puzzle.step(square, direction).unwrap_or(square)),
                beyond: Direction::ALL.map(|direction| beyond(direction).unwrap_or(square)),
            };
        }
        Self {
            connectivity: puzzle.variant().connectivity(),
            reach,
            children: Box::new([Child::default(); MAX_CHILDREN]),
        }
    }

    /// Each position one move away, once, grouped by piece.
    pub(crate) fn children(&mut self, pieces: &[Square]) -> &[Child] {
        let len = match self.connectivity {
            Connectivity::Four => self.generate::<4>(pieces),
            Connectivity::Six => self.generate::<6>(pieces),
            Connectivity::Eight => self.generate::<8>(pieces),
        };
        &self.children[..len]
    }

    /// Writes every candidate and counts only the legal ones, since a branch here would be unpredictable.
    fn generate<const DIRECTIONS: usize>(&mut self, pieces: &[Square]) -> usize {
        let (reach, out) = (&*self.reach, &mut *self.children);
        let mut taken = [false; Square::COUNT];
        // `OCCUPIED`, or one more than the last piece whose chains came here.
        let mut marks = [0; Square::COUNT];
        for piece in pieces {
            taken[piece.index()] = true;
            marks[piece.index()] = OCCUPIED;
        }
        let mut len = 0;
        for (piece, &from) in (0..).zip(pieces) {
            for &to in &reach[from.index()].next[..DIRECTIONS] {
                out[len % MAX_CHILDREN] = Child::new(piece, to);
                len += usize::from(!taken[to.index()]);
            }
            let (mut at, mut flooded) = (from, len);
            loop {
                let Reach { next, beyond } = &reach[at.index()];
                for direction in 0..DIRECTIONS {
                    let to = beyond[direction];
                    out[len % MAX_CHILDREN] = Child::new(piece, to);
                    let mark = marks[to.index()];
                    let is_new = taken[next[direction].index()] & (mark <= piece);
                    marks[to.index()] = std::hint::select_unpredictable(is_new, piece + 1, mark);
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
        let (from, to) = ((before - after).iter().next()?, (after - before).iter().next()?);
        let directions = self.connectivity.directions();
        if let Some(&direction) = directions.iter().find(|&&way| self.reach[from.index()].next[way as usize] == to) {
            return Some(Move::step(from.cell(), direction));
        }
        let mut visited = before;
        let mut queue = std::collections::VecDeque::from([(from, Vec::new())]);
        while let Some((at, chain)) = queue.pop_front() {
            if at == to {
                let (&first, rest) = chain.split_first()?;
                return Some(Move::jumps(from.cell(), first, rest.iter().copied()));
            }
            let Reach { next, beyond } = self.reach[at.index()];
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{check::Replay, position::Position, testing};

    proptest! {
        #[test]
        fn the_children_are_exactly_the_moves_that_the_checker_accepts(puzzle in testing::puzzles()) {
            let parent = Position::new(puzzle.starts());
            let mut found: Vec<_> =
                Board::new(&puzzle).children(parent.pieces()).iter().map(|&child| parent.after(child).occupied()).collect();
            found.sort();
            prop_assert_eq!(found, testing::legal_successors(&puzzle));
        }

        #[test]
        fn each_child_is_spelled_as_a_legal_move(puzzle in testing::puzzles()) {
            let board = Board::new(&puzzle);
            for after in testing::legal_successors(&puzzle) {
                let mut replay = Replay::new(&puzzle);
                replay.play(&board.move_between(puzzle.starts(), after).unwrap()).unwrap();
                prop_assert_eq!(replay.board().starts(), after);
            }
        }
    }
}
