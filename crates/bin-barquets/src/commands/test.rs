//! `barquets test`: run the user's program on edge cases and random games, and report a small game that it fails.

use std::{
    ffi::OsString,
    fmt::Write,
    path::PathBuf,
    time::{Duration, Instant},
};

use barquets_engine::{
    SampleError,
    suite::{self, FailedCase, Hint, TestCase},
    text::Language,
};
use grid_cli::{DeferredSignals, Exit, Failure, Input, Output, Progress, escape, message, output, seconds, seed};

use crate::{program::Program, rules::RuleArgs, test_cases};

/// Shrinking starts no run after this many time limits have passed.
const SHRINKING_TIME_LIMITS: u32 = 20;
/// How much of the program's standard error a report shows.
const ERROR_LINES: usize = 10;
const ERROR_LINE_LENGTH: usize = 200;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The language in which the program answers
    #[arg(long, value_name = "ca|en|es", default_value_t)]
    lang: Language,
    /// Repeats the random games of an earlier run [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The number of random games, which follow the edge cases
    #[arg(long, value_name = "GAMES", default_value_t = 100)]
    count: usize,
    /// How long the program may take on one game
    #[arg(long, value_name = "SECONDS", default_value = "2", allow_negative_numbers = true)]
    #[arg(value_parser = seconds::positive_parser())]
    time_limit: Duration,
    /// Write the input of the failed game to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The program and its arguments; it is started directly, with no shell
    #[arg(value_name = "PROGRAM", required = true, last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    rules: RuleArgs,
}

/// Why shrinking ended while a shot could perhaps still go.
enum Stop {
    OutOfTime,
    Failed(Failure),
}

pub(crate) fn run(args: &Args) -> Result<Exit, Failure> {
    let rules = args.rules.to_rules()?;
    // The program's own files, such as a script, must not be lost to a slip in `--save`.
    let own_files: Vec<_> = args.command.iter().map(|word| Input::File(word.into())).collect();
    let save = args.save.as_ref().map(|path| Output::open(path, &own_files)).transpose()?;
    let edge_cases = test_cases::edge_cases(&rules)?;
    let edge_count = edge_cases.cases().len();
    let seed = args.seed.unwrap_or_else(|| if args.count == 0 { 0 } else { seed::pick() });
    let cases = edge_cases.into_iter().map(Ok).chain(suite::random_cases(&rules, seed).take(args.count));

    // A signal must not end this process while the program runs, since nothing would end the program then.
    let signals = DeferredSignals::begin();
    let program = Program::new(&args.command, args.time_limit, signals.flag());
    let mut failure = find_failure(&program, cases, edge_count.saturating_add(args.count), args.lang)?;
    let stop = failure.as_mut().and_then(|failure| shrink(failure, &program, args.time_limit).err());
    // A signal has stopped the shrinking, and must not stop the saving too.
    signals.clear();
    drop(signals);

    let Some(failure) = failure else {
        let games = if args.count == 1 { "game" } else { "games" };
        report(&format!("passed: {edge_count} edge cases and {} random {games}\n", args.count), save.as_ref())?;
        return Ok(Exit::Done);
    };
    // Either of the two is still of use if the other cannot be written.
    let reported = output::ignore_closed_pipe(report(&describe(&failure, stop.as_ref()), save.as_ref()));
    save.map_or(Ok(()), |save| output::ignore_closed_pipe(save.write(&failure.case().input()))).and(reported)?;
    match stop {
        Some(Stop::Failed(failure)) => Err(failure),
        Some(Stop::OutOfTime) | None => Ok(Exit::FaultFound),
    }
}

fn find_failure(
    program: &Program,
    cases: impl Iterator<Item = Result<TestCase, SampleError>>,
    total: usize,
    language: Language,
) -> Result<Option<FailedCase>, Failure> {
    let bar = Progress::bar();
    for (done, case) in cases.enumerate() {
        bar.set_steps(done, total);
        if let Some(failure) = suite::first_failure([case?], language, |input| program.run(input))? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

fn shrink(failure: &mut FailedCase, program: &Program, time_limit: Duration) -> Result<(), Stop> {
    let spinner = Progress::spinner();
    let start = Instant::now();
    spinner.set_message(format_args!("{} failed; shrinking it", failure.case().name()));
    failure.shrink(|input| {
        if start.elapsed() >= time_limit.saturating_mul(SHRINKING_TIME_LIMITS) {
            return Err(Stop::OutOfTime);
        }
        program.run(input).map_err(Stop::Failed)
    })
}

/// Prints `text`, on standard error if the saved input has standard output to itself.
fn report(text: &str, save: Option<&Output>) -> Result<(), Failure> {
    if save.is_some_and(Output::is_stdout) {
        message::say(text.trim_end());
        return Ok(());
    }
    output::print(text)
}

fn describe(failure: &FailedCase, stop: Option<&Stop>) -> String {
    let mut text = format!("{failure}\n");
    for hint in failure.hints() {
        let flag =
            if let Hint::OtherLanguage(other) = hint { format!("; `--lang {other}` expects it") } else { "".into() };
        let _ = writeln!(text, "hint: {hint}{flag}");
    }
    text += &end_of_error_output(&failure.run().error_output);
    let _ = match stop {
        Some(Stop::OutOfTime) => {
            writeln!(
                text,
                "\nShrinking stopped after {SHRINKING_TIME_LIMITS} time limits, so fewer shots may fail too."
            )
        }
        Some(Stop::Failed(_)) => writeln!(text, "\nShrinking was cut short, so fewer shots may fail too."),
        None => Ok(()),
    };
    text
}

/// The last lines of `bytes` under a heading, or nothing if there are none.
fn end_of_error_output(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes.trim_ascii_end());
    let mut lines = text.lines().rev();
    let last: Vec<_> = lines.by_ref().take(ERROR_LINES).collect();
    let heading = match (last.is_empty(), lines.next()) {
        (true, _) => return String::new(),
        (false, None) => "\nits standard error:\n",
        (false, Some(_)) => "\nthe end of its standard error:\n",
    };
    last.into_iter().rev().fold(heading.to_owned(), |shown, line| {
        let start: String = line.chars().take(ERROR_LINE_LENGTH).collect();
        let rest = if start.len() < line.len() { "…" } else { "" };
        shown + &format!("  {}{rest}\n", escape(start))
    })
}

#[cfg(test)]
mod tests {
    use barquets_engine::{Rules, suite::Run};

    use super::*;

    #[test]
    fn shrinking_starts_no_run_once_its_time_is_up_and_the_report_says_so() {
        let case = suite::random_cases(&Rules::default(), 1).next().unwrap().unwrap();
        let mut failure = FailedCase::judge(case, Language::Catalan, Run::new("")).unwrap();
        let command = ["absent-program".into()];
        let program = Program::new(&command, Duration::MAX, Default::default());
        let stop = shrink(&mut failure, &program, Duration::ZERO).err();
        assert!(describe(&failure, stop.as_ref()).contains("Shrinking stopped after 20 time limits"));
        assert!(matches!(shrink(&mut failure, &program, Duration::MAX), Err(Stop::Failed(_))));
    }
}
