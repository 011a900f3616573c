//! The checker's board. It counts each side's stones in every window, which is a run of as many
//! points as a winning line has.

use std::sync::Arc;

use crate::rules::{Board, DIRECTIONS, Game, Point, Rules, Side, Symmetry, forbidden, winning_line};

#[derive(Clone)]
pub(in crate::solve) struct Position {
    pub winner: Side,
    rules: Rules,
    board: Board,
    windows: Arc<Windows>,
    /// For each side, its stones in each window.
    counts: [Vec<u8>; 2],
}

struct Windows {
    points: Vec<Vec<Point>>,
    /// For each point of the board, the windows that it is in.
    through: Vec<Vec<usize>>,
}

impl Windows {
    fn new(rules: Rules, board: &Board) -> Self {
        let size = rules.size();
        let mut windows = Self { points: Vec::new(), through: vec![Vec::new(); size.area()] };
        for start in size.points() {
            for direction in DIRECTIONS {
                let points = Vec::from_iter((0..rules.win()).map(|steps| start.step(direction, steps)));
                if points.iter().all(|&point| size.contains(point)) {
                    for index in points.iter().filter_map(|&point| board.index(point)) {
                        windows.through[index].push(windows.points.len());
                    }
                    windows.points.push(points);
                }
            }
        }
        windows
    }
}

impl Position {
    pub fn new(game: &Game, winner: Side) -> Self {
        let rules = game.rules();
        let board = Board::new(rules.size());
        let windows = Windows::new(rules, &board);
        let counts = Side::BOTH.map(|_| vec![0; windows.points.len()]);
        let mut position = Self { winner, rules, board, windows: Arc::new(windows), counts };
        for (point, side) in game.board().stones() {
            position.place(point, side);
        }
        position
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Puts a stone on a free point.
    pub fn place(&mut self, point: Point, side: Side) {
        self.board.set(point, Some(side));
        for &window in self.board.index(point).iter().flat_map(|&index| &self.windows.through[index]) {
            self.counts[side as usize][window] += 1;
        }
    }

    pub fn remove(&mut self, point: Point, side: Side) {
        self.board.set(point, None);
        for &window in self.board.index(point).iter().flat_map(|&index| &self.windows.through[index]) {
            self.counts[side as usize][window] -= 1;
        }
    }

    pub fn is_legal(&self, point: Point, side: Side) -> bool {
        self.board.is_free(point)
            && !(self.rules.rule().restricts(side) && forbidden(&self.board, point).is_some())
    }

    pub fn allows_pass(&self) -> bool {
        self.rules.rule().allows_pass()
    }

    pub fn empty_points(&self) -> Vec<Point> {
        self.rules.size().points().filter(|&point| self.board.is_free(point)).collect()
    }

    /// A point on which a side would win at once. The counts only say where to ask the referee.
    pub fn winning_point(&self, side: Side) -> Option<Point> {
        let one_short = self.rules.win() as u8 - 1;
        let lacks_one_stone = |(own, other): (u8, u8)| (own == one_short) & (other == 0);
        // Nearly always there is no such window, and a loop without an exit finds that out fastest.
        if !self.counts(side).fold(false, |found, counts| found | lacks_one_stone(counts)) {
            return None;
        }
        let windows = self.counts(side).enumerate().filter(|&(_, counts)| lacks_one_stone(counts));
        let mut points = windows.flat_map(|(window, _)| self.window(window)).copied();
        points.find(|&point| {
            self.board.is_free(point) && winning_line(self.rules, &self.board, point, side).is_some()
        })
    }

    /// Whether a symmetry of the position takes a point to one of some others.
    pub fn mirrors_any(&self, point: Point, others: &[Point]) -> bool {
        Symmetry::all(self.rules.size()).skip(1).any(|symmetry| {
            others.contains(&symmetry.apply(point)) && self.board.holds(self.board.stones(), symmetry)
        })
    }

    pub(super) fn windows(&self) -> usize {
        self.windows.points.len()
    }

    pub(super) fn window(&self, window: usize) -> &[Point] {
        &self.windows.points[window]
    }

    /// For each window, a side's stones in it and its opponent's.
    pub(super) fn counts(&self, side: Side) -> impl Iterator<Item = (u8, u8)> {
        let own = self.counts[side as usize].iter().copied();
        own.zip(self.counts[side.opponent() as usize].iter().copied())
    }
}
