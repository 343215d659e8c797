//! The solver's network in floating point: its loss on a group, the gradient of that, and its file.

use std::array;

use febehrance_solver::{
    PieceCount,
    internals::network::{
        self, BIAS_FEATURE, CHANNELS, EMBEDDINGS, FEATURES, INPUT_SCALE, INPUTS, UNIT_SCALE, UNITS, View, ViewSquare,
    },
};
use grid_core::{Bitboard, Square};

use crate::{
    group::{Group, MEMBERS, Member},
    loss::softmax_loss,
};

/// One number for each channel: an embedding, or a sum of them.
pub(crate) type Channels = [f32; CHANNELS];

/// While fitting, the inputs of the units are centred near zero and scaled to about one. The solver takes them raw.
const POOL_GAIN: f32 = 0.25;
pub(crate) const FEATURE_GAIN: f32 = 0.1;
const FEATURE_CENTRES: [f32; FEATURES] = [40., 6., 3., 12., 14., 16., 18., 11., 13., 15., 17., 12., 14., 16., 18., 22.];

/// The weights of a network, or a gradient in them.
#[repr(C, align(64))]
pub(crate) struct Network {
    pub(crate) embeddings: [Channels; EMBEDDINGS],
    pub(crate) units: [[f32; UNITS]; INPUTS],
}

/// What the backward pass needs of one member.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Activations {
    accumulators: [Channels; PieceCount::MAX],
    inputs: [f32; INPUTS],
    /// The derivative of the score in each unit.
    derivatives: [f32; UNITS],
    view_squares: [ViewSquare; PieceCount::MAX],
    score: f32,
}

/// The buffers of one thread.
#[repr(C, align(64))]
pub(crate) struct Workspace {
    /// For each square, the sum of its static embeddings, since the members of a group share most of their squares. In
    /// the backward pass it gathers the gradient in that sum.
    static_sums: [Channels; Square::COUNT],
    activations: [Activations; MEMBERS],
}

#[inline(always)]
pub(crate) fn add<const N: usize>(sum: &mut [f32; N], part: &[f32; N]) {
    *sum = array::from_fn(|index| sum[index] + part[index]);
}

impl Workspace {
    pub(crate) fn new() -> Box<Self> {
        let activations = Activations {
            accumulators: [[0.0; _]; _],
            inputs: [0.0; _],
            derivatives: [0.0; _],
            view_squares: [ViewSquare::default(); _],
            score: 0.0,
        };
        Box::new(Self { static_sums: [[0.0; _]; _], activations: [activations; _] })
    }
}

impl Network {
    pub(crate) fn zero() -> Box<Self> {
        Box::new(Self { embeddings: [[0.0; _]; _], units: [[0.0; _]; _] })
    }

    /// The [loss](crate::loss) on `group`. Its gradient is added to `gradient`, if that is given.
    #[inline(always)]
    pub(crate) fn loss(&self, group: &Group, space: &mut Workspace, gradient: Option<&mut Self>) -> f32 {
        let view = View::of(&group.puzzle);
        let squares: Bitboard = group.members.iter().fold(Bitboard::EMPTY, |all, member| all | member.pieces);
        for square in squares {
            let mut sum = [0.0; _];
            for embedding in view.static_embeddings(square) {
                add(&mut sum, &self.embeddings[embedding]);
            }
            space.static_sums[square.index()] = sum;
        }
        for (member, activations) in group.members.iter().zip(&mut space.activations) {
            self.forward(member, &view, &space.static_sums, activations);
        }
        let scores = space.activations.each_ref().map(|activations| activations.score);
        let (loss, derivatives) = softmax_loss(scores);
        let Some(gradient) = gradient else { return loss };

        squares.iter().for_each(|square| space.static_sums[square.index()] = [0.0; _]);
        for ((member, activations), derivative) in group.members.iter().zip(&space.activations).zip(derivatives) {
            self.backward(member, activations, derivative, &mut space.static_sums, gradient);
        }
        for square in squares {
            for embedding in view.static_embeddings(square) {
                add(&mut gradient.embeddings[embedding], &space.static_sums[square.index()]);
            }
        }
        loss
    }

