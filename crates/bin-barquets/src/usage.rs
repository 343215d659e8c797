//! Help, and mistakes on the command line.

use std::{
    env,
    io::{self, Write},
};

use clap::{
    CommandFactory, Subcommand,
    error::{ContextKind, ErrorKind},
};

use crate::args::{Cli, Command};

/// Prints the help or the version that `error` stands for, or else the mistake, and exits with 2.
pub(crate) fn answer(error: clap::Error) -> io::Result<()> {
    if error.use_stderr() {
        clarify(&error).unwrap_or(error).exit();
    }
    error.print().and_then(|()| io::stdout().flush())
}

/// After a flag or a file, clap takes a subcommand for a file, and any further file for a subcommand.
fn clarify(error: &clap::Error) -> Option<clap::Error> {
    let extra = error.get(ContextKind::InvalidSubcommand).filter(|_| error.kind() == ErrorKind::ArgumentConflict)?;
    let mut cli = Cli::command();
    let late =
        env::args_os().skip(1).filter_map(|word| word.into_string().ok()).find(|word| Command::has_subcommand(word));
    let message = if let Some(name) = late {
        format!("flags and files go after `{name}`, not before it")
    } else {
        let names: Vec<_> = cli.get_subcommands().map(clap::Command::get_name).collect();
        format!(
            "unexpected argument `{extra}`: expected one input, or one of these subcommands before it: {}",
            names.join(", ")
        )
    };
    Some(cli.error(ErrorKind::ArgumentConflict, message))
}
