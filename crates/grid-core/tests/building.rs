//! Grids from rows and from text, and back to text.

use std::iter;

use grid_core::{Grid, ParseGridErrorKind, RowsError, ShapeError, Size};
use proptest::{collection::vec, prelude::*};

fn refusal<T>(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> RowsError {
    Grid::from_rows(rows).err().expect("the rows make no grid")
}

fn picture(text: &str) -> Grid<char> {
    text.parse().unwrap()
}

#[test]
fn arrays_vectors_and_iterators_make_the_same_grid() {
    let expected = Ok(Grid::from_vec(Size::of::<3, 2>(), (0..6).collect()).unwrap());
    assert_eq!(Grid::from_rows([[0, 1, 2], [3, 4, 5]]), expected);
    assert_eq!(Grid::from_rows(vec![vec![0, 1, 2], vec![3, 4, 5]]), expected);
    assert_eq!(Grid::from_rows((0..2).map(|row| 3 * row..3 * row + 3)), expected);
}

#[test]
fn a_ragged_row_is_named() {
    let short = refusal([0..3, 0..3, 0..2]);
    assert!(matches!(short, RowsError { row: 2, kind: ShapeError::ShortRow { found: 2, width: 3, .. }, .. }));
    assert_eq!(short.to_string(), "row 2: the row has length 2, but the first row has length 3");
    assert!(matches!(refusal([0..3, 0..4]), RowsError { row: 1, kind: ShapeError::LongRow { width: 3, .. }, .. }));
}

#[test]
fn input_without_a_cell_is_refused() {
    for error in [refusal([[0; 2]; 0]), refusal([0..0, 0..2]), refusal(iter::repeat(0..0))] {
        assert_eq!((error.row, error.kind), (0, ShapeError::Empty));
    }
    for text in ["", "\n\r\n", "\u{FEFF}"] {
        let error = text.parse::<Grid<char>>().unwrap_err();
        assert_eq!((error.line.get(), error.kind), (1, ParseGridErrorKind::Shape(ShapeError::Empty)));
    }
}

#[test]
fn the_largest_sizes_are_accepted_and_the_next_refused() {
    let blank = |width, height| Grid::from_rows(vec![vec![(); width]; height]).map(|grid| grid.size());
    for (width, height) in [(32_767, 1), (1, 32_767), (16_384, 16_384)] {
        assert_eq!(blank(width, height).ok(), Size::from_sides(width, height).ok());
    }
    let messages =
        [blank(32_768, 1), blank(1, 32_768), blank(16_384, 16_385)].map(|size| size.unwrap_err().to_string());
    assert_eq!(messages[0], "row 0: the row is longer than the limit of 32767 cells");
    assert_eq!(messages[1], "row 32767: a grid of width 1 may have at most 32767 rows");
    assert_eq!(messages[2], "row 16384: a grid of width 16384 may have at most 16384 rows");
}

#[test]
fn endless_iterators_are_refused_early() {
    assert!(matches!(refusal(iter::repeat(iter::repeat(0))).kind, ShapeError::TooWide { limit: 32_767, .. }));
    assert!(matches!(refusal([0..2, 0..u64::MAX]).kind, ShapeError::LongRow { width: 2, .. }));

    let mut with_hint = 0;
    let mut without_hint = 0;
    let hinted = refusal(iter::repeat(0..2).inspect(|_| with_hint += 1));
    assert_eq!(refusal(iter::from_fn(|| Some(0..2)).inspect(|_| without_hint += 1)), hinted);
    assert_eq!((with_hint, without_hint, hinted.row), (1, 32_768, 32_767));
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let clean = Grid::from_rows([['#', ' ', 'é'], ['.', '.', '#']]).unwrap();
    for end in ["\n", "\r\n", "\r"] {
        for before in ["", "\u{FEFF}", "\n", "\u{FEFF}\n\n"] {
            for after in ["", "\n", "\n\n\n", "\n \n\t\n", "\n\n   \n", "\n      "] {
                let text = format!("{before}# é\n..#{after}").replace('\n', end);
                assert_eq!(picture(&text), clean, "{text:?}");
            }
        }
    }
}

#[test]
fn a_full_line_of_spaces_is_a_row() {
    assert_eq!(picture("  \nab\n  \n").size(), Size::of::<2, 3>());
}

#[test]
fn misshapen_text_is_refused_at_the_line_that_an_editor_shows() {
    for (text, message) in [
        ("\r\nab\r\nc\r\n", "line 3: the row has length 1, but the first row has length 2"),
        ("ab\n\ncd", "line 2: the row has length 0, but the first row has length 2"),
        ("ab\rcd ", "line 2: the row is longer than the first row, which has length 2"),
        (&"x".repeat(32_768), "line 1: the row is longer than the limit of 32767 cells"),
        (&"x\n".repeat(32_768), "line 32768: a grid of width 1 may have at most 32767 rows"),
    ] {
        assert_eq!(text.parse::<Grid<char>>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_refused_character_comes_with_its_place_and_cause_and_is_escaped() {
    let letter = |c: char| if c.is_alphabetic() { Ok(c) } else { Err(format!("{c} is no letter")) };
    let error = Grid::parse_with("\u{FEFF}ab\né\u{1B}", letter).unwrap_err();
    assert_eq!(error.to_string(), "line 2: cannot read `<U+001B>` in column 2: <U+001B> is no letter");
    let ParseGridErrorKind::Character { column, character, cause, .. } = error.kind else { panic!("{error}") };
    assert_eq!((error.line.get(), column, character, &*cause), (2, 2, '\u{1B}', "\u{1B} is no letter"));
}

#[test]
fn numbers_print_in_aligned_columns() {
    assert_eq!(Grid::from_rows([[1, 2], [3, 4]]).unwrap().to_string(), "1 2\n3 4");
    assert_eq!(Grid::from_rows([[1, -20, 3], [400, 5, 6]]).unwrap().to_string(), "  1 -20 3\n400   5 6");
    assert_eq!(Grid::from_rows([["éé"], ["a"]]).unwrap().to_string(), "éé\n a");
}

#[test]
fn a_format_applies_to_each_value() {
    let grid = Grid::from_rows([[1.0, 22.26], [1000.0, 4.0]]).unwrap();
    assert_eq!(format!("{grid:5.1}"), "   1.0  22.3\n1000.0   4.0");
    assert_eq!(format!("{grid:_<.0}"), "1___ 22\n1000 4_");
    assert_eq!(format!("{grid:_^3.0}"), "_1__ 22_\n1000 _4_");
    assert_eq!(format!("{:>2}", picture("ab\ncd")), " a b\n c d");
}

proptest! {
    #[test]
    fn a_picture_parses_back(rows in (1..5_usize).prop_flat_map(|width| {
        let character = prop_oneof![Just(' '), any::<char>().prop_filter("a cell", |&c| !"\n\r\u{FEFF}".contains(c))];
        vec(vec(character, width), 1..5)
    })) {
        let grid = Grid::from_rows(rows).unwrap();
        prop_assert_eq!(grid.to_string().parse(), Ok(grid));
    }

    #[test]
    fn any_text_gives_a_whole_grid_or_a_printable_error(text in "[01 \t\r\n\u{1B}\u{FEFF}]{0,12}") {
        match Grid::parse_with(&text, |c| c.to_digit(2).ok_or(c)) {
            Ok(grid) => prop_assert_eq!([grid.size().area(), grid.as_slice().len()], [text.matches(['0', '1']).count(); 2]),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
