//! The engine's perfection on small boards, and the soundness of its proofs.

use std::sync::atomic::{AtomicBool, Ordering};

use inarow::engine::{Analysis, Engine, Level, Limits, Progress, Value};
use inarow::rules::{Action, Game, Point, Rule, Rules, Side, Size};

use crate::support::{play_picks, points, rules, set_up, table};

fn analyze(engine: &mut Engine, game: &Game, nodes: u64) -> Analysis {
    engine.analyze(game, Limits::nodes(nodes), &mut |_| {})
}

fn choose(engine: &mut Engine, game: &Game, level: u8, seed: u64) -> Action {
    let limits = if level == 6 { Limits::nodes(5000) } else { Limits::default() };
    engine.choose(game, Level::new(level).unwrap(), limits, seed, &mut |_| {}).unwrap()
}

pub fn played(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules);
    for point in points(moves) {
        game.play(Action::Place(point)).unwrap();
    }
    game
}

/// The game's value for `side`, by plain minimax on the referee.
fn minimax(game: &mut Game, side: Side) -> i32 {
    if let Some(outcome) = game.outcome() {
        return outcome.winner().map_or(0, |winner| if winner == side { 1 } else { -1 });
    }
    let sign = if game.to_move() == side { 1 } else { -1 };
    let mut best = -1;
    for point in game.legal_points().collect::<Vec<_>>() {
        game.play(Action::Place(point)).unwrap();
        best = best.max(sign * minimax(game, side));
        game.undo();
        if best == 1 {
            break;
        }
    }
    sign * best
}

fn every_line_keeps_the_value(engine: &mut Engine, game: &mut Game, side: Side) {
    let value = minimax(game, side);
    let own = game.to_move() == side && game.outcome().is_none();
    let actions =
        if own { vec![choose(engine, game, 6, 1)] } else { game.legal_points().map(Action::Place).collect() };
    for action in actions {
        game.play(action).unwrap();
        assert!(value >= 0 && minimax(game, side) >= value, "{:?}", game.history());
        every_line_keeps_the_value(engine, game, side);
        game.undo();
    }
}

#[test]
fn level_six_never_loses_or_lets_a_win_go_on_3x3() {
    for side in Side::BOTH {
        every_line_keeps_the_value(&mut Engine::new(), &mut Game::new(rules(3, 3, 3)), side);
    }
}

#[test]
fn level_six_never_loses_on_4x4_or_5x5() {
    let mut engine = Engine::new();
    for (size, seed) in [4, 5].into_iter().flat_map(|size| (0..20).map(move |seed| (size, seed))) {
        let (mut game, strong) = (Game::new(rules(size, size, size)), Side::BOTH[seed as usize % 2]);
        while game.outcome().is_none() {
            game.play(choose(&mut engine, &game, if game.to_move() == strong { 6 } else { 2 }, seed))
                .unwrap();
        }
        assert_ne!(game.outcome().unwrap().winner(), Some(strong.opponent()));
    }
}

#[test]
fn the_empty_small_boards_are_solved() {
    let draws = [(3, 3, 3), (4, 4, 4), (5, 4, 4), (5, 5, 4), (5, 5, 5)].map(|board| (board, Value::Draw));
    let wins = [(4, 3, 3), (4, 4, 3), (6, 5, 4)].map(|board| (board, Value::Win));
    for ((width, height, win), value) in draws.into_iter().chain(wins) {
        assert_eq!(
            analyze(&mut Engine::new(), &Game::new(rules(width, height, win)), 5_000_000).value,
            value
        );
    }
}

/// Follows the engine's proof against every reply, for `depth` of the defender's turns; after
/// those, against the engine's own most stubborn defence, to the end.
fn play_out(engine: &mut Engine, game: &mut Game, depth: usize) {
    let attacker = game.to_move();
    let line = engine.prove_win(game, Limits::nodes(400_000)).map(|proof| proof.line).or_else(|| {
        let analysis = analyze(engine, game, 20_000_000);
        (analysis.value == Value::Win).then_some(analysis.line)
    });
    let line = line.unwrap_or_else(|| panic!("the win is gone: {:?} {:?}", game.rules(), game.history()));
    game.play(Action::Place(line[0])).unwrap();
    let mut replies: Vec<Action> = game.legal_points().map(Action::Place).chain([Action::Pass]).collect();
    if depth == 0 && line.len() > 1 {
        replies = vec![Action::Place(line[1])];
    }
    for reply in replies {
        if game.play(reply).is_ok() {
            assert_eq!(game.outcome(), None, "{:?}", game.history());
            play_out(engine, game, depth.saturating_sub(1));
            game.undo();
        }
    }
    assert!(game.outcome().is_none_or(|outcome| outcome.winner() == Some(attacker)));
    game.undo();
}

