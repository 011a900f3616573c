//! Several lines, comparisons, and what a hint knows of the result.

use inarow::rules::{Action, Game, Point};
use serde_json::{Value, json};

use crate::support::{assert_has, points, rules, run, table};

fn analysis(arguments: &str) -> Value {
    run(&format!("analyze --json {arguments}"), "").events().remove(0)
}

fn column(analysis: &Value, field: &str) -> Vec<Value> {
    analysis["candidates"].as_array().unwrap().iter().map(|candidate| candidate[field].clone()).collect()
}

fn point(pair: &Value) -> Point {
    Point::new(pair[0].as_i64().unwrap() as i32, pair[1].as_i64().unwrap() as i32)
}

#[test]
fn the_best_moves_differ_and_come_in_order_each_with_a_line_that_can_be_played() {
    for threads in [1, 2] {
        let found =
            analysis(&format!("gomoku19 --moves j10k11h12k9 --lines 5 --nodes 60000 --threads {threads}"));
        let (mut moves, scores) = (column(&found, "move"), column(&found, "score"));
        assert_eq!(
            [&found["best"], &found["score"], &found["chance"]],
            [&moves[0], &scores[0], &column(&found, "chance")[0]]
        );
        assert!(
            scores.is_sorted_by_key(|score| -score.as_i64().unwrap()) && scores[0] != scores[4],
            "{found}"
        );
        assert!(found["depth"].as_u64().unwrap() >= 4, "{found}");
        for (first, line) in moves.iter().zip(column(&found, "line")) {
            let (mut game, line) = (Game::new(rules(19, 19, 5)), line.as_array().unwrap().clone());
            assert!(line[0] == *first && line.len() > 2, "{found}");
            for stone in points("10,10 11,9 8,8 11,11").into_iter().chain(line.iter().map(point)) {
                game.play(Action::Place(stone)).unwrap();
            }
        }
        moves.sort_by_key(Value::to_string);
        moves.dedup();
        assert_eq!(moves.len(), 5);
    }
}

#[test]
fn four_lines_take_at_most_three_times_the_nodes_of_one() {
    let nodes =
        |lines| run(&format!("bench --json --lines {lines}"), "").events()[0]["nodes"].as_u64().unwrap();
    let (one, four) = (nodes(1), nodes(4));
    assert!(one < four && four <= 3 * one, "{one} and {four}");
}

#[test]
fn each_line_has_its_own_proof() {
    let found = analysis("--moves h8a1i8a3j8a15 --lines 3 --nodes 50000");
    assert_eq!([&found["value"], &found["moves"], &found["chance"]], [&json!("win"), &json!(2), &json!(1.0)]);
    assert_eq!(column(&found, "moves")[..2], [2, 2]);
    let forced = analysis("--moves h8g8i8g9j8g7k8 --lines 3 --nodes 50000");
    assert_eq!([&forced["best"], &forced["value"]], [&json!([12, 8]), &json!("unknown")]);
    assert_eq!(column(&forced, "value"), ["unknown", "loss", "loss"]);
    let lost = analysis("--moves h8a1i8a3j8a5k8 --lines 3 --nodes 50000");
    assert_eq!((&lost["value"], column(&lost, "chance")), (&json!("loss"), vec![json!(0.0); 3]));
    assert_eq!(
        column(&analysis("tictactoe --moves a1 --lines 99"), "value"),
        [&["draw"][..], &["loss"; 7]].concat()
    );
}

#[test]
#[ignore = "reads ../shared/data"]
fn on_small_boards_the_lines_that_keep_the_value_are_exactly_those_that_exhaustive_search_gives() {
    for row in table("small-boards.tsv").iter().step_by(3) {
        let [size, win, moves, value, keeping] = &row[..] else { panic!("{row:?}") };
        let moves =
            points(moves).iter().map(|point| format!("{} {}\n", point.x, point.y)).collect::<String>();
        let arguments = format!("play --json --size {size} --win {win} --early-draw off --nodes 50000000");
        let found = run(&arguments, moves + "analyze 36").of_kind("analysis").remove(0);
        let valued = column(&found, "move").into_iter().zip(column(&found, "value"));
        let [mut kept, mut keeping] =
            [valued.filter(|(_, own)| own == value).map(|(pair, _)| point(&pair)).collect(), points(keeping)];
        kept.sort();
        keeping.sort();
        assert_eq!((&found["value"], kept), (&json!(value), keeping), "{row:?}");
    }
}

#[test]
fn a_loss_takes_as_long_as_its_longest_defence_however_many_lines_are_shown() {
    for lines in [1, 3, 40] {
        let found =
            analysis(&format!("--size 6x5 --win 4 --moves e5b4e4a2c3 --nodes 9000000 --lines {lines}"));
        assert_eq!(
            [&found["value"], &found["moves"], &column(&found, "moves")[0]],
            [&json!("loss"), &json!(4), &json!(4)]
        );
    }
}

