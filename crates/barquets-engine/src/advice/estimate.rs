//! Chances by sampling, where counting is refused.
//!
//! One chain cannot tell that it is stuck among layouts that are much alike. So several start from independent layouts,
//! and the estimate is *rough* unless they agree.

use grid_core::Grid;
use rand_chacha::ChaCha8Rng;

use crate::{
    packing::{Placement, Space, Work},
    sample::fitting::{self, Found, Frequencies, LayoutList, Walk},
};

/// If the layouts are at most this many, they are all listed. The chain is at its slowest among few.
const MAX_LISTED: usize = 200_000;
/// The most ships in that list, which is 8 MB of them.
const MAX_LISTED_SHIPS: usize = 4_000_000;
const LISTING: Work = Work(1e8);

const CHAINS: usize = 4;
/// For finding each start but the first.
const START: Work = Work(2e8);
/// For each chain: first to forget its start and to learn its weights, and then to sample.
const BURN_IN_SWEEPS: usize = 5_000;
const BURN_IN: Work = Work(3e7);
const SWEEPS: usize = 45_000;
const SAMPLING: Work = Work(2.7e8);

/// The most by which two chains that agree differ on a cell. Their mean is then off by about a third of that at most.
const TOLERANCE: f64 = 0.1;

#[derive(Debug)]
pub(super) struct Estimate {
    pub(super) chances: Grid<f64>,
    pub(super) is_rough: bool,
}

impl Estimate {
    /// `first` is a layout of `space`.
    pub(super) fn new(space: &Space, first: Vec<Placement>, rng: &mut ChaCha8Rng) -> Self {
        let chances = |layouts: LayoutList| Frequencies::of(&layouts, space).chances(|_| true);
        let limit = MAX_LISTED.min(MAX_LISTED_SHIPS / first.len());
        if let Some(layouts) = fitting::list_all(space, limit, LISTING) {
            return Self { chances: chances(layouts), is_rough: false };
        }

        let mut starts = vec![first];
        for _ in 1..CHAINS {
            // On a board that is nearly full, the search may find no other layout.
            if let Found::Layout(start) = fitting::find_one(space, START, rng)
                && !starts.iter().any(|earlier| start.iter().all(|ship| earlier.contains(ship)))
            {
                starts.push(start);
            }
        }
        let run_chain = |start: &Vec<Placement>| {
            let mut walk = Walk::new(space, start);
            walk.sample(BURN_IN_SWEEPS, BURN_IN, rng);
            chances(walk.sample(SWEEPS, SAMPLING, rng))
        };
        let chains: Vec<Grid<f64>> = starts.iter().map(run_chain).collect();

        let at = |cell| chains.iter().map(move |chain| chain[cell]);
        let spread = |cell| at(cell).fold(0.0, f64::max) - at(cell).fold(1.0, f64::min);
        Self {
            chances: Grid::from_fn(space.size, |cell| at(cell).sum::<f64>() / chains.len() as f64),
            is_rough: chains.len() < CHAINS || space.size.cells().any(|cell| spread(cell) > TOLERANCE),
        }
    }
}
