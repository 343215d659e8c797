//! Reading and writing the answers so far.

use std::io::{self, Read};

use crate::common::rules;
use barquets_engine::{
    Answer, AnswerKind, Cell, Draft, Evidence, Generator, Rules, Touching,
    text::{self, AnswerLog, Language, LogError, LogErrorKind, ReadErrorKind},
};
use proptest::prelude::*;

const LANGUAGES: [Language; 3] = [Language::Catalan, Language::English, Language::Spanish];
const CLEAN: &str = "a1 hit\nb4 miss 2\n";
/// What the judge prints for those answers.
const JUDGED: &str = "  1234\na XX..\nb ....\n\na1 tocat!\nb4 aigua! vaixell mes proper a distancia 2\n";

fn small() -> Rules {
    rules("4x2", "2", Touching::Forbidden)
}

/// The log and the lines that earn a warning.
fn read(kind: AnswerKind, input: impl Read) -> Result<(AnswerLog, Vec<u64>), LogError> {
    let mut warnings = Vec::new();
    text::read_evidence(&small(), kind, input, |finding| warnings.push(finding.line.get())).map(|log| (log, warnings))
}

fn written(evidence: &Evidence) -> String {
    let mut output = Vec::new();
    text::write_evidence(evidence, &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

/// A source that gives one byte at a time, which cuts up the tokens that are neither numbers nor words.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[track_caller]
fn assert_reads(kind: AnswerKind, input: impl AsRef<[u8]>, expected: &str) {
    let (input, shown) = (input.as_ref(), String::from_utf8_lossy(input.as_ref()));
    for outcome in [read(kind, input), read(kind, Trickle(input))] {
        let (log, warnings) = outcome.unwrap_or_else(|error| panic!("{shown:?}: {error}"));
        assert_eq!((written(log.evidence()).as_str(), warnings), (expected, vec![]), "{shown:?}");
    }
}

#[track_caller]
fn assert_refused(kind: AnswerKind, input: &str, expected: &str) {
    let error = read(kind, input.as_bytes()).unwrap_err();
    let message = format!("{}: {error}", error.line());
    assert!(message.contains(expected), "{input:?}: {message}");
}

#[test]
fn the_judges_output_gives_the_shooters_view_on_any_board_in_any_language() {
    for (size, fleet) in [("1x1", "1"), ("1x26", "3,1"), ("12x1", "2"), ("10x10", "4,3,3"), ("26x26", "9,2")] {
        let rules = rules(size, fleet, Touching::Forbidden);
        let generated = Generator::new(rules.clone(), 5).shots(40).game(0).unwrap();
        let distances = Draft::from(generated.layout().clone()).distances().unwrap();
        let mut expected = Evidence::new(rules.clone(), AnswerKind::Distance);
        for (cell, distance) in generated.shots().map(|cell| (cell, distances[cell])) {
            expected.record(cell, if distance == 0 { Answer::Hit } else { Answer::MissAt { distance } }).unwrap();
        }
        for language in LANGUAGES {
            let mut output = Vec::new();
            generated.write_answers(language, &mut output).unwrap();
            let output = String::from_utf8(output).unwrap();
            for input in [&output, output.split_once("\n\n").unwrap().1, &output.replace('\n', " ")] {
                let log = text::read_evidence(&rules, AnswerKind::Distance, input.as_bytes(), |f| panic!("{f}"));
                assert_eq!(log.unwrap().evidence(), &expected, "{input}");
            }
        }
    }
}

#[test]
fn the_ships_on_the_board_are_not_used() {
    assert_reads(AnswerKind::Distance, JUDGED.replace("a XX..\nb ....", "a ....\nb XXXX"), CLEAN);
    assert_reads(AnswerKind::Distance, JUDGED.split_once("\n\n").unwrap().0, "");
}

#[test]
fn answers_are_read_as_people_type_them() {
    for hit in ["a1 hit", "A1 HIT!", "a 1 hit", "a1hit", "a1 tocat", "a1 - Tocado.", "- a1 -> touched", "a1 ¡tocado!"]
    {
        assert_reads(AnswerKind::Plain, hit, "a1 hit\n");
    }
    for miss in [
        "B4 miss 2",
        "b4: miss, 2",
        "b4:miss(2)#far",
        "b04 water 02",
        "b4,miss,2.0",
        "b4 miss at distance 2.",
        "b4 miss, distance=2",
        "| b4 | agua | 2 |",
        "b4 aigua! vaixell més proper a distància 2",
        "B4 AIGUA! VAIXELL MÉS PROPER A DISTÀNCIA 2",
        "b4 agua! barco ma\u{301}s cercano a distancia 2",
    ] {
        assert_reads(AnswerKind::Distance, miss, "b4 miss 2\n");
    }
    for sunk in ["a2 sunk 2", "a2 hundido 2", "a2 tocat i enfonsat 2", "a2 hit, sunk (length 2)"] {
        assert_reads(AnswerKind::Sunk, sunk, "a2 sunk 2\n");
    }
    assert_reads(AnswerKind::Sunk, "b1 agua a 1 tocado a2 hundido 2", "b1 miss\na1 hit\na2 sunk 2\n");
}

#[test]
fn a_file_as_people_save_it_reads_as_the_clean_one() {
    for clean in [CLEAN, JUDGED] {
        let changes = [("\n", "\r\n"), ("\n", "\r"), ("\n", "\n\n"), ("\n", "# é 3\n"), ("\n", " # b1 hit\n")];
        let spaces = ["\t", ",", ";", "\u{a0}", "\",\""].map(|separator| (" ", separator));
        for (from, to) in changes.into_iter().chain(spaces) {
            assert_reads(AnswerKind::Distance, clean.replace(from, to), CLEAN);
        }
        for changed in [clean.trim(), &clean.to_uppercase(), &clean.to_lowercase(), &format!("\u{feff}{clean}")] {
            assert_reads(AnswerKind::Distance, changed, CLEAN);
        }
        let utf16: Vec<_> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_reads(AnswerKind::Distance, utf16, CLEAN);
    }
    assert_reads(AnswerKind::Distance, b"a1 tocat!\nb4 aigua! vaixell m\xE9s proper a dist\xE0ncia 2", CLEAN);
    for heading in ["cell,answer,distance", "Row;Column;Result", "answers:"] {
        assert_reads(AnswerKind::Distance, format!("{heading}\n{CLEAN}"), CLEAN);
    }
    for empty in ["", "\n\n", "# nothing yet", "\u{feff}"] {
        assert_reads(AnswerKind::Distance, empty, "");
    }
}

#[test]
fn a_title_earns_a_warning_and_a_mistyped_first_answer_is_no_title() {
    let (log, warnings) =
        read(AnswerKind::Distance, format!("1 partida\nQ3, à Noël\n{JUDGED}#N/A").as_bytes()).unwrap();
    assert_eq!((written(log.evidence()).as_str(), warnings), (CLEAN, vec![1, 2, 9]));
    for first in ["a1 hti", "al hit", "hit a1", "1. a1 hit", "Shot 1: a1 hit", "a0 hit", "b XXX.", "x"] {
        assert_refused(AnswerKind::Distance, &format!("{first}\n{CLEAN}"), "1: expected");
    }
    assert_refused(AnswerKind::Distance, &"title\n".repeat(9), "6: expected a cell");
}

#[test]
fn an_answer_of_another_kind_is_refused() {
    use AnswerKind::{Distance, Plain, Sunk};
    for (kind, line) in
        [(Distance, "miss"), (Distance, "sunk 2"), (Plain, "miss 2"), (Plain, "sunk 2"), (Sunk, "miss 2")]
    {
        let error = read(kind, format!("a1 hit\na2 {line}\n").as_bytes()).unwrap_err();
        assert!(error.to_string().ends_with(&format!("not `{line}`")), "{error}");
        assert_eq!((error.line().get(), written(error.answers_before().evidence())), (2, "a1 hit\n".to_owned()));
    }
}

#[test]
fn each_mistake_is_named_with_its_line() {
    for (input, message) in [
        ("a1 hit\na2 sunk\n2", "2: `sunk` needs the length of the ship, as in `a2 sunk 2`"),
        ("a2 sunk cruiser", "1: expected the length of the ship, found `cruiser`"),
        ("a1 2 h\n\na1\n", "1: the line is a ship"),
        ("a1\nb4\n", "1: shot a1 has no answer"),
        ("b4 2", "1: expected `hit`, `miss` or `sunk`, found `2`"),
        ("a1 hit 2", "1: expected nothing more after the answer, found `2`"),
        ("a1 hit?", "found `?`"),
        ("a1 hit miss 2", "found `miss`"),
        ("a1 not hit", "found `not`"),
        ("b4 miss at distance\n2", "1: expected the distance to the nearest ship, found the end of the line"),
        ("b4 miss -2", "found `-2`"),
        ("b4 miss > 2", "found `>`"),
        ("b4 miss .2", "found `.2`"),
        ("b4 miss 1.05", "found `.05`"),
        ("b4 miss 1.5", "found `.5`"),
        ("b4 miss 65538", "found `65538`"),
        ("b4 miss 0", "1: b4 is a miss, so its distance must be at least 1"),
        ("c1 hit", "1: c1 is off the board, which ends at b4"),
        ("a1 hi\u{200b}t", "found `hi<U+200B>t`"),
        ("a1 hit\n\u{feff}a2 hit", "found `<U+FEFF>a2`"),
        ("a1 \x1b[5mhit", "found `<U+001B>`"),
        ("column,row,answer\na,1,hit", "1: the header may mean another order"),
        ("x,y,answer\na,1,hit", "1: the header may mean another order"),
        ("\n  12345\na XX...\nb .....\n", "2: the board drawn here is 5x2, but the rules have 4x2"),
        ("a XX..\nb ....\nc ....\n", "1: the board drawn here is 4x3"),
        ("  1234\na XX..\nb ...\n", "3: the board drawn here lacks"),
        ("  1234\na1 hit\n", "1: the board drawn here lacks"),
        (&JUDGED.repeat(2), "7: expected a cell and its answer, such as `a1 hit`, found `1234`"),
        (&format!("b4 miss{} 2", " at".repeat(200)), "1: found an answer longer than the limit of 200 bytes"),
    ] {
        assert_refused(AnswerKind::Distance, input, message);
    }
}

#[test]
fn a_repeated_shot_keeps_its_first_line_and_must_keep_its_answer() {
    let (log, _) = read(AnswerKind::Distance, "a1 hit\na1 hit\n\nb4 miss 2\na1 hit".as_bytes()).unwrap();
    assert!(log.lines().iter().map(|line| line.get()).eq([1, 4]));
    let input = "a1 hit\na1 hit\nb4 miss 2\nb4 miss 2\nb4 miss 1";
    assert_refused(AnswerKind::Distance, input, "5: `b4 miss 1` contradicts `b4 miss 2` on line 3");
}

#[test]
fn a_line_of_any_length_is_read_and_a_failure_keeps_the_lines_before_it() {
    assert_reads(AnswerKind::Distance, "a1,tocat!,b4,aigua!,2,".repeat(500), CLEAN);
    for rest in ["", "a2 "] {
        let error = read(AnswerKind::Distance, format!("{CLEAN}{rest}").as_bytes().chain(io::repeat(0))).unwrap_err();
        assert!(matches!(error.kind(), LogErrorKind::Read(ReadErrorKind::ZeroByte)));
        assert_eq!((error.line().get(), written(error.answers_before().evidence()).as_str()), (3, CLEAN));
    }
}

proptest! {
    #[test]
    fn written_evidence_reads_back(kind in 0..3_usize, shots in prop::collection::vec((0..26_u16, 0..26_u16, 0..4_usize, 1..99_u16), 0..40)) {
        let kind = [AnswerKind::Distance, AnswerKind::Sunk, AnswerKind::Plain][kind];
        let mut evidence = Evidence::new(rules("26x26", "2", Touching::Allowed), kind);
        for (row, col, form, number) in shots {
            let answers = [Answer::Hit, Answer::Miss, Answer::MissAt { distance: number }, Answer::Sunk { length: number }];
            // Those that the evidence refuses are left out.
            _ = evidence.record(Cell { row, col }, answers[form]);
        }
        let log = text::read_evidence(evidence.rules(), kind, written(&evidence).as_bytes(), |_| {}).unwrap();
        prop_assert_eq!(log.evidence(), &evidence);
    }
}

#[test]
fn a_fleet_keeps_its_order_and_its_shots_are_passed_over() {
    let rules = rules("4x4", "2,1", Touching::Forbidden);
    let fleet = |input: &str| text::read_fleet(&rules, input.as_bytes(), |_| {});
    let mut output = Vec::new();
    text::write_draft(&fleet("D4,1,H\na1 2 v\n\nb2\nz9\n").unwrap(), [Cell { row: 0, col: 1 }], &mut output).unwrap();
    assert_eq!(output, b"d4 1 h\na1 2 v\n\na2\n");
    assert_eq!(fleet("d4 1 h\na1 2 v\nb2\na4 1 h\n").unwrap_err().line().get(), 4);
}
