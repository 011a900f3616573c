//! Who plays whom, and how they stand.

use super::page::Page;
use crate::i18n::Words;
use crate::output::board::Highlights;
use crate::output::event::Score;
use crate::rules::{Game, Opening, Seat, Side};
use crate::settings::{Computer, Names, Player, Settings};

/// `two players`, `Ann against Bo`. `external` says that another engine plays for the computer.
pub(super) fn pairing(words: Words, settings: &Settings, external: bool) -> String {
    let [first, second] = settings.players();
    let person = if first == Player::Computer { &second } else { &first };
    let person = person.given_name().map_or(words.you_in_a_pair(), str::to_owned);
    match settings.computer {
        Computer::None if settings.names == Names::default() => words.two_players(),
        Computer::None => words.against_person(first.name(words), second.name(words)),
        Computer::Both => words.computer_alone(settings.level.number()),
        _ if external => words.against_engine(person),
        _ => words.against_computer(person, settings.level.number()),
    }
}

/// The introduction stands next to the prompt, unless there it would push the board off the screen.
pub(super) fn new_game(page: &mut Page<'_>, game: &Game, external: bool) {
    page.medium.new_position(page, game, &Highlights::of(game));
    introduction(page, external);
    let prompt_rows = 1 + usize::from(page.theme.window().is_narrow());
    let rows = page.board.as_ref().map_or(0, |board| page.text[board.start..].lines().count() + prompt_rows);
    if rows > page.theme.window().rows {
        page.text.clear();
        introduction(page, external);
        page.medium.new_position(page, game, &Highlights::of(game));
    }
}

/// Who has which side, and how to move.
fn introduction(page: &mut Page<'_>, external: bool) {
    let theme = page.theme;
    let words = page.words;
    let settings = theme.settings;
    if settings.computer == Computer::Both {
        return page.say(words.you_watch(settings.level.number()));
    }
    let name = |player: &Player| match player {
        Player::Computer if external => words.other_engine(),
        Player::Computer => words.computer_at(settings.level.number()),
        player => player.name(words),
    };
    let players = settings.players();
    let sides = players.iter().zip(Side::BOTH).map(|(player, side)| match player {
        Player::You => words.you_play_side(theme.side(side)),
        player => words.plays_side(name(player), theme.side(side)),
    });
    page.say(match settings.opening() {
        Opening::Swap2 => words.swap2_seats(name(&players[0]), name(&players[1])),
        opening if opening.has_swaps() => words.opening_seats(name(&players[0]), name(&players[1])),
        _ => words.sentences(sides.map(|sentence| sentence + &words.full_stop())),
    });
    page.say(words.sentences([theme.how_to_move(), words.or_help()]));
}

/// Who plays on from a position of a reviewed game.
pub(super) fn retrying(page: &mut Page<'_>, game: &Game, external: bool) {
    let theme = page.theme;
    let words = page.words;
    let seat = if theme.settings.computer.plays(Seat::Opener) { Seat::Responder } else { Seat::Opener };
    let side = game.side_of(seat);
    let opponent =
        if external { words.other_engine() } else { words.computer_at(theme.settings.level.number()) };
    page.say(words.sentences([
        words.retrying(game.moves() + 1),
        words.you_play_side(theme.side(side)) + &words.full_stop(),
        words.plays_side(opponent, theme.side(side.opponent())) + &words.full_stop(),
    ]));
}

pub(super) fn score(words: Words, score: &Score) -> String {
    let mut clauses = Vec::new();
    for (player, wins) in score.players.iter().zip(score.wins) {
        clauses.push(words.has_won(player.name(words), wins));
    }
    if score.draws > 0 {
        clauses.push(words.drawn_games(score.draws));
    }
    words.score(words.clauses(clauses))
}
