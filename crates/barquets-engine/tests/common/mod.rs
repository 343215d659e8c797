//! Rules, ships, cells and evidence from their written forms, for the tests.

use barquets_engine::{Answer, AnswerKind, Cell, Evidence, Rules, Ship, Size, Touching, text};

pub(crate) const JUDGE_FLEET: &str = "5,4,4,3,3,3,2,2,2,2";

pub(crate) fn rules(size: &str, fleet: &str, touching: Touching) -> Rules {
    Rules::new(size.parse().unwrap(), fleet.parse().unwrap(), touching).unwrap()
}

pub(crate) fn cell(name: &str) -> Cell {
    text::parse_cell(name, Size::of::<26, 26>()).unwrap()
}

pub(crate) fn ship(line: &str) -> Ship {
    line.parse().unwrap()
}

/// Evidence from answers such as `a1 hit, b2 miss, c3 miss 2, a2 sunk 2`.
pub(crate) fn evidence(rules: Rules, kind: AnswerKind, answers: &str) -> Evidence {
    let mut evidence = Evidence::new(rules, kind);
    for line in answers.split_terminator(',') {
        let words: Vec<&str> = line.split_whitespace().collect();
        let answer = match words[1..] {
            ["hit"] => Answer::Hit,
            ["miss"] => Answer::Miss,
            ["miss", distance] => Answer::MissAt { distance: distance.parse().unwrap() },
            ["sunk"] => Answer::SunkAnyLength,
            ["sunk", length] => Answer::Sunk { length: length.parse().unwrap() },
            _ => panic!("{line}"),
        };
        evidence.record(cell(words[0]), answer).unwrap();
    }
    evidence
}
