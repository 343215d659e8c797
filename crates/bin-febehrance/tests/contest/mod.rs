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
