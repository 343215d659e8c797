//! The incremental vector code against the network written out plainly, from its file.

use grid_core::Square;
use proptest::prelude::*;

use super::{
    Learned,
    features::{ASSIGNMENT, CAPS, COHESION, MAX_WORSENING, features_of},
    file,
    layout::{BIAS_FEATURE, CHANNELS, EMBEDDINGS, INPUT_SCALE, UNITS},
    view::View,
    weights::BuiltIn,
};
use crate::{
    heuristic::{
        oracle::{assert_scores, assignment, tree_edges, walks},
        score::Score,
    },
    rules::Puzzle,
    testing,
};

fn features(puzzle: &Puzzle, pieces: &[Square]) -> Vec<i32> {
    let goals: Vec<_> = puzzle.goals().iter().collect();
    let surplus =
        |odd: fn(&&Square) -> bool| pieces.iter().filter(odd).count().abs_diff(goals.iter().filter(odd).count());
    let mut features = vec![
        assignment(puzzle, pieces),
        pieces.iter().filter(|piece| !goals.contains(piece)).count() as i32,
        (surplus(|square| square.cell().row % 2 == 1) + surplus(|square| square.cell().col % 2 == 1)) as i32,
    ];
    for edges in
        [tree_edges(puzzle, pieces, &goals), tree_edges(puzzle, pieces, &[]), tree_edges(puzzle, &goals, pieces)]
    {
        features.extend(CAPS.map(|cap| edges.iter().map(|&edge| edge.min(cap.into())).sum::<i32>()));
    }
    features.push(BIAS_FEATURE.into());
    features
}

/// In wide integers, so that it also shows if the built-in weights make the real ones wrap.
fn score(weights: &[i16], puzzle: &Puzzle, pieces: &[Square]) -> i32 {
    let weight = |index: usize| i64::from(weights[index]);
    let view = View::of(puzzle);
    let mut inputs = vec![0; CHANNELS];
    for &piece in pieces {
        let others = pieces
            .iter()
            .filter(|&&other| other != piece)
            .map(|&other| view.square(piece).offset_to(view.square(other)));
        let embeddings: Vec<_> = others.chain(view.static_embeddings(piece)).collect();
        for (channel, pool) in inputs.iter_mut().enumerate() {
            *pool += embeddings.iter().map(|embedding| weight(embedding * CHANNELS + channel)).sum::<i64>().max(0);
        }
    }
    inputs.extend(features(puzzle, pieces).into_iter().map(|feature| i64::from(feature) * i64::from(INPUT_SCALE)));
    let unit = |unit| {
        inputs
            .iter()
            .enumerate()
            .map(|(input, value)| value * weight(EMBEDDINGS * CHANNELS + input * UNITS + unit))
            .sum::<i64>()
    };
    let clipped = |units: std::ops::Range<usize>| units.map(|index| unit(index).max(0)).sum::<i64>();
    (unit(0) + clipped(1..UNITS / 2) - clipped(UNITS / 2..UNITS)).try_into().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn every_childs_score_equals_the_plain_networks(puzzle in prop_oneof![testing::contest_puzzles(), testing::puzzles()], walk in walks()) {
        let weights: Vec<_> = file::decode(BuiltIn::of(puzzle.variant()).file).unwrap().collect();
        assert_scores(&Learned, &puzzle, &walk, |parent, child| {
            let [before, after] = [parent, child].map(|pieces| features(&puzzle, pieces)).map(|found| found[ASSIGNMENT] + 2 * found[COHESION]);
            if after - before > MAX_WORSENING.into() { Score::DROP.0 } else { score(&weights, &puzzle, child) }
        });
    }

    #[test]
    fn the_trainer_sees_the_same_features(puzzle in testing::puzzles()) {
        let pieces: Vec<_> = puzzle.starts().iter().collect();
        prop_assert_eq!(features_of(&puzzle)(&pieces).map(i32::from).to_vec(), features(&puzzle, &pieces));
    }
}
