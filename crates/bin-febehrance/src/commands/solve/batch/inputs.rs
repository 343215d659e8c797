//! The puzzle files of a batch, and the names that their solutions get.

use std::{
    collections::HashMap,
    ffi::{OsStr, OsString},
    fs, io,
    path::{Path, PathBuf},
};

use grid_cli::{Failure, Input, escape};

/// Whether the usual file system takes `A.cik` and `a.cik` for one file.
const IGNORES_CASE: bool = cfg!(any(windows, target_os = "macos"));

/// A file of the batch.
pub(super) struct NamedInput {
    pub(super) input: Input,
    /// The file's name, less its extension.
    pub(super) name: OsString,
}

impl NamedInput {
    /// Where its solution goes.
    pub(super) fn solution_in(&self, folder: &Path) -> PathBuf {
        // `with_extension` would cut a name such as `round.1` short.
        let mut file_name = self.name.clone();
        file_name.push(".cik");
        folder.join(file_name)
    }
}

/// The files that `arguments` stand for, in order. It fails if one has no name, or two have the same.
pub(super) fn list(arguments: &[Input]) -> Result<Vec<NamedInput>, Failure> {
    let mut paths = Vec::new();
    for argument in arguments {
        match argument {
            Input::File(folder) if folder.is_dir() => {
                let found = puzzles_in(folder).map_err(|error| argument.read_failure(error))?;
                if found.is_empty() {
                    return Err(Failure::other(format_args!("{argument}: the folder holds no `.gir` file")));
                }
                paths.extend(found);
            }
            Input::File(path) => paths.push(path.clone()),
            Input::Stdin => {
                return Err(Failure::other("standard input has no name to give its solution; use `-o FILE` for it"));
            }
        }
    }
    let named = |path: PathBuf| {
        let name = path.file_stem().unwrap_or(path.as_os_str()).to_owned();
        NamedInput { input: Input::File(path), name }
    };
    let files: Vec<_> = paths.into_iter().map(named).collect();
    refuse_shared_names(&files)?;
    Ok(files)
}

/// What a shell makes of `folder/*.gir`, in either letter case. Hidden files are left out, such as the `._NAME.gir`
/// that macOS adds to an archive.
fn puzzles_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_hidden = |name: &OsStr| name.as_encoded_bytes().starts_with(b".");
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gir"))
            && !path.file_name().is_some_and(is_hidden)
    });
    paths.sort();
    Ok(paths)
}

fn refuse_shared_names(files: &[NamedInput]) -> Result<(), Failure> {
    let mut owners = HashMap::new();
    for NamedInput { input, name } in files {
        let key = if IGNORES_CASE { name.to_string_lossy().to_lowercase().into() } else { name.clone() };
        if let Some(first) = owners.insert(key, input) {
            return Err(Failure::other(format_args!(
                "{first} and {input} would both be solved into {}.cik, so nothing was solved\n\
                 Leave one out, rename it, or solve it into another folder.",
                escape(name)
            )));
        }
    }
    Ok(())
}
