//! Layouts from a seed, for callers with no random generator of their own.

use std::iter::FusedIterator;

use super::{
    sampler::{SampleError, Sampler},
    seed,
};
use crate::placement::Layout;

impl Sampler {
    /// The layout for `seed`: the first of [`Self::layouts`].
    ///
    /// # Errors
    /// As [`Self::sample`].
    pub fn sample_seeded(&self, seed: u64) -> Result<Layout, SampleError> {
        self.sample(&mut seed::stream(seed, 0))
    }

    /// The series of layouts for `seed`, which is the same in every release. It ends only after an error.
    ///
    /// From an empty board and with the default limits, these are the layouts of the games of a
    /// [`Generator`](crate::Generator) with that seed.
    ///
    /// ```
    /// use barquets_engine::{Generator, Rules, Sampler};
    ///
    /// let layouts: Vec<_> = Sampler::new(Rules::default()).layouts(7).take(3).collect::<Result<_, _>>()?;
    /// assert_eq!(&layouts[2], Generator::new(Rules::default(), 7).game(2)?.layout());
    /// # Ok::<(), barquets_engine::SampleError>(())
    /// ```
    pub fn layouts(&self, seed: u64) -> Layouts {
        Layouts { sampler: self.clone(), seed, next: Some(0) }
    }
}

/// The iterator that [`Sampler::layouts`] returns.
#[derive(Clone, Debug)]
#[must_use = "no layout is drawn until it is asked for"]
pub struct Layouts {
    sampler: Sampler,
    seed: u64,
    /// The index of the next layout, or `None` after an error.
    next: Option<u64>,
}

impl Iterator for Layouts {
    type Item = Result<Layout, SampleError>;

    fn next(&mut self) -> Option<Self::Item> {
        let index = self.next?;
        let layout = self.sampler.sample(&mut seed::stream(self.seed, index));
        self.next = layout.is_ok().then_some(index.wrapping_add(1));
        Some(layout)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        if self.next.is_some() { (1, None) } else { (0, Some(0)) }
    }
}

impl FusedIterator for Layouts {}
