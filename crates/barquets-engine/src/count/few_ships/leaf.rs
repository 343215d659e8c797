//! The ways to place up to three ships, by a formula.
//!
//! Tell the ships apart for now. Let ship `j` have `n(j)` placements, of which `d(j, a)` meet the footprint `a`. With
//! the first ship at `a`, a second has `n(2) - d(2, a)` places. For a third, take all pairs `(b, c)` that are clear of
//! `a`, and remove those in which `b` meets `c`, by inclusion and exclusion:
//!
//! ```text
//! ways(a) = (n(2) - d(2, a)) * (n(3) - d(3, a))
//!           - the pairs (b, c) that meet
//!           + the sum of d(3, b) over the b that meet a
//!           + the sum of d(2, c) over the c that meet a
//!           - the pairs (b, c) that meet each other and a
//! ```
//!
//! `planes` gives each term for every `a` at once. If the other two ships are equal, `ways(a)` counts each layout with
//! a ship at `a` twice. A ship has at most 1,352 placements, so 32 bits hold every term.

use std::{array, iter};

use fearless_simd::{Level, Select, Simd, dispatch, i32x16, mask32x16, prelude::*};
use smallvec::SmallVec;

use super::{
    branch::LEAF_SHIPS,
    planes::{Cover, Frame, LANES, Plane, Sections, Weights},
};
use crate::packing::{Rest, Space, count};

const WEIGHTS_PLANES: usize = size_of::<Weights>() / size_of::<Plane>();
const COVER_PLANES: usize = size_of::<Cover>() / size_of::<Plane>();
const SECTIONS_PLANES: usize = size_of::<Sections>() / size_of::<Plane>();

/// A group that has ships at a leaf.
#[derive(Clone, Copy, Debug)]
struct Member {
    group: usize,
    length: usize,
    ships: usize,
    placements: i32,
}

/// The planes that the formula works in. The arrays have an item for each member.
#[derive(Debug)]
pub(super) struct Formula<'a> {
    space: &'a Space,
    level: Level,
    frame: Frame,
    /// 1 for an available placement, and 0 for any other.
    available: [Weights; LEAF_SHIPS],
    covers: [Cover; LEAF_SHIPS],
    /// `meeting[i][j]` is `d(j, a)` for each available placement `a` of `i`, and 0 for any other.
    meeting: [[Weights; LEAF_SHIPS]; LEAF_SHIPS],
    /// The cover that gives the last three terms.
    correction: Cover,
    sections: Sections,
}

impl<'a> Formula<'a> {
    pub(super) fn new(level: Level, space: &'a Space) -> Self {
        let frame = Frame::new(space);
        let weights = |_| array::from_fn(|_| frame.plane());
        let cover = |_| array::from_fn(|_| frame.plane());
        Self {
            space,
            level,
            frame,
            available: array::from_fn(weights),
            covers: array::from_fn(cover),
            meeting: array::from_fn(|_| array::from_fn(weights)),
            correction: cover(0),
            sections: array::from_fn(weights),
        }
    }

    /// The memory of its planes.
    pub(super) fn bytes(space: &Space) -> u64 {
        let of_member = WEIGHTS_PLANES + COVER_PLANES + LEAF_SHIPS * WEIGHTS_PLANES;
        let planes = LEAF_SHIPS * of_member + COVER_PLANES + SECTIONS_PLANES;
        (planes * Frame::new(space).len() * size_of::<i32>()) as u64
    }

    /// The layouts of a leaf. Adds those that have each placement to `credits`. Both are multiplied by `sign`.
    pub(super) fn count(&mut self, rest: &Rest, sign: i32, credits: &mut [i64]) -> i64 {
        dispatch!(self.level, simd => self.count_with(simd, rest, sign, credits))
    }

