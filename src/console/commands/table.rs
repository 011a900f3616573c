//! Every command: what a line can ask for, how that is typed, and which handler does it.
//!
//! To add one, give it a variant, a row and an arm here, and its words in each catalog.

use std::path::PathBuf;

use super::argument::Argument as A;
use super::handlers::{
    coach, draw, kept, lesson, load, moves, new_game, openings, progress, puzzle, puzzle_source, review,
    save, settings, show, study, undo,
};
use super::help::{self, HelpTopic};
use super::row::Group::*;
use super::row::{
    ALL, Decision, NOT_LESSON, NOT_LESSON_OR_STUDY, NOT_MENU, NOT_STUDY, PLAY, PLAYING, Row, STUDY, row,
};
use super::values::notation::WrittenMove;
use super::values::review::ReviewRequest;
use super::values::study::{ContinuationName, Deletion, GameFilter, MoveNumber, Setup};
use super::values::{AnalysisRequest, GameChoice, LessonChoice, PuzzleChoice, ResumeChoice, SetRequest};
use crate::console::state::{CommandResult, Context, Exit, Next};
use crate::i18n::Verb;
use crate::output::{Event, UnknownLine};
use crate::rules::notation::SyntaxError;
use crate::rules::{Action, Choice, Symmetry};

#[derive(Clone)]
pub(in crate::console) enum Command {
    // A line without a verb.
    Moves(Vec<WrittenMove>),
    Number {
        number: i32,
        text: String,
    },
    Unknown {
        line: UnknownLine,
        error: SyntaxError,
    },

    // A turn.
    Act(Action),
    Stay,
    Offer(Vec<WrittenMove>),
    Pick(WrittenMove),
    Undo(usize),
    Redo(usize),
    Draw,

    // Starting something.
    NewGame(GameChoice),
    /// The list of games, or one of them.
    Games(Option<GameChoice>),
    Again,
    Swap,
    Retry(Option<usize>),
    Puzzle(PuzzleChoice),
    Learn(LessonChoice),
    /// The next puzzle, or the next exercise of a lesson.
    Next,

    // The coach.
    Hint,
    Go,
    Threats,
    Analyze(AnalysisRequest),
    Compare(Vec<WrittenMove>),
    Review(ReviewRequest),
    Solution,
    Progress,

    // Showing things.
    Board,
    MoveList,
    MoveString,
    LastMove,
    /// Counted from the top.
    Row(i32),
    Column(i32),
    Stones,
    /// The forbidden points, or why one is or is not.
    Forbidden(Option<WrittenMove>),
    Score,
    Rules,
    Help(HelpTopic),

    // Files and kept work.
    Save(Option<PathBuf>),
    Load(PathBuf),
    /// With the text, if that came on the same line.
    Paste(Option<String>),
    Study(Option<PathBuf>),
    Resume(ResumeChoice),
    Discard(Option<usize>),

    // Study.
    Forward(usize),
    Back(usize),
    Goto(MoveNumber),
    /// The list of continuations, or one of them.
    Variations(ContinuationName),
    Variation(ContinuationName),
    MainLine,
    Comment(String),
    Mark,
    Label(String),
    Find(String),
    Rotate,
    Mirror,
    Solve,
    Keep,
    Promote,
    Delete(Deletion),
    UndoEdit(usize),
    Setup(Setup),
    ListGames(GameFilter),
    OpenGame(Option<usize>),

    // The session.
    Set(SetRequest),
    /// The settings screen, unless a setting is named.
    Settings(SetRequest),
    Menu,
    Quit,
}

