//! The matching against `pathfinding`'s, and each kind of bad matrix.

use std::collections::BTreeSet;

use pathfinding::{kuhn_munkres::kuhn_munkres_min, matrix::Matrix};
use proptest::prelude::*;

use super::*;
use crate::kernel::simd::on_each_back_end;

/// Matrices of every shape, with many ties, with few, and at the very limits.
fn matrices() -> impl Strategy<Value = Vec<Vec<i64>>> {
    let small = i64::from(vector::MAX_COST);
    let side = || prop_oneof![1..=17_usize, 1..=40_usize, Just(9)];
    (side(), side(), any::<bool>(), 0..6).prop_flat_map(move |(height, width, square, kind)| {
        let cost = match kind {
            0 => (0..3_i64).boxed(),
            1 => (-1000..1000_i64).boxed(),
            2 => (-small..=small).boxed(),
            3 => prop::sample::select(vec![-small, 0, small, small]).boxed(),
            4 => (-MAX_COST..=MAX_COST).boxed(),
            _ => prop::sample::select(vec![-MAX_COST, 0, MAX_COST, MAX_COST]).boxed(),
        };
        prop::collection::vec(prop::collection::vec(cost, if square { height } else { width }), height)
    })
}

fn peer_total(rows: &[Vec<i64>]) -> i128 {
    let matrix = Matrix::from_rows(rows.iter().map(|row| row.iter().map(|&cost| i128::from(cost)))).unwrap();
    kuhn_munkres_min(&if matrix.rows > matrix.columns { matrix.transposed() } else { matrix }).0
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn the_matching_is_whole_and_as_cheap_as_kuhn_munkres(rows in matrices()) {
        let Ok(expected) = i64::try_from(peer_total(&rows)) else {
            prop_assert_eq!(solve(&rows), Err(CostError::TotalOverflows));
            return Ok(());
        };
        let matching = solve(&rows).unwrap();
        prop_assert!(on_each_back_end(|| solve(&rows).unwrap()).iter().all(|other| *other == matching));
        let pairs = matching.pairs();
        prop_assert_eq!(matching.cost(), expected);
        prop_assert_eq!(pairs.iter().map(|pair| i128::from(rows[pair.row][pair.column])).sum::<i128>(), i128::from(expected));
        prop_assert!(pairs.is_sorted_by(|a, b| a.row < b.row));
        prop_assert_eq!(pairs.iter().map(|pair| pair.column).collect::<BTreeSet<_>>().len(), rows.len().min(rows[0].len()));
    }
}

#[test]
fn a_tall_matrix_leaves_its_dearest_rows_without_a_column() {
    let matching = solve(&[[9_u8, 9], [1, 5], [7, 2]]).unwrap();
    assert_eq!(matching.cost(), 3);
    assert_eq!([0, 1, 2, 3].map(|row| matching.column_of(row)), [None, Some(0), Some(1), None]);
}

#[test]
fn an_empty_matrix_has_an_empty_matching() {
    for rows in [vec![], vec![Vec::<i32>::new(); 3]] {
        let matching = solve(&rows).unwrap();
        assert_eq!((matching.cost(), matching.pairs()), (0, &[][..]));
    }
}

#[test]
fn a_ragged_matrix_is_refused_by_its_row() {
    let message = |rows: &[&[i32]]| solve(rows).unwrap_err().to_string();
    assert_eq!(message(&[&[1, 2], &[3, 4], &[5]]), "row 2 of the matrix has 1 costs, but row 0 has 2");
    assert_eq!(message(&[&[], &[3, 4]]), "row 1 of the matrix has 2 costs, but row 0 has 0");
}

#[test]
fn a_cost_past_the_limit_is_refused_by_its_place() {
    let error = Err(CostError::OutOfRange { row: 1, column: 0 });
    assert_eq!(solve(&[[0, 0], [MAX_COST + 1, 0]]), error);
    assert_eq!(solve(&[[0], [i64::MIN]]), error);
    assert_eq!(solve(&[[0], [u64::MAX]]), error);
    assert_eq!(solve(&[[0], [i128::MIN]]), error);
}

#[test]
fn a_total_past_64_bits_is_refused() {
    assert_eq!(solve(&[[MAX_COST; 9]; 9]).unwrap().cost(), 9 * MAX_COST);
    assert_eq!(solve(&[[MAX_COST; 10]; 10]), Err(CostError::TotalOverflows));
}
