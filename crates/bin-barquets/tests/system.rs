//! Terminals, pipes, devices, links and limits.
#![cfg(target_os = "linux")]

mod common;

use std::{
    fs::{self, File},
    io::{Read, Write},
    os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt, symlink},
    path::Path,
    process::Stdio,
    thread,
    time::Duration,
};

use assert_cmd::Command;
use common::{BINARY, SHIPS, assert_refused, barquets, folder_with_game, names, stdout};
use rustix::pty;

/// Runs `script` in a shell in which `$0` is the binary.
fn shell(folder: impl AsRef<Path>, script: &str) -> Command {
    let mut command = Command::new("sh");
    command.current_dir(folder).args(["-c", script, BINARY]);
    command
}

/// Everything that appears on a terminal when the binary runs at it and Ctrl-D is pressed.
fn at_a_terminal(folder: impl AsRef<Path>, args: &[&str], no_color: &str) -> String {
    let master = pty::openpt(pty::OpenptFlags::RDWR | pty::OpenptFlags::NOCTTY | pty::OpenptFlags::CLOEXEC).unwrap();
    pty::unlockpt(&master).unwrap();
    let name = pty::ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
    let end = || File::options().read(true).write(true).open(&name).unwrap();
    let mut child = (std::process::Command::new(BINARY).current_dir(folder).args(args))
        .envs([("NO_COLOR", no_color), ("TERM", "xterm")])
        .stdin(end())
        .stdout(end())
        .stderr(end())
        .spawn()
        .unwrap();
    let (mut terminal, mut shown) = (File::from(master), Vec::new());
    terminal.write_all(b"\x04").unwrap();
    // A terminal ends with an error, not with an end of file, once its program has gone.
    terminal.read_to_end(&mut shown).unwrap_err();
    child.wait().unwrap();
    String::from_utf8(shown).unwrap()
}

#[test]
fn a_terminal_gets_a_hint_progress_and_colour_unless_declined() {
    let folder = folder_with_game("a1\n");
    assert!(at_a_terminal(&folder, &[], "").contains("Type the ships"));
    assert!(at_a_terminal(&folder, &["count", "--size", "9x7"], "").contains("/81"));
    assert!(at_a_terminal(&folder, &["show", "game.inp"], "").contains("\x1b["));
    let plain = at_a_terminal(&folder, &["show", "game.inp"], "1");
    assert!(plain.contains("[5]") && !plain.contains('\x1b') && !plain.contains("Type the ships"));
}

const EVERY_COMMAND: [&str; 6] =
    ["--help", "run game.inp", "check game.inp", "generate --seed 1", "count --size 9x7", "show game.inp"];

