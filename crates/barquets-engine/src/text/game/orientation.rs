//! The word that ends a ship: `h` or `v`, or either in full.

use grid_core::text::Token;

/// English and Spanish share their words. Catalan differs in one.
const IN_FULL: [&[u8]; 3] = [b"horizontal", b"horitzontal", b"vertical"];

pub(super) struct OrientationWord {
    /// `h` or `v`, in either case.
    pub(super) letter: u8,
    pub(super) rest: Rest,
}

/// What follows the first letter.
pub(super) enum Rest {
    Nothing,
    /// The row letter of the next ship or shot, with no space before it.
    JoinedRow(u8),
    SpeltOut,
}

impl OrientationWord {
    pub(super) fn parse(token: Token) -> Option<Self> {
        let word = token.bytes();
        let rest = match *word {
            [b'h' | b'H' | b'v' | b'V'] => Rest::Nothing,
            [b'h' | b'H' | b'v' | b'V', row] => Rest::JoinedRow(row),
            _ if IN_FULL.iter().any(|whole| whole.eq_ignore_ascii_case(word)) => Rest::SpeltOut,
            _ => return None,
        };
        Some(Self { letter: word[0], rest })
    }
}

/// Whether `word` is an orientation in full or cut short. `a1 5 horiz` is a ship with a mistake, and no title.
pub(super) fn is_spelt_orientation(word: &[u8]) -> bool {
    let word = word.to_ascii_lowercase();
    IN_FULL.iter().any(|whole| whole.starts_with(&word))
}
