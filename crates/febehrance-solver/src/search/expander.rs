//! One thread's share of a layer: generate the children, score them, and offer the promising ones.

use std::sync::atomic::{AtomicUsize, Ordering};

use grid_core::Square;

use super::shortlist::{Candidate, Origin, Rank, Shortlist};
use crate::{
    Puzzle,
    board::{Board, MAX_CHILDREN},
    heuristic::{Child, Heuristic, Score, Scorer},
    position::Position,
    work::Alarm,
};

/// Parents taken at a time: enough to share the cost of the lock and the clock, few enough to end a layer evenly.
pub(super) const BATCH: usize = 16;

/// A layer that the threads are expanding together.
pub(super) struct Layer<'a> {
    pub(super) parents: &'a [Position],
    pub(super) next_parent: AtomicUsize,
    /// How many moves may follow a child's.
    pub(super) moves_left: usize,
    /// Varies the order of ties from beam to beam.
    pub(super) salt: u64,
    pub(super) shortlist: Shortlist,
    pub(super) alarm: &'a Alarm,
}

pub(super) struct Expander<'h> {
    board: Board,
    scorer: Box<dyn Scorer + 'h>,
    /// 1 on the squares that are not goals.
    astray: [u8; Square::COUNT],
    viable: Vec<Child>,
    scores: Vec<Score>,
    batch: Vec<Candidate>,
}

impl<'h> Expander<'h> {
    pub(super) fn new(leg: &Puzzle, heuristic: &'h dyn Heuristic) -> Self {
        Self {
            board: Board::new(leg),
            scorer: heuristic.scorer(leg),
            astray: std::array::from_fn(|index| u8::from(!leg.goals().contains(Square::from_index(index as u8)))),
            viable: Vec::new(),
            scores: vec![Score::default(); MAX_CHILDREN],
            batch: Vec::new(),
        }
    }

    /// Takes parents until none is left or the alarm rings. Returns the first move that it saw fill the last goal.
    pub(super) fn work(&mut self, layer: &Layer<'_>) -> Option<Origin> {
        loop {
            let first = layer.next_parent.fetch_add(BATCH, Ordering::Relaxed);
            if first >= layer.parents.len() || layer.alarm.rung().is_some() {
                return None;
            }
            self.batch.clear();
            for (index, parent) in (first as u32..).zip(&layer.parents[first..]).take(BATCH) {
                if let Some(child) = self.expand(layer, index, parent) {
                    // Every earlier batch is taken and will be finished, so the earliest finish is still found.
                    layer.next_parent.store(layer.parents.len(), Ordering::Relaxed);
                    return Some(Origin { parent: index, child });
                }
            }
            layer.shortlist.offer(&self.batch);
        }
    }

    fn expand(&mut self, layer: &Layer<'_>, index: u32, parent: &Position) -> Option<Child> {
        let pieces = parent.pieces();
        let mut children = self.board.children(pieces);
        let astray = |square: Square| usize::from(self.astray[square.index()]);
        let strays: usize = pieces.iter().copied().map(astray).sum();
        let strays_after = |child: &Child| strays + astray(child.to()) - astray(pieces[child.piece()]);
        if strays == 1
            && let Some(&last) = children.iter().find(|child| strays_after(child) == 0)
        {
            return Some(last);
        }
        // Each piece that is off the goals needs a move of its own.
        if strays >= layer.moves_left {
            self.viable.clear();
            self.viable.extend(children.iter().filter(|child| strays_after(child) <= layer.moves_left));
            children = &self.viable;
        }
        if children.is_empty() {
            return None;
        }
        let scores = &mut self.scores[..children.len()];
        self.scorer.prepare(pieces);
        self.scorer.score(children, scores);
        let cutoff = layer.shortlist.cutoff();
        // Few children pass, at no predictable place, so one mask stands in for a branch on each.
        for (children, scores) in children.chunks(u64::BITS as usize).zip(scores.chunks(u64::BITS as usize)) {
            let mut passing =
                scores.iter().rev().fold(0_u64, |mask, &score| mask << 1 | u64::from(score <= cutoff.score()));
            while passing != 0 {
                let place = passing.trailing_zeros() as usize;
                passing &= passing - 1;
                let rank = Rank::new(scores[place], parent.hash_after(children[place]) ^ layer.salt);
                self.batch.push(Candidate { rank, origin: Origin { parent: index, child: children[place] } });
            }
        }
        None
    }
}
