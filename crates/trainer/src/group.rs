//! The unit of training data, and its file format.

use std::io;

use febehrance_solver::{Puzzle, internals::network::FEATURES};
use grid_core::{Bitboard, Connectivity, Size, Square};

/// The positions of a group that lie on a short route.
pub(crate) const GOOD: usize = 4;
/// All its positions, the good ones first.
pub(crate) const MEMBERS: usize = 16;

/// One position of a group.
#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub(crate) pieces: Bitboard,
    pub(crate) features: [u16; FEATURES],
}

/// Positions that are equally many moves into a puzzle. The network should score the good ones below the others.
pub(crate) struct Group {
    pub(crate) puzzle: Puzzle,
    /// From the good members to the goals.
    pub(crate) moves_left: u8,
    pub(crate) members: [Member; MEMBERS],
}

impl Group {
    /// The sides, the numbers of directions and pieces, and the moves left; the starts and the goals; then each
    /// member's pieces and features. A feature takes two bytes and all else one.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let byte = |square: Square| square.index() as u8;
        let size = self.puzzle.size();
        let variant = self.puzzle.variant();
        let counts = [variant.connectivity().directions().len(), variant.pieces().get()];
        let mut bytes =
            vec![size.width() as u8, size.height() as u8, counts[0] as u8, counts[1] as u8, self.moves_left];
        bytes.extend(self.puzzle.starts().iter().chain(self.puzzle.goals()).map(byte));
        for member in &self.members {
            bytes.extend(member.pieces.iter().map(byte).chain(member.features.into_iter().flat_map(u16::to_le_bytes)));
        }
        bytes
    }

    /// The groups of a file, which holds one after another.
    pub(crate) fn read_all(mut bytes: &[u8]) -> io::Result<Vec<Self>> {
        std::iter::from_fn(|| (!bytes.is_empty()).then(|| Self::read(&mut bytes))).collect()
    }

    fn read(bytes: &mut &[u8]) -> io::Result<Self> {
        let mut take = |len: usize| bytes.split_off(..len).ok_or_else(|| io::Error::other("a group is cut short"));
        let &[width, height, directions, pieces, moves_left] = take(5)? else { unreachable!("five bytes") };
        let size = Size::new(width.into(), height.into()).map_err(io::Error::other)?;
        let connectivity = Connectivity::ALL
            .into_iter()
            .find(|connectivity| connectivity.directions().len() == usize::from(directions));
        let connectivity = connectivity.ok_or_else(|| io::Error::other("a group has no such directions"))?;
        let cells: Vec<_> = take(2 * usize::from(pieces))?.iter().map(|&at| Square::from_index(at).cell()).collect();
        let (starts, goals) = cells.split_at(pieces.into());
        let puzzle = Puzzle::new(size, connectivity, starts, goals).map_err(io::Error::other)?;
        let mut members = [Member { pieces: Bitboard::EMPTY, features: [0; _] }; _];
        for member in &mut members {
            member.pieces = take(pieces.into())?.iter().map(|&at| Square::from_index(at)).collect();
            let pairs = take(2 * FEATURES)?.as_chunks().0;
            member.features = std::array::from_fn(|index| u16::from_le_bytes(pairs[index]));
        }
        Ok(Self { puzzle, moves_left, members })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing;

    #[test]
    fn groups_come_back_from_their_file_unless_it_is_cut_short() {
        let file = |groups: &[Group]| groups.iter().flat_map(Group::to_bytes).collect::<Vec<_>>();
        let groups = testing::groups(1);
        let bytes = file(&groups);
        let read = Group::read_all(&bytes).unwrap();
        assert!(read.len() > 1 && read[1].puzzle == groups[1].puzzle && file(&read) == bytes);
        assert_eq!(Group::read_all(&bytes[..bytes.len() - 1]).err().unwrap().to_string(), "a group is cut short");
    }
}
