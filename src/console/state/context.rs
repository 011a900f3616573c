//! What a command is run on: the console, and whatever is in front of the player.

use std::rc::Rc;

use super::console::Console;
use super::game_session::GameSession;
use super::lesson_session::LessonSession;
use super::puzzle_session::PuzzleSession;
use super::study_session::StudySession;
use crate::coach::review::Review;
use crate::output::Problem;
use crate::rules::Game;
use crate::settings::Settings;
use crate::storage::{Document, GameId};

pub(in crate::console) struct Context<'a> {
    pub console: &'a mut Console,
    pub subject: Subject<'a>,
    pub mode: ModeKind,
}

/// The modes that take commands. The list of games takes those of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::console) enum ModeKind {
    Menu,
    Play,
    Puzzle,
    Lesson,
    Study,
}

/// What a command is about. At the menu it is the game or puzzle that was on the board last.
pub(in crate::console) enum Subject<'a> {
    Nothing,
    Game(&'a mut GameSession),
    Puzzle(&'a mut PuzzleSession),
    Lesson(&'a mut LessonSession),
    Study(&'a mut StudySession),
}

/// The game or puzzle that has ended, or was left for the menu or for study.
#[derive(Default)]
pub(in crate::console) enum LastGame {
    #[default]
    Nothing,
    Game(Box<GameSession>),
    Puzzle(Box<PuzzleSession>),
}

/// A copy of what is on the board, for commands that only look at it.
pub(in crate::console) struct Snapshot {
    pub game: Game,
    pub settings: Settings,
    pub seed: u64,
}

impl LastGame {
    pub fn as_subject(&mut self) -> Subject<'_> {
        match self {
            Self::Nothing => Subject::Nothing,
            Self::Game(session) => Subject::Game(session),
            Self::Puzzle(puzzle) => Subject::Puzzle(puzzle),
        }
    }

    pub fn session(&self) -> Option<&GameSession> {
        match self {
            Self::Nothing => None,
            Self::Game(session) => Some(session),
            Self::Puzzle(puzzle) => Some(&puzzle.session),
        }
    }

    pub fn session_mut(&mut self) -> Option<&mut GameSession> {
        match self {
            Self::Nothing => None,
            Self::Game(session) => Some(session),
            Self::Puzzle(puzzle) => Some(&mut puzzle.session),
        }
    }
}

impl Subject<'_> {
    /// The game that is being played, as a game or as a puzzle.
    pub fn session(&self) -> Option<&GameSession> {
        match self {
            Self::Game(session) => Some(session),
            Self::Puzzle(puzzle) => Some(&puzzle.session),
            Self::Nothing | Self::Lesson(_) | Self::Study(_) => None,
        }
    }

    pub fn session_mut(&mut self) -> Option<&mut GameSession> {
        match self {
            Self::Game(session) => Some(session),
            Self::Puzzle(puzzle) => Some(&mut puzzle.session),
            Self::Nothing | Self::Lesson(_) | Self::Study(_) => None,
        }
    }

    pub fn id(&self) -> Option<GameId> {
        match self {
            Self::Study(study) => Some(study.id),
            _ => self.session().map(|session| session.id),
        }
    }

    pub fn settings(&self) -> Option<&Settings> {
        match self {
            Self::Study(study) => Some(&study.settings),
            Self::Lesson(lesson) => Some(&lesson.settings),
            _ => self.session().map(|session| &session.settings),
        }
    }

    pub fn settings_mut(&mut self) -> Option<&mut Settings> {
        match self {
            Self::Study(study) => Some(&mut study.settings),
            Self::Lesson(lesson) => Some(&mut lesson.settings),
            _ => self.session_mut().map(|session| &mut session.settings),
        }
    }

    pub fn game<'s>(&'s self, document: &'s Document) -> Option<&'s Game> {
        match self {
            Self::Study(study) => Some(document[study.id].cursor.game()),
            Self::Lesson(lesson) => Some(&lesson.game),
            _ => self.session().map(GameSession::game),
        }
    }

    /// Where the first number of a move waits for the second. Study takes only whole moves.
    pub fn half_move_mut(&mut self) -> Option<&mut Option<i32>> {
        match self {
            Self::Lesson(lesson) => Some(&mut lesson.half_move),
            _ => self.session_mut().map(|session| &mut session.half_move),
        }
    }

    /// The latest review of it.
    pub fn review(&self) -> Option<&Rc<Review>> {
        match self {
            Self::Study(study) => study.review.as_ref(),
            _ => self.session()?.review.as_ref(),
        }
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self, Self::Puzzle(_))
    }
}

impl Context<'_> {
    /// Those of the subject, or else those of the next game.
    pub fn settings(&self) -> &Settings {
        self.subject.settings().unwrap_or(&self.console.settings)
    }

    pub fn game(&self) -> Result<&Game, Problem> {
        self.subject.game(&self.console.document).ok_or(Problem::NoGame)
    }

    pub fn snapshot(&self) -> Result<Snapshot, Problem> {
        let own_seed = match &self.subject {
            Subject::Study(study) => study.seed,
            // Nothing in a lesson is left to chance.
            Subject::Lesson(_) => 0,
            subject => subject.session().ok_or(Problem::NoGame)?.seed(),
        };
        let settings = self.settings().clone();
        Ok(Snapshot { game: self.game()?.clone(), seed: settings.seed.unwrap_or(own_seed), settings })
    }

    /// For a command that only play and puzzles take.
    pub fn in_play(&mut self) -> Result<(&mut Console, &mut GameSession), Problem> {
        Ok((self.console, self.subject.session_mut().ok_or(Problem::NoGame)?))
    }

    /// For a command that only study takes.
    pub fn in_study(&mut self) -> Result<(&mut Console, &mut StudySession), Problem> {
        match &mut self.subject {
            Subject::Study(study) => Ok((self.console, study)),
            _ => Err(Problem::NoGame),
        }
    }
}
