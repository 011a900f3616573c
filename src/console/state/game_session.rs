//! A game in play, with who plays it and how it is shown.

use std::rc::Rc;

use super::console::Console;
use super::timer::Timer;
use crate::coach::progress::CountedResult;
use crate::coach::review::Review;
use crate::record::{Cursor, Header};
use crate::rules::{Board, Game, Seat, Side};
use crate::settings::{Computer, Settings, fresh_seed};
use crate::storage::{Document, GameId, PlayState, Rating, clock_of, write_clock, write_settings};

/// How records name the computer.
const OWN_NAME: &str = "inarow level ";
const ENGINE_NAME: &str = "Gomocup engine";

/// Whether a record's player is one that this program names the computer.
pub(in crate::console) fn is_computers_name(name: &str) -> bool {
    name.starts_with(OWN_NAME) || name == ENGINE_NAME
}

pub(in crate::console) struct GameSession {
    /// Its tree and its files are in the document.
    pub id: GameId,
    /// Where play stands. Study may take the cursor elsewhere, and play then comes back to this.
    game: Game,
    /// Its rules as it began, and its display and players as they are now.
    pub settings: Settings,
    pub kind: GameKind,
    pub scoring: Scoring,
    /// Only in a game with a clock.
    pub timer: Option<Timer>,
    /// The latest review of this game, or of the one that it retries.
    pub review: Option<Rc<Review>>,
    /// The first number of a move, while the prompt asks for the second.
    pub half_move: Option<i32>,
    /// The computer plays both sides, and waits for `go`.
    pub is_paused: bool,
    /// Play stops at this board, though the game has no result: a puzzle's defence has been found.
    pub stops_at: Option<Board>,
    /// The record names the computer as a player. In a loaded game, that takes a move of its own.
    pub names_computer: bool,
    /// The record names the people as players, which a loaded game never does.
    names_people: bool,
    /// The header has been written since the game ended, and later settings are for the next game.
    has_final_header: bool,
    /// The names that its record came with, which are never replaced.
    recorded_names: [Option<String>; 2],
    /// For as long as the settings give none.
    seed: u64,
}

pub(in crate::console) enum GameKind {
    /// `again` starts whatever game the settings give.
    Usual,
    /// `again` starts this one over: it has rules or an opponent of its own.
    OwnSettings,
    /// Practice from this position of a reviewed game, to which `again` goes back.
    Retry(Box<Game>),
    /// The board of a puzzle.
    Puzzle,
}

/// How a game counts in the player's progress.
#[derive(Clone, Copy, Default)]
pub(in crate::console) struct Scoring {
    /// It began as the player's own game, and no earlier run has counted it.
    pub can_be_rated: bool,
    /// The player has had advice, taken a move back, or changed the opponent.
    pub was_helped: bool,
    pub counted: Option<CountedResult>,
}

impl GameSession {
    /// A game that no file holds.
    pub fn new(document: &mut Document, game: &Game, mut settings: Settings, kind: GameKind) -> Self {
        // The first move that is typed in a game may choose its labels. A retry goes on with the last game.
        if !matches!(kind, GameKind::Retry(_)) {
            settings.typed_labels = None;
        }
        let id = document.add_game(Cursor::new(game), settings.clone(), None);
        let mut session = Self::loaded(document, id, settings);
        session.kind = kind;
        session.scoring.can_be_rated = true;
        session.names_computer = true;
        session.names_people = true;
        if session.is_exercise() {
            session.timer = None;
        }
        session
    }

    /// A game of the document, from where its cursor stands.
    pub fn loaded(document: &Document, id: GameId, settings: Settings) -> Self {
        let cursor = &document[id].cursor;
        let header = &cursor.record().header;
        Self {
            id,
            game: cursor.game().clone(),
            timer: settings.clock.map(|control| Timer::new(clock_of(header, control, cursor.game()))),
            settings,
            kind: GameKind::OwnSettings,
            scoring: Scoring::default(),
            review: None,
            half_move: None,
            is_paused: false,
            stops_at: None,
            names_computer: false,
            names_people: false,
            has_final_header: false,
            recorded_names: header.players.clone(),
            seed: fresh_seed(),
        }
    }

