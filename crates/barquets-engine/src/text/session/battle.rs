//! The stage in which the person and the computer shoot.

use grid_core::Cell;

use super::{
    entry::{Echo, Entry},
    options::SessionOptions,
    phrase::Phrase,
    screen::Screen,
};
use crate::{
    advice::Shooter,
    evidence::{Answer, AnswerKind, AnsweredShot, Evidence},
    picture::Board,
    play::{Match, Player},
    rules::Ship,
    text::{error::ParseErrorKind, game::parse_cell, typed::cell::respelt},
};

pub(super) const PERSON: Player = Player::First;
pub(super) const COMPUTER: Player = Player::Second;

/// Answers one line. A shot that is taken is followed by the computer's, and nothing else costs a turn.
pub(super) fn enter(game: &mut Match, entry: Entry, options: &SessionOptions, screen: &mut Screen) {
    let size = game.layout(COMPUTER).rules().size();
    match entry {
        Entry::Value(text) => match parse_cell(&respelt(text), size) {
            Ok(cell) => take_turn(game, cell, options, screen),
            Err(error) if matches!(error.kind(), ParseErrorKind::ShotOffBoard { .. }) => {
                screen.say(Phrase::ShotOffBoard(Echo(text), size));
            }
            Err(_) if respelt(text).parse::<Ship>().is_ok() => screen.say(Phrase::AlreadyPlaced),
            Err(_) => screen.say(Phrase::NotACell(Echo(text), size)),
        },
        Entry::Hint => {
            if let Some(cell) = options.adviser().aim(game.evidence(PERSON)) {
                screen.say(Phrase::Hint(cell));
            }
        }
        Entry::Help => explain(game, screen),
        Entry::Undo => screen.say(Phrase::NothingToUndo),
        Entry::Random => screen.say(Phrase::AlreadyPlaced),
        Entry::Blank | Entry::Quit => {}
    }
}

pub(super) fn explain(game: &Match, screen: &mut Screen) {
    let rules = game.layout(COMPUTER).rules();
    screen.say(Phrase::HowToShoot(rules.size()));
    screen.say(Phrase::Rules(rules));
}

/// Draws both boards, with the computer's ships hidden.
pub(super) fn draw(game: &Match, screen: &mut Screen) {
    draw_with(game, &[], screen);
}

/// Draws both boards, with all the ships.
pub(super) fn reveal(game: &Match, screen: &mut Screen) {
    draw_with(game, game.layout(COMPUTER).ships(), screen);
}

fn draw_with(game: &Match, computer_ships: &[Ship], screen: &mut Screen) {
    let board = |name, owner: Player, ships| {
        let evidence = game.evidence(owner.opponent());
        let hits = evidence.shots().iter().filter(|shot| shot.answer.is_hit()).count();
        let damage = Phrase::Damage { hits, of: hits + evidence.hits_needed() };
        Board { title: format!("{}: {}", screen.word(name), screen.word(damage)), evidence, ships }
    };
    let own = board(Phrase::OwnFleet, PERSON, game.layout(PERSON).ships());
    let other = board(Phrase::ComputerFleet, COMPUTER, computer_ships);
    screen.draw_both(&own, &other);
}

/// `cell` is on the board, and it is the person's turn.
fn take_turn(game: &mut Match, cell: Cell, options: &SessionOptions, screen: &mut Screen) {
    let Ok(answer) = game.shoot(cell) else { return screen.say(Phrase::Repeated(cell)) };
    let reply = (game.turn() == Some(COMPUTER)).then(|| {
        let cell = options.computer().aim(game.evidence(COMPUTER)).expect("a ship is afloat, so there is a shot");
        AnsweredShot { cell, answer: game.shoot(cell).expect("each level aims at a new cell of the board") }
    });

    if game.winner().is_some() {
        reveal(game, screen);
    } else {
        draw(game, screen);
    }
    screen.say(Phrase::OwnShot(AnsweredShot { cell, answer }));
    if let Some(reply) = reply {
        screen.say(Phrase::ComputerShot(reply));
    }
    let shots = game.evidence(PERSON).shots().len();
    match game.winner() {
        Some(PERSON) => screen.say(Phrase::Won(shots)),
        Some(COMPUTER) => screen.say(Phrase::Lost(shots)),
        None if options.kind == AnswerKind::Sunk => screen.say(Phrase::ToSink(&afloat(game.evidence(PERSON)))),
        None => {}
    }
}

/// The lengths of the ships that no answer has called sunk.
fn afloat(evidence: &Evidence) -> Vec<u16> {
    evidence.rules().fleet().without(evidence.shots().iter().filter_map(|shot| match shot.answer {
        Answer::Sunk { length } => Some(length),
        _ => None,
    }))
}
