//! What may stand before the first answer of a line.
//!
//! ```text
//! opening = [[TURN] number] [PERSON | COMPUTER]
//! ```

use super::vocabulary::{COMPUTER, PERSON, TURN};
use crate::{
    play::Player,
    text::typed::{
        cell::{cell, joined_cell},
        punctuation::starts_with_digit,
        words::Words,
    },
};

/// The number of a line, and whose shot it tells of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Opening {
    pub(super) turn: Option<u16>,
    /// The person is the first player, as in a session.
    pub(super) shooter: Option<Player>,
}

impl Opening {
    /// Reads whatever there is of an opening.
    pub(super) fn read(words: &mut Words) -> Self {
        // Elsewhere these would change the meaning of a number.
        while words.accept(&[">", "+"]) {}
        Self { turn: turn(words), shooter: words.attempt(shooter) }
    }
}

/// Whether `words` open with a number and a letter apart, as `7 b` does. So does a numbered line with no column.
pub(super) fn is_loose_cell(words: &Words) -> bool {
    words.clone().next().is_some_and(starts_with_digit) && joined_cell(&mut words.clone()).is_none()
}

fn turn(words: &mut Words) -> Option<u16> {
    words.attempt(|ahead| {
        let is_named = ahead.accept(TURN);
        let read_cell = if is_named { joined_cell } else { cell };
        let is_column = read_cell(&mut ahead.clone()).is_some();
        let number = ahead.number()?;
        (!is_column && !ahead.gap().is_empty() && !ahead.is_at_end()).then_some(number)
    })
}

fn shooter(words: &mut Words) -> Option<Player> {
    let names = [(PERSON, Player::First), (COMPUTER, Player::Second)];
    let (_, shooter) = names.into_iter().find(|(names, _)| words.accept(names))?;
    // `You win` is a sentence.
    (words.gap().contains(':') || cell(&mut words.clone()).is_some()).then_some(shooter)
}
