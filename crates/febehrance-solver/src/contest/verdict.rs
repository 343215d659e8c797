//! A checker's verdict on one output, before it is put in any judge's terms.

use std::{
    cmp::Ordering,
    fmt,
    io::{self, Read},
};

use super::{
    points::Points,
    submission::{Rejection, RejectionKind, read_submission},
};
use crate::{rules::Solution, text::Count};

/// What becomes of a legal solution that is longer than the jury's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Marking {
    /// It earns part marks: the jury's length divided by its own.
    #[default]
    Scored,
    /// It is a wrong answer.
    PassFail,
}

/// A checker's verdict. It prints as its message, and a [`Protocol`](super::Protocol) words it for a judge.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub(super) outcome: Outcome,
    message: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Outcome {
    /// Right, in a problem that has no points.
    Accepted,
    Scored(Points),
    Rejected(RejectionKind),
    /// The contestant was not judged.
    JuryFailure,
}

impl Verdict {
    /// Judges a contestant's `output` of the puzzle that `jury` solves. An output that could not be opened is the
    /// contestant's fault.
    pub fn of(output: io::Result<impl Read>, jury: &Solution, marking: Marking) -> Self {
        match output.map_err(Rejection::from).and_then(|source| read_submission(source, jury.puzzle())) {
            Ok(solution) => Self::of_lengths(solution.moves().len(), jury.moves().len(), marking),
            Err(rejection) => Self { outcome: Outcome::Rejected(rejection.kind()), message: rejection.to_string() },
        }
    }

    /// No verdict on the contestant, because the jury's files or the checker's call are bad.
    pub fn jury_failure(cause: impl fmt::Display) -> Self {
        Self { outcome: Outcome::JuryFailure, message: cause.to_string() }
    }

    /// What the output is worth, or `None` after a failure of the jury.
    pub fn points(&self) -> Option<Points> {
        match self.outcome {
            Outcome::Accepted => Some(Points::FULL),
            Outcome::Scored(points) => Some(points),
            Outcome::Rejected(_) => Some(Points::ZERO),
            Outcome::JuryFailure => None,
        }
    }

    fn of_lengths(moves: usize, jury: usize, marking: Marking) -> Self {
        let outcome = match marking {
            Marking::Scored => Outcome::Scored(Points::of(moves, jury)),
            Marking::PassFail if moves <= jury => Outcome::Accepted,
            Marking::PassFail => Outcome::Rejected(RejectionKind::WrongAnswer),
        };
        let comparison = match moves.cmp(&jury) {
            Ordering::Less => format!("which beats the jury's {jury}"),
            Ordering::Equal => "as many as the jury's".to_owned(),
            Ordering::Greater => format!("where the jury needs {jury}"),
        };
        Self { outcome, message: format!("{}, {comparison}", Count(moves, "move")) }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.message)
    }
}
