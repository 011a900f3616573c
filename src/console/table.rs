//! One game, with who plays it and how it is shown.

use std::rc::Rc;

use super::solving::Solving;
use super::timing::Timer;
use crate::coach::progress::CountedResult;
use crate::coach::review::Review;
use crate::engine::Proof;
use crate::record::Cursor;
use crate::rules::{Game, Seat, Side};
use crate::settings::{Computer, Settings, fresh_seed};
use crate::storage::{Rating, clock_of, note_clock, note_settings};

/// How records name the computer.
const OWN_NAME: &str = "inarow level ";
const ENGINE_NAME: &str = "Gomocup engine";

pub(super) struct Table {
    pub cursor: Cursor,
    /// Its rules as it began, and its display and players as they are now.
    pub settings: Settings,
    pub kind: Kind,
    pub standing: Standing,
    /// Only in a game with a clock.
    pub timer: Option<Timer>,
    /// The latest review of this game, or of the one that it retries.
    pub review: Option<Rc<Review>>,
    /// The first number of a move, while the prompt asks for the second.
    pub half_move: Option<i32>,
    /// The computer plays both sides, and waits for `go`.
    pub paused: bool,
    /// The computer is named as a player. In a loaded game, that takes a move of its own.
    pub credits_computer: bool,
    /// The people are named as players, which in a loaded game they never are.
    credits_people: bool,
    /// The record has been signed since the game ended, and later settings are for the next game.
    is_signed_off: bool,
    /// The names that its record came with, which are never replaced.
    names: [Option<String>; 2],
    /// For as long as the settings give none.
    seed: u64,
}

pub(super) enum Kind {
    /// `again` starts whatever game the settings give.
    Usual,
    /// `again` starts this one over: it has rules or an opponent of its own.
    Rematch,
    /// Practice from this position of a reviewed game, to which `again` goes back.
    Retry(Box<Game>),
    Puzzle(Box<Solving>),
}

/// What a game comes to in the player's progress.
#[derive(Clone, Copy, Default)]
pub(super) struct Standing {
    /// It began as the player's own game, and no earlier run has counted it.
    pub is_own: bool,
    /// The player has had advice, taken a move back, or meddled with the opponent.
    pub helped: bool,
    pub counted: Option<CountedResult>,
}

impl Table {
    pub fn new(game: Game, mut settings: Settings, kind: Kind) -> Self {
        // A retry goes on with the game that was reviewed.
        if !matches!(kind, Kind::Retry(_)) {
            settings.typed_labels = None;
        }
        let loaded = Self::loaded(Cursor::new(game), settings);
        Self {
            timer: loaded.timer.filter(|_| matches!(kind, Kind::Usual | Kind::Rematch)),
            kind,
            standing: Standing { is_own: true, ..Standing::default() },
            credits_computer: true,
            credits_people: true,
            ..loaded
        }
    }

    pub fn loaded(cursor: Cursor, settings: Settings) -> Self {
        let (names, seed, kind) = (cursor.tree().header.players.clone(), fresh_seed(), Kind::Rematch);
        let clock = settings.clock.map(|control| clock_of(&cursor.tree().header, control, cursor.game()));
        Self {
            timer: clock.map(Timer::new),
            cursor,
            settings,
            kind,
            names,
            seed,
            standing: Standing::default(),
            review: None,
            half_move: None,
            paused: false,
            credits_computer: false,
            credits_people: false,
            is_signed_off: false,
        }
    }

    /// An unfinished game, whose players may yet change their names or their colours.
    pub fn resumed(cursor: Cursor, settings: Settings, rating: Rating) -> Self {
        let standing =
            Standing { is_own: rating != Rating::Unrated, helped: rating == Rating::Helped, counted: None };
        let mut table = Self { standing, credits_people: true, ..Self::loaded(cursor, settings) };
        let is_computer = |name: &mut String| name.starts_with(OWN_NAME) || name == ENGINE_NAME;
        if table.settings.computer != Computer::None {
            table.credits_computer =
                table.names.iter_mut().filter_map(|name| name.take_if(is_computer)).count() > 0;
        }
        let players = table.settings.players();
        for name in &mut table.names {
            name.take_if(|name| players.iter().any(|player| player.given_name() == Some(name)));
        }
        table
    }

