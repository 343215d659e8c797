//! Taking turns with other processes that look at a file and then replace it.
//!
//! The lock is on the file itself, so none is left behind, even by a kill. A rename gives the name to another file, so
//! a lock counts only if its file still has the name once it is held.

use std::{
    fs::{File, TryLockError},
    io,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use same_file::Handle;

/// A turn lasts for one read and one rename. A lock that outlasts this is no turn, and may never end: it may be that of
/// a `flock` command around this very process.
const PATIENCE: Duration = Duration::from_secs(2);
const RETRY_INTERVAL: Duration = Duration::from_millis(1);

/// Opens the file at `path`, locked until it is dropped, unless the file system has no locks or [`PATIENCE`] runs out.
pub(super) fn open(path: &Path) -> io::Result<File> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        // NFS locks only a file that is open for writing.
        let file = File::options().read(true).write(true).open(path)?;
        if take_turn(&file, path)? || Instant::now() > deadline {
            return Ok(file);
        }
        drop(file);
        thread::sleep(RETRY_INTERVAL);
    }
}

/// Tries to lock `file`, which was opened at `path`, and tells whether this process may go on.
fn take_turn(file: &File, path: &Path) -> io::Result<bool> {
    Ok(match file.try_lock() {
        Ok(()) => Handle::from_file(file.try_clone()?)? == Handle::from_path(path)?,
        Err(TryLockError::WouldBlock) => false,
        Err(TryLockError::Error(_)) => true,
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_lock_of_a_file_that_has_been_replaced_is_no_turn() {
        let folder = tempfile::tempdir().unwrap();
        let [path, other] = ["out", "other"].map(|name| folder.path().join(name));
        let earlier = File::create(&path).unwrap();
        let later = File::create(&other).unwrap();
        fs::rename(&other, &path).unwrap();
        assert!(!take_turn(&earlier, &path).unwrap() && take_turn(&later, &path).unwrap());
    }
}