#[test]
fn the_prompt_letters_three_moves_and_plays_none() {
    let text = run("play tictactoe", "1 1\nanalyze").out;
    assert_has(&text, " 2 │   │ A │   │");
    assert_has(&text, "Proven: a draw with best play. Best for O:\n  A  2 2  draws");
    assert!(
        text.contains("\n  C  ") && !text.contains("\n  D  ") && text.ends_with("O to move (column row)> \n"),
        "{text}"
    );
    assert_has(&run("play tictactoe --board off", "1 1\nanalyze 1").out, "Best for O:\n2 2: draws. Then: X");
}

#[test]
fn a_comparison_weighs_the_moves_named_and_claims_nothing_of_the_others() {
    let script = "h8 g7 i8 g9 j8\ncompare a1 g8, 15 15 a1\ncompare o1\ncompare h8\ncompare 16 1\ncompare\ncompare 7\nanalyze 0";
    let compared = run("play --json --nodes 30000", script);
    let found = compared.of_kind("analysis");
    assert_eq!(
        (&found[0]["best"], column(&found[0], "value")),
        (&json!([7, 8]), vec![json!("unknown"), json!("loss"), json!("loss")])
    );
    assert_eq!((&found[1]["value"], column(&found[1], "value")), (&json!("unknown"), vec![json!("loss")]));
    let refusals = compared.of_kind("rejected").into_iter().map(|event| event["reason"].clone());
    assert_eq!(Vec::from_iter(refusals), ["occupied", "off-board", "syntax", "syntax", "syntax"]);
    assert_eq!(column(&analysis("tictactoe --moves a1 --compare c3b2"), "value"), ["draw", "loss"]);
}

#[test]
fn words_and_a_percentage_tell_leads_apart() {
    for (moves, words) in [
        ("h8a1", "Black ● looks winning (9"),
        ("h8h9h11", "Black ● looks much better ("),
        ("h8a1i8a3j8a5", "wins in 2 moves"),
    ] {
        assert_has(&run(&format!("analyze standard --nodes 200000 --moves {moves}"), "").out, words);
    }
}

#[test]
fn at_a_swap2_choice_the_advice_is_a_colour_and_before_it_balance() {
    let arguments = "standard --opening swap2 --nodes 30000 --moves";
    let text = run(&format!("analyze {arguments} h8a1i9"), "").out;
    assert!(text.contains("Take Black") && !text.contains("takes"), "{text}");
    assert_eq!(analysis(&format!("{arguments} a1h8o1"))["choice"], "white");
    let even = analysis(&format!("{arguments} h8i9"));
    let hint =
        run("play standard --opening swap2 --nodes 30000 --json", "h8 i9\nhint").of_kind("hint").remove(0);
    assert_eq!(json!([hint["x"], hint["y"]]), even["best"]);
    assert!((even["chance"].as_f64().unwrap() - 0.5).abs() < 0.1, "{even}");
}

#[test]
fn a_move_number_picks_a_position_of_the_moves_too() {
    assert_eq!(analysis("tictactoe --moves a1b1b2 --move 1")["best"], json!([2, 2]));
    assert_has(&run("analyze tictactoe --moves a1b1b2 --move 4", "").err, "There is no move 4");
}

#[test]
fn a_hint_says_when_the_game_is_won_or_lost() {
    let lost = "h8i7i9j9g7j10j8i10g8i8g11h10g10g9h7k10l10j12\nhint";
    assert_has(&run("play renju --labels letters", lost).out, "The game is lost against best play: White");
    assert_has(
        &run("play", "h8 a1 i8 a3 j8 a15\nhint").out,
        "The game is won with best play: Black ● wins in 2 moves.",
    );
    let hints = run("play tictactoe --json", "hint\na1 b1\nhint\nb2\nhint").of_kind("hint");
    assert_eq!(Vec::from_iter(hints.iter().map(|hint| &hint["value"])), ["draw", "win", "loss"]);
}

#[test]
fn a_hint_is_sought_anew_under_new_limits() {
    let hints =
        run("play --json", "h8 a1 i9 a15 j8 o1\nset nodes 1\nhint\nset nodes 500000\nhint").of_kind("hint");
    assert_eq!([&hints[0]["value"], &hints[1]["value"]], ["unknown", "win"]);
}

#[test]
fn a_loss_is_shortened_as_a_win_is() {
    // The exact search gives both positions a length of four.
    let moves = "h8k11i7f10j6k5h6j8i6g6";
    for arguments in ["i9", "i9 --lines 3", " --compare g7"] {
        let found = analysis(&format!("gomoku --nodes 300000 --moves {moves}{arguments}"));
        assert_eq!(found["moves"], 4, "{arguments}: {found}");
    }
}

#[test]
fn a_line_in_caro_answers_a_four_with_the_block_that_holds() {
    // X makes f8 to i8, with O on d8. A stone on e8 would lose to j8, but one on j8 closes both ends.
    let moves = "f8d8g8a1h8o1k3a15";
    let found =
        analysis(&format!("--size 15 --opening free --rule caro --moves {moves} --compare i8 --nodes 2000"));
    assert_eq!(column(&found, "line")[0][1], json!([10, 8]), "{found}");
}
