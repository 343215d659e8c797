//! A Markov chain over the layouts that fit.
//!
//! The hits `X X . X X` may be one ship of five or two ships of two. To get from one to the other, three ships must move
//! at once, and other positions need more. So this chain moves one ship at a time, but through boards that have
//! *faults*: a clue may be unmet, and a ship may be ashore. Each fault has a weight of at most 1, and a board's weight is
//! the product of its faults'. The layouts that fit are the boards with no fault, so they all weigh the same.
//!
//! A *step* lifts the next ship in turn, and puts it anywhere that is free, or ashore, in proportion to the weight of the
//! board that results. That is Gibbs sampling. An *excursion* takes steps until the board fits again. One that has gone
//! on for too long is undone, and the ships then take their turns in the opposite order.
//!
//! **Under any fixed weights, excursions keep all layouts equally likely.**
//! A step from board `a` to board `b` is as likely as the step back,
//! times `weight(b) / weight(a)`. Along an excursion those ratios cancel, since both ends weigh 1. So it is as likely as
//! its reverse, which is as long, and takes the ships in the opposite order. The chance of arriving at a layout is thus
//! the chance of leaving it with the order reversed. An excursion that is undone, and reverses the order, supplies the
//! rest of 1.
//!
//! **Every layout can be reached**, in one excursion: all ships go ashore, and then each to its new place.
//!
//! Neither says how soon the chain forgets its start, and the weights do change, though ever more seldom. So what the
//! chain gives is an estimate.

use fearless_simd::{Level, dispatch};
use rand_chacha::ChaCha8Rng;
use rand_core::Rng;

use super::{
    board::{Berth, Board},
    list::LayoutList,
    weights::{Fault, Weights},
};
use crate::packing::{Placement, Rest, Space, WORD_BITS, Work, members, select};

/// A *sweep* is a step for each ship. This many are made however little work is allowed.
const MIN_SWEEPS: usize = 16;

/// An excursion is undone after this many sweeps.
const MAX_EXCURSION_SWEEPS: usize = 64;

/// The [`Work`] of a step, apart from its loops over ships and clues, and that of testing one class against one clue.
const STEP_WORK: usize = 80;
const CLUE_TEST_WORK: usize = 2;

/// The chain, at a layout that fits.
pub(crate) struct Walk<'a> {
    space: &'a Space,
    /// Ships that every layout has. They take no steps.
    pinned: Vec<Placement>,
    board: Board<'a>,
    weights: Weights,
    /// The board's ships, in the order of their turns.
    order: Vec<usize>,
    /// Whose turn is next, as an index into `order`.
    turn: usize,
    /// The steps of the excursion, each as the ship and where it came from.
    trail: Vec<(usize, Berth)>,
    /// Room for one step's choices.
    classes: Vec<Class>,
    /// What this sample has spent on sorting placements by the clues that they meet. It depends on the faults.
    sorting: Work,
}

/// Free placements, in one word of a set, that meet the same of the unmet clues.
#[derive(Clone, Copy, Debug)]
struct Class {
    word: usize,
    members: u64,
    /// Of each member.
    weight: f64,
    /// The weight of all members of this class and of those before it.
    total: f64,
}

impl<'a> Walk<'a> {
    /// `start` is a layout of `space`.
    pub(crate) fn new(space: &'a Space, start: &[Placement]) -> Self {
        let mut rest = Rest::root(space);
        let mut pinned = Vec::new();
        while let Some(clue) = rest.hardest_clue(space).filter(|clue| clue.placements == 1)
            && let Some(only) = { members(&rest.available.and(space.meeting(clue.of))).next() }
        {
            rest = rest.branch(space, only);
            pinned.push(only);
        }
        let loose: Vec<Placement> = start.iter().copied().filter(|ship| !pinned.contains(ship)).collect();
        Self {
            space,
            pinned,
            weights: Weights::new(space, &rest),
            board: Board::new(space, rest, &loose),
            order: (0..loose.len()).collect(),
            turn: 0,
            trail: Vec::new(),
            classes: Vec::new(),
            sorting: Work::default(),
        }
    }

