//! The state of a lesson: which exercise is on the board, and how far it has got.

use crate::coach::lesson::{Exercise, LESSONS, Lesson};
use crate::rules::Game;
use crate::settings::{Labels, Settings};

pub(in crate::console) struct LessonSession {
    /// The lesson's place in the course, from 0.
    pub index: usize,
    /// The exercise's place in the lesson, from 0.
    pub exercise_index: usize,
    /// It is not in the document, since it is the course's work and not the player's.
    pub game: Game,
    pub settings: Settings,
    /// The exercise is solved, and stays on the screen until the player goes on.
    pub is_solved: bool,
    /// The exercise has been solved, even if it was then set again.
    pub was_solved: bool,
    /// An earlier exercise was left unsolved, so the lesson will not count as done.
    pub has_skipped: bool,
    /// The first number of a move, while the prompt asks for the second.
    pub half_move: Option<i32>,
}

impl LessonSession {
    /// `None` if the course has no such exercise.
    pub fn new(index: usize, exercise_index: usize, preferences: &Settings) -> Option<Self> {
        let game = LESSONS.get(index)?.exercises.get(exercise_index)?.game()?;
        let settings = settings_for(&game, preferences);
        Some(Self {
            index,
            exercise_index,
            game,
            settings,
            is_solved: false,
            was_solved: false,
            has_skipped: false,
            half_move: None,
        })
    }

    pub fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.index]
    }

    pub fn exercise(&self) -> &'static Exercise {
        &self.lesson().exercises[self.exercise_index]
    }

    pub fn is_last_exercise(&self) -> bool {
        self.exercise_index + 1 == self.lesson().exercises.len()
    }

    pub fn take_preferences(&mut self, preferences: &Settings) {
        self.settings = settings_for(&self.game, preferences);
    }
}

fn settings_for(game: &Game, preferences: &Settings) -> Settings {
    // The player has read the position by the labels shown, so a typed letter must not change them.
    Settings { typed_labels: Some(Labels::Numbers), ..preferences.for_board(game.rules().size()) }
}
