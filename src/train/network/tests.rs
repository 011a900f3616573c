use super::*;
use crate::engine::Variant;
use crate::engine::eval::nnue::layout::{GATES, HEADS, LINE_POLICY, THREAT_ROWS};
use crate::engine::eval::{Evaluator, SCORE_SCALE, Weights};
use crate::train::Plan;
use crate::train::generations::self_play;

/// Games of every kind.
fn games() -> Vec<SelfPlayed> {
    let plan = Plan { generations: 1, games: 26, nodes: 50, seed: 1, threads: 2 };
    self_play(&Variant::default(), plan.games, &plan, plan.seed)
}

#[test]
fn a_fit_starts_from_the_very_network_that_it_is_given() {
    assert!(Fit::new(Weights::SHIPPED, 1).to_bytes() == Weights::SHIPPED);
}

#[test]
fn a_fit_from_nothing_learns_what_holds_in_other_games() {
    let games = games();
    let (games, mut fit) = (Vec::from_iter(&games), Fit::new(&[], 1));
    let (held_out, games) = games.split_at(2);
    let [_, guessed] = fit.test(held_out);
    fit.learn(games, 10, 2);
    let [_, learnt] = fit.test(held_out);
    assert!(learnt < guessed - 0.5, "{guessed} {learnt}");
}

#[test]
fn the_engines_integers_agree_with_the_fit() {
    let (Fit { rows, .. }, Worker { mut boards, mut sample, mut pass, .. }) =
        (Fit::new(Weights::SHIPPED, 1), Worker::new());
    let (weights, mut errors) = (Weights::shipped(), Vec::new());
    // The integers are rounded at each layer, so a single score may be off by more than most.
    let mut assert_near = |integer: i32, real: f32, bound: f32| {
        let real = real * SCORE_SCALE as f32;
        let error = (integer as f32 - real).abs();
        assert!(error < bound, "{integer} {real}");
        errors.push(error);
    };
    for game in games() {
        let mut replay = game.replay(&mut boards, |_| true);
        while let Some((position, lesson)) = replay.next_lesson() {
            Worker::forward(&mut sample, &mut pass, (position, lesson), &rows);
            let mut evaluator = Evaluator::new(&weights, position);
            let estimate = evaluator.estimate(position);
            assert_near(estimate.score, pass.value().clamp(-15.0, 15.0), 12.0);
            assert_near(estimate.upside, pass.swings()[0].clamp(0.0, 3.0), 12.0);
            assert_near(estimate.downside, pass.swings()[1].clamp(0.0, 3.0), 12.0);
            // A policy multiplies rounded weights by features, which on a crowded board can be large.
            let best = &std::iter::once(lesson.rated[0].0).collect();
            evaluator.rank(position, best, |_, policy| assert_near(policy, pass.logits[0], 80.0));
        }
    }
    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
    assert!(errors.len() > 500 && mean < 3.0, "{mean}");
}

#[test]
fn a_small_step_down_the_gradients_gains_what_they_promise() {
    let (games, Fit { mut rows, .. }, mut worker) = (games(), Fit::new(Weights::SHIPPED, 1), Worker::new());
    // Rounded rows put many features at exactly zero, where the loss has a corner.
    rows[THREAT_ROWS..GATES].iter_mut().flat_map(|row| &mut row.0).for_each(|number| *number -= 0.01);
    let games = Vec::from_iter(&games);
    let visits = Vec::from_iter(games.iter().flat_map(|&game| (0..STRIDE).map(move |first| (game, first))));
    worker.add_gradients(&visits, &rows);
    let gradients = worker.gradients.clone();
    let mut loss = |rows: &[Vector]| worker.losses(&games, rows).0.total;
    for table in [0, THREAT_ROWS, GATES, LINE_POLICY, HEADS, LENGTH].windows(2) {
        const GAIN: f32 = 0.2;
        let table = table[0]..table[1];
        let steepness: f32 =
            gradients[table.clone()].iter().flat_map(|row| row.0).map(|gradient| gradient * gradient).sum();
        let moved = |gain: f32| {
            let mut moved = rows.clone();
            for row in table.clone() {
                moved[row]
                    .0
                    .iter_mut()
                    .zip(gradients[row].0)
                    .for_each(|(number, gradient)| *number -= gradient * gain / steepness);
            }
            moved
        };
        let gained = (loss(&moved(-GAIN)) - loss(&moved(GAIN))) / 2.0;
        assert!((0.85..1.15).contains(&(gained / f64::from(GAIN))), "{table:?}: {gained}");
    }
}