    #[inline(always)]
    fn count_with<S: Simd>(&mut self, simd: S, rest: &Rest, sign: i32, credits: &mut [i64]) -> i64 {
        let mut members = SmallVec::<[Member; LEAF_SHIPS]>::new();
        for (group, &ships) in rest.left.iter().enumerate().filter(|&(_, &ships)| ships > 0) {
            let sheets = &rest.available[self.space.words_of(group)];
            self.unpack(simd, sheets, members.len());
            let length = self.space.lengths[group].into();
            let placements = count(sheets) as i32;
            members.push(Member { group, length, ships: ships.into(), placements });
        }
        if rest.ships() > 1 {
            self.find_meeting(simd, &members);
        }

        let frame = self.frame;
        let mut layouts = sign.into();
        for (own, member) in members.iter().enumerate() {
            let copies =
                |(index, other): (usize, &Member)| iter::repeat_n(index, other.ships - usize::from(index == own));
            let others: SmallVec<[usize; 2]> = members.iter().enumerate().flat_map(copies).collect();
            let clashes = if let [j, k] = others[..] { self.prepare_correction(simd, &members, j, k) } else { 0 };
            let halving = u32::from(matches!(others[..], [j, k] if j == k));
            let mut sum = 0;
            let sheets =
                credits[64 * self.space.words_of(member.group).start..].chunks_mut(64 * self.space.sheet_words);
            for (along, sheet) in sheets.take(2).enumerate() {
                for (at, credits) in frame.vectors().zip(sheet.as_chunks_mut::<LANES>().0) {
                    let mut ways = i32x16::splat(simd, 1);
                    for &other in &others {
                        ways *= i32x16::splat(simd, members[other].placements)
                            - self.meeting[own][other][along].load(simd, at);
                    }
                    if others.len() == 2 {
                        ways += frame.gather(simd, &self.sections, along, member.length, at) - clashes;
                    }
                    ways = (ways >> halving) * self.available[own][along].load(simd, at) * sign;
                    sum += i64::from(ways.reduce_sum());
                    *credits = array::from_fn(|lane| credits[lane] + i64::from(ways[lane]));
                }
            }
            // Every member gives the same number.
            layouts = sum / member.ships as i64;
        }
        layouts
    }

    /// Turns a group's two sheets of bits into the planes of `member`.
    #[inline(always)]
    fn unpack<S: Simd>(&mut self, simd: S, sheets: &[u64], member: usize) {
        let one = i32x16::splat(simd, 1);
        let zero = i32x16::splat(simd, 0);
        for (sheet, plane) in iter::zip(sheets.chunks(self.space.sheet_words), &mut self.available[member]) {
            for at in self.frame.vectors() {
                let cell = at - self.frame.start;
                plane.store(at, mask32x16::from_bitmask(simd, sheet[cell / 64] >> (cell % 64)).select(one, zero));
            }
        }
    }

    /// Fills `covers` and `meeting`.
    #[inline(always)]
    fn find_meeting<S: Simd>(&mut self, simd: S, members: &[Member]) {
        let frame = self.frame;
        for (j, other) in members.iter().enumerate() {
            for plane in &mut self.covers[j][..frame.features()] {
                for at in frame.vectors() {
                    plane.store(at, i32x16::splat(simd, 0));
                }
            }
            frame.scatter(simd, &self.available[j], other.length, 1, &mut self.covers[j]);
            frame.cut(simd, &self.covers[j], &mut self.sections);
            for (i, member) in members.iter().enumerate().filter(|&(i, member)| i != j || member.ships > 1) {
                for (along, plane) in self.meeting[i][j].iter_mut().enumerate() {
                    for at in frame.vectors() {
                        let meeting = frame.gather(simd, &self.sections, along, member.length, at);
                        plane.store(at, meeting * self.available[i][along].load(simd, at));
                    }
                }
            }
        }
    }

    /// Makes `sections` give the last three terms for the other ships `j` and `k`. Returns their pairs that meet.
    #[inline(always)]
    fn prepare_correction<S: Simd>(&mut self, simd: S, members: &[Member], j: usize, k: usize) -> i32 {
        let frame = self.frame;
        for (feature, plane) in self.correction[..frame.features()].iter_mut().enumerate() {
            for at in frame.vectors() {
                plane.store(at, -self.covers[j][feature].load(simd, at) * self.covers[k][feature].load(simd, at));
            }
        }
        // For equal ships the two sums are the same.
        let (sums, times) = if j == k { (1, 2) } else { (2, 1) };
        for &(from, to) in &[(j, k), (k, j)][..sums] {
            frame.scatter(simd, &self.meeting[from][to], members[from].length, times, &mut self.correction);
        }
        frame.cut(simd, &self.correction, &mut self.sections);

        let ([horizontal, vertical], mut clashes) = (&self.meeting[j][k], i32x16::splat(simd, 0));
        for at in frame.vectors() {
            clashes += horizontal.load(simd, at) + vertical.load(simd, at);
        }
        clashes.reduce_sum()
    }
}
