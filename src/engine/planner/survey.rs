//! The searches that a plan is made of. They know the stones, and no opening rule.

use crate::engine::analysis::Analysis;
use crate::engine::analyst::solved;
use crate::engine::board::Cell;
use crate::engine::search::{Noise, SearchResult};
use crate::engine::time::Budget;
use crate::engine::workspace::{Request, Workspace};
use crate::rules::{Action, Game, Point, Side, images_in_shape};

/// A plan takes up to a hundred small searches, and each may have to clear the table.
const TABLE_SLOTS: usize = 1 << 17;
/// White's fourth moves that are tried against three stones.
const REPLIES: usize = 4;
/// The further down the list a fifth move is, the more a short search overrates it: by this much a place.
const OPTIMISM: i32 = 10;

/// The play that is expected, and its score.
#[derive(Clone)]
pub(super) struct Line {
    pub points: Vec<Point>,
    pub for_black: i32,
}

impl Line {
    pub fn even(points: Vec<Point>) -> Self {
        Self { points, for_black: 0 }
    }

    pub fn imbalance(&self) -> i32 {
        self.for_black.abs()
    }

    pub fn preceded(mut self, point: Point) -> Self {
        self.points.insert(0, point);
        self
    }

    pub fn seen_by(&self, side: Side) -> Analysis {
        let cells = Vec::from_iter(self.points.iter().copied().map(Cell::of));
        Analysis::estimated(&cells, for_side(side, self.for_black))
    }
}

/// Turns a score for Black into one for a side, and back again.
fn for_side(side: Side, score: i32) -> i32 {
    if side == Side::First { score } else { -score }
}

pub(super) struct Survey<'a> {
    workspace: &'a mut Workspace,
    /// The position that the workspace has loaded.
    game: Game,
    noise: Noise,
}

impl<'a> Survey<'a> {
    pub fn new(workspace: &'a mut Workspace, game: Game, noise: Noise) -> Self {
        Self { workspace, game, noise }
    }

    pub fn stones(&self) -> usize {
        self.game.moves()
    }

    /// One of so many equal parts of what is left of a budget.
    pub fn part<'b>(&self, budget: Budget<'b>, parts: usize) -> Budget<'b> {
        budget.part(self.workspace.position.nodes, parts as u32)
    }

    pub fn has_spent(&self, budget: &mut Budget<'_>) -> bool {
        budget.is_spent(self.workspace.position.nodes)
    }

    /// Looks at the position after a stone on a free point.
    pub fn after<T>(&mut self, point: Point, look: impl FnOnce(&mut Self) -> T) -> T {
        let is_played = self.game.play(Action::Place(point)).is_ok();
        self.workspace.position.play(Cell::of(point));
        let seen = look(self);
        self.workspace.position.undo();
        if is_played {
            self.game.undo();
        }
        seen
    }

    /// The position as it stands. A small board is solved.
    pub fn value(&mut self, budget: Budget<'_>) -> Line {
        let half = self.part(budget, 2);
        let known = Analysis::of_ended(&self.game).or_else(|| solved(self.workspace, &self.game, half));
        if let Some(Analysis { line, score, .. }) = known {
            return Line { points: line, for_black: for_side(self.game.to_move(), score) };
        }
        let moves = Vec::from_iter(self.workspace.sensible_moves(&self.game).into_iter().map(Cell::point));
        self.best_of(&moves, 1, budget).pop().unwrap_or(Line::even(Vec::new()))
    }

    /// The best few of some free points for the side to move, the best first.
    pub fn best_of(&mut self, points: &[Point], count: usize, budget: Budget<'_>) -> Vec<Line> {
        let cells = Vec::from_iter(points.iter().copied().map(Cell::of));
        // The searches are too short to be worth starting threads for.
        let request = Request {
            lines: count,
            noise: self.noise,
            max_slots: TABLE_SLOTS,
            ..Request::new(&cells, budget, 1)
        };
        let variations =
            self.workspace.search(request, &mut |_| {}).map(SearchResult::variations).unwrap_or_default();
        Vec::from_iter(variations.into_iter().map(|variation| Line {
            points: variation.line.into_iter().map(Cell::point).collect(),
            for_black: for_side(self.game.to_move(), variation.score),
        }))
    }

    /// Black's best fifth moves, which equal neither each other nor those that are `offered` already.
    pub fn fifth_moves(&mut self, count: u8, offered: &[Point], budget: Budget<'_>) -> Vec<Line> {
        let points = self.distinct_moves(count.into(), offered);
        let lines = self.best_of(&points, count.into(), budget).into_iter().zip(0..);
        lines.map(|(line, place)| Line { for_black: line.for_black - OPTIMISM * place, ..line }).collect()
    }

    /// What three or four stones are worth if Black must make one offer, or two, and so on up to `most`.
    pub fn by_offers(&mut self, most: u8, budget: Budget<'_>) -> Vec<Line> {
        if self.game.to_move() == Side::First {
            return self.fifth_moves(most, &[], budget);
        }
        let points = self.distinct_moves(REPLIES, &[]);
        let replies = self.best_of(&points, REPLIES, self.part(budget, 4));
        let mut worst: Vec<Line> = Vec::new();
        for (index, reply) in replies.iter().map(|line| line.points[0]).enumerate() {
            let part = self.part(budget, replies.len() - index);
            let lines = self.after(reply, |next| next.by_offers(most, part));
            for (offers, line) in lines.into_iter().map(|line| line.preceded(reply)).enumerate() {
                match worst.get_mut(offers) {
                    Some(known) if known.for_black <= line.for_black => {}
                    Some(known) => *known = line,
                    None => worst.push(line),
                }
            }
        }
        worst
    }

    /// The points near the stones, and further ones if those are fewer than `least`. Of those that
    /// the shape's symmetry makes alike there is one, and none is like a point that is `taken`.
    fn distinct_moves(&self, least: usize, taken: &[Point]) -> Vec<Point> {
        let (stones, near) =
            (Vec::from_iter(self.game.board().stones()), self.workspace.position.candidates());
        let (close, far): (Vec<Point>, Vec<Point>) = (self.workspace.position.empty().iter())
            .map(Cell::point)
            .partition(|&point| near.contains(Cell::of(point)));
        let mut points = taken.to_vec();
        for (index, &point) in close.iter().chain(&far).enumerate() {
            if index >= close.len() && points.len() >= taken.len() + least {
                break;
            }
            if images_in_shape(&stones, point).all(|image| !points.contains(&image)) {
                points.push(point);
            }
        }
        points.split_off(taken.len())
    }
}
