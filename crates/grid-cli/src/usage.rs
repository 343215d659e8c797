//! Help, and mistakes on the command line.
//!
//! Both commands have a default subcommand, whose flags and input may stand first. Once clap has read one of those, it
//! takes a subcommand for a file, and any further file for a subcommand. Its own messages would then mislead.

use std::{
    env,
    io::{self, Write},
};

use clap::{
    Arg, Command,
    error::{ContextKind, ErrorKind},
};

use crate::{exit::Exit, failure::Failure, output};

/// Prints what made clap stop: the help, the version or a mistake.
pub(crate) fn print(error: clap::Error, cli: Command) -> Result<Exit, Failure> {
    if error.use_stderr() {
        // If standard error fails, there is nowhere left to say so.
        let _ = reword(&error, cli).unwrap_or(error).print();
        return Ok(Exit::Failed);
    }
    error.print().and_then(|()| io::stdout().flush()).map_err(output::stdout_failure)?;
    Ok(Exit::Done)
}

/// Advice for a failure to read a file that has the name of a subcommand, as in `febehrance --pieces 2 generate`.
pub(crate) fn advice(failure: &Failure, cli: &Command) -> Option<String> {
    let Failure::Read { name, .. } = failure else { return None };
    cli.find_subcommand(name).map(|_| format!("Flags go after `{name}`, not before it."))
}

/// A clearer error, if `error` is about a word that clap took for a late subcommand.
fn reword(error: &clap::Error, mut cli: Command) -> Option<clap::Error> {
    let extra = error.get(ContextKind::InvalidSubcommand).filter(|_| error.kind() == ErrorKind::ArgumentConflict)?;
    let message = if let Some(subcommand) = env::args_os().skip(1).find_map(|word| cli.find_subcommand(word)) {
        format!("flags and files go after `{}`, not before it", subcommand.get_name())
    } else {
        // A second file is often meant as the output.
        let output_flag = cli.get_arguments().find(|arg| arg.get_id() == "output").and_then(Arg::get_short);
        let aside = output_flag.map(|flag| format!(" (`-{flag}` names the output)")).unwrap_or_default();
        let names = cli.get_subcommands().map(Command::get_name).collect::<Vec<_>>().join(", ");
        format!(
            "unexpected argument `{extra}`: expected one input{aside}, or one of these subcommands before it: {names}"
        )
    };
    Some(cli.error(ErrorKind::ArgumentConflict, message))
}
