//! Kingma and Ba's Adam, with the decoupled weight decay of Loshchilov and Hutter.

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.995;
const EPSILON: f32 = 1e-3;
/// Keeps the averages of a weight that sees no gradient clear of subnormal numbers, which are very slow.
const FLOOR: f32 = 1e-20;

#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub(crate) rate: f32,
    pub(crate) decay: f32,
}

/// The running averages of some weights.
pub(crate) struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub(crate) fn new(len: usize) -> Self {
        Self { means: vec![0.0; len], squares: vec![0.0; len], steps: 0 }
    }

    #[inline(always)]
    pub(crate) fn step(&mut self, weights: &mut [f32], gradients: &[f32], pace: Pace) {
        self.steps += 1;
        let unbias = 1.0 / (1.0 - SQUARE_MEMORY.powi(self.steps));
        for (((weight, gradient), mean), square) in
            weights.iter_mut().zip(gradients).zip(&mut self.means).zip(&mut self.squares)
        {
            *mean = MEAN_MEMORY * *mean + (1.0 - MEAN_MEMORY) * gradient + FLOOR;
            *square = SQUARE_MEMORY * *square + (1.0 - SQUARE_MEMORY) * gradient * gradient + FLOOR;
            *weight -= pace.rate * (*mean / ((*square * unbias).sqrt() + EPSILON) + pace.decay * *weight);
        }
    }
}
