//! The modes, and the ways from one to another.

use super::context::{Console, Home};
use super::dialogue::Leave;
use super::games::Games;
use super::menu::{self, Menu, Screen};
use super::next::{Arrival, Next};
use super::play::Play;
use super::puzzle::Puzzle;
use super::settings_screen::SettingsScreen;
use super::study::Study;
use super::table::Table;
use super::{anywhere, turns};
use crate::i18n::Verb;
use crate::output::Event;

pub(super) enum Mode {
    /// With the game that has just ended, or was left.
    Menu(Screen, Option<Box<Table>>),
    Games(Option<Box<Table>>),
    /// A game or a puzzle.
    InPlay(Box<Table>),
    /// With the game that was left for it.
    Study(Box<Study>, Option<Box<Table>>),
    /// With the mode that it was opened from.
    Settings(Box<Mode>),
}

impl Mode {
    /// Before any game.
    pub const START: Self = Self::Menu(Screen::Full, None);

    /// Runs the mode's loop.
    pub fn run(&mut self, console: &mut Console) -> Result<Next, Leave> {
        let in_play = self.is_open();
        match self {
            Self::Menu(screen, last) => Menu { console, last: last.as_deref_mut(), screen: *screen }.run(),
            Self::Games(last) => Games { console, last: last.as_deref_mut() }.run(),
            Self::InPlay(table) if table.solving().is_some() => Puzzle { console, table }.run(),
            Self::InPlay(table) => Play { console, table }.run(),
            Self::Study(study, last) => {
                study.run(console, last.as_ref().is_some_and(|table| !table.is_over()))
            }
            Self::Settings(behind) => SettingsScreen { console, table: behind.table() }.run(in_play),
        }
    }

    pub fn switch(mut self, console: &mut Console, next: Next) -> Self {
        let was_open = self.is_open();
        if matches!(next, Next::Menu | Next::Games | Next::Study(_) | Next::Begin(..))
            || matches!(self, Self::Study(..))
        {
            self.stop(console);
        }
        match next {
            Next::Settings => Self::Settings(Box::new(self)),
            Next::Study(desk) => Self::Study(Box::new(Study::begin(console, *desk)), self.into_table()),
            Next::GameOver => Self::Menu(Screen::AfterGame, self.into_table()),
            Next::Games => {
                console.home = Home::Menu;
                Self::Games(self.into_table())
            }
            Next::PlayOn => self.into_table().map_or(Self::START, Self::InPlay),
            Next::Menu => {
                console.home = Home::Menu;
                menu::show(console, self.table().as_deref());
                Self::Menu(Screen::Full, self.into_table())
            }
            Next::Resume => self.into_table().map_or(Self::START, |table| {
                if !was_open {
                    console.show(&table, Event::Started(table.game()));
                }
                anywhere::show_position(console, &table);
                Self::InPlay(table)
            }),
            Next::Begin(mut table, arrival) => {
                // A retry is a side trip, and does not give up the game that was reviewed.
                let is_retry = matches!(arrival, Arrival::Retry);
                self.into_table()
                    .inspect(|last| console.files.release(&last.cursor, is_retry && !last.is_exercise()));
                console.scores.close_game();
                arrive(console, &table, arrival);
                if table.solving().is_none() {
                    console.keep(&mut table);
                }
                Self::InPlay(table)
            }
        }
    }

    /// Whether a game has started and not ended.
    pub fn is_open(&self) -> bool {
        match self {
            Self::Menu(..) | Self::Games(_) | Self::Study(..) => false,
            Self::InPlay(table) => !table.is_over(),
            Self::Settings(behind) => behind.is_open(),
        }
    }

    /// Gives a game or a study that is being left its end.
    pub fn stop(&mut self, console: &mut Console) {
        if let Self::Study(study, _) = self {
            study.end(console);
        }
        let is_open = self.is_open();
        self.table().filter(|_| is_open).inspect(|table| console.show(table, Event::Ended(table.game())));
    }

    pub fn table(&mut self) -> Option<&mut Table> {
        match self {
            Self::Menu(_, last) | Self::Games(last) | Self::Study(_, last) => last.as_deref_mut(),
            Self::InPlay(table) => Some(table),
            Self::Settings(behind) => behind.table(),
        }
    }

    fn into_table(self) -> Option<Box<Table>> {
        match self {
            Self::Menu(_, last) | Self::Games(last) | Self::Study(_, last) => last,
            Self::InPlay(table) => Some(table),
            Self::Settings(behind) => behind.into_table(),
        }
    }
}

/// Shows a game that has just come to the table, and ties it to its files.
pub(super) fn arrive(console: &mut Console, table: &Table, arrival: Arrival) {
    let game = table.game();
    console.autosave.switch(None);
    console.show(table, Event::Started(game));
    match (arrival, table.solving()) {
        (_, Some(solving)) => {
            let (moves, is_shortest) = (solving.puzzle.solution.moves, solving.puzzle.is_shortest);
            console.show(table, Event::Posed { moves, is_shortest, place: solving.origin.place() });
            console.show(table, Event::NewPosition(game));
            anywhere::state_task(console, table);
        }
        (Arrival::Unseen, _) => {}
        (Arrival::Retry, _) => {
            console.show(table, Event::Position(game));
            console.show(table, Event::Retrying { game, external: console.machine.external.is_some() });
        }
        (Arrival::New, _) => {
            console.show(table, Event::NewGame { game, external: console.machine.external.is_some() });
        }
        (Arrival::Loaded(file), _) => {
            if file.other_games > 0 {
                console.show(table, Event::HoldsSeveral(file.path(), file.other_games + 1));
            }
            console.files.adopt(*file);
            console.show(table, Event::Opened(table.cursor.tree(), game));
        }
        (Arrival::Pasted(games), _) => {
            if games > 1 {
                console.show(table, Event::HoldsSeveral(<&str>::from(Verb::Paste).as_ref(), games));
            }
            console.show(table, Event::Opened(table.cursor.tree(), game));
        }
        (Arrival::Resumed(slot), _) => {
            console.autosave.switch(Some(slot));
            console.show(table, Event::Opened(table.cursor.tree(), game));
        }
    }
    turns::conclude(console, table);
}
