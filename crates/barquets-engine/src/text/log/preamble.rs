//! Telling titles, labels and header rows from answers.
//!
//! A line that may be an answer with a mistake is never a title, so that the mistake is reported.

use grid_core::Size;

use super::{
    lines::MAX_ITEM,
    shot::cell,
    vocabulary::{HEADING, HIT, MISS, SUNK},
    words::{Words, is_one_of},
};

/// The most title lines, as in any other file.
pub(super) const MAX_TITLES: usize = 5;
const MIN_TITLE_LETTERS: usize = 3;

/// A line before the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Preamble {
    /// A label such as `answers:`, or a header row such as `cell,answer`.
    Heading,
    /// A header by which the letter may be the column.
    OtherOrder,
    Title,
}

/// What `line` is, or `None` if it is data for a board of `size`.
pub(super) fn classify(line: &str, size: Size) -> Option<Preamble> {
    if line.len() > MAX_ITEM {
        return None;
    }
    let words = Words::new(line);
    let place = |names: &[&str]| words.clone().position(|word| is_one_of(word, names));
    if words.clone().all(|word| is_one_of(word, HEADING)) {
        let has_axes = place(&["x"]).and(place(&["y"])).is_some();
        let column_first = place(&["column", "col"]).zip(place(&["row"])).is_some_and(|(column, row)| column < row);
        if has_axes || column_first {
            return Some(Preamble::OtherOrder);
        }
        // A lone `x` is no heading.
        return words.clone().any(is_title_word).then_some(Preamble::Heading);
    }
    let opens_with_cell = cell(&mut words.clone()).is_some_and(|cell| size.contains(cell));
    let has_answer = [HIT, MISS, SUNK].into_iter().any(|names| place(names).is_some());
    (!opens_with_cell && !has_answer && words.clone().any(is_title_word)).then_some(Preamble::Title)
}

/// Whether `word` is long enough, and is not a ship in a row of the board.
fn is_title_word(word: &str) -> bool {
    word.chars().filter(|c| c.is_alphabetic()).count() >= MIN_TITLE_LETTERS && !word.trim_matches(['X', 'x']).is_empty()
}
