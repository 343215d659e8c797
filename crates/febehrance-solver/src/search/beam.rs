//! Beam search: breadth first, keeping only the best-ranked positions of each layer.
//!
//! To make a layer, the threads [expand](super::expander) the one before and offer the children to a
//! [shortlist](super::shortlist). The best of those that are not [duplicates](super::duplicates) are kept. Earlier
//! layers shrink to a back pointer for each position, which is enough to read the route off at the end.
//!
//! What a layer holds depends on the layer before and on its width, never on the threads.

use std::sync::atomic::AtomicUsize;

use super::{
    duplicates::{DuplicateFilter, MAX_DUPLICATION},
    expander::{BATCH, Expander, Expansion},
    shortlist::{BackPointer, Candidate, Rank, Shortlist},
};
use crate::{
    heuristic::Heuristic,
    rules::Puzzle,
    state::{Position, Route},
    work::{Budget, BudgetTracker, StopSignal, ThreadPool},
};

/// A layer is at most this many times as wide as the one before, so the speed is known before much is spent.
const MAX_GROWTH: usize = 64;

/// Keeps a parent's index, and any count of candidates, within 32 bits.
const MAX_WIDTH: usize = 1 << 25;

/// How far and how wide a beam may go.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BeamOptions {
    /// The longest route of interest.
    pub(crate) max_moves: usize,
    /// The widest layer. Layers are narrower where the budget would otherwise end before the route.
    pub(crate) max_width: usize,
    pub(crate) budget: Budget,
    /// Decides the order of positions with equal scores.
    pub(crate) tie_seed: u64,
}

impl BeamOptions {
    /// The widest beam that stays within `bytes`.
    pub(super) fn widest(bytes: usize, max_moves: usize) -> usize {
        // The bytes that one more place in every layer costs.
        let history = max_moves * size_of::<BackPointer>();
        let layers = 2 * size_of::<Position>() + 3 * size_of::<Rank>();
        // A vector that doubles may hold twice its length.
        let shortlist = 2 * Shortlist::OVERFILL * MAX_DUPLICATION * size_of::<Candidate>();
        (bytes / (history + layers + shortlist)).clamp(1, MAX_WIDTH)
    }
}

/// What a beam found, and how many positions that took.
pub(crate) struct Outcome {
    pub(crate) route: Option<Route>,
    pub(crate) expanded: u64,
    /// The most positions in a layer that was expanded.
    pub(crate) width: usize,
}

impl Outcome {
    /// What it takes from a budget. A beam on a very short route may expand nothing, and must still bring the end nearer.
    pub(crate) fn charge(&self) -> u64 {
        self.expanded.max(1)
    }
}

/// A search from the starts of one puzzle to its goals.
pub(crate) struct Beam<'h> {
    puzzle: Puzzle,
    expanders: Vec<Expander<'h>>,
}

impl<'h> Beam<'h> {
    pub(crate) fn new(puzzle: Puzzle, heuristic: &'h dyn Heuristic, pool: &ThreadPool) -> Self {
        Self { puzzle, expanders: (0..pool.threads()).map(|_| Expander::new(&puzzle, heuristic)).collect() }
    }

    /// Looks for a route of at least one move. `observe` sees each layer.
    pub(crate) fn run(
        &mut self,
        options: BeamOptions,
        pool: &ThreadPool,
        stop: &StopSignal,
        mut observe: impl FnMut(&[Position]),
    ) -> Outcome {
        let mut tracker = BudgetTracker::start(options.budget);
        let mut parents = vec![Position::from_squares(self.puzzle.starts())];
        let mut history: Vec<Box<[BackPointer]>> = Vec::new();
        let mut filter = DuplicateFilter::default();
        let mut storage = Vec::new();
        let mut widest = 0;
        for moves_left in (0..options.max_moves).rev() {
            if parents.is_empty() || tracker.is_exhausted() {
                break;
            }
            observe(&parents);
            widest = widest.max(parents.len());
            // What is left of the budget is shared evenly among the layers to come. The speed is that of the layers done.
            let left = tracker.affordable().saturating_sub(parents.len() as u64);
            tracker.spend(parents.len() as u64);
            let affordable = usize::try_from(left / moves_left.max(1) as u64).unwrap_or(usize::MAX);
            let width = affordable.clamp(1, options.max_width).min(MAX_GROWTH * parents.len());
            let expansion = Expansion {
                parents: &parents,
                next_parent: AtomicUsize::new(0),
                moves_left,
                tie_seed: options.tie_seed,
                shortlist: Shortlist::new(filter.candidates_for(width), storage),
                stop,
            };
            let threads = parents.len().div_ceil(4 * BATCH).min(self.expanders.len());
            let finishes = pool.map(&mut self.expanders[..threads], |expander| expander.work(&expansion));
            if let Some(last) = finishes.into_iter().flatten().min_by_key(|pointer| pointer.key()) {
                return Outcome { route: Some(self.retrace(&history, last)), expanded: tracker.spent(), width: widest };
            }
            if stop.is_raised() {
                break;
            }
            storage = expansion.shortlist.finish();
            let pointers = filter.keep_best(&storage, width);
            parents =
                pointers.iter().map(|pointer| parents[pointer.parent as usize].after_trusted(pointer.child)).collect();
            history.push(pointers);
        }
        Outcome { route: None, expanded: tracker.spent(), width: widest }
    }

    /// Follows the back pointers from the `last` move to the start.
    fn retrace(&self, history: &[Box<[BackPointer]>], last: BackPointer) -> Route {
        let mut pointers = vec![last];
        for layer in history.iter().rev() {
            pointers.push(layer[pointers[pointers.len() - 1].parent as usize]);
        }
        let mut position = Position::from_squares(self.puzzle.starts());
        let mut positions = vec![position.occupied()];
        for pointer in pointers.iter().rev() {
            position = position.after_trusted(pointer.child);
            positions.push(position.occupied());
        }
        Route::new(positions)
    }
}
