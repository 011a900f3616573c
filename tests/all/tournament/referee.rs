//! Who may do what at each step, and how that is told.

use super::*;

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
