//! The state of study.

use std::rc::Rc;

use super::context::LastGame;
use super::narrowing::Narrowing;
use super::next::StudyArrival;
use crate::coach::review::Review;
use crate::engine::Analysis;
use crate::output::View;
use crate::record::Bookmark;
use crate::rules::Game;
use crate::settings::Settings;
use crate::solve::Unfinished;
use crate::storage::GameId;

pub(in crate::console) struct StudySession {
    /// The game in view.
    pub id: GameId,
    /// Its rules, and the display and the time for analysis as they are now.
    pub settings: Settings,
    /// What is on the screen, whose letters are the ones that the player means.
    pub view: View,
    /// The library or game in which a pasted or set-up position is looked up, while that position is in view.
    pub reference: Option<GameId>,
    /// The latest answer to `find`, until a typed move or `goto` gives numbers their usual meaning back.
    pub found: Option<Found>,
    pub narrowing: Narrowing,
    /// The latest review, for `retry`.
    pub review: Option<Rc<Review>>,
    /// The latest analysis, for `keep`.
    pub analysis: Option<LastAnalysis>,
    /// What `solve` had proven when it was last stopped.
    pub stopped_proof: Option<StoppedProof>,
    pub arrival: StudyArrival,
    /// For hints, as long as the settings give none.
    pub seed: u64,
    /// The game or puzzle that was left for study.
    pub paused: LastGame,
}

pub(in crate::console) struct LastAnalysis {
    pub game: Game,
    pub candidates: Vec<Analysis>,
}

pub(in crate::console) struct StoppedProof {
    pub game: Game,
    pub unfinished: Unfinished,
}

/// The places that `find` has listed, which the player can go to by their numbers.
pub(in crate::console) struct Found {
    /// The game in view, or the reference.
    pub game: GameId,
    pub places: Vec<Bookmark>,
}

pub(in crate::console) struct FoundPlace {
    pub game: GameId,
    pub bookmark: Bookmark,
}

impl Found {
    /// The place with this number, from 1.
    pub fn place(&self, number: i32) -> Option<FoundPlace> {
        let index = usize::try_from(number).ok()?.checked_sub(1)?;
        Some(FoundPlace { game: self.game, bookmark: self.places.get(index)?.clone() })
    }
}
