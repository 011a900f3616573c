//! Playing the computer: through the real binary, and how the lowest levels choose their moves.

use std::collections::HashSet;

use inarow::engine::{Engine, Level, Limits};
use inarow::rules::{Action, Game, Point};

use crate::engine::played;
use crate::support::{assert_has, points, rules, run, story};

fn move_at_level(engine: &mut Engine, game: &Game, level: u8, seed: u64) -> Point {
    let action = engine.choose(game, Level::new(level).unwrap(), Limits::default(), seed, &mut |_| {});
    action.and_then(Action::point).unwrap()
}

/// A level's answers to some moves of gomoku, one for each of 400 seeds.
fn answers(level: u8, moves: &str) -> Vec<Point> {
    let (game, mut engine) = (played(rules(15, 15, 5), moves), Engine::new());
    (0..400).map(|seed| move_at_level(&mut engine, &game, level, seed)).collect()
}

/// How many of those answers are none of the blocks.
fn misses(level: u8, moves: &str, blocks: &str) -> usize {
    let blocks = points(blocks);
    answers(level, moves).iter().filter(|answer| !blocks.contains(answer)).count()
}

fn steps_between(one: Point, other: Point) -> i32 {
    (one.x - other.x).abs().max((one.y - other.y).abs())
}

#[test]
fn a_three_that_is_harder_to_see_is_overlooked_more_often() {
    for level in [1, 2] {
        let plain = misses(level, "7,8 8,5 8,8 9,5 9,8", "6,8 10,8");
        let diagonal = misses(level, "7,7 8,4 8,8 9,4 9,9", "6,6 10,10");
        let broken = misses(level, "7,8 8,5 8,8 9,5 10,8", "6,8 9,8 11,8");
        let both = misses(level, "7,7 8,4 8,8 9,4 10,10", "6,6 9,9 11,11");
        let far_from_last_move = misses(level, "7,8 8,5 8,8 9,5 9,8 1,1 13,13", "6,8 10,8");
        let counts = format!("level {level}: {plain} {diagonal} {broken} {both} {far_from_last_move}");
        assert!(plain < diagonal.min(broken) && diagonal.max(broken) < both, "{counts}");
        assert!(2 * far_from_last_move > 3 * plain, "{counts}");
    }
}

#[test]
fn level_one_overlooks_a_four_only_if_it_is_hidden_and_there_is_a_line_to_build() {
    let diagonal = "7,7 6,6 8,8 9,4 9,9 10,4 10,10";
    let block = Point::new(11, 11);
    let oversights = Vec::from_iter(answers(1, diagonal).into_iter().filter(|&answer| answer != block));
    assert!((50..150).contains(&oversights.len()), "{}", oversights.len());
    assert!(oversights.iter().all(|answer| answer.y == 4), "{oversights:?}");
    assert_eq!(misses(2, diagonal, "11,11"), 0);
    assert_eq!(misses(1, "7,8 6,8 8,8 9,4 9,8 10,4 10,8", "11,8"), 0);
    assert_eq!(misses(1, "12,8 1,1 7,8 6,8 8,8 9,4 9,8 10,4 10,8", "11,8"), 0);
    assert_eq!(misses(1, "7,7 6,6 8,8 1,15 9,9 15,1 10,10", "11,11"), 0);
}

#[test]
fn of_two_equal_places_the_one_near_the_last_moves_is_chosen() {
    for level in [1, 2] {
        let answers = answers(level, "4,4 5,4 11,11 12,11 11,13 12,13 4,6 5,6 3,9");
        let near = answers.iter().filter(|answer| answer.x < 8).count();
        assert!(near > 300, "level {level}: {near}");
    }
}

#[test]
fn the_lowest_levels_never_stray_from_the_stones() {
    let mut engine = Engine::new();
    for (level, seed) in [1, 2].into_iter().flat_map(|level| (0..30).map(move |seed| (level, seed))) {
        let mut game = played(rules(15, 15, 5), "8,8");
        while game.outcome().is_none() && game.history().len() < 60 {
            let point = move_at_level(&mut engine, &game, level, seed);
            let is_near = game.board().stones().any(|(stone, _)| steps_between(stone, point) <= 2);
            assert!(is_near, "level {level}, seed {seed}: {point:?}");
            game.play(Action::Place(point)).unwrap();
        }
    }
}

