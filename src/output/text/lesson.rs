//! The course in words: its lessons, their exercises, and the answers to moves.

use std::collections::BTreeSet;

use super::coach::numbered_line;
use super::page::Page;
use super::{hint, shape};
use crate::coach::hint::Purpose;
use crate::coach::lesson::{Answer, Goal, LESSONS, Refutation, Success, WhatGoesWrong};
use crate::coach::shape::Shape;
use crate::i18n::Words;
use crate::output::board::Highlights;
use crate::output::theme::Theme;
use crate::output::{LessonEvent, LessonProblem};
use crate::rules::{Game, Point};

pub(super) fn print(page: &mut Page<'_>, event: &LessonEvent<'_>) {
    let theme = page.theme;
    let words = page.words;
    match *event {
        LessonEvent::List { done } => list(page, done),
        LessonEvent::Begun { number, lesson } => {
            page.say("");
            page.say(theme.bold(&words.lesson_heading(number, LESSONS.len(), (lesson.title)(words))));
            page.say((lesson.idea)(words));
        }
        LessonEvent::Exercise { game, lesson, number, exercise } => {
            page.medium.new_position(page, game, &Highlights::of(game));
            page.say(words.exercise_task(number, lesson.exercises.len(), (exercise.task)(words)));
            if number == 1 {
                if LESSONS.first().is_some_and(|first| first.key == lesson.key) {
                    page.say(theme.how_to_move());
                }
                page.say(words.lesson_commands());
            }
        }
        LessonEvent::Answer { before, goal, point, answer: Answer::Right(success) } => {
            right_answer(page, before, goal, point, success)
        }
        LessonEvent::Answer { before, point, answer: Answer::Wrong(refutation), .. } => {
            wrong_answer(page, before, point, refutation)
        }
        LessonEvent::PlayIt => page.say(words.play_the_solution()),
        LessonEvent::Ended { number, is_done } => {
            page.say(if is_done { words.lesson_done(number) } else { words.lesson_left_open(number) });
        }
        LessonEvent::CourseOver => page.say_all([String::new(), words.course_over()]),
    }
}

pub(super) fn problem(words: Words, problem: &LessonProblem) -> String {
    match problem {
        LessonProblem::NoSuchLesson(text) => words.no_such_lesson(words.quoted(text), LESSONS.len()),
        LessonProblem::NotInLesson => words.not_in_lesson(),
        LessonProblem::Solved => words.exercise_is_solved(),
        LessonProblem::OneMoveOnly(text) => words.one_move_in_lesson(words.quoted(text)),
    }
}

fn list(page: &mut Page<'_>, done: &BTreeSet<String>) {
    let theme = page.theme;
    let words = page.words;
    page.say(theme.bold(&words.lessons_title()));
    page.table(LESSONS.iter().zip(1..).map(|(lesson, number): (_, usize)| {
        let mark = if done.contains(lesson.key) { words.done_mark() } else { String::new() };
        [theme.bold(&format!("{number:>2}")), (lesson.title)(words), mark]
    }));
    page.say(words.how_to_pick_lesson());
}

fn right_answer(page: &mut Page<'_>, before: &Game, goal: Goal, point: Point, success: &Success) {
    let theme = page.theme;
    let words = page.words;
    let Success { is_slower, reply, game, is_solved, .. } = success;
    page.medium.marked_board(
        page,
        game,
        &Highlights { shape: marked_stones(goal, success), ..Highlights::of(game) },
    );

    let point = theme.point(point);
    let mut sentences = vec![match what_it_does(&theme, goal, success) {
        _ if *is_slower => words.right_but_slower(point),
        Some(effect) => words.right_because(point, effect),
        None => words.right_move(point),
    }];
    if let Some(reply) = *reply {
        sentences.push(words.opponent_answers(theme.side(before.to_move().opponent()), theme.point(reply)));
    }
    page.say(words.sentences(sentences));
    if !is_solved {
        page.say(if goal == Goal::Win { words.go_on_to_win() } else { words.go_on_defending() });
    }
}