    /// Scores `member` into `activations`.
    #[inline(always)]
    fn forward(
        &self,
        member: &Member,
        view: &View,
        static_sums: &[Channels; Square::COUNT],
        activations: &mut Activations,
    ) {
        activations.view_squares.iter_mut().zip(member.pieces).for_each(|(viewed, piece)| *viewed = view.square(piece));
        let view_squares = &activations.view_squares[..member.pieces.len()];
        let mut pool = [0.0; CHANNELS];
        for (piece, square) in member.pieces.iter().enumerate() {
            let mut sum = static_sums[square.index()];
            for offset in offsets(view_squares, piece) {
                add(&mut sum, &self.embeddings[offset]);
            }
            add(&mut pool, &array::from_fn(|channel| if sum[channel] > 0.0 { sum[channel] * POOL_GAIN } else { 0.0 }));
            activations.accumulators[piece] = sum;
        }
        activations.inputs[..CHANNELS].copy_from_slice(&pool);
        for (index, input) in activations.inputs[CHANNELS..].iter_mut().enumerate() {
            *input = (f32::from(member.features[index]) - FEATURE_CENTRES[index]) * FEATURE_GAIN;
        }
        let mut units = [0.0; UNITS];
        for (input, weights) in activations.inputs.iter().zip(&self.units) {
            add(&mut units, &array::from_fn(|unit| weights[unit] * input));
        }
        let sign = |unit| if unit < UNITS / 2 { 1.0 } else { -1.0 };
        activations.derivatives = array::from_fn(|unit| if unit == 0 || units[unit] > 0.0 { sign(unit) } else { 0.0 });
        activations.score = units.iter().zip(activations.derivatives).map(|(unit, derivative)| unit * derivative).sum();
    }

    /// Backpropagates `derivative`, which is the derivative of the loss in the score of `member`.
    #[inline(always)]
    fn backward(
        &self,
        member: &Member,
        activations: &Activations,
        derivative: f32,
        static_sums: &mut [Channels; Square::COUNT],
        gradient: &mut Self,
    ) {
        let units = activations.derivatives.map(|unit| unit * derivative);
        for (input, weights) in activations.inputs.iter().zip(&mut gradient.units) {
            add(weights, &array::from_fn(|unit| units[unit] * input));
        }
        let mut pool = [0.0; CHANNELS];
        for (unit, derivative) in units.iter().enumerate().filter(|(_, derivative)| **derivative != 0.0) {
            add(&mut pool, &array::from_fn(|channel| self.units[channel][unit] * derivative * POOL_GAIN));
        }
        let view_squares = &activations.view_squares[..member.pieces.len()];
        for (piece, square) in member.pieces.iter().enumerate() {
            let sum = array::from_fn(
                |channel| if activations.accumulators[piece][channel] > 0.0 { pool[channel] } else { 0.0 },
            );
            add(&mut static_sums[square.index()], &sum);
            for offset in offsets(view_squares, piece) {
                add(&mut gradient.embeddings[offset], &sum);
            }
        }
    }

    /// The weights as the solver reads them: rounded, with the gains and centres folded in.
    pub(crate) fn to_file(&self) -> Vec<u8> {
        let mut units = self.units;
        units[..CHANNELS].as_flattened_mut().iter_mut().for_each(|weight| *weight *= POOL_GAIN);
        units[CHANNELS..].as_flattened_mut().iter_mut().for_each(|weight| *weight *= FEATURE_GAIN);
        for unit in 0..UNITS {
            let shift: f32 =
                units[CHANNELS..].iter().zip(FEATURE_CENTRES).map(|(weights, centre)| weights[unit] * centre).sum();
            units[INPUTS - 1][unit] -= shift / f32::from(BIAS_FEATURE);
        }
        let embeddings = self.embeddings.as_flattened().iter().map(|weight| weight * f32::from(INPUT_SCALE));
        let scaled = embeddings.chain(units.as_flattened().iter().map(|weight| weight * f32::from(UNIT_SCALE)));
        network::encode(scaled.map(|weight| i16::try_from(weight.round() as i32).expect("a weight fits the file")))
    }
}

