//! Playing the computer through the real binary.

use std::collections::HashSet;

use crate::support::{assert_has, run, story};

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
        [value("tictactoe"), value("gomoku"), value("-"), value("- --move 0")],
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
