//! The unit of training data, and its file format.

use std::{array, io};

use febehrance_solver::{
    Puzzle,
    internals::design::{FEATURES, PIECES},
};
use grid_core::{Connectivity, Size, Square};

/// The positions of a group that lie on a short route.
pub(crate) const GOOD: usize = 4;
/// All its positions, the good ones first.
pub(crate) const MEMBERS: usize = 16;

#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub(crate) pieces: [Square; PIECES],
    pub(crate) features: [u8; FEATURES],
}

/// Positions that are equally many moves into a puzzle.
pub(crate) struct Group {
    pub(crate) puzzle: Puzzle,
    /// From the good members to the goals.
    pub(crate) moves_left: u8,
    pub(crate) members: [Member; MEMBERS],
}

const HEAD_BYTES: usize = 2 + 2 * PIECES + 1;
const MEMBER_BYTES: usize = PIECES + FEATURES;

impl Group {
    /// The sides, the starts, the goals and the moves left, then each member's pieces and features, a byte each.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let byte = |square: Square| square.index() as u8;
        let mut bytes = vec![self.puzzle.size().width() as u8, self.puzzle.size().height() as u8];
        bytes.extend(self.puzzle.starts().iter().chain(self.puzzle.goals()).map(byte));
        bytes.push(self.moves_left);
        for member in &self.members {
            bytes.extend(member.pieces.map(byte).iter().chain(&member.features));
        }
        bytes
    }

    /// A last group that is cut short, as by stopping `sample`, is left out.
    pub(crate) fn read_all(bytes: &[u8]) -> io::Result<Vec<Self>> {
        bytes.chunks_exact(HEAD_BYTES + MEMBERS * MEMBER_BYTES).map(Self::read).collect()
    }

    fn read(bytes: &[u8]) -> io::Result<Self> {
        let squares = |at: usize| array::from_fn::<_, PIECES, _>(|index| Square::from_index(bytes[at + index]));
        let size = Size::new(bytes[0].into(), bytes[1].into()).map_err(io::Error::other)?;
        let [starts, goals] = [2, 2 + PIECES].map(|at| squares(at).map(Square::cell));
        let puzzle = Puzzle::new(size, Connectivity::Four, &starts, &goals).map_err(io::Error::other)?;
        let members = array::from_fn(|member| {
            let at = HEAD_BYTES + member * MEMBER_BYTES;
            Member { pieces: squares(at), features: array::from_fn(|index| bytes[at + PIECES + index]) }
        });
        Ok(Self { puzzle, moves_left: bytes[HEAD_BYTES - 1], members })
    }
}
