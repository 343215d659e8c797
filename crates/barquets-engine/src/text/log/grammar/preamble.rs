//! Telling titles, labels and header rows from answers.
//!
//! A line that may be an answer with a mistake is never a title, so that the mistake is reported.

use grid_core::Size;

use super::{
    opening::Opening,
    vocabulary::{HEADING, has_answer_word, is_list_word},
};
use crate::text::{
    log::lines::MAX_ITEM,
    session::Remark,
    typed::{
        cell::{cell, joined_cell},
        punctuation::skip_punctuation,
        words::{Words, is_one_of, word_starts},
    },
};

/// The most title lines, as in any other file.
pub(crate) const MAX_TITLES: usize = 5;
const MIN_TITLE_LETTERS: usize = 3;
/// As in `row sums: 2 1 0`. With more words before them, numbers are part of a title.
const MAX_LABEL_WORDS: usize = 2;
const MIN_YEAR: u16 = 1000;

/// A line before the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preamble {
    /// A label such as `answers:`, or a header row such as `cell,answer`.
    Heading,
    /// A header by which the letter may be the column.
    OtherOrder,
    Title,
}

/// What `line` is, or `None` if it is data for a board of `size`.
pub(crate) fn classify(line: &str, size: Size) -> Option<Preamble> {
    if line.len() > MAX_ITEM {
        return None;
    }
    let words = Words::new(line);
    let place = |names: &[&str]| words.clone().position(|word| is_one_of(word, names));
    let is_heading = words.clone().all(|word| is_one_of(word, HEADING));
    if is_heading || words.clone().any(|word| is_one_of(word, HEADING) && is_title_word(word)) {
        let has_axes = place(&["x"]).and(place(&["y"])).is_some();
        let column_first = place(&["column", "col"]).zip(place(&["row"])).is_some_and(|(column, row)| column < row);
        if has_axes || column_first {
            return Some(Preamble::OtherOrder);
        }
    }
    // A lone `x` is no heading.
    if !words.clone().any(is_title_word) || may_be_data(line, size) {
        return None;
    }
    Some(if is_heading { Preamble::Heading } else { Preamble::Title })
}

fn may_be_data(line: &str, size: Size) -> bool {
    let names_shooter = Opening::read(&mut Words::new(line)).shooter.is_some();
    let is_dialogue = match Remark::of(line) {
        Some(Remark::Welcome) => true,
        // Without its count of hits, `Your fleet` may be anyone's title.
        Some(Remark::Caption) => line.contains('/'),
        Some(Remark::Aside) | None => false,
    };
    let has_values = names_cell(line, size) || starts_list(line) || is_row_of_numbers(line);
    has_values || has_answer_word(line) || names_shooter || is_dialogue
}

/// Whether `line` names a cell of the board. One of two words counts only at either end: `take a 2nd look` has none.
fn names_cell(line: &str, size: Size) -> bool {
    let mut words = Words::new(line);
    Opening::read(&mut words);
    let last = word_starts(line).find_map(|mut words| cell(&mut words).filter(|_| words.is_at_end()));
    let joined = word_starts(line).filter_map(|mut words| joined_cell(&mut words));
    joined.chain(cell(&mut words)).chain(last).any(|cell| size.contains(cell))
}

/// Whether a word such as `hits` stands before what may be a cell, in any alphabet and on any board.
fn starts_list(line: &str) -> bool {
    let is_number = |word: &str| word.starts_with(char::is_numeric) && !is_year(word);
    Words::new(line).skip_while(|word| !is_list_word(word)).take(3).any(is_number)
}

/// Whether `line` is a label and a row of numbers. The parts of `3/1` or `10:30` are none.
fn is_row_of_numbers(line: &str) -> bool {
    let is_number = |word: &str| {
        let mut words = Words::new(word);
        words.number().is_some() && words.is_at_end() && !is_year(word)
    };
    let words = line.split([' ', ',', ';', '|']).filter(|word| !skip_punctuation(word).is_empty());
    let numbers = words.clone().rev().take_while(|word| is_number(word)).count();
    numbers >= 2 && words.count() - numbers <= MAX_LABEL_WORDS
}

fn is_year(word: &str) -> bool {
    Words::new(word).number().is_some_and(|number| number >= MIN_YEAR)
}

/// Whether `word` is long enough, and is not a run of marks in a drawing of the board.
fn is_title_word(word: &str) -> bool {
    let is_drawn = word.chars().all(|c| "XxOo".contains(c));
    word.chars().filter(|c| c.is_alphabetic()).count() >= MIN_TITLE_LETTERS && !is_drawn
}
