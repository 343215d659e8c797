//! The board that the judge draws above its answers: a line of column numbers, then rows such as `a ..XX.`.
//!
//! Only its size is taken from it. The ships on it are what the shooter must not know.

use crate::{
    rules::Rules,
    text::typed::{punctuation::is_separator, words::Words},
};

/// One line of the board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoardLine {
    /// The number of columns that it shows.
    pub(crate) width: usize,
    /// The bytes that it takes in the text.
    pub(crate) len: usize,
}

/// The column numbers that start `text`, written as one: `12345678910`.
pub(crate) fn column_numbers(text: &str) -> Option<BoardLine> {
    let mut words = Words::new(text);
    let digits = words.next()?;
    let mut numbers = String::new();
    let width = (1..=Rules::MAX_SIDE).find(|number| {
        numbers += &number.to_string();
        numbers == digits
    })?;
    let len = text.len() - words.rest().len();
    (words.is_at_end() || row(words.rest(), 0).is_some()).then_some(BoardLine { width: width.into(), len })
}

/// The row that starts `text`, if it has the letter of row number `index`.
pub(crate) fn row(text: &str, index: u16) -> Option<BoardLine> {
    let mut words = Words::new(text);
    words.row().filter(|&row| row == index)?;
    let cells = words.rest().strip_prefix(is_separator)?.trim_start_matches(is_separator);
    let rest = cells.trim_start_matches(['.', 'X', 'x']);
    let is_whole = rest.len() < cells.len() && rest.chars().next().is_none_or(is_separator);
    is_whole.then_some(BoardLine { width: cells.len() - rest.len(), len: text.len() - rest.len() })
}
