//! The board as the protocol tells it: own and opposing stones, with no colours.

use crate::rules::{Action, Game, Point, Rule, Rules, Side, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Own,
    Opponent,
}

#[derive(Clone)]
pub(super) struct Stones {
    pub size: Size,
    pub placed: Vec<(Point, Owner)>,
    /// Who moved first, once a pass has upset the counts that tell the colours.
    black: Option<Owner>,
    /// The last move was the opponent's pass.
    passed: bool,
}

impl Stones {
    pub fn new(size: Size) -> Self {
        Self { size, placed: Vec::new(), black: None, passed: false }
    }

    pub fn pass(&mut self, owner: Owner) {
        self.black.get_or_insert(self.placed.first().map_or(owner, |stone| stone.1));
        self.passed = owner == Owner::Opponent;
    }

    pub fn add(&mut self, point: Point, owner: Owner) -> Result<(), String> {
        if !self.size.contains(point) {
            return Err(format!("the point is off the {} board", self.size));
        }
        if self.placed.iter().any(|stone| stone.0 == point) {
            return Err("the point is taken".into());
        }
        self.placed.push((point, owner));
        self.passed = false;
        Ok(())
    }

    /// The game with this engine to move.
    pub fn game(&self, rules: Rules) -> Result<Game, String> {
        let own = self.placed.iter().filter(|stone| stone.1 == Owner::Own).count();
        // Only renju promises the order of the stones; there, passes can upset the counts.
        let is_black = match (rules.rule(), self.placed.first()) {
            (Rule::Renju, _) if let Some(black) = self.black => black == Owner::Own,
            (Rule::Renju, Some(&(_, first))) if !(2 * own..=2 * own + 1).contains(&self.placed.len()) => {
                first == Owner::Own
            }
            _ => 2 * own >= self.placed.len(),
        };
        let side = if is_black { Side::First } else { Side::Second };
        let colour = |&(point, owner): &(Point, Owner)| {
            (point, if owner == Owner::Own { side } else { side.opponent() })
        };
        let stones: Vec<(Point, Side)> = self.placed.iter().map(colour).collect();
        if self.passed
            && let Ok(mut game) = Game::with_setup(rules, &stones, side.opponent())
            && game.play(Action::Pass).is_ok()
        {
            return Ok(game);
        }
        // The last two stones are played rather than set up, since they guide the search.
        if let [earlier @ .., (before, mover), (last, other)] = &stones[..]
            && (*mover, *other) == (side, side.opponent())
            && let Ok(mut game) = Game::with_setup(rules, earlier, side)
            && [before, last].into_iter().all(|&point| game.play(Action::Place(point)).is_ok())
        {
            return Ok(game);
        }
        Game::with_setup(rules, &stones, side).map_err(|cause| cause.to_string())
    }
}
