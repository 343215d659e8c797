//! `febehrance check`.

use febehrance_solver::{grid_core::text::Departure, text};

use crate::{Exit, args::CheckArgs, console, failure::Failure, input::Input, output::Output};

/// What a readable, legal file came to.
struct Verdict {
    summary: String,
    departures: Vec<String>,
}

pub(crate) fn run(args: &CheckArgs) -> Result<Exit, Failure> {
    let input = Input(&args.input);
    let judged = match input.paired_with(args.solution.as_deref())? {
        None => judge_puzzle(args, input),
        Some(answer) => {
            let puzzle = input.accept(input.puzzle(args.rules.variant())?);
            answer.solution(&puzzle).map(|parsed| {
                let moves = parsed.value.moves().len();
                Verdict {
                    summary: format!("a valid solution of {moves} move{}", if moves == 1 { "" } else { "s" }),
                    departures: describe(answer, &parsed.departures),
                }
            })
        }
    };
    let verdict = match judged {
        Err(failure) if failure.is_fault_of_file() => {
            failure.report();
            return Ok(Exit::FaultFound);
        }
        other => other?,
    };
    for departure in &verdict.departures {
        console::say(format_args!("{}: {departure}", if args.strict { "error" } else { "warning" }));
    }
    if args.strict && !verdict.departures.is_empty() {
        return Ok(Exit::FaultFound);
    }
    Output::stdout().write(&format!("ok: {}\n", verdict.summary))?;
    Ok(Exit::Done)
}

fn judge_puzzle(args: &CheckArgs, input: Input<'_>) -> Result<Verdict, Failure> {
    let parsed = input.puzzle(args.rules.variant())?;
    let mut departures = describe(input, &parsed.departures);
    departures.extend(text::irregularities(&parsed.value).iter().map(|found| format!("{}: {found}", input.name())));
    let pieces = parsed.value.variant().pieces().get();
    Ok(Verdict { summary: format!("a valid {pieces}-piece puzzle on {}", parsed.value.size()), departures })
}

fn describe(input: Input<'_>, departures: &[Departure]) -> Vec<String> {
    departures.iter().map(|departure| input.describe(departure)).collect()
}