/// In an attack the shape that was made comes first, and in a defence the one that was stopped.
fn what_it_does(theme: &Theme<'_>, goal: Goal, success: &Success) -> Option<String> {
    let words = theme.words;
    let reason = hint::reason(theme, &success.reason);
    let is_block = matches!(success.reason.purpose, Purpose::BlocksFour | Purpose::BlocksThree);
    // In a defence, only a four that forces the reply is worth naming.
    let made = success.made.as_ref().filter(|_| goal != Goal::Defend || success.reply.is_some());
    match made.map(|made| shape::name(theme, made.kind)) {
        Some(name) if is_block || goal == Goal::Defend => Some(words.makes_and(name, reason)),
        Some(name) => Some(words.why_makes(name)),
        None if success.reason.purpose == Purpose::LooksBest => None,
        None => Some(reason),
    }
}

/// The stones of the shape that a right move made or stopped. A five is marked as the winning line already.
fn marked_stones(goal: Goal, success: &Success) -> Vec<Point> {
    let game = &success.game;
    let shape = if goal == Goal::Win { &success.made } else { &success.reason.shape };
    let Some(shape) = shape.as_ref().filter(|_| game.outcome().is_none()) else { return Vec::new() };
    shape.stones.iter().copied().filter(|&stone| game.board().get(stone) == Some(shape.side)).collect()
}

fn wrong_answer(page: &mut Page<'_>, before: &Game, point: Point, refutation: &Refutation) {
    let theme = page.theme;
    let words = page.words;
    let shape = match &refutation.what_goes_wrong {
        WhatGoesWrong::Loses(shape) | WhatGoesWrong::AllowsDefence(shape) => shape.as_ref(),
        WhatGoesWrong::MissedFive | WhatGoesWrong::OffCentre | WhatGoesWrong::TooFewTwos(_) => None,
    };
    let stones = shape.map(|shape| shape.stones.clone()).unwrap_or_default();
    let highlights = Highlights { shape: stones, ..numbered_line(&theme, before, &refutation.line) };
    page.medium.marked_board(page, before, &highlights);
    page.say(verdict(&theme, before, point, refutation));
    page.say(if theme.shows_board { words.numbered_and_taken_back() } else { words.move_taken_back() });
}

fn verdict(theme: &Theme<'_>, before: &Game, point: Point, refutation: &Refutation) -> String {
    let words = theme.words;
    let point = theme.point(point);
    let opponent = theme.side(before.to_move().opponent());
    let play_after = refutation.line.get(1..).unwrap_or_default();
    let name = |shape: &Shape| shape::name(theme, shape.kind);
    match (&refutation.what_goes_wrong, play_after) {
        (WhatGoesWrong::Loses(Some(shape)), &[reply]) => {
            words.wrong_at_once(point, opponent, name(shape), theme.point(reply))
        }
        (WhatGoesWrong::Loses(Some(shape)), &[.., last]) => {
            words.wrong_later(point, opponent, name(shape), theme.point(last))
        }
        (WhatGoesWrong::Loses(_), _) => words.wrong_loses(point, opponent),
        (WhatGoesWrong::AllowsDefence(Some(shape)), &[reply, ..]) => {
            words.wrong_blocked(point, name(shape), opponent, theme.point(reply))
        }
        (WhatGoesWrong::AllowsDefence(None), &[reply, ..]) => {
            words.wrong_slow(point, opponent, theme.point(reply))
        }
        (WhatGoesWrong::AllowsDefence(_), []) => words.wrong_no_win(point),
        (WhatGoesWrong::MissedFive, &[block, ..]) => {
            words.wrong_five_blocked(point, opponent, theme.point(block))
        }
        (WhatGoesWrong::MissedFive, []) => words.wrong_five_missed(point),
        (WhatGoesWrong::OffCentre, _) => words.wrong_off_centre(point),
        (WhatGoesWrong::TooFewTwos(0), _) => words.wrong_no_two(point),
        (WhatGoesWrong::TooFewTwos(_), _) => words.wrong_one_two(point),
    }
}
