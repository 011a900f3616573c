//! Advice on a position: hints, analysis, threats, and the warning before a move that loses at once.

use super::computer::search;
use super::{lesson, moves, progress};
use crate::coach::analysis::{Advice, advise};
use crate::coach::endless::advise_until_stopped;
use crate::coach::hint::{self, Hint, HintStep};
use crate::coach::threats::threats;
use crate::coach::warning::warning;
use crate::console::commands::values::AnalysisRequest;
use crate::console::commands::values::notation::{TypedAction, WrittenMove};
use crate::console::state::{
    CachedHint, CommandError, CommandResult, Console, Context, GameSession, GivenHint, HintRequest,
    LastAnalysis, ModeKind, Snapshot, Subject,
};
use crate::engine::{Limits, Wanted, needs_plan};
use crate::output::{Event, Problem, Prompt};
use crate::platform::failure::Failure;
use crate::platform::signals;
use crate::rules::{Game, Point, Restriction};
use crate::settings::{OptIn, Settings};

/// A hint is limited by nodes, so that it is the same each time.
const HINT_NODES: u64 = 600_000;
/// Up to this level a hint comes at once. Its search is still far deeper than the opponent's.
const QUICK_HINT_LEVEL: u8 = 3;
const QUICK_HINT_NODES: u64 = 30_000;
/// How many moves `analyze` shows unless it is told.
const USUAL_LINES: usize = 3;

pub fn hint(context: &mut Context<'_>) -> CommandResult {
    let position = unfinished_position(context)?;
    let hint = find_hint(context, &position, false)?;
    let step = next_hint_step(context.console, &position.game, &hint);
    context.console.show(&position.settings, Event::Hint { game: &position.game, hint: &hint, step });
    Ok(None)
}

/// A person is first given the idea, then the area, and then the move. A script gets the move at once.
fn next_hint_step(console: &mut Console, game: &Game, hint: &Hint) -> HintStep {
    if !console.dialogue.output.can_ask() || hint.point_to_find(game).is_none() {
        return HintStep::Move;
    }
    let step = match &console.given_hint {
        Some(given) if given.board == *game.board() && given.actions == hint.actions => given.step.next(),
        _ => HintStep::Idea,
    };
    console.given_hint = Some(GivenHint { board: game.board().clone(), actions: hint.actions.clone(), step });
    step
}

/// Plays the hint, or lets the computer go on with a game against itself.
pub fn go(context: &mut Context<'_>) -> CommandResult {
    if let Some(session) = context.subject.session_mut()
        && session.is_paused
    {
        session.is_paused = false;
        if session.is_computers_turn() {
            return Ok(None);
        }
    }
    let position = unfinished_position(context)?;
    let hint = find_hint(context, &position, true)?;
    let actions: Vec<TypedAction> = hint.actions.into_iter().map(TypedAction::untyped).collect();
    moves::play_unquestioned(context, &actions)
}

pub fn analyze(context: &mut Context<'_>, request: AnalysisRequest) -> CommandResult {
    let wanted = Wanted::Best(request.lines.unwrap_or(USUAL_LINES));
    if request.is_endless { analyze_until_stopped(context, wanted) } else { show_analysis(context, wanted) }
}

pub fn compare(context: &mut Context<'_>, written: &[WrittenMove]) -> CommandResult {
    let named = moves::read_points(context, written)?;
    let points = legal_points(context.game()?, &named)?;
    show_analysis(context, Wanted::Named(&points))
}

pub fn show_threats(context: &mut Context<'_>) -> CommandResult {
    let Snapshot { game, settings, .. } = context.snapshot()?;
    let found = threats(context.console.engines.built_in(), &game);
    context.console.show(&settings, Event::Threats(&game, &found));
    Ok(None)
}

/// The points that a player has named, each once, if all can be played.
pub fn legal_points(game: &Game, named: &[TypedAction]) -> Result<Vec<Point>, Problem> {
    // Fifth moves can be weighed before they are offered.
    let is_offering =
        game.outcome().is_none() && game.restriction().and_then(Restriction::offers_wanted).is_some();
    let game = if is_offering { game.without_opening() } else { game.clone() };
    let mut points = Vec::new();
    for typed in named {
        game.check(typed.action).map_err(|cause| typed.refused(&game, cause))?;
        if let Some(point) = typed.action.point()
            && !points.contains(&point)
        {
            points.push(point);
        }
    }
    Ok(points)
}

