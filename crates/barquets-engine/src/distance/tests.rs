//! One table of cases, on every back end that this processor has, against brute force.

use fearless_simd::{Level, Simd};
use grid_core::{Cell, Grid, Metric, Size};
use proptest::prelude::*;

use super::{NoSource, block::FAR, passes, transform_into};

const METRICS: [Metric; 3] = [Metric::Chebyshev, Metric::Manhattan, Metric::Hexagonal];

pub(crate) fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let older = [best.as_sse2().map(Simd::level), best.as_sse4_2().map(Simd::level), best.as_avx2().map(Simd::level)];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let older = [None];
    older.into_iter().flatten().chain([Level::fallback(), best]).collect()
}

fn assert_exact(size: Size, sources: &[Cell]) {
    let mut grid = Grid::filled(size, false);
    sources.iter().for_each(|&cell| grid[cell] = true);
    for metric in METRICS {
        let nearest = |cell| sources.iter().map(|&source| metric.distance(cell, source)).min();
        let expected = Grid::from_fn(size, |cell| nearest(cell).map_or(FAR, |steps| steps.try_into().unwrap()));
        // All back ends share the code for bands, so each tests a different height of band.
        for (level, band) in levels().into_iter().zip([9, 1_000, 1, 3].into_iter().cycle()) {
            let mut found = Grid::filled(size, 0);
            passes::run(level, band, &grid, metric, |&is_source| is_source, &mut found);
            assert!(found == expected, "{metric:?} on {level:?} by {band}, {size}, sources {sources:?}");
        }
    }
}

#[test]
fn every_grid_up_to_4x4_is_exact() {
    for size in (1..=4).flat_map(|width| (1..=4).map(move |height| Size::new(width, height).unwrap())) {
        for set in 0..1_u32 << size.area() {
            let sources = size.cells().enumerate().filter(|(index, _)| set >> index & 1 == 1);
            assert_exact(size, &sources.map(|(_, cell)| cell).collect::<Vec<_>>());
        }
    }
}

#[test]
fn every_pair_of_columns_is_exact_at_widths_around_the_vector_size() {
    for width in [15, 16, 17, 31, 32, 33, 47, 48, 49, 63, 64, 65, 66] {
        let size = Size::new(width, 3).unwrap();
        for (first, second) in (0..width).flat_map(|first| (0..width).map(move |second| (first, second))) {
            assert_exact(size, &[Cell { row: first % 2, col: first }, Cell { row: 1, col: second }]);
        }
    }
}

#[test]
fn distances_over_255_are_exact_on_thin_and_square_grids() {
    for (width, height) in [(32_767, 1), (1, 32_767), (32_767, 2), (2, 32_767), (300, 300)] {
        let size = Size::new(width, height).unwrap();
        for index in [0, usize::from(width) - 1, size.area() / 2, size.area() - 1] {
            assert_exact(size, &[size.cell_at(index).unwrap()]);
        }
    }
}

#[test]
fn a_grid_with_no_source_says_so_and_leaves_no_old_distance() {
    let size = Size::of::<40, 3>();
    let mut distances = Grid::filled(size, 7);
    assert_eq!(transform_into(&Grid::filled(size, 0), Metric::Chebyshev, |&n| n > 0, &mut distances), Err(NoSource));
    assert_eq!(distances, Grid::filled(size, u16::MAX));
}

#[test]
fn a_buffer_is_reused_at_the_same_size_and_replaced_at_another() {
    let grid = Grid::from_fn(Size::of::<3, 2>(), |cell| cell.row + cell.col);
    let mut distances = Grid::filled(Size::of::<2, 3>(), 9);
    transform_into(&grid, Metric::Manhattan, |&sum| sum == 0, &mut distances).unwrap();
    assert_eq!(distances, grid);

    let storage = distances.as_slice().as_ptr();
    transform_into(&grid, Metric::Chebyshev, |&sum| sum == 3, &mut distances).unwrap();
    assert_eq!((distances.as_slice(), distances.as_slice().as_ptr()), (&[2, 1, 1, 2, 1, 0][..], storage));
}

proptest! {
    #[test]
    fn random_grids_are_exact(
        width in 1..150_u16,
        height in 1..50_u16,
        picks in prop_oneof![prop::collection::vec(any::<usize>(), 0..12), prop::collection::vec(any::<usize>(), 0..300)],
    ) {
        let size = Size::new(width, height).unwrap();
        assert_exact(size, &picks.iter().filter_map(|pick| size.cell_at(pick % size.area())).collect::<Vec<_>>());
    }
}
