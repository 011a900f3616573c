//! Everything that can go wrong, as data. The printers choose the words.

use std::path::{Path, PathBuf};

use super::lesson_event::LessonProblem;
use super::proof_event::ProofProblem;
use super::study_event::PlayerFilter;
use crate::gomocup::matches::opening_list;
use crate::gomocup::protocol::external;
use crate::i18n::Verb;
use crate::record::{Assumption, Flaw, FlawKind, Rejection};
use crate::rules::notation::SyntaxError;
use crate::rules::{Action, Game, Illegal, Point, Restriction, RulesError, Side};
use crate::settings::{Setting, Settings};
use crate::storage::{FileError, Listing, Loaded, Notice, Overwrite, SaveError};

/// A refusal, a failure or a warning.
pub(crate) enum Problem {
    // A typed line.
    TooLong,
    Syntax(UnknownLine, SyntaxError),
    /// The opening is waiting for a choice or a declaration, and the line is neither.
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
    /// A command was typed without its argument.
    NeedsArgument(Verb),
    NoSuchRow,
    NoSuchColumn,
    /// A move was typed with a letter, but the board's columns are numbered.
    LetterOnNumbers(String),

    // The game.
    OffBoard(String),
    /// A number is too large for a column, and may be a move typed without its space, such as `810`.
    RunTogether(String),
    /// The rules do not allow the action. If its point is occupied, `side` is the owner of that stone.
    /// Otherwise it is the side to move.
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
    /// The player's time ran out before the move was entered.
    TooLate,
    GameOver,
    NoGame,
    InMenu,
    NoMoves,
    NothingToUndo,
    NothingToRedo,
    NothingToResume,
    /// No unfinished game or unsaved study has the number that was given.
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
    BadValue {
        setting: &'static Setting,
        text: String,
    },
    Conflict(RulesError),
    SettingNotStored(FileError),
    SettingsIgnored(FileError),

