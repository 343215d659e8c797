//! The grammar of a game file: ships and shots from tokens.

use std::io::Read;

use grid_core::{
    Cell, Size,
    text::{Gap, Line, Quirk, Reader, Token, TokenKind},
};

use super::{
    error::{Expected, Item, ParseError, ParseErrorKind},
    finding::{Finding, FindingKind},
};
use crate::{
    placement::{Draft, Violation},
    rules::{Orientation, Rules, Ship},
};

/// A value and the line that it starts on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Located<T> {
    pub(super) value: T,
    pub(super) line: Line,
}

/// The word that ends a ship.
struct OrientationWord {
    /// `h` or `v`, in either case.
    letter: u8,
    /// The row letter of the next ship or shot, if no space comes before it.
    joined_row: Option<u8>,
}

impl OrientationWord {
    fn parse(token: Token) -> Option<Self> {
        match *token.bytes() {
            [letter @ (b'h' | b'H' | b'v' | b'V')] => Some(Self { letter, joined_row: None }),
            [letter @ (b'h' | b'H' | b'v' | b'V'), row] => Some(Self { letter, joined_row: Some(row) }),
            _ => None,
        }
    }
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

    /// A parser for [`Self::lone_cell`], which takes no line for a title.
    pub(super) fn for_cell(size: Size, source: R) -> Self {
        let parser = Self::new(size, source);
        Self { tokens: parser.tokens.keywords(|_| true), ..parser }
    }

    /// Reads as many ships as the fleet has, and says what rules they break.
    pub(super) fn fleet(&mut self, rules: &Rules) -> Result<(Draft, Vec<Located<Violation>>), ParseError> {
        let of = rules.fleet().lengths().len();
        let mut ships = Vec::with_capacity(of);
        for index in 0..of {
            self.item = Item::Ship { index, of };
            ships.push(self.ship()?);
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
        let titles = self.tokens.departures().iter().filter(|departure| departure.quirk == Quirk::Title);
        titles.for_each(|&title| warn(title.into()));
        let (draft, violations) = fleet?;
        if let Some(fatal) = violations.iter().find(|found| matches!(found.value, Violation::OffBoard { .. })) {
            return Err(ParseError { line: fatal.line, kind: ParseErrorKind::ShipOffBoard(fatal.value.clone()) });
        }
        violations.into_iter().for_each(|violation| warn(violation.into()));
        Ok(draft)
    }

    /// The next shot, or `None` at the end. Reading can go on after [`ParseErrorKind::ShotOffBoard`].
    #[inline]
    pub(super) fn shot(&mut self) -> Result<Option<Located<Cell>>, ParseError> {
        let Some(Located { value: letter, line }) = self.row()? else { return Ok(None) };
        let size = self.size;
        let column = self.value(line, Gap::None, Expected::Column { size }, |token| token.number())?;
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
        match self.tokens.next_token()? {
            Some(token) => Err(unexpected(token.line(), self.item, Expected::End, Some(token))),
            None => Ok(cell.value),
        }
    }

    fn ship(&mut self) -> Result<Located<Ship>, ParseError> {
        let Located { value: letter, line } =
            self.row()?.ok_or_else(|| self.unexpected_end(Expected::Row { size: self.size }))?;
        let column = self
            .value(line, Gap::None, Expected::Column { size: self.size }, |token| up_to(Ship::ORIGIN_LIMIT, token))?;
        let origin = Cell { row: (letter - b'a').into(), col: column - 1 };
        let length = self.length(Located { value: origin, line })?;
        let word = self.value(line, Gap::Space, Expected::Orientation, OrientationWord::parse)?;
        let orientation = match self.lower_case(word.letter) {
            b'h' => Orientation::Horizontal,
            _ => Orientation::Vertical,
        };
        if let Some(row) = word.joined_row {
            self.tokens.note(self.tokens.line(), Quirk::Layout);
            self.joined_row = Some(Located { value: self.lower_case(row), line: self.tokens.line() });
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

    /// The letter that opens a ship or a shot, in lower case, or `None` at the end.
    #[inline(always)]
    fn row(&mut self) -> Result<Option<Located<u8>>, ParseError> {
        let follows_ships = std::mem::take(&mut self.follows_ships);
        if self.joined_row.is_some() {
            return Ok(self.joined_row.take());
        }
        let Some(token) = self.tokens.next_token()? else { return Ok(None) };
        let (gap, line) = (token.gap(), token.line());
        let &[letter @ (b'a'..=b'z' | b'A'..=b'Z')] = token.bytes() else {
            return Err(not_a_row(token, self.item, self.size, follows_ships));
        };
        let exact_gap = if follows_ships && matches!(gap, Gap::BlankLine | Gap::BlankLines) {
            Gap::BlankLine
        } else {
            Gap::NewLine
        };
        self.tokens.expect_gap(gap, exact_gap);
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

/// Why `token` opens no ship or shot. After a shot on the same line, a number is the length of a ship too many.
#[cold]
fn not_a_row(token: Token, item: Item, size: Size, follows_ships: bool) -> ParseError {
    let line = token.line();
    match (item, token.kind(), token.gap()) {
        (Item::Shot { ships }, TokenKind::Number, Gap::Space) if !follows_ships => {
            ParseError { line, kind: ParseErrorKind::ExtraShip { found: token.to_string(), ships } }
        }
        _ => unexpected(line, item, Expected::Row { size }, Some(token)),
    }
}

/// The value of a number from 1 to `limit`.
fn up_to(limit: u16, token: Token) -> Option<u16> {
    token.number()?.try_into().ok().filter(|number| (1..=limit).contains(number))
}

/// `a1 5 horizontal` is a ship with a mistake, and must not be skipped as a title.
fn is_spelt_orientation(word: &[u8]) -> bool {
    let word = word.to_ascii_lowercase();
    ["horizontal", "horitzontal", "vertical"].iter().any(|whole| whole.as_bytes().starts_with(&word))
}
