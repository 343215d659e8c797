//! A scratch folder, and ways to run a command in it.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Child, Command},
    thread,
    time::Duration,
};

use tempfile::TempDir;

use super::outcome::Outcome;

/// The variables that decide on colour. A test sees only those that it sets.
const COLOUR_VARIABLES: [&str; 5] = ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "TERM", "CI"];

/// A temporary folder in which one binary runs.
#[derive(Debug)]
pub struct Sandbox {
    binary: PathBuf,
    folder: TempDir,
}

impl Sandbox {
    /// An empty folder for `binary`.
    pub fn new(binary: impl Into<PathBuf>) -> Self {
        #[cfg(target_os = "linux")]
        stop_passing_on_ignored_signals();
        Self { binary: binary.into(), folder: TempDir::new().unwrap() }
    }

    /// The same folder, with one more file.
    #[must_use]
    pub fn with_file(self, name: &str, text: &str) -> Self {
        self.write(name, text);
        self
    }

    /// The full path of `name` in the folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes a file.
    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    /// Reads a file.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The sorted names in the folder, hidden ones too.
    pub fn names(&self) -> Vec<String> {
        self.names_in(".")
    }

    /// The sorted names in a subfolder.
    pub fn names_in(&self, subfolder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(subfolder)).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The binary with `args`, which are split at spaces, ready to start.
    pub fn command(&self, args: &str) -> Command {
        let mut command = self.program(&self.binary);
        command.args(args.split_whitespace());
        command
    }

    /// Runs the binary with an empty standard input.
    pub fn run(&self, args: &str) -> Outcome {
        self.feed(args, "")
    }

    /// Runs the binary with `stdin` as its standard input.
    pub fn feed(&self, args: &str, stdin: &str) -> Outcome {
        assert_cmd::Command::from_std(self.command(args)).write_stdin(stdin).output().unwrap().into()
    }

    /// Runs `script` in a POSIX shell, in which `$0` is the binary.
    pub fn shell(&self, script: &str) -> Outcome {
        self.shell_command(script).output().unwrap().into()
    }

    /// The same, ready to start.
    pub fn shell_command(&self, script: &str) -> Command {
        // The path of the binary may hold spaces.
        let script = script.replace("$0", r#""$0""#);
        let mut command = self.program(Path::new("sh"));
        command.args(["-c", &script]).arg(&self.binary);
        command
    }

    /// Runs the binary without root's privileges, after `limits`, which are options of `prlimit`.
    ///
    /// It runs a copy that is put into the folder, since another user may be unable to reach the original.
    #[cfg(target_os = "linux")]
    pub fn unprivileged(&self, limits: &str, args: &str) -> Command {
        let drop_root = if is_root() { "setpriv --reuid 65534 --regid 65534 --clear-groups" } else { "" };
        self.shell_command(&format!(
            "cp $0 program; chmod a+rx . *; exec {drop_root} prlimit {limits} ./program {args}"
        ))
    }

    /// Sends `signal`, such as `INT`, to `child` as soon as `is_ready` holds.
    pub fn signal_when(&self, child: &mut Child, signal: &str, is_ready: impl Fn() -> bool) {
        while !is_ready() {
            assert_eq!(child.try_wait().unwrap(), None, "the process ended before its signal");
            thread::sleep(Duration::from_millis(2));
        }
        self.shell(&format!("kill -{signal} {}", child.id())).succeeded();
    }

    fn program(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder);
        for variable in COLOUR_VARIABLES {
            command.env_remove(variable);
        }
        command
    }
}

/// Tests that run under `nohup` or in the background ignore some signals, and so would the commands that they start.
/// A handler that does nothing has the same effect here, and is not inherited.
#[cfg(target_os = "linux")]
fn stop_passing_on_ignored_signals() {
    use crate::process::signals::choice::{self, SignalSet};
    let ignored = SignalSet::ignored().unwrap();
    for signal in choice::ending().into_iter().filter(|&signal| ignored.contains(signal)) {
        signal_hook::flag::register(signal, Default::default()).unwrap();
    }
}

#[cfg(target_os = "linux")]
pub(super) fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}
