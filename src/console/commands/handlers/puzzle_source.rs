//! Where the next puzzle comes from: it is made, or it is the next in a file.

use std::rc::Rc;

use super::lesson;
use crate::coach::progress::{Activity, Ending};
use crate::coach::puzzle::{self, Puzzle, Task};
use crate::console::commands::values::PuzzleChoice;
use crate::console::state::{
    CommandResult, Console, Context, GameKind, GameSession, Next, PuzzleFile, PuzzleSession, PuzzleSource,
    Subject,
};
use crate::engine::rng::mix;
use crate::engine::{Engine, Level};
use crate::output::{Event, Output, Problem};
use crate::rules::Side;
use crate::settings::{Computer, Names, Preset, Settings, fresh_seed};

/// A puzzle with the settings of its record, and its number in the file.
pub struct FoundPuzzle {
    pub puzzle: Puzzle,
    pub settings: Settings,
    pub number: usize,
}

/// Makes a puzzle. A level that was chosen for the last one holds, unless another is given.
pub fn make(context: &mut Context<'_>, choice: PuzzleChoice) -> CommandResult {
    let mut settings = context.console.settings.clone();
    let mut earlier = 0;
    if let Subject::Puzzle(last) = &context.subject {
        settings.level = last.session.settings.level;
        settings.is_level_chosen = last.session.settings.is_level_chosen;
        earlier = match last.source {
            PuzzleSource::Made { earlier, .. } => earlier + 1,
            PuzzleSource::File { .. } => 1,
        };
    }
    if let Some(level) = choice.level {
        settings.level = level;
        settings.is_level_chosen = true;
    } else if !settings.is_level_chosen {
        settings.level = suggested_level(context.console).unwrap_or(Level::WEAKEST);
    }
    if !settings.rules().is_ok_and(puzzle::supports) {
        settings.choose_game(Preset::Gomoku);
    }
    let level = settings.level;
    let seed = settings.seed.map_or_else(fresh_seed, |seed| seed ^ mix(earlier));
    context.console.flush();
    let made = settings.rules().ok().and_then(|rules| Puzzle::make(rules, choice.task, level, seed));
    let is_raised = !settings.is_level_chosen && level > Level::WEAKEST;
    let source = PuzzleSource::Made { level, earlier, is_raised };
    Ok(Some(pose(context.console, made.ok_or(Problem::NoPuzzleMade)?, source, settings)))
}

/// The level that `progress` suggests. What is stored must not change what a script gets, nor the
/// puzzle that a seed repeats.
fn suggested_level(console: &Console) -> Option<Level> {
    if !console.dialogue.is_interactive() || console.settings.seed.is_some() {
        return None;
    }
    // A damaged file is named when a result is to be stored in it.
    let progress = console.progress_file.as_ref()?.read().ok()?;
    progress.activities.iter().find(|results| results.activity == Activity::Puzzles)?.suggestion()
}

/// `next`, which keeps the task. A file with a single game is no series, so after it puzzles are made.
pub fn next(context: &mut Context<'_>) -> CommandResult {
    if let Subject::Lesson(session) = &mut context.subject {
        return Ok(lesson::go_on(context.console, session));
    }
    let Subject::Puzzle(last) = &context.subject else { return make(context, PuzzleChoice::default()) };
    let same_task = PuzzleChoice { task: last.puzzle.task(), level: None };
    let PuzzleSource::File { file, number } = &last.source else { return make(context, same_task) };
    if !file.opened.contents.is_collection() {
        return make(context, same_task);
    }
    let console = &mut *context.console;
    console.flush();
    let Some(mut found) = find_puzzle(&mut console.dialogue.output, file, number + 1) else {
        console.tell(Event::Tally(console.puzzle_results));
        return Err(Problem::NoMorePuzzles(file.opened.contents.path.clone()).into());
    };
    // What the player has set since the first puzzle holds for the rest.
    found.settings.keep_preferences(&last.session.settings);
    Ok(Some(pose_from_file(console, file.clone(), found)))
}

/// The first puzzle from a game of a file on. Games that hold none are named, and passed over.
pub fn find_puzzle(output: &mut Output, file: &PuzzleFile, first: usize) -> Option<FoundPuzzle> {
    for number in first..=file.opened.contents.source.games() {
        output.flush();
        match puzzle_in_game(file, number) {
            Ok(found) => return Some(found),
            Err(cause) => output.warn(&file.base, &Problem::GameSkipped { number, cause: Box::new(cause) }),
        }
    }
    None
}

pub(in crate::console) fn pose_from_file(
    console: &mut Console,
    file: Rc<PuzzleFile>,
    found: FoundPuzzle,
) -> Next {
    pose(console, found.puzzle, PuzzleSource::File { file, number: found.number }, found.settings)
}

/// The same puzzle from its start. It is counted once, and help that was had is not forgotten.
pub(in crate::console) fn again(console: &mut Console, last: &PuzzleSession) -> Next {
    let mut solving =
        set_up(console, last.puzzle.clone(), last.source.clone(), last.session.settings.clone());
    solving.session.scoring = last.session.scoring;
    Next::Puzzle(Box::new(solving))
}

fn puzzle_in_game(
    PuzzleFile { opened: file, base, task }: &PuzzleFile,
    number: usize,
) -> Result<FoundPuzzle, Problem> {
    let loaded = file.contents.load(number, base, &file.flags)?;
    if let Some(illegal) = Problem::in_record(&file.contents.path, &loaded, None) {
        return Err(illegal);
    }
    let puzzle = Puzzle::from_record(&mut Engine::new(), &loaded.replay.game, *task).ok_or(match task {
        Task::Win => Problem::NoWinInGame,
        Task::Defend => Problem::NoDefenceInGame,
    })?;
    Ok(FoundPuzzle { puzzle, settings: loaded.settings, number })
}

fn pose(console: &mut Console, puzzle: Puzzle, source: PuzzleSource, settings: Settings) -> Next {
    console.puzzle_results.add(Ending::Lost, 1);
    Next::Puzzle(Box::new(set_up(console, puzzle, source, settings)))
}

fn set_up(
    console: &mut Console,
    puzzle: Puzzle,
    source: PuzzleSource,
    mut settings: Settings,
) -> PuzzleSession {
    settings.computer = if puzzle.game.to_move() == Side::First { Computer::Second } else { Computer::First };
    settings.names = Names::default();
    let session = GameSession::new(&mut console.document, &puzzle.game, settings, GameKind::Puzzle);
    PuzzleSession::new(session, puzzle, source)
}
