//! A running program and the processes that it starts, which end together.
//!
//! On Unix the program leads a process group of its own, and the group is killed. Linux also finds the processes that
//! have left that group. Elsewhere only the program itself is killed.

use std::{
    io,
    process::{Child, Command, ExitStatus},
};

/// Dropping this kills them.
#[derive(Debug)]
pub(super) struct Processes {
    program: Child,
    /// Fields are dropped after [`Drop::drop`] has run, so this acts once the program has been waited for.
    #[cfg(target_os = "linux")]
    _strays: super::strays::Strays,
}

impl Processes {
    /// It takes `command` to drop it, since that holds the program's ends of the pipes open.
    pub(super) fn start(mut command: Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(Self {
            #[cfg(target_os = "linux")]
            _strays: super::strays::Strays::adopt(),
            program: command.spawn()?,
        })
    }

    /// How the program itself ended, if it has.
    pub(super) fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.program.try_wait()
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        // The group's number is not given out again while it has a member. Once it has none, this fails.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.program),
            rustix::process::Signal::KILL,
        );
        // A program that has become another user's cannot be killed, and waiting for it might never end.
        if self.program.kill().is_ok() {
            let _ = self.program.wait();
        }
    }
}
