//! One game, with who plays it and how it is shown.

use super::solving::Solving;
use crate::engine::Proof;
use crate::record::Cursor;
use crate::rules::{Game, Seat, Side};
use crate::settings::{Computer, Settings, fresh_seed};
use crate::storage::note_settings;

/// How records name the computer.
const OWN_NAME: &str = "inarow level ";
const ENGINE_NAME: &str = "Gomocup engine";

pub(super) struct Table {
    pub cursor: Cursor,
    /// Its rules as it began, and its display and players as they are now.
    pub settings: Settings,
    pub kind: Kind,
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
    Puzzle(Box<Solving>),
}

impl Table {
    pub fn new(game: Game, settings: Settings, kind: Kind) -> Self {
        Self {
            kind,
            credits_computer: true,
            credits_people: true,
            ..Self::loaded(Cursor::new(game), settings)
        }
    }

    pub fn loaded(cursor: Cursor, settings: Settings) -> Self {
        let (names, seed, kind) = (cursor.tree().header.players.clone(), fresh_seed(), Kind::Rematch);
        Self {
            cursor,
            settings,
            kind,
            names,
            seed,
            half_move: None,
            paused: false,
            credits_computer: false,
            credits_people: false,
            is_signed_off: false,
        }
    }

    /// An unfinished game, whose players may yet change their names or their colours.
    pub fn resumed(cursor: Cursor, settings: Settings) -> Self {
        let mut table = Self { credits_people: true, ..Self::loaded(cursor, settings) };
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
    }
}
