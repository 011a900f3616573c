//! Starting games: new ones, retries, records, and those left unfinished.

use std::path::{Path, PathBuf};

use super::context::Console;
use super::next::{Arrival, Next};
use super::posing;
use super::study::opening;
use super::table::{Kind, Table};
use crate::engine::Level;
use crate::output::Problem;
use crate::record::Cursor;
use crate::rules::{Game, Seat};
use crate::settings::{Computer, NamedGame, Overrides, Settings};
use crate::storage::{Desk, GameFile, Loaded, RecordFile, Unfinished};

pub(super) fn empty_table(settings: Settings, kind: Kind) -> Result<Table, Problem> {
    Ok(Table::new(Game::new(settings.rules().map_err(Problem::Conflict)?), settings, kind))
}

fn new(table: Table) -> Next {
    Next::Begin(Box::new(table), Arrival::New)
}

/// A game that is named holds for this run only.
fn choose(console: &mut Console, named: Option<NamedGame>) -> Result<(), Problem> {
    if let Some(settings) = named.map(|game| game.over(&console.settings)) {
        settings.rules().map_err(Problem::Conflict)?;
        console.settings = settings;
    }
    Ok(())
}

pub(super) fn game(console: &mut Console, named: Option<NamedGame>) -> Result<Next, Problem> {
    choose(console, named)?;
    Ok(new(empty_table(console.settings.clone(), Kind::Usual)?))
}

/// `restart` and `again`. A loaded game starts over under its own rules, from its set-up.
pub(super) fn again(console: &mut Console, table: Option<&Table>) -> Result<Next, Problem> {
    let Some(table) = table else { return game(console, None) };
    match &table.kind {
        Kind::Usual => game(console, None),
        Kind::Rematch => Ok(new(Table::new(table.game().restarted(), table.settings.clone(), Kind::Rematch))),
        Kind::Retry(position) => Ok(retried(table, position, table.settings.clone())),
        Kind::Puzzle(solving) => Ok(posing::again(table, solving)),
    }
}

/// What `again` would start, with the last game's players on each other's sides.
pub(super) fn swap(console: &mut Console, table: Option<&Table>) -> Result<Next, Problem> {
    let last = table.map_or(&console.settings, |table| &table.settings).clone();
    let mut swapped = last.clone();
    swapped.swap_sides(&last);
    match table.map(|table| (table, &table.kind)) {
        Some((_, Kind::Puzzle(_))) => Err(Problem::NotInPuzzle),
        Some((table, Kind::Retry(position))) => Ok(retried(table, position, swapped)),
        Some((table, Kind::Rematch)) => Ok(new(Table::new(table.game().restarted(), swapped, Kind::Rematch))),
        Some((_, Kind::Usual)) | None => {
            console.settings.swap_sides(&last);
            game(console, None)
        }
    }
}

/// A game against the computer, whatever the settings say of players.
pub(super) fn challenge(
    console: &mut Console,
    level: Option<Level>,
    named: Option<NamedGame>,
) -> Result<Next, Problem> {
    choose(console, named)?;
    let mut settings = console.settings.clone();
    settings.level = level.unwrap_or(settings.level);
    settings.computer = settings.computer.as_opponent();
    Ok(new(empty_table(settings, Kind::Rematch)?))
}

/// Plays on against the computer from just before a mistake; unless one is named, a person's first.
pub(super) fn retry(table: Option<&Table>, place: Option<usize>) -> Result<Next, Problem> {
    let (table, review) =
        table.and_then(|table| Some((table, table.review.as_ref()?))).ok_or(Problem::NoReview)?;
    let mistakes = Vec::from_iter(review.mistakes());
    let own = || mistakes.iter().position(|made| !table.is_opponent(made.before.to_act())).unwrap_or(0);
    let mistake = mistakes.get(place.map_or_else(own, |place| place - 1)).ok_or_else(|| {
        let meant = mistakes.iter().position(|made| Some(made.number()) == place).map(|index| index + 1);
        Problem::NoSuchMistake { last: mistakes.len(), meant }
    })?;
    // Played afresh, so that `redo` does not bring the mistake back.
    let mut position = mistake.before.restarted();
    mistake.before.history().iter().for_each(|turn| _ = position.play_skipping(turn.action));
    let computer = if position.to_act() == Seat::Opener { Computer::Second } else { Computer::First };
    Ok(retried(table, &position, Settings { computer, ..table.settings.clone() }))
}

