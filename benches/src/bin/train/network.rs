//! The network in floating point: its loss on a group, the gradient of that, and the weight file.

use std::array;

use febehrance_solver::PieceCount;
use febehrance_solver::internals::design::{
    BIAS_FEATURE, CHANNELS, FEATURES, FILE_BYTES, INPUT_SCALE, INPUTS, Spot, UNIT_SCALE, UNITS, VECTORS, View,
};
use grid_core::{Bitboard, Square};

use crate::group::{GOOD, Group, MEMBERS, Member};

pub(crate) type Vector = [f32; CHANNELS];

/// Inputs are brought near zero and one while fitting. The weight file takes them raw.
const POOL_GAIN: f32 = 0.25;
pub(crate) const FEATURE_GAIN: f32 = 0.1;
const FEATURE_CENTRES: [f32; FEATURES] = [40., 6., 3., 12., 14., 16., 18., 11., 13., 15., 17., 12., 14., 16., 18., 22.];

#[repr(C, align(64))]
pub(crate) struct Network {
    pub(crate) vectors: [Vector; VECTORS],
    pub(crate) units: [[f32; UNITS]; INPUTS],
}

/// What the backward pass needs of one member.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Pass {
    sums: [Vector; PieceCount::MAX],
    inputs: [f32; INPUTS],
    /// The slope of the score in each unit.
    slopes: [f32; UNITS],
    spots: [Spot; PieceCount::MAX],
    score: f32,
}

/// The members of a group share most of their squares, so each square's scenery is summed once.
#[repr(C, align(64))]
pub(crate) struct Workspace {
    scenery: [Vector; Square::COUNT],
    passes: [Pass; MEMBERS],
}

#[inline(always)]
pub(crate) fn add<const N: usize>(sum: &mut [f32; N], part: &[f32; N]) {
    *sum = array::from_fn(|index| sum[index] + part[index]);
}

impl Workspace {
    pub(crate) fn new() -> Box<Self> {
        let pass =
            Pass { sums: [[0.0; _]; _], inputs: [0.0; _], slopes: [0.0; _], spots: [Spot::default(); _], score: 0.0 };
        Box::new(Self { scenery: [[0.0; _]; _], passes: [pass; _] })
    }
}

impl Network {
    pub(crate) fn zero() -> Box<Self> {
        Box::new(Self { vectors: [[0.0; _]; _], units: [[0.0; _]; _] })
    }

    /// How badly each good member is told from the others, if lower scores mean likelier. Adds to `gradient`, if any.
    #[inline(always)]
    pub(crate) fn loss(&self, group: &Group, space: &mut Workspace, gradient: Option<&mut Self>) -> f32 {
        let view = View::of(&group.puzzle);
        let squares: Bitboard = group.members.iter().fold(Bitboard::EMPTY, |all, member| all | member.pieces);
        for square in squares {
            let mut sum = [0.0; _];
            for vector in view.scenery(square) {
                add(&mut sum, &self.vectors[vector]);
            }
            space.scenery[square.index()] = sum;
        }
        for (member, pass) in group.members.iter().zip(&mut space.passes) {
            self.forward(member, &view, &space.scenery, pass);
        }
        let scores = space.passes.each_ref().map(|pass| pass.score);
        let (loss, slopes) = softmax_loss(scores);
        let Some(gradient) = gradient else { return loss };

        squares.iter().for_each(|square| space.scenery[square.index()] = [0.0; _]);
        for ((member, pass), slope) in group.members.iter().zip(&space.passes).zip(slopes) {
            self.backward(member, pass, slope, &mut space.scenery, gradient);
        }
        for square in squares {
            for vector in view.scenery(square) {
                add(&mut gradient.vectors[vector], &space.scenery[square.index()]);
            }
        }
        loss
    }

