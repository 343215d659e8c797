//! Judging runs, and the case that a solution has failed.

use super::{
    case::TestCase,
    difference::Difference,
    hint::Hint,
    run::{Ending, Run},
    shrink::shrink,
};
use crate::text::Language;

/// Runs `solution` on the input of each case in turn, until it fails one.
///
/// # Errors
/// The first error of `solution`.
pub fn first_failure<E>(
    cases: impl IntoIterator<Item = TestCase>,
    language: Language,
    mut solution: impl FnMut(&str) -> Result<Run, E>,
) -> Result<Option<FailedCase>, E> {
    let judge = |case: TestCase| solution(&case.input()).map(|run| FailedCase::judge(case, language, run)).transpose();
    cases.into_iter().find_map(judge).transpose()
}

/// A case, and a run that failed it. It prints as a report of several lines: the verdict, the input, and the first
/// wrong line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FailedCase {
    case: TestCase,
    language: Language,
    run: Run,
    difference: Option<Difference>,
    /// The number of shots before any shrinking.
    original_shots: usize,
}

impl FailedCase {
    /// The failure, unless `run` finished and printed exactly what `case` expects in `language`.
    pub fn judge(case: TestCase, language: Language, run: Run) -> Option<Self> {
        let difference = Difference::between(case.expected_output(language).as_bytes(), &run.output);
        let original_shots = case.shots().len();
        (difference.is_some() || run.ending != Ending::Finished).then_some(Self {
            case,
            language,
            run,
            difference,
            original_shots,
        })
    }

    /// Removes shots for as long as `solution` still fails, in any way. The ships stay, so the game stays legal.
    ///
    /// Afterwards it passes if any one shot is removed, unless it behaves differently from run to run. If at most two
    /// shots remain, no fewer of the case's shots fail.
    ///
    /// # Errors
    /// The first error of `solution`, which is also the way to set a deadline. This is then the smallest failure so
    /// far.
    pub fn shrink<E>(&mut self, mut solution: impl FnMut(&str) -> Result<Run, E>) -> Result<(), E> {
        let start = self.case.clone();
        let language = self.language;
        shrink(start.shots(), self.wrong_shot(), |shots| {
            let Some(smaller) = first_failure([start.with_shots(shots)], language, &mut solution)? else {
                return Ok(false);
            };
            *self = Self { original_shots: self.original_shots, ..smaller };
            Ok(true)
        })
    }

    /// The game, with the shots that remain.
    pub fn case(&self) -> &TestCase {
        &self.case
    }

    /// What the solution did with that game.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The first wrong line, or `None` if only the [`Ending`] is wrong.
    pub fn difference(&self) -> Option<&Difference> {
        self.difference.as_ref()
    }

    /// The likely causes, if the failure is of a common kind.
    pub fn hints(&self) -> Vec<Hint> {
        Hint::all(&self.case, self.language, &self.run, self.difference())
    }

    pub(super) fn original_shots(&self) -> usize {
        self.original_shots
    }

    /// The index of the shot that the first wrong line answers.
    pub(super) fn wrong_shot(&self) -> Option<usize> {
        // The column numbers, the rows and an empty line stand before the answers.
        let board_lines = usize::from(self.case.layout().rules().size().height()) + 2;
        self.difference()?.line().checked_sub(board_lines + 1).filter(|&index| index < self.case.shots().len())
    }
}
