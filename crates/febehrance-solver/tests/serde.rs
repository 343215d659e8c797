//! The stored form of puzzles, moves and solutions. A change that breaks the fixture is wrong.
#![cfg(feature = "serde")]

use febehrance_solver::Solution;

#[test]
fn a_stored_solution_opens_and_is_checked() {
    let stored = concat!(
        r#"{"puzzle":{"size":{"width":4,"height":1},"connectivity":"Four","#,
        r#""starts":[{"row":0,"col":0},{"row":0,"col":1}],"goals":[{"row":0,"col":1},{"row":0,"col":3}]},"#,
        r#""moves":[{"Jumps":{"from":{"row":0,"col":0},"directions":["East"]}},"#,
        r#"{"Step":{"from":{"row":0,"col":2},"direction":"East"}}]}"#
    );
    let solution: Solution = serde_json::from_str(stored).unwrap();
    assert_eq!(solution.to_string(), "2\n1 1 DD\n3 1 D\n");
    assert_eq!(serde_json::to_string(&solution).unwrap(), stored);
    for (good, bad) in [(r#"["East"]"#, "[]"), (r#"["East"]"#, r#"["West"]"#), (r#""width":4"#, r#""width":3"#)] {
        assert!(serde_json::from_str::<Solution>(&stored.replace(good, bad)).is_err());
    }
}
