//! Writing results, so that a failure or a kill never leaves half a file.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::{
    failure::Failure,
    input::{Input, is_standard_stream},
};

/// A place that is known to take output.
#[derive(Debug)]
pub(crate) struct Output {
    name: String,
    sink: Sink,
}

#[derive(Debug)]
enum Sink {
    Stdout,
    /// A device, a pipe or an open descriptor, which is written in place.
    Stream(File),
    /// An ordinary file, with links followed, which is replaced in one step.
    Replace(PathBuf),
}

impl Output {
    pub(crate) fn stdout() -> Self {
        Self { name: "<stdout>".to_owned(), sink: Sink::Stdout }
    }

    /// Fails now if `path` cannot be written or is one of `inputs`, and leaves no trace.
    pub(crate) fn open<'a>(path: &Path, inputs: impl IntoIterator<Item = Input<'a>>) -> Result<Self, Failure> {
        if is_standard_stream(path) {
            return Ok(Self::stdout());
        }
        let name = path.display().to_string();
        if path.is_file() && inputs.into_iter().any(|input| is_same_file(input, path)) {
            return Err(Failure::Overwrite { name });
        }
        match Sink::at(path) {
            Ok(sink) => Ok(Self { name, sink }),
            Err(error) => Err(Failure::Write { name, error }),
        }
    }

    pub(crate) fn is_file(&self) -> bool {
        matches!(self.sink, Sink::Replace(_))
    }

    pub(crate) fn is_stdout(&self) -> bool {
        matches!(self.sink, Sink::Stdout)
    }

    pub(crate) fn write(self, text: &str) -> Result<(), Failure> {
        let written = match &self.sink {
            Sink::Stdout => io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()),
            Sink::Stream(stream) => (&*stream).write_all(text.as_bytes()),
            Sink::Replace(path) => replace(path, text),
        };
        written.map_err(|error| self.failure(error))
    }

    pub(crate) fn failure(self, error: io::Error) -> Failure {
        Failure::Write { name: self.name, error }
    }
}

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

impl Sink {
    fn at(path: &Path) -> io::Result<Self> {
        let mut target = path.to_owned();
        for _ in 0..MAX_LINKS {
            // `/dev/stdout` leads through such a folder, to a file that the shell holds open.
            let folder = folder_of(&target).canonicalize()?;
            let is_descriptor = folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev"));
            match target.symlink_metadata() {
                Ok(found) if found.is_symlink() && !is_descriptor => {
                    target = folder_of(&target).join(target.read_link()?);
                }
                Ok(found) if !found.is_file() => return Self::in_place(path),
                Err(error) if error.kind() != io::ErrorKind::NotFound || names_a_folder(&target) => return Err(error),
                existing => {
                    // Opening also refuses a file that is protected from writing, which renaming would replace.
                    if existing.is_ok() && matches!(Self::in_place(&target)?, Self::Stdout) {
                        return Ok(Self::Stdout);
                    }
                    temporary_beside(&target)?;
                    return Ok(Self::Replace(target));
                }
            }
        }
        Err(io::Error::other("too many levels of symbolic links"))
    }

    fn in_place(path: &Path) -> io::Result<Self> {
        let file = File::options().append(true).open(path)?;
        let is_stdout =
            Handle::from_file(file.try_clone()?).is_ok_and(|own| Handle::stdout().is_ok_and(|out| own == out));
        Ok(if is_stdout { Self::Stdout } else { Self::Stream(file) })
    }
}

fn names_a_folder(path: &Path) -> bool {
    path.file_name().is_none() || path.to_string_lossy().ends_with(std::path::is_separator)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn is_same_file(input: Input<'_>, output: &Path) -> bool {
    if is_standard_stream(input.0) {
        return Handle::stdin().is_ok_and(|source| Handle::from_path(output).is_ok_and(|other| source == other));
    }
    // Opening a named pipe to compare it would wait for its other end.
    input.0.is_file() && same_file::is_same_file(input.0, output).unwrap_or(false)
}

fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    // Made like any new file, so that it gets the usual permissions and not a temporary file's private ones.
    tempfile::Builder::new().prefix(".febehrance").make_in(folder_of(path), |path| File::create_new(path))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut file = temporary_beside(path)?;
    file.as_file_mut().write_all(text.as_bytes())?;
    if let Ok(earlier) = fs::metadata(path) {
        file.as_file().set_permissions(earlier.permissions())?;
        // Only a replaced file has contents to lose in a power cut.
        file.as_file().sync_all()?;
    }
    file.persist(path)?;
    Ok(())
}
