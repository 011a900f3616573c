//! The commands of a build with the `train` feature.

use crate::support::{assert_has, run, run_in};

#[test]
fn a_trained_network_plays_a_match_wherever_a_network_plays() {
    let home = tempfile::tempdir().unwrap();
    let run = |arguments: &str| run_in(home.path(), arguments, "");
    assert_eq!(run("train run --generations 1 --games 4 --nodes 30").status, 0);
    assert_has(&run("train run --generations 1 --games 5 --nodes 30").err, "begun with --games 4");
    let other_start = run("train run --generations 1 --games 4 --nodes 30 --from-scratch");
    assert_has(&other_start.err, "begun with --games 4");
    let with =
        |sides: &str| run(&format!("match {sides} --games 2 --nodes 100 --with-a network=run/1-best.bin"));
    assert_has(&with("6 6").out, "A: inarow level 6 as changed by --with-a, ");
    for (sides, cause) in [("2 6", "a level from 3 to 6"), ("6 6 --size 9 --win 4", "five to win")] {
        let refused = with(sides);
        assert_eq!(refused.status, 2);
        assert_has(&refused.err, cause);
    }
}

#[test]
fn a_run_from_scratch_goes_on_from_its_files_and_refuses_a_damaged_network() {
    let home = tempfile::tempdir().unwrap();
    let train = || run_in(home.path(), "train run --from-scratch --generations 1 --games 100 --nodes 30", "");
    assert_has(&train().out, "0-best.bin: random weights");
    let path = home.path().join("run").join("1-network.bin");
    let mut network = std::fs::read(&path).unwrap();
    std::fs::remove_file(&path).unwrap();
    assert_has(&train().out, "1-games.bin: kept");
    assert!(std::fs::read(&path).unwrap() == network);

    network[1000] ^= 1;
    std::fs::write(&path, network).unwrap();
    assert_has(&train().err, "1-network.bin: the file is damaged");
    let refused = run_in(home.path(), "match 6 6 --with-a network=run/1-network.bin", "");
    assert_has(&refused.err, "checksum");
}

#[test]
fn a_run_of_release_0_1_0_keeps_its_games_and_gets_new_networks() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("run");
    let write = |name: &str, bytes: &[u8]| std::fs::write(folder.join(name), bytes).unwrap();
    std::fs::create_dir(&folder).unwrap();
    write("0-plan.txt", b"--games 4 --nodes 30 --seed 1");
    write("1-games.bin", include_bytes!("../saved/training-games.bin"));
    write("1-patterns.bin", include_bytes!("../saved/training-patterns.bin"));
    // This is the header of that release's network, which is all that is read of it.
    write("0-best.bin", b"INRW\x03\0\0\0\x20\0\0\0\xaa\x39\0\0\xd0\x54\0\0");
    let train = || run_in(home.path(), "train run --generations 1 --games 4 --nodes 30", "");
    assert_has(&train().err, "move its files that end in best.bin or network.bin to another folder");

    std::fs::remove_file(folder.join("0-best.bin")).unwrap();
    let upgraded = train();
    assert_eq!(upgraded.status, 0);
    for line in ["1-games.bin: kept", "1-network.bin: value loss", "1-patterns.bin: kept"] {
        assert_has(&upgraded.out, line);
    }
}

#[test]
fn the_same_games_are_fitted_with_more_epochs_in_another_folder() {
    let home = tempfile::tempdir().unwrap();
    let train = |arguments: &str| {
        run_in(home.path(), &format!("train {arguments} --generations 1 --games 4 --nodes 30"), "")
    };
    assert_has(&train("first --epochs 1").out, "The best network is first");
    assert_has(
        &train("first").err,
        "begun with --games 4 --nodes 30 --seed 1 --epochs 1, and not with --games 4 --nodes 30 --seed 1;",
    );

    let [first, second] = ["first", "second"].map(|folder| home.path().join(folder));
    std::fs::create_dir(&second).unwrap();
    std::fs::copy(first.join("1-games.bin"), second.join("1-games.bin")).unwrap();
    assert_has(&train("second --epochs 3").out, "1-games.bin: kept");
    let [once, thrice] = [first, second].map(|folder| std::fs::read(folder.join("1-network.bin")).unwrap());
    assert!(once != thrice);
}

#[test]
fn the_sound_games_of_another_run_are_not_called_damaged() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("1-games.bin"), include_bytes!("../saved/training-games-2.bin")).unwrap();
    let refused = run_in(home.path(), "train . --generations 1 --games 5 --nodes 30", "");
    assert_has(&refused.err, "1-games.bin: the file holds 4 games, and this run needs 5");
}

#[test]
fn a_run_says_when_no_new_network_has_won() {
    let home = tempfile::tempdir().unwrap();
    let trained = run_in(home.path(), "train run --fresh-fits --generations 1 --games 4 --nodes 100", "");
    assert_has(&trained.out, "No new network won its match");
}

#[test]
fn a_file_of_the_wrong_kind_is_named_as_such() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("1-patterns.bin"), include_bytes!("../saved/training-patterns.bin"))
        .unwrap();
    let error = |arguments: &str| run_in(home.path(), arguments, "").err;
    assert_has(&error("match 6 6 --with-a network=1-patterns.bin"), "the weights of patterns");
    assert_has(&error("match 6 6 --with-a 1-best.bin"), "such as network=FILE");
    assert_has(&error("train 1-patterns.bin"), "this is a file");
}

#[test]
fn the_help_gives_one_default_for_each_flag() {
    for command in ["train", "tune", "teach", "distill"] {
        let help = run(&format!("{command} --help"), "").out;
        assert_has(&help, "one for each core");
        assert!(!help.contains("a new one each time"), "{help}");
    }
}

#[test]
fn a_plan_may_be_saved_by_an_editor_and_a_lost_one_is_not_guessed() {
    let home = tempfile::tempdir().unwrap();
    let train = || run_in(home.path(), "train run --generations 1 --games 2 --nodes 30", "");
    assert_eq!(train().status, 0);
    let plan = home.path().join("run").join("0-plan.txt");
    std::fs::remove_file(&plan).unwrap();
    assert_has(&train().err, "the run has no plan");
    assert_has(&train().err, "write `--games 2 --nodes 30 --seed 1` into it");
    assert!(!plan.exists());
    std::fs::write(&plan, "\u{feff}--seed 1  --games 2 --nodes 30\r\n").unwrap();
    assert_eq!(train().status, 0);
}

#[test]
fn tuned_numbers_are_printed_as_a_match_takes_them() {
    let tuned =
        run("tune --pairs 2 --nodes 100 --with move_count=4,move_count_per_ply=0,root_breadth=0", "").out;
    let numbers = tuned.trim().strip_prefix("After 2 pairs:\n").unwrap();
    let games = |with: &str| run(&format!("match 6 6 --games 2 --nodes 300 --seed 1 --jobs 1 {with}"), "");
    let (varied, plain) = (games(&format!("--with-a {numbers}")), games(""));
    assert_eq!((varied.status, plain.status), (0, 0));
    let moves =
        |out: &str| Vec::from_iter(out.lines().filter(|line| line.starts_with("Game")).map(String::from));
    assert_ne!(moves(&varied.out), moves(&plain.out));
}
