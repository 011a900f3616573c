//! Bringing a game into view: from a file, from play, from a set-up, or afresh after `discard`.

use std::path::PathBuf;

use super::show;
use crate::console::commands::handlers::load::{self, tell_assumptions};
use crate::console::commands::handlers::moves;
use crate::console::commands::values::notation::{TypedAction, WrittenMove};
use crate::console::commands::values::study::Setup;
use crate::console::state::{
    CommandResult, Console, Context, GameSession, Next, StudyArrival, StudySession, Subject,
};
use crate::output::{Problem, Remark, StudyProblem};
use crate::record::{Cursor, Format, Record};
use crate::rules::{Game, Illegal, Point, Rules, Side};
use crate::settings::{Computer, Overrides, Settings};
use crate::storage::{GameId, OpenedFile, Origin};

/// `study`: of a file, or else of the game on the board, or else of an empty board.
pub fn study(context: &mut Context<'_>, path: Option<PathBuf>) -> CommandResult {
    let console = &mut *context.console;
    let id = match (&mut context.subject, path) {
        (Subject::Study(_), Some(path)) => return load::load(context, &path),
        (Subject::Study(session), None) => {
            show::position(console, session);
            return Ok(None);
        }
        (_, Some(path)) => {
            let file = console.document.open_file(&path, console.settings.size(), Overrides::default())?;
            open_game(console, &file, 1, &console.settings.clone())?
        }
        (subject, None) => match subject.session() {
            Some(session) => {
                console.document.retain(session.id);
                console.document[session.id].settings = session.settings.clone();
                session.id
            }
            None => empty_board(console)?,
        },
    };
    Ok(Some(begin(console, id, StudyArrival::Opened)))
}

/// The way from another mode to the study of a game.
pub fn begin(console: &Console, id: GameId, arrival: StudyArrival) -> Next {
    Next::Study { id, settings: Box::new(settings_for(console, id)), arrival }
}

/// A game of a file, as it was left if the player has worked on it.
pub fn open_game(
    console: &mut Console,
    file: &OpenedFile,
    number: usize,
    base: &Settings,
) -> Result<GameId, Problem> {
    match console.document.retain_changed_game(Origin { file: file.id, number }) {
        Some(id) => Ok(id),
        None => read_afresh(console, file, number, base),
    }
}

pub fn empty_board(console: &mut Console) -> Result<GameId, Problem> {
    add_record(console, Record::default(), console.settings.clone(), None)
}

/// What a file's games leave open. Pasted text has the rules of the game in view.
pub fn base_settings(console: &Console, study: &StudySession, file: &OpenedFile) -> Settings {
    if file.contents.is_pasted { study.settings.clone() } else { console.settings.clone() }
}

/// A new position under the rules of the last.
pub fn set_up(context: &mut Context<'_>, setup: Setup) -> CommandResult {
    let written: Vec<WrittenMove> = setup.stones.iter().map(|stone| stone.point.clone()).collect();
    let points = moves::read_points(context, &written)?;
    let rules = context.game()?.rules();
    let mut stones = Vec::new();
    for (typed, stone) in points.iter().zip(&setup.stones) {
        stones.push((free_point(rules, &stones, typed, stone.side)?, stone.side));
    }
    // Unless it is said, the side with fewer stones is to move.
    let black_stones = stones.iter().filter(|(_, side)| *side == Side::First).count();
    let by_count = if 2 * black_stones > stones.len() { Side::Second } else { Side::First };
    let mut record = Record::default();
    record.set_up(&stones, Some(setup.to_move.unwrap_or(by_count)));

    let (console, study) = context.in_study()?;
    let id = add_record(console, record, study.settings.clone(), None)?;
    switch_to(console, study, id);
    console.document.mark_edited(id);
    console.sync_files();
    Ok(None)
}

/// Goes back to the game as its file has it. `undo` takes that back.
pub fn discard(console: &mut Console, study: &mut StudySession) -> CommandResult {
    let discarded = study.id;
    if !console.document[discarded].has_unsaved_edits() {
        return Err(StudyProblem::NothingToDiscard.into());
    }
    let fresh = read_saved_version(console, discarded, &study.settings)?;
    console.document.retain(discarded);
    replace_version(console, study, fresh, StudyArrival::AfterDiscard(discarded));
    show::remark(console, study, Remark::Discarded);
    Ok(None)
}

/// The same for a game that is not in view, and that play can still go on with.
pub fn discard_in_play(console: &mut Console, session: &mut GameSession) -> Result<(), Problem> {
    let fresh = read_saved_version(console, session.id, &session.settings)?;
    console.document.drop_edits(session.id, fresh);
    console.document.release(session.id);
    session.id = fresh;
    // Play takes the cursor to where it stands, as after any study.
    console.document.begin_study(fresh, &session.settings);
    Ok(())
}