#[test]
fn a_full_disk_is_an_error() {
    let folder = folder_with_game("a1\n");
    for args in EVERY_COMMAND {
        assert_refused(&mut shell(&folder, &format!(r#""$0" {args} >/dev/full"#)), "cannot write standard output");
    }
    shell(&folder, r#""$0" absent.inp 2>/dev/full"#).assert().code(2);
}

#[test]
fn a_closed_pipe_ends_quietly_and_keeps_a_verdict() {
    let folder = folder_with_game("a1\na1\n");
    for args in EVERY_COMMAND {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(BINARY);
        let output = command.current_dir(&folder).args(args.split(' ')).stdin(Stdio::null()).stdout(writer).output();
        let output = output.unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(args.starts_with("check").into()), 0), "{args}");
    }
}

#[test]
fn endless_input_is_refused_or_streamed_in_little_memory() {
    let folder = folder_with_game("");
    let limited = |script: &str| shell(&folder, &format!("ulimit -v 100000; {script}"));
    assert_refused(&mut limited(r#""$0" /dev/zero"#), "/dev/zero:1: found a zero byte");
    assert_refused(&mut limited(r#"tr '\0' 7 </dev/zero | "$0" show"#), "more than 64 digits");
    assert_refused(&mut limited(r#"yes title | "$0""#), "more than 5 title lines");
    limited(r#""$0" check /dev/zero"#).assert().code(1);
    // The answers alone are larger than the limit.
    limited(r#"(cat game.inp; yes a1) | "$0" | head -n 3000000 | wc -l"#).assert().stdout("3000000\n");
}

#[test]
fn the_input_is_never_overwritten_under_any_name() {
    let folder = folder_with_game("");
    symlink("game.inp", folder.path().join("link")).unwrap();
    for args in ["game.inp --svg game.inp", "game.inp --svg link", "--svg ./game.inp <game.inp"] {
        assert_refused(&mut shell(&folder, &format!(r#""$0" show {args}"#)), "is the input");
    }
    assert_eq!(fs::read_to_string(folder.path().join("game.inp")).unwrap(), SHIPS);
}

#[test]
fn a_write_that_fails_midway_leaves_the_earlier_file_whole() {
    let folder = folder_with_game("");
    fs::write(folder.path().join("old.svg"), "old").unwrap();
    let script = r#"trap '' XFSZ; ulimit -f 1; "$0" show game.inp --svg old.svg"#;
    assert_refused(&mut shell(&folder, script), "cannot write old.svg");
    assert_eq!(fs::read_to_string(folder.path().join("old.svg")).unwrap(), "old");
    assert_eq!(names(&folder), ["game.inp", "old.svg"]);
}

#[test]
fn an_input_is_not_replaced_if_its_answers_cannot_be_written() {
    let folder = folder_with_game("");
    fs::write(folder.path().join("game-0001.inp"), "old").unwrap();
    // The input fits in the one block, and the answers do not.
    let script = r#"trap '' XFSZ; ulimit -f 1; "$0" generate --seed 1 --shots 60 --out-dir ."#;
    assert_refused(&mut shell(&folder, script), "game-0001.cor");
    assert_eq!(fs::read_to_string(folder.path().join("game-0001.inp")).unwrap(), "old");
    assert_eq!(names(&folder), ["game-0001.inp", "game.inp"]);
}

#[test]
fn an_interrupt_leaves_no_temporary_file() {
    for signal in ["INT", "TERM"] {
        let folder = folder_with_game("");
        let mut command = std::process::Command::new(BINARY);
        command.current_dir(&folder).args("generate --seed 1 --shots 100000000 --out-dir .".split(' '));
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        while child.try_wait().unwrap().is_none() && names(&folder).len() == 1 {
            thread::sleep(Duration::from_millis(2));
        }
        shell(&folder, &format!("kill -{signal} {}", child.id())).assert().success();
        assert_eq!((child.wait().unwrap().code(), names(&folder)), (Some(130), vec!["game.inp".to_owned()]));
    }
}

#[test]
fn an_output_keeps_its_links_and_permissions() {
    let folder = folder_with_game("");
    let (link, target) = (folder.path().join("link"), folder.path().join("target.svg"));
    symlink("target.svg", &link).unwrap();
    shell(&folder, r#"umask 022; "$0" show game.inp --svg link"#).assert().success();
    assert_eq!(target.metadata().unwrap().mode() & 0o777, 0o644);
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    barquets(&folder, "show game.inp --svg link").assert().success();
    assert_eq!((link.is_symlink(), target.metadata().unwrap().mode() & 0o777), (true, 0o640));
}

#[test]
fn a_named_pipe_or_a_redirected_stream_is_written_to_and_not_replaced() {
    let folder = folder_with_game("");
    let svg = stdout(&mut barquets(&folder, "show game.inp --svg -"));
    shell(&folder, r#"mkfifo pipe; "$0" show game.inp --svg pipe & cat pipe"#).assert().stdout(svg.clone());
    assert!(folder.path().join("pipe").metadata().unwrap().file_type().is_fifo());

    let script = r#"(echo before; "$0" show game.inp --svg /dev/stdout; echo after) >log; cat log"#;
    shell(&folder, script).assert().stdout(format!("before\n{svg}after\n"));
    let script = r#"echo before >log; "$0" show game.inp --svg /dev/fd/3 3>>log; cat log"#;
    shell(&folder, script).assert().stdout(format!("before\n{svg}"));
}
