//! `barquets test` and `barquets generate --edge-cases`, with real processes.

mod mistakes;
mod processes;
mod usage;

use grid_cli::testing::{Outcome, Sandbox};

use crate::common::with_game;

/// Rules whose edge cases take no time to find.
const SMALL: &str = "--size 4x3 --fleet 2";

/// A folder with `script` as `solution.sh`, in which `right` runs a right solution under [`SMALL`].
fn with_script(script: &str) -> Sandbox {
    let right = format!("right() {{ '{}' run {SMALL} \"$@\"; }}", env!("CARGO_BIN_EXE_barquets"));
    with_game("").with_file("solution.sh", &format!("{right}\n{script}\n"))
}

fn test_script(sandbox: &Sandbox, flags: &str) -> Outcome {
    sandbox.run(&format!("test {SMALL} --count 0 {flags} -- sh solution.sh"))
}

/// Asserts that the test failed with a report that holds each of `parts`.
#[track_caller]
fn assert_fails(outcome: Outcome, parts: &[&str]) {
    let report = outcome.ended_with(1, "");
    assert!(parts.iter().all(|part| report.contains(part)) && report.len() < 4000, "{parts:?}\n{report}");
}