/// In the order of `help`.
pub(super) static TABLE: &[Row] = &[
    row(Verb::Play, A::Game(Command::NewGame), ALL, Starting),
    row(Verb::Games, A::ListedGame(Command::Games), NOT_STUDY, Starting),
    row(Verb::Computer, A::LevelAndGame(Command::NewGame), ALL, Starting),
    row(Verb::Again, A::Nothing(Command::Again), NOT_STUDY, Starting),
    row(Verb::Swap, A::Nothing(Command::Swap), NOT_LESSON, Starting),
    row(Verb::Resume, A::KeptWork(Command::Resume), ALL, Returning),
    row(Verb::Undo, A::Count(Command::Undo), NOT_STUDY, Always),
    row(Verb::Redo, A::Count(Command::Redo), NOT_LESSON_OR_STUDY, InPlay),
    row(Verb::Hint, A::Nothing(Command::Hint), NOT_MENU, OnBoard),
    row(Verb::Go, A::Nothing(Command::Go), NOT_MENU, OnBoard),
    row(Verb::Threats, A::Nothing(Command::Threats), ALL, OnBoard),
    row(Verb::Analyze, A::Analysis(Command::Analyze), ALL, OnBoard),
    row(Verb::Compare, A::Moves(Command::Compare), ALL, OnBoard),
    row(Verb::Review, A::Review(Command::Review), NOT_LESSON, Always),
    row(Verb::Retry, A::Number(Command::Retry), NOT_LESSON, Returning),
    row(Verb::Progress, A::Nothing(Command::Progress), ALL, Starting),
    row(Verb::Puzzle, A::Puzzle(Command::Puzzle), ALL, Starting),
    row(Verb::Learn, A::Lesson(Command::Learn), ALL, Starting),
    row(Verb::Solution, A::Nothing(Command::Solution), ALL, Puzzles),
    row(Verb::Next, A::Nothing(Command::Next), NOT_STUDY, Puzzles),
    row(Verb::Last, A::Nothing(Command::LastMove), ALL, Reading),
    row(Verb::Row, A::RowLabel(Command::Row), ALL, Reading),
    row(Verb::Column, A::ColumnLabel(Command::Column), ALL, Reading),
    row(Verb::Stones, A::Nothing(Command::Stones), ALL, Reading),
    row(Verb::Restart, A::Nothing(Command::Again), NOT_STUDY, InPlay),
    row(Verb::Draw, A::Nothing(Command::Draw), PLAY, InPlay),
    row(Verb::Resign, A::Nothing(Command::Act(Action::Resign)), PLAYING, InPlay),
    row(Verb::Board, A::Nothing(Command::Board), ALL, OnBoard),
    row(Verb::Moves, A::Nothing(Command::MoveList), NOT_LESSON, OnBoard),
    row(Verb::Score, A::Nothing(Command::Score), NOT_LESSON, Series),
    row(Verb::Names, A::Names(Command::Set), NOT_LESSON, Series),
    row(Verb::Rules, A::Nothing(Command::Rules), ALL, Always),
    row(Verb::Save, A::OptionalFile(Command::Save), NOT_LESSON, Always),
    row(Verb::Load, A::File(Command::Load), ALL, Always),
    row(Verb::Study, A::OptionalFile(Command::Study), NOT_LESSON, Always),
    row(Verb::Paste, A::Pasted(Command::Paste), ALL, Records),
    row(Verb::Position, A::Nothing(Command::MoveString), NOT_LESSON, Records),
    row(Verb::Forbidden, A::OptionalMove(Command::Forbidden), ALL, Renju),
    row(Verb::Pass, A::Nothing(Command::Act(Action::Pass)), NOT_MENU, Renju),
    row(Verb::Black, A::Nothing(choose(Choice::Black)), NOT_MENU, Opening(Decision::Colour)),
    row(Verb::White, A::Nothing(choose(Choice::White)), NOT_MENU, Opening(Decision::Colour)),
    row(Verb::Two, A::Nothing(choose(Choice::Two)), NOT_MENU, Opening(Decision::Two)),
    row(Verb::Stay, A::Nothing(Command::Stay), NOT_MENU, Opening(Decision::Stay)),
    row(Verb::Declare, A::Declaration(Command::Act), NOT_MENU, Opening(Decision::Declare)),
    row(Verb::Offer, A::Moves(Command::Offer), NOT_MENU, Opening(Decision::Offer)),
    row(Verb::Pick, A::Move(Command::Pick), NOT_MENU, Opening(Decision::Offer)),
    row(Verb::Set, A::Setting(Command::Set), ALL, Always),
    row(Verb::Settings, A::OptionalSetting(Command::Settings), ALL, Starting),
    row(Verb::Menu, A::Nothing(Command::Menu), ALL, Always),
    row(Verb::Help, A::Topic(Command::Help), ALL, Always),
    row(Verb::Quit, A::Nothing(Command::Quit), ALL, Always),
    row(Verb::Forward, A::Count(Command::Forward), STUDY, Editing),
    row(Verb::Back, A::Count(Command::Back), STUDY, Editing),
    row(Verb::Goto, A::MoveNumber(Command::Goto), STUDY, Editing),
    row(Verb::Variations, A::OptionalContinuation(Command::Variations), STUDY, Editing),
    row(Verb::Variation, A::Continuation(Command::Variation), STUDY, Editing),
    row(Verb::Main, A::Nothing(Command::MainLine), STUDY, Editing),
    row(Verb::Comment, A::Text(Command::Comment), STUDY, Editing),
    row(Verb::Mark, A::Nothing(Command::Mark), STUDY, Records),
    row(Verb::Label, A::Text(Command::Label), STUDY, Records),
    row(Verb::Rotate, A::Nothing(Command::Rotate), STUDY, Records),
    row(Verb::Mirror, A::Nothing(Command::Mirror), STUDY, Records),
    row(Verb::Solve, A::Nothing(Command::Solve), STUDY, Records),
    row(Verb::Keep, A::Nothing(Command::Keep), STUDY, Records),
    row(Verb::Find, A::Text(Command::Find), STUDY, Editing),
    row(Verb::Promote, A::Nothing(Command::Promote), STUDY, Editing),
    row(Verb::Delete, A::Deletion(Command::Delete), STUDY, Editing),
    row(Verb::UndoEdit, A::Count(Command::UndoEdit), STUDY, Editing),
    row(Verb::Setup, A::Stones(Command::Setup), STUDY, Editing),
    row(Verb::ListGames, A::Player(Command::ListGames), STUDY, Editing),
    row(Verb::OpenGame, A::GameNumber(Command::OpenGame), STUDY, Editing),
    row(Verb::Discard, A::Number(Command::Discard), ALL, Editing),
];

