//! Running a command at a pseudo-terminal.

use std::{
    fs::File,
    io::{Read, Write},
    process::{Child, Command, ExitStatus},
};

use rustix::pty::{self, OpenptFlags};

use super::sandbox::Sandbox;

/// A terminal, and the process whose standard streams lead to it.
#[derive(Debug)]
pub struct Terminal {
    controller: File,
    child: Child,
    shown: Vec<u8>,
}

impl Terminal {
    /// Starts `command` at a new terminal. `TERM` is `xterm`, unless the command sets it.
    pub fn start(mut command: Command) -> Self {
        let controller = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        pty::unlockpt(&controller).unwrap();
        let device = pty::ptsname(&controller, Vec::new()).unwrap().into_string().unwrap();
        let open = || File::options().read(true).write(true).open(&device).unwrap();
        if !command.get_envs().any(|(name, value)| name == "TERM" && value.is_some()) {
            command.env("TERM", "xterm");
        }
        let child = command.stdin(open()).stdout(open()).stderr(open()).spawn().unwrap();
        Self { controller: controller.into(), child, shown: Vec::new() }
    }

    /// Reads on until `text` has appeared.
    pub fn wait_for(&mut self, text: &str) {
        while !self.shown.ends_with(text.as_bytes()) {
            let mut byte = [0];
            let read = self.controller.read_exact(&mut byte);
            assert!(read.is_ok(), "no {text:?} in {:?}", String::from_utf8_lossy(&self.shown));
            self.shown.extend(byte);
        }
    }

    /// Presses `keys`. Ctrl-C sends its signal only to a command that was started with `setsid --ctty`.
    pub fn press(&mut self, keys: &str) {
        self.controller.write_all(keys.as_bytes()).unwrap();
    }

    /// Closes the terminal as closing its window does, and waits for the process.
    pub fn hang_up(mut self) -> ExitStatus {
        drop(self.controller);
        self.child.wait().unwrap()
    }

    /// Waits for the process. Returns how it ended, and everything that has appeared.
    pub fn finish(mut self) -> (ExitStatus, String) {
        // A terminal ends with an error, not with an end of file, once its program has gone.
        self.controller.read_to_end(&mut self.shown).unwrap_err();
        (self.child.wait().unwrap(), String::from_utf8(self.shown).unwrap())
    }
}

impl Sandbox {
    /// Everything that appears on a terminal when the binary runs at it and Ctrl-D is pressed.
    ///
    /// `TERM` is `xterm`, unless it is among `variables`, which are like `NO_COLOR=1 TERM=dumb`.
    pub fn at_a_terminal(&self, variables: &str, args: &str) -> String {
        let mut command = self.command(args);
        command.envs(variables.split_whitespace().map(|variable| variable.split_once('=').unwrap()));
        let mut terminal = Terminal::start(command);
        terminal.press("\x04");
        terminal.finish().1
    }

    /// Starts the binary in the foreground of a terminal, so that it gets that terminal's Ctrl-C and hang-up.
    pub fn in_the_foreground(&self, args: &str) -> Terminal {
        Terminal::start(self.shell_command(&format!("exec setsid --ctty $0 {args}")))
    }
}
