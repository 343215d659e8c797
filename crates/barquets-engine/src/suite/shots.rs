//! The shots of the edge cases, for any layout. A cell may come twice, and its case then keeps the first.

use std::iter;

use grid_core::{Cell, Metric};

use super::layouts::{Corner, distances};
use crate::placement::Layout;

/// The cells for which `is_wanted` holds, in reading order.
pub(super) fn cells_where(layout: &Layout, is_wanted: impl Fn(Cell) -> bool) -> Vec<Cell> {
    layout.rules().size().cells().filter(|&cell| is_wanted(cell)).collect()
}

/// The same cells with the misses first, whose answers then cannot depend on a hit.
pub(super) fn misses_then_hits(layout: &Layout, is_wanted: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let mut cells = cells_where(layout, is_wanted);
    cells.sort_by_key(|&cell| layout.ship_at(cell).is_some());
    cells
}

/// Every ship cell, ship by ship.
pub(super) fn hits(layout: &Layout) -> Vec<Cell> {
    layout.ships().iter().flat_map(|ship| ship.cells()).collect()
}

/// A miss at each distance, from 1 to the greatest. None is skipped, since neighbours differ by at most 1.
pub(super) fn each_distance(layout: &Layout) -> Vec<Cell> {
    let distances = distances(layout);
    (1..)
        .map_while(|wanted| distances.iter().find(|&(_, &distance)| distance == wanted))
        .map(|(cell, _)| cell)
        .collect()
}

/// The square of water in `corner`, from that corner outwards.
pub(super) fn water_in(corner: Corner, layout: &Layout) -> Vec<Cell> {
    let size = layout.rules().size();
    let centre = corner.cell(size);
    (0..distances(layout)[centre]).flat_map(|radius| size.ring(centre, radius, Metric::Chebyshev)).collect()
}

/// Each corner, and its neighbours.
pub(super) fn around_the_corners(layout: &Layout) -> Vec<Cell> {
    let size = layout.rules().size();
    let around = |corner| iter::once(corner).chain(size.ring(corner, 1, Metric::Chebyshev));
    let cells: Vec<_> = Corner::ALL.into_iter().flat_map(|corner| around(corner.cell(size))).collect();
    misses_then_hits(layout, |cell| cells.contains(&cell))
}

/// The misses that have no nearest ship cell in their own row or column.
pub(super) fn diagonal_misses(layout: &Layout) -> Vec<Cell> {
    misses_where(layout, |miss, nearest| nearest.iter().all(|cell| cell.row != miss.row && cell.col != miss.col))
}

/// The misses that have only one nearest ship cell.
pub(super) fn misses_with_one_nearest(layout: &Layout) -> Vec<Cell> {
    misses_where(layout, |_, nearest| nearest.len() == 1)
}

/// For each ship, a hit on its first cell and then the water around that cell.
pub(super) fn beside_hits(layout: &Layout) -> Vec<Cell> {
    layout.ships().iter().flat_map(|ship| then_the_water_around(vec![ship.origin()], layout)).collect()
}

/// For each ship, all its cells and then the water around it.
pub(super) fn beside_sunk_ships(layout: &Layout) -> Vec<Cell> {
    layout.ships().iter().flat_map(|ship| then_the_water_around(ship.cells().collect(), layout)).collect()
}

fn then_the_water_around(hits: Vec<Cell>, layout: &Layout) -> Vec<Cell> {
    let around = hits.iter().flat_map(|&hit| layout.rules().size().ring(hit, 1, Metric::Chebyshev));
    hits.iter().copied().chain(around.filter(|&cell| layout.ship_at(cell).is_none())).collect()
}

/// The misses for which `is_wanted` holds, given the miss and its nearest ship cells.
fn misses_where(layout: &Layout, is_wanted: impl Fn(Cell, &[Cell]) -> bool) -> Vec<Cell> {
    let distances = distances(layout);
    cells_where(layout, |cell| {
        let ring = layout.rules().size().ring(cell, distances[cell], Metric::Chebyshev);
        distances[cell] > 0 && is_wanted(cell, &ring.filter(|&near| distances[near] == 0).collect::<Vec<_>>())
    })
}
