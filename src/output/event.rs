//! Everything that the program reports, as data. The printers choose the words.

use std::path::Path;
use std::time::Duration;

use super::help_event::Help;
use super::lesson_event::LessonEvent;
use super::problem::Problem;
use super::proof_event::ProofEvent;
use super::study_event::{NumberInFile, StudyEvent};
use crate::coach::analysis::Advice;
use crate::coach::hint::{Hint, HintStep};
use crate::coach::progress::{self, Results};
use crate::coach::puzzle::{Miss, Task};
use crate::coach::review::{Detail, Habits, Mistake, Review};
use crate::coach::threats::Threat;
use crate::coach::warning::Warning;
use crate::engine::{Level, Progress};
use crate::gomocup::matches::{MatchGame, Standing};
use crate::gomocup::protocol::external;
use crate::record::{Cursor, Record};
use crate::rules::{Clock, Explanation, Game, Point, Rules, Side, Size, Turn};
use crate::settings::{Player, Section, Setting};
use crate::storage::{KeptGame, Loaded, Overwrite, SaveReport};

pub(crate) enum Event<'a> {
    // The dialogue.
    Prompt(&'a Prompt<'a>),
    /// Repeats an input line that no terminal has shown. It is cut to `limit` characters.
    Echo {
        line: &'a str,
        limit: usize,
    },
    InputEnded,
    /// Ctrl-C was pressed on an empty line.
    NothingToCancel,
    /// An input line was refused. If a script has several moves left over after the end of a game,
    /// `repeated` is set for all but the first.
    Rejected {
        problem: &'a Problem,
        line: usize,
        verb: Option<&'static str>,
        repeated: bool,
    },

    // The menu and the settings.
    Menu {
        external: bool,
        resumable: Option<Resumable>,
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
    /// Shows a position that the player has not seen being played, such as that of a loaded game.
    NewPosition(&'a Game),
    /// The program is ending, and the game is stored.
    KeptForResume,
    /// Introduces a game with its first position and its players.
    NewGame {
        game: &'a Game,
        external: bool,
    },
    /// New turns have been played. The game's history had `before` turns until then.
    Played {
        game: &'a Game,
        before: usize,
    },
    TakenBack(&'a Game),
    /// The time of the player who is to act has started to run.
    ClockStarted(&'a Game, &'a Clock),
    Position(&'a Game),
    /// Draws the board again, because the text that follows would push it off the screen.
    RedrawBoard(&'a Game),
    Moves(&'a Game),
    Stones(&'a Game),
    LastMove(&'a Game),
    /// Reads out one row of the board. `y` is counted from the top.
    Row {
        game: &'a Game,
        y: i32,
    },
    Column {
        game: &'a Game,
        x: i32,
    },
    Forbidden(&'a Game),
    /// Says why a point is forbidden, or why it is not.
    ForbiddenPoint(&'a Game, Point, &'a Explanation),

    // A series.
    /// The player who is to act has offered a draw.
    DrawOffered(&'a Game),
    DrawDeclined(&'a Game),
    /// The answer to `score`.
    Score(Score),
    /// The score, when nobody has asked for it.
    RunningScore(Score),

    // Records.
    /// Names a record's players, and gives its comment on the game.
    Credits(&'a Record),
    Opened(&'a Record, &'a Game),
    HoldsSeveral {
        path: &'a Path,
        games: usize,
    },
    /// A picture shows the first of so many games.
    FirstGameDrawn {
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
    SavedAs(&'a Path),

    /// `paste` waits for its text.
    PasteNow,
    /// The moves as `h8i9j10`.
    MoveString(&'a str),
    Study(StudyEvent<'a>),

    // The computer and the coach.
    Thinking(Progress),
    AnalysingUntilStopped,
    /// An analysis with no limit on its time has reached a new depth.
    Deepened(&'a Game, Progress),
    Proof(ProofEvent<'a>),
    Paused,
    EngineAbandoned,
    /// An outside engine gave no move. Unless the built-in one replaces it, the program ends.
    EngineFailed {
        fault: &'a external::Fault,
        is_replaced: bool,
    },
    Hint {
        game: &'a Game,
        hint: &'a Hint,
        step: HintStep,
    },
    Threats(&'a Game, &'a [Threat]),
    Analysis {
        game: &'a Game,
        advice: &'a Advice,
        in_play: bool,
    },
    /// Warns that an action would be a mistake. It has not been played yet.
    Warning(&'a Game, &'a Warning),
    Reviewing {
        done: usize,
        total: usize,
    },
    /// Gives a review. If `paged` is set, its boards are left out, and follow as `Mistake` events.
    Review {
        review: &'a Review,
        detail: Detail,
        paged: bool,
    },
    Mistake(&'a Review, &'a Mistake, Detail),
    /// Says how to get the full review after a brief one: at a prompt, or else from the shell.
    FullReviewOffered {
        at_prompt: bool,
    },
    /// The heading of one review among those of a collection. `place` is the game's in the collection.
    OneOfManyReviews {
        path: &'a Path,
        place: NumberInFile,
    },
    /// The commonest mistakes of a player, or of both sides, in the reviews of `wanted` games.
    Habits {
        habits: &'a Habits,
        player: Option<&'a str>,
        wanted: usize,
        was_stopped: bool,
    },
    RetryOffered,
    Retrying {
        game: &'a Game,
        external: bool,
    },
    Progress(&'a progress::Progress),

    Lesson(LessonEvent<'a>),

    // Puzzles.
    /// A puzzle has started. This event is for scripts; a person is given `PuzzleTask`.
    PuzzleStarted {
        task: Task,
        moves: usize,
        is_shortest: bool,
        place: Option<NumberInFile>,
    },
    /// The player's results have led to a puzzle of this level.
    PuzzleLevel(Task, Level),
    /// Tells the solver which side to play, and how long the win to find or to stop is.
    PuzzleTask {
        task: Task,
        side: Side,
        moves: usize,
        is_shortest: bool,
        place: Option<NumberInFile>,
    },
    /// The solver's move still wins, but not by the shortest way.
    SlowerWin {
        moves: usize,
    },
    /// The solver's move is wrong, and is not played.
    Refuted {
        task: Task,
        game: &'a Game,
        miss: &'a Miss,
    },
    /// The solver's four has been blocked, and the win is still to be stopped.
    StillThreatened {
        attacker: Side,
    },
    Defended {
        attacker: Side,
    },
    Solution(&'a Game, &'a [Point]),
    /// The solution of a defending puzzle: any one of these moves.
    Defences(&'a Game, &'a [Point]),
    Solved,
    /// Gives the results of the puzzles in this session.
    Tally(Results),

    // For engine authors.
    MatchGame {
        played: &'a MatchGame,
        total: usize,
        standing: &'a Standing,
        forfeit: Option<&'a str>,
    },
    MatchEnded {
        standing: &'a Standing,
        names: [String; 2],
    },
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
    /// Follows a solved exercise of a lesson.
    NextExercise,
    /// Follows the end of a game in a script that has not asked for the menu.
    GameOver,
    /// Asks the player who is not to act whether to accept a draw.
    Draw(&'a Game),
    Move {
        game: &'a Game,
        /// The first number of the move, if it was typed on a line of its own.
        half_move: Option<i32>,
        /// The player's time and the opponent's, in a game with a clock.
        times: Option<[Duration; 2]>,
    },
    Study(StudyPrompt),
    Settings,
    Value(&'static Setting),
    Overwrite(&'a Overwrite),
    /// Asks whether to quit although a save has failed.
    LeaveUnsaved,
    /// Pauses before the board that shows a mistake.
    Diagram {
        move_number: usize,
    },
    /// Pauses before the next screenful.
    More,
    /// Offers `retry` after a review that has no game to go back to.
    Retry,
    /// Asks whether to play a move in spite of a warning.
    Anyway,
}

impl Prompt<'_> {
    pub fn is_pause(&self) -> bool {
        matches!(self, Self::Diagram { .. } | Self::More | Self::Retry)
    }
}

/// What `resume` would go back to.
pub(crate) enum Resumable {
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

/// An event about unfinished games and unsaved studies.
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
    /// The side to move, or `None` once the game is over.
    pub(super) to_move: Option<Side>,
    pub(super) is_on_main_line: bool,
}

impl StudyPrompt {
    pub fn of(cursor: &Cursor) -> Self {
        let game = cursor.game();
        Self {
            moves: game.moves(),
            last_move: cursor.last_move(),
            to_move: if game.outcome().is_none() { Some(game.to_move()) } else { None },
            is_on_main_line: cursor.is_on_main_line(),
        }
    }
}

/// How much of a recorded game to show.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extent {
    /// Stop after this move.
    pub last_move: Option<usize>,
    /// Show the board after every move.
    pub every_move: bool,
}

/// Each turn of a game with the number of moves up to and including it.
pub(super) fn numbered(game: &Game) -> impl Iterator<Item = (usize, Turn)> {
    game.history().iter().scan(0, |number, &turn| {
        *number += usize::from(turn.action.is_move());
        Some((*number, turn))
    })
}
