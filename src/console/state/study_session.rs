//! The state of study.

use std::rc::Rc;

use super::context::LastGame;
use super::next::StudyArrival;
use crate::coach::review::Review;
use crate::output::View;
use crate::settings::Settings;
use crate::storage::GameId;

pub(in crate::console) struct StudySession {
    /// The game in view.
    pub id: GameId,
    /// Its rules, and the display and the time for analysis as they are now.
    pub settings: Settings,
    /// What is on the screen, whose letters are the ones that the player means.
    pub view: View,
    /// The latest review, for `retry`.
    pub review: Option<Rc<Review>>,
    pub arrival: StudyArrival,
    /// For hints, as long as the settings give none.
    pub seed: u64,
    /// The game or puzzle that was left for study.
    pub paused: LastGame,
}
