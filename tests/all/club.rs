//! Standard, renju, caro and the fair openings.

use inarow::rules::{Game, Point, Rule, Side};

use crate::referee::DrawCheck;
use crate::support::{assert_has, points, rules, run, set_up, story, table};

#[test]
fn lines_win_by_their_rule_and_a_near_miss_is_explained() {
    let six = "a1 a9 b1 c9 c1 e9 e1 g9 f1 j9 d1";
    let white_six = "o15 a1 a9 b1 c9 c1 e9 e1 g9 f1 j9 d1";
    let blocked = "b1 a1 c1 g1 d1 a9 e1 c9 f1";
    let at_edge = "a1 f1 b1 a9 c1 c9 d1 e9 e1";
    for (rule, moves, ending, remark) in [
        ("standard", six, "end unfinished stopped 11", "too long"),
        ("renju", six, "rejected forbidden, end unfinished stopped 10", "overline"),
        ("renju", white_six, "end second line 12", "6 in a row"),
        ("caro", six, "end first line 11", "6 in a row"),
        ("caro-exact", six, "end unfinished stopped 11", "too long"),
        ("caro", blocked, "end unfinished stopped 9", "blocked at both ends"),
        ("caro", at_edge, "end first line 9", "5 in a row"),
    ] {
        let arguments = format!("--opening free --rule {rule}");
        assert!(story(&arguments, moves).ends_with(ending), "{rule} {moves}");
        assert_has(&run(&format!("play {arguments}"), moves).out, remark);
    }
}

#[test]
fn forbidden_points_are_marked_listed_and_refused() {
    let script = "h8 a1 i8 a3 j9 a5 j10 a7\nforbidden\nj8\n";
    assert_has(&story("renju", script), "forbidden [[10,8]], rejected forbidden");
    let text = run("play renju --labels letters", script).out;
    assert_has(&text, " 8 ├  ·  ·  ·  ·  ·  ·  ●  ●  ×");
    assert_has(&text, "j8 is forbidden to Black: double three");
    assert_has(&run("play renju --opening free", "a1 a9 c1 c9 e1 e9 g1 h9\nd1").out, "double four");
}

#[test]
fn only_renju_has_a_pass_and_two_draw() {
    assert_eq!(
        story("renju", "pass\nh8\npass\npass"),
        "start, rejected opening, first 8 8, pass second, pass first, end draw passes 3"
    );
    assert_has(&story("gomoku19", "pass"), "rejected syntax");
}

#[test]
fn pro_openings_keep_the_third_stone_away() {
    assert_has(&story("--opening pro", "h8 h9 j10\nk10"), "rejected opening, first 11 6");
    assert_has(&story("--opening long-pro", "h8 h9 k11\nh4"), "rejected opening, first 8 12");
}

#[test]
fn swap2_asks_its_choices_and_hands_over_the_colours() {
    assert_has(
        &story("--opening swap2", "h8 h9 h10 a1\ntwo\na1 a2\ntwo\nwhite\nb1"),
        "rejected opening, choice second two, second 1 15, first 1 14, rejected opening, choice first white, second 2 15",
    );
    assert_has(&run("play --opening swap2", "h8 h9 h10\nblack").out, "White ○ (Player 1) to move");
    assert_has(&run("play --opening swap2", "h8 h9 h10\nwhite").out, "White ○ (Player 2) to move");
}

#[test]
fn what_is_typed_means_the_labels_on_the_screen() {
    assert_has(&story("standard --labels letters", "a1 2 1 x=3 y=1"), "first 1 15, second 2 15, first 3 15");
}

#[test]
fn options_that_cannot_go_together_are_refused() {
    for (arguments, reason) in
        [("renju --win 4", "five"), ("--size 6 --opening pro", "7x7"), ("tictactoe --opening swap2", "four")]
    {
        let run = run(&format!("play {arguments}"), "");
        assert_eq!(run.status, 2);
        assert_has(&run.err, reason);
    }
}

#[test]
fn the_early_draw_is_never_wrong_under_club_rules() {
    for rule in [Rule::Standard, Rule::Caro, Rule::CaroExact] {
        let check = DrawCheck::of(rules(4, 3, 3).with_rule(rule).unwrap());
        assert!(check.missed < check.dead);
    }
}

#[test]
fn in_renju_a_side_can_fill_its_window_while_the_other_passes() {
    let renju = rules(5, 3, 5).with_rule(Rule::Renju).unwrap().with_early_draw(true);
    // Every filling of the first row, under two rows that nobody can win.
    for row in 0..3_usize.pow(5) {
        let top = (0..5)
            .filter_map(|x| Some((Point::new(x + 1, 1), *Side::BOTH.get(row / 3_usize.pow(x as u32) % 3)?)));
        let mut stones: Vec<_> = top.collect();
        let mixed = Side::BOTH.iter().all(|side| stones.iter().any(|stone| stone.1 == *side));
        stones.extend(
            (0..10).map(|index| (Point::new(index % 5 + 1, index / 5 + 2), Side::BOTH[index as usize % 2])),
        );
        let game = Game::with_setup(renju, &stones, Side::First).unwrap();
        assert_eq!(game.outcome().is_some_and(|outcome| outcome.winner().is_none()), mixed);
    }
}

fn forbidden(game: &Game) -> Vec<Point> {
    game.forbidden_points().into_iter().map(|(point, _)| point).collect()
}

#[test]
#[ignore = "reads ../shared/data"]
fn published_renju_positions() {
    for row in table("renju-published.tsv") {
        let size = row[0].parse().unwrap();
        let game =
            set_up(rules(size, size, 5).with_rule(Rule::Renju).unwrap(), &row[1], &row[2], Side::First);
        let found = forbidden(&game);
        assert!(points(&row[3]).iter().all(|point| found.contains(point)), "{row:?}");
        assert!(points(&row[4]).iter().all(|point| !found.contains(point)), "{row:?}");
        assert!(row[5] != "yes" || found.len() == points(&row[3]).len(), "{row:?}");
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn dense_renju_positions() {
    for row in table("renju-dense.tsv") {
        let stones: Vec<_> = points(&row[0]).into_iter().zip(Side::BOTH.into_iter().cycle()).collect();
        let game =
            Game::with_setup(rules(15, 15, 5).with_rule(Rule::Renju).unwrap(), &stones, Side::First).unwrap();
        let (mut found, mut expected) = (forbidden(&game), points(&row[1]));
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{}", row[0]);
    }
}
