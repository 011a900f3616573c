//! The commands that do the same at the menu and in a game.

use super::command::{About, General};
use super::context::Console;
use super::dialogue::{Halt, Leave};
use super::next::{Next, Step};
use super::solving::Solving;
use super::table::Table;
use super::{advice, pasting, posing, practice, review, saving, start};
use crate::coach::progress::Ending;
use crate::coach::threats::threats;
use crate::engine::Wanted;
use crate::output::{Event, Problem};
use crate::record::position_string;

/// `table` is the game in play, or the last one.
pub(super) fn carry_out(console: &mut Console, table: Option<&mut Table>, command: General) -> Step {
    Ok(Some(match command {
        General::Quit => return Err(Halt::Leave(Leave::Quit)),
        General::Menu => Next::Menu,
        General::Games => Next::Games,
        General::Settings => Next::Settings,
        General::Play(game) => start::game(console, game)?,
        General::Computer(level, game) => start::challenge(console, level, game)?,
        General::Load(path) => start::load(console, &path)?,
        General::Study(path) => start::study(console, table, path)?,
        General::Paste(text) => {
            let settings = table.map_or(&console.settings, |table| &table.settings).clone();
            let file = pasting::read(console, &settings, text)?;
            start::paste(console, &file, &settings)?
        }
        General::Puzzle(level) => posing::made(console, table.as_deref(), level)?,
        General::NextPuzzle => posing::next(console, table.as_deref())?,
        General::Retry(place) => start::retry(table.as_deref(), place)?,
        General::Progress => return Ok(practice::show(console).map(|()| None)?),
        General::Score if table.as_ref().is_some_and(|table| table.solving().is_some()) => {
            console.tell(Event::Tally(console.puzzles));
            return Ok(None);
        }
        General::Again => start::again(console, table.as_deref())?,
        General::Swap => start::swap(console, table.as_deref())?,
        General::Score => {
            console.tell(Event::Score(console.score(table.as_deref())));
            return Ok(None);
        }
        General::About(About::Solution) if table.is_none() => Err(Problem::NoPuzzle)?,
        General::About(about) => {
            return about_the_game(console, table.ok_or(Problem::NoGame)?, about).map(|()| None);
        }
    }))
}

fn about_the_game(console: &mut Console, table: &mut Table, command: About) -> Result<(), Halt> {
    let game = table.game();
    match command {
        About::Save(path) => saving::save(console, table, path)?,
        About::Review(path) => review::command(console, table, path)?,
        About::Analyze(lines) => advice::analyze(console, table, Wanted::Best(lines))?,
        About::Compare(named) => {
            let points = advice::legal_points(game, &named)?;
            advice::analyze(console, table, Wanted::Named(&points))?;
        }
        About::Moves => console.show(table, Event::Moves(game)),
        About::Position => {
            console.show(table, Event::MoveString(&position_string(game).ok_or(Problem::NoMoveString)?))
        }
        About::Stones => console.show(table, Event::Stones(game)),
        About::Last => console.show(table, Event::LastMove(game)),
        About::Row(y) => console.show(table, Event::Row(game, y)),
        About::Column(x) => console.show(table, Event::Column(game, x)),
        About::Forbidden => console.show(table, Event::Forbidden(game)),
        About::Threats => {
            let found = threats(console.machine.engine(), game);
            console.show(table, Event::Threats(game, &found));
        }
        About::Solution => {
            let puzzle = &table.solving().ok_or(Problem::NoPuzzle)?.puzzle;
            let line = Some(table.known_proof().line).filter(|line| !line.is_empty() && !table.is_over());
            let (game, line) =
                line.as_ref().map_or((&puzzle.game, &puzzle.solution.line), |line| (game, line));
            console.show(table, Event::Solution(game, line));
            table.standing.helped = true;
            practice::count(console, table, Ending::Lost);
        }
        About::Board => show_position(console, table),
    }
    Ok(())
}

pub(super) fn show_position(console: &mut Console, table: &Table) {
    console.show(table, Event::Position(table.game()));
    state_task(console, table);
}

/// Says what is left to do, if the game is a puzzle.
pub(super) fn state_task(console: &mut Console, table: &Table) {
    let known = table.known_proof();
    let Some(Solving { puzzle, origin, .. }) = table.solving().filter(|_| !known.line.is_empty()) else {
        return;
    };
    // After a detour the rest is not known to be the shortest.
    let is_shortest = puzzle.is_shortest && known.moves + table.game().moves() / 2 == puzzle.solution.moves;
    let side = table.game().to_move();
    console.show(table, Event::Task { side, moves: known.moves, is_shortest, place: origin.place() });
}
