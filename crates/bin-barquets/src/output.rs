//! Output files that are never left half written.

use std::{
    fs::{self, File, Metadata},
    io::{self, Write},
    path::{Path, PathBuf},
};

use same_file::Handle;

use crate::failure::Failure;

/// Writes `text` to standard output.
pub(crate) fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(Failure::of_stdout)
}

/// Replaces the file at `path` in one step with what `fill` writes. A device or a pipe is written to instead.
pub(crate) fn write_file(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let written = match fs::metadata(path) {
        Ok(old) if !old.is_file() => File::options().write(true).open(path).and_then(|mut device| fill(&mut device)),
        Ok(old) => match redirected_stream(path) {
            Some(mut stream) => fill(stream.as_file_mut()),
            None => replace(path, Some(&old), fill),
        },
        Err(error) if error.kind() == io::ErrorKind::NotFound => replace(path, None, fill),
        Err(error) => Err(error),
    };
    written.map_err(|error| Failure::Write { file: path.display().to_string(), error })
}

/// `/dev/stdout` is a regular file when the shell redirects to one, and the shell must keep that very file.
fn redirected_stream(path: &Path) -> Option<Handle> {
    let target = Handle::from_path(path).ok()?;
    [Handle::stdout(), Handle::stderr()].into_iter().flatten().find(|stream| *stream == target)
}

fn replace(path: &Path, old: Option<&Metadata>, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    if old.is_some() {
        // Renaming would replace even a file that is protected from writing.
        File::options().write(true).open(path)?;
    }
    let path = follow_links(path);
    // `create_new` gives the permissions of any new file, where a temporary file's would be private.
    let mut file =
        tempfile::Builder::new().prefix(".barquets-").make_in(folder_of(&path), |name| File::create_new(name))?;
    fill(file.as_file_mut())?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
        // Only a replaced file has contents to lose in a power cut, so thousands of new ones need not wait.
        file.as_file().sync_all()?;
    }
    file.persist(path)?;
    Ok(())
}

/// The name that a chain of symbolic links ends in, whether or not it exists. Reading its metadata ruled out a loop.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while let Ok(target) = fs::read_link(&path) {
        path = folder_of(&path).join(target);
    }
    path
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
