//! The arguments that each judge gives its checker.

use std::{ffi::OsString, path::PathBuf};

use febehrance_solver::contest::{Marking, Protocol};
use grid_cli::Input;

use crate::rules::RuleArgs;

#[derive(Debug, clap::Args)]
#[command(
    disable_help_subcommand = true,
    subcommand_value_name = "JUDGE",
    subcommand_help_heading = "Judges",
    mut_args = |flag: clap::Arg| flag.global(true)
)]
pub(crate) struct Args {
    #[command(subcommand)]
    judge: Judge,
    /// Give no points: accept a solution that is no longer than the jury's, and reject any other
    #[arg(long)]
    pass_fail: bool,
    #[command(flatten)]
    pub(super) rules: RuleArgs,
}

#[derive(Debug, clap::Subcommand)]
enum Judge {
    /// Codeforces, Polygon and ejudge
    Testlib {
        /// The puzzle
        input: Input,
        /// The contestant's solution
        output: Input,
        /// The jury's solution
        answer: Input,
        /// A file for the message
        report: Option<PathBuf>,
        /// Write the report as XML
        #[arg(value_name = "-appes", value_parser = ["-appes", "-APPES"], allow_hyphen_values = true)]
        #[arg(hide_possible_values = true)]
        appes: Option<String>,
        /// Ignored
        #[arg(long, value_name = "NAME")]
        testset: Option<OsString>,
        /// Ignored
        #[arg(long, value_name = "NAME")]
        group: Option<OsString>,
    },
    /// The Contest Management System
    Cms {
        /// The puzzle
        input: Input,
        /// The jury's solution
        answer: Input,
        /// The contestant's solution
        output: Input,
        /// Ignored
        more: Vec<OsString>,
    },
    /// Kattis and DOMjudge; the contestant's solution is on standard input
    #[expect(clippy::doc_markdown, reason = "this is help, not Markdown")]
    Icpc {
        /// The puzzle
        input: Input,
        /// The jury's solution
        answer: Input,
        /// The folder for judgemessage.txt and score.txt
        feedback_dir: PathBuf,
        /// Ignored
        more: Vec<OsString>,
    },
}

/// A call of the checker, the same for every judge.
pub(super) struct Call<'a> {
    pub(super) protocol: Protocol,
    pub(super) puzzle: &'a Input,
    pub(super) jury: &'a Input,
    pub(super) contestant: &'a Input,
    pub(super) report_file: Option<PathBuf>,
    pub(super) score_file: Option<PathBuf>,
}

impl Args {
    pub(super) fn marking(&self) -> Marking {
        if self.pass_fail { Marking::PassFail } else { Marking::Scored }
    }

    pub(super) fn call(&self) -> Call<'_> {
        let call = |protocol, puzzle, jury, contestant| Call {
            protocol,
            puzzle,
            jury,
            contestant,
            report_file: None,
            score_file: None,
        };
        match &self.judge {
            Judge::Testlib { input, output, answer, report, appes, .. } => {
                let protocol = if appes.is_some() { Protocol::TestlibXml } else { Protocol::Testlib };
                Call { report_file: report.clone(), ..call(protocol, input, answer, output) }
            }
            Judge::Cms { input, answer, output, .. } => call(Protocol::Cms, input, answer, output),
            Judge::Icpc { input, answer, feedback_dir, .. } => Call {
                report_file: Some(feedback_dir.join("judgemessage.txt")),
                score_file: Some(feedback_dir.join("score.txt")),
                ..call(Protocol::Icpc, input, answer, &Input::Stdin)
            },
        }
    }
}

/// The protocol of the judge that `word` names.
pub(super) fn protocol_named(word: &OsString) -> Option<Protocol> {
    match word.to_str()? {
        "testlib" => Some(Protocol::Testlib),
        "cms" => Some(Protocol::Cms),
        "icpc" => Some(Protocol::Icpc),
        _ => None,
    }
}
