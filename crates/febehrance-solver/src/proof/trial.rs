//! The search for a route of one given length.

use super::{
    Means, Pause, Waypoint,
    ends::{End, Ends, Span},
    halving::{Case, Course},
};

#[derive(Clone, Copy, Debug)]
pub(super) enum Verdict {
    RuledOut,
    /// A route passes here. On a route of two moves or more it is neither end.
    Met(Waypoint),
}

pub(super) struct Trial {
    length: usize,
    /// The positions expanded for this length.
    cost: u64,
    method: Method,
    verdict: Option<Verdict>,
}

enum Method {
    /// Two fronts grow until they meet, the smaller first.
    Meeting(Span),
    /// The cases that [`super::halving`] has yet to settle, the next one last.
    Halving(Box<Course>, Vec<Case>),
}

impl Trial {
    pub(super) fn meeting(ends: &Ends, length: usize) -> Self {
        Self { length, cost: 0, method: Method::Meeting(ends.span(length)), verdict: None }
    }

    /// `None` if the puzzle has no [`Course`].
    pub(super) fn halving(ends: &Ends, length: usize) -> Option<Self> {
        let mut course = Box::new(Course::new(ends, length)?);
        let cases = vec![course.first_case(ends, length)];
        Some(Self { length, cost: 0, method: Method::Halving(course, cases), verdict: None })
    }

    /// A trial of another puzzle, by this one's method where it can be.
    pub(super) fn alike(&self, ends: &Ends, length: usize) -> Self {
        let halving = self.is_halving().then(|| Self::halving(ends, length));
        halving.flatten().unwrap_or_else(|| Self::meeting(ends, length))
    }

    pub(super) fn is_halving(&self) -> bool {
        matches!(self.method, Method::Halving(..))
    }

    pub(super) fn is_ruled_out(&self) -> bool {
        matches!(self.verdict, Some(Verdict::RuledOut))
    }

    pub(super) fn length(&self) -> usize {
        self.length
    }

    pub(super) fn cost(&self) -> u64 {
        self.cost
    }

    pub(super) fn restart(&mut self, ends: &Ends, length: usize) {
        (self.length, self.cost, self.verdict) = (length, 0, None);
        self.rewind(ends);
    }

    /// Lets go of the layers.
    fn rewind(&mut self, ends: &Ends) {
        match &mut self.method {
            Method::Meeting(span) => *span = ends.span(self.length),
            Method::Halving(course, cases) => *cases = vec![course.first_case(ends, self.length)],
        }
    }

    /// Goes on from where it paused.
    pub(super) fn run(&mut self, ends: &Ends, means: &mut Means<'_>) -> Result<Verdict, Pause> {
        if let Some(verdict) = self.verdict {
            return Ok(verdict);
        }
        let before = means.meter.spent();
        let outcome = match &mut self.method {
            Method::Meeting(span) => meet(ends, span, means),
            Method::Halving(course, cases) => course.settle(ends, cases, means),
        };
        self.cost += means.meter.spent() - before;
        self.verdict = Some(outcome?);
        self.rewind(ends);
        outcome
    }
}

fn meet(ends: &Ends, span: &mut Span, means: &mut Means<'_>) -> Result<Verdict, Pause> {
    while !span.is_dead() {
        if span.gap() == 0 {
            return Ok(span.waypoint(means.alarm)?.map_or(Verdict::RuledOut, Verdict::Met));
        }
        match &ends.symmetries.swapping {
            Some(mapping) if span[End::Starts].depth > span[End::Goals].depth => ends.mirror(span, mapping, means)?,
            Some(_) => ends.deepen(span, End::Starts, None, &[], means)?,
            None => ends.deepen(span, span.cheaper_end(), None, &[], means)?,
        }
    }
    Ok(Verdict::RuledOut)
}