const fn choose(choice: Choice) -> Command {
    Command::Act(Action::Choose(choice))
}

impl Command {
    pub(super) fn run(self, context: &mut Context<'_>) -> CommandResult {
        match self {
            Self::Moves(written) => moves::points(context, &written),
            Self::Number { number, text } => moves::number(context, number, text),
            Self::Unknown { line, error } => moves::unknown(context, line, error),

            Self::Act(action) => moves::action(context, action),
            Self::Stay => openings::stay(context),
            Self::Offer(written) => openings::offer(context, &written),
            Self::Pick(written) => openings::pick(context, written),
            Self::Undo(count) => undo::undo(context, count),
            Self::Redo(count) => undo::redo(context, count),
            Self::Draw => draw::offer(context),

            Self::NewGame(choice) | Self::Games(Some(choice)) => new_game::start(context.console, choice),
            Self::Games(None) => Ok(Some(Next::GameList)),
            Self::Again => new_game::again(context),
            Self::Swap => openings::swap(context),
            Self::Retry(place) => new_game::retry(context, place),
            Self::Puzzle(choice) => puzzle_source::make(context, choice),
            Self::Learn(choice) => lesson::learn(context.console, choice),
            Self::Next => puzzle_source::next(context),

            Self::Hint => coach::hint(context),
            Self::Go => coach::go(context),
            Self::Threats => coach::show_threats(context),
            Self::Analyze(request) => coach::analyze(context, request),
            Self::Compare(written) => coach::compare(context, &written),
            Self::Review(request) => review::review(context, request),
            Self::Solution => puzzle::show_solution(context),
            Self::Progress => progress::show_progress(context),

            Self::Board => show::board(context),
            Self::MoveList => show::about_game(context, |game| Event::Moves(game)),
            Self::MoveString => show::move_string(context),
            Self::LastMove => show::about_game(context, |game| Event::LastMove(game)),
            Self::Row(y) => show::about_game(context, |game| Event::Row { game, y }),
            Self::Column(x) => show::about_game(context, |game| Event::Column { game, x }),
            Self::Stones => show::about_game(context, |game| Event::Stones(game)),
            Self::Forbidden(None) => show::about_game(context, |game| Event::Forbidden(game)),
            Self::Forbidden(Some(written)) => show::forbidden_point(context, written),
            Self::Score => progress::show_score(context),
            Self::Rules => show::rules(context),
            Self::Help(topic) => help::show(context, topic),

            Self::Save(path) => save::save(context, path),
            Self::Load(path) => load::load(context, &path),
            Self::Paste(text) => load::paste(context, text),
            Self::Study(path) => study::load::study(context, path),
            Self::Resume(choice) => kept::resume(context, choice),
            Self::Discard(number) => kept::discard(context, number),

            Self::Forward(count) => study::navigate::forward(context, count),
            Self::Back(count) => study::navigate::back(context, count),
            Self::Goto(target) => study::navigate::go_to(context, target),
            Self::Variations(ContinuationName::Missing) => study::collection::variations(context),
            Self::Variations(name) | Self::Variation(name) => study::navigate::take(context, name),
            Self::MainLine => study::navigate::return_to_main_line(context),
            Self::Comment(text) => study::edit::comment(context, &text),
            Self::Mark => study::edit::mark(context),
            Self::Label(text) => study::edit::label(context, &text),
            Self::Find(text) => study::lookup::find(context, &text),
            Self::Rotate => study::orientation::turn(context, Symmetry::clockwise),
            Self::Mirror => study::orientation::turn(context, Symmetry::left_to_right),
            Self::Solve => study::solve::solve(context),
            Self::Keep => study::keep::keep(context),
            Self::Promote => study::edit::promote(context),
            Self::Delete(what) => study::edit::delete(context, what),
            Self::UndoEdit(count) => study::edit::undo(context, count),
            Self::Setup(setup) => study::load::set_up(context, setup),
            Self::ListGames(filter) => study::collection::list_games(context, filter),
            Self::OpenGame(number) => study::collection::open_game(context, number),

            Self::Settings(SetRequest::List) => Ok(Some(Next::Settings)),
            Self::Set(request) | Self::Settings(request) => settings::set(context, request),
            Self::Menu => Ok(Some(Next::Menu)),
            Self::Quit => Err(Exit::Quit.into()),
        }
    }
}
