//! `resume` and `discard`: going back to unfinished games and unsaved studies, and giving them up.

use super::study;
use crate::console::commands::values::ResumeChoice;
use crate::console::state::{
    Arrival, CommandResult, Console, Context, GameSession, LastGame, ModeKind, Next, StudyArrival,
    StudySession, Subject,
};
use crate::i18n::Verb;
use crate::output::{Event, KeptEvent, Problem, Resumable};
use crate::storage::{GameId, KeptGame, KeptId, Notice};

/// What `resume` alone goes back to.
enum Target {
    /// The game or puzzle that was on the board last.
    LastGame,
    Kept(Box<KeptGame>),
}

pub fn resume(context: &mut Context<'_>, choice: ResumeChoice) -> CommandResult {
    match choice {
        ResumeChoice::List => {
            show_list(context.console);
            Ok(None)
        }
        ResumeChoice::Number(number) => {
            let kept = listed(context.console, number)?;
            open(context, &kept)
        }
        ResumeChoice::Latest => match latest(context) {
            Some(Target::LastGame) => Ok(Some(Next::Resume)),
            Some(Target::Kept(kept)) => open(context, &kept),
            None => resume_play_of_studied_game(context),
        },
    }
}

/// `discard N`. Without a number it drops the unsaved edits of the game in view in study.
pub fn discard(context: &mut Context<'_>, number: Option<usize>) -> CommandResult {
    let Some(number) = number else {
        let (console, session) = context.in_study().map_err(|_| Problem::NeedsArgument(Verb::Discard))?;
        return study::load::discard(console, session);
    };
    let kept = listed(context.console, number)?;
    if context.console.document.has_changed_since_listed(&kept) {
        return Err(Problem::NotKept.into());
    }
    if let Subject::Study(session) = &mut context.subject
        && context.console.document[session.id].has_unsaved_edits()
        && context.console.document.is_same_game(&kept.id, session.id)
    {
        study::load::discard(context.console, session)?;
    } else {
        discard_out_of_view(context, &kept.id)?;
    }
    context.console.tell(Event::Kept(KeptEvent::Discarded(&kept)));
    // The numbers have moved up.
    show_list(context.console);
    Ok(None)
}

/// What the menu offers to resume.
pub fn offer(console: &Console, last: &mut LastGame) -> Option<Resumable> {
    match latest_at_menu(console, &last.as_subject())? {
        Target::Kept(kept) if kept.is_study() => Some(Resumable::Study),
        Target::Kept(kept) => Some(Resumable::Game { size: kept.settings.size(), moves: kept.moves }),
        Target::LastGame => match last {
            LastGame::Puzzle(_) => Some(Resumable::Puzzle),
            LastGame::Game(session) if is_under_way(console, session) => {
                Some(Resumable::Game { size: session.game().rules().size(), moves: session.game().moves() })
            }
            LastGame::Game(_) | LastGame::Nothing => None,
        },
    }
}

/// Whether `resume` in this study would open another study.
pub fn has_study_to_resume(console: &Console, session: &StudySession) -> bool {
    matches!(latest_in_study(console, session), Some(Target::Kept(kept)) if kept.is_study())
}

fn discard_out_of_view(context: &mut Context<'_>, kept: &KeptId) -> Result<(), Problem> {
    let console = &mut *context.console;
    let last_game = match &mut context.subject {
        Subject::Study(session) => session.paused.session_mut(),
        subject => subject.session_mut(),
    };
    let mut kept = kept.clone();
    // The last game can still be saved, so its edits must be gone from its tree too.
    if let Some(session) = last_game
        && console.document.is_same_game(&kept, session.id)
        && console.document[session.id].has_unsaved_edits()
    {
        study::load::discard_in_play(console, session)?;
        kept = KeptId::Open(session.id);
    }
    if console.document.discard(&kept)? { Ok(()) } else { Err(Problem::NotKept) }
}

fn show_list(console: &mut Console) {
    let kept = console.document.kept_games(&console.settings);
    console.tell(Event::Kept(KeptEvent::List(&kept)));
    for path in console.document.unreadable_autosaves(&kept) {
        console.warn(Problem::Notice(Notice::UnreadableAutosave(path)));
    }
    console.listed = Some(kept);
}

/// The work with this number in the list that was shown last, or else in the list as it stands.
fn listed(console: &mut Console, number: usize) -> Result<KeptGame, Problem> {
    let kept = match &console.listed {
        Some(kept) => kept.get(number - 1).cloned(),
        None => console.document.kept_games(&console.settings).into_iter().nth(number - 1),
    };
    kept.ok_or(Problem::NotKept)
}

fn latest(context: &Context<'_>) -> Option<Target> {
    let console = &*context.console;
    match &context.subject {
        Subject::Study(session) => latest_in_study(console, session),
        subject if matches!(context.mode, ModeKind::Menu | ModeKind::Lesson) => {
            latest_at_menu(console, subject)
        }
        Subject::Puzzle(puzzle) if puzzle.session.game().moves() > 0 => Some(Target::LastGame),
        // The game in play is kept too, so another `resume` comes back to it.
        subject => {
            let session = subject.session()?;
            let has_turns = !session.game().history().is_empty();
            latest_other_than(console, session.id).or(has_turns.then_some(Target::LastGame))
        }
    }
}

