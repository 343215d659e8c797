//! A game as its shooter sees it.

use super::{
    game::{DistanceTo, Game},
    shot::Outcome,
};
use crate::evidence::{Answer, AnswerKind, Evidence, EvidenceError};

impl Outcome {
    /// What an opponent who gives this `kind` of answers tells of the outcome. A repeated shot has no answer.
    pub fn answer(self, kind: AnswerKind) -> Option<Answer> {
        Some(match (self, kind) {
            (Self::Repeated {}, _) => return None,
            (Self::Miss { distance }, AnswerKind::Distance) => Answer::MissAt { distance },
            (Self::Miss { .. }, _) => Answer::Miss,
            (Self::Sunk { ship }, AnswerKind::Sunk) => Answer::Sunk { length: ship.length() },
            (Self::Hit {} | Self::Sunk { .. }, _) => Answer::Hit,
        })
    }
}

impl Game {
    /// The shooter's view: the shots so far with this `kind` of answers, and nothing else about the ships.
    ///
    /// ```
    /// use barquets_engine::{AnswerKind, Cell, DistanceTo, Draft, Game, Rules, Touching};
    ///
    /// let rules = Rules::new("4x4".parse()?, "2".parse()?, Touching::Forbidden)?;
    /// let mut game = Game::new(Draft::new(rules, ["a1 2 h".parse()?]).to_layout()?, DistanceTo::AllShips);
    /// game.shoot(Cell { row: 3, col: 3 })?;
    /// assert_eq!(game.evidence(AnswerKind::Distance)?.shots()[0].to_string(), "d4 miss 3");
    /// assert_eq!(game.evidence(AnswerKind::Plain)?.shots()[0].to_string(), "d4 miss");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If distances are asked for, and the game measures them to [`DistanceTo::ShipsAfloat`].
    pub fn evidence(&self, kind: AnswerKind) -> Result<Evidence, EvidenceError> {
        if kind == AnswerKind::Distance && self.distance_to() != DistanceTo::AllShips {
            return Err(EvidenceError::DistanceToShipsAfloat);
        }
        let mut replay = Self::new(self.layout().clone(), DistanceTo::AllShips);
        let mut evidence = Evidence::new(self.layout().rules().clone(), kind);
        for &cell in self.shots() {
            if let Some(answer) = replay.shoot(cell).ok().and_then(|outcome| outcome.answer(kind)) {
                evidence.record(cell, answer)?;
            }
        }
        Ok(evidence)
    }
}