    /// An unfinished game, whose players may yet change their names or their colours.
    pub fn resumed(document: &mut Document, id: GameId, play: PlayState) -> Self {
        document.return_to_play(id, &play.game);
        let mut session = Self::loaded(document, id, play.settings);
        session.scoring.can_be_rated = play.rating != Rating::Unrated;
        session.scoring.was_helped = play.rating == Rating::Helped;
        session.names_people = true;
        let has_computer = session.settings.computer != Computer::None;
        let players = session.settings.players();
        for recorded in &mut session.recorded_names {
            let Some(name) = recorded.as_deref() else { continue };
            let is_computer = has_computer && is_computers_name(name);
            session.names_computer |= is_computer;
            if is_computer || players.iter().any(|player| player.given_name() == Some(name)) {
                *recorded = None;
            }
        }
        session
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Does something with the cursor, from where play stands.
    pub fn with_cursor<T>(&mut self, document: &mut Document, action: impl FnOnce(&mut Cursor) -> T) -> T {
        document.return_to_play(self.id, &self.game);
        let cursor = &mut document[self.id].cursor;
        let result = action(cursor);
        self.game = cursor.game().clone();
        result
    }

    /// Tells the document how the game stands, so that it is saved wherever it is saved as it goes.
    pub fn autosave(&mut self, console: &mut Console) {
        self.update_header(console);
        let state = match self.kind {
            GameKind::Puzzle => None,
            _ => Some(PlayState {
                game: self.game.clone(),
                settings: self.settings.clone(),
                rating: self.rating(),
            }),
        };
        console.document.played(self.id, state);
        console.sync_files();
    }

    /// Brings the record's players, settings and clock up to date.
    pub fn update_header(&mut self, console: &mut Console) {
        console.document.return_to_play(self.id, &self.game);
        let cursor = &mut console.document[self.id].cursor;
        // A record's times stand until it is played on without them.
        let has_new_times = self.timer.is_some() || cursor.has_left_record();
        let header = cursor.header_mut();
        header.players =
            Side::BOTH.map(|side| self.player_name(side, header, console.engines.has_external()));
        write_settings(header, &self.settings);
        if has_new_times {
            write_clock(header, self.timer.as_ref().map(|timer| &timer.clock));
        }
        self.has_final_header = self.is_over();
    }

    fn player_name(&self, side: Side, header: &Header, is_external: bool) -> Option<String> {
        let is_final = self.has_final_header && self.is_over();
        let fixed_names = if is_final { &header.players } else { &self.recorded_names };
        if let Some(name) = &fixed_names[side as usize] {
            return Some(name.clone());
        }
        let seat = self.game.owner(side);
        if self.names_people
            && let Some(name) = self.settings.players()[seat as usize].given_name()
        {
            return Some(name.to_owned());
        }
        if !self.names_computer || is_final || !self.settings.computer.plays(seat) {
            return None;
        }
        Some(if is_external {
            ENGINE_NAME.to_owned()
        } else {
            format!("{OWN_NAME}{}", self.settings.level.number())
        })
    }

    /// Whether it is a puzzle or a retry, which no score counts.
    pub fn is_exercise(&self) -> bool {
        matches!(self.kind, GameKind::Retry(_) | GameKind::Puzzle)
    }

    /// Whether it is a game that a person has played against the computer from its start.
    pub fn is_rated(&self) -> bool {
        self.scoring.can_be_rated
            && self.game.setup().is_empty()
            && !self.is_exercise()
            && self.settings.computer.is_opponent()
    }

    /// How another run should count it. One that has a result already keeps that.
    fn rating(&self) -> Rating {
        if !self.is_rated() || self.scoring.counted.is_some() {
            Rating::Unrated
        } else if self.scoring.was_helped {
            Rating::Helped
        } else {
            Rating::Unaided
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some() || self.stops_at.as_ref() == Some(self.game.board())
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.is_paused && self.settings.computer.plays(self.game.to_act())
    }

    /// Whether a seat is the computer's, with a person in the other.
    pub fn is_opponent(&self, seat: Seat) -> bool {
        self.settings.computer.is_opponent() && self.settings.computer.plays(seat)
    }

    /// Whether a person has moved, and not only their opponent.
    pub fn has_persons_move(&self) -> bool {
        self.game.history().iter().any(|turn| !self.is_opponent(turn.seat))
    }

    /// Sets the clock as it was in the position that an undo or a redo has led to.
    pub fn rewind_clock(&mut self) {
        if let Some(timer) = &mut self.timer {
            timer.restore_at(&self.game);
        }
    }

    /// Ends the turn, on the clock, in which the actions after the first `before` were played.
    pub fn press_clock(&mut self, before: usize) {
        if let Some(timer) = &mut self.timer {
            timer.press(&self.game, before);
        }
    }

    pub fn seed(&self) -> u64 {
        self.settings.seed.unwrap_or(self.seed)
    }
}
