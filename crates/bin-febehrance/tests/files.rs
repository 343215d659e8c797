//! What each command says of a puzzle that is saved in an unusual way, and of contestants' files.

mod contest;

use grid_cli::testing::Sandbox;

const COMMANDS: [&str; 5] =
    ["solve --effort 50 p.gir -o -", "check p.gir", "check p.gir s.cik", "show p.gir", "show p.gir s.cik"];

/// A folder with `puzzle`, and the solution of two pieces that go from `1 1` and `2 1` to `3 1` and `4 1`.
fn with_puzzle(puzzle: &str) -> Sandbox {
    Sandbox::new(env!("CARGO_BIN_EXE_febehrance")).with_file("p.gir", puzzle).with_file("s.cik", "2\n1 1 DD\n2 1 DD\n")
}

#[test]
fn every_command_warns_of_two_pieces_that_could_be_two_columns() {
    let sandbox = with_puzzle("4 1\n1 1 2 1\n3 1 4 1\n");
    for command in COMMANDS {
        let outcome = sandbox.run(&format!("{command} --pieces 2"));
        assert!(outcome.stderr.contains("warning: p.gir:2: the pairs could be two columns"), "{outcome:?}");
        outcome.succeeded();
    }
}

#[test]
fn no_command_reads_two_columns_of_more_pieces() {
    let sandbox = with_puzzle("4 3\n1 1 4 1\n1 2 4 2\n1 3 4 3\n");
    let cause = "p.gir:2: a start and a goal side by side";
    for command in COMMANDS {
        let outcome = sandbox.run(&format!("{command} --pieces 3"));
        if command == "check p.gir" {
            assert!(outcome.code == Some(1) && outcome.stdout.contains(cause), "{outcome:?}");
        } else {
            outcome.refused(cause);
        }
    }
}

#[test]
fn quotes_headers_and_labels_matter_only_to_check() {
    let clean = with_puzzle("4 1\n1 1\n2 1\n3 1\n4 1\n").run("show p.gir --pieces 2").succeeded();
    for (puzzle, departure) in [
        ("4 1\n\"1\" \"1\"\n2 1\n3 1\n4 1\n", "p.gir:2: the line has a quotation mark\n"),
        ("x y\n4 1\n1 1\n2 1\n3 1\n4 1\n", "p.gir:1: the line is a header row\n"),
        ("4 1\n1 1\n2 1\ngoals:\n3 1\n4 1\n", "p.gir:4: the line has a label\n"),
    ] {
        let sandbox = with_puzzle(puzzle);
        assert_eq!(sandbox.run("show p.gir --pieces 2").ended_with(0, ""), clean);
        sandbox.run("check p.gir --pieces 2").ended_with(0, &format!("warning: {departure}"));
        assert_eq!(sandbox.run("check p.gir --pieces 2 --strict").ended_with(1, ""), format!("fault: {departure}"));
    }
}
