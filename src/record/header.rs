//! What a record says of its game as a whole.

use encoding_rs::Encoding;

use super::assumption::Assumption;
use crate::rules::{Game, Opening, Outcome, Rule, Rules, RulesError, Side, Size};

/// The board of a record that names none.
pub(super) const USUAL_SIZE: Size = Size::square(15);

const PRESET: &str = "preset";

/// The rules, the players and the result of a game. What its file does not name is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    /// The board.
    pub size: Option<Size>,
    /// The length of a winning line.
    pub win: Option<i32>,
    /// Which lines win.
    pub rule: Option<Rule>,
    /// The file's own name for the rule, where that says more than `rule` or is not understood.
    pub rule_name: Option<String>,
    /// The opening rule.
    pub opening: Option<Opening>,
    /// Whether the game was played with the early draw.
    pub early_draw: bool,
    /// The names of Black and White.
    pub players: [Option<String>; 2],
    /// The result, as SGF writes it: `B+R`, `0`, `Void`.
    pub result: Option<String>,
    /// The moves were written with letters.
    pub lettered: bool,
    /// It was read from a move list, so a list that is written of it has its comments too.
    pub(super) from_list: bool,
    /// How the console showed and played the game, as names and values of its settings.
    pub(crate) settings: Vec<(String, String)>,
    /// The code page to write a library in: that of the one that it came from, or one that the user names.
    pub(crate) encoding: Option<&'static Encoding>,
    /// What the reader had to assume.
    pub(crate) assumptions: Vec<Assumption>,
    /// SGF properties that were read from a branch. They stay there, and the root does not repeat them.
    pub(super) in_branch: Vec<String>,
    pub(super) psq: Option<Box<PsqFrame>>,
}

/// What a PSQ has around its moves. It is written back as long as it is true.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct PsqFrame {
    /// The header's fields after the size.
    pub fields: Vec<String>,
    /// The lines after the names.
    pub trailer: String,
    /// What it was read to name.
    pub rule: Option<Rule>,
    /// The players' lines, in the file's order.
    pub names: [Option<String>; 2],
}

impl PsqFrame {
    /// Whether the player who is named second has Black.
    pub fn second_moved_first(&self) -> bool {
        self.fields.get(1).is_some_and(|field| field == "1")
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

    /// The result on the board.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let outcome = game.outcome()?;
        let how = match outcome {
            Outcome::Resigned { .. } => "R",
            Outcome::Forbidden(_) => "F",
            Outcome::Timeout { .. } => "T",
            _ => "",
        };
        Some(outcome.winner().map_or(Self::Draw, |winner| Self::Win(winner, how.to_owned())))
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        match text.trim().split_once('+') {
            // The ORC server writes a draw as `B+Draw`.
            Some((_, how)) if how.eq_ignore_ascii_case("draw") => Some(Self::Draw),
            Some((side, how)) => Some(Self::Win(side_named(side)?, how.to_owned())),
            None => {
                ["0", "draw", "jigo"].contains(&text.trim().to_lowercase().as_str()).then_some(Self::Draw)
            }
        }
    }

    pub(crate) fn text(&self) -> String {
        match self {
            Self::Win(side, how) => format!("{}+{how}", side_letter(*side)),
            Self::Draw => "0".to_owned(),
        }
    }
}

pub(super) fn side_letter(side: Side) -> &'static str {
    ["B", "W"][side as usize]
}

pub(super) fn side_named(letter: &str) -> Option<Side> {
    match letter {
        "B" | "b" | "1" => Some(Side::First),
        "W" | "w" | "2" => Some(Side::Second),
        _ => None,
    }
}

impl Header {
    /// Takes a rule that the file does not name.
    pub(super) fn assume_rule(&mut self, rule: Rule) {
        self.rule = Some(rule);
        self.assumptions.push(Assumption::Rule(rule));
    }

    /// Takes a board that the file does not name.
    pub(super) fn assume_size(&mut self, size: Size) {
        self.size = Some(size);
        self.assumptions.push(Assumption::Size(size));
    }

    /// Records how many moves a match had set before its players began.
    pub(crate) fn set_preset(&mut self, moves: usize) {
        if moves > 0 {
            self.settings.push((PRESET.to_owned(), moves.to_string()));
        }
    }

    /// The value of one of its `settings`.
    pub(crate) fn metadata(&self, name: &str) -> Option<&str> {
        self.settings.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn preset(&self) -> Option<usize> {
        self.metadata(PRESET)?.parse().ok()
    }

    /// The result that the record claims, if it names a winner or a draw.
    pub fn verdict(&self) -> Option<Verdict> {
        Verdict::parse(self.result.as_deref()?)
    }

    /// Names these rules in place of the record's own.
    pub fn set_rules(&mut self, rules: Rules) {
        self.size = Some(rules.size());
        self.win = Some(rules.win());
        self.rule = Some(rules.rule());
        self.opening = Some(rules.opening());
        self.early_draw = rules.early_draw();
    }

    /// The board that it names, or else the usual one.
    pub(super) fn board(&self) -> Size {
        self.size.unwrap_or(USUAL_SIZE)
    }

    pub(super) fn rules(&self) -> Result<Rules, RulesError> {
        let size = self.board();
        Rules::new(size, self.win.unwrap_or(Rules::usual_win(size)))?
            .with_early_draw(self.early_draw)
            .with_rule(self.rule.unwrap_or_default())?
            .with_opening(self.opening.unwrap_or_default())
    }
}