/// Whether to play a line of moves. Only a move on its own is questioned: several are a game being set up.
pub fn confirm_move(
    console: &mut Console,
    session: &mut GameSession,
    actions: &[TypedAction],
) -> Result<bool, CommandError> {
    let &[TypedAction { action, .. }] = actions else { return Ok(true) };
    if session.settings.warn != OptIn::On || !action.is_move() {
        return Ok(true);
    }
    let Some(warning) = warning(console.engines.built_in(), session.game(), action) else { return Ok(true) };
    console.show(&session.settings, Event::Warning(session.game(), &warning));
    let is_meant = console.ask_yes_or_play_on(&session.settings, Prompt::Anyway)?;
    if !is_meant {
        progress::note_help(console, session);
    }
    Ok(is_meant)
}

/// A lesson's answer, the next move of a puzzle's solution, or else the best for the player. With
/// `will_play`, a hint that Ctrl-C cut short is as good as any: it is the one that the player has seen.
fn find_hint(context: &mut Context<'_>, position: &Snapshot, will_play: bool) -> Result<Hint, CommandError> {
    note_help(context);
    if let Subject::Lesson(session) = &context.subject {
        return Ok(lesson::hint(context.console, session)?);
    }
    if let Subject::Puzzle(puzzle) = &context.subject
        && let Some(hint) =
            Hint::of_proof(context.console.engines.built_in(), &position.game, puzzle.known_proof())
        && hint.outlook.line.len() > 1
    {
        return Ok(hint);
    }
    if let Subject::Puzzle(puzzle) = &context.subject
        && let Some(point) = puzzle.best_defence(context.console.engines.built_in())
    {
        return Ok(Hint::of_defence(context.console.engines.built_in(), &position.game, point));
    }
    let Snapshot { game, settings, seed } = position;
    let limits = settings.limits().or(Limits::nodes(hint_nodes(context.mode, position)));
    let request = HintRequest { game: game.clone(), limits, seed: *seed, threads: settings.threads() };
    let console = &mut *context.console;
    if let Some(cached) = &console.engines.last_hint
        && cached.request == request
        && (will_play || !cached.was_cut_short)
    {
        return Ok(cached.hint.clone());
    }
    console.flush();
    let searched =
        search(console, settings, |engine, progress| hint::hint(engine, game, limits, *seed, progress))?;
    console.engines.last_hint =
        Some(CachedHint { request, hint: searched.found.clone(), was_cut_short: searched.was_interrupted });
    Ok(searched.found)
}

/// Study has no opponent to go by, and the decisions of an opening need the long search.
fn hint_nodes(mode: ModeKind, position: &Snapshot) -> u64 {
    let is_low_level = mode != ModeKind::Study && position.settings.level.number() <= QUICK_HINT_LEVEL;
    if is_low_level && !needs_plan(&position.game) { QUICK_HINT_NODES } else { HINT_NODES }
}

fn show_analysis(context: &mut Context<'_>, wanted: Wanted<'_>) -> CommandResult {
    let Snapshot { game, settings, .. } = unfinished_position(context)?;
    note_help(context);
    let console = &mut *context.console;
    console.flush();
    let advice = search(console, &settings, |engine, progress| {
        Some(advise(engine, &game, wanted, settings.limits(), progress))
    })?;
    show_advice(context, &settings, game, advice.found);
    Ok(None)
}

fn analyze_until_stopped(context: &mut Context<'_>, wanted: Wanted<'_>) -> CommandResult {
    let Snapshot { game, settings, .. } = unfinished_position(context)?;
    note_help(context);
    let console = &mut *context.console;
    console.show(&settings, Event::AnalysingUntilStopped);
    let mut progress = console.dialogue.output.depths(&settings, &game);
    let engine = console.engines.built_in();
    engine.set_threads(settings.threads());
    let (advice, was_interrupted) = signals::stoppable(|| {
        advise_until_stopped(engine, &game, wanted, &signals::stop_flag(), &mut progress)
    });
    engine.set_threads(1);
    drop(progress);
    show_advice(context, &settings, game, advice);
    if was_interrupted && !context.console.dialogue.is_interactive() {
        return Err(Failure::Interrupted.into());
    }
    Ok(None)
}

/// Study remembers the advice, for `keep`.
fn show_advice(context: &mut Context<'_>, settings: &Settings, game: Game, advice: Advice) {
    context.console.show(settings, Event::Analysis { game: &game, advice: &advice, in_play: true });
    if let Subject::Study(study) = &mut context.subject {
        study.analysis = Some(LastAnalysis { game, candidates: advice.ranking.candidates });
    }
}

fn unfinished_position(context: &Context<'_>) -> Result<Snapshot, Problem> {
    let position = context.snapshot()?;
    if position.game.outcome().is_some() { Err(Problem::GameOver) } else { Ok(position) }
}

fn note_help(context: &mut Context<'_>) {
    if let Some(session) = context.subject.session_mut() {
        progress::note_help(context.console, session);
    }
}
