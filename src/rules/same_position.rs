//! When two games have reached the same position.

use super::{Game, Outcome, Restriction, Rules, Symmetry};

impl Rules {
    /// Whether a legal game is still legal when it is turned or mirrored. On a board of even size, a
    /// symmetry may move the point that an opening takes for the centre.
    pub(crate) fn is_kept_by(self, symmetry: Symmetry) -> bool {
        let centre = self.size().centre();
        symmetry.apply(centre) == centre || Game::new(self).restriction() != Some(Restriction::Centre)
    }
}

impl Game {
    /// A way to turn or mirror this game's position into that of another. The identity is tried first.
    ///
    /// The same stones are not enough: whatever can be played next in one game must be possible in the other.
    pub(crate) fn symmetry_onto(&self, other: &Self) -> Option<Symmetry> {
        let (rules, other_rules) = (self.rules(), other.rules());
        let has_same_rules = rules.size() == other_rules.size()
            && rules.win() == other_rules.win()
            && rules.rule() == other_rules.rule();
        // Under renju one order of moves may pass through a forbidden point, and a pass may follow a pass.
        let has_same_state = self.to_move() == other.to_move()
            && self.board().empty_points() == other.board().empty_points()
            && self.outcome().map(Outcome::winner) == other.outcome().map(Outcome::winner)
            && self.pass_draws() == other.pass_draws();
        if !has_same_rules || !has_same_state || !self.is_at_same_step_of_opening(other) {
            return None;
        }
        let (offers, other_offers) = (self.offers(), other.offers());
        Symmetry::all(rules.size()).find(|symmetry| {
            other.board().holds(self.board().stones(), *symmetry)
                && offers.len() == other_offers.len()
                && offers.iter().all(|&offer| other_offers.contains(&symmetry.apply(offer)))
        })
    }

    /// Whether another game has this position, the same way round.
    pub(crate) fn has_same_position(&self, other: &Self) -> bool {
        self.symmetry_onto(other).is_some_and(Symmetry::is_identity)
    }

    /// The symmetries that leave the position as it is, with the identity first.
    pub(crate) fn own_symmetries(&self) -> Vec<Symmetry> {
        let keeps_stones = |symmetry: &Symmetry| self.board().holds(self.board().stones(), *symmetry);
        Symmetry::all(self.rules().size()).filter(keeps_stones).collect()
    }

    fn is_at_same_step_of_opening(&self, other: &Self) -> bool {
        // Stones that were set up say nothing of an opening, so they stand for any step of one.
        let is_set_up = !self.setup().is_empty() || !other.setup().is_empty();
        is_set_up
            || self.restriction() == other.restriction()
                && self.swaps_left() == other.swaps_left()
                && self.offer_counts() == other.offer_counts()
    }
}
