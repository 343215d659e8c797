//! The arguments that name a game file and its rules: opening the file, and wording what the engine finds in it.

use std::io::Read;

use barquets_engine::{
    Rules, Violation,
    text::{Finding, FindingKind, Item, ParseError, ParseErrorKind},
};
use grid_cli::{Failure, Input, message};

use crate::rules::RuleArgs;

#[derive(Debug, clap::Args)]
pub(crate) struct GameFile {
    /// The game file; `-` is standard input
    #[arg(default_value = "-")]
    pub(crate) input: Input,
    #[command(flatten)]
    pub(crate) rules: RuleArgs,
}

impl GameFile {
    pub(crate) fn open(&self, rules: &Rules) -> Result<Box<dyn Read>, Failure> {
        self.input.open(format_args!(
            "To see a whole game: barquets generate | barquets. For more: barquets --help\n\
             Type the ships (lengths {}),\n\
             each like `a1 3 h`, then shots like `d8`.",
            rules.fleet()
        ))
    }

    /// `finding` with its place and any advice.
    pub(crate) fn describe(&self, finding: &Finding) -> String {
        let advice = if let FindingKind::Malformed(cause) = &finding.kind { advice(cause) } else { "" };
        self.input.at_line(finding.line, format_args!("{finding}{advice}"))
    }

    pub(crate) fn warn(&self, finding: &Finding) {
        message::warn(self.describe(finding));
    }

    /// The failure to report when the game cannot be read any further.
    pub(crate) fn failure(&self, error: &ParseError) -> Failure {
        if let ParseErrorKind::Read(cause) = error.kind()
            && let Some(failure) = self.input.io_failure(cause)
        {
            return failure;
        }
        Failure::other(self.input.at_line(error.line(), format_args!("{error}{}", advice(error.kind()))))
    }
}

/// The end of a message about `cause`, which names the flag that may mend it.
fn advice(cause: &ParseErrorKind) -> &'static str {
    match cause {
        ParseErrorKind::EarlyShot { .. }
        | ParseErrorKind::ExtraShip { .. }
        | ParseErrorKind::IllegalFleet(Violation::Surplus { .. })
        | ParseErrorKind::MisplacedLabel { item: Item::Ship { index: 1.., .. }, .. } => {
            "; `--fleet` sets another fleet"
        }
        ParseErrorKind::IllegalFleet(Violation::Touch { .. }) => "; `--touching` lets ships touch",
        ParseErrorKind::IllegalFleet(Violation::OffBoard { .. }) => "; `--size` sets another board",
        _ => "",
    }
}
