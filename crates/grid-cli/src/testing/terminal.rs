//! Running a command at a pseudo-terminal.

use std::{
    fs::File,
    io::{Read, Write},
};

use rustix::pty::{self, OpenptFlags};

use super::sandbox::Sandbox;

impl Sandbox {
    /// Everything that appears on a terminal when the binary runs at it and Ctrl-D is pressed.
    ///
    /// `TERM` is `xterm`, unless it is among `variables`, which are like `NO_COLOR=1 TERM=dumb`.
    pub fn at_a_terminal(&self, variables: &str, args: &str) -> String {
        let controller = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        pty::unlockpt(&controller).unwrap();
        let device = pty::ptsname(&controller, Vec::new()).unwrap().into_string().unwrap();
        let open = || File::options().read(true).write(true).open(&device).unwrap();
        let variables = variables.split_whitespace().map(|variable| variable.split_once('=').unwrap());
        let mut child = (self.command(args).env("TERM", "xterm").envs(variables))
            .stdin(open())
            .stdout(open())
            .stderr(open())
            .spawn()
            .unwrap();
        let (mut terminal, mut shown) = (File::from(controller), Vec::new());
        terminal.write_all(b"\x04").unwrap();
        // A terminal ends with an error, not with an end of file, once its program has gone.
        terminal.read_to_end(&mut shown).unwrap_err();
        child.wait().unwrap();
        String::from_utf8(shown).unwrap()
    }
}
