//! `solve --from`.

use grid_cli::testing::Sandbox;

use crate::common::with_puzzle;

/// A folder in which `good.cik` solves `hard.gir` far better than an effort of 0 does.
fn with_solution() -> Sandbox {
    let sandbox = with_puzzle();
    sandbox.run("hard.gir --effort 300 -o good.cik").succeeded();
    sandbox
}

#[test]
fn a_solve_with_no_budget_returns_the_solution_that_it_starts_from() {
    let sandbox = with_solution();
    let good = sandbox.read("good.cik");
    assert_eq!(sandbox.run("solve hard.gir --from good.cik --effort 0").succeeded(), good);
    let as_saved = format!("\u{feff}{}", good.replace('\n', " \r\n").to_lowercase());
    assert_eq!(sandbox.feed("hard.gir --from - --time-limit 0", &as_saved).succeeded(), good);
    sandbox.run("solve hard.gir --from good.cik --effort 0 --out-dir out").succeeded();
    assert_eq!(sandbox.read("out/hard.cik"), good);
}

#[test]
fn a_solution_is_improved_in_place_with_no_warning() {
    let sandbox = with_solution();
    let moves = || sandbox.read("good.cik").lines().count() - 1;
    let before = moves();
    sandbox.run("hard.gir --from good.cik -o good.cik --effort 5000 --quiet").ended_with(0, "");
    assert!(moves() < before);
    sandbox.run("check hard.gir good.cik --strict").succeeded();
}

#[test]
fn an_output_that_is_shorter_than_the_start_still_earns_its_warning() {
    let sandbox = with_solution();
    sandbox.run("hard.gir --effort 0 -o long.cik").succeeded();
    let outcome = sandbox.run("hard.gir --from long.cik -o good.cik --effort 0");
    assert!(outcome.stderr.contains("`--from good.cik` starts from it"), "{outcome:?}");
}

#[test]
fn a_start_that_is_no_solution_is_refused_and_left_whole() {
    let sandbox = with_puzzle();
    for (text, cause) in [
        ("1\n1 1 K\n", "s.cik:2: move 1 lands on 1 2"),
        ("1\n3 3 K\n", "goals are left empty"),
        ("1\n3 3 KD\n", "pass `--directions 8`."),
        ("1\n3 3 KB\n", "pass `--directions 6` or `--directions 8`."),
        ("", "s.cik:1: the file ends"),
    ] {
        sandbox.write("s.cik", text);
        sandbox.run("hard.gir --from s.cik -o s.cik").refused(cause);
        assert_eq!(sandbox.read("s.cik"), text);
    }
    sandbox.run("hard.gir --from absent.cik").refused("absent.cik: cannot read it");
    sandbox.run("- --from -").refused("both come from standard input");
}