fn retried(last: &Table, position: &Game, settings: Settings) -> Next {
    let mut table = Table::new(position.clone(), settings, Kind::Retry(Box::new(position.clone())));
    table.review = last.review.clone();
    Next::Begin(Box::new(table), Arrival::Retry)
}

/// Reads a game from a file, and says what had to be assumed.
pub(super) fn read(
    console: &mut Console,
    path: &Path,
    number: usize,
    flags: &Overrides,
) -> Result<(RecordFile, Loaded), Problem> {
    let file = console.files.open(path, console.settings.size())?;
    let loaded = file.load(number, &console.settings, flags)?;
    console.tell_assumptions(&file, &loaded);
    Ok((file, loaded))
}

/// Game `number` of a file, whose moves are all legal.
pub(super) fn adopt(file: &RecordFile, number: usize, loaded: Loaded) -> (Table, Arrival) {
    let cursor = Cursor::open(loaded.tree, loaded.replay.game);
    let source = GameFile::source(file, number, &cursor);
    (Table::loaded(cursor, loaded.settings), Arrival::Loaded(Box::new(source)))
}

pub(super) fn load(console: &mut Console, path: &Path) -> Result<Next, Problem> {
    let (file, loaded) = read(console, path, 1, &Overrides::default())?;
    if let Some(illegal) = Problem::in_record(path, &loaded, None) {
        return Err(Problem::NotLoaded(Box::new(illegal)));
    }
    let (table, arrival) = adopt(&file, 1, loaded);
    Ok(Next::Begin(Box::new(table), arrival))
}

/// The first game of a pasted text. What it leaves open is as in `settings`.
pub(super) fn paste(console: &mut Console, file: &RecordFile, settings: &Settings) -> Result<Next, Problem> {
    let loaded = file.load(1, settings, &Overrides::default())?;
    console.tell_assumptions(file, &loaded);
    if let Some(illegal) = Problem::in_record(&file.path, &loaded, None) {
        return Err(Problem::NotLoaded(Box::new(illegal)));
    }
    let table = Table::loaded(Cursor::open(loaded.tree, loaded.replay.game), loaded.settings);
    Ok(Next::Begin(Box::new(table), Arrival::Pasted(file.source.games())))
}

/// Study of a file, or else of the game at the table, or else of an empty board.
pub(super) fn study(
    console: &mut Console,
    table: Option<&mut Table>,
    path: Option<PathBuf>,
) -> Result<Next, Problem> {
    let sheet = match (path, table) {
        (Some(path), _) => {
            let file = console.files.open(&path, console.settings.size())?;
            opening::of_file(console, file, 1, Overrides::default())?
        }
        (None, Some(table)) => opening::of_table(console, table)?,
        (None, None) => opening::empty(console)?,
    };
    Ok(Next::Study(Box::new(Desk::new(sheet))))
}

/// The latest unsaved study that is stored, if there is one.
pub(super) fn stored_study(console: &Console) -> Option<Next> {
    opening::stored(console).map(|sheet| Next::Study(Box::new(Desk::new(sheet))))
}

/// The latest unfinished game that is stored, if there is one.
pub(super) fn stored_game(console: &Console) -> Option<Next> {
    let Unfinished { cursor, settings, rating, slot } = console.autosave.unfinished(&console.settings)?;
    Some(Next::Begin(Box::new(Table::resumed(cursor, settings, rating)), Arrival::Resumed(slot)))
}
