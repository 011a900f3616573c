//! The tournament openings: their referee, their records, and the computer and the coach in them.

use std::collections::BTreeSet;
use std::fs;

use inarow::engine::{Engine, Level, Limits};
use inarow::record::{self, Format, Record};
use inarow::rules::{Action, Choice, Game, Illegal, Opening, Point, Restriction, Rule, Seat, Side, Size};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{Run, assert_has, rules, run, run_in, seeded};

const OPENINGS: [Opening; 5] =
    [Opening::Taraguchi10, Opening::Soosyrv8, Opening::Yamaguchi, Opening::Rif, Opening::Swap1];
const TEN: &str = "offer a1 a2 a3 a4 a5 a6 a7 a8 a9 a10";
/// A way through each opening, which ends with White to play a plain move.
const WAYS: [(&str, &str); 6] = [
    ("swap1", "b2|black"),
    ("rif", "h8|h9|j10|black|g8|offer g9 i7|pick i7"),
    ("yamaguchi", "h8|i9|j6|declare 3|white|a1|offer g9 i7 o15|pick o15"),
    ("soosyrv8", "h8|h9|j10|black|g8|declare 2|white|offer g9 i7|pick i7"),
    ("taraguchi10", "h8|black|h9|white|j10|white|k11|white|l12|black"),
    ("taraguchi10", "h8|white|h9|black|j10|black|k11|black|TEN|pick a3"),
];

fn lines(script: &str) -> String {
    script.replace("TEN", TEN).replace('|', "\n") + "\n"
}

fn play(opening: &str, more: &str, script: &str) -> Run {
    run(&format!("play renju --labels letters --opening {opening} {more}"), lines(script))
}

/// Who was asked for what, and what was refused.
fn course(opening: &str, script: &str) -> String {
    let brief = |event: &Value| match event["event"].as_str()? {
        "due" => Some(format!(
            "{} {}",
            if event["player"] == "first" { 'A' } else { 'B' },
            event["step"].as_str()?
        )),
        "rejected" => Some(format!("no: {}", event["reason"].as_str()?)),
        _ => None,
    };
    Vec::from_iter(play(opening, "--json", script).events().iter().filter_map(brief)).join(", ")
}

fn renju(opening: Opening) -> Game {
    Game::new(rules(15, 15, 5).with_rule(Rule::Renju).unwrap().with_opening(opening).unwrap())
}

fn point(name: &str) -> Point {
    Point::new(i32::from(name.as_bytes()[0] - b'a') + 1, 16 - name[1..].parse::<i32>().unwrap())
}

/// Reads `h8 black 2 ?g9`: a stone, a choice, a declaration and an offer.
fn after(opening: Opening, actions: &str) -> Game {
    let mut game = renju(opening);
    for word in actions.split(' ') {
        let step = word.parse().map(Action::Choose).ok().or(word.parse().map(Action::Declare).ok());
        let offer = word.strip_prefix('?').map(|name| Action::Offer(point(name)));
        game.play(step.or(offer).unwrap_or_else(|| Action::Place(point(word)))).unwrap();
    }
    game
}

fn legal_steps(game: &Game) -> Vec<Action> {
    let points = || game.rules().size().points();
    let all =
        points().map(Action::Place).chain(points().map(Action::Offer)).chain((0..=12).map(Action::Declare));
    let all =
        all.chain([Choice::Black, Choice::White, Choice::Two].map(Action::Choose)).chain([Action::Pass]);
    all.filter(|&action| game.check(action).is_ok()).collect()
}

#[test]
fn each_step_falls_to_the_player_that_the_rule_names() {
    let expected = [
        "A place, B choose",
        "A place, A place, A place, B choose, A place, B offer, A pick",
        "A place, A place, A place, A declare, B choose, B place, A offer, B pick",
        "A place, A place, A place, B choose, A place, A declare, B choose, A offer, B pick",
        "A place, B choose, A place, B choose, A place, B choose, B place, A choose, B place, A choose",
        "A place, B choose, B place, A choose, A place, B choose, A place, B choose, B place, A pick",
    ];
    for ((opening, script), expected) in WAYS.into_iter().zip(expected) {
        assert_eq!(course(opening, script), expected, "{opening}");
    }
}