#[test]
fn a_seed_gives_one_game_and_other_seeds_give_others() {
    for level in 1..=4 {
        let game = |seed| story(&format!("--computer both --level {level} --seed {seed}"), "never read");
        assert_eq!(game(7), game(7));
        assert!((0..10).map(game).collect::<HashSet<_>>().len() >= 9, "level {level}");
    }
}

#[test]
fn threads_leave_the_lower_levels_repeatable() {
    let game = |threads| story(&format!("--computer both --level 4 --seed 1 --threads {threads}"), "");
    assert_eq!(game(1), game(4));
    for threads in ["0", "257", "many"] {
        let refused = run(&format!("bench --threads {threads}"), "");
        assert_eq!(refused.status, 2);
        assert_has(&refused.err, "1 to 256");
    }
}

/// Fails if a dependency or the platform changes what a seed means.
#[test]
fn a_seeded_game_is_pinned() {
    insta::assert_snapshot!(story("--size 9 --computer both --level 2 --seed 1", ""));
}

#[test]
fn undo_and_redo_come_back_to_the_player() {
    let events = run("play --json --computer second", "h8\nundo\nundo\nredo\n").events();
    let kinds: Vec<&str> = events.iter().map(|event| event["event"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["start", "move", "move", "undo", "rejected", "move", "move", "end"]);
    assert_eq!((&events[3]["moves"], &events[2]), (&0.into(), &events[6]));
}

#[test]
fn go_plays_the_hint() {
    assert_has(
        &story("tictactoe", "1 1 1 2 2 2 1 3\nhint\ngo"),
        "hint wins 1 3 3, first 3 3, end first line 5",
    );
}

#[test]
fn the_computer_is_one_key_from_the_menu() {
    let text = run("", "c\n8 8\nresign\nagain\n8 8\n").out;
    assert_eq!(text.matches("White ○ (computer) plays column").count(), 2);
    assert_has(&text, "Score: You won 0, Computer won 1");
}

#[test]
fn the_computer_obeys_every_rule_and_opening() {
    for game in ["standard", "renju", "caro", "gomoku --rule caro-exact"] {
        for (seed, opening) in ["centre", "pro", "long-pro", "swap2"].into_iter().enumerate() {
            let arguments =
                format!("{game} --opening {opening} --computer both --level {} --seed {seed}", 1 + seed);
            let story = story(&arguments, "");
            assert!(
                !["rejected", "unfinished", "forbidden", "resigned"].iter().any(|word| story.contains(word)),
                "{story}"
            );
        }
    }
    assert_has(&story("--opening swap2 --computer second", "h8 a1 h9"), "choice second black");
}

#[test]
fn a_forbidden_block_does_not_hang_the_computer() {
    for level in 1..=6 {
        let story = story(
            &format!("renju --computer first --level {level} --nodes 5000 --moves h8g6f6g5f7g4h7g3g2a1"),
            "",
        );
        assert!(story.ends_with("end unfinished stopped 11"), "{story}");
    }
}

#[test]
fn analyze_claims_only_what_it_proves() {
    let value = |arguments: &str| {
        run(&format!("analyze --json --nodes 50000 {arguments}"), "(;B[hh];W[aa];B[hi];W[ac];B[hj];W[ae])")
            .events()[0]["value"]
            .clone()
    };
    assert_eq!(
        [value("tictactoe"), value("standard"), value("-"), value("- --move 0 --rule standard")],
        ["draw", "unknown", "win", "unknown"]
    );
    assert_eq!(value("tictactoe --moves b2b1a1"), "loss");
}

#[test]
fn bench_counts_the_same_nodes_each_time() {
    let nodes = || run("bench --json --nodes 2000", "").events()[0]["nodes"].as_u64().unwrap();
    assert!(nodes() > 0 && nodes() == nodes());
}

#[cfg(unix)]
#[test]
fn ctrl_c_makes_a_long_think_move_now() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal =
        crate::pty::Terminal::open(home.path(), "play --computer second --level 6 --time 3000");
    for moves in ["8 8\r", "undo\r8 8\r"] {
        terminal.send(moves).watch("progress", |screen| screen.trim_end().ends_with("Ctrl-C stops."));
        terminal
            .send("\x03")
            .watch("the move", |screen| screen.contains("Move 2") && screen.trim_end().ends_with('>'));
    }
    assert_eq!(terminal.send("quit\r").status(), 0);
}
