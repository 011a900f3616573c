//! What may follow a verb: how each kind is read, and how `help` shows it.

use std::path::PathBuf;

use super::help::{self, HelpTopic};
use super::table::Command;
use super::values::file_name::file_name;
use super::values::notation::{self, WrittenMove};
use super::values::review::{ReviewRequest, review_request};
use super::values::study::{self as study_values, ContinuationName, Deletion, GameFilter, MoveNumber, Setup};
use super::values::{
    self, AnalysisRequest, GameChoice, LessonChoice, PuzzleChoice, ResumeChoice, SetRequest, is_blank,
};
use crate::console::state::ModeKind;
use crate::i18n::{Verb, normalise};
use crate::output::{Problem, Usage};
use crate::rules::Action;
use crate::settings::{Key, Setting, Settings};

/// Each kind holds the way from its value to a command.
pub(super) enum Argument {
    Nothing(Command),
    /// A number of moves, which is 1 if it is left out.
    Count(fn(usize) -> Command),
    /// A number from 1, which may be left out.
    Number(fn(Option<usize>) -> Command),
    /// `defend 2`.
    Puzzle(fn(PuzzleChoice) -> Command),
    RowLabel(fn(i32) -> Command),
    ColumnLabel(fn(i32) -> Command),
    Move(fn(WrittenMove) -> Command),
    OptionalMove(fn(Option<WrittenMove>) -> Command),
    /// A number of lines, the word for no limit on time, or both.
    Analysis(fn(AnalysisRequest) -> Command),
    Moves(fn(Vec<WrittenMove>) -> Command),
    Declaration(fn(Action) -> Command),
    /// `tictactoe 4 c 1`.
    Game(fn(GameChoice) -> Command),
    /// The same with the game's number in the list.
    ListedGame(fn(Option<GameChoice>) -> Command),
    LevelAndGame(fn(GameChoice) -> Command),
    File(fn(PathBuf) -> Command),
    OptionalFile(fn(Option<PathBuf>) -> Command),
    Lesson(fn(LessonChoice) -> Command),
    /// `all`, a file, or nothing.
    Review(fn(ReviewRequest) -> Command),
    KeptWork(fn(ResumeChoice) -> Command),
    Setting(fn(SetRequest) -> Command),
    /// Read as a setting is, but `help` shows the verb alone.
    OptionalSetting(fn(SetRequest) -> Command),
    Names(fn(SetRequest) -> Command),
    Topic(fn(HelpTopic) -> Command),
    /// The rest of the line as it is, with any `#`.
    Text(fn(String) -> Command),
    Pasted(fn(Option<String>) -> Command),
    MoveNumber(fn(MoveNumber) -> Command),
    Continuation(fn(ContinuationName) -> Command),
    /// Read as a continuation is, but `help` shows the verb alone.
    OptionalContinuation(fn(ContinuationName) -> Command),
    Deletion(fn(Deletion) -> Command),
    Stones(fn(Setup) -> Command),
    Player(fn(GameFilter) -> Command),
    GameNumber(fn(Option<usize>) -> Command),
}

/// What was typed after a verb.
pub(super) struct Typed<'a> {
    pub verb: Verb,
    /// Without the line's comment.
    pub text: &'a str,
    /// With it, since a `#` may be part of a file name, a link or a comment on a move.
    pub raw_text: &'a str,
    pub settings: &'a Settings,
    pub mode: ModeKind,
}

