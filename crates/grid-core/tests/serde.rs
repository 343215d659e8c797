//! The stored form of each type. Users rely on it in every release, so a change that breaks a fixture is wrong.
#![cfg(feature = "serde")]

use grid_core::{Cell, Connectivity, Direction, Grid, Metric, Size};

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
fn deserialising_validates() {
    assert!(serde_json::from_str::<Grid<u8>>(r#"{"size":{"width":2,"height":1},"values":[8]}"#).is_err());
    assert!(serde_json::from_str::<Size>(r#"{"width":0,"height":1}"#).is_err());
}
