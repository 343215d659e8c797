//! Signals, devices, pipes and limits.
#![cfg(target_os = "linux")]

mod common;

use std::{
    fs,
    io::{self, Read, Write},
    os::unix::fs::{PermissionsExt, symlink},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use common::{BINARY, Desk, Ran};

/// Runs `script` in a shell, with the program as `$0`.
fn shell(desk: &Desk, script: &str) -> Ran {
    Command::new("sh").current_dir(desk.path()).args(["-c", script, BINARY]).output().unwrap().into()
}

/// Sends `signal` to an endless solve, once its search threads run.
fn interrupt(desk: &Desk, signal: &str) -> Ran {
    let mut command = Command::new(BINARY);
    command.current_dir(desk.path()).args("hard.gir -o out.cik --json --time-limit 600 --threads 2".split(' '));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while child.try_wait().unwrap().is_none() && fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count() < 3
    {
        thread::sleep(Duration::from_millis(2));
    }
    shell(desk, &format!("kill -{signal} {}", child.id())).succeeded();
    child.wait_with_output().unwrap().into()
}

#[test]
fn an_interrupt_writes_the_best_solution_so_far() {
    for signal in ["INT", "TERM"] {
        let desk = Desk::new();
        let ran = interrupt(&desk, signal);
        assert!(ran.code == Some(130) && ran.stdout.contains(r#""stopped_by":"interrupt""#), "{ran:?}");
        desk.run("check hard.gir out.cik --strict").succeeded();
    }
}

#[test]
fn a_signal_after_the_search_ends_a_wait_for_a_full_pipe() {
    let desk = Desk::new();
    let (mut reader, writer) = io::pipe().unwrap();
    let mut filler = writer.try_clone().unwrap();
    thread::spawn(move || filler.write_all(&vec![0; 4 << 20]));
    // That write lets no read in until the pipe is full.
    reader.read_exact(&mut [0]).unwrap();
    let mut command = Command::new(BINARY);
    command.current_dir(desk.path()).args("hard.gir --effort 0 -o out.cik --json".split(' '));
    let mut child = command.stdout(writer).spawn().unwrap();
    while child.try_wait().unwrap().is_none() && !desk.path().join("out.cik").exists() {
        thread::sleep(Duration::from_millis(2));
    }
    shell(&desk, &format!("kill -TERM {}", child.id())).succeeded();
    assert_eq!((child.wait().unwrap().code(), desk.file_count()), (Some(130), 2));
    desk.run("check hard.gir out.cik --strict").succeeded();
}

#[test]
fn json_replaces_the_solution_on_standard_output_under_any_name() {
    let desk = Desk::new();
    let json = |output: &str| desk.run(&format!("hard.gir --effort 0 --json -o {output}")).succeeded();
    assert_eq!(json("/dev/stdout"), json("-"));
}

#[test]
fn a_hard_link_to_the_input_is_refused_as_output() {
    shell(&Desk::new(), "ln hard.gir twin; $0 hard.gir --effort 0 -o twin").refused("never overwritten");
}

#[test]
fn a_kill_leaves_the_earlier_output_and_nothing_else() {
    let desk = Desk::new();
    desk.write("out.cik", "earlier");
    assert_eq!(interrupt(&desk, "KILL").code, None);
    assert_eq!((desk.read("out.cik").as_str(), desk.file_count()), ("earlier", 2));
}

#[test]
fn a_full_disk_is_an_error_and_spares_the_earlier_output() {
    let desk = Desk::new();
    desk.run("hard.gir --effort 0 -o /dev/full").refused("/dev/full: cannot write it");
    shell(&desk, "$0 generate --seed 1 > /dev/full").refused("<stdout>: cannot write it");
    shell(&desk, "$0 --help > /dev/full").refused("<stdout>: cannot write it");
    desk.write("out.cik", "earlier");
    shell(&desk, "trap '' XFSZ; ulimit -f 1; $0 hard.gir --effort 0 -o out.cik").refused("out.cik: cannot write it");
    assert_eq!((desk.read("out.cik").as_str(), desk.file_count()), ("earlier", 2));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let ran = Ran::from(Command::new(BINARY).args(["generate", "--seed", "1"]).stdout(writer).output().unwrap());
    assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""));
}

#[test]
fn a_redirected_standard_output_is_written_in_place() {
    let desk = Desk::new();
    shell(&desk, "echo before > log; $0 hard.gir --effort 0 -o /dev/stdout >> log").succeeded();
    assert_eq!(desk.read("log"), format!("before\n{}", desk.run("hard.gir --effort 0").succeeded()));
}

#[test]
fn a_replaced_file_keeps_its_link_and_its_permissions() {
    let desk = Desk::new();
    let (real, link) = (desk.path().join("real.cik"), desk.path().join("link.cik"));
    desk.write("real.cik", "earlier");
    fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
    symlink("real.cik", &link).unwrap();
    desk.run("hard.gir --effort 0 -o link.cik").succeeded();
    desk.run("check hard.gir real.cik").succeeded();
    assert!(link.is_symlink() && real.metadata().unwrap().permissions().mode() & 0o777 == 0o640);
    shell(&desk, "$0 - -o hard.gir < hard.gir").refused("never overwritten");
}

#[test]
fn endless_input_is_refused_in_little_memory() {
    let desk = Desk::new();
    let limited = |script: &str| shell(&desk, &format!("ulimit -v 1000000; {script}"));
    limited("$0 solve /dev/zero").refused("zero byte");
    limited("yes '1 1' | $0 solve -").refused("limit of 1048576 bytes");
    limited("yes '' | $0 show hard.gir -").refused("limit of 1048576 bytes");
    limited("yes 7 | tr -d '\\n' | $0 solve -").refused("more than 64 digits");
    limited("yes title | $0 solve -").refused("more than 5 title lines");
    limited("yes title | tr -d '\\n' | $0 solve -").refused("limit of 200 bytes");
}
