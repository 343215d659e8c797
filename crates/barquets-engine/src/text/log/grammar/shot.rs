//! The grammar of one answered shot.
//!
//! ```text
//! shot = cell (HIT | MISS [distance] | [HIT [AND]] SUNK [length])
//! ```
//!
//! Words such as `at distance` may stand before a number. A shot ends its line, or the next shot's cell follows it.

use grid_core::{Cell, Size};

use super::{
    opening::is_loose_cell,
    vocabulary::{AND, BEFORE_DISTANCE, BEFORE_LENGTH, HIT, MISS, ORIENTATION, SUNK},
};
use crate::{
    evidence::{Answer, AnsweredShot},
    text::{
        log::fault::{LogErrorKind, LogPart},
        typed::{
            cell::{cell, joined_cell},
            words::Words,
        },
    },
};

/// Reads a cell, which may be off the board of `size`, and an answer of any kind.
pub(super) fn answered_shot(words: &mut Words, size: Size) -> Result<AnsweredShot, LogErrorKind> {
    let shot_at = cell(words).ok_or_else(|| unexpected(LogPart::Cell, words))?;
    let answer = answer(words).unwrap_or_else(|| Err(no_answer(words, shot_at, size)))?;
    if words.is_at_end() || cell(&mut words.clone()).is_some() {
        Ok(AnsweredShot { cell: shot_at, answer })
    } else {
        Err(unexpected(LogPart::End, words))
    }
}

/// Reads what follows the word for a miss.
pub(super) fn miss(words: &mut Words) -> Result<Answer, LogErrorKind> {
    words.skip_hyphen();
    if lacks_number(words) {
        return Ok(Answer::Miss);
    }
    while words.accept(BEFORE_DISTANCE) || words.accept_pair(&["a"], &["distancia"]) {}
    words.number().map(|distance| Answer::MissAt { distance }).ok_or_else(|| unexpected(LogPart::Distance, words))
}

pub(super) fn unexpected(expected: LogPart, words: &Words) -> LogErrorKind {
    LogErrorKind::Unexpected { expected, found: words.quote() }
}

/// Reads an answer, if a word for one stands next.
fn answer(words: &mut Words) -> Option<Result<Answer, LogErrorKind>> {
    if words.accept(MISS) {
        return Some(miss(words));
    }
    let is_hit = words.accept(HIT);
    if words.accept(SUNK) || is_hit && words.accept_pair(AND, SUNK) {
        return Some(sinking(words));
    }
    is_hit.then_some(Ok(Answer::Hit))
}

/// Reads what follows the word for a sinking.
fn sinking(words: &mut Words) -> Result<Answer, LogErrorKind> {
    words.skip_hyphen();
    while words.accept(BEFORE_LENGTH) {}
    if lacks_number(words) {
        return Ok(Answer::SunkAnyLength);
    }
    words.number().map(|length| Answer::Sunk { length }).ok_or_else(|| unexpected(LogPart::Length, words))
}

/// Whether the answer ends before a distance or a length. A number is the next shot's only if a letter is joined to it,
/// and no whole shot starts at that letter.
fn lacks_number(words: &Words) -> bool {
    let mut ahead = words.clone();
    let precedes_shot = ahead.number().is_some()
        && cell(&mut ahead).is_some()
        && [HIT, MISS, SUNK].iter().any(|names| ahead.accept(names));
    words.is_at_end() || cell(&mut words.clone()).is_some() && !is_loose_cell(words) && !precedes_shot
}

/// Why `words` are no answer to the shot at `cell`.
fn no_answer(words: &Words, cell: Cell, size: Size) -> LogErrorKind {
    let mut ahead = words.clone();
    if ahead.number().is_some() && ahead.accept(ORIENTATION) {
        LogErrorKind::Ship
    } else if words.is_at_end() || joined_cell(&mut words.clone()).is_some_and(|next| size.contains(next)) {
        LogErrorKind::NoAnswer { cell }
    } else {
        unexpected(LogPart::Answer, words)
    }
}
