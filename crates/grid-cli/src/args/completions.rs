//! The `completions` subcommand: a script that lets a shell complete the command's subcommands, flags and values.

use std::any::TypeId;

use clap::{
    Arg, Command, ValueHint,
    builder::{PossibleValuesParser, Resettable},
};
use clap_complete::Shell;

use crate::{
    files::{input::Input, output},
    process::{exit::Exit, failure::Failure},
};

/// The name of the subcommand.
pub(crate) const NAME: &str = "completions";

/// The arguments of `completions`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The shell that will load the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

/// Prints the script for the command `cli`.
///
/// # Errors
/// If writing fails.
pub fn run(args: &Args, cli: &Command) -> Result<Exit, Failure> {
    let name = cli.get_name();
    let mut cli = with_hints(without_default_input(cli));
    // `generate` panics if a write fails, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli, name, &mut script);
    output::print(&String::from_utf8_lossy(&script))?;
    Ok(Exit::Done)
}

/// `cli`, less the input of its default subcommand. zsh would take every subcommand for that input, and complete
/// nothing that follows one.
fn without_default_input(cli: &Command) -> Command {
    let flags = cli.get_arguments().filter(|arg| !arg.is_positional());
    Command::new(&*cli.get_name().to_owned().leak())
        .version(env!("CARGO_PKG_VERSION"))
        // A flag may require the input, and clap refuses a reference to a missing argument.
        .args(flags.map(|flag| flag.clone().requires(Resettable::Reset)))
        .subcommands(cli.get_subcommands().cloned())
}

fn with_hints(command: Command) -> Command {
    command.mut_args(with_hint).mut_subcommands(with_hints)
}

/// Tells the shell what an argument takes, where only its type or the name of its value says so.
fn with_hint(arg: Arg) -> Arg {
    let value_name = arg.get_value_names().and_then(<[_]>::first).map(ToString::to_string).unwrap_or_default();
    if value_name.contains('|') {
        // clap keeps only static text, and the process ends once the script is printed.
        arg.value_parser(PossibleValuesParser::new(value_name.leak().split('|')))
    } else if value_name == "DIR" {
        arg.value_hint(ValueHint::DirPath)
    } else if arg.get_value_parser().type_id() == TypeId::of::<Input>() {
        arg.value_hint(ValueHint::AnyPath)
    } else {
        arg
    }
}
