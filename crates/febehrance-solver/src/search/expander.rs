//! One thread's share of a layer: generate the children, score them, and offer the promising ones.

use std::sync::atomic::{AtomicUsize, Ordering};

use grid_core::Square;

use super::shortlist::{BackPointer, Candidate, Rank, Shortlist};
use crate::{
    heuristic::{Heuristic, Score, Scorer},
    rules::Puzzle,
    state::{Child, MAX_CHILDREN, MoveGenerator, Position},
    work::StopSignal,
};

/// Parents taken at a time: enough to share the cost of the lock and the clock, few enough to end a layer evenly.
pub(super) const BATCH: usize = 16;

/// A layer that the threads are expanding together.
pub(super) struct Expansion<'a> {
    pub(super) parents: &'a [Position],
    pub(super) next_parent: AtomicUsize,
    /// How many moves may follow a child's.
    pub(super) moves_left: usize,
    /// Varies the order of ties from beam to beam.
    pub(super) tie_seed: u64,
    pub(super) shortlist: Shortlist,
    pub(super) stop: &'a StopSignal,
}

/// One thread's tables and buffers, which it keeps from layer to layer.
pub(super) struct Expander<'h> {
    generator: MoveGenerator,
    scorer: Box<dyn Scorer + 'h>,
    /// 1 on the squares that are not goals.
    off_goal: [u8; Square::COUNT],
    /// The children that can still arrive in time.
    viable: Vec<Child>,
    scores: Vec<Score>,
    batch: Vec<Candidate>,
}

impl<'h> Expander<'h> {
    pub(super) fn new(puzzle: &Puzzle, heuristic: &'h dyn Heuristic) -> Self {
        Self {
            generator: MoveGenerator::new(puzzle),
            scorer: heuristic.scorer(puzzle),
            off_goal: std::array::from_fn(|index| u8::from(!puzzle.goals().contains(Square::from_index(index as u8)))),
            viable: Vec::new(),
            scores: vec![Score::default(); MAX_CHILDREN],
            batch: Vec::new(),
        }
    }

    /// Takes parents until none is left or the search must stop. Returns the first move that it saw fill the last goal.
    pub(super) fn work(&mut self, expansion: &Expansion<'_>) -> Option<BackPointer> {
        loop {
            let first = expansion.next_parent.fetch_add(BATCH, Ordering::Relaxed);
            if first >= expansion.parents.len() || expansion.stop.is_raised() {
                return None;
            }
            self.batch.clear();
            for (index, parent) in (first as u32..).zip(&expansion.parents[first..]).take(BATCH) {
                if let Some(child) = self.expand(expansion, index, parent) {
                    // Every earlier batch is taken and will be finished, so the earliest finish is still found.
                    expansion.next_parent.store(expansion.parents.len(), Ordering::Relaxed);
                    return Some(BackPointer { parent: index, child });
                }
            }
            expansion.shortlist.offer(&self.batch);
        }
    }

    /// Adds the promising children of `parent` to the batch, or returns the one that solves the puzzle.
    fn expand(&mut self, expansion: &Expansion<'_>, index: u32, parent: &Position) -> Option<Child> {
        let pieces = parent.pieces();
        let mut children = self.generator.children_of(pieces);
        let off_goal = |square: Square| usize::from(self.off_goal[square.index()]);
        let pieces_off_goal: usize = pieces.iter().copied().map(off_goal).sum();
        let off_goal_after = |child: &Child| pieces_off_goal + off_goal(child.to()) - off_goal(pieces[child.piece()]);
        if pieces_off_goal == 1
            && let Some(&last) = children.iter().find(|child| off_goal_after(child) == 0)
        {
            return Some(last);
        }
        // Each piece that is off the goals needs a move of its own.
        if pieces_off_goal >= expansion.moves_left {
            self.viable.clear();
            self.viable.extend(children.iter().filter(|child| off_goal_after(child) <= expansion.moves_left));
            children = &self.viable;
        }
        if children.is_empty() {
            return None;
        }
        let scores = &mut self.scores[..children.len()];
        self.scorer.prepare(pieces);
        self.scorer.score(children, scores);
        let cutoff = expansion.shortlist.cutoff();
        // Few children pass, at no predictable place, so one mask stands in for a branch on each.
        for (children, scores) in children.chunks(u64::BITS as usize).zip(scores.chunks(u64::BITS as usize)) {
            let mut passing =
                scores.iter().rev().fold(0_u64, |mask, &score| mask << 1 | u64::from(score <= cutoff.score()));
            while passing != 0 {
                let place = passing.trailing_zeros() as usize;
                passing &= passing - 1;
                let rank = Rank::new(scores[place], parent.hash_after(children[place]) ^ expansion.tie_seed);
                self.batch.push(Candidate { rank, pointer: BackPointer { parent: index, child: children[place] } });
            }
        }
        None
    }
}
