//! What each command says of a game that is saved in an unusual way.

mod common;

use common::{SHIPS, with_game};

#[test]
fn labels_and_words_in_full_matter_only_to_check() {
    let sandbox = with_game("a1\n");
    sandbox.write("words.inp", &format!("ships:\n{}shots:\na1\n", SHIPS.replace(" v", " vertical")));
    for command in ["run", "show"] {
        let clean = sandbox.run(&format!("{command} game.inp")).succeeded();
        assert_eq!(sandbox.run(&format!("{command} words.inp")).ended_with(0, ""), clean);
    }
    let departures = |kind: &str| {
        format!(
            "{kind}: words.inp:1: the line has a label\n\
             {kind}: words.inp:7: a word is spelt out, where the format has its first letter\n"
        )
    };
    sandbox.run("check words.inp").ended_with(0, &departures("warning"));
    assert_eq!(
        sandbox.run("check --strict words.inp").ended_with(1, ""),
        departures("fault") + "words.inp: 2 faults\n"
    );
}

#[test]
fn a_comment_swallows_no_shot_after_a_vertical_tab() {
    let answers = |shots| with_game(shots).run("run game.inp").succeeded();
    assert_eq!(answers("# pasted\u{b}a1\u{b}a6\n"), answers("a1\na6\n"));
}

#[test]
fn an_eleventh_ship_is_refused_with_no_answer() {
    let outcome = with_game("c1 2 h\n\na1\n").run("run game.inp");
    outcome.refused("game.inp:11: the line looks like a ship");
    assert_eq!(outcome.stdout, "");
}

#[test]
fn a_shot_that_a_spreadsheet_saved_as_an_error_value_earns_a_warning() {
    let clean = with_game("a1\na6\n").run("run game.inp").succeeded();
    let warning =
        "warning: game.inp:12: a spreadsheet's error value is taken for a comment, so a value may be missing\n";
    for (line, stderr) in [("#N/A", warning), ("\"#REF!\"", warning), ("#Note", ""), ("#N", "")] {
        assert_eq!(with_game(&format!("a1\n{line}\na6\n")).run("run game.inp").ended_with(0, stderr), clean);
    }
}

#[test]
fn a_label_before_the_fleet_is_complete_names_the_flag_that_may_mend_it() {
    let outcome = with_game("shots:\na1\n").run("run game.inp --fleet 5,4,4,3,3,3,2,2,2,2,1");
    outcome.refused("game.inp:11: ship 11 of 11: found the label `shots`");
    outcome.refused("`--fleet` sets another fleet");
}

#[test]
fn a_game_that_is_called_test_is_still_answered() {
    let sandbox = with_game("a1\n");
    sandbox.write("test", &sandbox.read("game.inp"));
    assert_eq!(sandbox.run("test --lang en").succeeded(), sandbox.run("game.inp --lang en").succeeded());
}
