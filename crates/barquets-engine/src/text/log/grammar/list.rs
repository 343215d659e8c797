//! The grammar of a list of cells that share an answer, such as `Hits: b7 b8`.
//!
//! ```text
//! list = (HITS | MISSES) {cell [number] [AND]}
//! ```
//!
//! Each cell is one word, since the `i 8` of `b7 i 8` is more likely "and 8" than a cell. A range is refused, since
//! the dash of `b7-b9` may as well part two cells.

use super::{
    shot::{miss, unexpected},
    vocabulary::{AND, HIT, HITS, MISS, MISSES, SINKINGS, SUNK},
};
use crate::{
    evidence::{Answer, AnsweredShot},
    text::{
        log::fault::{LogErrorKind, LogPart},
        typed::{cell::joined_cell, punctuation::may_span, words::Words},
    },
};

/// What a list says of its cells.
#[derive(Clone, Copy, Debug)]
pub(super) enum List {
    Hits,
    Misses,
}

impl List {
    /// Reads the word that opens a list, if one stands next. There is no list where `order_matters`.
    pub(super) fn open(words: &mut Words, order_matters: bool) -> Result<Option<Self>, LogErrorKind> {
        // A singular needs a cell, or `Hits: b7 a1 miss` would make a hit of `a1`.
        let has_cell = |words: &Words| joined_cell(&mut words.clone()).is_some();
        let mut accept = |plural, singular| {
            words.attempt(|ahead| (ahead.accept(plural) || ahead.accept(singular) && has_cell(ahead)).then_some(()))
        };
        let hits = accept(HITS, HIT).map(|()| Self::Hits);
        match hits.or_else(|| accept(MISSES, MISS).map(|()| Self::Misses)) {
            Some(_) if order_matters => Err(LogErrorKind::List),
            None if accept(SINKINGS, SUNK).is_some() => Err(LogErrorKind::List),
            list => Ok(list),
        }
    }

    /// Reads one cell of the list.
    pub(super) fn item(self, words: &mut Words) -> Result<AnsweredShot, LogErrorKind> {
        let cell = joined_cell(words).ok_or_else(|| unexpected(LogPart::ListedCell, words))?;
        let has_number = words.clone().number().is_some();
        let answer = match self {
            Self::Hits => Answer::Hit,
            Self::Misses if has_number => miss(words)?,
            Self::Misses => Answer::Miss,
        };
        if words.gap().contains(may_span) && joined_cell(&mut words.clone()).is_some() {
            return Err(LogErrorKind::Range { cell });
        }
        words.attempt(|ahead| (ahead.accept(AND) && joined_cell(&mut ahead.clone()).is_some()).then_some(()));
        Ok(AnsweredShot { cell, answer })
    }
}
