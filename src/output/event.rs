//! What happens, with no word of how it is told.

use std::path::Path;
use std::time::Duration;

use super::problem::Problem;
use super::study_event::StudyEvent;
use crate::coach::analysis::Advice;
use crate::coach::cause::Cause;
use crate::coach::hint::Hint;
use crate::coach::progress::{self, Results};
use crate::coach::review::{Mistake, Review};
use crate::coach::threats::Threat;
use crate::engine::{Progress, Value};
use crate::gomocup::matches::{Played, Standing};
use crate::gomocup::protocol::external;
use crate::i18n::Verb;
use crate::record::{Dropped, Editor, Record};
use crate::rules::{Action, Clock, Game, Point, Rules, Side};
use crate::settings::{Player, Section, Setting};
use crate::storage::Loaded;

pub(crate) enum Event<'a> {
    // The dialogue.
    Prompt(&'a Prompt<'a>),
    /// A line that no terminal has shown, cut to so many characters.
    Echo(&'a str, usize),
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
        left: Option<Left<'a>>,
        score: Option<Score>,
    },
    Games {
        external: bool,
    },
    Help(Topic, Place<'a>),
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
    /// The turns after the first so many.
    Played(&'a Game, usize),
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
    Row(&'a Game, i32),
    Column(&'a Game, i32),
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
    HoldsSeveral(&'a Path, usize),
    /// A file, with a game's number and the number of games.
    Heading(&'a Path, usize, usize),
    Replayed(&'a Loaded, Extent),
    Saved(&'a Path, &'a [Dropped]),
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

    // Puzzles. A `place` is the puzzle's number in its file, and the number of games there.
    Posed {
        moves: usize,
        is_shortest: bool,
        place: Option<(usize, usize)>,
    },
    Task {
        side: Side,
        moves: usize,
        is_shortest: bool,
        place: Option<(usize, usize)>,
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
    /// The puzzles of this sitting.
    Tally(Results),

    // For engine authors.
    MatchGame {
        played: &'a Played,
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
    Study(&'a Editor),
    Settings,
    Value(&'static Setting),
    Replace(&'a Path),
    /// The file that the game came from has other moves, and no variations to keep them in.
    ReplaceMoves(&'a Path),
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
pub(crate) enum Left<'a> {
    Game(&'a Game),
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

/// What `help` is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Brief,
    All,
    Command(Verb),
}

/// Where `help` is asked.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    /// The game in play.
    pub game: Option<&'a Game>,
    pub has_puzzle: bool,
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
