//! Teaching the teacher, with the positions of games and the labels that their searches gave them.

use super::protocol::{Positions, Request, Teacher, TeacherError, label_length, read_label};
use crate::engine::rng::Rng;
use crate::rules::Symmetry;
use crate::train::game::{MeanLosses, PositionPool, SIZES, SelfPlayGame};
use crate::train::parallel;
use crate::train::targets::Targets;

/// A visit to a game takes one position in so many, since neighbours teach much the same. An
/// odd number takes from both sides.
const STRIDE: usize = 11;
/// The positions of a lesson.
pub(super) const LESSON: usize = 1024;
/// A lesson is put together by so many shards, which is the most threads that are of use.
const SHARDS: usize = 4;
/// The games whose positions go into one question, when the teacher is tested.
const GAMES_PER_QUESTION: usize = 500;

/// One position in every [`STRIDE`] of a game.
#[derive(Clone, Copy)]
struct Visit {
    game: usize,
    first_ply: usize,
}

/// Some of the games on one size of board.
#[derive(Default)]
struct Course {
    games: Vec<SelfPlayGame>,
    /// The visits that remain of this pass through the games.
    visits: Vec<Visit>,
}

impl Course {
    /// Adds the visits to the games from this one on.
    fn add_visits(&mut self, first_game: usize, rng: &mut Rng) {
        for game in first_game..self.games.len() {
            for first_ply in 0..STRIDE {
                // Each goes to a random place, which keeps the whole list shuffled.
                let last = self.visits.len();
                self.visits.push(Visit { game, first_ply });
                self.visits.swap(last, rng.below(last + 1));
            }
        }
    }

    fn next_visit(&mut self, rng: &mut Rng) -> Visit {
        loop {
            match self.visits.pop() {
                Some(visit) => return visit,
                None => self.add_visits(0, rng),
            }
        }
    }
}

/// Puts together one part of each lesson, from games that no other shard has.
struct Shard {
    /// For each of the [`SIZES`].
    courses: [Course; SIZES.len()],
    pool: PositionPool,
    rng: Rng,
}

impl Shard {
    fn fill(&mut self, size_index: usize, group: &mut Positions, count: usize) {
        let course = &mut self.courses[size_index];
        let symmetries = Vec::from_iter(Symmetry::all(SIZES[size_index]));
        while group.count() < count {
            let visit = course.next_visit(&mut self.rng);
            // Unlike the engine's network, the teacher has to learn that turning the board changes nothing.
            let game = course.games[visit.game].turned(symmetries[self.rng.below(symmetries.len())]);
            let mut replay = game.replay(&mut self.pool, |ply| ply % STRIDE == visit.first_ply);
            while group.count() < count
                && let Some((position, label)) = replay.next_labelled()
            {
                let moves = label.moves(position);
                group.add_labelled(position, &moves, &Targets::of(&label));
            }
        }
    }
}

/// An endless series of lessons.
pub(crate) struct Lessons {
    shards: Vec<Shard>,
    /// The number of games on each of the [`SIZES`].
    games: [usize; SIZES.len()],
    rng: Rng,
    threads: usize,
}

impl Lessons {
    /// `None` if the games have no position to learn from.
    pub fn new(games: Vec<SelfPlayGame>, seed: u64, threads: usize) -> Option<Self> {
        let mut rng = Rng::new(seed);
        let shard = |_| Shard {
            courses: Default::default(),
            pool: PositionPool::new(),
            rng: Rng::new(rng.next_u64()),
        };
        let shards = (0..SHARDS).map(shard).collect();
        let mut lessons = Self { shards, games: Default::default(), rng, threads };
        lessons.add_games(games);
        (lessons.games() > 0).then_some(lessons)
    }

    /// More games may be added between lessons.
    pub fn add_games(&mut self, games: Vec<SelfPlayGame>) {
        for game in games.into_iter().filter(SelfPlayGame::has_labels) {
            let size_index = game.size_index();
            let Shard { courses, rng, .. } = &mut self.shards[self.games[size_index] % SHARDS];
            let course = &mut courses[size_index];
            course.games.push(game);
            course.add_visits(course.games.len() - 1, rng);
            self.games[size_index] += 1;
        }
    }

    pub fn games(&self) -> usize {
        self.games.iter().sum()
    }

    /// `progress` goes from 0 to 1 over all the lessons.
    pub fn next(&mut self, progress: f32) -> Request {
        let size_index = self.draw_size();
        // With only a few games on this board, some shards have none.
        let shards = &mut self.shards[..SHARDS.min(self.games[size_index])];
        let shard_count = shards.len();
        let mut groups = Vec::from_iter(shards.iter().map(|_| Positions::new(SIZES[size_index])));
        let work = shards.iter_mut().zip(&mut groups).enumerate();
        parallel::for_each(work, self.threads, |(number, (shard, group))| {
            // These add up to a whole lesson, even if it does not divide evenly.
            shard.fill(size_index, group, (LESSON + number) / shard_count);
        });
        Request::lesson(groups, progress)
    }

    /// Each size of board is drawn as often as it occurs in the games.
    fn draw_size(&mut self) -> usize {
        let mut drawn = self.rng.below(self.games());
        let mut size_index = 0;
        while drawn >= self.games[size_index] {
            drawn -= self.games[size_index];
            size_index += 1;
        }
        size_index
    }
}

/// The teacher's losses on some games, on the same scale as those of the engine's network.
pub(crate) fn test_teacher(
    teacher: &mut impl Teacher,
    games: &[SelfPlayGame],
) -> Result<MeanLosses, TeacherError> {
    let mut pool = PositionPool::new();
    let mut sums = MeanLosses { value: 0.0, policy: 0.0 };
    let mut count = 0_u32;
    for (size_index, size) in SIZES.into_iter().enumerate() {
        let games =
            Vec::from_iter(games.iter().filter(|game| game.size_index() == size_index && game.has_labels()));
        for games in games.chunks(GAMES_PER_QUESTION) {
            let mut question = Positions::new(size);
            let mut labels = Vec::new();
            for game in games {
                let mut replay = game.replay(&mut pool, |_| true);
                while let Some((position, label)) = replay.next_labelled() {
                    let moves = label.moves(position);
                    question.add(position, &moves);
                    labels.push((label, moves));
                }
            }
            teacher.send(Request::question(vec![question]))?;
            for (answer, (label, moves)) in teacher.receive()?.chunks(label_length(size)).zip(labels) {
                let answer = read_label(answer, size, &moves)?;
                sums.value += f64::from(Targets::of(&label).value_loss(answer.value));
                // The search's move comes first.
                sums.policy -= f64::from(answer.policy[0].max(f32::MIN_POSITIVE).ln());
                count += 1;
            }
        }
    }
    let count = f64::from(count.max(1));
    Ok(MeanLosses { value: sums.value / count, policy: sums.policy / count })
}
