//! A fleet under fire, together with what its shooter has been told.

use grid_core::Cell;

use super::{
    game::{DistanceTo, Game},
    shot::ShotError,
};
use crate::{
    evidence::{Answer, AnswerKind, Evidence},
    placement::Layout,
};

/// A game and its evidence, which always hold the same shots.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Target {
    game: Game,
    evidence: Evidence,
}

impl Target {
    pub(crate) fn new(layout: Layout, kind: AnswerKind) -> Self {
        Self { evidence: Evidence::new(layout.rules().clone(), kind), game: Game::new(layout, DistanceTo::AllShips) }
    }

    /// Fires at `cell`, and records the answer. A repeated shot has none, and changes nothing.
    pub(crate) fn shoot(&mut self, cell: Cell) -> Result<Option<Answer>, ShotError> {
        let answer = self.game.shoot(cell)?.answer(self.evidence.kind());
        if let Some(answer) = answer {
            self.evidence.record(cell, answer).expect("a game answers a new cell of its board in the kind asked for");
        }
        Ok(answer)
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn evidence(&self) -> &Evidence {
        &self.evidence
    }
}
