//! What happens, with no word of how it is told.

use std::path::Path;
use std::time::Duration;

use super::help_event::Help;
use super::problem::Problem;
use super::study_event::StudyEvent;
use crate::coach::analysis::Advice;
use crate::coach::cause::Cause;
use crate::coach::hint::Hint;
use crate::coach::progress::{self, Results};
use crate::coach::review::{Mistake, Review};
use crate::coach::threats::Threat;
use crate::engine::{Progress, Value};
use crate::gomocup::matches::{MatchGame, Standing};
use crate::gomocup::protocol::external;
use crate::record::{Cursor, Record};
use crate::rules::{Action, Clock, Game, Point, Rules, Side, Size};
use crate::settings::{Player, Section, Setting};
use crate::storage::{KeptGame, Loaded, Overwrite, SaveReport};

pub(crate) enum Event<'a> {
    // The dialogue.
    Prompt(&'a Prompt<'a>),
    /// A line that no terminal has shown, cut to so many characters.
    Echo {
        line: &'a str,
        limit: usize,
    },
    InputEnded,
    /// Ctrl-C on an empty line.
    NothingToCancel,
    /// `repeated` marks a script's further left-over moves.
    Rejected {
        problem: &'a Problem,
        line: usize,
        verb: Option<&'static str>,
        repeated: bool,
    },

    // The menu and the settings.
    Menu {
        external: bool,
        left: Option<Left>,
        score: Option<Score>,
    },
    Games {
        external: bool,
    },
    Help(Help<'a>),
    Rules(Rules),
    SettingValues,
    SettingsScreen(Section),
    SettingChoices(&'static Setting),
    SettingIs(&'static Setting),
    SettingChanged(&'static Setting),
    AppliesToNextGame,

    // A game. Each `Started` has an `Ended`, however the game is left.
    Started(&'a Game),
    Ended(&'a Game),
    /// A position that the player has not seen come about.
    NewPosition(&'a Game),
    /// The program is ending, and the game is stored.
    KeptForResume,
    /// Its first position, and who plays.
    NewGame {
        game: &'a Game,
        external: bool,
    },
    /// The turns after the first `before`.
    Played {
        game: &'a Game,
        before: usize,
    },
    TakenBack(&'a Game),
    /// The time of the player who is to act has started to run.
    ClockStarted(&'a Game, &'a Clock),
    Position(&'a Game),
    /// The board again, before what follows would push it off the screen.
    Board(&'a Game),
    Moves(&'a Game),
    Stones(&'a Game),
    LastMove(&'a Game),
    /// Counted from the top.
    Row {
        game: &'a Game,
        y: i32,
    },
    Column {
        game: &'a Game,
        x: i32,
    },
    Forbidden(&'a Game),

    // A series.
    /// By the player who is to act.
    DrawOffered(&'a Game),
    DrawDeclined(&'a Game),
    /// The answer to `score`.
    Score(Score),
    /// The score, when nobody has asked for it.
    RunningScore(Score),

    // Records.
    /// The players, and the comment on the game.
    Credits(&'a Record),
    Opened(&'a Record, &'a Game),
    HoldsSeveral {
        path: &'a Path,
        games: usize,
    },
    Heading {
        path: &'a Path,
        place: NumberInFile,
    },
    Replayed(&'a Loaded, Extent),
    Saved {
        path: &'a Path,
        report: &'a SaveReport,
    },
    Kept(KeptEvent<'a>),
    ReviewSaved(&'a Path),

    /// `paste` waits for its text.
    PasteNow,
    /// The moves as `h8i9j10`.
    MoveString(&'a str),
    Study(StudyEvent<'a>),

    // The computer and the coach.
    Thinking(Progress),
    Paused,
    EngineAbandoned,
    /// An outside engine gave no move. Unless the built-in one replaces it, the program ends.
    EngineFailed {
        fault: &'a external::Fault,
        is_replaced: bool,
    },
    Hint(&'a Game, &'a Hint),
    Threats(&'a Game, &'a [Threat]),
    Analysis {
        game: &'a Game,
        advice: &'a Advice,
        in_play: bool,
    },
    /// The action has not been played.
    Warning {
        game: &'a Game,
        action: Action,
        cause: &'a Cause,
    },
    Reviewing {
        done: usize,
        total: usize,
    },
    /// With `paged`, the boards are left to follow one by one.
    Review {
        review: &'a Review,
        paged: bool,
    },
    Mistake(&'a Review, &'a Mistake),
    RetryOffered,
    Retrying {
        game: &'a Game,
        external: bool,
    },
    Progress(&'a progress::Progress),

    // Puzzles.
    Posed {
        moves: usize,
        is_shortest: bool,
        place: Option<NumberInFile>,
    },
    Task {
        side: Side,
        moves: usize,
        is_shortest: bool,
        place: Option<NumberInFile>,
    },
    Detour {
        moves: usize,
    },
    /// `line` starts with the move tried, and `value` is the defender's after it.
    Refuted {
        game: &'a Game,
        line: &'a [Point],
        value: Value,
        better: Option<Point>,
        cause: &'a Cause,
    },
    Solution(&'a Game, &'a [Point]),
    Solved,
    /// The puzzles of this session.
    Tally(Results),

    // For engine authors.
    MatchGame {
        played: &'a MatchGame,
        total: usize,
        standing: &'a Standing,
        forfeit: Option<&'a str>,
    },
    MatchEnded(&'a Standing, [String; 2]),
    Bench {
        nodes: u64,
        elapsed: Duration,
    },
}

#[derive(Clone, Copy)]
pub(crate) enum Prompt<'a> {
    Menu,
    Games,
    AfterGame,
    AfterPuzzle,
    /// For a script that has asked for no menu.
    GameOver,
    /// To the player who is not to act.
    Draw(&'a Game),
    Move {
        game: &'a Game,
        /// The first number of the move, if that has come alone.
        half_move: Option<i32>,
        /// The player's time and the opponent's, in a game with a clock.
        times: Option<[Duration; 2]>,
    },
    Study(StudyPrompt),
    Settings,
    Value(&'static Setting),
    Overwrite(&'a Overwrite),
    /// Before `quit`, when a save has failed.
    LeaveUnsaved,
    /// Before the board for the mistake at this move.
    Diagram(usize),
    /// Before the next screenful.
    More,
    /// After a review that has no game to go back to.
    Retry,
    /// After a warning.
    Anyway,
}

impl Prompt<'_> {
    pub fn is_pause(&self) -> bool {
        matches!(self, Self::Diagram(_) | Self::More | Self::Retry)
    }
}

/// What `resume` would go back to.
pub(crate) enum Left {
    Game { size: Size, moves: usize },
    Puzzle,
    Study,
}

/// The wins of two players, and the draws.
#[derive(Clone)]
pub(crate) struct Score {
    pub players: [Player; 2],
    pub wins: [usize; 2],
    pub draws: usize,
}

impl Score {
    pub fn is_blank(&self) -> bool {
        self.wins == [0; 2] && self.draws == 0
    }
}

/// A game's place in a file of several.
#[derive(Clone, Copy)]
pub(crate) struct NumberInFile {
    /// From 1.
    pub number: usize,
    pub games: usize,
}

/// What is told of unfinished games and unsaved studies.
pub(crate) enum KeptEvent<'a> {
    List(&'a [KeptGame]),
    Discarded(&'a KeptGame),
}

/// What study's prompt shows.
#[derive(Clone, Copy)]
pub(crate) struct StudyPrompt {
    pub(super) moves: usize,
    /// The number of the last move of the current line.
    pub(super) last_move: usize,
    /// `None` once the game is over.
    pub(super) to_move: Option<Side>,
    pub(super) is_on_main_line: bool,
}

impl StudyPrompt {
    pub fn of(cursor: &Cursor) -> Self {
        let game = cursor.game();
        Self {
            moves: game.moves(),
            last_move: cursor.last_move(),
            to_move: game.outcome().is_none().then_some(game.to_move()),
            is_on_main_line: cursor.is_on_main_line(),
        }
    }
}

/// How much of a recorded game to show.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extent {
    /// Stop after this move.
    pub last_move: Option<usize>,
    /// A board for every move.
    pub every_move: bool,
}

/// Each turn of a game with the number of moves up to and including it.
pub(super) fn numbered(game: &Game) -> impl Iterator<Item = (usize, crate::rules::Turn)> {
    game.history().iter().scan(0, |number, &turn| {
        *number += usize::from(turn.action.is_move());
        Some((*number, turn))
    })
}
