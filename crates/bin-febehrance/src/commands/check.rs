//! `febehrance check`: judge a solution, or a puzzle alone.

use febehrance_solver::{Puzzle, Variant, grid_core::text::Departure};
use grid_cli::{Exit, Failure, Input, colour, message, output};

use crate::{
    files::{self, BadFile},
    rules::RuleArgs,
};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The puzzle
    input: Input,
    /// The solution to judge; without it, the puzzle is judged
    solution: Option<Input>,
    /// Make each departure from the exact format or the contest's limits a fault
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    rules: RuleArgs,
}

/// What was found in the judged file, worded for the user.
struct Findings {
    verdict: Verdict,
    /// Departures from the exact format or the contest's limits: warnings, or faults under `--strict`.
    departures: Vec<String>,
}

enum Verdict {
    Legal { summary: String },
    Illegal { fault: String },
}

pub(crate) fn run(args: &Args) -> Result<Exit, Failure> {
    files::refuse_stdin_twice(&args.input, args.solution.as_ref())?;
    let judged = args.solution.as_ref().unwrap_or(&args.input);
    let Findings { verdict, departures } = match &args.solution {
        Some(solution) => judge_solution(solution, &files::load_puzzle(&args.input, args.rules.variant())?)?,
        None => judge_puzzle(&args.input, args.rules.variant())?,
    };
    let mut faults = Vec::new();
    if args.strict {
        faults = departures;
    } else {
        departures.iter().for_each(message::warn);
    }
    match verdict {
        Verdict::Legal { summary } if faults.is_empty() => {
            output::print(&format!("{judged}: ok, {summary}\n"))?;
            return Ok(Exit::Done);
        }
        Verdict::Legal { .. } => {}
        Verdict::Illegal { fault } => faults.insert(0, fault),
    }
    let report: String = faults.iter().map(|fault| format!("fault: {fault}\n")).collect();
    output::ignore_closed_pipe(output::print(&report))?;
    Ok(Exit::FaultFound)
}

fn judge_puzzle(input: &Input, variant: Variant) -> Result<Findings, Failure> {
    let parsed = match files::read_puzzle(input, variant)? {
        Ok(parsed) => parsed,
        Err(file) => return Ok(illegal(input, &file)),
    };
    let summary = format!("a {}-piece puzzle on {}", variant.pieces().get(), parsed.value.size());
    let departures = [describe_all(input, &parsed.departures), files::limits_passed(input, &parsed.value)].concat();
    Ok(Findings { verdict: Verdict::Legal { summary }, departures })
}

fn judge_solution(input: &Input, puzzle: &Puzzle) -> Result<Findings, Failure> {
    let parsed = match files::read_solution(input, puzzle)? {
        Ok(parsed) => parsed,
        Err(file) => return Ok(illegal(input, &file)),
    };
    let moves = parsed.value.moves().len();
    let summary = format!("{moves} move{}", if moves == 1 { "" } else { "s" });
    Ok(Findings { verdict: Verdict::Legal { summary }, departures: describe_all(input, &parsed.departures) })
}

fn illegal(input: &Input, file: &BadFile) -> Findings {
    let verdict = Verdict::Illegal { fault: file.explain(colour::of_stdout()) };
    Findings { verdict, departures: describe_all(input, file.departures()) }
}

fn describe_all(input: &Input, departures: &[Departure]) -> Vec<String> {
    departures.iter().map(|departure| files::describe(input, departure)).collect()
}
