//! Finding a first layout, by large neighbourhood search.
//!
//! The board starts empty, and is filled greedily. While a ship is missing, a random window is cleared, and filled
//! again from the ships that it held and the missing ones. The new filling is kept if it covers no less than the old,
//! so the covered area never falls. Equal fillings matter: they move the gaps about, until enough of them meet to hold
//! another ship. A search that stalls starts again, and has a quarter more draws.

use rand_core::Rng;

use super::{
    board::Board,
    fill::{Fill, Order},
    pool::Pool,
    region::{Extent, Rect},
};
use crate::{placement::Setup, sample::uniform};

// Changing any of these changes seeded output.
const FIRST_ATTEMPT_DRAWS: u64 = 20_000;
/// Enough for a greedy pass over the largest board.
const BOARD_DRAWS: u64 = 2_000;
const WINDOW_DRAWS: u64 = 300;
/// A window's sides exceed a footprint's length by at most this.
const WINDOW_SURPLUS: u8 = 8;

/// A board with every remaining ship of `setup`, unless `draws` run out first.
pub(super) fn find(setup: &Setup, mut draws: u64, rng: &mut (impl Rng + ?Sized)) -> Option<Board> {
    let mut empty = Attempt { board: Board::new(setup), missing: Pool::default() };
    setup.remaining().into_iter().for_each(|length| empty.missing.add(length as u8 + empty.board.thickness - 1));
    let mut allowance = FIRST_ATTEMPT_DRAWS;
    loop {
        if let Some(board) = empty.clone().complete(allowance.min(draws), rng) {
            return Some(board);
        }
        draws = draws.checked_sub(allowance)?;
        allowance = allowance.saturating_add(allowance / 4);
    }
}

/// A part of the fleet on the board, and the rest.
#[derive(Clone)]
struct Attempt {
    board: Board,
    missing: Pool,
}

impl Attempt {
    fn complete(mut self, mut draws: u64, rng: &mut (impl Rng + ?Sized)) -> Option<Board> {
        let (mut window, mut allowance) = (self.board.whole, BOARD_DRAWS);
        while !self.missing.is_empty() {
            // A window with nothing to try costs a draw too, so that the attempt ends.
            draws = draws.checked_sub(1)?;
            draws -= self.refill(window, allowance.min(draws), rng);
            let longest_side = self.board.random_long(rng) + WINDOW_SURPLUS;
            let mut side = || 1 + uniform::below(rng, longest_side.into()) as u8;
            (window, allowance) = (self.board.window(Extent { height: side(), width: side() }, rng), WINDOW_DRAWS);
        }
        Some(self.board)
    }

    /// Lifts the footprints that meet `window`, and puts back no less area. Returns how many of `draws` it used.
    fn refill(&mut self, window: Rect, draws: u64, rng: &mut (impl Rng + ?Sized)) -> u64 {
        let (mut cleared, mut pool) = (self.board.free, self.missing.clone());
        let (mut hull, mut wanted) = (window, 0);
        for &footprint in self.board.footprints.iter().filter(|footprint| footprint.meets(window)) {
            cleared.insert(footprint);
            pool.add(footprint.long());
            wanted += footprint.area();
            hull = hull.hull(footprint);
        }
        let mut fill = Fill { pool, thickness: self.board.thickness, wanted, draws, order: Order::random(rng), rng };
        if let Some(footprints) = fill.run(cleared.within(hull)) {
            self.board.footprints.retain(|footprint| !footprint.meets(window));
            (self.board.free, self.missing) = (cleared, fill.pool);
            for footprint in footprints {
                self.missing.take(footprint.long());
                self.board.place(footprint);
            }
        }
        draws - fill.draws
    }
}
