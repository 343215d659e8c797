//! Reasons why a file that can be opened for writing still cannot be replaced by renaming another over it.
//!
//! The rename itself cannot be tried without losing the file, so these are looked for one by one.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

/// Fails if `temporary`, which this process has made beside `path`, could not take its place.
pub(super) fn check(path: &Path, temporary: &File) -> io::Result<()> {
    // Following links can give a path that is too long for the system, although each link alone is fine.
    match fs::symlink_metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        found => found?,
    };
    // A file that may only be added to refuses this.
    File::options().write(true).open(path)?;
    if is_kept_by_sticky_folder(path, temporary)? {
        return Err(io::Error::other("it is another user's, in a sticky folder, so only they can replace it"));
    }
    if is_mount_point(path) {
        return Err(io::Error::other("it is a mount point, so it cannot be replaced; mount its folder instead"));
    }
    Ok(())
}

/// In a folder such as `/tmp`, only root, the file's owner and the folder's owner may replace a file.
#[cfg(unix)]
fn is_kept_by_sticky_folder(path: &Path, temporary: &File) -> io::Result<bool> {
    use std::os::unix::fs::MetadataExt;
    const STICKY: u32 = 0o1000;
    const ROOT: u32 = 0;
    let file = path.metadata()?;
    let folder = super::destination::folder_of(path).metadata()?;
    // The owner of a new file is who this file system takes us for.
    let user = temporary.metadata()?.uid();
    Ok(folder.mode() & STICKY != 0 && ![ROOT, file.uid(), folder.uid()].contains(&user))
}

#[cfg(not(unix))]
fn is_kept_by_sticky_folder(_: &Path, _: &File) -> io::Result<bool> {
    Ok(false)
}

/// A container is often given a single file in this way.
#[cfg(target_os = "linux")]
fn is_mount_point(path: &Path) -> bool {
    use rustix::fs::{AtFlags, CWD, StatxAttributes, StatxFlags, statx};
    statx(CWD, path, AtFlags::empty(), StatxFlags::empty())
        .is_ok_and(|file| file.stx_attributes.contains(StatxAttributes::MOUNT_ROOT))
}

#[cfg(not(target_os = "linux"))]
fn is_mount_point(_: &Path) -> bool {
    false
}
