//! The grammar of a game file: ships and shots from tokens.

use std::io::Read;

use grid_core::{
    Cell, Size,
    text::{Gap, Line, Quirk, Reader, Token, TokenKind},
};

use super::{
    heading::{Section, skip_headings},
    orientation::{OrientationWord, Rest, is_spelt_orientation},
};
use crate::{
    placement::{Draft, Violation},
    rules::{Orientation, Rules, Ship},
    text::{
        error::{Expected, Item, ParseError, ParseErrorKind},
        finding::{Finding, FindingKind},
    },
};

/// A value and the line that it starts on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Located<T> {
    pub(super) value: T,
    pub(super) line: Line,
}

/// Reads the ships of a game and then its shots, and notes each departure from the exact format on the way.
#[derive(Debug)]
pub(super) struct Parser<R> {
    pub(super) tokens: Reader<R>,
    size: Size,
    /// What is being read, for messages.
    item: Item,
    /// The row letter that came in one word with the orientation before it, as in `5ha10`.
    joined_row: Option<Located<u8>>,
    /// Whether the next shot is the first, before which the format allows a blank line.
    follows_ships: bool,
}

impl<R: Read> Parser<R> {
    pub(super) fn new(size: Size, source: R) -> Self {
        let tokens = Reader::new(source).keywords(is_spelt_orientation);
        Self { tokens, size, item: Item::Cell, joined_row: None, follows_ships: false }
    }

    /// A parser for [`Self::lone_cell`] or [`Self::lone_ship`], which takes no line for a title.
    pub(super) fn for_lone_value(size: Size, source: R) -> Self {
        let parser = Self::new(size, source);
        Self { tokens: parser.tokens.keywords(|_| true), ..parser }
    }

    /// Reads as many ships as the fleet has, and says what rules they break.
    pub(super) fn fleet(&mut self, rules: &Rules) -> Result<(Draft, Vec<Located<Violation>>), ParseError> {
        let of = rules.fleet().lengths().len();
        let mut ships = Vec::with_capacity(of);
        for index in 0..of {
            self.item = Item::Ship { index, of };
            if index == 0 {
                skip_headings(&mut self.tokens, Section::Ships, self.item)?;
            }
            ships.push(self.ship().map_err(|error| self.blame_invisible(error))?);
        }
        (self.item, self.follows_ships) = (Item::Shot { ships: of }, true);

        let draft = Draft::new(rules.clone(), ships.iter().map(|ship| ship.value));
        let line_of = |violation: &Violation| ships[violation.ship().map_or(of - 1, |listed| listed.index)].line;
        let violations = draft.violations().map(|value| Located { line: line_of(&value), value }).collect();
        Ok((draft, violations))
    }

    /// Reads ships that shots can be answered for. Skipped titles and broken rules go to `warn`.
    pub(super) fn answerable_fleet(
        &mut self,
        rules: &Rules,
        mut warn: impl FnMut(Finding),
    ) -> Result<Draft, ParseError> {
        let fleet = self.fleet(rules);
        self.guesses().for_each(&mut warn);
        let (draft, violations) = fleet?;
        if let Some(fatal) = violations.iter().find(|found| matches!(found.value, Violation::OffBoard { .. })) {
            return Err(ParseError { line: fatal.line, kind: ParseErrorKind::ShipOffBoard(fatal.value.clone()) });
        }
        violations.into_iter().for_each(|violation| warn(violation.into()));
        Ok(draft)
    }

    /// What has been skipped so far that may have been meant as data, in order of line.
    pub(super) fn guesses(&self) -> impl Iterator<Item = Finding> {
        self.tokens.departures().iter().filter(|departure| departure.quirk.is_guess()).map(|&guess| guess.into())
    }