#[test]
fn taraguchi_has_its_squares_and_offers_only_for_whoever_kept_black() {
    let stones = |actions| after(Opening::Taraguchi10, actions).legal_points().count();
    let four = "h8 white h9 black j10 white k11";
    assert_eq!(["h8 white", "h8 white h9 black", "h8 white h9 black j10 white"].map(stones), [8, 23, 46]);
    for (choice, offers) in [("black", 221), ("white", 0)] {
        let game = after(Opening::Taraguchi10, &format!("{four} {choice}"));
        assert_eq!((game.legal_points().count(), legal_steps(&game).len()), (77, 77 + offers));
    }
    let offered = after(Opening::Taraguchi10, &format!("{four} black ?a1"));
    assert_eq!(offered.restriction(), Some(Restriction::Offer { count: 10, made: 1 }));
    assert!(!offered.colours_are_open() && offered.legal_points().next().is_none());
}

#[test]
fn offers_are_equal_by_the_symmetry_of_the_stones_wherever_its_axis_lies() {
    for (stones, first, equal) in [
        ("h8 h9 h7 white h10", "g8", &["g8", "i8"][..]),
        ("h8 i9 g7 white j10", "h9", &["h9", "i8"]),
        // The axis runs between two columns, and then a half turn is about no point at all.
        ("h8 h9 i8 white i9", "g7", &["g7", "j7"]),
        ("h8 h9 i9 white i8", "g7", &["g7", "j10"]),
        ("h8 h9 i9 white i8", "j8", &["h10", "g9", "j8", "i7"]),
        ("h8 i9 j8 white i7", "h7", &["h9", "j9", "h7", "j7"]),
        // This shape is symmetric only if the colours are changed.
        ("h8 i8 h10 white i10", "g8", &["g10", "g8"]),
        ("h8 h9 j10 white g8", "g9", &["g9"]),
    ] {
        let game = after(Opening::Rif, &format!("{stones} ?{first}"));
        let is_equal = |&at: &Point| game.check(Action::Offer(at)) == Err(Illegal::EqualOffer(point(first)));
        let refused = BTreeSet::from_iter(game.rules().size().points().filter(is_equal));
        assert_eq!(refused, equal.iter().map(|name| point(name)).collect(), "{stones}");
    }
}

#[test]
fn the_highest_declaration_can_be_honoured_on_the_most_symmetric_stones() {
    let mut game = after(Opening::Yamaguchi, "h8 i9 j8");
    assert_eq!(game.restriction(), Some(Restriction::Declare { most: 55 }));
    game = after(Opening::Yamaguchi, "h8 i9 j8 55 white i7");
    while game.restriction() != Some(Restriction::Pick) {
        game.play(legal_steps(&game)[0]).unwrap();
    }
    assert_eq!(game.offers().len(), 55);
}

#[test]
fn a_refusal_gives_its_cause_and_changes_nothing() {
    let four = "h8|h9|h7|white|h10";
    for (opening, before, line, cause) in [
        ("rif", "h8", "h10", "central 3x3, from g7 to i9"),
        ("rif", "h8|h9", "k8", "central 5x5, from f6 to j10"),
        ("rif", "h8", "black", "central 3x3"),
        ("rif", "h8|h9|h7", "a1", "First choose black or white"),
        ("rif", "h8|h9|h7", "two", "First choose black or white"),
        ("rif", "h8|h9|h7|white", "pass", "A stone must be played"),
        ("rif", four, "offer g8 i8", "g8 and i8 are mirror images"),
        ("rif", four, "offer g8 g8", "g8 is offered twice"),
        ("rif", four, "offer g8", "2 fifth moves here, not 1"),
        ("rif", four, "offer g8 g9 g10", "2 fifth moves here, not 3"),
        ("rif", four, "g8", "offer 2 fifth moves"),
        ("rif", four, "pick g8", "offer 2 fifth moves"),
        ("rif", four, "declare 2", "offer 2 fifth moves"),
        ("rif", "h8|h9|h7|white|h10|offer g8 g9", "pick i8", "one of the offers: g8, g9"),
        ("rif", "h8|h9|h7|white|h10|offer g8 g9|g9", "pick g8", "No such step"),
        ("rif", "h8|h9|h7|white|h10|offer g8 g9|g9", "black", "No such step"),
        ("soosyrv8", four, "declare 9", "from 1 to 8"),
        ("soosyrv8", four, "declare 0", "from 1 to 8"),
        ("soosyrv8", four, "declare 258", "from 1 to 8"),
        ("soosyrv8", four, "black", "from 1 to 8"),
        ("taraguchi10", "h8|white|h9|black|j10|white|k11|white", "TEN", "kept Black"),
        ("taraguchi10", "h8|white|h9|black|j10|white|k11|black", "a1", "Or type offer and 10 points"),
        ("centre", "h8", "declare 2", "No such step"),
    ] {
        let script = format!("{before}|{line}");
        assert_has(&play(opening, "--board off", &script).out.replace('\n', " "), cause);
        assert_eq!(
            course(opening, &script),
            [course(opening, before), "no: opening".into()].join(", ").trim_start_matches(", ")
        );
    }
    assert!(
        course("rif", &format!("{four}|offer g8 h8|offer g8 p1")).ends_with("no: occupied, no: off-board")
    );
}

