use super::*;
use crate::engine::Variant;
use crate::engine::eval::nnue::layout::*;
use crate::engine::eval::{Evaluator, SCORE_SCALE, Weights};
use crate::train::selfplay::Series;

/// Games of every kind.
fn games() -> Vec<SelfPlayGame> {
    Series { variant: &Variant::default(), nodes: 50, seed: 1, threads: 2 }.play(0..26, &|_| {})
}

#[test]
fn a_fit_starts_from_the_very_network_that_it_is_given() {
    assert!(Trainer::new(Some(Weights::SHIPPED), 1).to_bytes() == Weights::SHIPPED);
}

#[test]
fn a_fit_from_nothing_learns_what_holds_in_other_games() {
    let games = games();
    let games = Vec::from_iter(&games);
    let mut trainer = Trainer::new(None, 1);
    let (held_out, games) = games.split_at(2);
    let guessed = trainer.test(held_out).policy;
    trainer.learn(games, 10, 2, &|_| {});
    let learnt = trainer.test(held_out).policy;
    assert!(learnt < guessed - 0.5, "{guessed} {learnt}");
}

#[test]
fn the_engines_integers_agree_with_the_fit() {
    let rows = Trainer::new(Some(Weights::SHIPPED), 1).rows;
    let Worker { mut positions, mut sample, mut pass, .. } = Worker::new(0);
    let weights = Weights::shipped();
    let mut errors = Vec::new();
    // The integers are rounded at each layer, most coarsely in the lines' features. So a single score
    // may be off by much more than most, and a large score by more than a small one.
    let mut assert_near = |integer: i32, real: f32, bound: f32| {
        let real = real * SCORE_SCALE as f32;
        let error = (integer as f32 - real).abs();
        assert!(error < bound + real.abs() / 20.0, "{integer} {real}");
        errors.push(error);
    };
    for game in games() {
        let mut replay = game.replay(&mut positions, |_| true);
        while let Some((position, label)) = replay.next_labelled() {
            Worker::forward(&mut sample, &mut pass, position, label, &rows);
            let mut evaluator = Evaluator::new(&weights, position);
            let estimate = evaluator.estimate(position);
            assert_near(estimate.score, pass.value().clamp(-15.0, 15.0), 40.0);
            assert_near(estimate.upside, pass.swings()[0].clamp(0.0, 3.0), 40.0);
            assert_near(estimate.downside, pass.swings()[1].clamp(0.0, 3.0), 40.0);
            // A policy multiplies rounded weights by features, which on a crowded board can be large.
            let best = &std::iter::once(label.scored[0].cell).collect();
            let (_, policy) = evaluator.policies(position, best)[0];
            assert_near(policy, pass.policy.logits[0], 80.0);
        }
    }
    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
    assert!(errors.len() > 500 && mean < 5.0, "{mean}");
}

#[test]
fn a_small_step_down_the_gradients_gains_what_they_promise() {
    let games = games();
    let mut rows = Trainer::new(Some(Weights::SHIPPED), 1).rows;
    let mut worker = Worker::new(0);
    // Rounded rows put many features at exactly zero, where the loss has a corner.
    for number in rows[THREATS_START..GATES_START].iter_mut().flat_map(|row| &mut row.0) {
        *number -= 0.01;
    }
    let games = Vec::from_iter(&games);
    worker.add_gradients(&all_visits(&games), &rows);
    let gradients = worker.gradients.clone();
    let mut loss = |rows: &[Vector]| worker.losses(&games, rows).0.total;
    let tables = [
        0,
        THREATS_START,
        GATES_START,
        LINE_POLICY_START,
        THREAT_WEIGHTS_START,
        THREAT_BIASES_START,
        POLICY_FACTORS_START,
        HEADS_START,
        LENGTH,
    ];
    for table in tables.windows(2) {
        const GAIN: f32 = 0.2;
        let table = table[0]..table[1];
        let steepness: f32 =
            gradients[table.clone()].iter().flat_map(|row| row.0).map(|gradient| gradient * gradient).sum();
        let moved = |gain: f32| {
            let mut moved = rows.clone();
            for row in table.clone() {
                for (number, gradient) in moved[row].0.iter_mut().zip(gradients[row].0) {
                    *number -= gradient * gain / steepness;
                }
            }
            moved
        };
        let gained = (loss(&moved(-GAIN)) - loss(&moved(GAIN))) / 2.0;
        assert!((0.85..1.15).contains(&(gained / f64::from(GAIN))), "{table:?}: {gained}");
    }
}