    /// The next shot, or `None` at the end. Reading can go on after [`ParseErrorKind::ShotOffBoard`].
    #[inline]
    pub(super) fn shot(&mut self) -> Result<Option<Located<Cell>>, ParseError> {
        let row = if self.follows_ships { self.first_shot_row()? } else { self.row(Gap::NewLine)? };
        let Some(Located { value: letter, line }) = row else { return Ok(None) };
        let size = self.size;
        let column = self.value(line, Gap::None, Expected::Column { size }, |token| token.number())?;
        // A number after the cell is the length of a ship too many, which must get no answer.
        if let Some(found) = self.tokens.number_ahead()
            && let Item::Shot { ships } = self.item
        {
            let kind = ParseErrorKind::ExtraShip { found: found.to_owned(), ships };
            return Err(ParseError { line: self.tokens.line(), kind });
        }
        let row = u16::from(letter - b'a');
        if row >= size.height() || !(1..=size.width().into()).contains(&column) {
            let found = format!("{}{column}", char::from(letter));
            return Err(ParseError { line, kind: ParseErrorKind::ShotOffBoard { found, size } });
        }
        Ok(Some(Located { value: Cell { row, col: column as u16 - 1 }, line }))
    }

    /// Reads an input that is one cell on the board.
    pub(super) fn lone_cell(&mut self) -> Result<Cell, ParseError> {
        let cell = self.shot()?.ok_or_else(|| self.unexpected_end(Expected::Row { size: self.size }))?;
        self.end().map(|()| cell.value)
    }

    /// Reads an input that is one ship, which may be off the board.
    pub(super) fn lone_ship(&mut self) -> Result<Ship, ParseError> {
        self.item = Item::LoneShip;
        let ship = self.ship().map_err(|error| self.blame_invisible(error))?;
        if let Some(Located { value: letter, line }) = self.joined_row {
            let found = Some(char::from(letter).to_string());
            let kind = ParseErrorKind::Unexpected { item: self.item, expected: Expected::End, found };
            return Err(ParseError { line, kind });
        }
        self.end().map(|()| ship.value)
    }

    fn end(&mut self) -> Result<(), ParseError> {
        match self.tokens.next_token()? {
            Some(token) => Err(unexpected(token.line(), self.item, Expected::End, Some(token))),
            None => Ok(()),
        }
    }

    fn ship(&mut self) -> Result<Located<Ship>, ParseError> {
        let row = match self.joined_row.take() {
            None => self.row(Gap::NewLine)?,
            joined => joined,
        };
        let Located { value: letter, line } =
            row.ok_or_else(|| self.unexpected_end(Expected::Row { size: self.size }))?;
        let column = self
            .value(line, Gap::None, Expected::Column { size: self.size }, |token| up_to(Ship::ORIGIN_LIMIT, token))?;
        let origin = Cell { row: (letter - b'a').into(), col: column - 1 };
        let length = self.length(Located { value: origin, line })?;
        let word = self.value(line, Gap::Space, Expected::Orientation, OrientationWord::parse)?;
        let orientation = match self.lower_case(word.letter) {
            b'h' => Orientation::Horizontal,
            _ => Orientation::Vertical,
        };
        match word.rest {
            Rest::Nothing => {}
            Rest::JoinedRow(row) => {
                self.tokens.note(self.tokens.line(), Quirk::Layout);
                self.joined_row = Some(Located { value: self.lower_case(row), line: self.tokens.line() });
            }
            Rest::SpeltOut => self.tokens.note(self.tokens.line(), Quirk::SpeltOut),
        }
        Ok(Located { value: Ship::trusted(origin, length, orientation), line })
    }

    /// The length of the ship at `origin`. If the line ends first, the cell was probably meant as a shot.
    fn length(&mut self, origin: Located<Cell>) -> Result<u16, ParseError> {
        let Located { value: cell, line } = origin;
        let token = self.tokens.next_token()?;
        if let Item::Ship { index, of } = self.item
            && token.is_none_or(|next| next.line() > line && next.kind() == TokenKind::Word)
        {
            return Err(ParseError { line, kind: ParseErrorKind::EarlyShot { cell, ships: index, of } });
        }
        let Some((length, gap)) = token.and_then(|token| Some((up_to(Rules::MAX_SIDE, token)?, token.gap()))) else {
            return Err(unexpected(line, self.item, Expected::Length, token));
        };
        self.tokens.expect_gap(gap, Gap::Space);
        Ok(length)
    }

