//! The standard traits behave as they do on the standard library's types.

use std::{
    collections::{BTreeSet, HashSet},
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    iter,
    str::FromStr,
};

use grid_core::{
    Bitboard, Cell, Colour, Connectivity, Direction, Entries, Grid, LengthError, Line, Metric, Neighbour,
    OffBoardError, ParseGridError, ParseGridErrorKind, PathBack, RowsError, ShapeError, ShortestPaths, Size, SizeError,
    SourceError, Square, Squares, SyntaxError, Table, parse_name,
};
use proptest::prelude::*;

// These fail to compile if a type loses a trait.
const fn is_shareable<T: Clone + Debug + Send + Sync>() {}
const fn is_key<T: Clone + Debug + Eq + Hash + Send + Sync>() {}
const fn is_error<T: Error + Send + Sync + 'static>() {}
const _: () = {
    is_error::<OffBoardError>();
    is_error::<ParseGridError>();
    is_error::<ParseGridError<String>>();
    is_error::<RowsError>();
    is_error::<SourceError>();
    is_key::<(Bitboard, Cell, Colour, Connectivity, Direction, Grid<u8>, Metric, Neighbour, Size, Square)>();
    is_key::<(LengthError, OffBoardError, SizeError, SyntaxError)>();
    is_key::<(ShortestPaths, SourceError)>();
    is_key::<(Line, ParseGridError, ParseGridErrorKind<String>, RowsError, ShapeError)>();
    is_shareable::<(Table<'_, u8>, PathBack<'_>, Entries<std::vec::IntoIter<u8>>, Squares)>();
};

#[track_caller]
fn assert_spelt<T: Display + FromStr<Err: Debug> + PartialEq + Debug>(
    values: impl IntoIterator<Item = T>,
    names: &[&str],
) {
    let values = Vec::from_iter(values);
    assert_eq!(values.iter().map(T::to_string).collect::<Vec<_>>(), names);
    for (value, name) in values.into_iter().zip(names) {
        assert_eq!(format!("{value:*^20}|{value:>20}"), format!("{name:*^20}|{name:>20}"));
        assert_eq!(name.parse::<T>().unwrap(), value);
        assert_eq!(name.to_uppercase().parse::<T>().unwrap(), value);
    }
}

#[test]
fn values_print_padded_and_parse_back() {
    assert_spelt([Size::of::<10, 8>()], &["10x8"]);
    assert_spelt([Cell { row: 1, col: u16::MAX }], &["row 1 col 65535"]);
    assert_spelt([Square::from_index(18)], &["row 1 col 2"]);
    assert_spelt(
        Direction::ALL,
        &["north", "south", "east", "west", "north-west", "south-east", "north-east", "south-west"],
    );
    assert_spelt(Connectivity::ALL, &["4", "6", "8"]);
    assert_spelt(Connectivity::ALL.map(Connectivity::metric), &["manhattan", "hexagonal", "chebyshev"]);
    assert_spelt([Colour::default(), Colour::Ansi], &["plain", "ansi"]);
}

#[test]
fn a_precision_cuts_the_whole_text() {
    assert_eq!(format!("{:.3}|{0:5.2}|", Size::of::<10, 8>()), "10x|10   |");
}

#[test]
fn other_text_is_refused_with_what_was_expected() {
    for text in ["", "1 2", "row 1", "col 2 row 1", "row -1 col 2", "row 1 col 65536", "row 1 col 2 3", "row é col 2"]
    {
        assert_eq!(text.parse::<Cell>().unwrap_err().found, text);
    }
    let errors = [
        "row 16 col 0".parse::<Square>().err(),
        "5".parse::<Connectivity>().err(),
        parse_name(" ", &[1]).err(),
        parse_name::<u8>("x", &[]).err(),
    ];
    assert_eq!(
        errors.map(|error| error.unwrap().expected),
        ["a row and a column from 0 to 15", "4, 6 or 8", "1", "nothing"]
    );
}

#[test]
fn connectivities_sort_by_their_number() {
    assert!(
        BTreeSet::from([Connectivity::Eight, Connectivity::Four, Connectivity::Six]).into_iter().eq(Connectivity::ALL)
    );
}

#[test]
fn an_error_with_a_place_has_its_kind_as_its_source() {
    let error = "ab\nc".parse::<Grid<char>>().unwrap_err();
    assert_eq!((error.line().get(), error.source().unwrap().downcast_ref()), (2, Some(error.kind())));
    let error = Grid::from_rows([vec![1], vec![]]).unwrap_err();
    assert_eq!(error.source().unwrap().downcast_ref(), Some(&error.kind));
}

#[test]
fn equal_errors_are_one_key() {
    assert_eq!(HashSet::from(["0x1", "1x0", "x"].map(Size::from_str)).len(), 2);
}

#[test]
fn values_convert_to_what_they_hold() {
    assert_eq!(usize::from(Square::from_index(18)), 18);
    assert_eq!(Vec::from(Grid::from_fn(Size::of::<2, 2>(), |cell| cell.row)), [0, 0, 1, 1]);
}

