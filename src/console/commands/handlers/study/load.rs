//! Bringing a game into view: from a file, from play, from a set-up, or afresh after `discard`.

use std::path::PathBuf;

use super::{collection, lookup, show};
use crate::console::commands::handlers::load::{self, tell_assumptions};
use crate::console::commands::handlers::moves;
use crate::console::commands::values::notation::{TypedAction, WrittenMove};
use crate::console::commands::values::study::Setup;
use crate::console::state::{
    CommandResult, Console, Context, GameSession, Narrowing, Next, StudyArrival, StudySession, Subject,
};
use crate::output::{Problem, Remark, StudyProblem};
use crate::record::{Cursor, Format, Record};
use crate::rules::{Game, Illegal, Point, Rules, Side};
use crate::settings::{Computer, Overrides, Settings};
use crate::storage::{GameId, Listing, OpenedFile, Origin, are_several_files, is_standard_stream};

/// `study`: of a file, or else of the game on the board, or else of an empty board.
pub fn study(context: &mut Context<'_>, path: Option<PathBuf>) -> CommandResult {
    let console = &mut *context.console;
    let id = match (&mut context.subject, path) {
        (Subject::Study(_), Some(path)) => return load::load(context, &path),
        (Subject::Study(session), None) => {
            show::position(console, session);
            return Ok(None);
        }
        (_, Some(path)) => open_paths(console, &[path], None, Overrides::default())?,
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

/// Opens a file, or several files or a folder as one collection. Returns the game with this number,
/// from 1, or else the first that can be read.
pub fn open_paths(
    console: &mut Console,
    paths: &[PathBuf],
    number: Option<usize>,
    flags: Overrides,
) -> Result<GameId, Problem> {
    let base = console.settings.clone();
    if !are_several_files(paths) {
        let file = console.document.open_file(&paths[0], base.size(), flags)?;
        let id = match number {
            Some(number) => open_game(console, &file, number, &base)?,
            None => open_first_readable_game(console, &file, &base)?,
        };
        if file.contents.is_collection() || !is_standard_stream(&paths[0]) {
            console.document.collect_file(file.id);
        }
        return Ok(id);
    }
    let mut listing = Listing::of(paths)?;
    let has_games = console.document.collect_files(&mut listing, base.size(), flags)?;
    for problem in Problem::of_listing(&mut listing) {
        console.warn(problem);
    }
    let games = console.document.games_in_collection().filter(|_| has_games).ok_or(Problem::NoGamesFound)?;
    let open = |console: &mut Console, number| {
        let game = console.document.collected_game(number)?.ok_or(StudyProblem::NoSuchGame { games })?;
        open_game(console, &game.file, game.number, &base)
    };
    match number {
        Some(number) => open(console, number),
        None => first_that_opens(console, games, open),
    }
}

pub fn open_first_readable_game(
    console: &mut Console,
    file: &OpenedFile,
    base: &Settings,
) -> Result<GameId, Problem> {
    first_that_opens(console, file.contents.source.games(), |console, number| {
        open_game(console, file, number, base)
    })
}

/// One bad game must not keep the player from the others. If none opens, the error is that of the first.
fn first_that_opens(
    console: &mut Console,
    games: usize,
    open: impl Fn(&mut Console, usize) -> Result<GameId, Problem>,
) -> Result<GameId, Problem> {
    let first_problem = match open(console, 1) {
        Ok(id) => return Ok(id),
        Err(problem) => problem,
    };
    let Some(id) = (2..=games).find_map(|number| open(console, number).ok()) else {
        return Err(first_problem);
    };
    console.warn(Problem::GameSkipped { number: 1, cause: Box::new(first_problem) });
    Ok(id)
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
    switch_to_at(console, study, id, |_| {});
}

/// The same, where `go` takes the game's cursor to the place that is to be shown.
pub fn switch_to_at(
    console: &mut Console,
    study: &mut StudySession,
    id: GameId,
    go: impl FnOnce(&mut Cursor),
) {
    let leaves_edits = id != study.id && console.document[study.id].has_unsaved_edits();
    let arrival = if study.reference == Some(id) { StudyArrival::Returned } else { StudyArrival::Opened };
    change_game(console, study, id, arrival);
    go(&mut console.document[id].cursor);
    enter_game(console, study);
    if leaves_edits {
        show::remark(console, study, Remark::OtherUnsaved);
    }
}

pub fn bring_into_view(console: &mut Console, study: &mut StudySession, id: GameId, arrival: StudyArrival) {
    change_game(console, study, id, arrival);
    enter_game(console, study);
}

/// Leaves the game in view and makes another the session's, without showing it yet.
fn change_game(console: &mut Console, study: &mut StudySession, id: GameId, arrival: StudyArrival) {
    update_reference(console, study, id, arrival);
    study.found.take_if(|found| found.game != id && Some(found.game) != study.reference);
    leave_game(console, study);
    let mut settings = settings_for(console, id);
    settings.copy_limits(&study.settings);
    study.id = id;
    study.settings = settings;
    study.review = None;
    study.arrival = arrival;
}

/// A position that is pasted or set up is looked up in the tree that was in view before it. A game
/// from a file is looked up in itself, and so ends that.
fn update_reference(console: &mut Console, study: &mut StudySession, next: GameId, arrival: StudyArrival) {
    let document = &mut console.document;
    if document.is_from_file(next) || study.reference == Some(next) {
        if let Some(reference) = study.reference.take() {
            document.release(reference);
        }
        return;
    }
    let is_worth_looking_in =
        document.is_from_file(study.id) || document[study.id].cursor.record().has_variations();
    // After `discard` the game in view is only an older version of the next.
    let is_other_game = next != study.id && !matches!(arrival, StudyArrival::AfterDiscard(_));
    if study.reference.is_none() && is_worth_looking_in && is_other_game {
        document.retain(study.id);
        study.reference = Some(study.id);
    }
}

/// Hands the game in view to study, and shows it.
pub fn enter_game(console: &mut Console, study: &mut StudySession) {
    console.document.begin_study(study.id, &study.settings);
    if console.document.collect_file_of(study.id) {
        study.narrowing = Narrowing::default();
    }
    console.sync_files();
    // A position that is pasted or set up is there to be looked up, even if that is a wait.
    if study.reference.is_some() && console.document.has_book() {
        collection::catalogue(console, study);
    }
    show::arrival(console, study);
    lookup::tell_last_known_move(console, study);
}

/// Lets go of the game in view, and of the version that it replaced.
pub fn leave_game(console: &mut Console, study: &StudySession) {
    show::departure(console, study);
    console.document[study.id].cursor.reset_orientation();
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
