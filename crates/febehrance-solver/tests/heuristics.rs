//! Making heuristics from others, and checking their contract.

use std::sync::Arc;

use crate::common;
use febehrance_solver::{
    Family, Puzzle, Solver, Variant,
    grid_core::{Connectivity, Size, Square},
    heuristic::{
        self, Assignment, Child, Cohesion, Dependence, Evaluator, Heuristic, Learned, NearestGoal, Score, Scorer,
        WeightedSum,
    },
    state::{MoveGenerator, Position},
};
use proptest::prelude::*;

fn puzzle() -> Puzzle {
    Family::Camps.generate_seeded(Size::of::<10, 10>(), Variant::CONTEST, 2).unwrap()
}

fn moves_by(heuristic: impl Heuristic) -> String {
    Solver::new().heuristic(heuristic).effort(2_000).solve(&puzzle()).solution().to_string()
}

fn child_scores(heuristic: &dyn Heuristic, puzzle: &Puzzle, parent: &Position) -> Vec<Score> {
    let mut generator = MoveGenerator::new(puzzle);
    let mut scorer = heuristic.scorer(puzzle);
    let children = generator.children(parent).unwrap();
    let mut scores = vec![Score::default(); children.len()];
    scorer.prepare(parent.pieces());
    scorer.score(children, &mut scores);
    scores
}

/// What a [`Wrapper`] may look at when it changes a score.
struct Call<'a> {
    parent: &'a [Square],
    child: Child,
    siblings: usize,
    old_value: Score,
    score: Score,
}

/// `inner`, with each score put through `change`.
struct Wrapper<Inner> {
    inner: Inner,
    change: fn(Call<'_>) -> Score,
}

struct WrappingScorer<'h> {
    inner: Box<dyn Scorer + 'h>,
    change: fn(Call<'_>) -> Score,
    parent: Vec<Square>,
}

impl<Inner: Heuristic> Heuristic for Wrapper<Inner> {
    fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_> {
        Box::new(WrappingScorer { inner: self.inner.scorer(puzzle), change: self.change, parent: Vec::new() })
    }
}

impl Scorer for WrappingScorer<'_> {
    fn prepare(&mut self, parent: &[Square]) {
        self.inner.prepare(parent);
        self.parent = parent.to_vec();
    }

    fn score(&mut self, children: &[Child], scores: &mut [Score]) {
        let old_values = scores.to_vec();
        self.inner.score(children, scores);
        for ((&child, score), old_value) in children.iter().zip(scores).zip(old_values) {
            *score =
                (self.change)(Call { parent: &self.parent, child, siblings: children.len(), old_value, score: *score });
        }
    }
}

#[test]
fn a_heuristic_searches_alike_in_a_box_an_arc_a_sum_and_with_one_added() {
    let expected = moves_by(Learned);
    assert_eq!(moves_by(Box::new(Learned) as Box<dyn Heuristic>), expected);
    assert_eq!(moves_by(Arc::new(Learned) as Arc<dyn Heuristic>), expected);
    assert_eq!(moves_by(WeightedSum::new().term(1, Learned).term(0, NearestGoal)), expected);
    assert_eq!(moves_by(Wrapper { inner: Learned, change: |call| call.score + 1 }), expected);
    assert_ne!(moves_by(Assignment), expected);
}

#[test]
fn a_closure_searches_like_the_built_in_heuristic_that_it_spells_out() {
    let nearest_goal = heuristic::from_fn(|puzzle, position| {
        let metric = puzzle.variant().connectivity().metric();
        let to_goals =
            |piece: &Square| puzzle.goals().iter().map(|goal| metric.distance(piece.cell(), goal.cell())).min();
        Score(position.pieces().iter().filter_map(to_goals).sum::<u32>() as i32)
    });
    assert_eq!(moves_by(nearest_goal), moves_by(NearestGoal));
}

#[test]
fn a_sum_weights_its_terms_and_drops_what_any_of_them_drops() {
    let puzzle = puzzle();
    let mut dropped = 0;
    let sum = WeightedSum::new().term(5, Assignment).term(-1, Learned).term(3, NearestGoal);
    for parent in MoveGenerator::new(&puzzle).successors(&Position::start(&puzzle)).unwrap() {
        let terms: [&dyn Heuristic; 3] = [&Assignment, &Learned, &NearestGoal];
        let [assignment, learned, nearest] = terms.map(|term| child_scores(term, &puzzle, &parent));
        for (index, score) in child_scores(&sum, &puzzle, &parent).into_iter().enumerate() {
            if learned[index] == Score::DROP {
                assert_eq!(score, Score::DROP);
                dropped += 1;
            } else {
                assert_eq!(score.0, 5 * assignment[index].0 - learned[index].0 + 3 * nearest[index].0);
            }
        }
    }
    assert!(dropped > 0);
}

