//! Finding out what an output path leads to, and so whether it is written in place or replaced.

use std::{
    fs::{self, File},
    io, iter,
    path::{Path, PathBuf},
};

use same_file::Handle;

/// As many symbolic links as Linux follows in one path.
const MAX_LINKS: usize = 40;

/// What an output path leads to.
#[derive(Debug)]
pub(super) enum Destination {
    /// Standard output, under any name.
    Stdout,
    /// Standard error, a device, a pipe or an open descriptor. Others may hold it open, so it is written in place.
    Stream(File),
    /// A regular file, which is replaced in one step and need not exist. Symbolic links to it have been followed.
    File(PathBuf),
}

impl Destination {
    /// Looks at `path`, and creates nothing.
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        // Opening also refuses a loop of links, and a write-protected file, which renaming would replace.
        let opened = File::options().append(true).open(path);
        let target = follow_links(path);
        let file = match opened {
            Err(error) if error.kind() == io::ErrorKind::NotFound && !names_a_folder(&target) => {
                return Ok(Self::File(target));
            }
            opened => opened?,
        };
        let handle = Handle::from_file(file.try_clone()?).ok();
        let if_same = |stream: io::Result<Handle>| stream.ok().filter(|stream| Some(stream) == handle.as_ref());
        // A standard stream is written through its own descriptor, whose offset the other writers to that file share.
        Ok(if if_same(Handle::stdout()).is_some() {
            Self::Stdout
        } else if let Some(stderr) = if_same(Handle::stderr()) {
            Self::Stream(stderr.as_file().try_clone()?)
        } else if is_descriptor(&target) || !file.metadata()?.is_file() {
            Self::Stream(file)
        } else {
            Self::File(target)
        })
    }
}

/// The end of the chain of symbolic links that starts at `path`, or the first open descriptor in it.
///
/// `fs::canonicalize` would go past a descriptor, and fail on a link to a file that does not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| {
        let target = fs::read_link(link).ok().filter(|_| !is_descriptor(link))?;
        Some(folder_of(link).join(target))
    };
    iter::successors(Some(path.to_owned()), next).take(MAX_LINKS + 1).last().unwrap_or_else(|| path.to_owned())
}

/// Whether `path` is like `/dev/fd/3`, and so leads to a file that the shell holds open.
fn is_descriptor(path: &Path) -> bool {
    let Ok(folder) = folder_of(path).canonicalize() else { return false };
    folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev"))
}

/// Whether `path` is like `out/`, `out/.` or `..`, which no file can be called.
fn names_a_folder(path: &Path) -> bool {
    path.file_name().is_none_or(|name| !path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes()))
}

/// The folder that holds `path`, which is `.` for a bare name.
pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
