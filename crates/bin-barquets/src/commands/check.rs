//! `barquets check`: report every fault in a game file.

use barquets_engine::text::{self, Strictness};
use grid_cli::{Exit, Failure, output};

use crate::game_file::GameFile;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameFile,
    /// Count each departure from the judge's exact format as a fault
    #[arg(long)]
    strict: bool,
}

pub(crate) fn run(args: &Args) -> Result<Exit, Failure> {
    let rules = args.game.rules.to_rules()?;
    let game = &args.game;
    let strictness = if args.strict { Strictness::Strict } else { Strictness::Lenient };
    let mut faults = 0_u64;
    let printed = text::check(&rules, game.open(&rules)?).try_for_each(|finding| {
        let finding = finding.map_err(|error| game.input.read_failure(error))?;
        if !finding.is_fault(strictness) {
            game.warn(&finding);
            return Ok(());
        }
        faults += 1;
        output::print(&format!("fault: {}\n", game.describe(&finding)))
    });
    let summary = match faults {
        0 => "ok".to_owned(),
        1 => "1 fault".to_owned(),
        _ => format!("{faults} faults"),
    };
    output::ignore_closed_pipe(printed.and_then(|()| output::print(&format!("{}: {summary}\n", game.input))))?;
    Ok(if faults == 0 { Exit::Done } else { Exit::FaultFound })
}
