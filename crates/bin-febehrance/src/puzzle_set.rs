//! The folder of `generate --out-dir`: numbered puzzles, written so that no other set is lost.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use febehrance_solver::Puzzle;
use grid_cli::{
    Failure, escape, message,
    output::{self, OutputFile},
};

use crate::listing;

/// Sets of up to 9,999 puzzles number them alike, so a set can grow without a change of names.
const MIN_DIGITS: usize = 4;

/// Writes the puzzles that `folder` lacks. If one of their names is taken by anything else, it writes none.
pub(crate) fn write(puzzles: &[Puzzle], folder: &Path, prefix: &str) -> Result<(), Failure> {
    let names = file_names(prefix, puzzles.len());
    let mut missing: Vec<(PathBuf, &Puzzle)> = Vec::new();
    for (name, puzzle) in names.iter().zip(puzzles) {
        let path = folder.join(name);
        if path.symlink_metadata().is_err() {
            missing.push((path, puzzle));
        } else if !holds(&path, &puzzle.to_string()) {
            return Err(Failure::other(format_args!(
                "{}: it exists, and is not this set's puzzle, so nothing was written\n\
                 Choose another folder or another `--prefix`, or remove the earlier set.",
                escape(path)
            )));
        }
    }
    output::create_folder(folder)?;
    for (path, puzzle) in &missing {
        let text = puzzle.to_string();
        output::write_together(&[OutputFile { path, contents: &|file| file.write_all(text.as_bytes()) }])?;
    }
    warn_of_leftovers(folder, prefix, &names);
    Ok(())
}

/// Every number has as many digits as the last, so the names sort in order.
fn file_names(prefix: &str, count: usize) -> Vec<String> {
    let digits = count.to_string().len().max(MIN_DIGITS);
    (1..=count).map(|number| format!("{prefix}-{number:0digits$}.gir")).collect()
}

fn holds(path: &Path, text: &str) -> bool {
    // A named pipe or a huge file is never read.
    path.metadata().is_ok_and(|file| file.is_file() && file.len() == text.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

/// Warns of the files in `folder` that are named like this set's, and would pass for a part of it.
fn warn_of_leftovers(folder: &Path, prefix: &str, names: &[String]) {
    let own: HashSet<_> = names.iter().collect();
    let is_leftover = |name: &String| {
        let number = listing::puzzle_name(name).and_then(|name| name.strip_prefix(prefix)?.strip_prefix('-'));
        number.is_some_and(|digits| digits.parse::<u64>().is_ok()) && !own.contains(name)
    };
    // A folder may take files and yet refuse to be listed, which is no reason to fail.
    let entries = listing::entries(folder).unwrap_or_default();
    let leftovers: Vec<_> =
        entries.iter().filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).filter(is_leftover).collect();
    let Some(first) = leftovers.iter().min().map(escape) else { return };
    let others = if leftovers.len() > 1 { format!(" and {} more", leftovers.len() - 1) } else { String::new() };
    message::warn(format_args!("{}: it still holds {first}{others} from an earlier run", escape(folder)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_in_order_on_both_sides_of_a_power_of_ten() {
        for (count, first) in [(1, "p-0001.gir"), (9_999, "p-0001.gir"), (10_000, "p-00001.gir")] {
            let names = file_names("p", count);
            assert!(names.is_sorted_by(|a, b| a < b) && names.len() == count && names[0] == first, "{count}");
        }
    }
}
