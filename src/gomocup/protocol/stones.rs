//! The board as the protocol tells it: own and opposing stones, with no colours.

use super::points::from_zero_based;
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

#[derive(Clone, Copy)]
pub(super) struct Stone {
    pub point: Point,
    owner: Owner,
}

#[derive(Clone)]
pub(super) struct Stones {
    pub size: Size,
    pub placed: Vec<Stone>,
    /// Who moved first, once a pass has upset the counts that tell the colours.
    black: Option<Owner>,
    /// The last move was the opponent's pass.
    opponent_passed: bool,
    opponent_to_move: bool,
}

impl Stones {
    pub fn new(size: Size) -> Self {
        Self { size, placed: Vec::new(), black: None, opponent_passed: false, opponent_to_move: false }
    }

    /// From the lines of a `BOARD`, after which this engine is to move.
    pub fn from_rows(size: Size, rows: &[Vec<i32>]) -> Result<Self, String> {
        let mut stones = Self::new(size);
        for row in rows {
            match row[..] {
                [-1, -1, field] => stones.pass(if field == 1 { Owner::Own } else { Owner::Opponent }),
                [x, y, 1] => stones.add(from_zero_based(x, y), Owner::Own)?,
                [x, y, 2] => stones.add(from_zero_based(x, y), Owner::Opponent)?,
                [_, _, 3] => return Err("the continuous game is not supported".into()),
                _ => return Err("a stone is x,y,1 or x,y,2".into()),
            }
        }
        Ok(Self { opponent_to_move: false, ..stones })
    }

    /// An opening's stones, with the opponent to move: only then may a `TURN` follow, and not a whole board.
    pub fn from_opening(size: Size, points: &[Point]) -> Self {
        let owner = |index: usize| if (points.len() - index) % 2 == 1 { Owner::Own } else { Owner::Opponent };
        let placed =
            points.iter().enumerate().map(|(index, &point)| Stone { point, owner: owner(index) }).collect();
        Self { placed, opponent_to_move: true, ..Self::new(size) }
    }

    /// The same board with this engine on the side that is to move.
    pub fn for_mover(self) -> Self {
        if !self.opponent_to_move {
            return self;
        }
        let placed = self.placed.iter().map(|&stone| Stone { owner: stone.owner.other(), ..stone }).collect();
        Self { placed, black: self.black.map(Owner::other), ..Self::new(self.size) }
    }

    pub fn pass(&mut self, owner: Owner) {
        self.black.get_or_insert(self.placed.first().map_or(owner, |stone| stone.owner));
        self.opponent_passed = owner == Owner::Opponent;
        self.opponent_to_move = owner == Owner::Own;
    }

    pub fn has_pass(&self) -> bool {
        self.black.is_some()
    }

    pub fn add(&mut self, point: Point, owner: Owner) -> Result<(), String> {
        if !self.size.contains(point) {
            return Err(format!("the point is off the {} board", self.size));
        }
        if self.placed.iter().any(|stone| stone.point == point) {
            return Err("the point is taken".into());
        }
        self.placed.push(Stone { point, owner });
        self.opponent_passed = false;
        self.opponent_to_move = owner == Owner::Own;
        Ok(())
    }

    pub fn take_back(&mut self, point: Point) -> Result<(), String> {
        let index =
            self.placed.iter().position(|stone| stone.point == point).ok_or("there is no stone there")?;
        self.opponent_to_move = self.placed.remove(index).owner == Owner::Opponent;
        Ok(())
    }

    /// The colour of this engine, which is to move.
    fn own_side(&self, rule: Rule) -> Side {
        let own = self.placed.iter().filter(|stone| stone.owner == Owner::Own).count();
        // Only renju promises the order of the stones; there, passes can upset the counts.
        let counts_fit = (2 * own..=2 * own + 1).contains(&self.placed.len());
        let is_black = match (rule, self.placed.first()) {
            (Rule::Renju, _) if let Some(black) = self.black => black == Owner::Own,
            (Rule::Renju, Some(first)) if !counts_fit => first.owner == Owner::Own,
            _ => 2 * own >= self.placed.len(),
        };
        if is_black { Side::First } else { Side::Second }
    }

    /// The game with this engine to move.
    pub fn game(&self, rules: Rules) -> Result<Game, String> {
        let side = self.own_side(rules.rule());
        let colour = |owner| if owner == Owner::Own { side } else { side.opponent() };
        let stones: Vec<_> = self.placed.iter().map(|stone| (stone.point, colour(stone.owner))).collect();
        if self.opponent_passed
            && let Ok(mut game) = Game::with_setup(rules, &stones, side.opponent())
            && game.play(Action::Pass).is_ok()
        {
            return Ok(game);
        }
        // The last two stones are played rather than set up, since they guide the search.
        if let [earlier @ .., (before, mover), (last, other)] = &stones[..]
            && (*mover, *other) == (side, side.opponent())
            && let Ok(mut game) = Game::with_setup(rules, earlier, side)
            && game.play(Action::Place(*before)).is_ok()
            && game.play(Action::Place(*last)).is_ok()
        {
            return Ok(game);
        }
        Game::with_setup(rules, &stones, side).map_err(|cause| cause.to_string())
    }
}
