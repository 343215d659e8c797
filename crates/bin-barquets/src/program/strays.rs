//! Ending the processes that a program leaves behind on Linux, even in another process group or session.
//!
//! This process becomes a *subreaper*: a descendant whose parent dies becomes its child. Killing those children makes
//! their own children its children in turn, so repeating that ends every descendant.

use std::fs;

use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

/// Dropping this kills every child that this process has gained since it was made.
#[derive(Debug)]
pub(super) struct Strays {
    /// Children that are not the program's, such as the `tee` that a shell starts for `> >(tee log)`.
    spared: Vec<Pid>,
}

impl Strays {
    pub(super) fn adopt() -> Self {
        // If the system refuses, the program's process group is still killed.
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Self { spared: children() }
    }
}

impl Drop for Strays {
    fn drop(&mut self) {
        loop {
            let mut killed = children();
            killed.retain(|&child| {
                // The program's descendants start in its process group, so an orphan in this one is not among them.
                let is_spared = self.spared.contains(&child) || process::getpgid(Some(child)) == Ok(process::getpgrp());
                !is_spared && process::kill_process(child, Signal::KILL).is_ok()
            });
            if killed.is_empty() {
                return;
            }
            for child in killed {
                let _ = process::waitpid(Some(child), WaitOptions::empty());
            }
        }
    }
}

/// The children of this process, living or not yet waited for.
fn children() -> Vec<Pid> {
    // This fails if there are none, which is usual and saves reading about every process.
    if process::waitid(WaitId::All, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT).is_err() {
        return Vec::new();
    }
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let processes = entries.filter_map(|entry| parse_pid(entry.file_name().to_str()?));
    processes.filter(|&pid| parent_of(pid) == Some(process::getpid())).collect()
}

fn parent_of(pid: Pid) -> Option<Pid> {
    // The file reads `pid (name) state parent ...`, and the name may hold any bytes.
    let stat = fs::read(format!("/proc/{}/stat", pid.as_raw_nonzero())).ok()?;
    parse_pid(String::from_utf8_lossy(&stat).rsplit_once(')')?.1.split_whitespace().nth(1)?)
}

fn parse_pid(text: &str) -> Option<Pid> {
    Pid::from_raw(text.parse().ok()?)
}
