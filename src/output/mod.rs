//! Events and problems, and the three printers that turn them into output: the board with its text,
//! speech, and JSON. Only the printers choose words.

mod analysis_text;
mod board;
mod coach_json;
mod coach_text;
mod diagram;
mod environment;
mod event;
mod game_json;
mod game_text;
mod help_text;
mod json;
mod json_fields;
mod layout;
mod match_text;
mod menu_text;
mod opening_text;
mod page;
mod printer;
mod problem;
mod problem_text;
mod progress_text;
mod prompt_text;
mod record_text;
mod review_text;
mod rules_text;
mod series_text;
mod settings_text;
mod slip_text;
mod speech;
mod study;
mod text;
mod theme;
mod window;

pub(crate) use environment::Environment;
pub(crate) use event::{Event, Extent, Left, Place, Prompt, Score, Topic};
pub(crate) use printer::Output;
pub(crate) use problem::{Problem, Reason};
pub(crate) use study::{GamesPage, Pick, Remark, StudyEvent, StudyProblem, View};
#[cfg(test)]
pub(crate) use window::Window;