/// The offset from one piece to each of the others.
#[inline(always)]
fn offsets(view_squares: &[ViewSquare], piece: usize) -> impl Iterator<Item = usize> {
    let other = move |after: usize| if after < view_squares.len() { after } else { after - view_squares.len() };
    (piece + 1..piece + view_squares.len()).map(move |after| view_squares[piece].offset_to(view_squares[other(after)]))
}

#[cfg(test)]
mod tests {
    use febehrance_solver::{
        heuristic::{Child, Heuristic, Score},
        internals::network::Weights,
    };
    use rand_chacha::{
        ChaCha8Rng,
        rand_core::{Rng, SeedableRng},
    };

    use super::*;
    use crate::testing;

    fn weights_mut(network: &mut Network) -> impl Iterator<Item = &mut f32> {
        network.embeddings.as_flattened_mut().iter_mut().chain(network.units.as_flattened_mut())
    }

    fn random_network() -> Box<Network> {
        let mut network = Network::zero();
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        weights_mut(&mut network).for_each(|weight| *weight = (rng.next_u32() as f32 / u32::MAX as f32 - 0.5) * 0.4);
        network
    }

    /// Central differences, on weights from every table. Where a step crosses the kink of a clipped unit they are off,
    /// so the test is on the error of all the weights together.
    #[test]
    fn the_gradient_agrees_with_finite_differences() {
        const STEP: f32 = 1e-3;
        let groups = testing::groups(1);
        let mut network = random_network();
        let mut space = Workspace::new();
        for group in groups.iter().step_by(16) {
            let mut gradient = Network::zero();
            network.loss(group, &mut space, Some(&mut gradient));
            let gradient: Vec<f32> = weights_mut(&mut gradient).map(|weight| *weight).collect();
            let starts = [0, network::GOAL_TABLE, network::WALL_TABLE, EMBEDDINGS].map(|first| first * CHANNELS);
            for (first, end) in starts.into_iter().zip(starts[1..].iter().copied().chain([gradient.len()])) {
                // Most embeddings are not used by one group. Take some of those, and more of the rest.
                let (used, unused): (Vec<_>, Vec<_>) = (first..end).partition(|&index| gradient[index] != 0.0);
                let some = |all: Vec<usize>, count: usize| {
                    let stride = all.len() / count + 1;
                    all.into_iter().step_by(stride)
                };
                let mut error = 0.0;
                let mut size = 0.0;
                for index in some(used, 40).chain(some(unused, 10)) {
                    let mut loss_after = |change| {
                        *weights_mut(&mut network).nth(index).unwrap() += change;
                        network.loss(group, &mut space, None)
                    };
                    let [above, below, _] = [STEP, -2.0 * STEP, STEP].map(&mut loss_after);
                    error += ((above - below) / (2.0 * STEP) - gradient[index]).abs();
                    size += gradient[index].abs();
                }
                assert!(error < 0.03 * size, "weights from {first}: an error of {error} in {size}");
            }
        }
    }

    #[test]
    fn the_solver_gives_the_same_scores_from_the_file() {
        let network = random_network();
        let mut space = Workspace::new();
        let weights = Weights::read(&network.to_file()).unwrap();
        for group in testing::groups(1) {
            network.loss(&group, &mut space, None);
            let mut scorer = weights.scorer(&group.puzzle);
            for (member, activations) in group.members.iter().zip(&space.activations) {
                // A move that goes nowhere scores the position itself.
                let pieces = member.pieces.iter().collect::<Vec<_>>();
                let mut score = [Score::default()];
                scorer.prepare(&pieces);
                scorer.score(&[Child::new(0, pieces[0])], &mut score);
                let found = score[0].0 as f32 / f32::from(INPUT_SCALE) / f32::from(UNIT_SCALE);
                assert!((found - activations.score).abs() < 0.15, "{found} against {}", activations.score);
            }
        }
    }
}