#[test]
fn proofs_hold_against_every_defence_under_every_rule() {
    let mut engine = Engine::new();
    for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroExact] {
        let mut long_proofs = 0;
        for seed in 0..10 {
            let mut game = Game::new(rules(10, 10, 5).with_rule(rule).unwrap());
            play_picks(&mut game, &[44, 33 + seed as usize]);
            while game.outcome().is_none() {
                if let Some(proof) = engine.prove_win(&game, Limits::nodes(3000)) {
                    long_proofs += usize::from(proof.line.len() >= 7);
                    play_out(&mut engine, &mut game, 1);
                    break;
                }
                game.play(choose(&mut engine, &game, 2, seed)).unwrap();
            }
        }
        assert!(long_proofs > 0, "{rule:?}");
    }
}

#[test]
fn claims_agree_with_brute_force_near_the_end() {
    let mut engine = Engine::new();
    let mut claims = 0;
    for (seed, rule) in
        (0..600).zip([Rule::Standard, Rule::Caro, Rule::CaroExact, Rule::Freestyle].into_iter().cycle())
    {
        let mut game = Game::new(rules(7, 6, 4).with_rule(rule).unwrap());
        for pick in (0..400_usize).map(|step| (step + 7) * (seed + 13) * 2_654_435 / 97) {
            if game.board().empty_points() > 8 {
                play_picks(&mut game, &[pick]);
            }
            if game.outcome().is_some() {
                game.undo();
            }
        }
        let (side, value) = (game.to_move(), analyze(&mut engine, &game, 20_000).value);
        if game.board().empty_points() <= 9 && value != Value::Unknown {
            claims += 1;
            assert_eq!(
                minimax(&mut game, side),
                if value == Value::Win { 1 } else { -1 },
                "{:?}",
                game.history()
            );
        }
    }
    assert!(claims > 100);
}

/// Whether `winner` can make a line with at most `moves` more stones, by plain search.
fn wins_within(game: &mut Game, winner: Side, moves: usize) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner() == Some(winner);
    }
    let (own, points) = (game.to_move() == winner, game.legal_points().collect::<Vec<_>>());
    let mut after = |point, moves| {
        game.play(Action::Place(point)).unwrap();
        let wins = wins_within(game, winner, moves);
        game.undo();
        wins
    };
    match moves {
        0 => false,
        _ if own => (0..moves).any(|left| points.iter().any(|&point| after(point, left))),
        _ => points.iter().all(|&point| after(point, moves)),
    }
}

#[test]
fn a_win_takes_no_more_moves_than_it_claims() {
    let (mut engine, mut long_claims) = (Engine::new(), 0);
    for (seed, rule) in (0..150).zip([Rule::Freestyle, Rule::Standard, Rule::Caro].into_iter().cycle()) {
        let mut game = Game::new(rules(6, 5, 4).with_rule(rule).unwrap());
        let picks: Vec<usize> =
            (0..7 + seed % 4).map(|step| (step + 3) * (seed + 5) * 2_654_435 / 89).collect();
        play_picks(&mut game, &picks);
        let analysis = analyze(&mut engine, &game, 20_000);
        let winner = if analysis.value == Value::Win { game.to_move() } else { game.to_move().opponent() };
        if (1..=4).contains(&analysis.moves_to_win) {
            long_claims += usize::from(analysis.moves_to_win >= 3);
            assert!(wins_within(&mut game, winner, analysis.moves_to_win), "{game:?}");
        }
    }
    assert!(long_claims >= 10, "{long_claims}");
}

#[test]
fn after_a_pass_nothing_is_lost_because_another_draws() {
    let renju = rules(15, 15, 5).with_rule(Rule::Renju).unwrap();
    let mut game = played(renju, "8,8 1,1 9,8 1,3 10,8 1,5 11,8 1,9");
    game.play(Action::Pass).unwrap();
    assert_eq!(analyze(&mut Engine::new(), &game, 20_000).value, Value::Unknown);
    assert_eq!(choose(&mut Engine::new(), &game, 6, 1), Action::Pass);
}

#[test]
fn every_level_takes_a_win_and_blocks_a_plain_four() {
    let four = "8,8 7,8 9,8 1,1 10,8 1,3 11,8";
    let (to_block, to_win) =
        (played(rules(15, 15, 5), four), played(rules(15, 15, 5), &format!("{four} 1,5")));
    let point = Action::Place(Point::new(12, 8));
    let mut engine = Engine::new();
    for level in 1..=6 {
        assert!((0..20).all(|seed| choose(&mut engine, &to_block, level, seed) == point));
        assert!((0..20).all(|seed| choose(&mut engine, &to_win, level, seed) == point));
    }
}

#[test]
fn an_open_four_is_made_on_the_smallest_budget() {
    let game = played(rules(15, 15, 5), "8,8 11,11 11,8 8,11 10,8 10,11");
    let action = Engine::new().choose(&game, Level::STRONGEST, Limits::nodes(1), 1, &mut |_| {});
    assert_eq!(action, Some(Action::Place(Point::new(9, 8))));
}

