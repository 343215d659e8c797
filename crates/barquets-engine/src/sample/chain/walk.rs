//! The random walk among layouts.
//!
//! A step picks its kind and a *window*, a rectangle of the padded board, without regard to where the ships lie. It
//! changes only footprints that are wholly inside the window, and keeps them inside. So the same ships are inside
//! before and after, and the step back is on offer as often as the step itself. Each kind of step, in its own module,
//! shows that it is also taken as often. Between any two layouts a step is thus equally likely in both directions,
//! which makes the uniform distribution stationary.

use rand_core::Rng;

use super::{
    board::Board,
    mirror::{Mirror, reflect},
    regrow::regrow,
    repack::repack,
};
use crate::{
    packing::{Extent, Rect},
    sample::uniform,
};

/// The kinds of step.
#[derive(Clone, Copy, Debug)]
enum Step {
    Mirror(Mirror),
    Regrow,
    Repack,
}

impl Step {
    /// These shares and those of the windows are tuned for speed of mixing. Changing them changes seeded output.
    fn random(rng: &mut (impl Rng + ?Sized)) -> Self {
        match uniform::below(rng, 64) {
            0..8 => Self::Mirror(Mirror::Rows),
            8..16 => Self::Mirror(Mirror::Cols),
            16..28 => Self::Mirror(Mirror::Diagonal),
            28..52 => Self::Regrow,
            _ => Self::Repack,
        }
    }

    /// A window on the scale of a random ship, or one that spans the board in one direction or both.
    fn window(self, board: &Board, rng: &mut (impl Rng + ?Sized)) -> Rect {
        let long = board.random_long(rng);
        let mut side = || board.thickness + uniform::below(rng, 2 * u32::from(long) + 2) as u8;
        let extent = match self {
            Self::Mirror(Mirror::Diagonal) => Extent::square(side()),
            Self::Repack => Extent { height: side() + long, width: side() + long },
            _ => Extent { height: side(), width: side() },
        };
        let window = board.window(extent, rng);
        let whole = board.whole;
        let window = match (uniform::below(rng, 64), self) {
            (0, _) | (1..16, Self::Regrow) => whole,
            (16..20, _) => Rect { top: 0, bottom: whole.bottom, ..window },
            (20..24, _) => Rect { left: 0, right: whole.right, ..window },
            _ => window,
        };
        match self {
            Self::Mirror(Mirror::Diagonal) => {
                // The square is cut from either end of the window, so that no edge of the board is neglected.
                let side = window.extent().height.min(window.extent().width);
                let corners = [(window.top, window.left), (window.bottom - side, window.right - side)];
                let (top, left) = corners[uniform::below(rng, 2) as usize];
                Extent::square(side).at(top, left)
            }
            _ => window,
        }
    }
}

/// Takes `steps` steps from the layout on `board`.
pub(super) fn walk(board: &mut Board, steps: u64, rng: &mut (impl Rng + ?Sized)) {
    let mut indices = vec![0; board.footprints.len()];
    for _ in 0..steps {
        let step = Step::random(rng);
        let window = step.window(board, rng);
        // Every index is written and only those inside are kept, which needs no branch.
        let mut count = 0;
        for (index, &footprint) in board.footprints.iter().enumerate() {
            indices[count] = index;
            count += usize::from(window.contains(footprint));
        }
        match (step, &mut indices[..count]) {
            (_, []) => {}
            (Step::Mirror(mirror), inside) => reflect(board, window, inside, mirror),
            (Step::Regrow, inside) => regrow(board, window, inside, rng),
            (Step::Repack, inside) => repack(board, window, inside, rng),
        }
    }
}
