//! A test that a heuristic's scores depend on the position alone.
//!
//! It walks through a puzzle, and at each position asks for the same scores in several ways. Each way changes one thing
//! from the first, so a difference names its cause.

mod error;

pub use error::{ContractError, Dependence};

use super::{
    score::Score,
    scorer::{Heuristic, Scorer},
};
use crate::{
    rules::Puzzle,
    state::{Child, MoveGenerator, Position, split_mix},
};

/// The positions of each walk.
const WALK_LENGTH: u64 = 24;
/// One move in this many is random. The others are the heuristic's first choice, as in a search.
const RANDOM_MOVE_PERIOD: u64 = 3;

/// Tries whether `heuristic` keeps the contract of a [`Scorer`], on a few dozen positions of `puzzle` and its reverse.
///
/// A heuristic that breaks it gives no error in a solve, only longer solutions. This is a test and not a proof: it
/// asks about the same positions on every run.
///
/// ```
/// use std::sync::atomic::{AtomicI32, Ordering};
///
/// use febehrance_solver::heuristic::{self, Dependence, Learned, Score};
/// use febehrance_solver::{Family, Variant, grid_core::Size};
///
/// let puzzle = Family::Sides.generate_seeded(Size::of::<9, 9>(), Variant::CONTEST, 1)?;
/// heuristic::check(&Learned, &puzzle)?;
///
/// let calls = AtomicI32::new(0);
/// let counting = heuristic::from_fn(|_, _| Score(calls.fetch_add(1, Ordering::Relaxed)));
/// assert_eq!(heuristic::check(&counting, &puzzle).unwrap_err().depends_on, Dependence::EarlierCalls);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The first position that got two different scores, and what they depend on.
pub fn check(heuristic: &(impl Heuristic + ?Sized), puzzle: &Puzzle) -> Result<(), ContractError> {
    for puzzle in [*puzzle, puzzle.reversed()] {
        let mut walk = Walk { puzzle, scorer: heuristic.scorer(&puzzle), generator: MoveGenerator::new(&puzzle) };
        let mut position = Position::start(&puzzle);
        for step in 0..WALK_LENGTH {
            let scored = walk.check_children(position, &mut *heuristic.scorer(&puzzle))?;
            walk.check_parents(position, &scored.children)?;
            let Some(child) = scored.choose(step) else { break };
            position = position.after_trusted(child);
        }
    }
    Ok(())
}

/// A parent's children and their scores.
struct Scored {
    parent: Position,
    children: Vec<Child>,
    scores: Vec<Score>,
}

impl Scored {
    /// The list of scores is filled with `old_value` beforehand.
    fn by(scorer: &mut dyn Scorer, parent: Position, children: &[Child], old_value: Score) -> Self {
        let mut scores = vec![old_value; children.len()];
        // The search never asks about no children.
        if !children.is_empty() {
            scorer.prepare(parent.pieces());
            scorer.score(children, &mut scores);
        }
        Self { parent, children: children.to_vec(), scores }
    }

    /// The move that a walk makes at `step`.
    fn choose(&self, step: u64) -> Option<Child> {
        let index = match step.is_multiple_of(RANDOM_MOVE_PERIOD) {
            true => split_mix(step).checked_rem(self.children.len() as u64)? as usize,
            false => (0..self.scores.len()).min_by_key(|&index| self.scores[index])?,
        };
        Some(self.children[index])
    }
}

/// One scorer, which meets all the positions of one walk.
struct Walk<'h> {
    puzzle: Puzzle,
    scorer: Box<dyn Scorer + 'h>,
    generator: MoveGenerator,
}

impl Walk<'_> {
    fn score(&mut self, parent: Position, children: &[Child]) -> Scored {
        Scored::by(&mut *self.scorer, parent, children, Score::default())
    }

    /// Scores the children of `parent` in each way that keeps the parent. `fresh` has had no call yet.
    fn check_children(&mut self, parent: Position, fresh: &mut dyn Scorer) -> Result<Scored, ContractError> {
        let children = self.generator.children_of(parent.pieces()).to_vec();
        let first = Scored::by(fresh, parent, &children, Score::default());
        for _ in 0..2 {
            let again = self.score(parent, &children);
            self.compare(&first, &again.scores, Dependence::EarlierCalls)?;
        }
        let over_other_values = Scored::by(&mut *self.scorer, parent, &children, Score(1));
        self.compare(&first, &over_other_values.scores, Dependence::OldValue)?;

        let alone: Vec<_> = children.iter().map(|&child| self.score(parent, &[child]).scores[0]).collect();
        self.compare(&first, &alone, Dependence::Siblings)?;

        // Rotating changes every index, and the order of some pairs.
        let count = parent.pieces().len();
        let rotated = Position::from_squares(parent.pieces().iter().copied().cycle().skip(1).take(count));
        let renumbered = |child: &Child| Child::new(((child.piece() + count - 1) % count) as u8, child.to());
        let reordered = self.score(rotated, &children.iter().map(renumbered).collect::<Vec<_>>());
        self.compare(&first, &reordered.scores, Dependence::PieceOrder)?;
        Ok(first)
    }

    /// Scores `position` as a child of each of its neighbours, to which the moves `away` lead.
    fn check_parents(&mut self, position: Position, away: &[Child]) -> Result<(), ContractError> {
        let scores = away.iter().map(|&child| self.score(position.after_trusted(child), &[position.undoing(child)]));
        let kept: Vec<_> = scores.map(|scored| scored.scores[0]).filter(|&score| score != Score::DROP).collect();
        match kept.iter().find(|&&score| score != kept[0]) {
            Some(&other) => Err(self.error(position, [kept[0], other], Dependence::Parent)),
            None => Ok(()),
        }
    }

    /// Whether `again` holds the scores of `first`. A drop may depend on anything that the search repeats exactly.
    fn compare(&self, first: &Scored, again: &[Score], changed: Dependence) -> Result<(), ContractError> {
        let drop_may_differ = matches!(changed, Dependence::Siblings | Dependence::PieceOrder);
        for ((&child, &before), &after) in first.children.iter().zip(&first.scores).zip(again) {
            if before != after && !(drop_may_differ && [before, after].contains(&Score::DROP)) {
                return Err(self.error(first.parent.after_trusted(child), [before, after], changed));
            }
        }
        Ok(())
    }

    fn error(&self, position: Position, scores: [Score; 2], depends_on: Dependence) -> ContractError {
        ContractError { depends_on, board: self.puzzle.between(position.occupied(), self.puzzle.goals()), scores }
    }
}
