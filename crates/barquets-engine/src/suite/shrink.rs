//! Removing the shots that a failure does not need, by delta debugging.
//!
//! Runs of shots are removed for as long as the rest still fail, with runs half as long in each pass. The passes over
//! single shots repeat until one removes nothing, so no one shot can go from the result. Most failures need no shot or
//! one, so those games are tried as well: a result of up to two shots is the shortest that removing shots can give.

use std::collections::HashSet;

use grid_core::Cell;

/// Calls `fails` on shorter and shorter subsequences of `shots`, which fail. The last that it accepts is the result.
///
/// `suspect` is the index of the shot whose answer was wrong. No subsequence is tried twice.
pub(super) fn shrink<E>(
    shots: &[Cell],
    suspect: Option<usize>,
    fails: impl FnMut(&[Cell]) -> Result<bool, E>,
) -> Result<(), E> {
    let mut search = Search { shortest: shots.to_vec(), passed: HashSet::new(), fails };
    search.attempt(Vec::new())?;
    if let Some(suspect) = suspect {
        search.attempt(vec![shots[suspect]])?;
        search.attempt(shots[..=suspect].to_vec())?;
    }

    let mut length = search.shortest.len() / 2;
    while length > 1 {
        search.remove_runs(length)?;
        length = length.min(search.shortest.len()) / 2;
    }
    while search.remove_runs(1)? {}

    shots.iter().try_for_each(|&shot| search.attempt(vec![shot]).map(drop))
}

struct Search<F> {
    shortest: Vec<Cell>,
    passed: HashSet<Vec<Cell>>,
    fails: F,
}

impl<E, F: FnMut(&[Cell]) -> Result<bool, E>> Search<F> {
    /// Keeps `shots` if they are fewer and still fail, and returns whether it did.
    fn attempt(&mut self, shots: Vec<Cell>) -> Result<bool, E> {
        if shots.len() >= self.shortest.len() || self.passed.contains(&shots) {
            return Ok(false);
        }
        let fails = (self.fails)(&shots)?;
        if fails {
            self.shortest = shots;
        } else {
            self.passed.insert(shots);
        }
        Ok(fails)
    }

    /// One pass that tries to remove `length` shots at a time. It returns whether any went.
    fn remove_runs(&mut self, length: usize) -> Result<bool, E> {
        let before = self.shortest.len();
        let mut start = 0;
        while start < self.shortest.len() {
            let after = self.shortest.get(start + length..).unwrap_or_default();
            if !self.attempt([&self.shortest[..start], after].concat())? {
                start += length;
            }
        }
        Ok(self.shortest.len() < before)
    }
}
