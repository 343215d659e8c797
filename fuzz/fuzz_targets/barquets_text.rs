//! The judge answers exactly the games that can be read, with a line a shot, and `check` faults all the others.
#![no_main]

use barquets_engine::{
    Rules, Touching, Violation,
    text::{self, FindingKind, Strictness},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let small = Rules::new("12x4".parse().unwrap(), "3,1".parse().unwrap(), Touching::Forbidden).unwrap();
    for rules in [small, Rules::default()] {
        let mut output = Vec::new();
        let answered = text::answer(&rules, text::Language::English, bytes, &mut output, |_| {});
        let shots = text::read(&rules, bytes, |_| {}).and_then(|(_, shots)| shots.collect::<Result<Vec<_>, _>>());
        let is_malformed = |kind: &FindingKind| {
            matches!(kind, FindingKind::Malformed(_) | FindingKind::Violation(Violation::OffBoard { .. }))
        };
        // A warning is no fault, and neither it nor a fault that `answer` puts up with explains a refusal.
        let faults = text::check(&rules, bytes).map(Result::unwrap).filter(|one| one.is_fault(Strictness::Lenient));
        let fatal_faults = faults.filter(|fault| is_malformed(&fault.kind)).count();
        assert_eq!(answered.is_ok(), fatal_faults == 0);
        assert_eq!(answered.is_ok(), shots.is_ok());
        if let Ok(shots) = shots {
            let lines = output.iter().filter(|&&byte| byte == b'\n').count();
            assert_eq!(lines, usize::from(rules.size().height()) + 2 + shots.len());
        }
    }
});
