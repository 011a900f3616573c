//! What goes wrong, with no word of how it is told.

use std::path::{Path, PathBuf};

use crate::gomocup::protocol::external;
use crate::i18n::Verb;
use crate::record::{Assumption, Flaw, FlawKind, Rejection};
use crate::rules::notation::SyntaxError;
use crate::rules::{Action, Game, Illegal, Point, Restriction, RulesError, Side};
use crate::settings::{Setting, Settings};
use crate::storage::{FileError, Loaded, Notice, Overwrite, SaveError};

/// A refusal, a failure or a warning.
pub(crate) enum Problem {
    // A typed line.
    TooLong,
    Syntax(UnknownLine, SyntaxError),
    /// The line is no command, where the opening wants one.
    NotAStep(UnknownLine, Restriction),
    NotOnMenu(UnknownLine),
    NotAfterGame(UnknownLine),
    UnknownWord(UnknownLine),
    TakesNoArgument {
        verb: Verb,
        text: String,
    },
    NoSuchTopic(UnknownLine),
    BadCount(String),
    BadNumber(String),
    /// A verb lacks what must follow it.
    NeedsArgument(Verb),
    NoSuchRow,
    NoSuchColumn,
    /// A move with a letter, on a board that shows numbers.
    LetterOnNumbers(String),

    // The game.
    OffBoard(String),
    /// A number that is no column, and may be a move without its space.
    RunTogether(String),
    /// `side` has the point if that is taken, and is otherwise the one to move.
    Illegal {
        action: Action,
        cause: Illegal,
        side: Side,
        /// The fifth moves that are on offer.
        offers: Vec<Point>,
    },
    OffersMiscounted {
        wanted: usize,
        given: usize,
    },
    /// The flag had fallen.
    TooLate,
    GameOver,
    NoGame,
    InMenu,
    NoMoves,
    NothingToUndo,
    NothingToRedo,
    NothingToResume,
    /// The number names no kept work.
    NotKept,
    InputEndedEarly,
    SwapInPlay,
    SwapAtChoice,

    // Settings.
    NotOnList {
        text: String,
        last: usize,
    },
    UnknownSetting(String),
    BadValue(&'static Setting, String),
    Conflict(RulesError),
    SettingNotStored(FileError),
    SettingsIgnored(FileError),

    // Files.
    /// This command or flag has none.
    NeedsFile(&'static str),
    File(FileError),
    NotSaved(FileError),
    /// Nobody could be asked.
    WouldOverwrite(Overwrite),
    LastSaveFailed(PathBuf),
    /// Neither a file nor the autosave holds it.
    WorkAtRisk,
    Declined(PathBuf),
    UnknownExtension(PathBuf),
    NotGameOrFile(PathBuf),
    /// A record's move with this number, to be named as the record's settings would.
    IllegalInRecord(usize, Box<(Problem, Settings)>),
    NoSuchMove {
        number: usize,
        last: usize,
    },
    NotAnOpening,
    RemarksDropped,
    Assumed(Assumption),
    Notice(Notice),
    /// In a file, at a line unless that is 0.
    In(PathBuf, usize, Box<Problem>),
    InMovesFlag(Box<Problem>),
    NotLoaded(Box<Problem>),

    // Study.
    Study(StudyProblem),
    /// In a tree, after these actions.
    InLine(Vec<Action>, Box<Problem>),
    /// A tree's move with this number.
    IllegalInLine(usize, Box<Problem>),
    PasteCancelled,
    NoMoveString,

    // Practice, puzzles and engines.
    NoReview,
    /// `meant` is the mistake that was made at the move with that number.
    NoSuchMistake {
        last: usize,
        meant: Option<usize>,
    },
    ProgressUnread(FileError),
    ProgressNotStored(FileError),
    NoMorePuzzles(PathBuf),
    PuzzleSkipped {
        number: usize,
        cause: Box<Problem>,
    },
    NoPuzzle,
    PuzzleOver,
    NoWinInGame,
    NotInPuzzle,
    NoPuzzleMade,
    NoPuzzleInFile,
    OneMoveOnly(String),
    MustBeStone,
    EngineNeedsFive,
    Engine(external::Fault),
}

/// A line that was not understood.
#[derive(Clone)]
pub(crate) struct UnknownLine {
    pub text: String,
    pub guess: Option<Guess>,
}

/// The command that a line may have been meant to be.
#[derive(Clone, Copy)]
pub(crate) enum Guess {
    OnlyInStudy,
    /// Its first word is a typo for this name.
    Command(&'static str),
}

/// The kinds of refusal that scripts tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// Neither a move nor a command that can be carried out here.
    Syntax,
    OffBoard,
    Occupied,
    Opening,
    Forbidden,
    TooLong,
    GameOver,
}

impl From<FileError> for Problem {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl From<SaveError> for Problem {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::WouldOverwrite(question) => Self::WouldOverwrite(question),
            SaveError::Failed(error) => Self::NotSaved(error),
        }
    }
}

impl From<StudyProblem> for Problem {
    fn from(problem: StudyProblem) -> Self {
        Self::Study(problem)
    }
}

impl Problem {
    /// An action that the referee has refused. `typed` is the move as it was written.
    pub fn illegal(game: &Game, action: Action, typed: &str, cause: Illegal) -> Self {
        let owner = action.point().or(action.offer()).and_then(|point| game.board().get(point));
        match cause {
            Illegal::OffBoard => Self::OffBoard(typed.to_owned()),
            Illegal::GameOver => Self::GameOver,
            _ => Self::Illegal {
                action,
                cause,
                side: owner.filter(|_| cause == Illegal::Occupied).unwrap_or(game.to_move()),
                offers: game.offers(),
            },
        }
    }

