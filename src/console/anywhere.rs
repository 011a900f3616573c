//! The commands that do the same at the menu and in a game.

use super::command::{About, General};
use super::context::Console;
use super::dialogue::{Halt, Leave};
use super::next::{Next, Step};
use super::solving::Solving;
use super::table::Table;
use super::{saving, start};
use crate::coach::threats::threats;
use crate::output::{Event, Problem};

/// `table` is the game in play or the last one, and `solving` its puzzle if it is one.
pub(super) fn carry_out(
    console: &mut Console,
    table: Option<&mut Table>,
    solving: Option<&Solving>,
    command: General,
) -> Step {
    Ok(Some(match (command, table, solving) {
        (General::Quit, ..) => return Err(Halt::Leave(Leave::Quit)),
        (General::Menu, ..) => Next::Menu,
        (General::Settings, ..) => Next::Settings,
        (General::Play(game), ..) => start::game(console, game)?,
        (General::Computer(level), ..) => start::challenge(console, level)?,
        (General::Load(path), ..) => start::load(console, &path)?,
        (General::Puzzle(level), Some(table), Some(solving)) => {
            start::puzzle(console, level.or(Some(table.settings.level)), solving.number + 1)?
        }
        (General::Puzzle(level), ..) => start::puzzle(console, level, 0)?,
        (General::Again, Some(table), Some(solving)) => {
            start::pose(solving.puzzle.clone(), table.settings.clone(), solving.number)
        }
        (General::Again, table, _) => start::again(console, table.as_deref())?,
        (General::About(About::Solution), None, _) => return Err(Problem::NoPuzzle.into()),
        (General::About(about), table, _) => {
            return about_the_game(console, table.ok_or(Problem::NoGame)?, solving, about).map(|()| None);
        }
    }))
}

fn about_the_game(
    console: &mut Console,
    table: &mut Table,
    solving: Option<&Solving>,
    command: About,
) -> Result<(), Halt> {
    let game = table.game();
    match command {
        About::Save(path) => saving::save(console, table, path)?,
        About::Review(path) => saving::review(console, table, path)?,
        About::Moves => console.show(table, Event::Moves(game)),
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
            let solving = solving.ok_or(Problem::NoPuzzle)?;
            match solving.known_proof(game).line {
                line if line.is_empty() || table.is_over() => {
                    console.show(table, Event::Solution(&solving.puzzle.game, &solving.puzzle.solution.line));
                }
                line => console.show(table, Event::Solution(game, &line)),
            }
        }
        About::Board => show_position(console, table, solving),
    }
    Ok(())
}

pub(super) fn show_position(console: &mut Console, table: &Table, solving: Option<&Solving>) {
    console.show(table, Event::Position(table.game()));
    solving.inspect(|solving| state_task(console, table, solving));
}

/// Says what is left of a puzzle.
pub(super) fn state_task(console: &mut Console, table: &Table, solving: &Solving) {
    let known = solving.known_proof(table.game());
    if !known.line.is_empty() {
        console.show(table, Event::Task { side: table.game().to_move(), moves: known.moves });
    }
}
