//! The entry points of the distance transforms. The algorithms meet brute force in the library's own tests.

use std::{cell, fmt::Debug};

use barquets_engine::{
    Cell, DistanceTo, Game, Generator, Grid, Metric, Rules, Size,
    distance::{self, TransformError, View, ViewMut},
};
use proptest::prelude::*;

const METRICS: [Metric; 3] = [Metric::Chebyshev, Metric::Manhattan, Metric::Hexagonal];
const STALE: Cell = Cell { row: 7, col: 7 };
const MISSING: Cell = Cell { row: u16::MAX, col: u16::MAX };

fn is_set(&value: &bool) -> bool {
    value
}

/// A grid whose sources are scattered, about one cell in 50.
fn scattered(size: Size) -> Grid<bool> {
    Grid::from_fn(size, |cell| (u32::from(cell.row) * 31 + u32::from(cell.col).pow(2)) % 53 == 0)
}

/// The rows of `grid`, each but the last followed by `gap` copies of `filler`.
fn with_gaps<T: Copy>(grid: &Grid<T>, gap: usize, filler: T) -> Vec<T> {
    grid.rows().collect::<Vec<_>>().join(&vec![filler; gap][..])
}

/// Checks that `run` writes `expected` into a view with gaps, and leaves the gaps alone.
#[track_caller]
fn assert_fills<T: Copy + Debug + PartialEq>(
    expected: Grid<T>,
    gap: usize,
    stale: T,
    run: impl Fn(ViewMut<T>) -> Result<(), TransformError>,
) {
    let width = expected.size().width().into();
    let height = expected.size().height().into();
    let expected = with_gaps(&expected, gap, stale);
    let mut values = vec![stale; expected.len()];
    run(ViewMut::new(&mut values, width, height, width + gap).unwrap()).unwrap();
    assert_eq!(values, expected);
}

proptest! {
    #[test]
    fn views_with_gaps_give_what_grids_do(width in 1..50_u16, height in 1..24_u16, gaps in [0..3_usize, 0..3]) {
        assert_views_agree(Size::new(width, height).unwrap(), gaps);
    }
}

#[test]
fn views_with_gaps_give_what_grids_do_over_several_bands() {
    assert_views_agree(Size::of::<4_099, 300>(), [5, 3]);
}

/// Compares each transform of a view with that of a grid. The input and the output each have their own gap.
fn assert_views_agree(size: Size, [before, gap]: [usize; 2]) {
    let grid = scattered(size);
    let width = size.width();
    let height = size.height();
    // The gaps of the input are sources, so reading one would show.
    let values = with_gaps(&grid, before, true);
    let view = View::new(&values, width.into(), height.into(), usize::from(width) + before).unwrap();
    for metric in METRICS {
        let distances = distance::transform(&grid, metric, is_set).unwrap();
        assert_fills(distances, gap, 999, |output| distance::transform_view(view, metric, is_set, output));
        let nearest = distance::nearest(&grid, metric, is_set).unwrap();
        assert_fills(nearest, gap, STALE, |output| distance::nearest_view(view, metric, is_set, output));
    }
    let squares = distance::euclidean_squared(&grid, is_set).unwrap();
    assert_fills(squares, gap, 999, |output| distance::euclidean_squared_view(view, is_set, output));
    let nearest = distance::euclidean_nearest(&grid, is_set).unwrap();
    assert_fills(nearest, gap, STALE, |output| distance::euclidean_nearest_view(view, is_set, output));
}

#[test]
fn the_far_corner_of_the_longest_grid_is_beyond_the_precision_of_an_f32() {
    for size in [Size::of::<2, 32_767>(), Size::of::<32_767, 2>()] {
        let grid = Grid::from_fn(size, |cell| cell == Cell::default());
        assert_eq!(distance::euclidean_squared(&grid, is_set).unwrap().as_slice().last(), Some(&1_073_610_757));
    }
}

#[test]
fn the_nearest_source_is_the_one_that_a_game_names() {
    let generator = Generator::new(Rules::default(), 5);
    for index in 0..20 {
        let layout = generator.game(index).unwrap().layout().clone();
        let size = layout.rules().size();
        let ships = Grid::from_fn(size, |cell| layout.ships().iter().any(|ship| ship.cells().any(|at| at == cell)));
        let game = Game::new(layout, DistanceTo::AllShips);
        let expected = Grid::from_fn(size, |cell| game.nearest_ship_cell(cell).unwrap());
        assert_eq!(distance::nearest(&ships, Metric::Chebyshev, is_set), Ok(expected));
    }
}

