//! The two passes over the rows, after Rosenfeld and Pfaltz's sequential transform.
//!
//! In each metric some shortest path leaves its source along the row, and then changes row with every step.
//! So the southward pass spreads each source along its own row only, and the northward pass has no running
//! minimum at all. Everything is inlined into the dispatch, where the compiler vectorises the plain loops.

use fearless_simd::{Level, Simd, dispatch};
use grid_core::{Grid, Metric};

use super::{FAR, along};

/// Fills `distances`, which has the size of `grid`; with [`FAR`] if there is no source.
pub(super) fn run<T>(
    level: Level,
    grid: &Grid<T>,
    metric: Metric,
    is_source: impl Fn(&T) -> bool,
    distances: &mut Grid<u16>,
) {
    let straight = |_, middle, _| middle;
    let any = |west: u16, middle: u16, east: u16| west.min(middle).min(east);
    let from_west = |west: u16, middle: u16, _| west.min(middle);
    let from_east = |_, middle: u16, east: u16| middle.min(east);
    dispatch!(level, simd => match metric {
        Metric::Manhattan => passes(simd, grid, is_source, distances, straight, straight),
        Metric::Hexagonal => passes(simd, grid, is_source, distances, from_west, from_east),
        Metric::Chebyshev => passes(simd, grid, is_source, distances, any, any),
    });
}

/// `above` and `below` pick the least of the three cells in that row from which one step is allowed.
#[inline(always)]
fn passes<S: Simd, T>(
    simd: S,
    grid: &Grid<T>,
    is_source: impl Fn(&T) -> bool,
    distances: &mut Grid<u16>,
    above: impl Fn(u16, u16, u16) -> u16,
    below: impl Fn(u16, u16, u16) -> u16,
) {
    let mut previous: Option<&[u16]> = None;
    for (row, values) in distances.rows_mut().zip(grid.rows()) {
        let seed = |value: &T| if is_source(value) { 0 } else { FAR };
        match previous {
            Some(previous) => step(row, previous, values, &above, |_, value| seed(value)),
            None => row.iter_mut().zip(values).for_each(|(distance, value)| *distance = seed(value)),
        }
        along::spread(simd, row);
        previous = Some(row);
    }

    let mut previous: Option<&[u16]> = None;
    for row in distances.rows_mut().rev() {
        if let Some(previous) = previous {
            step(row, previous, previous, &below, |known, _| known);
        }
        previous = Some(row);
    }
}

/// Sets each cell of `row` to the lesser of its `own` distance and that of a step from `previous`.
#[inline(always)]
fn step<T>(
    row: &mut [u16],
    previous: &[u16],
    values: &[T],
    least: impl Fn(u16, u16, u16) -> u16,
    own: impl Fn(u16, &T) -> u16,
) {
    let last = row.len() - 1;
    let update = |cell: &mut u16, value, west, middle, east| {
        *cell = own(*cell, value).min(least(west, middle, east).saturating_add(1));
    };
    if last == 0 {
        return update(&mut row[0], &values[0], FAR, previous[0], FAR);
    }
    update(&mut row[0], &values[0], FAR, previous[0], previous[1]);
    let neighbours = previous.iter().zip(&previous[1..]).zip(&previous[2..]);
    for ((cell, value), ((&west, &middle), &east)) in row[1..last].iter_mut().zip(&values[1..]).zip(neighbours) {
        update(cell, value, west, middle, east);
    }
    update(&mut row[last], &values[last], previous[last - 1], previous[last], FAR);
}
