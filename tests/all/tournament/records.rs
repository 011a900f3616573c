//! Saving at every step, and other programs' records under these rules.

use super::*;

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
    fs::write(home.path().join("g.sgf"), include_str!("../../saved/format-1-tournament.sgf")).unwrap();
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
