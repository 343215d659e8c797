//! Answers among the lines that a [`Session`](crate::text::Session) prints.
//!
//! Only the person's shots are answers, since the computer's fall on another fleet. The boards are passed over if the
//! dialogue is there from its start. In an excerpt they may show shots whose lines are missing.

use super::{
    opening::Opening,
    vocabulary::{has_answer_word, is_list_word},
};
use crate::{
    play::Player,
    text::{
        log::{fault::LogErrorKind, lines::MAX_ITEM},
        session::Remark,
        typed::{
            cell::{cell, joined_cell},
            words::{Words, word_starts},
        },
    },
};

/// How much of a dialogue a text has shown so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Dialogue {
    Nothing,
    OwnShots,
    BothShooters,
    FromTheStart,
}

impl Dialogue {
    /// Whether `line` is a part of the dialogue that tells of no shot.
    pub(super) fn passes_over(&mut self, line: &str) -> Result<bool, LogErrorKind> {
        let mut words = Words::new(line);
        if Opening::read(&mut words).shooter.is_some() || line.len() > MAX_ITEM {
            return Ok(false);
        }
        let opens_with_name = joined_cell(&mut words).is_some();
        let names_cell = || word_starts(line).any(|mut words| cell(&mut words).is_some());
        let names_answer = || has_answer_word(line) || Words::new(line).any(is_list_word);
        let may_be_answer = opens_with_name || names_answer() && names_cell();
        if *self == Self::FromTheStart {
            // A session repeats in backticks what it does not understand.
            return Ok(!may_be_answer || line.contains("` "));
        }
        match (!may_be_answer).then(|| Remark::of(line)).flatten() {
            Some(Remark::Welcome) => *self = Self::FromTheStart,
            Some(Remark::Caption) => return Err(LogErrorKind::Excerpt),
            Some(Remark::Aside) => {}
            None => return Ok(false),
        }
        Ok(true)
    }

    /// Takes note of a line of shots, and refuses it if they may be either player's.
    pub(super) fn admit(&mut self, shooter: Option<Player>) -> Result<(), LogErrorKind> {
        match shooter {
            // By itself, `Computer: b7 hit` may as well be the computer's answer.
            Some(Player::Second) if *self == Self::Nothing => return Err(LogErrorKind::WhoseShot),
            None if *self >= Self::BothShooters => return Err(LogErrorKind::WhoseShot),
            Some(Player::First) => *self = Self::OwnShots.max(*self),
            Some(Player::Second) => *self = Self::BothShooters.max(*self),
            None => {}
        }
        Ok(())
    }
}
