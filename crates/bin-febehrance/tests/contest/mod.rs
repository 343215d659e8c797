//! Judging contestants' files, as an organiser and as each judge does.

mod check;
mod judge;
mod score;

use grid_cli::testing::Sandbox;

/// For two pieces.
const PUZZLE: &str = "5 3\n1 1\n2 1\n3 1\n4 1\n";
const SHORT: &str = "2\n1 1 DD\n2 1 DD\n";
const LONG: &str = "4\n1 1 K\n1 2 G\n1 1 DD\n2 1 DD\n";
const ILLEGAL: &str = "2\n1 1 DD\n2 1 D\n";
const ILLEGAL_FAULT: &str = "line 3: move 2 lands on 3 1, where another player stands";

/// A new folder with `files`, whose paths may lead through folders.
fn with_files(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new(env!("CARGO_BIN_EXE_febehrance"));
    for (name, text) in files {
        std::fs::create_dir_all(sandbox.path(name).parent().unwrap()).unwrap();
        sandbox.write(name, text);
    }
    sandbox
}

#[test]
fn a_generated_set_is_solved_scored_and_judged() {
    let sandbox = with_files(&[]);
    sandbox.run("generate --seed 7 --size 8x8 --count 2 --out-dir puzzles").succeeded();
    sandbox.run("solve puzzles --out-dir puzzles --effort 100").succeeded();
    sandbox.run("solve puzzles --out-dir red --effort 100").succeeded();
    assert_eq!(
        sandbox.run("score puzzles red").ended_with(0, ""),
        "rank  points  legal  team\n   1   2.000    2/2  red\n"
    );
    let judged = sandbox.run("judge cms puzzles/puzzle-0002.gir puzzles/puzzle-0002.cik red/puzzle-0002.cik");
    assert_eq!(judged.succeeded(), "1.0\n");
}

#[test]
fn solve_and_score_find_the_same_puzzles_in_a_folder() {
    let sandbox = with_files(&[("set/A.GIR", PUZZLE), ("set/b.1.gir", PUZZLE), ("set/.c.gir", "?")]);
    sandbox.run("solve set --out-dir red --pieces 2").succeeded();
    assert!(sandbox.run("score set red --pieces 2").ended_with(0, "").ends_with("2.000    2/2  red\n"));
    if cfg!(target_os = "linux") {
        sandbox.write("set/A.gir", PUZZLE);
        for command in ["solve set --out-dir red", "score set red"] {
            sandbox.run(command).refused("set/A.GIR and set/A.gir would both be");
        }
    }
}

#[test]
fn a_puzzle_that_is_called_score_or_judge_is_still_solved() {
    let sandbox = with_files(&[("score", PUZZLE), ("judge", PUZZLE)]);
    for args in ["score --pieces 2", "judge --pieces 2", "--pieces 2 judge"] {
        assert_eq!(sandbox.run(&format!("{args} --effort 100")).succeeded(), SHORT);
    }
    assert_eq!(["judge testlib in", "judge testlb in out ans"].map(|args| sandbox.run(args).code), [Some(3); 2]);
}
