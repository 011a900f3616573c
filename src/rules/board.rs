use super::point::Direction;
use super::{Point, Side, Size, Symmetry};

/// The stones on a board, with no history.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: Vec<Option<Side>>,
    empty: usize,
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        Self { size, cells: vec![None; size.area()], empty: size.area() }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone at a point. There is none off the board.
    pub fn get(&self, point: Point) -> Option<Side> {
        self.cell(point).flatten()
    }

    /// What a point holds; `None` off the board.
    fn cell(&self, point: Point) -> Option<Option<Side>> {
        self.index(point).map(|index| self.cells[index])
    }

    /// Whether the point is on the board and has no stone.
    pub fn is_free(&self, point: Point) -> bool {
        self.cell(point) == Some(None)
    }

    /// The number of points without a stone.
    pub fn empty_points(&self) -> usize {
        self.empty
    }

    /// Every stone, row by row from the top left.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Side)> {
        self.size.points().filter_map(|point| Some((point, self.get(point)?)))
    }

    /// Whether it has each of these stones where a symmetry takes it.
    pub(crate) fn holds(&self, stones: impl IntoIterator<Item = (Point, Side)>, symmetry: Symmetry) -> bool {
        stones.into_iter().all(|(point, side)| self.get(symmetry.apply(point)) == Some(side))
    }

    pub(crate) fn set(&mut self, point: Point, stone: Option<Side>) {
        if let Some(index) = self.index(point) {
            self.empty -= usize::from(self.cells[index].is_none());
            self.empty += usize::from(stone.is_none());
            self.cells[index] = stone;
        }
    }

    /// The unbroken line of `side`'s stones through `point`, which counts as one of them.
    pub(crate) fn run(&self, point: Point, direction: Direction, side: Side) -> Run {
        let reach = |sign: i32| {
            let own = |steps: &i32| self.get(point.step(direction, sign * steps)) == Some(side);
            (1..Size::MAX).take_while(own).count() as i32
        };
        let behind = reach(-1);
        Run { start: point.step(direction, -behind), direction, length: behind + 1 + reach(1) }
    }

    /// What stands on a line within `reach` steps of a point, with the steps to each place. It is
    /// quicker than a look at each point, because it finds the edges of the board only once.
    pub(super) fn line_through(
        &self,
        point: Point,
        direction: Direction,
        reach: i32,
    ) -> impl Iterator<Item = (i32, Option<Side>)> {
        let is_on_board = |steps: &i32| self.size.contains(point.step(direction, *steps));
        let first = (-reach..=reach).find(is_on_board).unwrap_or(reach + 1);
        let last = (first..=reach).rfind(is_on_board).unwrap_or(reach);
        let start = self.index(point.step(direction, first)).unwrap_or(0) as i32;
        let stride = direction.1 * self.size.width() + direction.0;
        (first..last + 1).map(move |steps| (steps, self.cells[(start + (steps - first) * stride) as usize]))
    }

    /// A point's place in the order of [`Size::points`].
    pub(crate) fn index(&self, point: Point) -> Option<usize> {
        let index = || ((point.y - 1) * self.size.width() + point.x - 1) as usize;
        self.size.contains(point).then(index)
    }
}

/// Neighbouring points on one line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub start: Point,
    pub direction: Direction,
    pub length: i32,
}

impl Run {
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.length).map(move |steps| self.start.step(self.direction, steps))
    }
}
