//! The loss on one group: how badly its good members are told from the others.
//!
//! Take each member to be picked with odds of `exp(-score)`. For one good member against all the others that are not
//! good, the cross-entropy is `-ln(the chance that it is picked)`. The loss is the mean of that over the good members.

use crate::group::{GOOD, MEMBERS};

/// The loss, and its derivative in each score.
#[inline(always)]
pub(crate) fn softmax_loss(scores: [f32; MEMBERS]) -> (f32, [f32; MEMBERS]) {
    let best = scores.into_iter().fold(f32::INFINITY, f32::min);
    // Odds are taken relative to the best, and kept away from zero, so that nothing overflows.
    let odds = scores.map(|score| (best - score).max(-25.0).exp());
    let others: f32 = odds[GOOD..].iter().sum();
    let mut loss = 0.0;
    let mut derivatives = [0.0; MEMBERS];
    for good in 0..GOOD {
        let all = odds[good] + others;
        loss += (all / odds[good]).ln() / GOOD as f32;
        derivatives[good] = others / all / GOOD as f32;
        for other in GOOD..MEMBERS {
            derivatives[other] -= odds[other] / all / GOOD as f32;
        }
    }
    (loss, derivatives)
}
