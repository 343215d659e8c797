//! Edge cases, random cases, comparing and shrinking, with closures for solutions.

mod cases;
mod judging;
mod shrinking;

use barquets_engine::{
    Rules,
    suite::TestCase,
    text::{self, Language},
};

/// The right output for `input`, by way of the parser.
fn answers(rules: &Rules, language: Language, input: &str) -> String {
    let mut output = Vec::new();
    text::answer(rules, language, input.as_bytes(), &mut output, |warning| panic!("{warning}")).unwrap();
    String::from_utf8(output).unwrap()
}

#[track_caller]
fn assert_legal(rules: &Rules, input: &str) {
    let findings: Vec<_> = text::check(rules, input.as_bytes()).collect();
    assert!(findings.is_empty(), "{input}{findings:?}");
}

/// The edge case of that name, under the judge's rules.
fn edge_case(name: &str) -> &'static TestCase {
    judge_cases().iter().find(|case| case.name() == name).unwrap()
}

fn judge_cases() -> &'static [TestCase] {
    use barquets_engine::suite::EdgeCases;
    static CASES: std::sync::LazyLock<EdgeCases> =
        std::sync::LazyLock::new(|| EdgeCases::new(&Rules::default()).unwrap());
    CASES.cases()
}
