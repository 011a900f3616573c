use super::*;
use crate::engine::eval::Evaluator;
use crate::engine::eval::nnue::layout::HEADS;
use crate::engine::eval::{SCORE_SCALE, Weights};
use crate::train::selfplay;

/// Games of every kind, and a fit that has learnt a little from them.
fn begun() -> (Vec<SelfPlayed>, Vec<Sample>, Fit) {
    let plan = crate::train::Plan { generations: 1, games: 20, nodes: 100, seed: 1, threads: 2 };
    let games = selfplay::play(&Weights::shipped(), plan.games, &plan, plan.seed);
    let boards = &mut Boards::new();
    let samples = samples(&games.iter().collect::<Vec<_>>(), boards, PatternWeights::shipped());
    let mut fit = Fit::new(Parameters::new(boards.empty(0).rules(), &mut Rng::new(1)));
    samples.chunks(samples.len() / 8).for_each(|batch| fit.learn(batch, TOP_RATE));
    (games, samples, fit)
}

#[test]
fn the_engines_integers_agree_with_the_fit() {
    let (games, _, mut fit) = begun();
    let network = crate::engine::eval::nnue::Network::from_bytes(
        parameters::to_bytes(&fit.rows)[..].try_into().unwrap(),
    );
    let weights = Weights { patterns: Weights::shipped().patterns.clone(), network: Some(network) };
    let (boards, mut compared) = (&mut Boards::new(), 0);
    let mut assert_near = |integer: i32, real: f32| {
        compared += 1;
        assert!((integer as f32 - real * SCORE_SCALE as f32).abs() < 10.0, "{integer} {real}");
    };
    for game in games {
        game.teach(boards, |position, lesson| {
            Sample::new(position, &weights.patterns, lesson).forward(&fit.rows, &mut fit.pass);
            let mut evaluator = Evaluator::new(&weights, position);
            assert_near(evaluator.evaluate(position), fit.pass.value);
            let best = &std::iter::once(lesson.best).collect();
            evaluator.rank(position, best, |_, policy| assert_near(policy, fit.pass.logits[0]));
        });
    }
    assert!(compared > 500);
}

#[test]
fn a_small_step_down_the_gradients_gains_what_they_promise() {
    let (_, samples, fit) = begun();
    let Fit { rows, mut gradients, mut pass, .. } = fit;
    for sample in &samples {
        sample.forward(&rows, &mut pass);
        sample.backward(&rows, &mut pass, &mut gradients);
    }
    let mut loss = |rows: &[Vector]| {
        let losses = samples.iter().map(|sample| {
            sample.forward(rows, &mut pass);
            sample.losses(&pass)
        });
        losses.map(|[value, policy]| f64::from(sample::VALUE_WEIGHT * value + policy)).sum::<f64>()
    };
    for part in [0..HEADS, HEADS..LENGTH] {
        const GAIN: f32 = 0.5;
        let steepness: f32 = gradients[part.clone()].iter().map(|gradient| gradient.dot(gradient)).sum();
        let mut moved = rows.clone();
        part.for_each(|row| moved[row].add_times(&gradients[row], -GAIN / steepness));
        let gained = loss(&rows) - loss(&moved);
        assert!((0.9..1.1).contains(&(gained / f64::from(GAIN))), "{gained}");
    }
}
