//! The events of the course.

use serde::Serialize;

use super::board::Stones;
use super::lines::Lines;
use super::names;
use super::point::{Coordinates, Pair, pair, pairs};
use crate::coach::lesson::{self, Answer, Goal, LESSONS};
use crate::output::LessonEvent as Event;
use crate::rules::Point;

#[derive(Serialize)]
#[serde(tag = "event", rename = "lessons")]
struct ListEvent {
    lessons: usize,
    done: Vec<usize>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "lesson")]
struct LessonEvent {
    number: usize,
    lessons: usize,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "exercise")]
struct ExerciseEvent {
    number: usize,
    exercises: usize,
    goal: &'static str,
    width: i32,
    height: i32,
    win: i32,
    #[serde(flatten)]
    stones: Stones,
    to_move: &'static str,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "answer")]
struct AnswerEvent {
    #[serde(flatten)]
    point: Coordinates,
    right: bool,
    solved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reply: Option<Pair>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    line: Vec<Pair>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "lesson-end")]
struct EndEvent {
    number: usize,
    done: bool,
}

pub(super) fn write(out: &mut Lines, event: &Event<'_>) {
    match *event {
        Event::List { done } => {
            out.push(ListEvent { lessons: LESSONS.len(), done: lesson::numbers_of(done) })
        }
        Event::Begun { number, .. } => out.push(LessonEvent { number, lessons: LESSONS.len() }),
        Event::Exercise { game, lesson, number, exercise } => out.push(ExerciseEvent {
            number,
            exercises: lesson.exercises.len(),
            goal: goal_name(exercise.goal),
            width: game.rules().size().width(),
            height: game.rules().size().height(),
            win: game.rules().win(),
            stones: Stones::new(game.board().stones()),
            to_move: names::side(game.to_move()),
        }),
        Event::Answer { point, answer, .. } => out.push(answer_event(point, answer)),
        Event::Ended { number, is_done } => out.push(EndEvent { number, done: is_done }),
        Event::PlayIt | Event::CourseOver => {}
    }
}

fn answer_event(point: Point, answer: &Answer) -> AnswerEvent {
    let point = Coordinates::from(point);
    match answer {
        Answer::Right(success) => {
            let reply = success.reply.map(pair);
            AnswerEvent { point, right: true, solved: success.is_solved, reply, line: Vec::new() }
        }
        Answer::Wrong(refutation) => {
            AnswerEvent { point, right: false, solved: false, reply: None, line: pairs(&refutation.line) }
        }
    }
}

fn goal_name(goal: Goal) -> &'static str {
    match goal {
        Goal::Win => "win",
        Goal::Defend => "defend",
        Goal::Centre => "centre",
        Goal::OpenTwos(_) => "open-twos",
    }
}
