//! What a typed line asks for.

use std::path::PathBuf;

use crate::engine::Level;
use crate::output::{Problem, Topic};
use crate::rules::notation::{self, MoveLine, SyntaxError};
use crate::rules::{Action, Point};
use crate::settings::{NamedGame, Setting, Settings};

/// What a line asks for. Each mode answers these in its own way.
pub(crate) enum Command {
    /// Stones, a pass, a choice or a resignation, each with the text that named it.
    Act(Vec<(Action, String)>),
    /// What becomes actions only once the game is known.
    Step(OpeningStep),
    /// A number alone, with its text: half a move.
    Number(i32, String),
    Unknown(String, SyntaxError),
    Undo(usize),
    Redo(usize),
    Hint,
    Go,
    Resume,
    Draw,
    Help(Topic),
    Rules,
    Set(Set),
    General(General),
}

pub(crate) enum OpeningStep {
    /// The colour that the player has.
    Stay,
    /// The other one.
    Swap,
    /// Stones, each with the text that named it.
    Offer(Vec<(Action, String)>),
    Pick((Action, String)),
}

/// The commands that do the same at the menu and in a game.
pub(crate) enum General {
    Play(Option<NamedGame>),
    Games,
    Computer(Option<Level>, Option<NamedGame>),
    Puzzle(Option<Level>),
    NextPuzzle,
    /// With the mistake's place in the review.
    Retry(Option<usize>),
    Progress,
    Again,
    Swap,
    Score,
    Load(PathBuf),
    Study(Option<PathBuf>),
    /// With the text, if that came on the same line.
    Paste(Option<String>),
    Settings,
    Menu,
    Quit,
    About(About),
}

/// The commands that need a game, and make no move in it.
pub(crate) enum About {
    Save(Option<PathBuf>),
    Review(Option<PathBuf>),
    Analyze(usize),
    /// Stones, each with the text that named it.
    Compare(Vec<(Action, String)>),
    Threats,
    Solution,
    Board,
    Moves,
    Position,
    Stones,
    Last,
    /// Counted from the top.
    Row(i32),
    Column(i32),
    Forbidden,
}

pub(crate) enum Set {
    List,
    Show(&'static Setting),
    Change(&'static Setting, String),
}

impl Command {
    /// A line that is not a command.
    pub fn moves(line: &str, settings: &mut Settings) -> Result<Self, Problem> {
        let line = &with_commas(line);
        let moves = match notation::parse(line, settings.order) {
            Ok(MoveLine::Moves(moves)) => moves,
            Ok(MoveLine::Number(number)) => return Ok(Self::Number(number, line.to_owned())),
            Err(error) => return Ok(Self::Unknown(line.to_owned(), error)),
        };
        let mut actions = Vec::new();
        for written in moves {
            let typed = line[written.span].to_owned();
            let point = typed_point(written.column, written.row, written.lettered, &typed, settings)?;
            actions.push((Action::Place(point), typed));
        }
        Ok(Self::Act(actions))
    }

    /// Actions that nobody has typed.
    pub fn untyped(actions: Vec<Action>) -> Vec<(Action, String)> {
        actions.into_iter().map(|action| (action, String::new())).collect()
    }

    /// A text that must be whole moves.
    pub fn stones(text: &str, settings: &mut Settings) -> Result<Vec<(Action, String)>, Problem> {
        match Self::moves(text, settings)?.parted(settings)? {
            Self::Act(actions) => Ok(actions),
            Self::Unknown(line, error) => Err(Problem::Syntax(line, error)),
            _ => Err(Problem::Syntax(text.to_owned(), SyntaxError::Incomplete(text.to_owned()))),
        }
    }

    /// The move that two numbers make, in the order in which they were typed.
    pub fn point(first: i32, second: i32, typed: String, settings: &mut Settings) -> Result<Self, Problem> {
        let (column, row) = settings.order.arrange(first, second);
        let point = typed_point(column, row, false, &typed, settings)?;
        Ok(Self::Act(vec![(Action::Place(point), typed)]))
    }

    /// `22` as `2 2`, on a board where it can mean nothing else.
    pub fn parted(self, settings: &mut Settings) -> Result<Self, Problem> {
        match self {
            Self::Number(number @ 10..=99, typed) if settings.size().longer_side() <= 9 => {
                Self::point(number / 10, number % 10, typed, settings)
            }
            command => Ok(command),
        }
    }
}

/// The point that a typed move names. The first one of a game may choose its labels.
pub(super) fn typed_point(
    column: i32,
    row: i32,
    has_letter: bool,
    typed: &str,
    settings: &mut Settings,
) -> Result<Point, Problem> {
    if !settings.accept_typed_move(has_letter) {
        return Err(Problem::LetterOnNumbers(typed.to_owned()));
    }
    Ok(settings.point_at(column, row))
}

/// The Russian layout has б and ж on the keys of the comma and the semicolon.
fn with_commas(line: &str) -> String {
    let is_comma = |at: usize, letter: char| {
        "бжБЖ".contains(letter) && line[..at].ends_with(|before: char| before.is_ascii_digit())
    };
    line.char_indices().map(|(at, letter)| if is_comma(at, letter) { ',' } else { letter }).collect()
}