    /// As [`Self::row`], for the shot that a label, a header and a blank line may stand before.
    #[cold]
    fn first_shot_row(&mut self) -> Result<Option<Located<u8>>, ParseError> {
        let row = match self.joined_row.take() {
            None => {
                skip_headings(&mut self.tokens, Section::Shots, self.item)?;
                self.row(Gap::BlankLine)?
            }
            joined => joined,
        };
        self.follows_ships = false;
        Ok(row)
    }

    /// The letter that opens a ship or a shot, in lower case, or `None` at the end. The exact format has a new line
    /// before it, or at most `widest_gap`.
    #[inline(always)]
    fn row(&mut self, widest_gap: Gap) -> Result<Option<Located<u8>>, ParseError> {
        let Some(token) = self.tokens.next_token()? else { return Ok(None) };
        let gap = token.gap();
        let line = token.line();
        let &[letter @ (b'a'..=b'z' | b'A'..=b'Z')] = token.bytes() else {
            let error = not_a_row(token, self.item, self.size, self.follows_ships);
            return Err(self.blame_invisible(error));
        };
        match gap {
            Gap::NewLine => {}
            Gap::BlankLine | Gap::BlankLines => self.tokens.expect_gap(gap, widest_gap),
            _ => self.tokens.note(line, Quirk::Layout),
        }
        Ok(Some(Located { value: self.lower_case(letter), line }))
    }

    /// Reads a later value of the ship or shot that starts on `line`. An error names that line, and not the token's:
    /// where a value is left out, the token that stands in its place is on the next line.
    #[inline(always)]
    fn value<T>(
        &mut self,
        line: Line,
        exact_gap: Gap,
        expected: Expected,
        parse: impl Fn(Token) -> Option<T>,
    ) -> Result<T, ParseError> {
        let token = self.tokens.next_token()?;
        let Some((value, gap)) = token.and_then(|token| Some((parse(token)?, token.gap()))) else {
            return Err(unexpected(line, self.item, expected, token));
        };
        self.tokens.expect_gap(gap, exact_gap);
        Ok(value)
    }

    #[inline]
    fn lower_case(&mut self, letter: u8) -> u8 {
        if letter.is_ascii_uppercase() {
            self.tokens.note(self.tokens.line(), Quirk::LetterCase);
        }
        letter.to_ascii_lowercase()
    }

    /// Replaces the complaint about a word if an invisible character follows, which may have cut the word short.
    #[cold]
    fn blame_invisible(&self, error: ParseError) -> ParseError {
        match error.kind {
            ParseErrorKind::Unexpected { .. } | ParseErrorKind::MisplacedLabel { .. } => {
                self.tokens.invisible_ahead().map_or(error, ParseError::from)
            }
            _ => error,
        }
    }

    fn unexpected_end(&self, expected: Expected) -> ParseError {
        unexpected(self.tokens.line(), self.item, expected, None)
    }
}

impl From<Located<Violation>> for Finding {
    fn from(violation: Located<Violation>) -> Self {
        Self { line: violation.line, kind: FindingKind::Violation(violation.value) }
    }
}

#[cold]
fn unexpected(line: Line, item: Item, expected: Expected, found: Option<Token>) -> ParseError {
    let found = found.map(|token| token.to_string());
    ParseError { line, kind: ParseErrorKind::Unexpected { item, expected, found } }
}

/// Why `token` opens no ship or shot. After a shot on the same line, a number is the length of a ship too many,
/// which arrived too late to hold back the answer.
#[cold]
fn not_a_row(token: Token, item: Item, size: Size, follows_ships: bool) -> ParseError {
    let line = token.line();
    match (item, token.kind(), token.gap()) {
        (Item::Shot { ships }, TokenKind::Number, Gap::Space) if !follows_ships => {
            ParseError { line, kind: ParseErrorKind::ExtraShip { found: token.to_string(), ships } }
        }
        (Item::Ship { .. } | Item::Shot { .. }, ..) if Section::labelled(token.bytes()).is_some() => {
            ParseError { line, kind: ParseErrorKind::MisplacedLabel { found: token.to_string(), item } }
        }
        _ => unexpected(line, item, Expected::Row { size }, Some(token)),
    }
}

/// The value of a number from 1 to `limit`.
fn up_to(limit: u16, token: Token) -> Option<u16> {
    token.number()?.try_into().ok().filter(|number| (1..=limit).contains(number))
}
