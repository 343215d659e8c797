//! Writing results, so that a failure or a kill never leaves half a file.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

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
                Ok(found) if !found.is_file() => return Ok(Self::Stream(File::options().append(true).open(path)?)),
                Err(error) if error.kind() != io::ErrorKind::NotFound || names_a_folder(&target) => return Err(error),
                existing => {
                    if existing.is_ok() {
                        File::options().append(true).open(&target)?;
                    }
                    temporary_beside(&target)?;
                    return Ok(Self::Replace(target));
                }
            }
        }
        Err(io::Error::other("too many levels of symbolic links"))
    }
}

fn names_a_folder(path: &Path) -> bool {
    path.file_name().is_none() || path.to_string_lossy().ends_with(std::path::is_separator)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn is_same_file(input: Input<'_>, output: &Path) -> bool {
    let source = if is_standard_stream(input.0) { Path::new("/dev/stdin") } else { input.0 };
    matches!((source.canonicalize(), output.canonicalize()), (Ok(source), Ok(output)) if source == output)
}

fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    // Made like any new file, so that it gets the usual permissions and not a temporary file's private ones.
    tempfile::Builder::new().prefix(".febehrance").make_in(folder_of(path), |path| File::create_new(path))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut file = temporary_beside(path)?;
    if let Ok(earlier) = fs::metadata(path) {
        file.as_file().set_permissions(earlier.permissions())?;
    }
    file.as_file_mut().write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
