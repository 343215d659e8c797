//! Running the user's program on one input, in bounded time and memory.
//!
//! Each of its three streams has a thread, so the thread that watches the clock never waits for a pipe. A run ends when
//! the program itself exits or passes a limit, whoever still holds its pipes. Its processes are then killed.

mod pipes;
mod processes;
mod start_error;
#[cfg(target_os = "linux")]
mod strays;

use std::{
    ffi::OsString,
    io,
    process::{Command, ExitStatus},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread,
    time::{Duration, Instant},
};

use barquets_engine::suite::{Ending, Run};
use grid_cli::{Failure, escape};
use pipes::{Capture, Feed};
use processes::Processes;

/// The pause between two looks at a running program is a tenth of its time so far, within these bounds.
const SHORTEST_PAUSE: Duration = Duration::from_micros(100);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);

/// A command line to run again and again.
#[derive(Debug)]
pub(crate) struct Program<'a> {
    name: &'a OsString,
    arguments: &'a [OsString],
    time_limit: Duration,
    interrupted: Arc<AtomicBool>,
}

impl<'a> Program<'a> {
    /// `command` is not empty. Setting `interrupted` ends a run with [`Failure::Interrupted`].
    pub(crate) fn new(command: &'a [OsString], time_limit: Duration, interrupted: Arc<AtomicBool>) -> Self {
        Self { name: &command[0], arguments: &command[1..], time_limit, interrupted }
    }

    /// Runs it on `input`. Whatever the result, its processes have been killed.
    pub(crate) fn run(&self, input: &str) -> Result<Run, Failure> {
        let (feed, stdin) = Feed::start(input).map_err(|error| self.failure(&error))?;
        let (output, stdout) = Capture::start().map_err(|error| self.failure(&error))?;
        let (error_output, stderr) = Capture::start().map_err(|error| self.failure(&error))?;
        let mut command = Command::new(self.name);
        command.args(self.arguments).stdin(stdin).stdout(stdout).stderr(stderr);
        let mut processes = Processes::start(command).map_err(|error| start_error::explain(self.name, &error))?;

        let status = self.watch(&mut processes, [&output, &error_output]);
        drop(processes);
        let output = output.finish();
        let error_output = error_output.finish();
        // Where Ctrl-C reaches the program too, its death is no crash.
        if self.interrupted.load(SeqCst) {
            return Err(Failure::Interrupted);
        }

        let mut run = Run::default();
        run.ending = match status.map_err(|error| self.failure(&error))? {
            // Past the limit its pipe is closed, which may itself have ended the program.
            _ if pipes::is_too_long(&output) => Ending::EndlessOutput,
            _ if pipes::is_too_long(&error_output) => Ending::EndlessErrorOutput,
            None => Ending::TimedOut(self.time_limit),
            Some(status) if status.success() => Ending::Finished,
            Some(status) => Ending::Crashed(status.to_string().replacen(": ", " ", 1)),
        };
        (run.output, run.error_output, run.ignored_input) = (output, error_output, feed.was_ignored());
        Ok(run)
    }

    /// Waits for the program to exit, or returns `None` when it must be stopped.
    fn watch(&self, processes: &mut Processes, outputs: [&Capture; 2]) -> io::Result<Option<ExitStatus>> {
        let start = Instant::now();
        loop {
            // The clock is read first, so a program that has ended in time is never late because this thread was.
            let elapsed = start.elapsed();
            let status = processes.exit_status()?;
            let is_flooding = outputs.iter().any(|output| output.is_too_long());
            if status.is_some() || is_flooding || elapsed > self.time_limit || self.interrupted.load(SeqCst) {
                return Ok(status);
            }
            thread::sleep((elapsed / 10).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
        }
    }

    fn failure(&self, error: &io::Error) -> Failure {
        Failure::other(format_args!("{}: cannot run it: {error}", escape(self.name)))
    }
}
