//! The search for a route of one given length.

use super::{
    Means, Meeting, Pause,
    ends::{End, Ends, Span},
    halving::{Case, Course},
};

#[derive(Clone, Copy, Debug)]
pub(super) enum Verdict {
    RuledOut,
    /// A route passes here. On a route of two moves or more it is neither end.
    Met(Meeting),
}

pub(super) struct Trial {
    pub(super) length: usize,
    /// The positions expanded so far.
    pub(super) cost: u64,
    state: State,
}

enum State {
    /// Two fronts grow until they meet, the smaller first.
    Meeting(Span),
    /// What is left of a search by [`super::halving`], the next case last.
    Halving(Vec<Case>),
    Decided(Verdict),
}

impl Trial {
    /// A trial that halves along `course`, if there is one.
    pub(super) fn new(ends: &Ends, course: Option<&mut Course>, length: usize) -> Self {
        let span = ends.span(length);
        let state = match course {
            Some(course) => State::Halving(course.first_cases(span)),
            None => State::Meeting(span),
        };
        Self { length, cost: 0, state }
    }

    /// Goes on from where it paused. `course` is the one that it began with.
    pub(super) fn run(
        &mut self,
        ends: &Ends,
        course: Option<&Course>,
        means: &mut Means<'_>,
    ) -> Result<Verdict, Pause> {
        let before = means.meter.spent();
        let verdict = match (&mut self.state, course) {
            (State::Decided(verdict), _) => Ok(*verdict),
            (State::Meeting(span), _) => meet(ends, span, means),
            (State::Halving(cases), Some(course)) => course.settle(ends, cases, means),
            (State::Halving(_), None) => unreachable!("a trial keeps its course"),
        };
        self.cost += means.meter.spent() - before;
        verdict.inspect(|&verdict| self.state = State::Decided(verdict))
    }
}

fn meet(ends: &Ends, span: &mut Span, means: &mut Means<'_>) -> Result<Verdict, Pause> {
    while !span.is_dead() {
        if span.gap() == 0 {
            return Ok(span.meeting().map_or(Verdict::RuledOut, Verdict::Met));
        }
        match &ends.symmetries.swapping {
            Some(mapping) if span.fronts[0].depth > span.fronts[1].depth => ends.mirror(span, mapping, means)?,
            Some(_) => ends.deepen(span, End::Starts, None, 0, means)?,
            None => ends.deepen(span, span.cheaper_end(), None, 0, means)?,
        }
    }
    Ok(Verdict::RuledOut)
}
