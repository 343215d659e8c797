use std::{
    env, fs,
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal},
    path::Path,
    process::ExitCode,
};

use barquets_engine::{
    Colour, Counter, GeneratedGame, Generator, Picture,
    text::{self, AnswerError, Language, Strictness},
};
use indicatif::ProgressBar;

use crate::{
    args,
    failure::{Failure, tell},
    input::Input,
    output::{print, write_files},
};

pub(crate) fn run(args: &args::Run) -> Result<(), Failure> {
    let (rules, input) = (args.game.rules.to_rules()?, Input::new(&args.game.input));
    let warn = |finding| input.warn(&finding);
    text::answer(&rules, args.lang, input.open(&rules)?, io::stdout().lock(), warn).map_err(|error| match error {
        AnswerError::Input(error) => input.blame(error),
        AnswerError::Output(error) => Failure::of_stdout(error),
        other => Failure::Answer(other),
    })
}

pub(crate) fn check(args: &args::Check) -> Result<ExitCode, Failure> {
    let (rules, input) = (args.game.rules.to_rules()?, Input::new(&args.game.input));
    let strictness = if args.strict { Strictness::Strict } else { Strictness::Lenient };
    let mut faults = 0_u64;
    let judged = text::check(&rules, input.open(&rules)?).try_for_each(|finding| {
        let finding = finding.map_err(|error| input.unreadable(error))?;
        if !finding.is_fault(strictness) {
            input.warn(&finding);
            return Ok(());
        }
        faults += 1;
        print(&format!("fault: {}\n", input.describe(&finding)))
    });
    let verdict = match faults {
        0 => "ok".to_owned(),
        1 => "1 fault".to_owned(),
        _ => format!("{faults} faults"),
    };
    match judged.and_then(|()| print(&format!("{}: {verdict}\n", input.name()))) {
        // A closed pipe must not turn a fault into success.
        Err(failure) if !failure.is_closed_pipe() => Err(failure),
        _ => Ok(ExitCode::from(u8::from(faults > 0))),
    }
}

pub(crate) fn generate(args: &args::Generate) -> Result<(), Failure> {
    let rules = args.rules.to_rules()?;
    let seed = args.seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(());
        tell(format_args!("seed: {seed}"));
        seed
    });
    let cells = rules.size().area();
    if args.shots > cells as u64 {
        tell(format_args!("warning: {} shots on {cells} cells must repeat, which `check` reports", args.shots));
    }
    let generator = Generator::new(rules, seed).shots(args.shots);
    for index in 0..args.count {
        let game = generator.game(index)?;
        if let Some(folder) = &args.out_dir {
            write_case(&game, args.lang, folder, index + 1)?;
        } else {
            // One blank line already parts the ships from the shots.
            print(if index == 0 { "" } else { "\n\n" })?;
            game.write_input(io::stdout().lock()).map_err(Failure::of_stdout)?;
        }
    }
    Ok(())
}

fn write_case(game: &GeneratedGame, language: Language, folder: &Path, number: u64) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| Failure::of_file(folder, error))?;
    let path = |extension| folder.join(format!("game-{number:04}.{extension}"));
    write_files(&[
        (&path("inp"), &|file| game.write_input(file)),
        (&path("cor"), &|file| game.write_answers(language, file)),
    ])
}

pub(crate) fn count(rules: &args::RuleArgs) -> Result<(), Failure> {
    let counter = Counter::new(rules.to_rules()?);
    // The bar hides itself unless standard error is a terminal.
    let bar = ProgressBar::no_length();
    let layouts = counter.count_with_progress(|progress| {
        bar.set_length(progress.total as u64);
        bar.set_position(progress.done as u64);
    });
    bar.finish_and_clear();
    print(&format!("{}\n", layouts?))
}

pub(crate) fn show(args: &args::Show) -> Result<(), Failure> {
    let (rules, input) = (args.game.rules.to_rules()?, Input::new(&args.game.input));
    if let Some(path) = args.svg.as_deref().filter(|path| input.is_file(path)) {
        return Err(Failure::OverwritesInput { file: path.display().to_string() });
    }
    let warn = |finding| input.warn(&finding);
    let (draft, shots) = text::read(&rules, input.open(&rules)?, warn).map_err(|error| input.blame(error))?;
    let mut picture = Picture::new(&draft)?;
    for shot in shots {
        picture.mark_shot(shot.map_err(|error| input.blame(error))?)?;
    }
    match args.svg.as_deref() {
        None => print(&picture.to_text(colour())),
        Some(path) if path == Path::new("-") => print(&picture.to_svg()),
        Some(path) => write_files(&[(path, &|file| file.write_all(picture.to_svg().as_bytes()))]),
    }
}

fn colour() -> Colour {
    let is_declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
    if io::stdout().is_terminal() && !is_declined { Colour::Ansi } else { Colour::Plain }
}