#[test]
fn a_number_declares_and_swap_and_stay_name_the_colours() {
    let told = play("taraguchi10", "--names Ann,Bo", "h8|stay|h9|不交换|i9|swap|swap|moves").out;
    assert_has(
        &told,
        "After move 1: Bo keeps White ○.\nAfter move 2: Ann keeps Black ●.\nAfter move 3: Bo swaps",
    );
    assert_has(&told, "central 7x7, from");
    assert_has(
        &play("swap1", "", "h8|maybe").out.replace('\n', " "),
        "(see help). First choose black or white.",
    );
    let run = play("soosyrv8", "--json", "h8|h9|j10|swap|i8|3|swap");
    assert_eq!(
        Vec::from_iter(run.of_kind("choice").iter().map(|event| event["choice"].clone())),
        ["black", "white"]
    );
    assert_eq!(run.of_kind("declare"), [json!({"event": "declare", "player": "first", "count": 3})]);
}

#[test]
fn the_board_marks_the_square_and_the_offers_and_the_opening_is_named() {
    let last_board = |script| play("rif", "", script).out.rsplit("\n\n").next().unwrap().to_owned();
    let marks = |script, mark| {
        last_board(script).lines().take(18).map(|row| row.matches(mark).count()).sum::<usize>()
    };
    assert_eq!([marks("h8", '*'), marks("h8|h9", '*'), marks("h8|h9|i9", '*')], [8, 23, 0]);
    assert_eq!(
        [marks("h8|h9|i9|white|i8|offer a1 a2", '?'), marks("h8|h9|i9|white|i8|offer a1 a2|a1", '?')],
        [2, 0]
    );
    assert_eq!(play("pro", "", "h8|h9").out.matches('×').count(), 23);
    for (language, name) in [("en", "D4, Kagetsu"), ("ru", "4В (вертикальный), Кагэцу"), ("zh", "花月")]
    {
        assert_has(&play("rif", &format!("--lang {language}"), "h8|g8|g7").out, name);
    }
    let named = play("taraguchi10", "--json", "h8|white|g7|white|j10").of_kind("opening");
    assert_eq!(named, [json!({"event": "opening", "number": "I13", "name": "Suisei"})]);
    assert!(!play("centre", "", "h8|g8|g7").out.contains("Kagetsu"));
}

#[test]
fn every_step_can_be_taken_back_and_saved_and_played_on_from() {
    for (opening, script) in WAYS {
        let steps = Vec::from_iter(script.split('|'));
        let whole = play(opening, "--json", script).story();
        for done in 1..=steps.len() {
            let (home, (before, later)) = (tempfile::tempdir().unwrap(), steps.split_at(done));
            let options = format!("play renju --labels letters --json --strict --opening {opening}");
            let saved = run_in(
                home.path(),
                &options,
                lines(&format!("{}|undo|redo|undo|{}|save g.sgf|quit", before.join("|"), before[done - 1])),
            );
            assert_eq!(saved.status, 0, "{opening} {done}: {}", saved.err);
            let loaded = run_in(home.path(), "play --json --load g.sgf", lines(&later.join("|")));
            let without_due = |story: &str| {
                Vec::from_iter(story.split(", ").filter(|event| !event.starts_with("due"))).join(", ")
            };
            assert_eq!(without_due(&loaded.story()), without_due(&whole), "{opening} {done}");
        }
    }
}

