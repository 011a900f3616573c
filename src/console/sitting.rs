//! One sitting at the prompt: from mode to mode, until the player or the input leaves.

use std::path::PathBuf;

use super::command::Command;
use super::context::{Console, Home};
use super::dialogue::{Halt, Leave};
use super::menu::Menu;
use super::next::{Arrival, Next, Round};
use super::play::Play;
use super::puzzle::Puzzle;
use super::settings_screen::SettingsScreen;
use super::table::{Kind, Table};
use super::{anywhere, saving, start, turns};
use crate::coach::puzzle;
use crate::failure::Failure;
use crate::output::{Event, Extent, Problem};
use crate::protocol::external::External;
use crate::rules::notation;
use crate::settings::{Overrides, Settings};
use crate::signals;

/// What comes first.
pub(crate) enum Begin {
    /// The menu or a game. A record, with its game's number and the flags that win over it, and
    /// moves both lead straight into a game.
    Game {
        menu: bool,
        record: Option<(PathBuf, usize, Overrides)>,
        moves: Option<String>,
    },
    Puzzle(Option<Box<(puzzle::Puzzle, Settings)>>),
}

enum Mode {
    Menu(Option<Box<Round>>),
    InPlay(Box<Round>),
    /// With the mode that it was opened from.
    Settings(Box<Mode>),
}

pub(crate) fn run(mut console: Console, begin: Begin) -> Result<(), Failure> {
    let mut mode = Mode::Menu(None);
    let mut next = open(&mut console, &mut mode, begin);
    let leave = loop {
        match next {
            Ok(Some(next)) => mode = mode.switch(&mut console, next),
            Ok(None) => {}
            Err(leave) => break leave,
        }
        next = mode.run(&mut console).map(Some);
    };
    close(&mut console, mode, leave)
}

impl Mode {
    fn run(&mut self, console: &mut Console) -> Result<Next, Leave> {
        match self {
            Self::Menu(last) => Menu { console, last: last.as_deref_mut() }.run(),
            Self::InPlay(round) => match &mut **round {
                Round { table, solving: None } => Play { console, table }.run(),
                Round { table, solving: Some(solving) } => Puzzle { console, table, solving }.run(),
            },
            Self::Settings(behind) => {
                let in_play = behind.is_open();
                SettingsScreen { console, table: behind.table() }.run(in_play)
            }
        }
    }

    fn switch(mut self, console: &mut Console, next: Next) -> Self {
        let was_open = self.is_open();
        if matches!(next, Next::Menu | Next::Begin(..)) {
            self.stop(console);
        }
        match next {
            Next::Settings => Self::Settings(Box::new(self)),
            Next::GameOver => Self::Menu(self.into_round()),
            Next::PlayOn => self.into_round().map_or(Self::Menu(None), Self::InPlay),
            Next::Menu => {
                let mut last = self.into_round();
                console.home = Home::Menu;
                Menu { console, last: last.as_deref_mut() }.show();
                Self::Menu(last)
            }
            Next::Resume => self.into_round().map_or(Self::Menu(None), |round| {
                if !was_open {
                    console.show(&round.table, Event::Started(round.table.game()));
                }
                anywhere::show_position(console, &round.table, round.solving.as_ref());
                Self::InPlay(round)
            }),
            Next::Begin(mut round, arrival) => {
                if let Some(last) = self.into_round() {
                    console.files.release(&last.table.cursor);
                    last.table.winner.inspect(|&winner| console.scores.add(winner));
                }
                arrive(console, &round, arrival);
                if round.solving.is_none() {
                    console.keep(&mut round.table);
                }
                Self::InPlay(round)
            }
        }
    }

    /// Whether a game has started and not ended.
    fn is_open(&self) -> bool {
        match self {
            Self::Menu(_) => false,
            Self::InPlay(round) => !round.table.is_over(),
            Self::Settings(behind) => behind.is_open(),
        }
    }

    /// Gives a game that is being left its end.
    fn stop(&mut self, console: &mut Console) {
        let is_open = self.is_open();
        self.table().filter(|_| is_open).inspect(|table| console.show(table, Event::Ended(table.game())));
    }

    fn table(&mut self) -> Option<&mut Table> {
        match self {
            Self::Menu(last) => last.as_mut().map(|last| &mut last.table),
            Self::InPlay(round) => Some(&mut round.table),
            Self::Settings(behind) => behind.table(),
        }
    }

    fn into_round(self) -> Option<Box<Round>> {
        match self {
            Self::Menu(last) => last,
            Self::InPlay(round) => Some(round),
            Self::Settings(behind) => behind.into_round(),
        }
    }
}

