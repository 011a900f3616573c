//! The modes, and the ways from one to another. Each is a type with a short loop, which returns what comes [`Next`].

mod choices;
mod game_list;
mod lesson;
mod menu;
mod play;
mod puzzle;
mod settings;
mod study;
mod turn_input;

use game_list::GameList;
use lesson::Lesson;
use menu::{Menu, Screen};
use play::Play;
use puzzle::Puzzle;
use settings::SettingsScreen;
use study::Study;

use super::commands;
use super::commands::handlers::{self, new_game, puzzle::introduce, puzzle::show_position};
use super::state::{Console, Context, Exit, GameSession, LastGame, ModeKind, Next, Subject};
use crate::output::Event;

pub(super) enum Mode {
    Menu(Menu),
    GameList(GameList),
    Play(Play),
    Puzzle(Puzzle),
    Lesson(Lesson),
    Study(Study),
    /// With the mode that it was opened from.
    Settings(Box<Mode>),
}

impl Mode {
    /// Before any game.
    pub fn start() -> Self {
        Self::Menu(Menu { last: LastGame::Nothing, screen: Screen::Full })
    }

    /// The prompt after a game that has not been on the board in this session.
    pub fn after(session: GameSession) -> Self {
        Self::Menu(Menu { last: LastGame::Game(Box::new(session)), screen: Screen::AfterGame })
    }

    /// Runs the mode's loop.
    pub fn run(&mut self, console: &mut Console) -> Result<Next, Exit> {
        let kind = self.context(console).mode;
        console.dialogue.set_completer(Box::new(move |line| commands::complete(line, kind)));
        match self {
            Self::Menu(menu) => menu.run(console),
            Self::GameList(list) => list.run(console),
            Self::Play(play) => play.run(console),
            Self::Puzzle(puzzle) => puzzle.run(console),
            Self::Lesson(lesson) => lesson.run(console),
            Self::Study(study) => study.run(console),
            Self::Settings(behind) => SettingsScreen { context: behind.context(console) }.run(),
        }
    }

    /// Ends this mode, and begins the next.
    pub fn switch(self, console: &mut Console, next: Next) -> Self {
        match next {
            Next::Settings => Self::Settings(Box::new(self)),
            Next::Back => match self {
                Self::Settings(behind) => *behind,
                mode => mode,
            },
            Next::Menu => {
                console.has_menu = true;
                let last = self.leave(console);
                Self::Menu(Menu::open(console, last))
            }
            Next::GameList => {
                console.has_menu = true;
                Self::GameList(GameList { last: self.leave(console) })
            }
            Next::GameOver => Self::Menu(Menu { last: self.into_last_game(), screen: Screen::AfterGame }),
            Next::PlayOn => Self::playing(self.into_last_game()),
            Next::Resume => self.resume(console),
            Next::Game(mut session, arrival) => {
                self.put_away(console);
                new_game::introduce(console, &mut session, arrival);
                Self::Play(Play { session })
            }
            Next::Puzzle(mut solving) => {
                self.put_away(console);
                introduce(console, &mut solving);
                Self::Puzzle(Puzzle { solving })
            }
            Next::Lesson(session) => {
                self.put_away(console);
                handlers::lesson::introduce(console, &session);
                Self::Lesson(Lesson { session })
            }
            Next::Study { id, settings, arrival } => {
                let paused = self.leave(console);
                Self::Study(Study::begin(console, id, *settings, arrival, paused))
            }
        }
    }

    /// What a command would be run on.
    pub fn context<'a>(&'a mut self, console: &'a mut Console) -> Context<'a> {
        let (subject, mode) = match self {
            Self::Menu(Menu { last, .. }) | Self::GameList(GameList { last }) => {
                (last.as_subject(), ModeKind::Menu)
            }
            Self::Play(play) => (Subject::Game(&mut play.session), ModeKind::Play),
            Self::Puzzle(puzzle) => (Subject::Puzzle(&mut puzzle.solving), ModeKind::Puzzle),
            Self::Lesson(lesson) => (Subject::Lesson(&mut lesson.session), ModeKind::Lesson),
            Self::Study(study) => (Subject::Study(&mut study.session), ModeKind::Study),
            Self::Settings(behind) => return behind.context(console),
        };
        Context { console, subject, mode }
    }

    /// The game or puzzle that has started and not ended.
    pub fn game_in_play(&self) -> Option<&GameSession> {
        let session = match self {
            Self::Play(play) => &play.session,
            Self::Puzzle(puzzle) => &puzzle.solving.session,
            Self::Settings(behind) => return behind.game_in_play(),
            Self::Menu(_) | Self::GameList(_) | Self::Lesson(_) | Self::Study(_) => return None,
        };
        (!session.is_over()).then_some(session)
    }

    /// Gives the game or the study that is being left its end, and returns the game that can be gone back to.
    pub fn leave(self, console: &mut Console) -> LastGame {
        if let Some(session) = self.game_in_play() {
            console.document.mark_left(session.id);
            console.show(&session.settings, Event::Ended(session.game()));
        }
        match self {
            Self::Study(study) => study.end(console),
            Self::Settings(behind) if behind.game_in_play().is_none() => behind.leave(console),
            mode => mode.into_last_game(),
        }
    }

    /// Leaves the mode, and lets go of its game to make way for another.
    fn put_away(self, console: &mut Console) {
        if let Some(last) = self.leave(console).session() {
            console.document.release(last.id);
        }
        console.scores.close_game();
    }

    /// Goes back to the game or puzzle, and shows it again.
    fn resume(self, console: &mut Console) -> Self {
        let was_in_play = self.game_in_play().is_some();
        let last = if was_in_play { self.into_last_game() } else { self.leave(console) };
        if !was_in_play && let Some(session) = last.session() {
            console.show(&session.settings, Event::Started(session.game()));
        }
        match &last {
            LastGame::Game(session) => console.show(&session.settings, Event::Position(session.game())),
            LastGame::Puzzle(solving) => show_position(console, solving),
            LastGame::Nothing => {}
        }
        Self::playing(last)
    }

    fn playing(last: LastGame) -> Self {
        match last {
            LastGame::Game(session) => Self::Play(Play { session }),
            LastGame::Puzzle(solving) => Self::Puzzle(Puzzle { solving }),
            LastGame::Nothing => Self::start(),
        }
    }

    fn into_last_game(self) -> LastGame {
        match self {
            Self::Menu(Menu { last, .. }) | Self::GameList(GameList { last }) => last,
            Self::Play(play) => LastGame::Game(play.session),
            Self::Puzzle(puzzle) => LastGame::Puzzle(puzzle.solving),
            Self::Lesson(_) => LastGame::Nothing,
            Self::Study(study) => study.session.paused,
            Self::Settings(behind) => behind.into_last_game(),
        }
    }
}
