//! The steps of the chain.
//!
//! A step picks a *window*, a rectangle of the padded board, without regard to where the ships lie. It then changes
//! only footprints that are wholly inside the window, and keeps them inside. So the same ships are inside before and
//! after, and the step back is offered as often as the step itself.
//!
//! - A *mirror* step reflects all those footprints, and is refused if one then meets another ship. It is its own
//!   inverse. It slides a row of ships, swaps neighbours, turns a square block, or reflects the whole board.
//! - A *regrow* step lifts a few of them and places them again, longest first, each uniformly among its legal
//!   placements. That proposes an arrangement with probability `1 / W`, where its *weight* `W` is the product of the
//!   numbers of placements on the way. It is accepted with probability `min(1, W(new) / W(old))`, so it happens with
//!   probability `1 / max(W(new), W(old))`, which is the same in both directions. This is the Metropolis-Hastings rule,
//!   in the form known as configurational-bias Monte Carlo.
//!
//! Every step from one layout to another is thus as likely as the step back, which makes the uniform distribution
//! stationary.

use std::cmp::Reverse;

use rand_core::Rng;
use smallvec::SmallVec;

use super::{
    board::Board,
    region::{Extent, Rect, Region},
};
use crate::sample::uniform;

/// The most ships that one step regrows. Each has fewer than 2^11 placements, so a weight fits 128 bits.
const MAX_REGROWN: usize = 5;

/// A reflection of a window onto itself.
#[derive(Clone, Copy, Debug)]
enum Mirror {
    Rows,
    Cols,
    /// About the diagonal through the top left corner, of a square window.
    Diagonal,
}

impl Mirror {
    fn reflect(self, rect: Rect, window: Rect) -> Rect {
        let Extent { height, width } = rect.extent();
        match self {
            Self::Rows => rect.extent().at(window.top + window.bottom - rect.bottom, rect.left),
            Self::Cols => rect.extent().at(rect.top, window.left + window.right - rect.right),
            Self::Diagonal => Extent { height: width, width: height }
                .at(window.top + rect.left - window.left, window.left + rect.top - window.top),
        }
    }
}

/// Takes `steps` steps from the layout on `board`.
pub(super) fn walk(board: &mut Board, steps: u64, rng: &mut (impl Rng + ?Sized)) {
    let mut indices = vec![0; board.footprints.len()];
    for _ in 0..steps {
        let mut window = random_window(board, rng);
        let mirror = [Mirror::Rows, Mirror::Cols, Mirror::Diagonal].get(uniform::below(rng, 6) as usize).copied();
        if let Some(Mirror::Diagonal) = mirror {
            let side = window.extent().height.min(window.extent().width);
            window = Extent { height: side, width: side }.at(window.top, window.left);
        }
        let mut count = 0;
        for (index, &footprint) in board.footprints.iter().enumerate() {
            indices[count] = index;
            count += usize::from(window.contains(footprint));
        }
        match (mirror, &mut indices[..count]) {
            (_, []) => {}
            (Some(mirror), inside) => reflect(board, window, inside, mirror),
            (None, inside) => regrow(board, window, inside, rng),
        }
    }
}

/// A window on the scale of a random ship. Each of its sides may also span the board.
fn random_window(board: &Board, rng: &mut (impl Rng + ?Sized)) -> Rect {
    let long = board.random_long(rng);
    let mut side = || board.thickness + uniform::below(rng, 2 * u32::from(long) + 2) as u8;
    let (window, whole) = (board.window(Extent { height: side(), width: side() }, rng), board.whole);
    match uniform::below(rng, 8) {
        0 => whole,
        1 => Rect { top: 0, bottom: whole.bottom, ..window },
        2 => Rect { left: 0, right: whole.right, ..window },
        _ => window,
    }
}

fn reflect(board: &mut Board, window: Rect, inside: &[usize], mirror: Mirror) {
    let mut free = board.free;
    inside.iter().for_each(|&index| free.insert(board.footprints[index]));
    for &index in inside {
        let image = mirror.reflect(board.footprints[index], window);
        if !free.contains(image) {
            return;
        }
        free.remove(image);
    }
    board.free = free;
    inside.iter().for_each(|&index| board.footprints[index] = mirror.reflect(board.footprints[index], window));
}

fn regrow(board: &mut Board, window: Rect, inside: &mut [usize], rng: &mut (impl Rng + ?Sized)) {
    let count = inside.len().min(1 + uniform::below(rng, MAX_REGROWN as u32) as usize);
    for next in 0..count {
        inside.swap(next, next + uniform::below(rng, (inside.len() - next) as u32) as usize);
    }
    let lifted = &mut inside[..count];
    lifted.sort_by_key(|&index| Reverse(board.footprints[index].long()));
    let mut cleared = board.free;
    lifted.iter().for_each(|&index| cleared.insert(board.footprints[index]));

    let (mut free, mut new_weight) = (cleared, 1);
    let mut proposal = SmallVec::<[Rect; MAX_REGROWN]>::new();
    for &index in &*lifted {
        let placements = Placements::new(&free, window, board.footprints[index].long(), board.thickness);
        let Some(footprint) = placements.pick(rng) else { return };
        new_weight *= u128::from(placements.len());
        free.remove(footprint);
        proposal.push(footprint);
    }
    let mut old_weight = 1;
    for &index in &*lifted {
        let footprint = board.footprints[index];
        old_weight *= u128::from(Placements::new(&cleared, window, footprint.long(), board.thickness).len());
        cleared.remove(footprint);
    }
    if new_weight >= old_weight || uniform::below_wide(rng, old_weight) < new_weight {
        board.free = free;
        lifted.iter().zip(proposal).for_each(|(&index, footprint)| board.footprints[index] = footprint);
    }
}

/// The places in a window where one footprint is on free cells: for each orientation, their top left corners.
struct Placements(SmallVec<[(Extent, Region); 2]>);

impl Placements {
    fn new(free: &Region, window: Rect, long: u8, thickness: u8) -> Self {
        Self(Extent::both_ways(long, thickness).map(|extent| (extent, free.corners(extent, window))).collect())
    }

    fn len(&self) -> u32 {
        self.0.iter().map(|(_, corners)| corners.len()).sum()
    }

    /// One of them, uniformly.
    fn pick(&self, rng: &mut (impl Rng + ?Sized)) -> Option<Rect> {
        let mut nth = uniform::below(rng, self.len().max(1));
        self.0.iter().find_map(|(extent, corners)| {
            let found = corners.nth(nth, *extent);
            nth = nth.saturating_sub(corners.len());
            found
        })
    }
}
