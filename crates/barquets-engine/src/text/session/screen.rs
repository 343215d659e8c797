//! Putting phrases and boards together into what the person sees.

use grid_core::Colour;

use super::{options::SessionOptions, phrase::Phrase};
use crate::{
    evidence::{Answer, AnswerKind},
    picture::{Board, SCREEN_WIDTH, Symbol},
    text::language::Language,
};

/// The text that answers one typed line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Screen {
    pub(super) text: String,
    language: Language,
    colour: Colour,
}

impl Screen {
    pub(super) fn new(options: &SessionOptions) -> Self {
        Self { text: String::new(), language: options.language, colour: options.colour }
    }

    pub(super) fn word(&self, phrase: Phrase) -> String {
        phrase.in_language(self.language)
    }

    /// Adds `phrase` on lines of its own, broken at spaces to fit the screen.
    pub(super) fn say(&mut self, phrase: Phrase) {
        let mut column = 0;
        for word in self.word(phrase).split(' ') {
            let width = word.chars().count();
            if column > 0 {
                let fits = column + 1 + width <= SCREEN_WIDTH;
                self.text.push(if fits { ' ' } else { '\n' });
                column = if fits { column + 1 } else { 0 };
            }
            self.text += word;
            column += width;
        }
        self.text.push('\n');
    }

    pub(super) fn draw_one(&mut self, board: &Board) {
        self.text += &format!("\n{}\n", board.to_text(self.colour));
    }

    /// Adds both boards, and a legend of the symbols that their kind of answers can bring.
    pub(super) fn draw_both(&mut self, left: &Board, right: &Board) {
        let mut keys = vec![(Symbol::Ship, Phrase::ShipKey), (Symbol::Answer(Answer::Hit), Phrase::HitKey)];
        let miss = (Symbol::Answer(Answer::Miss), Phrase::MissKey);
        match left.evidence.kind() {
            AnswerKind::Distance => keys.push((Symbol::Answer(Answer::MissAt { distance: 2 }), Phrase::DistanceKey)),
            AnswerKind::Sunk => keys.extend([(Symbol::Answer(Answer::Sunk { length: 1 }), Phrase::SunkKey), miss]),
            AnswerKind::Plain => keys.push(miss),
        }
        let explain =
            |&(symbol, meaning): &(Symbol, _)| format!("{} {}   ", symbol.to_text(self.colour), self.word(meaning));
        let legend = keys.iter().map(explain).collect::<String>() + &self.word(Phrase::LastShotKey);
        self.text += &format!("\n{}{legend}\n\n", left.beside(right, self.colour));
    }
}