/// Shows a game that has just come to the table, and ties it to its files.
fn arrive(console: &mut Console, Round { table, solving }: &Round, arrival: Arrival) {
    let game = table.game();
    console.autosave.switch(None);
    console.show(table, Event::Started(game));
    match (arrival, solving) {
        (_, Some(solving)) => {
            console.show(table, Event::Posed { moves: solving.puzzle.solution.moves });
            console.show(table, Event::NewPosition(game));
            anywhere::state_task(console, table, solving);
        }
        (Arrival::Unseen, _) => {}
        (Arrival::New, _) => {
            console.show(table, Event::NewPosition(game));
            console.show(table, Event::Introduction { external: console.machine.external.is_some() });
        }
        (Arrival::Loaded(file), _) => {
            if file.other_games > 0 {
                console.show(table, Event::HoldsSeveral(&file.path, file.other_games + 1));
            }
            console.files.adopt(*file);
            console.show(table, Event::Opened(table.cursor.tree(), game));
        }
        (Arrival::Resumed(slot), _) => {
            console.autosave.switch(Some(slot));
            console.show(table, Event::Opened(table.cursor.tree(), game));
        }
    }
    turns::conclude(console, table);
}

/// Finds out, before anybody plays, whether the flags can be honoured; and starts what they ask for.
fn open(console: &mut Console, mode: &mut Mode, begin: Begin) -> Result<Option<Next>, Leave> {
    let wants_menu = matches!(begin, Begin::Game { menu: true, .. });
    console.home = if wants_menu || console.dialogue.is_interactive() { Home::Menu } else { Home::GameOver };
    let usage = |problem| {
        Leave::Failed(Failure::Usage(console.dialogue.output.describe(&console.settings, &problem)))
    };
    let mut empty = start::empty_table(console.settings.clone(), Kind::Usual).map_err(usage)?;
    if console.machine.external.is_some() && !External::can_play(empty.game().rules()) {
        return Err(usage(Problem::EngineNeedsFive));
    }
    if let Some(engine) = &mut console.machine.external
        && let Err(fault) = engine.new_game(empty.game().rules(), &signals::stop_flag())
    {
        let name = Some(engine.command.clone());
        return Err(console.fail(Problem::Engine(name, fault)));
    }
    if let Begin::Game { record: Some((path, number, flags)), .. } = &begin {
        let (file, loaded) =
            start::read(console, path, *number, flags).map_err(|problem| console.fail(problem))?;
        // A game with an illegal move is shown up to it.
        if let Some(illegal) = Problem::in_record(path, &loaded, None) {
            console.dialogue.output.show(&loaded.settings, Event::Replayed(&loaded, Extent::default()));
            return Err(console.fail(illegal));
        }
        let (table, arrival) = start::adopt(&file, *number, loaded);
        let round = Box::new(Round { table, solving: None });
        arrive(console, &round, arrival);
        *mode = Mode::InPlay(round);
    }
    start_following(console, mode.table().unwrap_or(&mut empty))?;
    let first = match begin {
        Begin::Puzzle(Some(posed)) => Ok(start::pose(posed.0, posed.1, 0)),
        Begin::Puzzle(None) => start::puzzle(console, None, 0),
        Begin::Game { moves: Some(moves), .. } if !notation::content(&moves).is_empty() => {
            if mode.table().is_none() {
                *mode = Mode::Menu(None).switch(console, Next::game(empty, Arrival::Unseen));
            }
            return mode
                .table()
                .map_or(Ok(None), |table| play_moves(console, table, notation::content(&moves)));
        }
        Begin::Game { record: Some(_), .. } => return Ok(None),
        Begin::Game { menu: true, .. } => Ok(Next::Menu),
        Begin::Game { menu: false, .. } => Ok(Next::game(empty, Arrival::New)),
    };
    console.settle(None, first.map(Some).map_err(Halt::from))
}

fn start_following(console: &mut Console, table: &mut Table) -> Result<(), Leave> {
    let Some(path) = console.files.followed_path() else { return Ok(()) };
    saving::confirm(console, table, &path).map_err(|halt| match halt {
        Halt::Refused(problem) => console.fail(problem),
        Halt::Leave(leave) => leave,
    })?;
    table.sign(console.machine.external.is_some());
    console.files.start_following(&table.cursor).map_err(|error| console.fail(Problem::NotSaved(error)))
}

/// `--moves`, which is read like a typed line of moves.
fn play_moves(console: &mut Console, table: &mut Table, line: &str) -> Result<Option<Next>, Leave> {
    let command = Command::moves(line, &table.settings);
    let step = Play { console, table }.carry_out(command);
    if table.game().history().is_empty() {
        console.show(table, Event::NewPosition(table.game()));
    }
    console.settle(Some(table), step)
}

fn close(console: &mut Console, mut mode: Mode, leave: Leave) -> Result<(), Failure> {
    let was_open = mode.is_open();
    mode.stop(console);
    let saved = console.files.finish(mode.table().map(|table| &table.cursor));
    console.catch_up();
    let written = console.dialogue.output.finish();
    let failure = |problem| console.dialogue.output.failure(&console.settings, &problem, 0);
    match leave {
        Leave::Failed(failure) => Err(failure),
        Leave::InputEnded if was_open && console.dialogue.strict => Err(failure(Problem::InputEndedEarly)),
        Leave::Quit | Leave::InputEnded => {
            saved.map_err(|error| failure(Problem::NotSaved(error))).and(written)
        }
    }
}
