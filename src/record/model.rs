use super::USUAL_SIZE;
use crate::rules::{
    Action, Choice, Game, Illegal, Opening, Point, Restriction, Rule, Rules, RulesError, Side, Size,
};

/// One game as a file tells it. Nothing in it has been refereed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The board.
    pub size: Option<Size>,
    /// The length of a winning line.
    pub win: Option<i32>,
    /// Which lines win.
    pub rule: Option<Rule>,
    /// The opening rule.
    pub opening: Option<Opening>,
    /// Whether the game was played with the early draw.
    pub early_draw: bool,
    /// The stones on the board before the first move.
    pub setup: Vec<(Point, Side)>,
    /// Who moves first, where the file says.
    pub first_to_move: Option<Side>,
    /// The main line.
    pub entries: Vec<Entry>,
    /// The names of Black and White.
    pub players: [Option<String>; 2],
    /// The result that the file claims.
    pub result: Option<Verdict>,
    /// A comment on the game as a whole.
    pub comment: Option<String>,
    /// The moves were written with letters.
    pub lettered: bool,
    /// How the console showed and played the game, as names and values of its settings.
    pub(crate) settings: Vec<(String, String)>,
    /// SGF properties of the root that mean nothing here, as they were written.
    pub(super) other: String,
    /// SGF variations as they were written, each with the index of the entry that it replaces.
    pub(super) variations: Vec<(usize, String)>,
}

/// One action in a record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// What was done.
    pub action: Action,
    /// The colour, where the file gives it.
    pub side: Option<Side>,
    /// The line of the file, from 1; 0 if it came from no file.
    pub line: usize,
    /// A comment on it.
    pub comment: Option<String>,
    pub(super) other: String,
}

impl Entry {
    /// An action with nothing said about it.
    pub fn new(action: Action) -> Self {
        Self { action, side: None, line: 0, comment: None, other: String::new() }
    }
}

/// The result that a record claims.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// A side won, and how in the file's own words: `R`, `Time`, or nothing.
    Win(Side, String),
    /// Nobody won.
    Draw,
}

impl Verdict {
    /// The winner; none in a draw.
    pub fn winner(&self) -> Option<Side> {
        match self {
            Self::Win(side, _) => Some(*side),
            Self::Draw => None,
        }
    }
}

/// A record after the referee has been through it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The game, up to the first illegal move.
    pub game: Game,
    /// That move, if there is one.
    pub rejection: Option<Rejection>,
}

/// An illegal move in a record.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rejection {
    /// The move.
    pub entry: Entry,
    /// Why it is illegal.
    pub cause: Illegal,
}

impl Record {
    /// The record of a game.
    pub fn of(game: &Game) -> Self {
        Self::default().continued(game)
    }

    /// The record of a game that began as this one. Names stay, and so do the comments and
    /// variations of the moves that the two share.
    pub fn continued(&self, game: &Game) -> Self {
        let (rules, history) = (game.rules(), game.history());
        let shared =
            self.entries.iter().zip(history).take_while(|(entry, turn)| entry.action == turn.action).count();
        let entry = |(index, turn): (usize, &crate::rules::Turn)| Entry {
            side: Some(turn.side),
            ..self.entries[..shared].get(index).cloned().unwrap_or(Entry::new(turn.action))
        };
        let unchanged = shared == self.entries.len() && shared == history.len();
        let on_board = game.outcome().map(|outcome| {
            use crate::rules::Outcome::{Forbidden, Resigned};
            let how = match outcome {
                Resigned { .. } => "R",
                Forbidden(_) => "F",
                _ => "",
            };
            outcome.winner().map_or(Verdict::Draw, |winner| Verdict::Win(winner, how.to_owned()))
        });
        let first_to_move = game.starter();
        Self {
            setup: game.setup().to_vec(),
            first_to_move: (!game.setup().is_empty() || first_to_move == Side::Second)
                .then_some(first_to_move),
            entries: history.iter().enumerate().map(entry).collect(),
            result: self.result.clone().filter(|_| unchanged).or(on_board),
            variations: self.variations.iter().filter(|(index, _)| *index <= shared).cloned().collect(),
            ..self.clone().under(rules)
        }
    }

    /// The record, naming these rules in place of its own.
    pub fn under(self, rules: Rules) -> Self {
        Self {
            size: Some(rules.size()),
            win: Some(rules.win()),
            rule: Some(rules.rule()),
            opening: Some(rules.opening()),
            early_draw: rules.early_draw(),
            ..self
        }
    }

    /// The rules that the record names. What it leaves out is 15x15 freestyle, with the usual
    /// line, a free opening and no early draw.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let size = self.size.unwrap_or(USUAL_SIZE);
        Rules::new(size, self.win.unwrap_or(Rules::usual_win(size)))?
            .with_early_draw(self.early_draw)
            .with_rule(self.rule.unwrap_or_default())?
            .with_opening(self.opening.unwrap_or_default())
    }

    pub(super) fn starter(&self) -> Side {
        self.entries.first().and_then(|entry| entry.side).or(self.first_to_move).unwrap_or(Side::First)
    }

    /// Plays the main line. It fails only if the set-up stones do not fit the board.
    pub fn replay(&self, rules: Rules) -> Result<Replay, Illegal> {
        let mut game = Game::with_setup(rules, &self.setup, self.starter())?;
        let refused =
            |entry: &Entry| Some(Rejection { cause: play(&mut game, entry).err()?, entry: entry.clone() });
        let rejection = self.entries.iter().find_map(refused);
        Ok(Replay { game, rejection })
    }

    /// Adds a line of stones, `first`'s first, that could have been played in place of an entry.
    pub fn add_variation(&mut self, index: usize, first: Side, line: &[Point], comment: &str) {
        if !line.is_empty() {
            self.variations
                .push((index.min(self.entries.len()), super::sgf::variation(first, line, comment)));
        }
    }
}

fn play(game: &mut Game, entry: &Entry) -> Result<(), Illegal> {
    match entry.action {
        // An option may have taken the opening away; the stones are the same without it.
        Action::Choose(_) if game.rules().opening() != Opening::Swap2 => return Ok(()),
        // Other programs do not record choices. Any of them leaves the same stones.
        Action::Place(_) if matches!(game.restriction(), Some(Restriction::Choose(_))) => {
            game.play(Action::Choose(Choice::White))?;
        }
        _ => {}
    }
    if entry.action.is_move() && game.outcome().is_none() && entry.side == Some(game.to_move().opponent()) {
        return Err(Illegal::OutOfTurn);
    }
    game.play_recorded(entry.action).map(drop)
}
