//! `barquets advise`: say where the ships are likely to be, and which shot to take.

use std::path::PathBuf;

use barquets_engine::{Advice, AdviceError, Advisor, Evidence, HeatMap};
use grid_cli::{Exit, Failure, Output, Progress, colour, message, output};

use crate::{answer_file::AnswerFile, memory::MemoryArgs};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The same seed and answers always give the same shot
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one JSON object instead of text
    #[arg(long)]
    json: bool,
    /// Write an SVG heat map instead of text; `-` is standard output
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    memory: MemoryArgs,
    #[command(flatten)]
    file: AnswerFile,
}

pub(crate) fn run(args: &Args) -> Result<Exit, Failure> {
    let rules = args.file.rules.to_rules()?;
    let file = &args.file;
    // The answers may be typed by hand, so a bad output is refused first.
    let svg = args.svg.as_deref().map(|path| Output::open(path, [&file.input])).transpose()?;
    if args.json && svg.as_ref().is_some_and(Output::is_stdout) {
        return Err(Failure::other("`--json` and `--svg` cannot share standard output; give `--svg` a file"));
    }
    let log = file.read(&rules)?.map_err(|fault| {
        // The first mistake is reported, and that may be an earlier answer that no layout fits.
        let before = fault.answers_before();
        match (!before.lines().is_empty()).then(|| advise(args, before.evidence())) {
            Some(Err(error @ AdviceError::NoLayout { .. })) => file.no_advice(before, error),
            _ => file.fault(&fault),
        }
    })?;
    let advice = advise(args, log.evidence()).map_err(|error| file.no_advice(&log, error))?;
    if advice.layouts().is_none() {
        let rough = if advice.is_rough() { ", and are rough: independent samples do not confirm them" } else { "" };
        message::warn(format!(
            "the chances are estimated by sampling{rough}; a higher `--memory-limit` may make them exact"
        ));
    }
    let map = HeatMap::new(log.evidence(), &advice).expect("the advice is for this evidence");
    if let Some(svg) = &svg {
        svg.write(&map.to_svg())?;
    }
    if args.json {
        output::print(&(advice.to_json() + "\n"))?;
    } else if svg.is_none() {
        output::print(&map.to_text(colour::of_stdout()))?;
    }
    Ok(Exit::Done)
}

/// Its progress bar is erased before anything is printed.
fn advise(args: &Args, evidence: &Evidence) -> Result<Advice, AdviceError> {
    let advisor = Advisor::new(args.seed).memory_limit(args.memory.bytes());
    let bar = Progress::bar();
    advisor.advise_with_progress(evidence, |steps| bar.set_steps(steps.done, steps.total))
}
