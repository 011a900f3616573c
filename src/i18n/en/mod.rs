//! English. Its commands and messages are the list that every other catalog must fill.

pub(super) mod coach;
pub(super) mod common;
pub(super) mod computer;
pub(super) mod course;
pub(super) mod game;
pub(super) mod glossary;
pub(super) mod learning;
pub(super) mod menu;
pub(super) mod progress;
pub(super) mod proofs;
pub(super) mod puzzles;
pub(super) mod records;
pub(super) mod refusals;
pub(super) mod review;
pub(super) mod shapes;
pub(super) mod study;
pub(super) mod tournament;
pub(super) mod verbs;

use super::catalog::Grammar;

/// The messages on every topic.
pub(crate) trait Catalog:
    Grammar
    + verbs::Verbs
    + coach::CoachMessages
    + common::CommonMessages
    + computer::ComputerMessages
    + game::GameMessages
    + proofs::ProofMessages
    + learning::LearningMessages
    + course::CourseMessages
    + glossary::GlossaryMessages
    + shapes::ShapeMessages
    + menu::MenuMessages
    + progress::ProgressMessages
    + puzzles::PuzzleMessages
    + records::RecordMessages
    + refusals::RefusalMessages
    + review::ReviewMessages
    + study::StudyMessages
    + tournament::TournamentMessages
{
}

pub(super) struct English;

impl Catalog for English {}

impl Grammar for English {
    fn plural_form(&self, count: usize) -> usize {
        usize::from(count != 1)
    }
}
