//! The words of a move, such as `K` and `DD`.

use grid_core::Direction;

use crate::rules::letters;

/// Whether `word` has only the letters of directions. `KKK` is then a mistake in a move, and makes no title.
pub(super) fn is_spelt_like_a_hop(word: &[u8]) -> bool {
    word.iter().all(|letter| b"KGDB".contains(&letter.to_ascii_uppercase()))
}

/// One word of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hop {
    Step(Direction),
    Jump(Direction),
}

impl Hop {
    /// Reads either letter case.
    pub(super) fn parse(word: &[u8]) -> Option<Self> {
        let step = |word: &[u8]| {
            Direction::ALL.into_iter().find(|&direction| word.eq_ignore_ascii_case(letters(direction).as_bytes()))
        };
        let (first, second) = word.split_at(word.len() / 2);
        step(word)
            .map(Self::Step)
            .or_else(|| step(first).filter(|&direction| step(second) == Some(direction)).map(Self::Jump))
    }
}
