//! `febehrance check`: judge a solution, or a puzzle alone.

use febehrance_solver::{
    Puzzle, Variant,
    grid_core::text::{Departure, Line},
    text,
};
use grid_cli::{Exit, Failure, Input, colour, message, output};
use serde_json::json;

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
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleArgs,
}

/// What was found in the judged file.
struct Findings {
    verdict: Verdict,
    /// Departures from the exact format or the contest's limits: warnings, or faults under `--strict`.
    departures: Vec<Remark>,
}

enum Verdict {
    Puzzle(Puzzle),
    Solution { moves: usize },
    Illegal(BadFile),
}

/// A message about one line, or about the whole file.
#[derive(Clone)]
struct Remark {
    line: Option<Line>,
    message: String,
}

impl Remark {
    fn of_departures(departures: &[Departure]) -> Vec<Self> {
        departures.iter().map(|one| Self { line: Some(one.line), message: one.quirk.to_string() }).collect()
    }

    fn in_file(&self, input: &Input) -> String {
        self.line.map_or_else(|| format!("{input}: {}", self.message), |line| input.at_line(line, &self.message))
    }
}

pub(crate) fn run(args: &Args) -> Result<Exit, Failure> {
    files::refuse_stdin_twice(&args.input, args.solution.as_ref())?;
    let judged = args.solution.as_ref().unwrap_or(&args.input);
    let findings = match &args.solution {
        Some(solution) => judge_solution(solution, &files::load_puzzle(&args.input, args.rules.variant())?)?,
        None => judge_puzzle(&args.input, args.rules.variant())?,
    };
    let (faults, warnings) = findings.departures.split_at(if args.strict { findings.departures.len() } else { 0 });
    warnings.iter().for_each(|warning| message::warn(warning.in_file(judged)));
    let report = if args.json { to_json(&findings, faults) } else { to_text(&findings.verdict, faults, judged) };
    if faults.is_empty() && !matches!(findings.verdict, Verdict::Illegal(_)) {
        output::print(&report)?;
        return Ok(Exit::Done);
    }
    output::ignore_closed_pipe(output::print(&report))?;
    Ok(Exit::FaultFound)
}

fn judge_puzzle(input: &Input, variant: Variant) -> Result<Findings, Failure> {
    Ok(files::read_puzzle(input, variant)?.map_or_else(illegal, |parsed| {
        let mut departures = Remark::of_departures(&parsed.departures);
        let limits = text::irregularities(&parsed.value);
        departures.extend(limits.iter().map(|limit| Remark { line: None, message: limit.to_string() }));
        Findings { verdict: Verdict::Puzzle(parsed.value), departures }
    }))
}

fn judge_solution(input: &Input, puzzle: &Puzzle) -> Result<Findings, Failure> {
    Ok(files::read_solution(input, puzzle)?.map_or_else(illegal, |parsed| Findings {
        verdict: Verdict::Solution { moves: parsed.value.moves().len() },
        departures: Remark::of_departures(&parsed.departures),
    }))
}

fn illegal(file: BadFile) -> Findings {
    Findings { departures: Remark::of_departures(file.departures()), verdict: Verdict::Illegal(file) }
}

/// `faults` are the departures that count as such.
fn to_text(verdict: &Verdict, faults: &[Remark], judged: &Input) -> String {
    let lines: String = faults.iter().map(|fault| format!("fault: {}\n", fault.in_file(judged))).collect();
    match verdict {
        Verdict::Illegal(file) => format!("fault: {}\n{lines}", file.explain(colour::of_stdout())),
        _ if !faults.is_empty() => lines,
        Verdict::Puzzle(puzzle) => {
            format!("{judged}: ok, a {}-piece puzzle on {}\n", puzzle.variant().pieces(), puzzle.size())
        }
        Verdict::Solution { moves } => format!("{judged}: ok, {moves} move{}\n", if *moves == 1 { "" } else { "s" }),
    }
}

fn to_json(findings: &Findings, faults: &[Remark]) -> String {
    let (moves, fault) = match &findings.verdict {
        Verdict::Illegal(file) => {
            (None, Some(Remark { line: Some(file.error().line()), message: file.error().to_string() }))
        }
        Verdict::Puzzle(_) => (None, faults.first().cloned()),
        Verdict::Solution { moves } => (Some(moves), faults.first().cloned()),
    };
    let departure = |remark: &Remark| json!({"line": remark.line.map(Line::get), "message": remark.message});
    let object = json!({
        "ok": fault.is_none(),
        "moves": moves,
        "line": fault.as_ref().and_then(|fault| fault.line).map(Line::get),
        "fault": fault.map(|fault| fault.message),
        "departures": findings.departures.iter().map(departure).collect::<Vec<_>>(),
    });
    format!("{object}\n")
}