impl Argument {
    pub fn parse(&self, typed: &Typed<'_>) -> Result<Command, Problem> {
        let &Typed { verb, text, raw_text, settings, mode } = typed;
        Ok(match self {
            Self::Nothing(command) if is_blank(text) => command.clone(),
            Self::Nothing(_) => return Err(Problem::TakesNoArgument { verb, text: text.to_owned() }),
            Self::Count(command) => command(values::count(text)?),
            Self::Number(command) => command(values::number(text)?),
            Self::Puzzle(command) => command(values::puzzle_choice(text)?),
            Self::RowLabel(command) => command(notation::row(text, settings).ok_or(Problem::NoSuchRow)?),
            Self::ColumnLabel(command) => {
                command(notation::column(text, settings).ok_or(Problem::NoSuchColumn)?)
            }
            Self::Move(_) | Self::Moves(_) if is_blank(text) => return Err(Problem::NeedsArgument(verb)),
            Self::Move(command) => command(one_move(typed)?),
            Self::OptionalMove(command) if is_blank(text) => command(None),
            Self::OptionalMove(command) => command(Some(one_move(typed)?)),
            Self::Analysis(command) => command(values::analysis_request(text)?),
            Self::Moves(command) => command(notation::whole_moves(text, settings)?),
            Self::Declaration(command) => {
                let count = normalise(text).parse::<i128>().map_err(|_| Problem::NeedsArgument(verb))?;
                // No opening allows 0, and the referee says what it does allow.
                command(Action::Declare(u8::try_from(count).unwrap_or(0)))
            }
            Self::Game(command) => command(values::named_game_choice(text)?),
            Self::ListedGame(command) => command(values::listed_game_choice(text)?),
            Self::LevelAndGame(command) => command(values::level_and_game(text)?),
            Self::File(command) => {
                command(file_name(raw_text, verb)?.ok_or(Problem::NeedsFile(verb.name()))?)
            }
            Self::OptionalFile(command) => command(file_name(raw_text, verb)?),
            Self::Lesson(command) => command(values::lesson_choice(text)?),
            Self::Review(command) => command(review_request(text, raw_text, verb)?),
            Self::KeptWork(command) => command(values::resume_choice(text)?),
            Self::Setting(command) | Self::OptionalSetting(command) => command(values::set_request(text)?),
            Self::Names(command) => command(SetRequest::new(Setting::of(Key::Names), text)),
            Self::Topic(command) => command(help::topic(text, mode)?),
            Self::Text(command) => command(raw_text.to_owned()),
            Self::Pasted(command) => command((!is_blank(text)).then(|| raw_text.to_owned())),
            Self::MoveNumber(command) => command(study_values::move_number(text)?),
            Self::Continuation(command) | Self::OptionalContinuation(command) => {
                command(study_values::continuation(text))
            }
            Self::Deletion(command) => command(study_values::deletion(text)),
            Self::Stones(command) => command(study_values::setup(text, settings)?),
            Self::Player(command) => command(study_values::game_filter(text, settings)),
            Self::GameNumber(command) => command(values::number(text).unwrap_or(None)),
        })
    }

    pub fn usage(&self) -> Usage {
        match self {
            Self::Nothing(_) | Self::OptionalSetting(_) | Self::OptionalContinuation(_) => Usage::Nothing,
            Self::Count(_)
            | Self::Number(_)
            | Self::Puzzle(_)
            | Self::Analysis(_)
            | Self::ListedGame(_)
            | Self::LevelAndGame(_)
            | Self::Deletion(_) => Usage::OptionalNumber,
            Self::RowLabel(_)
            | Self::ColumnLabel(_)
            | Self::Declaration(_)
            | Self::Continuation(_)
            | Self::GameNumber(_) => Usage::Number,
            Self::Move(_) => Usage::Move,
            Self::OptionalMove(_) => Usage::OptionalMove,
            Self::Moves(_) => Usage::Moves,
            Self::Game(_) => Usage::Game,
            Self::File(_) => Usage::File,
            Self::OptionalFile(_) => Usage::OptionalFile,
            Self::Review(_) => Usage::Review,
            Self::KeptWork(_) | Self::Lesson(_) => Usage::ListOrNumber,
            Self::Setting(_) => Usage::Setting,
            Self::Names(_) => Usage::Names,
            Self::Topic(_) => Usage::Topic,
            Self::Text(_) | Self::Pasted(_) => Usage::Text,
            Self::MoveNumber(_) => Usage::MoveNumber,
            Self::Stones(_) => Usage::Stones,
            Self::Player(_) => Usage::Player,
        }
    }

    /// Chinese is typed without spaces. But where a verb would end and a name begin is not to be guessed.
    pub fn may_touch_its_verb(&self) -> bool {
        !matches!(
            self,
            Self::Nothing(_)
                | Self::File(_)
                | Self::OptionalFile(_)
                | Self::Review(_)
                | Self::Names(_)
                | Self::Pasted(_)
        )
    }
}

fn one_move(typed: &Typed<'_>) -> Result<WrittenMove, Problem> {
    let moves = notation::whole_moves(typed.text, typed.settings)?;
    let [only] = moves.try_into().map_err(|_| Problem::NeedsArgument(typed.verb))?;
    Ok(only)
}