    /// A record's illegal move, if it has one up to `last_move`.
    pub fn in_record(path: &Path, loaded: &Loaded, last_move: Option<usize>) -> Option<Self> {
        let (game, Rejection { entry, cause }) = (&loaded.replay.game, loaded.replay.rejection.as_ref()?);
        let problem = Self::untyped(game, entry.action, *cause);
        let problem = Self::IllegalInRecord(game.moves() + 1, Box::new((problem, loaded.settings.clone())));
        last_move.is_none_or(|last| last > game.moves()).then(|| problem.at(path, entry.line))
    }

    /// A step of a tree that cannot be taken.
    pub fn flaw(Flaw { before, kind, .. }: &Flaw) -> Self {
        let problem = match kind {
            FlawKind::Illegal(action, cause) => {
                Self::IllegalInLine(before.moves() + 1, Box::new(Self::untyped(before, *action, *cause)))
            }
            FlawKind::Unreadable(text) => StudyProblem::Unplayable(text.clone()).into(),
        };
        Self::InLine(before.history().iter().map(|turn| turn.action).collect(), Box::new(problem))
    }

    /// The point is named as the board's labels would, since nobody typed it.
    fn untyped(game: &Game, action: Action, cause: Illegal) -> Self {
        match cause {
            Illegal::OffBoard => Self::Illegal { action, cause, side: game.to_move(), offers: Vec::new() },
            _ => Self::illegal(game, action, "", cause),
        }
    }

    pub fn at(self, path: &Path, line: usize) -> Self {
        Self::In(path.to_owned(), line, Box::new(self))
    }

    /// The problem itself, without where it arose.
    fn core(&self) -> &Self {
        match self {
            Self::In(_, _, inner) | Self::InMovesFlag(inner) | Self::NotLoaded(inner) => inner.core(),
            Self::InLine(_, inner) | Self::IllegalInLine(_, inner) => inner.core(),
            Self::IllegalInRecord(_, inner) => &inner.0,
            _ => self,
        }
    }

    pub fn reason(&self) -> Reason {
        match self.core() {
            Self::TooLong => Reason::TooLong,
            Self::GameOver | Self::PuzzleOver | Self::TooLate => Reason::GameOver,
            Self::OffBoard(_) | Self::RunTogether(_) | Self::Illegal { cause: Illegal::OffBoard, .. } => {
                Reason::OffBoard
            }
            Self::Illegal { cause: Illegal::Occupied, .. } => Reason::Occupied,
            Self::Illegal { cause: Illegal::Forbidden(_), .. } => Reason::Forbidden,
            Self::Illegal {
                cause: Illegal::Opening(_) | Illegal::NoStep | Illegal::EqualOffer(_), ..
            }
            | Self::OffersMiscounted { .. } => Reason::Opening,
            _ => Reason::Syntax,
        }
    }

    pub(super) fn is_about_a_file(&self) -> bool {
        matches!(
            self,
            Self::File(_)
                | Self::NotSaved(_)
                | Self::ProgressUnread(_)
                | Self::NotLoaded(_)
                | Self::WouldOverwrite(_)
        )
    }
}

/// What goes wrong in study.
pub(crate) enum StudyProblem {
    NumberAlone(i32),
    NotInStudy,
    AtEnd,
    AtStart,
    NeedsMoveNumber,
    NoSuchMove {
        number: usize,
        last: usize,
    },
    /// There are so many.
    NoSuchVariation(usize),
    NothingToDelete,
    NoComment,
    NothingToDiscard,
    BadSetup,
    NoFile,
    /// There are so many.
    NoSuchGame(usize),
    NoSuchPlayer(String),
    /// There are so many.
    NoSuchPage(usize),
    /// A variation has these properties.
    Unplayable(String),
    /// So many, besides those that were named.
    MoreFlaws(usize),
}