#[test]
fn a_stored_game_keeps_its_steps_and_its_clock() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("g.sgf"), include_str!("../saved/format-1-tournament.sgf")).unwrap();
    let open = run_in(home.path(), "play --json --load g.sgf", "");
    assert_eq!(
        open.of_kind("offer"),
        [json!({"event": "offer", "player": "first", "moves": [[7, 7], [9, 9]]})]
    );
    let clock = json!({"event": "clock", "player": "second", "ms": [512300, 480000], "increment_ms": 5000});
    assert_eq!(open.of_kind("clock"), [clock]);
    // A finished game is looked through with no clock running.
    let finished = run_in(home.path(), "play --json --load g.sgf --game 2", "undo\n");
    assert_has(&finished.story(), "end second time 2, undo 2, end unfinished");
    let saved = |script: &str| {
        run_in(home.path(), "play --load g.sgf --clock off --force", format!("{script}save new.sgf\n"));
        fs::read_to_string(home.path().join("new.sgf")).unwrap().contains("clock")
    };
    assert_eq!(["", "a1\n"].map(saved), [true, false]);
}

#[test]
fn a_record_that_names_an_opening_is_read_under_it_with_no_step_made_up() {
    let stones = ";B[hh];W[hg];B[jf];W[ih];B[aa];W[bb];B[cc]";
    for (name, opening) in [
        ("Soosyrv-8", "soosyrv8"),
        ("Renju (Taraguchi-10)", "taraguchi10"),
        ("Yamaguchi", "yamaguchi"),
        ("RIF", "rif"),
        ("Soosõrv", "soosyrv8"),
        ("Soosyrv-5", "free"),
        ("Renju", "free"),
    ] {
        let replayed = run("replay - --json", format!("(;RU[{name}]{stones})"));
        assert_eq!(replayed.of_kind("start")[0]["opening"], opening, "{name}");
        assert_eq!(
            (replayed.status, replayed.of_kind("move").len(), replayed.of_kind("choice").len()),
            (0, 7, 0)
        );
        let converted = run("convert - -", format!("(;RU[{name}]{stones})")).out;
        assert!(converted.ends_with(&format!("{stones})\n")), "{converted}");
    }
    assert_has(&run("replay - --all", format!("(;RU[RIF]{stones})")).out, "Move 5: Black ● (Player 1)");
    let broken = run("replay -", "(;RU[Yamaguchi];B[aa];W[hh])");
    assert_has(&broken.err, "does not keep to it");
    assert_eq!(broken.status, 0);
    for (text, warns) in [("(;RU[RIF];B[hh](;W[hg])(;W[hd]))", true), ("(;RU[RIF]AB[aa];W[hh])", false)] {
        let read = run("replay - --json", text);
        assert_eq!((&read.of_kind("start")[0]["opening"], !read.err.is_empty()), (&json!("free"), warns));
    }
    let foreign = ";B[hh]XN[3];XN[mine]XF[];W[hg]XF[aa]XT[])";
    assert_has(&run("convert - -", run("convert - -", format!("(;RU[Yamaguchi]{foreign}")).out).out, foreign);
    let freed = run("convert - - --opening free", format!("(;RU[RIF]{stones})")).out;
    assert_eq!(run("replay - --json", freed).of_kind("start")[0]["opening"], "free");
}

#[test]
fn play_and_review_go_on_from_a_record_without_its_steps() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("g.sgf"), "(;RU[Yamaguchi];B[hh];W[hg];B[jf];W[ih];B[gg];W[aa];B[ii])")
        .unwrap();
    let script = lines("review|undo 3|declare 1|offer 9 9|pick 9 9|undo 5|redo 5");
    let played = run_in(home.path(), "play --load g.sgf --nodes 2000 --json", script);
    assert_eq!((played.of_kind("rejected").len(), &played.of_kind("review")[0]["opening"]), (0, &json!(5)));
    assert_has(&played.story(), "first 9 9, end unfinished stopped 5");
    fs::write(home.path().join("g.sgf"), "(;RU[Soosyrv-8];B[hh];W[hg];B[ig];XC[white];W[ii];XC[black])")
        .unwrap();
    let due = run_in(home.path(), "play --load g.sgf --json", "").of_kind("due").remove(0);
    assert_eq!([&due["player"], &due["most"]], [&json!("second"), &json!(8)]);
}