#[test]
fn a_bitboard_extends_and_iterates_by_reference() {
    let mut set = Bitboard::from(Square::from_index(9));
    set.extend([200, 9, 3].map(Square::from_index));
    assert_eq!(Vec::from_iter(&set), [3, 9, 200].map(Square::from_index));
}

#[test]
fn the_longest_rays_reach_the_edge() {
    let size = Size::of::<32_767, 1>();
    let mut ray = size.ray(Cell { row: 0, col: 32_767 }, Direction::West);
    assert_eq!((ray.len(), ray.next_back()), (32_767, Some(Cell { row: 0, col: 0 })));
    assert_eq!(size.ray(Cell::default(), Direction::East).next_back(), size.cells().next_back());
    assert_eq!(size.ray(Cell { row: u16::MAX, col: u16::MAX }, Direction::NorthWest).len(), 0);
}

/// Takes items from the ends that the bits of `ends` choose, and compares each and the length with a vector's.
fn assert_yields<T: PartialEq + Debug>(
    mut found: impl DoubleEndedIterator<Item = T> + ExactSizeIterator,
    expected: Vec<T>,
    ends: u64,
) {
    let mut expected = expected.into_iter();
    for turn in 0..expected.len() + 2 {
        assert_eq!(found.len(), expected.len());
        match ends >> (turn % 64) & 1 {
            0 => assert_eq!(found.next(), expected.next()),
            _ => assert_eq!(found.next_back(), expected.next_back()),
        }
    }
}

proptest! {
    #[test]
    fn cells_know_their_number_from_either_end(width in 1..7_u16, height in 1..7_u16, ends: u64) {
        let size = Size::new(width, height).unwrap();
        let cells: Vec<_> = (0..).map_while(|index| size.cell_at(index)).collect();
        let grid = Grid::from_vec(size, cells.clone()).unwrap();
        assert_yields(grid.iter(), cells.iter().map(|cell| (*cell, cell)).collect(), ends);
        let pairs: Vec<_> = cells.iter().map(|&cell| (cell, cell)).collect();
        assert_yields((&mut grid.clone()).into_iter().map(|(cell, value)| (cell, *value)), pairs.clone(), ends);
        assert_yields(grid.into_iter(), pairs, ends);
        assert_yields(size.cells(), cells, ends);
    }

    #[test]
    fn columns_know_their_length_from_either_end(width in 1..7_u16, height in 1..7_u16, ends: u64) {
        let mut grid = Grid::from_fn(Size::new(width, height).unwrap(), |cell| cell);
        let column = |col| Vec::from_iter((0..height).map(|row| Cell { row, col }));
        for col in 0..width {
            assert_yields(grid.column(col).unwrap().copied(), column(col), ends);
            assert_yields(grid.column_mut(col).unwrap().map(|value| *value), column(col), ends);
        }
        assert_yields(grid.columns().map(|values| values.copied().collect()), (0..width).map(column).collect(), ends);
    }

    #[test]
    fn a_ray_is_its_steps(width in 1..7_u16, height in 1..7_u16, row in 0..8_u16, col in 0..8_u16, ends: u64) {
        let size = Size::new(width, height).unwrap();
        let from = Cell { row, col };
        for direction in Direction::ALL {
            let steps = iter::successors(Some(from), |cell| cell.step(direction, size)).skip(1).collect();
            assert_yields(size.ray(from, direction), steps, ends);
        }
    }

    #[test]
    fn squares_come_from_either_end(indices: BTreeSet<u8>, ends: u64) {
        let squares: Vec<_> = indices.into_iter().map(Square::from_index).collect();
        assert_yields(Bitboard::from_iter(squares.clone()).iter(), squares, ends);
    }
}

#[cfg(feature = "text")]
mod text {
    use std::{error::Error, io};

    use grid_core::text::{Departure, Gap, Heading, Line, Quirk, ReadError, Reader, Token, TokenKind};

    const fn is_thread_safe<T: Send + Sync>() {}
    const _: () = {
        super::is_key::<(Departure, Gap, Heading, Line, Quirk, Token, TokenKind)>();
        is_thread_safe::<(ReadError, Reader<&[u8]>)>();
    };

    #[test]
    fn tokens_and_quirks_are_padded() {
        let mut reader = Reader::new("12".as_bytes());
        assert_eq!(format!("{:>4}", reader.next_token().unwrap().unwrap()), "  12");
        assert_eq!(format!("{:.<24}", Quirk::Comment), "the line has a comment..");
    }

    struct Unplugged;

    impl io::Read for Unplugged {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::NotConnected.into())
        }
    }

    #[test]
    fn a_failed_read_leads_to_its_io_error() {
        let error = Reader::new(Unplugged).next_token().unwrap_err();
        let cause = error.source().and_then(Error::source).unwrap().downcast_ref::<io::Error>().unwrap();
        assert_eq!((u64::from(error.line()), cause.kind()), (1, io::ErrorKind::NotConnected));
        assert_eq!([error.to_string(), error.kind().to_string()], [cause.to_string(), cause.to_string()]);
    }
}