    pub fn game(&self) -> &Game {
        self.cursor.game()
    }

    pub fn solving(&self) -> Option<&Solving> {
        if let Kind::Puzzle(solving) = &self.kind { Some(solving) } else { None }
    }

    /// The proven way on in a puzzle; with no line in a game, or if play has left the proof.
    pub fn known_proof(&self) -> Proof {
        self.solving().map(|solving| solving.known_proof(self.game())).unwrap_or_default()
    }

    /// Notes a way on in a puzzle, and returns what was promised before it.
    pub fn learn(&mut self, rest: &Proof, promised: Option<usize>) -> Option<usize> {
        let Kind::Puzzle(solving) = &mut self.kind else { return None };
        solving.learn(self.cursor.game(), rest);
        std::mem::replace(&mut solving.promised, promised)
    }

    /// Whether it is a puzzle or a retry, which no score counts.
    pub fn is_exercise(&self) -> bool {
        matches!(self.kind, Kind::Retry(_) | Kind::Puzzle(_))
    }

    /// Whether it is a game that a person has played against the computer from its start.
    pub fn is_rated(&self) -> bool {
        let is_own = self.standing.is_own && self.game().setup().is_empty() && !self.is_exercise();
        is_own && self.settings.computer.is_opponent()
    }

    /// How another run should count it. One that has a result already keeps that.
    pub fn rating(&self) -> Rating {
        match (self.is_rated() && self.standing.counted.is_none(), self.standing.helped) {
            (false, _) => Rating::Unrated,
            (true, true) => Rating::Helped,
            (true, false) => Rating::Unaided,
        }
    }

    pub fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.paused && self.settings.computer.plays(self.game().to_act())
    }

    /// Whether a seat is the computer's, with a person in the other.
    pub fn is_opponent(&self, seat: Seat) -> bool {
        self.settings.computer.is_opponent() && self.settings.computer.plays(seat)
    }

    /// Whether a person has moved, and not only their opponent.
    pub fn has_persons_move(&self) -> bool {
        self.game().history().iter().any(|turn| !self.is_opponent(turn.seat))
    }

    /// Whether it has moves that a player would want to come back to before any older game's.
    pub fn is_worth_resuming(&self) -> bool {
        !self.is_over() && !self.game().history().is_empty() && self.solving().is_none()
    }

    /// Sets the clock as it was in the position that an undo or a redo has led to.
    pub fn wind_clock(&mut self) {
        self.timer.iter_mut().for_each(|timer| timer.wind_to(self.cursor.game()));
    }

    pub fn seed(&self) -> u64 {
        self.settings.seed.unwrap_or(self.seed)
    }

    /// Brings the record's players and settings up to date, before it is written.
    pub fn sign(&mut self, is_external: bool) {
        let computer = if is_external {
            ENGINE_NAME.to_owned()
        } else {
            format!("{OWN_NAME}{}", self.settings.level.number())
        };
        let (seated, stands) = (self.settings.players(), self.is_signed_off && self.is_over());
        let fixed = if stands { &self.cursor.tree().header.players } else { &self.names };
        let players = Side::BOTH.map(|side| {
            let seat = self.game().owner(side);
            let is_computer = self.credits_computer && !stands && self.settings.computer.plays(seat);
            let person = seated[seat as usize].given_name().filter(|_| self.credits_people);
            fixed[side as usize].as_deref().or(person).or(is_computer.then_some(&computer)).map(str::to_owned)
        });
        self.is_signed_off = self.is_over();
        self.cursor.header_mut().players = players;
        note_settings(self.cursor.header_mut(), &self.settings);
        // A record's times stand until it is played on without them.
        if self.timer.is_some() || self.cursor.has_grown() {
            note_clock(self.cursor.header_mut(), self.timer.as_ref().map(|timer| &timer.clock));
        }
    }
}
