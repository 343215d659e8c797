//! The grammar of one line of answers, and what it needs to know of the lines before.
//!
//! ```text
//! line = opening shot | shot+ | list+
//! ```
//!
//! A line with an opening holds one shot, since in `1 a1 miss 2 b3 hit` the 2 may be a distance or a turn, and in
//! `1. a1 hit, b3 hit` the second shot may be the opponent's.

use grid_core::Size;

use super::{
    dialogue::Dialogue,
    list::List,
    opening::{Opening, is_loose_cell},
    shot::answered_shot,
};
use crate::{
    evidence::{AnswerKind, AnsweredShot, Evidence},
    play::Player,
    text::{log::fault::LogErrorKind, typed::words::Words},
};

/// Reads a line piece by piece. Each piece gives at most one shot.
#[derive(Clone, Debug)]
pub(crate) struct Grammar {
    size: Size,
    order_matters: bool,
    dialogue: Dialogue,
    /// The number of the latest line that had one.
    turn: Option<u16>,
    /// The list that the line has reached.
    list: Option<List>,
}

impl Grammar {
    /// The grammar for answers that go into `evidence`.
    pub(crate) fn new(evidence: &Evidence) -> Self {
        let order_matters = evidence.kind() == AnswerKind::Sunk;
        Self { size: evidence.rules().size(), order_matters, dialogue: Dialogue::Nothing, turn: None, list: None }
    }

    /// Reads the first piece of a line.
    pub(crate) fn first(&mut self, words: &mut Words) -> Result<Option<AnsweredShot>, LogErrorKind> {
        if self.dialogue.passes_over(words.rest())? {
            *words = Words::new("");
            return Ok(None);
        }
        let Opening { turn, shooter } = Opening::read(words);
        if turn.is_none() && self.turn.is_some() && is_loose_cell(words) {
            // Among numbered lines, `3 b hit` lacks its column.
            words.next();
        }
        self.count(turn)?;
        self.list = List::open(words, self.order_matters)?;
        let shot = match (turn, shooter, self.list) {
            (None, None, Some(_)) => None,
            (None, None, None) => Some(answered_shot(words, self.size)?),
            (.., Some(_)) => return Err(LogErrorKind::CrowdedLine),
            (.., None) => {
                let shot = answered_shot(words, self.size)?;
                Some(words.is_at_end().then_some(shot).ok_or(LogErrorKind::CrowdedLine)?)
            }
        };
        self.dialogue.admit(shooter)?;
        Ok(shot.filter(|_| shooter != Some(Player::Second)))
    }

    /// Reads a later piece of the line.
    pub(crate) fn next(&mut self, words: &mut Words) -> Result<Option<AnsweredShot>, LogErrorKind> {
        let Some(list) = self.list else { return answered_shot(words, self.size).map(Some) };
        match List::open(words, self.order_matters)? {
            Some(next) => self.list = Some(next),
            None => return list.item(words).map(Some),
        }
        Ok(None)
    }

    fn count(&mut self, turn: Option<u16>) -> Result<(), LogErrorKind> {
        if let Some((turn, earlier)) = turn.zip(self.turn)
            && self.order_matters
            && turn < earlier
        {
            return Err(LogErrorKind::TurnOrder { turn, earlier });
        }
        self.turn = turn.or(self.turn);
        Ok(())
    }
}
