//! Fitting a new network for the engine to the teacher's labels.
//!
//! Every step has new positions. They are sent to the teacher a few steps before they are needed,
//! so that it works while the trainer does.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use super::protocol::{Positions, Request, Teacher, TeacherError, label_length, read_label};
use super::variations::Explorer;
use crate::engine::board::Cell;
use crate::engine::eval::Weights;
use crate::engine::rng::mix;
use crate::train::game::{GAME_KINDS, MeanLosses, SIZES, SelfPlayGame};
use crate::train::network::{Sample, Trainer};
use crate::train::parallel;

/// A kind of game gets this many of a thread's positions in a step, times its `share` of the games. That
/// comes to about 900 for each thread, so more threads make for larger steps.
const POSITIONS_PER_SHARE: usize = 36;
/// How many steps' positions the teacher has in hand.
const STEPS_AHEAD: usize = 3;

/// One thread's positions for one step, in the order of the [`SIZES`].
#[derive(Default)]
struct Batch {
    samples: Vec<Sample>,
    /// Each sample's moves.
    moves: Vec<Vec<Cell>>,
}

pub(crate) struct Distillation {
    /// For each kind of game.
    games: [Vec<SelfPlayGame>; GAME_KINDS.len()],
    /// The network whose policy makes the variations.
    guide: Arc<Weights>,
    /// One for each thread.
    explorers: Vec<Explorer>,
    /// For each step that the teacher has in hand, a batch from each thread.
    asked: VecDeque<Vec<Batch>>,
    /// The batches of the last step, whose memory is used again.
    spare: Vec<Batch>,
    trainer: Trainer,
    /// The progress of the fit at the last step.
    progress: f32,
    positions: usize,
}

impl Distillation {
    /// `None` if the games have no position to start from.
    pub fn new(games: Vec<SelfPlayGame>, seed: u64, threads: usize) -> Option<Self> {
        let mut by_kind: [Vec<_>; GAME_KINDS.len()] = Default::default();
        for game in games.into_iter().filter(SelfPlayGame::has_labels) {
            by_kind[game.kind].push(game);
        }
        if by_kind.iter().all(Vec::is_empty) {
            return None;
        }
        Some(Self {
            games: by_kind,
            guide: Weights::shipped(),
            explorers: (0..threads).map(|thread| Explorer::new(mix(seed) ^ thread as u64)).collect(),
            asked: VecDeque::new(),
            spare: Vec::new(),
            trainer: Trainer::new(None, seed).with_workers(threads),
            progress: 0.0,
            positions: 0,
        })
    }

    /// Fits the network to one more batch. `progress` goes from 0 to 1 over the whole fit.
    pub fn step(&mut self, teacher: &mut impl Teacher, progress: f32) -> Result<(), TeacherError> {
        while self.asked.len() < STEPS_AHEAD {
            self.ask(teacher)?;
        }
        let mut batches = self.asked.pop_front().unwrap_or_default();
        self.label(&mut batches, teacher)?;
        let samples = Vec::from_iter(batches.iter().map(|batch| &batch.samples[..]));
        self.trainer.learn_samples(&samples, self.progress..progress);
        self.progress = progress;
        self.positions += samples.iter().map(|samples| samples.len()).sum::<usize>();
        self.spare = batches;
        Ok(())
    }

    /// The kinds of game on one of the [`SIZES`] that there are games of, each with its positions in a batch.
    fn kinds_on(
        games: &[Vec<SelfPlayGame>],
        size_index: usize,
    ) -> impl Iterator<Item = (&[SelfPlayGame], usize)> {
        let kinds = games
            .iter()
            .zip(&GAME_KINDS)
            .filter(move |(games, kind)| !games.is_empty() && kind.size == SIZES[size_index]);
        kinds.map(|(games, kind)| (&games[..], kind.share * POSITIONS_PER_SHARE))
    }

    /// Makes the positions of one step, and sends the teacher a question for each size of board.
    fn ask(&mut self, teacher: &mut impl Teacher) -> Result<(), TeacherError> {
        let threads = self.explorers.len();
        let mut batches = std::mem::take(&mut self.spare);
        batches.resize_with(threads, Batch::default);
        let mut positions_by_thread = Vec::from_iter((0..threads).map(|_| SIZES.map(Positions::new)));
        let work = self.explorers.iter_mut().zip(&mut batches).zip(&mut positions_by_thread);
        parallel::for_each(work, threads, |((explorer, batch), positions_by_size)| {
            // Every batch has the same number of positions, so a spare one's samples are all filled anew.
            batch.moves.clear();
            for (size_index, positions) in positions_by_size.iter_mut().enumerate() {
                for (games, count) in Self::kinds_on(&self.games, size_index) {
                    explorer.explore(games, &self.guide, count, |position, moves| {
                        positions.add(position, &moves);
                        if batch.samples.len() == batch.moves.len() {
                            batch.samples.push(Sample::default());
                        }
                        batch.samples[batch.moves.len()].fill(position, &moves);
                        batch.moves.push(moves);
                    });
                }
            }
        });
        let mut questions: [Vec<Positions>; SIZES.len()] = Default::default();
        for positions_by_size in positions_by_thread {
            for (question, positions) in questions.iter_mut().zip(positions_by_size) {
                question.push(positions);
            }
        }
        for question in questions.into_iter().filter(|question| question[0].count() > 0) {
            teacher.send(Request::question(question))?;
        }
        self.asked.push_back(batches);
        Ok(())
    }

    /// Gives the samples of one step their targets, from the teacher's answers.
    fn label(&self, batches: &mut [Batch], teacher: &mut impl Teacher) -> Result<(), TeacherError> {
        let mut answers: [Vec<u8>; SIZES.len()] = Default::default();
        for (size_index, answer) in answers.iter_mut().enumerate() {
            if Self::kinds_on(&self.games, size_index).next().is_some() {
                *answer = teacher.receive()?;
            }
        }
        let threads = batches.len();
        let failure = OnceLock::new();
        parallel::for_each(batches.iter_mut().enumerate(), threads, |(thread, batch)| {
            // Each thread sent equally many positions of a size, so it has an equal slice of that answer.
            let labels = answers.iter().zip(SIZES).flat_map(|(answer, size)| {
                let length = answer.len() / threads;
                answer[thread * length..][..length].chunks(label_length(size)).map(move |label| (label, size))
            });
            for ((sample, moves), (label, size)) in batch.samples.iter_mut().zip(&batch.moves).zip(labels) {
                match read_label(label, size, moves) {
                    Ok(targets) => sample.targets = targets,
                    Err(error) => _ = failure.set(error),
                }
            }
        });
        failure.into_inner().map_or(Ok(()), Err)
    }

    /// How many positions the network has been fitted to.
    pub fn positions(&self) -> usize {
        self.positions
    }

    /// The network's losses on the labels of some games.
    pub fn test(&mut self, games: &[SelfPlayGame]) -> MeanLosses {
        self.trainer.test(&Vec::from_iter(games))
    }

    pub fn network_file(&self) -> Vec<u8> {
        self.trainer.to_bytes()
    }
}
