//! Swaps, columns, reflections and rotations, against formulas for where each value goes.

use grid_core::{Cell, Grid, Size};

/// The cell where a value started. It is not `Clone`, which no operation may need.
#[derive(Debug, PartialEq)]
struct Origin(Cell);

/// Checks on every board up to 6×6 that `change` moves each value to `image(cell, south-eastern corner)`.
#[track_caller]
fn assert_moves(change: fn(&mut Grid<Origin>), image: fn(Cell, Cell) -> Cell) {
    for Cell { row, col } in Size::of::<6, 6>().cells() {
        let size = Size::new(col + 1, row + 1).unwrap();
        let mut grid = Grid::from_fn(size, Origin);
        change(&mut grid);
        assert_eq!([grid.size().area(), grid.as_slice().len()], [size.area(); 2]);
        for cell in size.cells() {
            assert_eq!(grid.get(image(cell, Cell { row, col })), Some(&Origin(cell)), "{size}");
        }
    }
}

#[test]
fn transposing_exchanges_rows_and_columns() {
    assert_moves(Grid::transpose, |cell, _| Cell { row: cell.col, col: cell.row });
    assert_moves(Grid::transpose, |cell, _| cell.transposed());
}

#[test]
fn a_flip_mirrors_one_axis() {
    assert_moves(Grid::flip_left_right, |cell, last| Cell { col: last.col - cell.col, ..cell });
    assert_moves(Grid::flip_top_bottom, |cell, last| Cell { row: last.row - cell.row, ..cell });
}

#[test]
fn rotations_carry_the_northern_edge_east_south_and_west() {
    assert_moves(Grid::rotate_clockwise, |cell, last| Cell { row: cell.col, col: last.row - cell.row });
    assert_moves(Grid::rotate_half, |cell, last| Cell { row: last.row - cell.row, col: last.col - cell.col });
    assert_moves(Grid::rotate_anticlockwise, |cell, last| Cell { row: last.col - cell.col, col: cell.row });
}

#[test]
fn a_swap_exchanges_two_values_or_changes_nothing() {
    let mut grid = Grid::from_vec(Size::of::<2, 2>(), vec![1, 2, 3, 4]).unwrap();
    let a = Cell { row: 0, col: 1 };
    let b = Cell { row: 1, col: 1 };
    let outside = Cell { row: 0, col: 2 };
    assert_eq!([grid.swap(a, b), grid.swap(a, a)], [Ok(()), Ok(())]);
    for error in [grid.swap(a, outside), grid.swap(outside, a)].map(Result::unwrap_err) {
        assert_eq!((error.cell, error.size), (outside, grid.size()));
        assert_eq!(error.to_string(), "row 0 col 2 is off the 2x2 board");
    }
    assert_eq!(grid.as_slice(), [1, 4, 3, 2]);
}

#[test]
fn only_a_column_of_the_board_can_be_read_or_changed() {
    let mut grid = Grid::filled(Size::of::<3, 2>(), 0);
    grid.column_mut(1).unwrap().zip(1..).for_each(|(value, number)| *value = number);
    assert_eq!(grid.as_slice(), [0, 1, 0, 0, 2, 0]);
    for col in [3, 6, u16::MAX] {
        assert!(grid.column(col).is_none() && grid.column_mut(col).is_none());
    }
}
