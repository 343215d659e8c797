//! What Linux tells a process about itself, in `/proc/self/status`.

use std::fs;

/// The first word after `name`, or `None` on a system that has no such file.
pub(crate) fn field(name: &str) -> Option<String> {
    // The file holds the program's name, which need not be UTF-8.
    let status = fs::read("/proc/self/status").ok()?;
    let status = String::from_utf8_lossy(&status);
    let value = status.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'))?;
    value.split_whitespace().next().map(str::to_owned)
}
