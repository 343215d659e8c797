//! The judge answers exactly the games that can be read, with a line a shot, and `check` faults all the others.
#![no_main]

use barquets_engine::{Rules, Touching, text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let small = Rules::new("12x4".parse().unwrap(), "3,1".parse().unwrap(), Touching::Forbidden).unwrap();
    for rules in [small, Rules::default()] {
        let mut output = Vec::new();
        let answered = text::answer(&rules, text::Language::English, bytes, &mut output, |_| {});
        let shots = text::read(&rules, bytes, |_| {}).and_then(|(_, shots)| shots.collect::<Result<Vec<_>, _>>());
        let findings = text::check(&rules, bytes).count();
        assert_eq!(answered.is_ok(), shots.is_ok());
        match shots {
            Ok(shots) => {
                let lines = output.iter().filter(|&&byte| byte == b'\n').count();
                assert_eq!(lines, usize::from(rules.size().height()) + 2 + shots.len());
            }
            Err(_) => assert!(findings > 0),
        }
    }
});
