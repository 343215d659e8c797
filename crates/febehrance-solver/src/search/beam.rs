//! Beam search: breadth first, keeping only the best-ranked positions of each layer.
//!
//! What a layer holds depends on the layer before and on its width, never on the threads.

use std::sync::atomic::AtomicUsize;

use super::{
    expander::{BATCH, Expander, Layer},
    shortlist::{Candidate, Origin, Rank, Shortlist},
};
use crate::{
    Puzzle,
    heuristic::Heuristic,
    position::Position,
    route::Route,
    work::{Alarm, Crew, Meter, Quota},
};

/// The most candidates shortlisted for each place of a layer. Several parents reach the same child, more often than
/// this only where the pieces are far apart.
const MAX_DUPLICATION: usize = 4;

/// Keeps a parent's index, and any count of candidates, within 32 bits.
const MAX_WIDTH: usize = 1 << 25;

/// How far and how wide a beam may go.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    /// The longest route of interest.
    pub(crate) max_moves: usize,
    /// The widest layer. Layers are narrower where the quota would otherwise end before the route.
    pub(crate) max_width: usize,
    pub(crate) quota: Quota,
    pub(crate) salt: u64,
}

impl Plan {
    /// The widest beam that stays within `bytes`.
    pub(super) fn widest(bytes: usize, max_moves: usize) -> usize {
        let trail = max_moves * size_of::<Origin>();
        let layers = 2 * size_of::<Position>() + 3 * size_of::<Rank>();
        // A vector that doubles may hold twice its length.
        let shortlist = 2 * Shortlist::SLACK * MAX_DUPLICATION * size_of::<Candidate>();
        (bytes / (trail + layers + shortlist)).clamp(1, MAX_WIDTH)
    }
}

pub(crate) struct Outcome {
    pub(crate) route: Option<Route>,
    pub(crate) expanded: u64,
}

/// A search from the starts of one leg to its goals.
pub(crate) struct Beam<'h> {
    leg: Puzzle,
    expanders: Vec<Expander<'h>>,
}

impl<'h> Beam<'h> {
    pub(crate) fn new(leg: Puzzle, heuristic: &'h dyn Heuristic, crew: &Crew) -> Self {
        Self { leg, expanders: (0..crew.len()).map(|_| Expander::new(&leg, heuristic)).collect() }
    }

    /// Looks for a route of at least one move. `observe` sees each layer.
    pub(crate) fn run(
        &mut self,
        plan: Plan,
        crew: &Crew,
        alarm: &Alarm,
        mut observe: impl FnMut(&[Position]),
    ) -> Outcome {
        let mut meter = Meter::start(plan.quota);
        let mut parents = vec![Position::new(self.leg.starts())];
        let mut trail: Vec<Box<[Origin]>> = Vec::new();
        let mut sieve = Sieve::default();
        let mut storage = Vec::new();
        for moves_left in (0..plan.max_moves).rev() {
            if parents.is_empty() || meter.is_spent() {
                break;
            }
            observe(&parents);
            meter.spend(parents.len() as u64);
            let affordable = usize::try_from(meter.affordable() / moves_left.max(1) as u64).unwrap_or(usize::MAX);
            let width = affordable.clamp(1, plan.max_width).min(MAX_GROWTH * parents.len());
            let layer = Layer {
                parents: &parents,
                next_parent: AtomicUsize::new(0),
                moves_left,
                salt: plan.salt,
                shortlist: Shortlist::new(sieve.candidates_for(width), storage),
                alarm,
            };
            let helpers = parents.len().div_ceil(4 * BATCH).min(self.expanders.len());
            let finishes = crew.map(&mut self.expanders[..helpers], |expander| expander.work(&layer));
            if let Some(last) = finishes.into_iter().flatten().min_by_key(|origin| origin.key()) {
                return Outcome { route: Some(self.retrace(&trail, last)), expanded: meter.spent() };
            }
            if alarm.rung().is_some() {
                break;
            }
            storage = layer.shortlist.finish();
            let origins = sieve.sift(&storage, width);
            parents = origins.iter().map(|origin| parents[origin.parent as usize].after(origin.child)).collect();
            trail.push(origins);
        }
        Outcome { route: None, expanded: meter.spent() }
    }

    fn retrace(&self, trail: &[Box<[Origin]>], last: Origin) -> Route {
        let mut origins = vec![last];
        for layer in trail.iter().rev() {
            origins.push(layer[origins[origins.len() - 1].parent as usize]);
        }
        let mut position = Position::new(self.leg.starts());
        let mut positions = vec![position.occupied()];
        for origin in origins.iter().rev() {
            position = position.after(origin.child);
            positions.push(position.occupied());
        }
        Route::new(positions)
    }
}

/// A layer is at most this many times as wide as the one before, so the speed is known before much is spent.
const MAX_GROWTH: usize = 64;

/// Drops duplicates, and positions of the last two layers, which are all that one move can return to.
#[derive(Default)]
struct Sieve {
    /// Sorted.
    recent: [Vec<Rank>; 2],
    /// How many candidates the last layer took.
    examined: usize,
}

impl Sieve {
    /// Enough candidates to fill `width` places, going by the last layer, with a little to spare.
    fn candidates_for(&self, width: usize) -> usize {
        let expected = width as u64 * self.examined as u64 * 9 / (8 * self.recent[0].len().max(1) as u64);
        (expected as usize).clamp(width, MAX_DUPLICATION * width) + BATCH
    }

    /// The best `width` new positions of `sorted`. Siblings come out side by side, which suits the scorers.
    fn sift(&mut self, sorted: &[Candidate], width: usize) -> Box<[Origin]> {
        let mut ranks = Vec::with_capacity(width.min(sorted.len()));
        let mut origins = Vec::with_capacity(ranks.capacity());
        let mut earlier = self.recent.each_ref().map(|ranks| ranks.iter().peekable());
        self.examined = 0;
        for copies in sorted.chunk_by(|a, b| a.rank == b.rank) {
            if origins.len() == width {
                break;
            }
            self.examined += copies.len();
            let rank = copies[0].rank;
            let is_old = earlier.iter_mut().any(|ranks| {
                while ranks.next_if(|&&old| old < rank).is_some() {}
                ranks.peek() == Some(&&rank)
            });
            if !is_old {
                ranks.push(rank);
                origins.extend(copies.iter().map(|copy| copy.origin).min_by_key(|origin| origin.key()));
            }
        }
        self.recent = [ranks, std::mem::take(&mut self.recent[0])];
        origins.sort_unstable_by_key(|origin| origin.key());
        origins.into()
    }
}