    // Files.
    /// The named command or flag needs a file, and was not given one.
    NeedsFile(&'static str),
    File(FileError),
    NotSaved(FileError),
    /// A save would overwrite something, and there is no person to ask for permission.
    WouldOverwrite(Overwrite),
    LastSaveFailed(PathBuf),
    /// There is work that neither a file nor the autosave holds.
    WorkAtRisk,
    Declined(PathBuf),
    UnknownExtension(PathBuf),
    NotGameOrFile(PathBuf),
    ConvertsOntoItself(PathBuf),
    /// A record has an illegal move.
    IllegalInRecord {
        move_number: usize,
        cause: Box<Problem>,
        /// The record's own settings, which decide how its points and sides are named.
        settings: Box<Settings>,
    },
    NoSuchMove {
        number: usize,
        last: usize,
    },
    OpeningList(opening_list::Fault),
    RemarksDropped,
    /// This file of a folder, and so many others, do not have the name of a record.
    PassedOver {
        first: PathBuf,
        others: usize,
    },
    /// The files and folders that were named hold no game.
    NoGamesFound,
    /// A problem with one file, which so many other files have too.
    InManyFiles {
        cause: Box<Problem>,
        others: usize,
    },
    Assumed(Assumption),
    Notice(Notice),
    /// Another problem, with the file in which it arose.
    InFile {
        path: PathBuf,
        /// The line counted from 1, or 0 for the file as a whole.
        line: usize,
        cause: Box<Problem>,
    },
    InMovesFlag(Box<Problem>),
    /// The menu's key for a puzzle or for the computer was typed in a game, where `cause` refuses it as a move.
    MenuKeyInGame {
        verb: Verb,
        level: u8,
        cause: Box<Problem>,
    },
    NotLoaded(Box<Problem>),

    // Study.
    Study(StudyProblem),
    /// Another problem, with the actions that lead to the variation in which it arose.
    InVariation {
        leading_actions: Vec<Action>,
        cause: Box<Problem>,
    },
    /// A variation has an illegal move.
    IllegalInVariation {
        move_number: usize,
        cause: Box<Problem>,
    },
    PasteCancelled,
    NoMoveString,

    // Practice, puzzles and engines.
    Lesson(LessonProblem),
    NoReview,
    /// The review has fewer mistakes than that. If the number is that of a move at which a mistake
    /// was made, `meant` is that mistake's number in the review.
    NoSuchMistake {
        last: usize,
        meant: Option<usize>,
    },
    ProgressUnread(FileError),
    ProgressNotStored(FileError),
    NoMorePuzzles(PathBuf),
    GameSkipped {
        number: usize,
        cause: Box<Problem>,
    },
    NoPuzzle,
    PuzzleOver,
    NoWinInGame,
    NoDefenceInGame,
    NotInPuzzle,
    NoPuzzleMade,
    NoPuzzleInFile,
    NoDefenceInFile,
    OneMoveOnly(String),
    MustBeStone,
    Proof(ProofProblem),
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
    /// The line's first word looks like a typo for the name of this command.
    Command(&'static str),
}

/// The kinds of refusal that scripts tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The line is neither a move nor a command that can be carried out here.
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

impl From<LessonProblem> for Problem {
    fn from(problem: LessonProblem) -> Self {
        Self::Lesson(problem)
    }
}

impl From<ProofProblem> for Problem {
    fn from(problem: ProofProblem) -> Self {
        Self::Proof(problem)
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

    /// Returns the problem with a record's first illegal move, unless that comes after `last_move`.
    pub fn in_record(path: &Path, loaded: &Loaded, last_move: Option<usize>) -> Option<Self> {
        let game = &loaded.replay.game;
        let Rejection { entry, cause } = loaded.replay.rejection.as_ref()?;
        if last_move.is_some_and(|last| last <= game.moves()) {
            return None;
        }
        let problem = Self::IllegalInRecord {
            move_number: game.moves() + 1,
            cause: Box::new(Self::untyped(game, entry.action, *cause)),
            settings: Box::new(loaded.settings.clone()),
        };
        Some(problem.at(path, entry.line))
    }

    /// Describes a move in a record's variations that is illegal or cannot be read.
    pub fn flaw(Flaw { before, kind, .. }: &Flaw) -> Self {
        let problem = match kind {
            FlawKind::Illegal(action, cause) => Self::IllegalInVariation {
                move_number: before.moves() + 1,
                cause: Box::new(Self::untyped(before, *action, *cause)),
            },
            FlawKind::Unreadable(text) => StudyProblem::Unplayable { properties: text.clone() }.into(),
        };
        let leading_actions = before.history().iter().map(|turn| turn.action).collect();
        Self::InVariation { leading_actions, cause: Box::new(problem) }
    }

    /// Like [`illegal`](Self::illegal), for a move that nobody typed. Its point is named by the board's labels.
    fn untyped(game: &Game, action: Action, cause: Illegal) -> Self {
        match cause {
            Illegal::OffBoard => Self::Illegal { action, cause, side: game.to_move(), offers: Vec::new() },
            _ => Self::illegal(game, action, "", cause),
        }
    }

    /// What there is to say of the files that a listing has left out.
    pub fn of_listing(listing: &mut Listing) -> Vec<Self> {
        let mut problems = Vec::from_iter(listing.faults.drain(..).map(Self::File));
        if let Some((first, others)) = listing.passed_over.split_first() {
            problems.push(Self::PassedOver { first: first.clone(), others: others.len() });
        }
        problems
    }

    /// Places the problem in a file. A `line` of 0 stands for the file as a whole.
    pub fn at(self, path: &Path, line: usize) -> Self {
        Self::InFile { path: path.to_owned(), line, cause: Box::new(self) }
    }

    /// Returns the underlying problem, without the wrappers that say where it arose.
    pub(super) fn root_cause(&self) -> &Self {
        match self {
            Self::InFile { cause, .. }
            | Self::InMovesFlag(cause)
            | Self::MenuKeyInGame { cause, .. }
            | Self::NotLoaded(cause)
            | Self::InVariation { cause, .. }
            | Self::IllegalInVariation { cause, .. } => cause.root_cause(),
            Self::IllegalInRecord { cause, .. } => cause,
            _ => self,
        }
    }

    pub fn reason(&self) -> Reason {
        match self.root_cause() {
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
    /// A single number was typed, which is not a move.
    NumberAlone(i32),
    NotInStudy,
    AtEnd,
    /// The line ends, but the file has moves from the same position elsewhere.
    AtEndButKnown,
    AtStart,
    NeedsMoveNumber,
    NoSuchMove {
        number: usize,
        last: usize,
    },
    NoSuchVariation {
        variations: usize,
    },
    NothingToDelete,
    NoComment,
    /// A continuation cannot be deleted here, because it belongs to another place in the file.
    BelongsElsewhere,
    NoMoveToMark,
    NoMark,
    NoStoneToLabel,
    NoLabel,
    CannotTurn,
    /// The last `find` has listed fewer places than that.
    NotFound {
        last: usize,
    },
    FoundIsDeleted,
    NothingToDiscard,
    BadSetup,
    NoFile,
    NoSuchGame {
        games: usize,
    },
    NoSuchPlayer(PlayerFilter),
    NoSuchPage {
        pages: usize,
    },
    /// A variation has SGF properties that cannot be played as a move.
    Unplayable {
        properties: String,
    },
    /// The record has more flaws than were reported one by one.
    MoreFlaws {
        unreported: usize,
    },
}