pub fn undo_discard(console: &mut Console, study: &mut StudySession, discarded: GameId) {
    console.document.retain(discarded);
    replace_version(console, study, discarded, StudyArrival::Opened);
    console.document.mark_edited(discarded);
    console.sync_files();
    show::remark(console, study, Remark::Restored);
}

/// Brings another game into view, and says so if the last has unsaved edits.
pub fn switch_to(console: &mut Console, study: &mut StudySession, id: GameId) {
    let leaves_edits = id != study.id && console.document[study.id].has_unsaved_edits();
    bring_into_view(console, study, id, StudyArrival::Opened);
    if leaves_edits {
        show::remark(console, study, Remark::OtherUnsaved);
    }
}

pub fn bring_into_view(console: &mut Console, study: &mut StudySession, id: GameId, arrival: StudyArrival) {
    leave_game(console, study);
    let mut settings = settings_for(console, id);
    settings.copy_limits(&study.settings);
    study.id = id;
    study.settings = settings;
    study.review = None;
    study.arrival = arrival;
    enter_game(console, study);
}

/// Hands the game in view to study, and shows it.
pub fn enter_game(console: &mut Console, study: &mut StudySession) {
    console.document.begin_study(study.id, &study.settings);
    console.document.browse_file_of(study.id);
    console.sync_files();
    show::arrival(console, study);
}

/// Lets go of the game in view, and of the version that it replaced.
pub fn leave_game(console: &mut Console, study: &StudySession) {
    show::departure(console, study);
    console.document.mark_left(study.id);
    console.document.release(study.id);
    if let StudyArrival::AfterDiscard(discarded) = study.arrival {
        console.document.release(discarded);
    }
}

/// Puts another version of the game in view in its place, for play too if that has the same game.
fn replace_version(console: &mut Console, study: &mut StudySession, id: GameId, arrival: StudyArrival) {
    console.document.drop_edits(study.id, id);
    if let Some(paused) = study.paused.session_mut()
        && paused.id == study.id
    {
        console.document.retain(id);
        console.document.release(paused.id);
        paused.id = id;
    }
    bring_into_view(console, study, id, arrival);
}

fn settings_for(console: &Console, id: GameId) -> Settings {
    Settings { computer: Computer::None, ..console.document[id].settings.clone() }
}

/// A game without its unsaved edits, or an empty board if no file has it.
fn read_saved_version(console: &mut Console, id: GameId, settings: &Settings) -> Result<GameId, Problem> {
    if let Some(Origin { file, number }) = console.document.saved_version(id)
        && let Some(file) = console.document.opened_file(file)
        && number <= file.contents.source.games()
    {
        let base = if file.contents.is_pasted { settings.clone() } else { console.settings.clone() };
        let fresh = read_afresh(console, &file, number, &base)?;
        // If the file has changed, another game may have that place. Play would give it its own set-up.
        let game = &console.document[id];
        let setup = console.document[fresh].cursor.game().setup();
        if game.play_state().is_none_or(|play| play.game.setup() == setup) {
            return Ok(fresh);
        }
        console.document.release(fresh);
    }
    add_record(console, Record::default(), settings.clone(), None)
}

fn read_afresh(
    console: &mut Console,
    file: &OpenedFile,
    number: usize,
    base: &Settings,
) -> Result<GameId, Problem> {
    let loaded = file.contents.load_whole(number, base, &file.flags)?;
    tell_assumptions(console, file, &loaded);
    let id = add_record(console, loaded.record, loaded.settings, Some(Origin { file: file.id, number }))?;
    let cursor = &mut console.document[id].cursor;
    cursor.go_to_start_mark();
    // A record opens at its start. What was pasted is a position, and opens there.
    if file.contents.is_pasted || file.contents.source.format() == Format::Positions {
        cursor.go_to_end();
    }
    Ok(id)
}

fn add_record(
    console: &mut Console,
    record: Record,
    settings: Settings,
    origin: Option<Origin>,
) -> Result<GameId, Problem> {
    let rules = settings.rules().map_err(Problem::Conflict)?;
    let cursor = Cursor::at_start(record, rules).map_err(|_| StudyProblem::BadSetup)?;
    Ok(console.document.add_game(cursor, settings, origin))
}

/// The point of a stone that is being set up, if the stones before it leave that free.
fn free_point(
    rules: Rules,
    stones: &[(Point, Side)],
    typed: &TypedAction,
    side: Side,
) -> Result<Point, Problem> {
    let so_far = Game::with_setup(rules, stones, side).map_err(|_| StudyProblem::BadSetup)?;
    let point = typed.action.point().ok_or(StudyProblem::BadSetup)?;
    if so_far.board().is_free(point) {
        return Ok(point);
    }
    let cause = if rules.size().contains(point) { Illegal::Occupied } else { Illegal::OffBoard };
    Err(typed.refused(&so_far, cause))
}
