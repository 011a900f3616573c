//! Where the next puzzle comes from: it is made, or it is the next in a file.

use std::rc::Rc;

use super::context::Console;
use super::next::{Arrival, Next};
use super::solving::{Collection, Origin, Solving};
use super::table::{Kind, Table};
use crate::coach::progress::Ending;
use crate::coach::puzzle::{self, Puzzle};
use crate::engine::rng::mix;
use crate::engine::{Engine, Level};
use crate::output::{Event, Output, Problem};
use crate::rules::Side;
use crate::settings::{Computer, Names, Preset, Settings, fresh_seed};

/// A puzzle with the settings of its record, and its place in the file.
pub(crate) struct Found {
    pub puzzle: Puzzle,
    pub settings: Settings,
    pub number: usize,
}

/// Makes a puzzle. After another, it has that one's level unless it is given one.
pub(super) fn made(
    console: &mut Console,
    last: Option<&Table>,
    level: Option<Level>,
) -> Result<Next, Problem> {
    let mut settings = console.settings.clone();
    let last = last.and_then(|table| Some((table.settings.level, table.solving()?.origin.made_before() + 1)));
    let (usual, number) = last.unwrap_or((settings.level, 0));
    settings.level = level.unwrap_or(usual);
    if !settings.rules().is_ok_and(puzzle::suits) {
        settings.choose_game(Preset::Gomoku);
    }
    let seed = settings.seed.map_or_else(fresh_seed, |seed| seed ^ mix(number));
    let made = settings.rules().ok().and_then(|rules| Puzzle::make(rules, settings.level, seed));
    let origin = Origin::Made { level: settings.level, number };
    Ok(pose(console, Solving::new(made.ok_or(Problem::NoPuzzleMade)?, origin), settings))
}

/// `next`. A file with a single game is no series, so after it puzzles are made.
pub(super) fn next(console: &mut Console, last: Option<&Table>) -> Result<Next, Problem> {
    let origin = last.and_then(|table| table.solving()).and_then(|solving| solving.origin.in_series());
    let Some((collection, number)) = origin else { return made(console, last, None) };
    let Some(mut found) = find(&mut console.dialogue.output, collection, number + 1) else {
        console.tell(Event::Tally(console.puzzles));
        return Err(Problem::NoMorePuzzles(collection.file.path.clone()));
    };
    // What the player has set since the first puzzle holds for the rest.
    last.inspect(|table| found.settings.keep_preferences(&table.settings));
    Ok(from_file(console, collection.clone(), found))
}

/// The first puzzle from a game of a file on. Games that hold none are named, and passed over.
pub(crate) fn find(output: &mut Output, collection: &Collection, first: usize) -> Option<Found> {
    let Collection { file, base, flags } = collection;
    (first..=file.source.games()).find_map(|number| {
        output.flush();
        let found = file.load(number, base, flags).map_err(Problem::File).and_then(|loaded| {
            Problem::in_record(&file.path, &loaded, None).map_or(Ok(()), Err)?;
            let puzzle = Puzzle::found_in(&mut Engine::new(), &loaded.replay.game);
            Ok(Found { puzzle: puzzle.ok_or(Problem::NoWinInGame)?, settings: loaded.settings, number })
        });
        found.map_err(|problem| output.warn(base, &Problem::PuzzleSkipped(number, Box::new(problem)))).ok()
    })
}

pub(super) fn from_file(console: &mut Console, collection: Rc<Collection>, found: Found) -> Next {
    let origin = Origin::File { collection, number: found.number };
    pose(console, Solving::new(found.puzzle, origin), found.settings)
}

fn pose(console: &mut Console, solving: Solving, settings: Settings) -> Next {
    console.puzzles.add(Ending::Lost, 1);
    Next::Begin(Box::new(table(solving, settings)), Arrival::New)
}

/// The same puzzle from its start. It is counted once, and help that was had is not forgotten.
pub(super) fn again(last: &Table, solving: &Solving) -> Next {
    let mut table =
        table(Solving::new(solving.puzzle.clone(), solving.origin.clone()), last.settings.clone());
    table.standing = last.standing;
    Next::Begin(Box::new(table), Arrival::New)
}

fn table(solving: Solving, settings: Settings) -> Table {
    let game = solving.puzzle.game.clone();
    let computer = if game.to_move() == Side::First { Computer::Second } else { Computer::First };
    Table::new(
        game,
        Settings { computer, names: Names::default(), ..settings },
        Kind::Puzzle(Box::new(solving)),
    )
}
