//! A verdict in the terms of each judge: an exit code, two streams and up to two files.
//!
//! The sources are `testlib.h` (MikeMirzayanov/testlib), `cms/grading/steps/trusted.py` (cms-dev/cms), and the
//! specification of problem packages (Kattis/problem-package-format).

use super::{
    points::Points,
    submission::RejectionKind,
    verdict::{Outcome, Verdict},
};
use crate::text::escape_xml;

/// testlib's code for a failure of the jury. The other two judges take it for one as well, so it is safe even where a
/// checker cannot tell who called it.
const JURY_FAILURE: u8 = 3;

/// The way in which a judge expects its checker to answer.
///
/// ```
/// use febehrance_solver::{
///     Puzzle,
///     contest::{Marking, Protocol, Verdict, read_submission},
/// };
///
/// let puzzle = Puzzle::from_str_with_variant("2 4  3 1  1 1  2 1  2 1  3 1")?;
/// let jury = read_submission("1\n1 1 DD\n".as_bytes(), &puzzle)?;
/// let verdict = Verdict::of(Ok("2\n2 1 D\n1 1 D\n".as_bytes()), &jury, Marking::Scored);
/// let reply = Protocol::Testlib.reply(&verdict);
/// assert_eq!((reply.exit_code, reply.stderr.as_str()), (7, "points 0.5 2 moves, where the jury needs 1\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Protocol {
    /// Codeforces, Polygon and ejudge.
    Testlib,
    /// The same after the argument `-appes`, which asks for the report in XML.
    TestlibXml,
    /// The Contest Management System.
    Cms,
    /// Kattis and `DOMjudge`.
    Icpc,
}

/// All that a checker hands to its judge. Each text is printable ASCII, on one line at most.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Reply {
    /// The exit code.
    pub exit_code: u8,
    /// What goes to standard output.
    pub stdout: String,
    /// What goes to standard error.
    pub stderr: String,
    /// What goes into testlib's report file, if one is named, or into ICPC's `judgemessage.txt`.
    pub report: Option<String>,
    /// What goes into ICPC's `score.txt`. Without it, that file must not exist.
    pub score: Option<String>,
}

impl Protocol {
    /// `verdict`, as this judge reads it.
    pub fn reply(self, verdict: &Verdict) -> Reply {
        let message = printable_ascii(&verdict.to_string());
        match self {
            Self::Testlib | Self::TestlibXml => self.testlib(verdict.outcome, &message),
            Self::Cms => cms(verdict.points(), &message),
            Self::Icpc => icpc(verdict.outcome, &message),
        }
    }

    fn testlib(self, outcome: Outcome, message: &str) -> Reply {
        let (exit_code, opening, xml_outcome) = match outcome {
            Outcome::Accepted => (0, "ok", "accepted"),
            Outcome::Rejected(RejectionKind::WrongAnswer) => (1, "wrong answer", "wrong-answer"),
            Outcome::Rejected(RejectionKind::Format) => (2, "wrong output format", "presentation-error"),
            Outcome::JuryFailure => (JURY_FAILURE, "FAIL", "fail"),
            Outcome::Scored(_) => (7, "points", "points"),
        };
        let (message, attribute) = match outcome {
            Outcome::Scored(points) => (format!("{points} {message}"), format!(r#" points = "{points}""#)),
            _ => (message.to_owned(), String::new()),
        };
        let report = if self == Self::TestlibXml {
            let declaration = r#"<?xml version="1.0" encoding="windows-1251"?>"#;
            format!("{declaration}<result outcome = \"{xml_outcome}\"{attribute}>{}</result>\n", escape_xml(&message))
        } else {
            format!("{message}\n")
        };
        Reply { exit_code, stderr: format!("{opening} {message}\n"), report: Some(report), ..Reply::default() }
    }
}

fn cms(points: Option<Points>, message: &str) -> Reply {
    match points {
        Some(points) => Reply { stdout: format!("{points}\n"), stderr: format!("{message}\n"), ..Reply::default() },
        None => failure(message),
    }
}

fn icpc(outcome: Outcome, message: &str) -> Reply {
    let reply = match outcome {
        Outcome::Accepted => Reply { exit_code: 42, ..Reply::default() },
        Outcome::Scored(points) => Reply { exit_code: 42, score: Some(format!("{points}\n")), ..Reply::default() },
        Outcome::Rejected(_) => Reply { exit_code: 43, ..Reply::default() },
        Outcome::JuryFailure => failure(message),
    };
    Reply { report: Some(format!("{message}\n")), ..reply }
}

fn failure(message: &str) -> Reply {
    Reply { exit_code: JURY_FAILURE, stderr: format!("error: {message}\n"), ..Reply::default() }
}

/// `message` on one line, with any other character by its code point, such as `<U+00A7>`.
///
/// A message may quote the contestant. CMS fails an evaluation whose message holds a control character or U+007F to
/// U+00BF, and the other judges do not say which encoding they read.
fn printable_ascii(message: &str) -> String {
    let spell = |character| match character {
        ' '..='~' => String::from(character),
        '\n' => " ".to_owned(),
        _ => format!("<U+{:04X}>", u32::from(character)),
    };
    message.chars().map(spell).collect()
}
