//! The folder of `generate --out-dir`: an input and an expected output for each game, numbered or named.

use std::{fs, io::Write, path::Path};

use barquets_engine::{GeneratedGame, Rules, suite::EdgeCases, text::Language};
use grid_cli::{
    Failure, escape, message,
    output::{self, OutputFile},
};

const INPUT: &str = "inp";
const ANSWERS: &str = "cor";
/// The most leftover files that a warning names in full.
const MAX_NAMED: usize = 6;

/// Writes a game and its expected output. The folder is made only now, so that rules with no layout leave none behind.
pub(crate) fn write(game: &GeneratedGame, language: Language, folder: &Path, number: u64) -> Result<(), Failure> {
    output::create_folder(folder)?;
    let path = |extension| folder.join(file_name(number, extension));
    output::write_together(&[
        OutputFile { path: &path(INPUT), contents: &|file| game.write_input(file) },
        OutputFile { path: &path(ANSWERS), contents: &|file| game.write_answers(language, file) },
    ])
}

/// The edge cases for `rules`, with a warning if some are left out.
pub(crate) fn edge_cases(rules: &Rules) -> Result<EdgeCases, Failure> {
    let edge_cases = EdgeCases::new(rules)?;
    if let names @ [_, ..] = edge_cases.left_out() {
        message::warn(format_args!("under these rules, no game was found for the edge cases {}", names.join(", ")));
    }
    Ok(edge_cases)
}

/// Writes each edge case and its expected output, under its name. No file is replaced until all are written.
pub(crate) fn write_edge_cases(edge_cases: &EdgeCases, language: Language, folder: &Path) -> Result<(), Failure> {
    output::create_folder(folder)?;
    let texts = edge_cases.cases().iter().flat_map(|case| {
        let path = |extension| folder.join(case.name()).with_extension(extension);
        [(path(INPUT), case.input()), (path(ANSWERS), case.expected_output(language))]
    });
    let writers: Vec<_> =
        texts.map(|(path, text)| (path, move |file: &mut dyn Write| file.write_all(text.as_bytes()))).collect();
    output::write_together(&Vec::from_iter(writers.iter().map(|(path, contents)| OutputFile { path, contents })))
}

/// Warns of the games in `folder` whose numbers are above `count`, which would pass for games of this run.
pub(crate) fn warn_of_leftovers(folder: &Path, count: u64) {
    // A folder may take files and yet refuse to be listed, which is no reason to fail.
    let entries = fs::read_dir(folder).into_iter().flatten().map_while(Result::ok);
    let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.retain(|name| number_of(name).is_some_and(|number| number > count));
    names.sort_by_cached_key(|name| (number_of(name), name.clone()));
    let listed = match names.as_slice() {
        [] => return,
        [first, .., last] if names.len() > MAX_NAMED => format!("{} files, from {first} to {last}", names.len()),
        few => few.join(", "),
    };
    message::warn(format_args!("{}: it still holds games of an earlier run: {listed}", escape(folder)));
}

fn file_name(number: u64, extension: &str) -> String {
    format!("game-{number:04}.{extension}")
}

/// The number of the game whose file is called exactly `name`.
fn number_of(name: &str) -> Option<u64> {
    let number = name.trim_matches(|character: char| !character.is_ascii_digit()).parse().ok()?;
    [INPUT, ANSWERS].iter().any(|extension| name == file_name(number, extension)).then_some(number)
}
