use std::collections::{HashSet, VecDeque};

use super::lessons::LESSON;
use super::protocol::{MOVE, POINT_BYTES, Positions, label_length};
use super::variations::Explorer;
use super::*;
use crate::engine::Variant;
use crate::engine::board::Threat;
use crate::engine::eval::{Evaluator, Weights};
use crate::rules::Size;
use crate::train::game::{PositionPool, SIZES, SelfPlayGame, expected_points};
use crate::train::selfplay::Series;

/// Games of every kind.
fn games() -> Vec<SelfPlayGame> {
    Series { variant: &Variant::default(), nodes: 50, seed: 1, threads: 2 }.play(0..26, &|_| {})
}

/// A request, read as the description of the protocol says.
struct Parsed {
    is_lesson: bool,
    size: Size,
    progress: f32,
    /// The points of each position.
    positions: Vec<Vec<[u8; POINT_BYTES]>>,
    labels: Vec<Vec<f32>>,
}

fn parse(request: &Request) -> Parsed {
    let bytes = request.pieces.concat();
    let (header, body) = bytes.split_at(16);
    let [purpose, width, count, progress] =
        std::array::from_fn(|field| u32::from_le_bytes(header.as_chunks().0[field]));
    let size = SIZES.into_iter().find(|size| size.width() as u32 == width).unwrap();
    let position_length = size.area() * POINT_BYTES + 1;
    let (positions, labels) = body.split_at(count as usize * position_length);
    let floats = |label: &[u8]| label.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
    Parsed {
        is_lesson: purpose == 0,
        size,
        progress: f32::from_bits(progress),
        positions: positions.chunks(position_length).map(|position| position.as_chunks().0.into()).collect(),
        labels: labels.chunks(label_length(size)).map(floats).collect(),
    }
}

fn is_move(point: &[u8; POINT_BYTES]) -> bool {
    point[POINT_BYTES - 1] & 15 == MOVE
}

/// It likes threats, as the side to move and in its moves.
#[derive(Default)]
struct ThreatLover {
    answers: VecDeque<Vec<u8>>,
    /// Spoils each label before it is sent.
    fault: Option<fn(&mut [f32])>,
}

impl ThreatLover {
    fn label(points: &[[u8; POINT_BYTES]]) -> Vec<f32> {
        let threats = |point: &[u8; POINT_BYTES]| [point[4] & 15, point[4] >> 4].map(f32::from);
        let lead: f32 = points.iter().map(threats).map(|[own, other]| own - other).sum();
        let odds = |point| if is_move(point) { threats(point).iter().sum::<f32>().exp() } else { 0.0 };
        let total: f32 = points.iter().map(odds).sum();
        let mut label = vec![1.0 / (1.0 + (-lead / 30.0).exp()), 0.0];
        label.extend(points.iter().map(|point| odds(point) / total));
        label
    }
}

impl Teacher for ThreatLover {
    fn send(&mut self, request: Request) -> Result<(), TeacherError> {
        let mut answer = Vec::new();
        for points in parse(&request).positions {
            let mut label = Self::label(&points);
            if let Some(fault) = self.fault {
                fault(&mut label);
            }
            answer.extend(label.into_iter().flat_map(f32::to_le_bytes));
        }
        assert_eq!(answer.len(), request.answer_length);
        self.answers.push_back(answer);
        Ok(())
    }

    fn receive(&mut self) -> Result<Vec<u8>, TeacherError> {
        self.answers.pop_front().ok_or(TeacherError::Stopped)
    }
}

#[test]
fn a_lesson_labels_the_moves_of_its_positions() {
    assert!(Lessons::new(Vec::new(), 1, 2).is_none());
    let mut lessons = Lessons::new(games(), 1, 2).unwrap();
    let mut sizes = HashSet::new();
    for _ in 0..100 {
        let lesson = parse(&lessons.next(0.25));
        assert!(lesson.is_lesson && lesson.progress == 0.25);
        assert_eq!([lesson.positions.len(), lesson.labels.len()], [LESSON; 2]);
        sizes.insert(lesson.size.area());
        for (points, label) in lesson.positions.iter().zip(&lesson.labels) {
            let of_moves = points.iter().zip(&label[2..]).filter(|(point, _)| is_move(point));
            let total: f32 = of_moves.map(|(_, chance)| chance).sum();
            assert!((total - 1.0).abs() < 1e-5, "{total}");
        }
    }
    assert_eq!(sizes.len(), SIZES.len());
}

