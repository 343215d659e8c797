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
};
use crate::{
    packing::{Extent, Rect},
    placement::{Layout, Setup},
    sample::uniform,
};

// Changing any of these changes seeded output.
const FIRST_ATTEMPT_DRAWS: u64 = 20_000;
/// Enough for a greedy pass over the largest board.
const BOARD_DRAWS: u64 = 2_000;
const WINDOW_DRAWS: u64 = 300;
/// A window's sides exceed a footprint's length by at most this.
const WINDOW_SURPLUS: u8 = 8;

/// A board with every remaining ship of `setup`, unless `draws` run out first.
pub(super) fn find(setup: &Setup, draws: u64, rng: &mut (impl Rng + ?Sized)) -> Option<Board> {
    find_on(Board::new(setup), setup, draws, rng)
}

/// Some completion of `setup` that adds no ship to the square of side `water` in the north-western corner, unless
/// `draws` run out first. It is far from uniform.
pub(crate) fn find_layout(setup: &Setup, water: u16, draws: u64, rng: &mut (impl Rng + ?Sized)) -> Option<Layout> {
    if setup.is_clearly_impossible() {
        return None;
    }
    // A footprint's margin lies to the east and south, so it meets this square only if its ship does.
    let mut board = Board::new(setup);
    let side = |limit: u8| water.min(limit.into()) as u8;
    board.free.remove(Extent { height: side(board.whole.bottom), width: side(board.whole.right) }.at(0, 0));
    Some(find_on(board, setup, draws, rng)?.to_layout(setup))
}

/// As [`find`], using only the free cells of `board`.
fn find_on(board: Board, setup: &Setup, mut draws: u64, rng: &mut (impl Rng + ?Sized)) -> Option<Board> {
    let mut empty = Attempt { board, missing: Pool::default() };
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
        let mut window = self.board.whole;
        let mut allowance = BOARD_DRAWS;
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
        let mut cleared = self.board.free;
        let mut pool = self.missing.clone();
        let mut hull = window;
        let mut wanted = 0;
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
