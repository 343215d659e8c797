//! What several test files use.
use febehrance_solver::{PieceCount, Puzzle, Variant, grid_core::Connectivity, text};

/// The 3×3 block from corner to corner of 8×8, in the exact format.
pub(crate) const CORNER: &str =
    "8 8\n1 3\n2 3\n3 3\n1 2\n2 2\n3 2\n1 1\n2 1\n3 1\n6 8\n7 8\n8 8\n6 7\n7 7\n8 7\n6 6\n7 6\n8 6\n";

pub(crate) fn variant(pieces: usize, connectivity: Connectivity) -> Variant {
    Variant::new(PieceCount::new(pieces).unwrap(), connectivity)
}

/// A puzzle with as many pieces as `text` lists.
pub(crate) fn puzzle(text: &str, connectivity: Connectivity) -> Puzzle {
    text::read_puzzle(text.as_bytes(), variant(text.split_whitespace().count() / 4, connectivity)).unwrap().value
}