#[test]
fn lessons_show_a_game_in_all_eight_ways() {
    let game = games().swap_remove(0);
    let searched = game.plies.iter().filter(|ply| ply.is_searched()).count();
    let mut lessons = Lessons::new(vec![game], 1, 1).unwrap();
    let positions: HashSet<_> = (0..8).flat_map(|_| parse(&lessons.next(0.0)).positions).collect();
    assert_eq!(positions.len(), 8 * searched);
}

#[test]
fn variations_are_new_positions_that_a_search_would_evaluate() {
    let mut hashes = HashSet::new();
    let mut taken = 0;
    Explorer::new(1).explore(&games()[..14], &Weights::shipped(), 1000, |position, moves| {
        assert!(!moves.is_empty() && !position.faces(Threat::Five));
        assert_eq!(position.find(position.to_move(), Threat::Unstoppable), None);
        hashes.insert(position.hash());
        taken += 1;
    });
    assert_eq!(taken, 1000);
    assert!(hashes.len() > 750, "{}", hashes.len());
}

/// The mean square of the difference between a network's values and the teacher's, in the positions of some games.
fn disagreement(network_file: &[u8], games: &[SelfPlayGame]) -> f32 {
    let weights = Weights::from_bytes(network_file).unwrap();
    let mut pool = PositionPool::new();
    let mut squares = Vec::new();
    for game in games {
        let mut replay = game.replay(&mut pool, |_| true);
        while let Some((position, _)) = replay.next_labelled() {
            let mut question = Positions::new(position.rules().size());
            question.add(position, &[]);
            let points = parse(&Request::question(vec![question])).positions.remove(0);
            let teachers_value = ThreatLover::label(&points)[0];
            let networks_value = expected_points(Evaluator::new(&weights, position).evaluate(position));
            squares.push((networks_value - teachers_value).powi(2));
        }
    }
    squares.iter().sum::<f32>() / squares.len() as f32
}

#[test]
fn a_network_comes_to_judge_as_its_teacher_does() {
    const STEPS: u8 = 40;
    let games = games();
    let mut fit = Distillation::new(games.clone(), 1, 2).unwrap();
    let guessed = fit.test(&games);
    let first_disagreement = disagreement(&fit.network_file(), &games);
    let teacher = &mut ThreatLover::default();
    for step in 1..=STEPS {
        fit.step(teacher, f32::from(step) / f32::from(STEPS)).unwrap();
    }
    let learnt = fit.test(&games);
    let taught = test_teacher(&mut ThreatLover::default(), &games).unwrap();
    let remark = format!("{guessed}; {learnt}; {taught}");
    assert!((learnt.policy - taught.policy).abs() < 0.3 * (guessed.policy - taught.policy).abs(), "{remark}");
    let last_disagreement = disagreement(&fit.network_file(), &games);
    assert!(last_disagreement < 0.25 * first_disagreement, "{first_disagreement} to {last_disagreement}");
}

#[test]
fn a_label_that_makes_no_sense_stops_the_fit() {
    let games = games();
    let error = |fault: fn(&mut [f32])| {
        let teacher = &mut ThreatLover { fault: Some(fault), ..ThreatLover::default() };
        Distillation::new(games[..1].into(), 1, 1).unwrap().step(teacher, 0.1).unwrap_err()
    };
    assert!(matches!(error(|label| label[0] = f32::NAN), TeacherError::NotAChance));
    assert!(matches!(error(|label| label[1] = 1.5), TeacherError::NotAChance));
    assert!(matches!(error(|label| label[2..].fill(0.0)), TeacherError::NotAPolicy));
}
