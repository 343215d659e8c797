//! The grammar of one answered shot.
//!
//! ```text
//! shot = row column (HIT | MISS [distance] | [HIT [AND]] SUNK length)
//! ```
//!
//! Words such as `at distance` may stand before a number. A shot ends its line, or the next shot's cell follows it.

use grid_core::Cell;

use super::{
    fault::{LogErrorKind, LogPart},
    vocabulary::{AND, BEFORE_DISTANCE, BEFORE_LENGTH, HIT, MISS, ORIENTATION, SUNK},
    words::Words,
};
use crate::evidence::{Answer, AnsweredShot};

/// Reads a cell, which may be off the board, and an answer of any kind.
pub(super) fn answered_shot(words: &mut Words) -> Result<AnsweredShot, LogErrorKind> {
    let cell = cell(words).ok_or_else(|| unexpected(LogPart::Cell, words))?;
    let answer = answer(words, cell)?;
    if is_at_next_shot(words) { Ok(AnsweredShot { cell, answer }) } else { Err(unexpected(LogPart::End, words)) }
}

/// Reads a cell, if one stands next.
pub(super) fn cell(words: &mut Words) -> Option<Cell> {
    words.attempt(|ahead| Some(Cell { row: ahead.row()?, col: ahead.number()?.checked_sub(1)? }))
}

fn answer(words: &mut Words, cell: Cell) -> Result<Answer, LogErrorKind> {
    if words.accept(MISS) {
        return miss(words);
    }
    let is_hit = words.accept(HIT);
    if words.accept(SUNK) || is_hit && words.accept_pair(AND, SUNK) {
        while words.accept(BEFORE_LENGTH) {}
        return match words.number() {
            Some(length) => Ok(Answer::Sunk { length }),
            None if is_at_next_shot(words) => Err(LogErrorKind::NoLength { cell }),
            None => Err(unexpected(LogPart::Length, words)),
        };
    }
    let mut ahead = words.clone();
    if is_hit {
        Ok(Answer::Hit)
    } else if is_at_next_shot(words) {
        Err(LogErrorKind::NoAnswer { cell })
    } else if ahead.number().is_some() && ahead.accept(ORIENTATION) {
        Err(LogErrorKind::Ship)
    } else {
        Err(unexpected(LogPart::Answer, words))
    }
}

/// Reads what follows the word for a miss.
fn miss(words: &mut Words) -> Result<Answer, LogErrorKind> {
    if is_at_next_shot(words) {
        return Ok(Answer::Miss);
    }
    while words.accept(BEFORE_DISTANCE) || words.accept_pair(&["a"], &["distancia"]) {}
    words.number().map(|distance| Answer::MissAt { distance }).ok_or_else(|| unexpected(LogPart::Distance, words))
}

fn is_at_next_shot(words: &Words) -> bool {
    words.is_at_end() || cell(&mut words.clone()).is_some()
}

fn unexpected(expected: LogPart, words: &Words) -> LogErrorKind {
    LogErrorKind::Unexpected { expected, found: words.quote() }
}
