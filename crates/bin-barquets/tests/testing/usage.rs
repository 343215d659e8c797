//! The flags, files and messages of `test` and `generate --edge-cases`.

use super::{SMALL, assert_fails, test_script, with_script};
use crate::common::with_game;

#[test]
fn a_program_that_cannot_start_is_refused_with_advice() {
    let sandbox = with_script("").with_file("a.cpp", "").with_file("a.py", "").with_file("dos", "#!/bin/sh\r\n");
    sandbox.shell("echo ': >ran' >plain; chmod +x dos plain").succeeded();
    for (program, advice) in [
        (
            "absent-program",
            "absent-program: cannot start it: No such file or directory (os error 2); no folder in PATH",
        ),
        ("./a.out", "that the program has been compiled"),
        ("dos", "write `./dos`"),
        ("./dos", "end in CRLF"),
        ("./solution.sh", "chmod +x"),
        ("./plain", "name its interpreter"),
        ("a.cpp", "compile it first"),
        ("./a.py", "`-- python3 ./a.py`"),
        ("'touch ran'", "separate words"),
        ("/", "it is a folder"),
        (r#""$(printf 'a\033b')""#, r"a\u{1b}b: cannot start it"),
    ] {
        sandbox.shell(&format!("$0 test {SMALL} -- {program}")).refused(advice);
    }
    assert!(!sandbox.path("ran").exists());
}

#[test]
fn arguments_reach_the_program_as_they_are() {
    let sandbox = with_script(r#"printf '%s\n' "$@" >arguments"#);
    sandbox.run(&format!("test {SMALL} -- sh solution.sh * $HOME ; --seed --"));
    assert_eq!(sandbox.read("arguments"), "*\n$HOME\n;\n--seed\n--\n");
}

#[test]
fn bad_usage_is_refused_before_the_program_runs() {
    let sandbox = with_script(": >ran");
    for (flags, cause) in [
        ("--time-limit 0", "above 0"),
        ("--time-limit -1", "above 0"),
        ("--time-limit nan", "above 0"),
        ("--save absent/game.inp", "absent/game.inp: cannot write it"),
        ("--save ./solution.sh", "never overwritten"),
        ("--size 7x7", "no layout exists"),
    ] {
        sandbox.run(&format!("test {flags} -- sh solution.sh")).refused(cause);
    }
    for (args, cause) in [
        ("test", "<PROGRAM>"),
        ("test sh", "-- <PROGRAM>"),
        ("generate --edge-cases", "--out-dir"),
        ("generate --edge-cases --out-dir cases --seed 1", "cannot be used with"),
        ("generate --edge-cases --out-dir cases --count 2", "cannot be used with"),
        ("generate --edge-cases --out-dir cases --size 7x7", "no layout exists"),
    ] {
        sandbox.run(args).refused(cause);
    }
    assert_eq!(sandbox.names(), ["game.inp", "solution.sh"]);
}

#[test]
fn another_language_or_crlf_gets_a_hint() {
    let spanish = with_script("right --lang es");
    assert_fails(test_script(&spanish, ""), &["in Spanish (es); `--lang es` expects it"]);
    test_script(&spanish, "--lang es --time-limit 1e19").ended_with(0, "");
    assert_fails(test_script(&with_script(r"right | sed 's/$/\r/'"), ""), &[r"1234\r↵", "hint: the line ends in CRLF"]);
}

#[test]
fn the_printed_seed_repeats_a_failure_in_a_random_game() {
    // It fails on the games with all 12 shots that are not edge cases.
    let sandbox = with_script("cat >in; [ $(wc -l <in) -lt 14 ] || cksum <in | grep -qxFf known && right <in");
    let list = format!("$0 generate {SMALL} --edge-cases --out-dir .; for f in *.inp; do cksum <$f; done >known");
    sandbox.shell(&list).succeeded();
    let first = sandbox.run(&format!("test {SMALL} -- sh solution.sh"));
    let again = sandbox.run(&format!("test {SMALL} --seed {} -- sh solution.sh", first.stderr.replace("seed:", "")));
    assert!(first.stdout.starts_with("failed: random-1 "), "{first:?}");
    assert_eq!(again.ended_with(1, ""), first.stdout);
}

#[test]
fn the_input_is_saved_and_the_verdict_stands_whatever_becomes_of_the_report() {
    let sandbox = with_script("");
    let test = |save: &str| format!("$0 test {SMALL} --count 0 --save {save} -- true");
    let piped = sandbox.shell(&test("-"));
    assert!(piped.code == Some(1) && piped.stdout.lines().count() == 1 && piped.stderr.contains(&piped.stdout));
    sandbox.shell(&format!("{} >/dev/full", test("saved"))).refused("<stdout>: cannot write it");
    assert_eq!(sandbox.read("saved"), piped.stdout);
    let unsaved = sandbox.shell(&test("/dev/full"));
    unsaved.refused("/dev/full: cannot write it");
    assert_eq!(unsaved.stdout, piped.stderr);

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(sandbox.shell_command(&test("saved")).stdout(writer).status().unwrap().code(), Some(1));
}

#[test]
fn the_edge_cases_are_written_with_their_answers() {
    let sandbox = with_game("");
    assert_eq!(sandbox.run("generate --edge-cases --out-dir new/cases --lang en").ended_with(0, ""), "");
    assert_eq!(sandbox.names_in("new/cases").len(), 2 * 21);
    let compare = r#"for f in new/cases/*.inp; do $0 --lang en "$f" | cmp - "${f%inp}cor" || exit; done"#;
    sandbox.shell(compare).ended_with(0, "");
}

#[test]
fn edge_cases_that_the_rules_lack_are_named() {
    let sandbox = with_game("");
    let outcome = sandbox.run("generate --edge-cases --out-dir cases --size 2x1 --fleet 2");
    assert!(
        outcome.code == Some(0)
            && outcome.stderr.contains("no game was found for the edge cases diagonal-misses, every-")
    );
    assert!(sandbox.path("cases/every-cell.cor").exists() && !sandbox.path("cases/every-distance.inp").exists());
}
