//! The computer and the coach at each step.

use super::*;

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
