//! What passes between the trainer and a teacher.
//!
//! The teacher writes [`GREETING`] when it is ready. Then it reads requests until its input ends.
//! Numbers have 32 bits, with the low byte first. A request has:
//!
//! 1. A header: 0 for a lesson or 1 for a question, the width of the square board, the number of
//!    positions, and the progress of the lessons as a float from 0 to 1. The last lesson has a progress
//!    of exactly 1, and the teacher should save itself after it.
//! 2. The positions. Each has six bytes for each point, row by row, and then one byte for its rule and
//!    who holds the initiative, from [`layout::head_index`].
//! 3. In a lesson, a label for each position. It consists of floats: the expected result for the side to
//!    move, from 0 for a loss to 1 for a win, the chance of a draw, and each point's chance of being the
//!    best move.
//!
//! The first four bytes of a point are its patterns in the four directions, and the fifth is its threats.
//! In these the low nibble belongs to the side to move, and the high one to the opponent. The sixth byte
//! is the point's state. Its low nibble is 1 for a move that the policy may choose, 2 for a stone of the
//! side to move, 3 for the opponent's stone, and otherwise 0. Its high nibble is 1 for the last move, 2
//! for the move before that, and otherwise 0.
//!
//! A lesson gets no answer. The answer to a question is a label for each position.

use crate::engine::board::{Cell, Position};
use crate::engine::eval::nnue::layout;
use crate::rules::{Point, Size};
use crate::train::targets::Targets;

pub(crate) const GREETING: &[u8] = b"inarow teacher 1\n";

// The first number of a request.
const LESSON: u32 = 0;
const QUESTION: u32 = 1;

pub(super) const POINT_BYTES: usize = 6;
const FLOAT_BYTES: usize = size_of::<f32>();
/// How far from 1 the chances of the moves may add up, since a teacher may round them.
const ROUNDING: f32 = 0.02;
/// The floats of a label that come before its policy.
const OUTCOMES: usize = 2;

// The low nibble of a point's state. It is 0 for an empty point that is not one of the moves.
pub(super) const MOVE: u8 = 1;
const OWN_STONE: u8 = 2;
const OTHER_STONE: u8 = 3;
/// The high nibble, for the last move and for the one before it.
const RECENT: [u8; 2] = [0x10, 0x20];

#[derive(Debug, thiserror::Error)]
pub(crate) enum TeacherError {
    #[error("the teacher stopped before its work was done")]
    Stopped,
    #[error("the teacher gave a chance that is not a number from 0 to 1")]
    NotAChance,
    #[error("the teacher gave chances for the moves of a position that do not add up to 1")]
    NotAPolicy,
}

/// A teacher may still be at work on a request when the next is sent.
pub(crate) trait Teacher {
    fn send(&mut self, request: Request) -> Result<(), TeacherError>;

    /// The answer to the oldest question that has had none, of that question's [`Request::answer_length`].
    fn receive(&mut self) -> Result<Vec<u8>, TeacherError>;
}

/// Positions on one size of board, as a teacher reads them.
pub(super) struct Positions {
    size: Size,
    count: usize,
    inputs: Vec<u8>,
    /// Empty in a question.
    labels: Vec<u8>,
}

pub(crate) struct Request {
    /// Its bytes, in pieces that need not be copied together.
    pub pieces: Vec<Vec<u8>>,
    /// In bytes. It is 0 for a lesson.
    pub answer_length: usize,
}

/// The bytes of one label.
pub(super) fn label_length(size: Size) -> usize {
    (OUTCOMES + size.area()) * FLOAT_BYTES
}

/// A point's place, counted row by row.
fn place(cell: Cell, size: Size) -> usize {
    let Point { x, y } = cell.point();
    (y - 1) as usize * size.width() as usize + (x - 1) as usize
}

impl Positions {
    pub fn new(size: Size) -> Self {
        Self { size, count: 0, inputs: Vec::new(), labels: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Adds a position that was played from the empty board. The policy chooses among `moves`.
    pub fn add(&mut self, position: &Position, moves: &[Cell]) {
        let to_move = position.to_move();
        let start = self.inputs.len();
        self.inputs.resize(start + self.size.area() * POINT_BYTES, 0);
        let (points, _) = self.inputs[start..].as_chunks_mut::<POINT_BYTES>();
        for cell in position.empty().iter() {
            let spot = position.spot(cell);
            let point = &mut points[place(cell, self.size)];
            point[..4].copy_from_slice(&spot.pairs_seen_by(to_move));
            point[4] = spot.threats_seen_by(to_move);
        }
        let mut mark = |cell, state| points[place(cell, self.size)][POINT_BYTES - 1] |= state;
        for &cell in moves {
            mark(cell, MOVE);
        }
        for (cell, side) in (0..position.ply()).map(|ply| position.stone_at(ply)) {
            mark(cell, if side == to_move { OWN_STONE } else { OTHER_STONE });
        }
        for (cell, state) in position.recent().into_iter().zip(RECENT) {
            if cell != Cell::NONE {
                mark(cell, state);
            }
        }
        self.inputs.push(layout::head_index(position) as u8);
        self.count += 1;
    }

    /// Adds a position with its label.
    pub fn add_labelled(&mut self, position: &Position, moves: &[Cell], targets: &Targets) {
        self.add(position, moves);
        let start = self.labels.len();
        self.labels.resize(start + label_length(self.size), 0);
        let (floats, _) = self.labels[start..].as_chunks_mut::<FLOAT_BYTES>();
        floats[0] = targets.value.to_le_bytes();
        floats[1] = targets.draw.to_le_bytes();
        for (&cell, chance) in moves.iter().zip(&targets.policy) {
            floats[OUTCOMES + place(cell, self.size)] = chance.to_le_bytes();
        }
    }
}

impl Request {
    /// The groups of positions must have labels, and one size of board.
    pub(super) fn lesson(groups: Vec<Positions>, progress: f32) -> Self {
        Self { answer_length: 0, ..Self::new(LESSON, groups, progress) }
    }

    /// The groups of positions must have one size of board.
    pub(super) fn question(groups: Vec<Positions>) -> Self {
        Self::new(QUESTION, groups, 1.0)
    }

    fn new(purpose: u32, groups: Vec<Positions>, progress: f32) -> Self {
        let size = groups[0].size;
        let count: usize = groups.iter().map(Positions::count).sum();
        let header = [purpose, size.width() as u32, count as u32, progress.to_bits()];
        let (inputs, labels): (Vec<_>, Vec<_>) =
            groups.into_iter().map(|group| (group.inputs, group.labels)).unzip();
        let mut pieces = vec![header.into_iter().flat_map(u32::to_le_bytes).collect()];
        pieces.extend(inputs);
        pieces.extend(labels);
        Self { pieces, answer_length: count * label_length(size) }
    }
}

/// Reads one label of an answer, with the policy in the order of `moves`.
pub(super) fn read_label(label: &[u8], size: Size, moves: &[Cell]) -> Result<Targets, TeacherError> {
    let (floats, _) = label.as_chunks::<FLOAT_BYTES>();
    let chance = |index: usize| match f32::from_le_bytes(floats[index]) {
        chance @ 0.0..=1.0 => Ok(chance),
        _ => Err(TeacherError::NotAChance),
    };
    let mut policy = Vec::with_capacity(moves.len());
    for &cell in moves {
        policy.push(chance(OUTCOMES + place(cell, size))?);
    }
    if (policy.iter().sum::<f32>() - 1.0).abs() > ROUNDING {
        return Err(TeacherError::NotAPolicy);
    }
    Ok(Targets { value: chance(0)?, draw: chance(1)?, policy })
}
