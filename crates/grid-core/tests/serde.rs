//! The stored form of each type. Users rely on it in every release, so a change that breaks a fixture is wrong.
#![cfg(feature = "serde")]

use grid_core::{Bitboard, Cell, Colour, Connectivity, Direction, Grid, Metric, Neighbour, Size, Square};

#[test]
fn stored_forms_never_change() {
    let stored = concat!(
        r#"[{"row":1,"col":2},{"size":{"width":2,"height":1},"values":[7,8]},"#,
        r#"["North","South","East","West","NorthWest","SouthEast","NorthEast","SouthWest"],"#,
        r#"["Four","Six","Eight"],["Manhattan","Hexagonal","Chebyshev"]]"#
    );
    let grid = Grid::from_vec(Size::of::<2, 1>(), vec![7_u8, 8]).unwrap();
    let metrics = [Metric::Manhattan, Metric::Hexagonal, Metric::Chebyshev];
    let values = (Cell { row: 1, col: 2 }, grid, Direction::ALL, Connectivity::ALL, metrics);
    assert_eq!(serde_json::to_string(&values).unwrap(), stored);
    assert_eq!(serde_json::from_str(stored).ok(), Some(values));
}

#[test]
fn squares_are_stored_as_cells() {
    let stored = concat!(
        r#"[{"row":1,"col":2},[{"row":0,"col":0},{"row":15,"col":15}],"#,
        r#"{"direction":"East","cell":{"row":0,"col":1}},["Plain","Ansi"]]"#
    );
    let set = Bitboard::from_iter([255, 0].map(Square::from_index));
    let neighbour = Neighbour { direction: Direction::East, cell: Cell { row: 0, col: 1 } };
    let values = (Square::from_index(18), set, neighbour, [Colour::Plain, Colour::Ansi]);
    assert_eq!(serde_json::to_string(&values).unwrap(), stored);
    assert_eq!(serde_json::from_str(stored).ok(), Some(values));
}

#[cfg(feature = "text")]
#[test]
fn a_departure_is_stored_with_a_line_counted_from_one() {
    use grid_core::text::{Departure, Reader};

    let mut reader = Reader::new("1\n07\n".as_bytes());
    while reader.next_token().unwrap().is_some() {}
    let stored = r#"[{"line":2,"quirk":"LeadingZero"}]"#;
    assert_eq!(serde_json::to_string(reader.departures()).unwrap(), stored);
    assert_eq!(serde_json::from_str::<Vec<Departure>>(stored).unwrap(), reader.departures());
    assert!(serde_json::from_str::<Vec<Departure>>(&stored.replace('2', "0")).is_err());
}

#[test]
fn deserialising_validates() {
    assert!(serde_json::from_str::<Square>(r#"{"row":0,"col":16}"#).is_err());
    assert!(serde_json::from_str::<Bitboard>(r#"[{"row":16,"col":0}]"#).is_err());
    assert!(serde_json::from_str::<Grid<u8>>(r#"{"size":{"width":2,"height":1},"values":[8]}"#).is_err());
    assert!(serde_json::from_str::<Size>(r#"{"width":0,"height":1}"#).is_err());
}
