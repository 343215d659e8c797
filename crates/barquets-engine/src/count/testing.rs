//! Random rules and evidence, for tests.

use grid_core::Size;
use proptest::{prelude::*, sample::Index};

use super::{
    counter::Counter,
    oracle::{self, Ships},
};
use crate::{
    evidence::{Answer, AnswerKind, Evidence},
    rules::{Fleet, Rules, Touching},
};

/// The shots of a position. Each is answered from one layout, or now and then from another or at random.
/// Half of the sinkings have no length.
#[derive(Clone, Debug)]
pub(crate) struct Script {
    kind: AnswerKind,
    layouts: [Index; 2],
    /// A cell, whether to take it from the cells of the ships, and where its answer comes from.
    shots: Vec<(Index, bool, u16)>,
}

impl Script {
    pub(crate) fn any(shots: usize) -> impl Strategy<Value = Self> {
        let kind = prop::sample::select(&[AnswerKind::Distance, AnswerKind::Sunk, AnswerKind::Plain][..]);
        let shots = prop::collection::vec((any::<Index>(), prop::bool::weighted(0.3), 0..60_u16), 0..=shots);
        (kind, any::<[Index; 2]>(), shots).prop_map(|(kind, layouts, shots)| Self { kind, layouts, shots })
    }

    pub(crate) fn evidence(&self, rules: &Rules, layouts: &[Ships]) -> Evidence {
        let mut evidence = Evidence::new(rules.clone(), self.kind);
        if layouts.is_empty() {
            return evidence;
        }
        let [truth, other] = self.layouts.each_ref().map(|index| index.get(layouts));
        let (board, afloat): (Vec<_>, Vec<_>) =
            (rules.size().cells().collect(), truth.iter().flat_map(|ship| ship.cells()).collect());
        let mut cells = Vec::new();
        for &(ref index, is_aimed, source) in &self.shots {
            let cell = *index.get(if is_aimed { &afloat } else { &board });
            if cells.contains(&cell) {
                continue;
            }
            cells.push(cell);
            let told = |ships| oracle::answers(rules, ships, self.kind, &cells).last().unwrap();
            let answer = match (source, self.kind) {
                (1..=3, AnswerKind::Distance) => Answer::MissAt { distance: source * source / 2 + 1 },
                (1..=3, AnswerKind::Sunk) => Answer::Sunk { length: source },
                (0..=5, _) => told(other),
                _ => told(truth),
            };
            let hides_length = matches!(answer, Answer::Sunk { .. }) && cells.len().is_multiple_of(2);
            evidence.record(cell, if hides_length { Answer::SunkAnyLength } else { answer }).unwrap();
        }
        evidence
    }
}

pub(crate) fn any_rules(
    size: impl Strategy<Value = (u16, u16)>,
    lengths: impl Strategy<Value = Vec<u16>>,
) -> impl Strategy<Value = Rules> {
    let touching = prop_oneof![Just(Touching::Forbidden), Just(Touching::Allowed)];
    (size, lengths, touching).prop_map(|((width, height), lengths, touching)| {
        Rules::new(Size::new(width, height).unwrap(), Fleet::new(lengths).unwrap(), touching).unwrap()
    })
}

/// Rules with few enough layouts to list.
pub(crate) fn small_rules() -> impl Strategy<Value = Rules> {
    let rules = any_rules((1..=7_u16, 1..=6_u16), prop::collection::vec(1..=4_u16, 1..=5));
    rules.prop_filter("too many layouts, or none", |rules| {
        let layouts = Counter::new(rules.clone()).count().unwrap();
        layouts <= 1500 && (layouts > 0 || rules.size().area() == 12)
    })
}
