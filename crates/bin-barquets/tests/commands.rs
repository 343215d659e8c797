//! Each subcommand, as a user runs it.

mod common;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use common::{BINARY, SHIPS, assert_refused, barquets, folder_with_game, names, stdout};

#[test]
fn a_game_is_answered_alike_from_a_file_and_from_standard_input() {
    let folder = folder_with_game("\na1\nj2\n");
    let output = stdout(barquets(&folder, "").write_stdin(format!("{SHIPS}\na1\nj2\n")));
    assert!(output.starts_with("  12345678910\na .....XXXXX\n"));
    assert!(output.ends_with("\nj XX....X...\n\na1 aigua! vaixell mes proper a distancia 5\nj2 tocat!\n"));
    for args in ["game.inp", "run game.inp --lang ca"] {
        barquets(&folder, args).assert().success().stdout(output.clone()).stderr("");
    }
    assert!(stdout(&mut barquets(&folder, "--lang en game.inp")).ends_with("j2 touched!\n"));
}

#[test]
fn each_answer_arrives_before_the_next_shot_is_sent() {
    let mut child = Command::new(BINARY).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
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
    let folder = folder_with_game("a1\nk3\n");
    for args in ["game.inp", "show game.inp"] {
        let message = "error: game.inp:12: shot k3 is off the board, which ends at j10\n";
        barquets(&folder, args).assert().code(2).stderr(message);
    }
    assert_refused(barquets(&folder, "").write_stdin("a1 5 x\n"), "<stdin>:1: ship 1 of 10");
}

#[test]
fn bad_usage_and_unreadable_files_exit_with_2() {
    let folder = folder_with_game("");
    for (args, cause) in [
        ("run absent.inp", "cannot read absent.inp"),
        ("check absent.inp", "cannot read absent.inp"),
        ("check .", "cannot read ."),
        ("run .", "cannot read ."),
        ("--lang fr", "expected ca, en or es"),
        ("count --size 27x5", "at most 26x26"),
        ("count --size 0x3", "1 to 26 cells"),
        ("generate --out-dir -", "expected a folder"),
        ("count --size 10", "such as 10x8"),
        ("count --fleet 3,0", "1 to 26 cells"),
        ("generate --count 0", "--count"),
        ("generate --size 8x8 --out-dir cases", "no layout exists"),
        ("generate --out-dir game.inp", "cannot write game.inp"),
        ("show game.inp --svg absent/game.svg", "cannot write absent/game.svg"),
    ] {
        assert_refused(&mut barquets(&folder, args), cause);
    }
    assert_eq!(names(&folder), ["game.inp"]);
}

#[test]
fn a_late_or_misspelt_subcommand_is_explained() {
    assert_refused(&mut barquets(".", "--lang en run game.inp"), "go after `run`");
    assert_refused(&mut barquets(".", "chek game.inp"), "subcommands before it: run, check, generate, count, show");
}

#[test]
fn ships_that_touch_earn_a_warning_and_the_usual_output() {
    let warning = "warning: <stdin>:2: ship 2 (b2 1 h) touches ship 1 (a1 1 h) at b2\n";
    for (args, stderr) in [("--size 2x2 --fleet 1,1", warning), ("--size 2x2 --fleet 1,1 --touching", "")] {
        let run = barquets(".", args).write_stdin("a1 1 h\nb2 1 h\nb2\n").assert();
        run.success().stdout("  12\na X.\nb .X\n\nb2 tocat!\n").stderr(stderr);
    }
}

#[test]
fn check_exits_with_1_on_a_fault_and_strict_makes_a_departure_one() {
    let place = "game.inp:11: a letter is in the wrong case\n";
    let folder = folder_with_game("A1\n");
    barquets(&folder, "check game.inp").assert().code(0).stdout("game.inp: ok\n").stderr(format!("warning: {place}"));
    barquets(&folder, "check game.inp --strict").assert().code(1).stdout(format!("fault: {place}game.inp: 1 fault\n"));
    for shots in ["a1\na1\n", "a11\n", "a1 ?\n"] {
        barquets(folder_with_game(shots).path(), "check game.inp").assert().code(1).stderr("");
    }
}

#[test]
fn generate_prints_the_seed_that_repeats_its_games_whatever_the_count() {
    let first = barquets(".", "generate").output().unwrap();
    let seed = String::from_utf8(first.stderr).unwrap().replace("seed:", "");
    let three = stdout(&mut barquets(".", &format!("generate --count 3 --seed {seed}")));
    assert!(three.as_bytes().starts_with(&first.stdout));
    assert_eq!((three.lines().count(), three.split("\n\n\n").count()), (3 * 33 - 2, 3));
}

#[test]
fn several_games_in_one_input_are_refused_as_such() {
    let games = stdout(&mut barquets(".", "generate --count 2 --seed 1"));
    for cause in ["<stdin>:34: the line looks like a ship", "a file holds one game", "`--fleet`"] {
        assert_refused(barquets(".", "").write_stdin(games.clone()), cause);
    }
}

#[test]
fn out_dir_holds_each_input_and_what_run_answers_to_it() {
    let folder = folder_with_game("");
    barquets(&folder, "generate --seed 4 --count 2 --shots 5 --out-dir new/cases").assert().success().stdout("");
    let cases = folder.path().join("new/cases");
    assert_eq!(names(&cases), ["game-0001.cor", "game-0001.inp", "game-0002.cor", "game-0002.inp"]);
    barquets(&cases, "game-0002.inp").assert().stdout(fs::read(cases.join("game-0002.cor")).unwrap());
    barquets(&cases, "generate --seed 4 --shots 5").assert().stdout(fs::read(cases.join("game-0001.inp")).unwrap());
}

#[test]
fn out_dir_takes_a_language() {
    let folder = folder_with_game("");
    barquets(&folder, "generate --seed 4 --out-dir . --lang en").assert().success();
    barquets(&folder, "game-0001.inp --lang en")
        .assert()
        .stdout(fs::read(folder.path().join("game-0001.cor")).unwrap());
    assert_refused(&mut barquets(&folder, "generate --lang en"), "--out-dir");
}

#[test]
fn count_prints_the_bare_number() {
    barquets(".", "count --size 5x5 --fleet 3,2,2").assert().success().stdout("1956\n").stderr("");
    barquets(".", "count --size 8x8").assert().success().stdout("0\n");
}

#[test]
fn show_is_plain_in_a_pipe_and_writes_the_same_svg_to_a_file_as_to_a_stream() {
    let folder = folder_with_game("a1\n");
    let text = stdout(&mut barquets(&folder, "show game.inp"));
    assert!(text.contains("\na [5]  4 ") && !text.contains('\x1b'), "{text}");
    barquets(&folder, "show game.inp --svg game.svg").assert().success().stdout("");
    let svg = fs::read_to_string(folder.path().join("game.svg")).unwrap();
    assert!(svg.starts_with("<svg ") && svg == stdout(&mut barquets(&folder, "show game.inp --svg -")));
}

#[test]
fn every_help_has_an_example() {
    for command in ["", "run", "check", "generate", "count", "show"] {
        assert!(stdout(&mut barquets(".", &format!("{command} --help"))).contains("\nExample"), "{command}");
    }
}