#[test]
fn a_bad_view_names_its_cause() {
    let mut values = [0_u8; 21];
    assert!(View::new(&values, 5, 3, 8).is_ok());
    for (width, height, stride, message) in [
        (6, 3, 8, "a 6x3 view with a stride of 8 needs 22 values, but the slice has 21".to_owned()),
        (5, 3, 4, "the stride must be at least the width, 5, not 4".to_owned()),
        (0, 3, 8, Size::new(0, 3).unwrap_err().to_string()),
        (1, 70_000, 1, Size::from_sides(1, 70_000).unwrap_err().to_string()),
        (1, 3, usize::MAX, {
            let needed = 2 * usize::MAX as u128 + 1;
            format!("a 1x3 view with a stride of {} needs {needed} values, but the slice has 21", usize::MAX)
        }),
    ] {
        assert_eq!(View::new(&values, width, height, stride).unwrap_err().to_string(), message);
        assert_eq!(ViewMut::new(&mut values, width, height, stride).unwrap_err().to_string(), message);
    }
}

#[test]
fn an_output_of_another_size_is_refused_and_left_alone() {
    let grid = scattered(Size::of::<3, 2>());
    let mut squares = Grid::filled(Size::of::<2, 3>(), 9);
    let error = distance::euclidean_squared_view((&grid).into(), is_set, (&mut squares).into()).unwrap_err();
    assert_eq!(error.to_string(), "the input is 3x2, but the output is 2x3");
    assert_eq!(squares.as_slice(), [9; 6]);
}

#[test]
fn a_grid_with_no_source_says_so_and_leaves_no_old_answer() {
    for size in [Size::of::<3, 3>(), Size::of::<40, 3>(), Size::of::<2, 32_767>()] {
        let grid = Grid::filled(size, false);
        let mut distances = Grid::filled(size, 7);
        let mut squares = Grid::filled(size, 7);
        let [mut nearest, mut straight] = [(); 2].map(|()| Grid::filled(size, STALE));
        for result in [
            distance::transform_into(&grid, Metric::Chebyshev, is_set, &mut distances),
            distance::nearest_into(&grid, Metric::Chebyshev, is_set, &mut nearest),
            distance::euclidean_squared_into(&grid, is_set, &mut squares),
            distance::euclidean_nearest_into(&grid, is_set, &mut straight),
        ] {
            assert_eq!(result.unwrap_err().to_string(), "the grid has no source cell to measure distances from");
        }
        assert_eq!((distances, squares), (Grid::filled(size, u16::MAX), Grid::filled(size, u32::MAX)));
        assert_eq!([nearest, straight], [(); 2].map(|()| Grid::filled(size, MISSING)));

        let result = distance::euclidean_squared_view((&grid).into(), is_set, (&mut Grid::filled(size, 0)).into());
        assert!(matches!(result, Err(TransformError::NoSource(_))));
    }
}

#[test]
fn a_buffer_is_reused_at_the_same_size_and_replaced_at_another() {
    let grid = Grid::from_fn(Size::of::<3, 2>(), |cell| cell.row + cell.col);
    let mut distances = Grid::filled(Size::of::<2, 3>(), 9);
    distance::transform_into(&grid, Metric::Manhattan, |&sum| sum == 0, &mut distances).unwrap();
    assert_eq!(distances, grid);

    let storage = distances.as_slice().as_ptr();
    distance::transform_into(&grid, Metric::Chebyshev, |&sum| sum == 3, &mut distances).unwrap();
    assert_eq!((distances.as_slice(), distances.as_slice().as_ptr()), (&[2, 1, 1, 2, 1, 0][..], storage));
}

#[test]
fn each_cell_is_asked_about_once() {
    for size in [Size::of::<5, 4>(), Size::of::<1_000, 600>(), Size::of::<2, 32_767>()] {
        let grid = scattered(size).map(|&is_source| (is_source, cell::Cell::new(0)));
        let ask = |(is_source, asked): &(bool, cell::Cell<u8>)| {
            asked.set(asked.get() + 1);
            *is_source
        };
        distance::transform(&grid, Metric::Chebyshev, ask).unwrap();
        distance::nearest(&grid, Metric::Chebyshev, ask).unwrap();
        distance::euclidean_squared(&grid, ask).unwrap();
        distance::euclidean_nearest(&grid, ask).unwrap();
        assert!(grid.as_slice().iter().all(|(_, asked)| asked.get() == 4), "{size}");
    }
}

#[test]
fn memory_beyond_input_and_output_is_a_few_rows() {
    let size = Size::of::<512, 2_000>();
    let grid = scattered(size);
    let mut distances = Grid::filled(size, 0);
    let mut squares = Grid::filled(size, 0);
    let mut nearest = Grid::filled(size, STALE);
    let peak = |job: &mut dyn FnMut() -> Result<(), distance::NoSource>| {
        allocation_counter::measure(|| job().unwrap()).bytes_max
    };
    assert_eq!(peak(&mut || distance::transform_into(&grid, Metric::Chebyshev, is_set, &mut distances)), 0);
    let four_rows = 4 * 512 * size_of::<u32>() as u64;
    assert!(peak(&mut || distance::nearest_into(&grid, Metric::Chebyshev, is_set, &mut nearest)) <= four_rows);
    assert!(peak(&mut || distance::euclidean_squared_into(&grid, is_set, &mut squares)) <= four_rows);
    assert!(peak(&mut || distance::euclidean_nearest_into(&grid, is_set, &mut nearest)) <= four_rows);
}
