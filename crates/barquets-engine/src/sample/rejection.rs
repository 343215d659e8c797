//! Rejection sampling with a ceiling on each ship's choices.
//!
//! For each ship in turn, draw a ticket below a ceiling that no arrangement of the earlier ships lets its legal
//! placements exceed. Take the placement with that number, or start over if there is none. The ceilings are fixed
//! beforehand, so every sequence of placements is equally likely, and every layout has equally many sequences.

use fearless_simd::{Level, dispatch};
use grid_core::Cell;
use rand_core::Rng;

use super::draw;
use crate::{
    placement::Setup,
    rules::{Orientation, Rules, Ship},
};

/// One bit for each cell that a ship may still cover. The rows past the board are empty.
type Water = [u32; Rules::MAX_SIDE as usize + 1];

/// One ship to place, and the ceilings on its placements.
#[derive(Clone, Copy, Debug)]
struct Step {
    length: u16,
    horizontal: u32,
    vertical: u32,
}

#[derive(Debug)]
pub(super) struct Rejection {
    water: Water,
    height: usize,
    margin: u16,
    steps: Vec<Step>,
}

impl Rejection {
    /// Returns `None` if a ceiling is zero, which proves that no completion exists.
    pub(super) fn new(setup: &Setup) -> Option<Self> {
        let size = setup.rules().size();
        let mut water = Water::default();
        water[..size.height().into()].fill((1 << size.width()) - 1);
        let margin = setup.rules().touching().margin();
        setup.ships().iter().for_each(|&ship| exclude(&mut water, ship, margin));

        let mut room = setup.unclaimed().count();
        let mut steps = Vec::new();
        for alike in setup.remaining().chunk_by(u16::eq) {
            let length = alike[0];
            let at_first = |way| setup.placements(length).filter(|ship| ship.orientation() == way).count();
            let (horizontal, vertical) = (at_first(Orientation::Horizontal), at_first(Orientation::Vertical));
            for _ in alike {
                let ceiling = |along, across| ceiling(length, margin, along, across, room);
                steps.push(Step {
                    length,
                    horizontal: horizontal.min(ceiling(size.width(), size.height())) as u32,
                    vertical: vertical.min(ceiling(size.height(), size.width())) as u32,
                });
                room = room.checked_sub(setup.claim(length))?;
            }
        }
        let is_possible = steps.iter().all(|step| step.horizontal + step.vertical > 0);
        is_possible.then_some(Self { water, height: size.height().into(), margin, steps })
    }

    /// The ships of the first try that succeeds. Each ship that is drawn costs one of `draws`.
    pub(super) fn complete(&self, rng: &mut (impl Rng + ?Sized), draws: &mut u64) -> Option<Vec<Ship>> {
        // The dispatch brings the processor's instruction for counting bits.
        dispatch!(Level::new(), _ => self.keep_trying(rng, draws))
    }

    #[inline(always)]
    fn keep_trying(&self, rng: &mut (impl Rng + ?Sized), draws: &mut u64) -> Option<Vec<Ship>> {
        let mut ships = Vec::with_capacity(self.steps.len());
        let mut water = self.water;
        while let Some(step) = self.steps.get(ships.len()) {
            *draws = draws.checked_sub(1)?;
            let ticket = draw::below(rng, step.horizontal + step.vertical);
            if let Some(ship) = placement(&water[..self.height], step, ticket) {
                exclude(&mut water, ship, self.margin);
                ships.push(ship);
            } else {
                ships.clear();
                water = self.water;
            }
        }
        Some(ships)
    }
}

/// The most placements of one orientation that `room` unclaimed cells can offer, on a board that is `along` cells
/// in the ship's direction and `across` in the other.
///
/// Say that `n` origins use `lines` lines and `offsets` positions along them, so `n <= lines * offsets`. Stretching
/// them to the length of a claim adds `stretch` cells to each line and `stretch` positions. The margin then adds
/// a cell to each position. All of those cells are unclaimed.
fn ceiling(length: u16, margin: u16, along: u16, across: u16, room: usize) -> usize {
    let stretch = usize::from(length + margin - 1);
    let most_offsets = usize::from((along + 1).saturating_sub(length));
    let most = |lines: usize, offsets: usize| {
        (lines * offsets).min(room.saturating_sub(stretch * lines + usize::from(margin) * (offsets + stretch)))
    };
    (1..=across.into()).flat_map(|lines| (1..=most_offsets).map(move |offsets| most(lines, offsets))).max().unwrap_or(0)
}

/// The legal placement with this ticket. Tickets run in reading order within each orientation.
#[inline(always)]
fn placement(water: &[u32], step: &Step, ticket: u32) -> Option<Ship> {
    let length = usize::from(step.length);
    let (origin, orientation) = if ticket < step.horizontal {
        let origins = water.iter().map(|&row| (1..length).fold(row, |origins, shift| origins & row >> shift));
        (nth_cell(origins, ticket)?, Orientation::Horizontal)
    } else {
        let origins = water.windows(length).map(|rows| rows.iter().fold(u32::MAX, |origins, row| origins & row));
        (nth_cell(origins, ticket - step.horizontal)?, Orientation::Vertical)
    };
    Some(Ship::trusted(origin, step.length, orientation))
}

#[inline(always)]
fn nth_cell(rows: impl Iterator<Item = u32>, mut nth: u32) -> Option<Cell> {
    for (row, cells) in (0..).zip(rows) {
        if nth < cells.count_ones() {
            let from_nth = (0..nth).fold(cells, |cells, _| cells & (cells - 1));
            return Some(Cell { row, col: from_nth.trailing_zeros() as u16 });
        }
        nth -= cells.count_ones();
    }
    None
}

/// Takes `ship` and the margin all round it out of `water`.
#[inline(always)]
fn exclude(water: &mut Water, ship: Ship, margin: u16) {
    let (origin, end) = (ship.origin(), ship.end());
    let cols = (2 << (end.col + margin)) - (1 << origin.col.saturating_sub(margin));
    for row in &mut water[origin.row.saturating_sub(margin).into()..usize::from(end.row + margin) + 1] {
        *row &= !cols;
    }
}

#[cfg(test)]
impl Rejection {
    /// Whether each of `ships` has exactly one ticket, taking equal ships in reading order and in its reverse.
    pub(super) fn can_draw(&self, ships: &std::collections::BTreeSet<Ship>) -> bool {
        [Vec::from_iter(ships), Vec::from_iter(ships.iter().rev())].into_iter().all(|mut order| {
            order.sort_by_key(|ship| std::cmp::Reverse(ship.length()));
            let mut water = self.water;
            self.steps.iter().zip(order).all(|(step, &ship)| {
                let drawn = (0..step.horizontal + step.vertical).map(|n| placement(&water[..self.height], step, n));
                let tickets = drawn.filter(|&drawn| drawn == Some(ship)).count();
                exclude(&mut water, ship, self.margin);
                tickets == 1
            })
        })
    }
}
