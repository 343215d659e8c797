//! Whatever is read as answers has a line for each, in order, and is the same once it is written and read again.
//! Numbering those lines changes nothing.
//! An error comes no earlier than the answers that it keeps, and prints no control character.
#![no_main]

use barquets_engine::{AnswerKind, Rules, Touching, text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let rules = Rules::new("12x4".parse().unwrap(), "3,1".parse().unwrap(), Touching::Forbidden).unwrap();
    for kind in [AnswerKind::Distance, AnswerKind::Sunk, AnswerKind::Plain] {
        let read = text::read_evidence(&rules, kind, bytes, |_| {});
        let log = read.as_ref().unwrap_or_else(|error| {
            assert!(error.answers_before().lines().iter().all(|&line| line <= error.line()));
            assert!(!error.to_string().contains(char::is_control));
            error.answers_before()
        });
        assert_eq!(log.lines().len(), log.evidence().shots().len());
        assert!(log.lines().is_sorted());

        let mut written = Vec::new();
        text::write_evidence(log.evidence(), &mut written).unwrap();
        let again = text::read_evidence(&rules, kind, &written[..], |warning| panic!("{warning}")).unwrap();
        assert_eq!(again.evidence(), log.evidence());

        let numbered: String =
            (1..).zip(log.evidence().shots()).map(|(turn, shot)| format!("{turn} {shot}\n")).collect();
        assert_eq!(text::read_evidence(&rules, kind, numbered.as_bytes(), |_| {}).unwrap().evidence(), log.evidence());
    }
});
