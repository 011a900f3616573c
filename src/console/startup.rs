//! The start of a session: what the command line asks to open, to save to and to play first.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::commands;
use super::commands::handlers::puzzle_source::{self, FoundPuzzle};
use super::commands::handlers::{lesson, load, review, save, study};
use super::commands::values::{LessonChoice, PuzzleChoice};
use super::modes::Mode;
use super::state::{
    Arrival, CommandError, Console, Exit, GameKind, GameSession, Next, PuzzleFile, StudyArrival,
};
use crate::coach::puzzle::Task;
use crate::coach::review::{Detail, Review};
use crate::gomocup::protocol::external::ExternalEngine;
use crate::output::{Event, Extent, Problem, Prompt};
use crate::platform::failure::Failure;
use crate::platform::signals;
use crate::rules::{Game, Rules, notation};
use crate::settings::Overrides;
use crate::storage::GameId;

#[derive(Default)]
pub(crate) struct Start {
    pub first: First,
    /// `--load`.
    pub record: Option<RecordToOpen>,
    /// `--moves`.
    pub moves: Option<String>,
}

/// What comes first. A record or moves lead past the menu, straight into a game.
#[derive(Default)]
pub(crate) enum First {
    Menu,
    #[default]
    Game,
    /// The study of these files and folders, or of an empty board if there are none.
    Study {
        paths: Vec<PathBuf>,
        /// The game to show first, from 1.
        number: Option<usize>,
        flags: Overrides,
    },
    /// The lesson with this number, from 1, or else the first that is not done.
    Lesson(Option<usize>),
    NewPuzzle(Task),
    Puzzle {
        file: Rc<PuzzleFile>,
        found: Box<FoundPuzzle>,
    },
    /// A review to page through, after which the session ends unless the reader types a command.
    Review {
        id: GameId,
        review: Rc<Review>,
        detail: Detail,
    },
}

pub(crate) struct RecordToOpen {
    pub path: PathBuf,
    /// Its game, from 1.
    pub number: usize,
    /// They win over what the record says.
    pub flags: Overrides,
}

/// Finds out, before anybody plays, whether the flags can be honoured. Then either puts the first
/// mode in place, or says what it is to be.
pub(super) fn open(
    console: &mut Console,
    mode: &mut Mode,
    start: Start,
    save: Option<&Path>,
) -> Result<Option<Next>, Exit> {
    console.has_menu =
        matches!(start.first, First::Menu | First::Lesson(_)) || console.dialogue.is_interactive();
    let rules = console.settings.rules().map_err(|cause| misuse(console, &Problem::Conflict(cause)))?;
    start_engine(console, rules)?;
    let moves = start.moves.as_deref().map(notation::content).filter(|moves| !moves.is_empty());

    let first = match (start.first, start.record) {
        (First::Study { paths, number, flags }, _) => open_study(console, &paths, number, flags, save)?,
        (First::Lesson(number), _) => {
            let opened =
                lesson::learn(console, number.map_or(LessonChoice::FirstNotDone, LessonChoice::Number));
            let settings = console.settings.clone();
            // With every lesson done, their list stands above the menu's prompt.
            return console.report_error(&settings, None, opened);
        }
        (First::Review { id, review, detail }, _) => {
            return read_review(console, mode, id, review, detail).map(Some);
        }
        (First::Menu | First::Game, Some(record)) => open_record(console, record, save)?,
        (First::Menu | First::Game, None) if moves.is_some() => {
            Next::Game(Box::new(empty_game(console, rules, save)?), Arrival::Unseen)
        }
        (First::Game, None) => Next::Game(Box::new(empty_game(console, rules, save)?), Arrival::New),
        (First::Menu, None) => {
            reserve_save_file(console, rules, save)?;
            Next::Menu
        }
        (First::Puzzle { file, found }, _) => {
            reserve_save_file(console, rules, save)?;
            puzzle_source::pose_from_file(console, file, *found)
        }
        (First::NewPuzzle(task), _) => {
            reserve_save_file(console, rules, save)?;
            let made = puzzle_source::make(&mut mode.context(console), PuzzleChoice { task, level: None });
            let settings = console.settings.clone();
            console.report_error(&settings, None, made)?.unwrap_or(Next::GameOver)
        }
    };
    let Some(moves) = moves else { return Ok(Some(first)) };
    *mode = Mode::start().switch(console, first);
    play_moves(console, mode, moves)
}

fn misuse(console: &Console, problem: &Problem) -> Exit {
    Exit::Failed(console.dialogue.output.misuse(&console.settings, problem))
}