    #[inline(always)]
    fn forward(&self, member: &Member, view: &View, scenery: &[Vector; Square::COUNT], pass: &mut Pass) {
        pass.spots.iter_mut().zip(member.pieces).for_each(|(spot, piece)| *spot = view.spot(piece));
        let spots = &pass.spots[..member.pieces.len()];
        let mut pool = [0.0; CHANNELS];
        for (piece, square) in member.pieces.iter().enumerate() {
            let mut sum = scenery[square.index()];
            for offset in offsets(spots, piece) {
                add(&mut sum, &self.vectors[offset]);
            }
            add(&mut pool, &array::from_fn(|channel| if sum[channel] > 0.0 { sum[channel] * POOL_GAIN } else { 0.0 }));
            pass.sums[piece] = sum;
        }
        pass.inputs[..CHANNELS].copy_from_slice(&pool);
        for (index, input) in pass.inputs[CHANNELS..].iter_mut().enumerate() {
            *input = (f32::from(member.features[index]) - FEATURE_CENTRES[index]) * FEATURE_GAIN;
        }
        let mut units = [0.0; UNITS];
        for (input, weights) in pass.inputs.iter().zip(&self.units) {
            add(&mut units, &array::from_fn(|unit| weights[unit] * input));
        }
        let sign = |unit| if unit < UNITS / 2 { 1.0 } else { -1.0 };
        pass.slopes = array::from_fn(|unit| if unit == 0 || units[unit] > 0.0 { sign(unit) } else { 0.0 });
        pass.score = units.iter().zip(pass.slopes).map(|(unit, slope)| unit * slope).sum();
    }

    #[inline(always)]
    fn backward(
        &self,
        member: &Member,
        pass: &Pass,
        slope: f32,
        scenery: &mut [Vector; Square::COUNT],
        gradient: &mut Self,
    ) {
        let units = pass.slopes.map(|unit| unit * slope);
        for (input, weights) in pass.inputs.iter().zip(&mut gradient.units) {
            add(weights, &array::from_fn(|unit| units[unit] * input));
        }
        let mut pool = [0.0; CHANNELS];
        for (unit, slope) in units.iter().enumerate().filter(|(_, slope)| **slope != 0.0) {
            add(&mut pool, &array::from_fn(|channel| self.units[channel][unit] * slope * POOL_GAIN));
        }
        let spots = &pass.spots[..member.pieces.len()];
        for (piece, square) in member.pieces.iter().enumerate() {
            let sum = array::from_fn(|channel| if pass.sums[piece][channel] > 0.0 { pool[channel] } else { 0.0 });
            add(&mut scenery[square.index()], &sum);
            for offset in offsets(spots, piece) {
                add(&mut gradient.vectors[offset], &sum);
            }
        }
    }

    /// The weights as the solver reads them: rounded, with the gains and centres folded in.
    pub(crate) fn to_file(&self) -> Box<[u8; FILE_BYTES]> {
        let mut units = self.units;
        units[..CHANNELS].as_flattened_mut().iter_mut().for_each(|weight| *weight *= POOL_GAIN);
        units[CHANNELS..].as_flattened_mut().iter_mut().for_each(|weight| *weight *= FEATURE_GAIN);
        for unit in 0..UNITS {
            let shift: f32 =
                units[CHANNELS..].iter().zip(FEATURE_CENTRES).map(|(weights, centre)| weights[unit] * centre).sum();
            units[INPUTS - 1][unit] -= shift / f32::from(BIAS_FEATURE);
        }
        let vectors = self.vectors.as_flattened().iter().map(|weight| weight * f32::from(INPUT_SCALE));
        let scaled = vectors.chain(units.as_flattened().iter().map(|weight| weight * f32::from(UNIT_SCALE)));
        let rounded = scaled.map(|weight| i16::try_from(weight.round() as i32).expect("a weight fits the file"));
        rounded.flat_map(i16::to_le_bytes).collect::<Vec<_>>().try_into().expect("the network has the file's shape")
    }
}

/// The offset from one piece to each of the others.
#[inline(always)]
fn offsets(spots: &[Spot], piece: usize) -> impl Iterator<Item = usize> {
    let other = move |after: usize| if after < spots.len() { after } else { after - spots.len() };
    (piece + 1..piece + spots.len()).map(move |after| spots[piece].offset_to(spots[other(after)]))
}

/// The mean over the good members of the cross-entropy against the others, and its slope in each score.
#[inline(always)]
fn softmax_loss(scores: [f32; MEMBERS]) -> (f32, [f32; MEMBERS]) {
    let best = scores.into_iter().fold(f32::INFINITY, f32::min);
    let odds = scores.map(|score| (best - score).max(-25.0).exp());
    let others: f32 = odds[GOOD..].iter().sum();
    let (mut loss, mut slopes) = (0.0, [0.0; MEMBERS]);
    for good in 0..GOOD {
        let all = odds[good] + others;
        loss += (all / odds[good]).ln() / GOOD as f32;
        slopes[good] = others / all / GOOD as f32;
        for other in GOOD..MEMBERS {
            slopes[other] -= odds[other] / all / GOOD as f32;
        }
    }
    (loss, slopes)
}
