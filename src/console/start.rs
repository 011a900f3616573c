//! Starting games: new ones, puzzles, records, and those left unfinished.

use std::path::Path;

use super::context::Console;
use super::next::{Arrival, Next};
use super::solving::Solving;
use super::table::{Kind, Table};
use crate::coach::puzzle::{self, Puzzle};
use crate::engine::Level;
use crate::engine::position::mix;
use crate::output::Problem;
use crate::record::Cursor;
use crate::rules::{Game, Side};
use crate::settings::{Computer, NamedGame, Names, Overrides, Preset, Settings, fresh_seed};
use crate::storage::{GameFile, Loaded, RecordFile, Unfinished};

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
        Kind::Puzzle(solving) => Ok(pose(solving.puzzle.clone(), table.settings.clone(), solving.number)),
    }
}

/// What `again` would start, with the last game's players on each other's sides.
pub(super) fn swap(console: &mut Console, table: Option<&Table>) -> Result<Next, Problem> {
    let last = table.map_or(&console.settings, |table| &table.settings).clone();
    match table.map(|table| (table, &table.kind)) {
        Some((_, Kind::Puzzle(_))) => Err(Problem::NotInPuzzle),
        Some((table, Kind::Rematch)) => {
            let mut settings = last.clone();
            settings.swap_sides(&last);
            Ok(new(Table::new(table.game().restarted(), settings, Kind::Rematch)))
        }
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

/// Makes a puzzle. After another, it has that one's level unless it is given one.
pub(super) fn puzzle(console: &Console, last: Option<&Table>, level: Option<Level>) -> Result<Next, Problem> {
    let mut settings = console.settings.clone();
    let last = last.and_then(|table| Some((table.settings.level, table.solving()?.number + 1)));
    let (usual, number) = last.unwrap_or((settings.level, 0));
    settings.level = level.unwrap_or(usual);
    if !settings.rules().is_ok_and(puzzle::suits) {
        settings.choose_game(Preset::Gomoku);
    }
    let seed = settings.seed.map_or_else(fresh_seed, |seed| seed ^ mix(number));
    let made = settings.rules().ok().and_then(|rules| Puzzle::make(rules, settings.level, seed));
    Ok(pose(made.ok_or(Problem::NoPuzzleMade)?, settings, number))
}

pub(super) fn pose(puzzle: Puzzle, settings: Settings, number: u64) -> Next {
    let computer = if puzzle.game.to_move() == Side::First { Computer::Second } else { Computer::First };
    new(Table::new(
        puzzle.game.clone(),
        Settings { computer, names: Names::default(), ..settings },
        Kind::Puzzle(Box::new(Solving::new(puzzle, number))),
    ))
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
    for assumption in file.source.assumed_encoding().into_iter().chain(loaded.assumption.clone()) {
        console.dialogue.output.warn(&loaded.settings, &Problem::Assumed(assumption).at(path, 0));
    }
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

/// The latest unfinished game that is stored, if there is one.
pub(super) fn stored_game(console: &Console) -> Option<Next> {
    let Unfinished { cursor, settings, slot } = console.autosave.unfinished(&console.settings)?;
    Some(Next::Begin(Box::new(Table::resumed(cursor, settings)), Arrival::Resumed(slot)))
}
