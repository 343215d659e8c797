//! The labels and header rows of a game file.

use std::io::Read;

use grid_core::text::{Heading, Quirk, Reader};

use crate::text::error::{Item, ParseError, ParseErrorKind};

/// A part of a game file, which a label may open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    Ships,
    Shots,
}

impl Section {
    /// The section that `word` is the label of, in either letter case.
    pub(super) fn labelled(word: &[u8]) -> Option<Self> {
        match &word.to_ascii_lowercase()[..] {
            b"ships" | b"ship" | b"fleet" => Some(Self::Ships),
            b"shots" | b"shot" => Some(Self::Shots),
            _ => None,
        }
    }
}

enum Meaning {
    Label(Section),
    Header,
    /// A header by which the letter may be the column, or the first number the length.
    OtherOrder,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Cell,
    Row,
    Column,
    Length,
    Orientation,
}

/// Skips the labels and headers that open `section`, whose first value is `item`.
#[cold]
pub(super) fn skip_headings(tokens: &mut Reader<impl Read>, section: Section, item: Item) -> Result<(), ParseError> {
    while let Some((heading, meaning)) = tokens.next_heading(meaning)? {
        let line = heading.line();
        let found = heading.to_string();
        match meaning {
            Meaning::Label(labelled) if labelled == section => tokens.note(line, Quirk::Label),
            Meaning::Label(_) => return Err(ParseError { line, kind: ParseErrorKind::MisplacedLabel { found, item } }),
            Meaning::Header => tokens.note(line, Quirk::Header),
            Meaning::OtherOrder => return Err(ParseError { line, kind: ParseErrorKind::ColumnOrder { found } }),
        }
    }
    Ok(())
}

fn meaning(heading: &Heading) -> Option<Meaning> {
    use Field::{Cell, Column, Length, Orientation, Row};

    let words = heading.words();
    match words[..] {
        [word] if Section::labelled(word.as_bytes()).is_some() => {
            // With no colon, `Shots` may as well be the name of the file.
            let is_label = heading.has_colon() || !heading.could_be_title();
            return Section::labelled(word.as_bytes()).filter(|_| is_label).map(Meaning::Label);
        }
        // People differ on which of the two is the row.
        ["x", "y"] | ["y", "x"] => return Some(Meaning::OtherOrder),
        _ => {}
    }
    let fields: Vec<_> = words.into_iter().map(field).collect::<Option<_>>()?;
    let place = |wanted| fields.iter().position(|&field| field == wanted);
    if let [Cell] | [Row, Column] | [Cell, Length, Orientation] | [Row, Column, Length, Orientation] = fields[..] {
        return Some(Meaning::Header);
    }
    // Any other change of order puts a letter where a number belongs, so the values themselves are refused.
    let (row, column) = (place(Row)?, place(Column)?);
    (column < row || place(Length).is_some_and(|length| length < column)).then_some(Meaning::OtherOrder)
}

fn field(word: &str) -> Option<Field> {
    Some(match word {
        "cell" | "position" | "origin" => Field::Cell,
        "row" => Field::Row,
        "column" | "col" => Field::Column,
        "length" | "len" | "size" => Field::Length,
        "orientation" | "direction" | "dir" => Field::Orientation,
        _ => return None,
    })
}
