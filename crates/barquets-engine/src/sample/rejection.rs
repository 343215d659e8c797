//! Rejection sampling, with a bound on the placements of each ship.
//!
//! Ship `k` has a bound `M(k)`, fixed beforehand, that its number of legal placements never exceeds, however the
//! earlier ships lie. An *attempt* takes the ships in turn, longest first. For each it draws an index below `M(k)` and
//! takes the legal placement with that index. If there is none, the attempt is rejected and a new one starts.
//!
//! Each legal sequence of placements comes from exactly one sequence of indices, so an attempt yields it with
//! probability `1 / (M(1) * ... * M(n))`, which is the same for all. Each layout has equally many sequences: the
//! orderings of its equal ships. So all layouts are equally likely. Any valid bounds give that; tighter ones only
//! make fewer attempts fail.
//!
//! With evidence, no ship is drawn on a cell that is known to be water, and a whole fleet that does not fit the rest of
//! the evidence is rejected too. That leaves the layouts that fit equally likely.

use std::iter;

use fearless_simd::{Level, dispatch};
use grid_core::Cell;
use rand_core::Rng;

use super::{bound::max_placements, uniform};
use crate::{
    evidence::Constraints,
    packing::{Known, Problem, Rect, Region, footprint_area, nth_cell},
    placement::Setup,
    rules::{Orientation, Ship},
};

/// One ship to place, and the bound on its placements in each orientation. `M(k)` is their sum.
#[derive(Clone, Copy, Debug)]
struct Bounds {
    length: u16,
    horizontal: u32,
    vertical: u32,
}

/// The method, prepared for one setup or one piece of evidence.
#[derive(Debug)]
pub(super) struct Rejection {
    /// The cells that a ship may cover: what the setup's own ships, or the misses, leave.
    available: Region,
    height: usize,
    margin: u16,
    /// In the order of placing.
    ship_bounds: Vec<Bounds>,
    /// What a whole fleet must solve, if there is evidence.
    filter: Option<Problem>,
}

impl Rejection {
    /// Returns `None` if a bound is zero, which proves that no layout exists.
    pub(super) fn new(known: &Known) -> Option<Self> {
        match known {
            Known::Setup(setup) => Self::avoiding(setup, |_| false),
            Known::Evidence(evidence) => {
                let constraints = Constraints::new(evidence);
                let unfiltered = Self::avoiding(&evidence.rules().clone().into(), |cell| constraints.is_water(cell))?;
                Some(Self { filter: Some(Problem::fitting(&constraints)), ..unfiltered })
            }
        }
    }

    fn avoiding(setup: &Setup, is_water: impl Fn(Cell) -> bool) -> Option<Self> {
        let size = setup.rules().size();
        let mut available = size.cells().filter(|&cell| !is_water(cell)).collect();
        let margin = setup.rules().touching().margin();
        setup.ships().iter().for_each(|&ship| exclude(&mut available, ship, margin));

        let mut free_area = Region::free(setup).len() as usize;
        let mut ship_bounds = Vec::new();
        for same_length in setup.remaining().chunk_by(u16::eq) {
            let length = same_length[0];
            // More ships only take placements away, so their number before any draw is a bound too.
            let clear = || setup.placements(length).filter(|ship| !ship.cells().any(&is_water));
            let at_first = |orientation| clear().filter(|ship| ship.orientation() == orientation).count();
            let horizontal = at_first(Orientation::Horizontal);
            let vertical = at_first(Orientation::Vertical);
            for _ in same_length {
                let by_area = |orientation| max_placements(setup.rules(), length, orientation, free_area);
                ship_bounds.push(Bounds {
                    length,
                    horizontal: horizontal.min(by_area(Orientation::Horizontal)) as u32,
                    vertical: vertical.min(by_area(Orientation::Vertical)) as u32,
                });
                free_area = free_area.checked_sub(footprint_area(length, margin))?;
            }
        }
        let is_possible = ship_bounds.iter().all(|bounds| bounds.horizontal + bounds.vertical > 0);
        is_possible.then_some(Self { available, height: size.height().into(), margin, ship_bounds, filter: None })
    }

    /// The ships of the first attempt that succeeds. Each index costs one of `draws`; returns `None` once they run out.
    pub(super) fn complete(&self, rng: &mut (impl Rng + ?Sized), draws: &mut u64) -> Option<Vec<Ship>> {
        // The dispatch brings the processor's instruction for counting bits.
        iter::from_fn(|| dispatch!(Level::new(), _ => self.attempt_until_success(rng, draws)))
            .find(|ships| self.filter.as_ref().is_none_or(|problem| problem.admits(ships)))
    }

    #[inline(always)]
    fn attempt_until_success(&self, rng: &mut (impl Rng + ?Sized), draws: &mut u64) -> Option<Vec<Ship>> {
        let mut ships = Vec::with_capacity(self.ship_bounds.len());
        let mut available = self.available;
        while let Some(bounds) = self.ship_bounds.get(ships.len()) {
            *draws = draws.checked_sub(1)?;
            let index = uniform::below(rng, bounds.horizontal + bounds.vertical);
            if let Some(ship) = placement(available.rows(self.height), bounds, index) {
                exclude(&mut available, ship, self.margin);
                ships.push(ship);
            } else {
                ships.clear();
                available = self.available;
            }
        }
        Some(ships)
    }
}

/// The legal placement with this index, if there is one.
///
/// Indices below `bounds.horizontal` are for horizontal placements and the rest for vertical, each in reading order.
#[inline(always)]
fn placement(available: &[u32], bounds: &Bounds, index: u32) -> Option<Ship> {
    let length = usize::from(bounds.length);
    let (origin, orientation) = if index < bounds.horizontal {
        let origins = available.iter().map(|&row| (1..length).fold(row, |origins, shift| origins & row >> shift));
        (nth_cell(origins, index)?, Orientation::Horizontal)
    } else {
        let origins = available.windows(length).map(|rows| rows.iter().fold(u32::MAX, |origins, row| origins & row));
        (nth_cell(origins, index - bounds.horizontal)?, Orientation::Vertical)
    };
    Some(Ship::trusted(origin, bounds.length, orientation))
}

/// Takes `ship` and the margin all round it out of `available`.
#[inline(always)]
fn exclude(available: &mut Region, ship: Ship, margin: u16) {
    let footprint = Rect::footprint(ship, margin);
    let top = footprint.top.saturating_sub(margin as u8);
    let left = footprint.left.saturating_sub(margin as u8);
    available.remove(Rect { top, left, ..footprint });
}

#[cfg(test)]
impl Rejection {
    /// Whether each of `ships` has exactly one index, taking equal ships in reading order and in its reverse.
    pub(super) fn can_draw(&self, ships: &std::collections::BTreeSet<Ship>) -> bool {
        [Vec::from_iter(ships), Vec::from_iter(ships.iter().rev())].into_iter().all(|mut order| {
            order.sort_by_key(|ship| std::cmp::Reverse(ship.length()));
            let mut available = self.available;
            self.ship_bounds.iter().zip(order).all(|(bounds, &ship)| {
                let drawn =
                    (0..bounds.horizontal + bounds.vertical).map(|n| placement(available.rows(self.height), bounds, n));
                let indices = drawn.filter(|&drawn| drawn == Some(ship)).count();
                exclude(&mut available, ship, self.margin);
                indices == 1
            })
        })
    }
}