fn start_engine(console: &mut Console, rules: Rules) -> Result<(), Exit> {
    let Some(engine) = &mut console.engines.external else { return Ok(()) };
    if !ExternalEngine::can_play(rules) {
        return Err(misuse(console, &Problem::EngineNeedsFive));
    }
    if let Err(fault) = engine.new_game(rules, &signals::stop_flag()) {
        let message = console.dialogue.output.engine_fault(&console.settings, &engine.command, &fault);
        return Err(Exit::Failed(Failure::Failed(message)));
    }
    Ok(())
}

fn empty_game(console: &mut Console, rules: Rules, save: Option<&Path>) -> Result<GameSession, Exit> {
    let mut session =
        GameSession::new(&mut console.document, &Game::new(rules), console.settings.clone(), GameKind::Usual);
    session.update_header(console);
    start_live_save(console, session.id, save)?;
    Ok(session)
}

/// Writes an empty game to the file of `--save`. The first real game takes its place.
fn reserve_save_file(console: &mut Console, rules: Rules, save: Option<&Path>) -> Result<(), Exit> {
    let session = empty_game(console, rules, save)?;
    console.document.release(session.id);
    Ok(())
}

/// `--load`. A game with an illegal move is shown up to it, and is a failure.
fn open_record(console: &mut Console, record: RecordToOpen, save: Option<&Path>) -> Result<Next, Exit> {
    let RecordToOpen { path, number, flags } = record;
    let base = console.settings.clone();
    let file =
        console.document.open_file(&path, base.size(), flags).map_err(|error| console.fail(error.into()))?;
    let loaded = load::read_game(console, &file, number, &base).map_err(|problem| console.fail(problem))?;
    if let Some(illegal) = Problem::in_record(&path, &loaded, None) {
        console.show(&loaded.settings, Event::Replayed(&loaded, Extent::default()));
        return Err(console.fail(illegal));
    }
    let mut next = load::play_on(console, &file, number, loaded);
    if let Next::Game(session, _) = &mut next {
        session.update_header(console);
        start_live_save(console, session.id, save)?;
    }
    Ok(next)
}

fn open_study(
    console: &mut Console,
    paths: &[PathBuf],
    number: Option<usize>,
    flags: Overrides,
    save: Option<&Path>,
) -> Result<Next, Exit> {
    let opened = if paths.is_empty() {
        study::load::empty_board(console)
    } else {
        study::load::open_paths(console, paths, number, flags)
    };
    let id = opened.map_err(|problem| console.fail(problem))?;
    let settings = console.document[id].settings.clone();
    console.document.begin_study(id, &settings);
    start_live_save(console, id, save)?;
    Ok(study::load::begin(console, id, StudyArrival::Opened))
}

/// A refusal here is the end of the program, since the dialogue has not begun.
fn start_live_save(console: &mut Console, id: GameId, path: Option<&Path>) -> Result<(), Exit> {
    let Some(path) = path else { return Ok(()) };
    let settings = console.settings.clone();
    match save::with_consent(console, &settings, None, |document, consent| {
        document.start_live_save(id, path, consent)
    }) {
        Ok(_) => Ok(()),
        Err(CommandError::Refused(problem)) => Err(console.fail(problem)),
        Err(CommandError::Exit(exit)) => Err(exit),
    }
}

/// `--moves`, which is read like a typed line of moves.
fn play_moves(console: &mut Console, mode: &mut Mode, line: &str) -> Result<Option<Next>, Exit> {
    let mut context = mode.context(console);
    let parsed = commands::parse_moves(line, context.settings(), context.mode);
    let result = commands::run(&mut context, parsed);
    let settings = context.settings().clone();
    if let Some(session) = context.subject.session()
        && session.game().history().is_empty()
    {
        context.console.show(&settings, Event::NewPosition(session.game()));
    }
    console.report_error(&settings, None, result)
}

fn read_review(
    console: &mut Console,
    mode: &mut Mode,
    id: GameId,
    review: Rc<Review>,
    detail: Detail,
) -> Result<Next, Exit> {
    let settings = console.settings.clone();
    let paged = review::page_through(console, &settings, &review, detail);
    if detail == Detail::Brief && !console.dialogue.has_line_put_back() {
        console.show(&settings, Event::FullReviewOffered { at_prompt: false });
    }
    let read = match paged {
        Ok(true) if review.mistakes().next().is_some() => console.pause(&settings, Prompt::Retry),
        stopped => stopped,
    };
    console.report_error(&settings, None, read.map(Some))?;
    let mut session = GameSession::loaded(&console.document, id, settings);
    session.review = Some(review);
    *mode = Mode::after(session);
    if console.dialogue.has_line_put_back() { Ok(Next::GameOver) } else { Err(Exit::Quit) }
}
