//! Turning and mirroring the view.
//!
//! The cursor's game has the points as the player sees them, and its record has them as the file does.
//! So whatever works on the game follows the view, and the file does not change.

use super::Cursor;
use crate::rules::{Game, Size, Symmetry};

impl Cursor {
    /// Whether the view differs from the file.
    pub fn is_turned(&self) -> bool {
        !self.orientation.is_identity()
    }

    /// Turns the view further.
    pub fn turn_view(&mut self, symmetry: Symmetry) {
        self.set_orientation(self.orientation.then(symmetry));
    }

    /// Shows the game as its file has it.
    pub fn reset_orientation(&mut self) {
        self.set_orientation(Symmetry::identity(self.size()));
    }

    /// Shows the file's points where a symmetry takes them, unless the game would be illegal that way round.
    fn set_orientation(&mut self, orientation: Symmetry) {
        if orientation == self.orientation || !self.game.rules().is_kept_by(orientation) {
            return;
        }
        let path = self.nodes_of_path();
        let ahead = std::mem::take(&mut self.ahead);
        self.game = self.start_in(orientation);
        self.orientation = orientation;
        self.path.clear();
        self.go_along(&path);
        self.ahead = ahead;
    }

    /// The game before its first move, with the file's points taken through a symmetry.
    pub(super) fn start_in(&self, orientation: Symmetry) -> Game {
        let turned = |point| orientation.apply(self.orientation.revert(point));
        let stones = Vec::from_iter(self.game.setup().iter().map(|&(point, side)| (turned(point), side)));
        // The referee has accepted these stones the other way round.
        Game::with_setup(self.game.rules(), &stones, self.game.starter())
            .unwrap_or_else(|_| self.game.restarted())
    }

    pub(super) fn size(&self) -> Size {
        self.game.rules().size()
    }
}
