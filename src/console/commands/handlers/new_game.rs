//! Starting games: a new one, the same again, with sides changed, or from before a mistake.

use super::{lesson, puzzle_source, turns};
use crate::coach::review::Mistake;
use crate::console::commands::values::{GameChoice, Opponent};
use crate::console::state::{
    Arrival, CommandResult, Console, Context, GameKind, GameSession, ModeKind, Next, Subject,
};
use crate::output::{Event, Problem, StudyProblem};
use crate::rules::{Game, Seat};
use crate::settings::{Computer, Settings};

/// `play`, `computer`, and a game picked from the list.
pub fn start(console: &mut Console, choice: GameChoice) -> CommandResult {
    // A game that is named holds for this run only.
    if let Some(game) = choice.game {
        let settings = game.over(&console.settings);
        settings.rules().map_err(Problem::Conflict)?;
        console.settings = settings;
    }
    let mut settings = console.settings.clone();
    let mut kind = GameKind::Usual;
    if let Opponent::Computer(level) = choice.opponent {
        settings.level = level.unwrap_or(settings.level);
        settings.computer = settings.computer.as_opponent();
        kind = GameKind::OwnSettings;
    }
    let game = Game::new(settings.rules().map_err(Problem::Conflict)?);
    Ok(Some(begin(console, &game, settings, kind)))
}

/// `restart` and `again`. A loaded game starts over under its own rules, from its set-up.
pub fn again(context: &mut Context<'_>) -> CommandResult {
    match &mut context.subject {
        Subject::Game(last) => start_over(context.console, last, last.settings.clone()),
        Subject::Lesson(session) => lesson::restart(context.console, session),
        Subject::Puzzle(last) => {
            context.console.document.mark_repeated(last.session.id);
            Ok(Some(puzzle_source::again(context.console, last)))
        }
        Subject::Nothing | Subject::Study(_) => start(context.console, GameChoice::default()),
    }
}

/// What `again` would start, with the last game's players on each other's sides.
pub fn swap_sides(context: &mut Context<'_>) -> CommandResult {
    let last_settings = context.settings().clone();
    let is_in_play = context.mode != ModeKind::Menu;
    match &context.subject {
        Subject::Study(_) => Err(StudyProblem::NotInStudy.into()),
        subject if is_in_play && subject.session().is_some_and(GameSession::has_persons_move) => {
            Err(Problem::SwapInPlay.into())
        }
        Subject::Puzzle(_) => Err(Problem::NotInPuzzle.into()),
        Subject::Nothing | Subject::Lesson(_) => {
            context.console.settings.swap_sides(&last_settings);
            start(context.console, GameChoice::default())
        }
        Subject::Game(last) => {
            if matches!(last.kind, GameKind::Usual) {
                context.console.settings.swap_sides(&last_settings);
            }
            let mut swapped = last_settings.clone();
            swapped.swap_sides(&last_settings);
            start_over(context.console, last, swapped)
        }
    }
}

/// Plays on against the computer from just before a mistake. Unless one is named, that is a person's first.
pub fn retry(context: &mut Context<'_>, place: Option<usize>) -> CommandResult {
    let review = context.subject.review().ok_or(Problem::NoReview)?.clone();
    let mistakes = Vec::from_iter(review.mistakes());
    let is_persons = |mistake: &&Mistake| match review.player {
        Some(player) => mistake.side() == player,
        None => context.subject.session().is_none_or(|session| !session.is_opponent(mistake.before.to_act())),
    };
    let index = match place {
        Some(place) => place - 1,
        None => mistakes.iter().position(is_persons).unwrap_or(0),
    };
    let Some(mistake) = mistakes.get(index) else {
        // The player may have typed the number of the move.
        let meant =
            mistakes.iter().position(|mistake| Some(mistake.number()) == place).map(|index| index + 1);
        return Err(Problem::NoSuchMistake { last: mistakes.len(), meant }.into());
    };

    // The position is played afresh, so that `redo` does not bring the mistake back.
    let mut position = mistake.before.restarted();
    for turn in mistake.before.history() {
        let _ = position.play_skipping(turn.action);
    }
    let mut settings = context.settings().clone();
    settings.computer = if position.to_act() == Seat::Opener { Computer::Second } else { Computer::First };
    if context.mode == ModeKind::Study {
        // Study's time for an analysis is not the opponent's.
        settings.copy_limits(&context.console.settings);
    }
    let kind = GameKind::Retry(Box::new(position.clone()));
    let mut session = GameSession::new(&mut context.console.document, &position, settings, kind);
    session.review = Some(review);
    Ok(Some(Next::Game(Box::new(session), Arrival::Retry)))
}

/// Shows a game that has just come to the board, and saves it wherever it is saved as it goes.
pub fn introduce(console: &mut Console, session: &mut GameSession, arrival: Arrival) {
    session.autosave(console);
    let game = session.game();
    let settings = &session.settings;
    let external = console.engines.has_external();
    console.show(settings, Event::Started(game));
    match arrival {
        Arrival::Unseen => {}
        Arrival::New => console.show(settings, Event::NewGame { game, external }),
        Arrival::Retry => {
            console.show(settings, Event::Position(game));
            console.show(settings, Event::Retrying { game, external });
        }
        Arrival::Loaded { path, games } => {
            if games > 1 {
                console.show(settings, Event::HoldsSeveral { path: &path, games });
            }
            show_record(console, session);
        }
        Arrival::Resumed => show_record(console, session),
    }
    turns::announce_result(console, session);
}

fn show_record(console: &mut Console, session: &GameSession) {
    let record = console.document[session.id].cursor.record();
    console.dialogue.output.show(&session.settings, Event::Opened(record, session.game()));
}

/// Starts the game that follows `last`. Unless that is whatever the settings give, it has `settings`.
fn start_over(console: &mut Console, last: &GameSession, settings: Settings) -> CommandResult {
    console.document.mark_restarted(last.id);
    match &last.kind {
        GameKind::Usual | GameKind::Puzzle => start(console, GameChoice::default()),
        GameKind::OwnSettings => {
            Ok(Some(begin(console, &last.game().restarted(), settings, GameKind::OwnSettings)))
        }
        GameKind::Retry(position) => {
            console.document.mark_repeated(last.id);
            let kind = GameKind::Retry(position.clone());
            let mut session = GameSession::new(&mut console.document, position, settings, kind);
            session.review = last.review.clone();
            Ok(Some(Next::Game(Box::new(session), Arrival::Retry)))
        }
    }
}

fn begin(console: &mut Console, game: &Game, settings: Settings, kind: GameKind) -> Next {
    let session = GameSession::new(&mut console.document, game, settings, kind);
    Next::Game(Box::new(session), Arrival::New)
}
