//! Each subcommand, as a user runs it.

mod common;

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
    sync::mpsc,
    thread,
    time::Duration,
};

use common::{SHIPS, with_game};

#[test]
fn a_game_is_answered_alike_from_a_file_and_from_standard_input() {
    let sandbox = with_game("\na1\nj2\n");
    let output = sandbox.feed("", &format!("{SHIPS}\na1\nj2\n")).succeeded();
    assert!(output.starts_with("  12345678910\na .....XXXXX\n"));
    assert!(output.ends_with("\nj XX....X...\n\na1 aigua! vaixell mes proper a distancia 5\nj2 tocat!\n"));
    for args in ["game.inp", "run game.inp --lang ca"] {
        assert_eq!(sandbox.run(args).ended_with(0, ""), output);
    }
    assert!(sandbox.run("--lang en game.inp").succeeded().ends_with("j2 touched!\n"));
}

#[test]
fn each_answer_arrives_before_the_next_shot_is_sent() {
    let sandbox = with_game("");
    let mut child = sandbox.command("").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = child.stdout.take().unwrap();
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap())));
    let next_line = || lines.recv_timeout(Duration::from_secs(60)).expect("an answer while the input is open");

    input.write_all(SHIPS.as_bytes()).unwrap();
    assert_eq!((0..12).map(|_| next_line()).filter(String::is_empty).count(), 1);
    for (sent, answer) in [("a6\n", "a6 tocat!"), ("a7\r", "a7 tocat!"), ("a8 a", "a8 tocat!"), ("9 ", "a9 tocat!")] {
        input.write_all(sent.as_bytes()).unwrap();
        assert_eq!(next_line(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn bad_input_is_named_by_file_and_line() {
    let sandbox = with_game("a1\nk3\n");
    for args in ["game.inp", "show game.inp"] {
        sandbox.run(args).ended_with(2, "error: game.inp:12: shot k3 is off the board, which ends at j10\n");
    }
    sandbox.feed("", "a1 5 x\n").refused("<stdin>:1: ship 1 of 10");
}

#[test]
fn bad_usage_and_unreadable_files_exit_with_2() {
    let sandbox = with_game("");
    for (args, cause) in [
        ("run absent.inp", "absent.inp: cannot read it"),
        ("check absent.inp", "absent.inp: cannot read it"),
        ("check .", ".: cannot read it"),
        ("run .", ".: cannot read it"),
        ("--lang fr", "expected ca, en or es"),
        ("count --size 27x5", "at most 26x26"),
        ("count --size 0x3", "1 to 26 cells"),
        ("generate --out-dir -", "expected a folder"),
        ("count --size 10", "such as 10x8"),
        ("count --fleet 3,0", "1 to 26 cells"),
        ("count --memory-limit 0", "a whole number of MiB, at least 1"),
        ("generate --memory-limit 1G", "a whole number of MiB, at least 1"),
        (
            "count --memory-limit 1",
            "memory limit of 1 MiB; try a narrower board or fewer ships, or raise `--memory-limit`",
        ),
        ("generate --quick --size 8x8", "no layout exists"),
        ("generate --count 0", "--count"),
        ("generate --size 8x8 --out-dir cases", "no layout exists"),
        ("generate --out-dir game.inp", "game.inp: cannot write it"),
        ("show game.inp --svg absent/game.svg", "absent/game.svg: cannot write it"),
    ] {
        sandbox.run(args).refused(cause);
    }
    assert_eq!(sandbox.names(), ["game.inp"]);
}

#[test]
fn a_bad_output_is_refused_before_the_game_is_read() {
    with_game("").feed("show --svg absent/game.svg", "a1 5 x\n").refused("absent/game.svg: cannot write it");
}

#[test]
fn a_late_or_misspelt_subcommand_is_explained() {
    let sandbox = with_game("");
    sandbox.run("--lang en run game.inp").refused("go after `run`");
    sandbox.run("--touching count").refused("Flags go after `count`");
    sandbox
        .run("verify game.inp")
        .refused("one input, or one of these subcommands before it: run, check, generate, count, show");
}

#[test]
fn ships_that_touch_earn_a_warning_and_the_usual_output() {
    let warning = "warning: <stdin>:2: ship 2 (b2 1 h) touches ship 1 (a1 1 h) at b2\n";
    for (args, stderr) in [("--size 2x2 --fleet 1,1", warning), ("--size 2x2 --fleet 1,1 --touching", "")] {
        let outcome = with_game("").feed(args, "a1 1 h\nb2 1 h\nb2\n");
        assert_eq!(outcome.ended_with(0, stderr), "  12\na X.\nb .X\n\nb2 tocat!\n");
    }
}

#[test]
fn check_exits_with_1_on_a_fault_and_strict_makes_a_departure_one() {
    let place = "game.inp:11: a letter is in the wrong case\n";
    let sandbox = with_game("A1\n");
    assert_eq!(sandbox.run("check game.inp").ended_with(0, &format!("warning: {place}")), "game.inp: ok\n");
    assert_eq!(sandbox.run("check game.inp --strict").ended_with(1, ""), format!("fault: {place}game.inp: 1 fault\n"));
    for shots in ["a1\na1\n", "a11\n", "a1 ?\n"] {
        with_game(shots).run("check game.inp").ended_with(1, "");
    }
}

#[test]
fn generate_prints_the_seed_that_repeats_its_games_whatever_the_count() {
    let sandbox = with_game("");
    let first = sandbox.run("generate");
    let three = sandbox.run(&format!("generate --count 3 --seed {}", first.stderr.replace("seed:", ""))).succeeded();
    assert!(three.starts_with(&first.succeeded()));
    assert_eq!((three.lines().count(), three.split("\n\n\n").count()), (3 * 33 - 2, 3));
}

#[test]
fn quick_warns_once_and_gives_legal_games_whatever_the_count() {
    let sandbox = with_game("");
    let rules = "--size 12x12 --fleet 6,6,6,6,5,5,5,4,4,3,2,1,1";
    let warning = "warning: `--quick` draws layouts with a Markov chain, so they are only close to uniform\n";
    let generate =
        |count| sandbox.run(&format!("generate --quick --seed 1 --count {count} {rules}")).ended_with(0, warning);
    let one = generate(1);
    let two = generate(2);
    assert!(two.starts_with(&one) && !two.ends_with(&one));
    sandbox.feed(&format!("check --strict {rules}"), &one).succeeded();
}

#[test]
fn several_games_in_one_input_are_refused_as_such() {
    let sandbox = with_game("");
    let outcome = sandbox.feed("", &sandbox.run("generate --count 2 --seed 1").succeeded());
    for cause in ["<stdin>:34: the line looks like a ship", "a file holds one game", "`--fleet`"] {
        outcome.refused(cause);
    }
}

#[test]
fn out_dir_holds_each_input_and_what_run_answers_to_it() {
    let sandbox = with_game("");
    assert_eq!(sandbox.run("generate --seed 4 --count 2 --shots 5 --out-dir new/cases").succeeded(), "");
    assert_eq!(sandbox.names_in("new/cases"), ["game-0001.cor", "game-0001.inp", "game-0002.cor", "game-0002.inp"]);
    assert_eq!(sandbox.run("new/cases/game-0002.inp").succeeded(), sandbox.read("new/cases/game-0002.cor"));
    assert_eq!(sandbox.run("generate --seed 4 --shots 5").succeeded(), sandbox.read("new/cases/game-0001.inp"));
}

#[test]
fn out_dir_names_the_games_of_an_earlier_larger_run_and_keeps_them() {
    let sandbox = with_game("").with_file("game-99.inp", "").with_file("game-0099.txt", "");
    let generate = |count| sandbox.run(&format!("generate --seed 4 --count {count} --out-dir ."));
    let warning = |names| format!("warning: .: it still holds games of an earlier run: {names}\n");
    generate(5).ended_with(0, "");
    let before = sandbox.names();
    generate(4).ended_with(0, &warning("game-0005.cor, game-0005.inp"));
    generate(1).ended_with(0, &warning("8 files, from game-0002.cor to game-0005.inp"));
    generate(5).ended_with(0, "");
    assert_eq!(sandbox.names(), before);
}

#[test]
fn out_dir_takes_a_language() {
    let sandbox = with_game("");
    sandbox.run("generate --seed 4 --out-dir . --lang en").succeeded();
    assert_eq!(sandbox.run("game-0001.inp --lang en").succeeded(), sandbox.read("game-0001.cor"));
    sandbox.run("generate --lang en").refused("--out-dir");
}

#[test]
fn count_prints_the_bare_number() {
    let sandbox = with_game("");
    assert_eq!(sandbox.run("count --size 5x5 --fleet 3,2,2").ended_with(0, ""), "1956\n");
    assert_eq!(sandbox.run("count --size 8x8").succeeded(), "0\n");
}

#[test]
fn show_is_plain_in_a_pipe_and_writes_the_same_svg_to_a_file_as_to_a_stream() {
    let sandbox = with_game("a1\n");
    let text = sandbox.run("show game.inp").succeeded();
    assert!(text.contains("\na [5]  4 ") && !text.contains('\x1b'), "{text}");
    assert_eq!(sandbox.run("show game.inp --svg game.svg").succeeded(), "");
    let svg = sandbox.read("game.svg");
    assert!(svg.starts_with("<svg ") && svg == sandbox.run("show game.inp --svg -").succeeded());
}

#[test]
fn every_help_has_an_example() {
    for command in ["", "run", "check", "generate", "count", "show", "test"] {
        assert!(with_game("").run(&format!("{command} --help")).succeeded().contains("\nExample"), "{command}");
    }
}
