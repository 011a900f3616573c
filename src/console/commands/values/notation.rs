//! Moves as they are written at the prompt, and the points that they name under a board's labels.

use crate::i18n::{Language, normalise};
use crate::output::{Problem, UnknownLine};
use crate::rules::notation::{self, MoveLine, SyntaxError, is_space};
use crate::rules::{Action, Game, Illegal};
use crate::settings::Settings;

/// A move as it was written. Which row its label means is not known until the board's labels are.
#[derive(Clone)]
pub(crate) struct WrittenMove {
    column: i32,
    row_label: i32,
    has_letter: bool,
    text: String,
}

/// An action, with the text that named it for a refusal to quote.
pub(crate) struct TypedAction {
    pub action: Action,
    pub text: String,
}

pub(in crate::console::commands) enum Line {
    Moves(Vec<WrittenMove>),
    Number(i32),
}

impl WrittenMove {
    /// The move that two numbers make, in the order in which they were typed.
    pub fn of_numbers(first: i32, second: i32, text: String, settings: &Settings) -> Self {
        let (column, row_label) = settings.order.arrange(first, second);
        Self { column, row_label, has_letter: false, text }
    }
}

impl TypedAction {
    pub fn untyped(action: Action) -> Self {
        Self { action, text: String::new() }
    }

    /// The problem to report when the referee refuses it.
    pub fn refused(&self, game: &Game, cause: Illegal) -> Problem {
        Problem::illegal(game, self.action, &self.text, cause)
    }
}

/// The stones in a text that must be whole moves.
pub(crate) fn actions_of_line(text: &str, settings: &mut Settings) -> Result<Vec<TypedAction>, Problem> {
    to_actions(&whole_moves(text, settings)?, settings)
}

/// The stones that written moves name. The first move that is typed in a game may choose its labels.
pub(in crate::console::commands) fn to_actions(
    written: &[WrittenMove],
    settings: &mut Settings,
) -> Result<Vec<TypedAction>, Problem> {
    let mut actions = Vec::new();
    for WrittenMove { column, row_label, has_letter, text } in written {
        if !settings.accept_typed_move(*has_letter) {
            return Err(Problem::LetterOnNumbers(text.clone()));
        }
        let action = Action::Place(settings.point_at(*column, *row_label));
        actions.push(TypedAction { action, text: text.clone() });
    }
    Ok(actions)
}

pub(in crate::console::commands) fn read_line(line: &str, settings: &Settings) -> Result<Line, SyntaxError> {
    let line = with_commas(line);
    Ok(match notation::parse(&line, settings.order)? {
        MoveLine::Number(number) => Line::Number(number),
        MoveLine::Moves(moves) => Line::Moves(Vec::from_iter(moves.into_iter().map(|written| WrittenMove {
            column: written.column,
            row_label: written.row,
            has_letter: written.lettered,
            text: line[written.span].to_owned(),
        }))),
    })
}

/// A text that must be whole moves.
pub(in crate::console::commands) fn whole_moves(
    text: &str,
    settings: &Settings,
) -> Result<Vec<WrittenMove>, Problem> {
    let error = match read_line(text, settings) {
        Ok(Line::Moves(moves)) => return Ok(moves),
        Ok(Line::Number(number)) => match split_digits(number, text, settings) {
            Some(written) => return Ok(vec![written]),
            None => SyntaxError::Incomplete(text.to_owned()),
        },
        Err(error) => error,
    };
    Err(Problem::Syntax(UnknownLine { text: text.to_owned(), guess: None }, error))
}

/// `22` as `2 2`, on a board where it can mean nothing else.
pub(in crate::console::commands) fn split_digits(
    number: i32,
    text: &str,
    settings: &Settings,
) -> Option<WrittenMove> {
    let is_point = (10..=99).contains(&number) && settings.size().longer_side() <= 9;
    is_point.then(|| WrittenMove::of_numbers(number / 10, number % 10, text.to_owned(), settings))
}

/// A point as the game tells it, such as `column 8, row 3`.
pub(in crate::console::commands) fn spelt_point(typed: &str, settings: &Settings) -> Option<WrittenMove> {
    let line = normalise(typed);
    Language::all().find_map(|words| {
        let is_column_first = line.find(&words.column())? < line.find(&words.row())?;
        let labels = line.replace(&words.column(), " ").replace(&words.row(), " ");
        // Chinese has 第 before each number.
        let labels =
            labels.split(|next| is_space(next) || ",;.。第".contains(next)).filter(|label| !label.is_empty());
        let [first, second] = Vec::from_iter(labels)[..] else { return None };
        let (x, y) = if is_column_first { (first, second) } else { (second, first) };
        Some(WrittenMove {
            column: column(x, settings)?,
            row_label: row_label(y, settings)?,
            has_letter: x.contains(char::is_alphabetic),
            text: typed.to_owned(),
        })
    })
}

/// The row with a label, counted from the top.
pub(in crate::console::commands) fn row(label: &str, settings: &Settings) -> Option<i32> {
    Some(settings.row_label(row_label(label, settings)?))
}

pub(in crate::console::commands) fn column(label: &str, settings: &Settings) -> Option<i32> {
    let label = normalise(label);
    let column = match *label.as_bytes() {
        [letter @ b'a'..=b'z'] => i32::from(letter - b'a') + 1,
        _ => label.parse().ok()?,
    };
    (1..=settings.size().width()).contains(&column).then_some(column)
}

fn row_label(label: &str, settings: &Settings) -> Option<i32> {
    let label = normalise(label).parse().ok()?;
    (1..=settings.size().height()).contains(&label).then_some(label)
}

/// The Russian layout has б and ж on the keys of the comma and the semicolon.
fn with_commas(line: &str) -> String {
    let mut mended = String::with_capacity(line.len());
    for letter in line.chars() {
        let is_comma = "бжБЖ".contains(letter) && mended.ends_with(|before: char| before.is_ascii_digit());
        mended.push(if is_comma { ',' } else { letter });
    }
    mended
}
