//! `febehrance check`.

use std::io;

use febehrance_solver::{Puzzle, grid_core::text::Departure, text};

use crate::{Exit, args::CheckArgs, console, failure::Failure, input::Input, output::Output};

/// What a readable file came to.
struct Verdict {
    /// A summary, or the fault.
    outcome: Result<String, String>,
    departures: Vec<String>,
}

pub(crate) fn run(args: &CheckArgs) -> Result<Exit, Failure> {
    let input = Input(&args.input);
    let answer = input.paired_with(args.solution.as_deref())?;
    let judged = answer.unwrap_or(input);
    let verdict = match answer {
        None => judge_puzzle(args, input),
        Some(answer) => judge_solution(&input.puzzle_with_warnings(args.rules.variant())?, answer),
    };
    let Verdict { outcome, departures } = verdict.or_else(|failure| match &failure {
        Failure::Text { error, .. } => Ok(Verdict {
            outcome: Err(failure.explain(console::colour_of(&io::stdout()))),
            departures: describe(judged, error.departures()),
        }),
        _ => Err(failure),
    })?;
    let (mut faults, warnings) = if args.strict { (departures, Vec::new()) } else { (Vec::new(), departures) };
    warnings.iter().for_each(|departure| console::say(format_args!("warning: {departure}")));
    match outcome {
        Ok(summary) if faults.is_empty() => {
            Output::stdout().write(&format!("{}: ok, {summary}\n", judged.name()))?;
            return Ok(Exit::Done);
        }
        Ok(_) => {}
        Err(fault) => faults.insert(0, fault),
    }
    // The exit code is the verdict, so it stands even if nobody reads the faults.
    match Output::stdout().write(&faults.iter().map(|fault| format!("fault: {fault}\n")).collect::<String>()) {
        Err(failure) if !failure.is_closed_pipe() => Err(failure),
        _ => Ok(Exit::FaultFound),
    }
}

fn judge_puzzle(args: &CheckArgs, input: Input<'_>) -> Result<Verdict, Failure> {
    let parsed = input.puzzle(args.rules.variant())?;
    let mut departures = describe(input, &parsed.departures);
    departures.extend(text::irregularities(&parsed.value).iter().map(|found| format!("{}: {found}", input.name())));
    let pieces = parsed.value.variant().pieces().get();
    Ok(Verdict { outcome: Ok(format!("a {pieces}-piece puzzle on {}", parsed.value.size())), departures })
}

fn judge_solution(puzzle: &Puzzle, answer: Input<'_>) -> Result<Verdict, Failure> {
    let parsed = answer.solution(puzzle)?;
    let moves = parsed.value.moves().len();
    Ok(Verdict {
        outcome: Ok(format!("{moves} move{}", if moves == 1 { "" } else { "s" })),
        departures: describe(answer, &parsed.departures),
    })
}

fn describe(input: Input<'_>, departures: &[Departure]) -> Vec<String> {
    departures.iter().map(|departure| input.describe(departure)).collect()
}
