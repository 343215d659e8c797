//! The footprints that the search and the chain move about.

use rand_core::Rng;

use crate::{
    packing::{Extent, Rect, Region},
    placement::{Layout, Setup},
    sample::uniform,
};

/// Disjoint footprints on the padded board. The ships of the setup are not among them: their cells are just never free.
#[derive(Clone, Debug)]
pub(super) struct Board {
    pub(super) whole: Rect,
    /// The shorter side of every footprint.
    pub(super) thickness: u8,
    pub(super) free: Region,
    pub(super) footprints: Vec<Rect>,
}

impl Board {
    /// The board of `setup`, with none of its remaining ships.
    pub(super) fn new(setup: &Setup) -> Self {
        let margin = setup.rules().touching().margin();
        let whole = Rect::board(setup.rules().size(), margin);
        Self { whole, thickness: 1 + margin as u8, free: Region::free(setup), footprints: Vec::new() }
    }

    /// The board of `setup`, with the other ships of `layout`, which completes it.
    pub(super) fn completed(setup: &Setup, layout: &Layout) -> Self {
        let mut board = Self::new(setup);
        let others = layout.ships().iter().filter(|ship| !setup.ships().contains(ship));
        others.for_each(|&ship| board.place(Rect::footprint(ship, setup.rules().touching().margin())));
        board
    }

    pub(super) fn place(&mut self, footprint: Rect) {
        self.free.remove(footprint);
        self.footprints.push(footprint);
    }

    /// The layout, once every remaining ship of `setup` has a footprint.
    pub(super) fn to_layout(&self, setup: &Setup) -> Layout {
        let ship = |footprint: &Rect| footprint.ship(setup.rules().touching().margin());
        let ships = self.footprints.iter().map(ship).chain(setup.ships().iter().copied());
        Layout::trusted(setup.rules().clone(), ships.collect())
    }

    /// The longer side of a random footprint, or 0 if there is none.
    pub(super) fn random_long(&self, rng: &mut (impl Rng + ?Sized)) -> u8 {
        let index = uniform::below(rng, self.footprints.len().max(1) as u32);
        self.footprints.get(index as usize).map_or(0, |footprint| footprint.long())
    }

    /// A random window of size `extent`, cut off at the edges of the board. It includes each cell equally often.
    pub(super) fn window(&self, extent: Extent, rng: &mut (impl Rng + ?Sized)) -> Rect {
        let mut span = |length: u8, side: u8| {
            let end = 1 + uniform::below(rng, (side + length - 1).into()) as u8;
            (end.saturating_sub(length), end.min(side))
        };
        let ((top, bottom), (left, right)) =
            (span(extent.height, self.whole.bottom), span(extent.width, self.whole.right));
        Rect { top, left, bottom, right }
    }
}