#[test]
fn the_solver_heeds_a_stop_and_the_time_except_in_tic_tac_toe() {
    let nodes = |(width, win), stop: bool, limits| {
        let mut engine = Engine::with_stop(AtomicBool::new(stop).into());
        engine.choose(&Game::new(rules(width, width, win)), Level::STRONGEST, limits, 1, &mut |_| {});
        engine.nodes()
    };
    for board in [(6, 5), (6, 6)] {
        assert!(nodes(board, true, Limits::default()) < 10);
        assert!(nodes(board, false, Limits::time(std::time::Duration::ZERO)) < 10);
        assert!(nodes(board, false, Limits::nodes(1)) > 10);
    }
    assert!(nodes((3, 3), true, Limits::time(std::time::Duration::ZERO)) > 10);
}

#[test]
fn a_first_stone_on_the_edge_is_answered_in_the_centre() {
    for stone in ["1,1", "1,8", "15,4"] {
        let reply = Engine::new().choose(
            &played(rules(15, 15, 5), stone),
            Level::STRONGEST,
            Limits::nodes(10_000),
            1,
            &mut |_| {},
        );
        assert_eq!(reply, Some(Action::Place(Point::new(8, 8))), "{stone}");
    }
}

#[test]
fn threads_share_the_nodes_and_find_the_defence() {
    let game = played(rules(15, 15, 5), "8,8 1,1 9,8 1,15 10,8");
    let mut engine = Engine::new();
    for threads in [0, 2, usize::MAX] {
        engine.set_threads(threads);
        let point = choose(&mut engine, &game, 6, 1).point().unwrap();
        assert!(point.y == 8 && [7, 11].contains(&point.x), "{point:?}");
        choose(&mut engine, &played(rules(15, 15, 5), "7,8 9,9"), 6, 1);
        assert!((2400..5200).contains(&engine.nodes()), "{}", engine.nodes());
    }
}

#[test]
fn a_stop_ends_every_thread() {
    let stop = std::sync::Arc::new(AtomicBool::new(false));
    let (mut engine, game) = (Engine::with_stop(stop.clone()), played(rules(15, 15, 5), "7,8 9,9"));
    engine.set_threads(2);
    let mut progress = |progress: Progress| stop.store(progress.depth >= 4, Ordering::Relaxed);
    let action = engine.choose(&game, Level::STRONGEST, Limits::nodes(u64::MAX), 1, &mut progress);
    assert_eq!(game.check(action.unwrap()), Ok(()));
}

#[test]
fn any_board_gets_legal_and_sensible_play() {
    let mut engine = Engine::new();
    for (width, height, win) in [(26, 26, 6), (9, 9, 4), (26, 3, 26), (3, 26, 3), (12, 12, 7)] {
        let mut game = Game::new(rules(width, height, win).with_early_draw(true));
        while game.outcome().is_none() {
            game.play(choose(&mut engine, &game, if game.to_move() == Side::First { 4 } else { 1 }, 3))
                .unwrap();
        }
        let winner = game.outcome().unwrap().winner();
        assert!(winner == Some(Side::First) || winner.is_none() && win > 6, "{width} {height} {win}");
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn small_board_positions() {
    let mut engine = Engine::new();
    for row in table("small-boards.tsv") {
        let game =
            played(Rules::new(row[0].parse::<Size>().unwrap(), row[1].parse().unwrap()).unwrap(), &row[2]);
        let analysis = analyze(&mut engine, &game, 5_000_000);
        assert_eq!(format!("{:?}", analysis.value).to_lowercase(), row[3], "{row:?}");
        assert!(points(&row[4]).contains(&analysis.line[0]), "{row:?}");
    }
}

/// The share of positions that are proven in about a second's worth of nodes. Each line must
/// end in a win under the referee.
fn share_proven(games: Vec<Game>) -> f64 {
    let is_proven = |game: &&Game| {
        let analysis = analyze(&mut Engine::new(), game, 1_500_000);
        let mut end = (*game).clone();
        analysis.line.iter().for_each(|&point| assert!(end.play(Action::Place(point)).is_ok()));
        assert_ne!(analysis.value, Value::Loss);
        let proven = analysis.value == Value::Win;
        assert!(!proven || end.outcome().and_then(|end| end.winner()) == Some(game.to_move()), "{game:?}");
        proven
    };
    games.iter().filter(is_proven).count() as f64 / games.len() as f64
}

fn puzzles(name: &str) -> Vec<Game> {
    let renju = rules(15, 15, 5).with_rule(Rule::Renju).unwrap();
    table(name)
        .iter()
        .map(|row| {
            set_up(renju, &row[0], &row[1], if row[2] == "black" { Side::First } else { Side::Second })
        })
        .collect()
}

#[test]
#[ignore = "reads ../shared/data"]
fn wins_by_fours() {
    assert!(share_proven(puzzles("puzzles-vcf.tsv")) >= 0.99);
}

#[test]
#[ignore = "reads ../shared/data"]
fn wins_by_threes_and_fours() {
    assert!(share_proven(puzzles("puzzles-vct.tsv")) >= 0.75);
}

#[test]
#[ignore = "reads ../shared/data"]
fn forced_wins() {
    assert!(
        share_proven(table("forced-wins.tsv").iter().map(|row| played(rules(15, 15, 5), &row[0])).collect())
            >= 0.9
    );
}
