//! Output files that are never left half written.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use same_file::Handle;
use tempfile::TempPath;

use crate::{failure::Failure, signals::Signals};

/// Writes `text` to standard output.
pub(crate) fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(Failure::of_stdout)
}

/// Writes the contents of a file.
type Fill<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

enum Sink {
    /// A device, a pipe or an open descriptor, which is written in place.
    Stream(File),
    /// An ordinary file, with links followed, which is replaced in one step.
    Replace(PathBuf),
}

/// Writes files that belong together: none is replaced until all are filled.
pub(crate) fn write_files(files: &[(&Path, Fill)]) -> Result<(), Failure> {
    let mut ordinary = Vec::new();
    for &(path, fill) in files {
        let blame = move |error| Failure::of_file(path, error);
        match sink_at(path).map_err(blame)? {
            Sink::Stream(mut stream) => fill(&mut stream).map_err(blame)?,
            Sink::Replace(target) => ordinary.push((target, fill, blame)),
        }
    }
    Signals::put_off(|signals| {
        let filled = ordinary.iter().map(|(target, fill, blame)| fill_beside(target, fill, signals).map_err(blame));
        let filled = filled.collect::<Result<Vec<_>, _>>()?;
        (filled.into_iter().zip(&ordinary)).try_for_each(|(temporary, (target, _, blame))| {
            temporary.persist(target).map_err(|failed| blame(failed.error))
        })
    })
}

fn sink_at(path: &Path) -> io::Result<Sink> {
    // Opening also refuses a loop of links, and a file that is protected from writing, which renaming would replace.
    let existing = match File::options().append(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        opened => Some(opened?),
    };
    let mut target = path.to_owned();
    while !is_descriptor(&target)
        && let Ok(next) = fs::read_link(&target)
    {
        target = folder_of(&target).join(next);
    }
    // The shell's own descriptor keeps its place in a file that others write to as well.
    if let Some(stream) = existing.as_ref().and_then(standard_stream) {
        return Ok(Sink::Stream(stream));
    }
    Ok(match existing {
        Some(file) if is_descriptor(&target) || !file.metadata()?.is_file() => Sink::Stream(file),
        _ => Sink::Replace(target),
    })
}

/// Standard output or standard error, if `file` is where that leads.
fn standard_stream(file: &File) -> Option<File> {
    let target = Handle::from_file(file.try_clone().ok()?).ok()?;
    [Handle::stdout(), Handle::stderr()]
        .into_iter()
        .flatten()
        .find(|stream| *stream == target)?
        .as_file()
        .try_clone()
        .ok()
}

/// Whether `path` is like `/dev/fd/3`, and so leads to a file that the shell holds open.
fn is_descriptor(path: &Path) -> bool {
    (folder_of(path).canonicalize())
        .is_ok_and(|folder| folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev")))
}

fn fill_beside(target: &Path, fill: Fill, signals: &Signals) -> io::Result<TempPath> {
    // `create_new` gives the permissions of any new file, where a temporary file's would be private.
    let file =
        tempfile::Builder::new().prefix(".barquets-").make_in(folder_of(target), |name| File::create_new(name))?;
    fill(&mut signals.guard(file.as_file()))?;
    if let Ok(old) = fs::metadata(target) {
        file.as_file().set_permissions(old.permissions())?;
        // Only a replaced file has contents to lose in a power cut, so thousands of new ones need not wait.
        file.as_file().sync_all()?;
    }
    Ok(file.into_temp_path())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