#[test]
fn large_terms_cancel_and_a_large_sum_does_not_drop() {
    let puzzle = puzzle();
    let score = |sum: WeightedSum<'_>| Evaluator::new(&sum, &puzzle).score(&Position::start(&puzzle)).unwrap();
    let huge = WeightedSum::new().term(i32::MAX, Assignment);
    assert_eq!(score(huge.clone()), Score(i32::MAX - 1));
    assert_eq!(score(huge.term(-i32::MAX, Assignment)), Score(0));
    assert_eq!(score(WeightedSum::new()), Score(0));
}

#[test]
fn the_score_of_one_position_is_its_score_as_a_child() {
    let puzzle = puzzle();
    let start = Position::start(&puzzle);
    for heuristic in [&Learned as &dyn Heuristic, &Cohesion::default(), &Assignment, &NearestGoal] {
        let mut evaluator = Evaluator::new(heuristic, &puzzle);
        let mut generator = MoveGenerator::new(&puzzle);
        for (next, as_child) in generator.successors(&start).unwrap().zip(child_scores(heuristic, &puzzle, &start)) {
            let alone = evaluator.score(&next).unwrap();
            assert!(alone != Score::DROP && [alone, Score::DROP].contains(&as_child));
        }
    }
}

#[test]
fn a_position_with_no_move_has_a_score() {
    let full = common::puzzle("2 1  1 1 2 1  1 1 2 1", Connectivity::Four);
    assert_eq!(Evaluator::new(&Assignment, &full).score(&Position::start(&full)), Ok(Score(0)));
    assert_eq!(heuristic::check(&Learned, &full), Ok(()));
}

#[test]
fn the_built_in_heuristics_keep_the_contract() {
    for connectivity in Connectivity::ALL {
        for (family, pieces) in Family::ALL.iter().zip([9, 1, 19, 4, 9]) {
            let puzzle = family.generate_seeded(Size::of::<11, 9>(), common::variant(pieces, connectivity), 3).unwrap();
            let sum = WeightedSum::new().term(1, Learned).term(-7, Cohesion::default());
            for heuristic in [&Learned as &dyn Heuristic, &Cohesion::default(), &Assignment, &NearestGoal, &sum] {
                assert_eq!(heuristic::check(heuristic, &puzzle), Ok(()));
            }
        }
    }
}

#[test]
fn the_check_names_what_a_score_depends_on() {
    let cause = |change| heuristic::check(&Wrapper { inner: Assignment, change }, &puzzle()).unwrap_err().depends_on;
    assert_eq!(cause(|call| call.score + call.old_value), Dependence::OldValue);
    assert_eq!(cause(|call| call.score + call.siblings as i32), Dependence::Siblings);
    assert_eq!(cause(|call| call.score + call.child.piece() as i32), Dependence::PieceOrder);
    assert_eq!(cause(|call| call.score + call.parent[call.child.piece()].index() as i32), Dependence::Parent);
}

#[test]
fn the_check_finds_a_drop_that_overflowed_and_says_how_to_mend_it() {
    let careless = Wrapper { inner: Learned, change: |call| Score(call.score.0.wrapping_add(1)) };
    let message = heuristic::check(&careless, &puzzle()).unwrap_err().to_string();
    assert!(message.starts_with("a score depends on") && message.contains("calculate with the `Score`"), "{message}");
}

proptest! {
    #[test]
    fn arithmetic_drops_only_what_was_dropped(
        [left, right] in [(); 2].map(|()| prop_oneof![any::<i32>(), -9..9, Just(i32::MAX), Just(i32::MIN)]),
    ) {
        let expected = |is_dropped: bool, exact: i64| match is_dropped {
            true => Score::DROP,
            false => Score(exact.clamp(i32::MIN.into(), (i32::MAX - 1).into()) as i32),
        };
        let (wide_left, wide_right) = (i64::from(left), i64::from(right));
        let drops = left == i32::MAX;
        let either_drops = left.max(right) == i32::MAX;
        prop_assert_eq!(Score(left) + right, expected(drops, wide_left + wide_right));
        prop_assert_eq!(Score(left) - right, expected(drops, wide_left - wide_right));
        prop_assert_eq!(Score(left) * right, expected(drops, wide_left * wide_right));
        prop_assert_eq!(Score(left) - Score(right), expected(either_drops, wide_left - wide_right));
        prop_assert_eq!([left, right].map(Score).into_iter().sum::<Score>(), expected(either_drops, wide_left + wide_right));
    }
}
