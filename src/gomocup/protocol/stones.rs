//! The board as the protocol tells it: own and opposing stones, with no colours.

use super::points::from_zero;
use crate::rules::{Action, Game, Point, Rule, Rules, Side, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Own,
    Opponent,
}

impl Owner {
    fn other(self) -> Self {
        if self == Self::Own { Self::Opponent } else { Self::Own }
    }
}

#[derive(Clone)]
pub(super) struct Stones {
    pub size: Size,
    pub placed: Vec<(Point, Owner)>,
    /// Who moved first, once a pass has upset the counts that tell the colours.
    black: Option<Owner>,
    /// The last move was the opponent's pass.
    passed: bool,
    /// The opponent is to move.
    is_waiting: bool,
}

impl Stones {
    pub fn new(size: Size) -> Self {
        Self { size, placed: Vec::new(), black: None, passed: false, is_waiting: false }
    }

    /// From the lines of a `BOARD`, after which this engine is to move.
    pub fn from_rows(size: Size, rows: &[Vec<i32>]) -> Result<Self, String> {
        let mut stones = Self::new(size);
        for row in rows {
            match row[..] {
                [-1, -1, field] => stones.pass(if field == 1 { Owner::Own } else { Owner::Opponent }),
                [x, y, 1] => stones.add(from_zero(x, y), Owner::Own)?,
                [x, y, 2] => stones.add(from_zero(x, y), Owner::Opponent)?,
                [_, _, 3] => return Err("the continuous game is not supported".into()),
                _ => return Err("a stone is x,y,1 or x,y,2".into()),
            }
        }
        Ok(Self { is_waiting: false, ..stones })
    }

    /// An opening's stones, with the opponent to move: only then may a `TURN` follow, and not a whole board.
    pub fn in_turn(size: Size, points: &[Point]) -> Self {
        let owner = |index: usize| if (points.len() - index) % 2 == 1 { Owner::Own } else { Owner::Opponent };
        let placed = points.iter().enumerate().map(|(index, &point)| (point, owner(index))).collect();
        Self { placed, is_waiting: true, ..Self::new(size) }
    }

    /// The same board with this engine on the side that is to move.
    pub fn for_mover(self) -> Self {
        if !self.is_waiting {
            return self;
        }
        let placed = self.placed.iter().map(|&(point, owner)| (point, owner.other())).collect();
        Self { placed, black: self.black.map(Owner::other), ..Self::new(self.size) }
    }

    pub fn pass(&mut self, owner: Owner) {
        self.black.get_or_insert(self.placed.first().map_or(owner, |stone| stone.1));
        (self.passed, self.is_waiting) = (owner == Owner::Opponent, owner == Owner::Own);
    }

    pub fn add(&mut self, point: Point, owner: Owner) -> Result<(), String> {
        if !self.size.contains(point) {
            return Err(format!("the point is off the {} board", self.size));
        }
        if self.placed.iter().any(|stone| stone.0 == point) {
            return Err("the point is taken".into());
        }
        self.placed.push((point, owner));
        (self.passed, self.is_waiting) = (false, owner == Owner::Own);
        Ok(())
    }

    pub fn take_back(&mut self, point: Point) -> Result<(), String> {
        let index = self.placed.iter().position(|stone| stone.0 == point).ok_or("there is no stone there")?;
        self.is_waiting = self.placed.remove(index).1 == Owner::Opponent;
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
