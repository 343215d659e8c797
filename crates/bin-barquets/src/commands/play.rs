//! `barquets play`: a person against the computer.

use std::io::{self, IsTerminal};

use barquets_engine::{
    Level,
    text::{self, Language, Session, SessionOptions, TypedLines},
};
use grid_cli::{Exit, Failure, Input, colour, output, seed};

use crate::{answers::AnswerArgs, game_file::GameFile, rules::RuleArgs};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Take your fleet from a game file; with `-`, type it in [default: a random fleet]
    #[arg(long, value_name = "FILE")]
    ships: Option<Input>,
    /// How the computer shoots: at random, by hunt and target, or as `advise` does
    #[arg(long, value_name = "easy|normal|hard", default_value_t)]
    level: Level,
    #[command(flatten)]
    answers: AnswerArgs,
    /// The language of the game
    #[arg(long, value_name = "ca|en|es", default_value_t)]
    lang: Language,
    /// Gives the same fleets and the same replies to your shots [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    rules: RuleArgs,
}

pub(crate) fn run(args: &Args) -> Result<Exit, Failure> {
    let mut session = start(args)?;
    // A terminal echoes the person's line after the prompt. Anywhere else the prompt is a whole line, so that a
    // program can wait for it.
    let after_prompt = if io::stdin().is_terminal() && io::stdout().is_terminal() { ' ' } else { '\n' };
    let mut lines = TypedLines::new(io::stdin().lock());
    while let Some(prompt) = session.prompt() {
        output::print(&format!("{}{prompt}{after_prompt}", session.screen()))?;
        match lines.next() {
            Some(line) => session.enter(&line.map_err(|error| Input::Stdin.read_failure(error))?),
            None => session.leave(),
        }
    }
    output::print(session.screen())?;
    Ok(Exit::Done)
}

fn start(args: &Args) -> Result<Session, Failure> {
    let rules = args.rules.to_rules()?;
    let options = || {
        let options = SessionOptions::new(args.seed.unwrap_or_else(seed::pick));
        options.level(args.level).answers(args.answers.kind).language(args.lang).colour(colour::of_stdout())
    };
    Ok(match &args.ships {
        None => Session::with_random_fleet(&rules, options())?,
        Some(Input::Stdin) => Session::with_typed_fleet(&rules, options())?,
        Some(input) => {
            let file = GameFile { input: input.clone(), rules: args.rules.clone() };
            let draft = text::read_fleet(&rules, file.open(&rules)?, |finding| file.warn(&finding));
            Session::with_fleet(draft.map_err(|error| file.failure(&error))?.to_layout()?, options())?
        }
    })
}
