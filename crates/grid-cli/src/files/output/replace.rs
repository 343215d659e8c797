//! Replacing regular files in one step, so that a failure or a kill never leaves half a file.
//!
//! The new contents go into a temporary file in the same folder, which is then renamed. Signals are deferred for as
//! long as a temporary file exists, so that none stays behind.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::{NamedTempFile, TempPath};

use super::{destination::folder_of, lock, obstacle};
use crate::process::{failure::Failure, signals::DeferredSignals};

/// Writes the contents of one output.
pub type Contents<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

/// A regular file, and what it is to hold.
pub(super) struct Replacement<'a> {
    /// The name that the user gave, for messages.
    pub(super) name: String,
    pub(super) path: PathBuf,
    pub(super) contents: Contents<'a>,
}

/// Fails if it is already clear that `path` cannot be replaced, and leaves no trace.
pub(super) fn rehearse(name: &str, path: &Path) -> Result<(), Failure> {
    DeferredSignals::during(|_| {
        temporary_beside(path).map(drop).map_err(|error| Failure::Write { name: name.to_owned(), error })
    })
}

/// Writes every temporary file, and only then renames any.
pub(super) fn replace_all(files: &[Replacement<'_>]) -> Result<(), Failure> {
    DeferredSignals::during(|signals| {
        let temporaries = files.iter().map(|file| file.write_temporary(signals).map_err(|error| file.failure(error)));
        for (temporary, file) in temporaries.collect::<Result<Vec<_>, _>>()?.into_iter().zip(files) {
            temporary.persist(&file.path).map_err(|failed| file.failure(failed.error))?;
        }
        Ok(())
    })
}

impl Replacement<'_> {
    /// Replaces the file, unless `keep` says so of it. No other such call comes between that look and the rename.
    pub(super) fn replace_unless(&self, keep: impl FnOnce(&File) -> bool) -> Result<(), Failure> {
        let replace = |signals: &DeferredSignals| {
            // A missing file cannot be locked, but of several that would create it only one can.
            if !self.path.exists() && self.write_temporary(signals)?.persist_noclobber(&self.path).is_ok() {
                return Ok(());
            }
            let mut temporary = self.write_temporary(signals)?;
            let earlier = lock::open(&self.path);
            if !earlier.as_ref().is_ok_and(keep) {
                // On Windows, `persist` cannot replace a file that is open.
                fs::rename(&temporary, &self.path)?;
                temporary.disable_cleanup(true);
            }
            Ok(())
        };
        DeferredSignals::during(|signals| replace(signals).map_err(|error| self.failure(error)))
    }

    fn write_temporary(&self, signals: &DeferredSignals) -> io::Result<TempPath> {
        let temporary = temporary_beside(&self.path)?;
        let file = temporary.as_file();
        (self.contents)(&mut Interruptible { file, signals })?;
        if let Ok(earlier) = fs::metadata(&self.path) {
            file.set_permissions(earlier.permissions())?;
            #[cfg(unix)]
            copy_owner(&earlier, file);
            // Only a replaced file has contents to lose in a power cut, so thousands of new ones need not wait.
            file.sync_all()?;
        }
        Ok(temporary.into_temp_path())
    }

    fn failure(&self, error: io::Error) -> Failure {
        Failure::Write { name: self.name.clone(), error }
    }
}

/// As far as the system allows: only root may give a file away, and others may still choose among their groups.
#[cfg(unix)]
fn copy_owner(earlier: &fs::Metadata, file: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let _ = fchown(file, None, Some(earlier.gid()));
    let _ = fchown(file, Some(earlier.uid()), None);
}

/// An empty file that can take the place of `path`.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    // `create_new` gives the permissions of any new file, where a temporary file's would be private.
    let made = tempfile::Builder::new().prefix(".partial-").make_in(folder_of(path), |name| File::create_new(name));
    let temporary = made.map_err(|error| match error.kind() {
        // The file itself may well be writable, so the message must point at the folder.
        io::ErrorKind::PermissionDenied => io::Error::other(format!("its folder takes no new file: {error}")),
        _ => error,
    })?;
    obstacle::check(path, temporary.as_file())?;
    Ok(temporary)
}

/// A file whose writes fail once a signal has arrived, so that Ctrl-C does not wait for a long file to be finished.
struct Interruptible<'a> {
    file: &'a File,
    signals: &'a DeferredSignals,
}

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // `write_all` would take `ErrorKind::Interrupted` as a reason to try again.
        if self.signals.should_stop() { Err(io::ErrorKind::Other.into()) } else { self.file.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