    /// Walks on for this many `sweeps`, or as many as `work` pays for, and returns at least one of the layouts on the way.
    ///
    /// It keeps one after as many excursions as there are ships, so at most one for each sweep, and the one at which it
    /// stops.
    pub(crate) fn sample(&mut self, sweeps: usize, work: Work, rng: &mut ChaCha8Rng) -> LayoutList {
        let ships = self.order.len();
        let step_work = STEP_WORK + ships * self.space.sheet_words;
        let sweeps = sweeps.min(work.times(Work((ships * step_work) as f64))).max(MIN_SWEEPS);
        let longest = ships * sweeps.min(MAX_EXCURSION_SWEEPS);
        let mut steps_left = ships * sweeps;
        self.sorting = Work::default();
        let mut layouts = LayoutList::new(self.space);
        // The dispatch brings the processor's instruction for counting bits.
        dispatch!(Level::new(), _ => loop {
            for _ in 0..ships {
                if steps_left > 0 {
                    self.make_excursion(longest, rng);
                    steps_left = if self.sorting > work { 0 } else { steps_left.saturating_sub(self.trail.len()) };
                }
            }
            layouts.push(self.layout());
            if steps_left == 0 {
                break layouts;
            }
        })
    }

    #[inline(always)]
    pub(super) fn layout(&self) -> impl Iterator<Item = Placement> {
        self.pinned.iter().copied().chain(self.board.placements())
    }

    /// Takes steps until the board fits, or undoes them once there are `longest`.
    #[inline(always)]
    pub(super) fn make_excursion(&mut self, longest: usize, rng: &mut ChaCha8Rng) {
        let first_turn = self.turn;
        self.trail.clear();
        while self.trail.len() < longest {
            let ship = self.order[self.turn];
            self.turn = if self.turn + 1 == self.order.len() { 0 } else { self.turn + 1 };
            self.trail.push((ship, self.board.lift(ship)));
            let berth = self.draw_berth(self.board.group(ship), rng);
            self.board.put(ship, berth);
            self.weights.observe(self.board.faults());
            if self.board.fits() {
                return;
            }
        }
        for &(ship, berth) in self.trail.iter().rev() {
            self.board.lift(ship);
            self.board.put(ship, berth);
        }
        // The ship that had its turn last before the excursion has the next.
        self.order.rotate_left(first_turn);
        self.order.reverse();
        self.turn = 0;
    }

    /// A berth for the ship in hand, which is of `group`, in proportion to the weight of the faults that it leaves.
    #[inline(always)]
    fn draw_berth(&mut self, group: usize, rng: &mut ChaCha8Rng) -> Berth {
        self.classes.clear();
        let mut total = 0.0;
        for first in self.space.words_of(group).step_by(2) {
            for (word, mut free) in (first..).zip(self.board.free(first)) {
                while free != 0 {
                    let class = self.class_of_lowest(word, free, total);
                    total = class.total;
                    free &= !class.members;
                    self.classes.push(class);
                }
            }
        }
        self.sorting += Work((CLUE_TEST_WORK * self.classes.len() * self.board.unmet().len()) as f64);
        let faults_ashore = self.board.unmet().iter().copied().map(Fault::Unmet).chain([Fault::Ashore(group)]);
        total += faults_ashore.map(|fault| self.weights.of(fault)).product::<f64>();

        let point = total * f64::from(rng.next_u32()) / (f64::from(u32::MAX) + 1.0);
        let passed = self.classes.iter().filter(|class| class.total <= point).count();
        let Some(class) = self.classes.get(passed) else { return Berth::Ashore };
        let rank = (((class.total - point) / class.weight) as u32).min(class.members.count_ones() - 1);
        Berth::At(Placement::new(class.word * WORD_BITS + select(&[class.members], rank)))
    }

    /// The class of the lowest member of `free`, which is this `word` of a set. Earlier classes weigh `before`.
    #[inline(always)]
    fn class_of_lowest(&self, word: usize, free: u64, before: f64) -> Class {
        let lowest = free & free.wrapping_neg();
        let mut members = free;
        let mut weight = 1.0;
        for &clue in self.board.unmet() {
            let meeting = self.space.meeting(clue)[word];
            let is_met = meeting & lowest != 0;
            members &= if is_met { meeting } else { !meeting };
            // Indexing spares a branch that cannot be predicted.
            weight *= [self.weights.of(Fault::Unmet(clue)), 1.0][usize::from(is_met)];
        }
        Class { word, members, weight, total: before + weight * f64::from(members.count_ones()) }
    }
}
