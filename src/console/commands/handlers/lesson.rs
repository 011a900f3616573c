//! The course: opening a lesson, answering the player's moves, and remembering what is done.

use std::collections::BTreeSet;

use crate::coach::hint::Hint;
use crate::coach::lesson::{self, Answer, LESSONS};
use crate::console::commands::values::LessonChoice;
use crate::console::commands::values::notation::TypedAction;
use crate::console::state::{CommandResult, Console, LessonSession, Next};
use crate::output::{Event, LessonEvent, LessonProblem, Problem};

/// The `learn` command.
pub fn learn(console: &mut Console, choice: LessonChoice) -> CommandResult {
    let index = match choice {
        LessonChoice::Number(number) => Some(number - 1),
        LessonChoice::FirstNotDone => {
            let done = lessons_done(console);
            LESSONS.iter().position(|lesson| !done.contains(lesson.key))
        }
        LessonChoice::List => None,
    };
    // Whoever has done them all is shown the list to pick from.
    let Some(session) = index.and_then(|index| LessonSession::new(index, 0, &console.settings)) else {
        let done = lessons_done(console);
        console.tell(Event::Lesson(LessonEvent::List { done: &done }));
        return Ok(None);
    };
    Ok(Some(Next::Lesson(Box::new(session))))
}

/// Says the lesson's idea, and sets its first exercise.
pub fn introduce(console: &mut Console, session: &LessonSession) {
    let begun = LessonEvent::Begun { number: session.index + 1, lesson: session.lesson() };
    console.show(&session.settings, Event::Lesson(begun));
    show_exercise(console, session);
}

pub fn show_exercise(console: &mut Console, session: &LessonSession) {
    let event = if session.is_solved {
        Event::Position(&session.game)
    } else {
        Event::Lesson(LessonEvent::Exercise {
            game: &session.game,
            lesson: session.lesson(),
            number: session.exercise_index + 1,
            exercise: session.exercise(),
        })
    };
    console.show(&session.settings, event);
}

/// Plays a right move, with the opponent's answer. A wrong one is shown what goes wrong, and is not played.
pub fn try_move(
    console: &mut Console,
    session: &mut LessonSession,
    actions: &[TypedAction],
) -> Result<(), Problem> {
    if session.is_solved {
        return Err(LessonProblem::Solved.into());
    }
    let typed = match actions {
        [] => return Ok(()),
        [only] => only,
        [_, second, ..] => return Err(LessonProblem::OneMoveOnly(second.text.clone()).into()),
    };
    let before = &session.game;
    before.check(typed.action).map_err(|cause| typed.refused(before, cause))?;
    let point = typed.action.point().ok_or(Problem::MustBeStone)?;
    let goal = session.exercise().goal;
    let answer =
        lesson::judge(console.engines.built_in(), goal, before, point).ok_or(Problem::MustBeStone)?;
    console
        .show(&session.settings, Event::Lesson(LessonEvent::Answer { before, goal, point, answer: &answer }));
    if let Answer::Right(success) = answer {
        session.game = success.game;
        session.is_solved = success.is_solved;
        session.was_solved |= success.is_solved;
        if session.is_solved && session.is_last_exercise() {
            end_lesson(console, session);
        }
    }
    Ok(())
}

/// `next`, and Enter after a solved exercise.
pub fn go_on(console: &mut Console, session: &mut LessonSession) -> Option<Next> {
    let has_skipped = session.has_skipped || !session.was_solved;
    if let Some(next) = LessonSession::new(session.index, session.exercise_index + 1, &console.settings) {
        *session = LessonSession { has_skipped, ..next };
        show_exercise(console, session);
        return None;
    }
    if !session.was_solved {
        session.has_skipped = true;
        end_lesson(console, session);
    }
    match LessonSession::new(session.index + 1, 0, &console.settings) {
        Some(next) => Some(Next::Lesson(Box::new(next))),
        None => {
            console.tell(Event::Lesson(LessonEvent::CourseOver));
            Some(Next::Menu)
        }
    }
}

/// `restart` and `undo` set the exercise again.
pub fn restart(console: &mut Console, session: &mut LessonSession) -> CommandResult {
    if let Some(fresh) = LessonSession::new(session.index, session.exercise_index, &console.settings) {
        *session =
            LessonSession { has_skipped: session.has_skipped, was_solved: session.was_solved, ..fresh };
    }
    show_exercise(console, session);
    Ok(None)
}

pub fn hint(console: &mut Console, session: &LessonSession) -> Result<Hint, Problem> {
    if session.is_solved {
        return Err(LessonProblem::Solved.into());
    }
    lesson::hint(console.engines.built_in(), session.exercise().goal, &session.game).ok_or(Problem::GameOver)
}

/// Shows the way on from here. The player still has to play it.
pub fn show_solution(console: &mut Console, session: &LessonSession) -> CommandResult {
    if session.is_solved {
        return Err(LessonProblem::Solved.into());
    }
    let line = lesson::solution(console.engines.built_in(), session.exercise().goal, &session.game);
    console.show(&session.settings, Event::Solution(&session.game, &line));
    console.show(&session.settings, Event::Lesson(LessonEvent::PlayIt));
    Ok(None)
}

fn end_lesson(console: &mut Console, session: &LessonSession) {
    let is_done = !session.has_skipped;
    if is_done {
        remember(console, session.lesson().key);
    }
    console.show(&session.settings, Event::Lesson(LessonEvent::Ended { number: session.index + 1, is_done }));
}

/// As with other results, only a person's are stored.
fn remember(console: &mut Console, key: &str) {
    console.lessons_done.insert(key.to_owned());
    if console.dialogue.is_interactive()
        && let Some(file) = &console.progress_file
        && let Err(error) = file.add_lesson(key)
    {
        console.warn(Problem::ProgressNotStored(error));
    }
}

/// The keys of the lessons that are done. A damaged progress file is no reason to refuse a lesson.
fn lessons_done(console: &mut Console) -> BTreeSet<String> {
    let mut done = console.lessons_done.clone();
    match console.progress_file.as_ref().map(|file| file.read()) {
        Some(Ok(progress)) => done.extend(progress.lessons),
        Some(Err(error)) => console.warn(Problem::ProgressUnread(error)),
        None => {}
    }
    done
}
