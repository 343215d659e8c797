//! What a long solve or a batch shows while it runs, and what it leaves when it is stopped.

use std::{
    fs,
    io::{self, Read, Write},
    process::{Child, Stdio},
    thread,
};

use grid_cli::testing::{Outcome, Sandbox};

use crate::common::{HARD, with_puzzle};

/// The contest's nine pieces, one move from their goals, so that a solve ends at once with a proof.
const EASY: &str = "8 8  1 1 2 1 3 1 1 2 2 2 3 2 1 3 2 3 3 3  1 1 2 1 3 1 1 2 2 2 3 2 1 3 2 3 3 4";

fn start(sandbox: &Sandbox, args: &str) -> Child {
    sandbox.command(args).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn moves_in(sandbox: &Sandbox, name: &str) -> Option<usize> {
    fs::read_to_string(sandbox.path(name)).ok()?.lines().next()?.parse().ok()
}

#[test]
fn a_kill_leaves_the_shortest_solution_so_far() {
    for output in ["-o hard.cik", "--out-dir ."] {
        let sandbox = with_puzzle().with_file("hard.cik", "earlier");
        let mut child = start(&sandbox, &format!("hard.gir {output} --time-limit 600"));
        let is_short = || moves_in(&sandbox, "hard.cik").is_some_and(|moves| moves < 100);
        sandbox.signal_when(&mut child, "KILL", is_short);
        assert!(child.wait().unwrap().code().is_none() && is_short());
        sandbox.run("check hard.gir hard.cik --strict").succeeded();
    }
}

#[test]
fn a_solve_that_is_stopped_never_leaves_a_longer_solution_than_it_found_there() {
    let sandbox = with_puzzle();
    sandbox.run("hard.gir --effort 20000 -o out.cik").succeeded();
    let earlier = moves_in(&sandbox, "out.cik").unwrap();
    for signal in ["KILL", "INT"] {
        let mut child = start(&sandbox, "hard.gir -o out.cik --time-limit 600 --threads 2");
        let threads = format!("/proc/{}/task", child.id());
        sandbox.signal_when(&mut child, signal, || fs::read_dir(&threads).unwrap().count() >= 3);
        child.wait().unwrap();
        assert!(moves_in(&sandbox, "out.cik").unwrap() <= earlier, "{signal}");
    }
}

/// Runs `args`, and puts `other` into `hard.cik` after the solve has read that file and before it saves for the first
/// time, as another run would that had the lock first.
fn overtaken(sandbox: &Sandbox, args: &str, other: &str) -> Outcome {
    sandbox.write("hard.cik", "earlier");
    sandbox.write("other", other);
    let held = fs::File::open(sandbox.path("hard.cik")).unwrap();
    held.lock().unwrap();
    let mut child = start(sandbox, args);
    // An empty one only tries the folder.
    let is_a_save = |name: &String| name.starts_with(".partial-") && moves_in(sandbox, name).is_some();
    sandbox.signal_when(&mut child, "CONT", || sandbox.names().iter().any(is_a_save));
    fs::rename(sandbox.path("other"), sandbox.path("hard.cik")).unwrap();
    drop(held);
    child.wait_with_output().unwrap().into()
}

#[test]
fn a_shorter_solution_that_another_run_saves_meanwhile_stays() {
    let sandbox = with_puzzle();
    let [shorter, diagonal] =
        [4, 8].map(|directions| sandbox.run(&format!("hard.gir --effort 300 --directions {directions}")).succeeded());
    for output in ["-o hard.cik", "--out-dir ."] {
        let solve = format!("hard.gir --effort 0 --quiet {output}");
        let outcome = overtaken(&sandbox, &solve, &shorter);
        assert!(outcome.code == Some(0) && outcome.stderr.ends_with(", which is shorter\n"), "{outcome:?}");
        assert_eq!(sandbox.read("hard.cik"), shorter);

        let outcome = overtaken(&sandbox, &solve, &diagonal);
        outcome.refused("that needs `--directions 8`\nThe solution went to standard output instead.");
        assert_eq!(sandbox.read("hard.cik"), diagonal);
        assert_eq!(sandbox.names(), ["hard.cik", "hard.gir"]);
    }
}

#[test]
fn a_lock_that_is_never_released_does_not_stop_a_save() {
    let sandbox = with_puzzle().with_file("hard.cik", "earlier");
    let held = fs::File::open(sandbox.path("hard.cik")).unwrap();
    held.lock().unwrap();
    sandbox.run("hard.gir --effort 0 -o hard.cik").succeeded();
    sandbox.run("check hard.gir hard.cik").succeeded();
}

#[test]
fn a_solve_that_forgets_its_directions_says_so_and_can_be_stopped() {
    let sandbox = with_puzzle();
    sandbox.run("hard.gir --effort 300 --directions 8 -o out.cik").succeeded();
    let diagonal = sandbox.read("out.cik");
    let mut terminal = sandbox.in_the_foreground("hard.gir -o out.cik --time-limit 600");
    terminal.wait_for("that needs `--directions 8`, and will be replaced");
    terminal.wait_for(" moves; ");
    terminal.press("\x03");
    terminal.finish();
    assert_eq!(sandbox.read("out.cik"), diagonal);

    sandbox.run("hard.gir --effort 0 -o out.cik").succeeded();
    sandbox.run("check hard.gir out.cik").succeeded();
}

#[test]
fn a_named_pipe_in_a_folder_fails_its_puzzle_and_one_that_is_named_is_read() {
    let sandbox = with_puzzle().with_file("b.gir", HARD);
    let outcome = sandbox.shell("mkfifo a.gir b.cik; timeout 60 $0 solve . --out-dir . --effort 0");
    outcome.refused("a.gir: a pipe, a socket or a device stands in place of the file");
    outcome.refused("b.cik: a named pipe stands in place of the file");
    assert!(outcome.stderr.contains("1 of 3 solved"), "{outcome:?}");
    sandbox.shell("cat hard.gir >a.gir & $0 solve a.gir --out-dir . --effort 0").succeeded();
}

#[test]
fn a_stream_gets_only_the_last_solution_and_a_short_solve_logs_nothing() {
    let sandbox = with_puzzle();
    let outcome = sandbox.run("hard.gir --effort 500 -o /dev/stderr");
    let alone = sandbox.run("hard.gir --effort 500");
    assert_eq!((outcome.stderr, alone.stderr.lines().count()), (format!("{}{}", alone.stdout, alone.stderr), 1));
}

#[test]
fn saves_that_fail_earn_one_warning_and_the_search_goes_on() {
    let sandbox = with_puzzle();
    let solution = sandbox.run("hard.gir --effort 500").succeeded();
    for (output, heading) in [("-o out.cik", ""), ("--out-dir . --quiet", "# ./hard.cik\n")] {
        let outcome = sandbox.shell(&format!("ulimit -f 0; $0 hard.gir --effort 500 {output}"));
        outcome.refused("The solution went to standard output instead.");
        assert_eq!(outcome.stderr.matches("the search goes on").count(), 1);
        assert_eq!(outcome.stdout, format!("{heading}{solution}"));
        sandbox.feed("check hard.gir -", &outcome.stdout).succeeded();
    }
}

#[test]
fn a_proof_shows_its_length_positions_and_memory() {
    let sandbox = with_puzzle();
    sandbox.run("generate --seed 3 --family camps --out-dir .").succeeded();
    let mut terminal = sandbox.in_the_foreground("puzzle-0001.gir --prove --effort 200000");
    for part in [" moves; ruling out ", "k positions, ", " MiB"] {
        terminal.wait_for(part);
    }
    terminal.press("\x03");
    terminal.finish();
}

#[test]
fn ctrl_c_keeps_what_is_done_and_stops_the_whole_batch() {
    let sandbox = with_puzzle().with_file("easy.gir", EASY).with_file("last.gir", HARD);
    let mut terminal = sandbox.in_the_foreground("solve easy.gir hard.gir last.gir --out-dir out --time-limit 600");
    terminal.wait_for(" 1/3 ");
    terminal.wait_for("hard: ");
    terminal.press("\x03");
    let (status, shown) = terminal.finish();
    assert_eq!(
        (status.code(), sandbox.names_in("out")),
        (Some(130), ["easy.cik", "hard.cik"].map(String::from).into())
    );
    let closing = shown.rsplit("\x1b[2K").next().unwrap();
    for part in ["proof       easy\r\n", "interrupt   hard\r\n2 of 3 solved, 1 proven optimal", "; 1 not started\r\n"] {
        assert!(closing.contains(part), "{closing:?}");
    }
    sandbox.run("check hard.gir out/hard.cik --strict").succeeded();
}

#[test]
fn a_signal_ends_a_batch_that_waits_for_a_full_pipe() {
    let sandbox = with_puzzle().with_file("last.gir", HARD);
    let (mut reader, writer) = io::pipe().unwrap();
    let mut filler = writer.try_clone().unwrap();
    thread::spawn(move || filler.write_all(&vec![0; 4 << 20]));
    // That write lets no read in until the pipe is full.
    reader.read_exact(&mut [0]).unwrap();
    let mut command = sandbox.command("hard.gir last.gir --out-dir out --effort 0 --json");
    let mut child = command.stdout(writer).spawn().unwrap();
    // A signal that stops the search has had its effect, so the wait may need another.
    while child.try_wait().unwrap().is_none() {
        if sandbox.path("out/hard.cik").exists() {
            sandbox.shell(&format!("kill -TERM {}", child.id()));
        }
    }
    assert_eq!((child.wait().unwrap().code(), sandbox.names_in("out").len()), (Some(130), 1));
}

#[test]
fn a_closed_pipe_does_not_stop_a_batch_and_a_full_disk_fails_it() {
    let sandbox = with_puzzle().with_file("easy.gir", EASY);
    for format in ["", "--json"] {
        let args = format!("hard.gir easy.gir --out-dir out{format} --effort 0 {format}");
        let (_, writer) = io::pipe().unwrap();
        Outcome::from(sandbox.command(&args).stdout(writer).output().unwrap()).succeeded();
        assert_eq!(sandbox.names_in(&format!("out{format}")), ["easy.cik", "hard.cik"]);
        sandbox.shell(&format!("$0 {args} >/dev/full")).refused("<stdout>: cannot write it");
    }
}

#[test]
fn names_stay_text_in_the_bar_and_in_the_table() {
    let sandbox = with_puzzle().with_file("a\x1b[5m{pos}.gir", HARD);
    let shown = sandbox.at_a_terminal("", "solve . --out-dir out --effort 0");
    assert!(shown.contains(r"a\u{1b}[5m{pos}: ") && shown.contains("a\\u{1b}[5m{pos}\r\n"), "{shown:?}");
    assert!(!shown.contains("\x1b[5m") && sandbox.path("out/a\x1b[5m{pos}.cik").exists(), "{shown:?}");
}
