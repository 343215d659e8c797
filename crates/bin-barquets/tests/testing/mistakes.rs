//! The edge cases against solutions in C++ that each make one common mistake.

use grid_cli::testing::Sandbox;

use crate::common::with_game;

const SOURCE: &str = include_str!("mistakes.cpp");

/// Each mistake, the edge case that catches it first, and the shots that it needs.
const MISTAKES: &[(&str, &str, usize)] = &[
    ("wraps-around-rows", "every-distance", 1),
    ("negative-index-wraps", "every-distance", 1),
    ("skips-first-row", "every-distance", 1),
    ("skips-last-row", "bottom-edge", 1),
    ("skips-first-column", "bottom-edge", 1),
    ("skips-last-column", "top-edge", 1),
    ("forgets-hit-cells", "beside-hit-ships", 2),
    ("forgets-sunk-ships", "beside-sunk-ships", 6),
    ("stops-at-4", "every-distance", 1),
    ("manhattan", "diagonal-misses", 1),
    ("eight-rays", "top-edge", 1),
    ("ring-lacks-a-corner", "bottom-edge", 1),
    ("assumes-longest-first", "shortest-first", 0),
    ("one-digit-ship-column", "column-10", 0),
    ("ship-one-short", "no-shots", 0),
    ("trailing-space", "no-shots", 0),
    ("empty-line-with-first-shot", "no-shots", 0),
    ("room-for-99-shots", "every-cell", 100),
    ("one-digit-shot-column", "column-10", 1),
    ("stops-when-all-are-sunk", "beside-sunk-ships", 31),
    ("accents", "diagonal-misses", 1),
    ("answers-once-more-at-the-end", "column-10", 1),
];

/// Whether the solution with `mistake` fails on `input`, by other means than `test`.
fn fails(sandbox: &Sandbox, mistake: &str, input: &str) -> bool {
    sandbox.write("smaller.inp", input);
    let outcome = sandbox.shell(&format!("exec ./solution {mistake} <smaller.inp"));
    outcome.code != Some(0) || outcome.stdout != sandbox.shell("exec $0 smaller.inp").succeeded()
}

#[test]
#[ignore = "slow"]
fn the_edge_cases_alone_catch_every_mistake_and_no_shot_can_go_from_its_game() {
    let sandbox = with_game("").with_file("mistakes.cpp", SOURCE);
    sandbox.shell("g++ -o solution mistakes.cpp").succeeded();
    let passed =
        sandbox.run("test --seed 1 --count 20 --time-limit 60 --save failed.inp -- ./solution").ended_with(0, "");
    assert_eq!(passed, "passed: 21 edge cases and 20 random games\n");
    assert!(!sandbox.path("failed.inp").exists());

    let mut in_source = SOURCE.split("makes(\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    assert_eq!(in_source.find(|name| !MISTAKES.iter().any(|(listed, ..)| listed == name)), None);
    for &(mistake, case, shots) in MISTAKES {
        let args = format!("test --count 0 --time-limit 60 --save failed.inp -- ./solution {mistake}");
        let report = sandbox.run(&args).ended_with(1, "");
        let input = sandbox.read("failed.inp");
        assert!(report.starts_with(&format!("failed: {case} ")) && report.contains(&input), "{mistake}: {report}");
        assert_eq!(sandbox.run("check --strict failed.inp").succeeded(), "failed.inp: ok\n");
        assert!(fails(&sandbox, mistake, &input), "{mistake}");

        // The ships and an empty line come first.
        let lines: Vec<_> = input.split_inclusive('\n').collect();
        assert_eq!(lines.len().saturating_sub(11), shots, "{mistake}");
        for shot in 11..lines.len() {
            let without = [&lines[..shot], &lines[shot + 1..]].concat().concat();
            assert!(!fails(&sandbox, mistake, &without), "{mistake}: {without}");
        }
    }
}