#[test]
fn offers_in_a_database_or_a_playok_text_are_read_under_their_rule() {
    let database = |rule: &str, alt: &str| {
        let game = format!("<game rule='1' alt='{alt}'><move>h8 h9 j10 g8 g9 a1</move></game>");
        format!("<database><rule id='1' name='{rule}'/>{game}</database>")
    };
    let playok = |offers: &str| format!("1. h8 -- 2. h9 -- 3. j10 white 4. -- g8 5. {offers} g9 7. -- a1");
    for (text, opening, offers) in [
        (database("RIF", "i7"), "rif", 2),
        (database("Soosyrv-8", "i7, g7"), "soosyrv8", 3),
        (database("Yamaguchi", "i7 g7 g9"), "yamaguchi", 3),
        (database("Taraguchi-10", "b1 b2 b3 b4 b5 b6 b7 b8 b9"), "taraguchi10", 10),
        (database("RIF", "i7 g7"), "rif", 0),
        (playok("g9 -- 6. i7"), "rif", 2),
        (playok("g9 -- i7 -- g7"), "yamaguchi", 3),
    ] {
        let replayed = run("replay - --json", text.clone());
        assert_eq!(
            (replayed.status, &replayed.of_kind("start")[0]["opening"]),
            (0, &json!(opening)),
            "{text}"
        );
        let offered =
            replayed.of_kind("offer").first().map_or(0, |offer| offer["moves"].as_array().unwrap().len());
        assert_eq!((offered, replayed.of_kind("move").len()), (offers, 6), "{text}");
    }
}

fn advice(opening: &str, script: &str, kind: &str) -> Value {
    let command = if kind == "hint" { "hint" } else { "analyze" };
    play(opening, "--json --nodes 30000", &format!("{script}|{command}")).of_kind(kind).remove(0)
}

#[test]
fn the_coach_advises_on_each_kind_of_decision() {
    let (won, lost) = ("h8|h9|i9|white|a1", "h8|i9|f6|white|h9");
    assert_eq!(advice("soosyrv8", &format!("{won}|declare 1"), "hint")["command"], "black");
    assert_eq!(advice("soosyrv8", &format!("{lost}|declare 8"), "analysis")["choice"], "white");
    assert_eq!(advice("swap1", "h8", "analysis")["choice"], "black");
    assert_eq!(advice("soosyrv8", won, "hint")["declare"], 8);
    let few = advice("soosyrv8", lost, "analysis");
    assert!(few["declare"].as_u64() <= Some(2) && few["candidates"].as_array().unwrap().len() == 8, "{few}");
    assert_eq!(advice("rif", won, "hint")["offer"].as_array().unwrap().len(), 2);
    assert_eq!(advice("rif", &format!("{lost}|offer g9 o1"), "analysis")["best"], json!([15, 15]));
    let ten = advice("taraguchi10", "h8|white|h9|black|i9|white|e5|black", "hint");
    assert_eq!(ten["offer"].as_array().unwrap().len(), 10);
    let far = play("taraguchi10", "--json --nodes 9000", "h8|stay|h9|stay|i9|stay|e5|stay|compare a1 g7");
    assert_eq!(far.of_kind("analysis")[0]["best"], json!([7, 9]));
    let even = advice("taraguchi10", "h8|white|h9|black|i9|white|e5|white", "analysis");
    assert!((0.35..=0.65).contains(&even["chance"].as_f64().unwrap()), "{even}");
}

#[test]
fn a_hint_can_be_played_at_every_step_in_every_language_and_without_a_board() {
    for (index, (opening, _)) in WAYS.into_iter().enumerate() {
        let options = format!(
            "--nodes 3000 --strict --lang {} --board {}",
            ["en", "ru", "zh"][index % 3],
            ["on", "off"][index % 2]
        );
        let played = play(opening, &options, &("help|rules|analyze|hint|go|moves|".repeat(11) + "quit"));
        assert_eq!(played.status, 0, "{opening}: {}", played.err);
    }
}