fn latest_at_menu(console: &Console, last: &Subject<'_>) -> Option<Target> {
    let kept = console.document.first_kept(&console.settings, |_| true);
    let Some(session) = last.session().filter(|session| !session.is_over()) else {
        return kept.map(|kept| Target::Kept(Box::new(kept)));
    };
    let Some(kept) = kept else { return Some(Target::LastGame) };
    let comes_first = if last.is_puzzle() {
        // A puzzle must not hide an unfinished game.
        kept.is_study() || kept.was_restarted()
    } else {
        is_under_way(console, session)
            && (kept.was_restarted() || console.document[session.id].left_at() >= kept.left_at)
    };
    Some(if comes_first { Target::LastGame } else { Target::Kept(Box::new(kept)) })
}

/// Study prefers other studies to older games. Typed again, `resume` goes round all of them.
fn latest_in_study(console: &Console, session: &StudySession) -> Option<Target> {
    let is_other_study = |kept: &KeptGame| kept.is_study() && kept.id != KeptId::Open(session.id);
    // After one `resume`, each further one goes on to the next study, so that all can be reached.
    let is_cycling = session.arrival == StudyArrival::Resumed;
    let study = if is_cycling {
        next_in_cycle(console, is_other_study)
    } else {
        console.document.first_kept(&console.settings, is_other_study)
    };
    let paused = session.paused.session().filter(|paused| !paused.is_over());

    let Some(study) = study else {
        if paused.is_some() {
            return Some(Target::LastGame);
        }
        // The game in view can itself be played on.
        if console.document[session.id].is_unfinished() {
            return None;
        }
        return latest_other_than(console, session.id);
    };
    if let Some(paused) = paused
        && is_under_way(console, paused)
    {
        let was_game_left_later = console.document[paused.id].left_at() >= study.left_at;
        let was_study_seen = matches!(study.id, KeptId::Open(_));
        let goes_to_game =
            if is_cycling { was_study_seen && !was_game_left_later } else { was_game_left_later };
        if goes_to_game {
            return Some(Target::LastGame);
        }
    }
    Some(Target::Kept(Box::new(study)))
}

/// The latest study that this run has not opened, or else the one that it has left longest ago.
fn next_in_cycle(console: &Console, is_wanted: impl Fn(&KeptGame) -> bool) -> Option<KeptGame> {
    let mut studies = console.document.kept_games(&console.settings);
    studies.retain(is_wanted);
    let unopened = studies.iter().find(|kept| matches!(kept.id, KeptId::Stored(_)));
    unopened.or(studies.last()).cloned()
}

fn latest_other_than(console: &Console, id: GameId) -> Option<Target> {
    let kept = console.document.first_kept(&console.settings, |kept| kept.id != KeptId::Open(id))?;
    Some(Target::Kept(Box::new(kept)))
}

/// Whether it is a game with moves, which the player has not discarded.
fn is_under_way(console: &Console, session: &GameSession) -> bool {
    !session.game().history().is_empty() && console.document[session.id].play_state().is_some()
}

/// A study that was resumed may be of a game that is unfinished in play.
fn resume_play_of_studied_game(context: &mut Context<'_>) -> CommandResult {
    let (console, session) = context.in_study().map_err(|_| Problem::NothingToResume)?;
    if !console.document[session.id].is_unfinished() {
        return Err(Problem::NothingToResume.into());
    }
    console.document.retain(session.id);
    play_on(console, session.id)
}

fn open(context: &mut Context<'_>, kept: &KeptGame) -> CommandResult {
    let last_game = match &context.subject {
        Subject::Study(session) => session.paused.session(),
        subject => subject.session(),
    };
    let console = &mut *context.console;
    if !kept.is_study()
        && last_game.is_some_and(|last| !last.is_over() && console.document.is_same_game(&kept.id, last.id))
    {
        return Ok(Some(Next::Resume));
    }
    let id = console.document.resume(&kept.id, &console.settings).ok_or(Problem::NotKept)?;
    let game = &console.document[id];
    if game.is_unfinished() && !(kept.is_study() && game.has_unsaved_edits()) {
        return play_on(console, id);
    }
    match &mut context.subject {
        Subject::Study(session) => {
            study::load::bring_into_view(console, session, id, StudyArrival::Resumed);
            study::show::resumed(console, session);
            Ok(None)
        }
        _ => Ok(Some(study::load::begin(console, id, StudyArrival::Resumed))),
    }
}

fn play_on(console: &mut Console, id: GameId) -> CommandResult {
    let play = console.document[id].play_state().ok_or(Problem::NothingToResume)?.clone();
    let session = GameSession::resumed(&mut console.document, id, play);
    Ok(Some(Next::Game(Box::new(session), Arrival::Resumed)))
}
