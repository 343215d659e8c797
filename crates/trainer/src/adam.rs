//! Kingma and Ba's Adam, with the decoupled weight decay of Loshchilov and Hutter. Only the average of the squares is
//! corrected for starting at zero.

/// How much of its running average of the gradient, and of the squared gradient, a weight keeps at each step.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.995;
const EPSILON: f32 = 1e-3;
/// Keeps the averages of a weight that sees no gradient clear of subnormal numbers, which are very slow.
const FLOOR: f32 = 1e-20;

/// The learning rate, and the weight decay as a multiple of it.
#[derive(Clone, Copy)]
pub(crate) struct StepSize {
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
    pub(crate) fn step(&mut self, weights: &mut [f32], gradients: &[f32], size: StepSize) {
        self.steps += 1;
        let bias_correction = 1.0 / (1.0 - BETA_2.powi(self.steps));
        for (((weight, gradient), mean), square) in
            weights.iter_mut().zip(gradients).zip(&mut self.means).zip(&mut self.squares)
        {
            *mean = BETA_1 * *mean + (1.0 - BETA_1) * gradient + FLOOR;
            *square = BETA_2 * *square + (1.0 - BETA_2) * gradient * gradient + FLOOR;
            *weight -= size.rate * (*mean / ((*square * bias_correction).sqrt() + EPSILON) + size.decay * *weight);
        }
    }
}
