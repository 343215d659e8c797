//! Cells as people type them: `b7`, `B-7`, `7B`, `b 7` or `7 b`. The letter is the row in each.

use grid_core::Cell;

use super::{
    punctuation::{is_dash, skip_punctuation, starts_with_digit},
    words::Words,
};
use crate::rules::cell_name;

/// Reads a cell, if one stands next. It may be off the board.
pub(crate) fn cell(words: &mut Words) -> Option<Cell> {
    words.attempt(letter_first).or_else(|| words.attempt(number_first))
}

/// Reads a cell that is written as one word. Its parts cannot be a number and a word that only happen to meet.
pub(crate) fn joined_cell(words: &mut Words) -> Option<Cell> {
    words.attempt(|ahead| {
        let text = skip_punctuation(ahead.rest());
        let cell = cell(ahead)?;
        let name = &text[..text.len() - ahead.rest().len()];
        name.chars().all(|c| c.is_ascii_alphanumeric() || is_dash(c)).then_some(cell)
    })
}

/// `line`, with the cell that opens it spelt as in a game file.
pub(crate) fn respelt(line: &str) -> String {
    let mut words = Words::new(line);
    match cell(&mut words) {
        Some(cell) => format!("{} {}", cell_name(cell), skip_punctuation(words.rest())),
        None => line.to_owned(),
    }
}

fn letter_first(words: &mut Words) -> Option<Cell> {
    let row = words.row()?;
    words.skip_hyphen();
    Some(Cell { row, col: words.number()?.checked_sub(1)? })
}

/// The letter goes with the nearer number, and with the later one if both are as near: `1 b 7` is no `1b`.
fn number_first(words: &mut Words) -> Option<Cell> {
    let col = words.number()?.checked_sub(1)?;
    let gap = words.gap();
    let row = words.row()?;
    let mut ahead = words.clone();
    ahead.skip_hyphen();
    let is_joined = gap.chars().all(is_dash);
    let letter_is_taken = if is_joined { starts_with_digit(ahead.rest()) } else { ahead.number().is_some() };
    let numbers_the_line = gap.contains(['.', ':']);
    (!letter_is_taken && !numbers_the_line).then_some(Cell { row, col })
}