#[test]
fn the_computer_plays_every_seat_and_its_openings_vary() {
    let mut engine = Engine::new();
    for opening in OPENINGS {
        let mut open = |seed: u64| {
            let (mut game, level) = (renju(opening), Level::new(1 + seed as u8 % 6).unwrap());
            while game.restriction().is_some() {
                game.play(engine.choose(&game, level, Limits::nodes(2000), seed, &mut |_| {}).unwrap())
                    .unwrap();
            }
            Vec::from_iter(game.board().stones().map(|stone| stone.0))
        };
        assert!(BTreeSet::from_iter((0..12).map(&mut open)).len() >= 8, "{opening}");
        assert_eq!(open(5), open(5));
    }
}

#[test]
fn a_small_board_is_solved_for_its_swap() {
    let mut game = Game::new(rules(4, 4, 3).with_opening(Opening::Swap1).unwrap());
    game.play(Action::Place(Point::new(2, 2))).unwrap();
    let choice = Engine::new().choose(&game, Level::STRONGEST, Limits::nodes(50_000), 1, &mut |_| {});
    assert_eq!(choice, Some(Action::Choose(Choice::Black)));
    game.play(Action::Choose(Choice::Black)).unwrap();
    assert_eq!((game.owner(Side::First), game.to_act()), (Seat::Responder, Seat::Opener));
}

#[test]
fn thought_in_the_opening_beats_chance() {
    let arguments =
        "match 6 6 --rule renju --opening soosyrv8 --random-steps b --games 20 --nodes 1500 --seed 1 --json";
    let result = run(arguments, "").of_kind("match").remove(0);
    assert!(result["score"].as_f64() >= Some(0.65) && result["opener_score"].is_f64(), "{result}");
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("s.toml"), "clock = 10").unwrap();
    let plain =
        run_in(home.path(), "match 1 1 --games 1 --json --config s.toml", "").of_kind("match").remove(0);
    assert!(plain.get("timeouts").is_none() && plain.get("opener_score").is_none(), "{plain}");
    for wrong in ["--random-steps a", "--opening pro", "--opening rif --moves h8"] {
        assert_eq!(run(&format!("match 1 1 {wrong}"), "").status, 2);
    }
}

#[test]
fn naming_renju_keeps_one_of_its_openings_and_no_other() {
    for (opening, game, kept) in
        [("rif", "renju", "rif"), ("rif", "gomoku", "centre"), ("swap2", "renju", "centre")]
    {
        let home = tempfile::tempdir().unwrap();
        let chosen = run_in(
            home.path(),
            "--json --config s.toml",
            lines(&format!("set opening {opening}|set game {game}|1")),
        );
        let stored = run_in(home.path(), "play --json --config s.toml", "");
        assert!(
            [chosen, stored].iter().all(|run| run.of_kind("start")[0]["opening"] == kept),
            "{opening} {game}"
        );
    }
}

#[test]
fn an_opening_with_offers_needs_room_and_a_line_of_four() {
    assert_has(&run("play --opening rif --size 8", "").err, "at least 9x9");
    assert_has(&run("play --opening rif --win 3", "").err, "at least four");
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn any_way_through_an_opening_ends_and_reads_back(
        opening in prop::sample::select(&OPENINGS),
        (width, height) in (9..17, 9..17),
        picks in prop::collection::vec(any::<usize>(), 30),
    ) {
        let mut game = Game::new(rules(width, height, 5).with_rule(Rule::Renju).unwrap().with_opening(opening).unwrap());
        for pick in picks {
            let (steps, before) = (legal_steps(&game), game.clone());
            prop_assert!(!steps.is_empty() && (game.restriction().is_none() || !steps.contains(&Action::Pass)));
            let turn = game.play(steps[pick % steps.len()]).unwrap();
            prop_assert_eq!(turn.seat, before.to_act());
            let text = record::write(&[Record::of(&game)], Format::Sgf).unwrap().text;
            let read = record::read(text.as_bytes(), Size::new(3, 3).unwrap()).games.remove(0).unwrap();
            let replay = read.replay(read.rules().unwrap()).unwrap();
            prop_assert_eq!(replay.game.history(), game.history());
            if game.restriction().is_none() {
                break;
            }
        }
        prop_assert_eq!(game.restriction(), None);
        prop_assert_eq!((game.to_move(), game.to_act()), (Side::Second, game.owner(Side::Second)));
        prop_assert_eq!(game.board().stones().count(), if opening == Opening::Swap1 { 1 } else { 5 });
    }
}
