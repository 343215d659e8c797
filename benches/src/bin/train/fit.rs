//! Gradient descent on solved beams, and on the mistakes of the network as it changes.

use std::collections::VecDeque;

use fearless_simd::{Level, dispatch};
use febehrance_solver::internals::Weights;
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use rayon::prelude::*;

use crate::{
    group::Group,
    learner::Learner,
    network::{Network, Workspace, add},
    sample::{self, below},
};

/// A batch is split in this many parts whatever the threads, so that the sums come out the same.
const PARTS: usize = 2;
const GROUPS_PER_PART: usize = 128;
const MISTAKES_PER_PART: usize = 44;
/// The network is too raw to run a beam before this step.
const FIRST_TRIAL: u32 = 200;
const STEPS_BETWEEN_TRIALS: u32 = 4;
const TRIALS_PER_PART: usize = 8;
const MISTAKES_KEPT: usize = 40_000;
const PEAK_RATE: f32 = 0.004;
const WARM_UP_STEPS: f32 = 100.0;
/// The last groups, one in this many, are only measured on.
const HELD_OUT: usize = 50;

struct Part {
    gradient: Box<Network>,
    space: Box<Workspace>,
    rng: ChaCha8Rng,
    mistakes: VecDeque<Group>,
}

impl Part {
    fn new(seed: usize) -> Self {
        let rng = ChaCha8Rng::seed_from_u64(seed as u64 + 1);
        Self { gradient: Network::zero(), space: Workspace::new(), rng, mistakes: VecDeque::new() }
    }

    fn collect_mistakes(&mut self, weights: &Weights, solved: &[Group]) {
        for _ in 0..TRIALS_PER_PART {
            let route = &solved[below(solved.len(), &mut self.rng)..];
            self.mistakes.extend(sample::mistakes(route, weights, &mut self.rng));
        }
        self.mistakes.drain(..self.mistakes.len().saturating_sub(MISTAKES_KEPT / PARTS));
    }

    /// Replaces the gradient with that of a new random batch.
    fn learn(&mut self, network: &Network, solved: &[Group]) {
        self.gradient.vectors.fill([0.0; _]);
        self.gradient.units.fill([0.0; _]);
        for index in 0..GROUPS_PER_PART {
            let group = if index < MISTAKES_PER_PART.min(self.mistakes.len()) {
                &self.mistakes[below(self.mistakes.len(), &mut self.rng)]
            } else {
                &solved[below(solved.len(), &mut self.rng)]
            };
            loss(network, group, &mut self.space, Some(&mut self.gradient));
        }
    }
}

fn loss(network: &Network, group: &Group, space: &mut Workspace, gradient: Option<&mut Network>) -> f32 {
    dispatch!(Level::new(), _ => network.loss(group, space, gradient))
}

pub(crate) fn fit(groups: &[Group], steps: u32) -> Box<Network> {
    let (solved, held_out) = groups.split_at(groups.len() - groups.len() / HELD_OUT);
    let mut learner = Learner::new(&mut ChaCha8Rng::seed_from_u64(0));
    let mut parts: [Part; PARTS] = std::array::from_fn(Part::new);
    let mut network = Network::zero();
    learner.write_to(&mut network);
    for step in 1..=steps {
        if step >= FIRST_TRIAL && step % STEPS_BETWEEN_TRIALS == 0 {
            let weights = Weights::read(&network.to_file());
            parts.par_iter_mut().for_each(|part| part.collect_mistakes(&weights, solved));
        }
        parts.par_iter_mut().for_each(|part| part.learn(&network, solved));
        let [first, rest @ ..] = &mut parts;
        let rate = PEAK_RATE * (step as f32 / WARM_UP_STEPS).min(1.0) * (1.0 - step as f32 / steps as f32);
        dispatch!(Level::new(), _ => {
            for other in rest {
                first.gradient.vectors.iter_mut().zip(&other.gradient.vectors).for_each(|(sum, part)| add(sum, part));
                first.gradient.units.iter_mut().zip(&other.gradient.units).for_each(|(sum, part)| add(sum, part));
            }
            learner.step(&first.gradient, rate);
            learner.write_to(&mut network);
        });
        if step % steps.div_ceil(4) == 0 {
            let total: f32 = held_out.iter().map(|group| loss(&network, group, &mut first.space, None)).sum();
            eprintln!("step {step}: loss {:.4} on {} groups held out", total / held_out.len() as f32, held_out.len());
        }
    }
    network
}
