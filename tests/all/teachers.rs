//! `teach` and `distill`, with shell commands standing in for the teacher. `.ci/teacher` tests the real one.

use tempfile::TempDir;

use crate::support::{Run, assert_has, command, finish, run_in};

const GREETS: &str = "echo inarow teacher 1";

/// A home with a few games in the folder `run`.
fn home_with_games() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("run")).unwrap();
    std::fs::write(home.path().join("run/1-games.bin"), include_bytes!("../saved/training-games.bin"))
        .unwrap();
    home
}

fn run_with_teacher(home: &TempDir, arguments: &str, script: &str) -> Run {
    let mut command = command(home.path());
    command.args(arguments.split(' ')).args(["--threads", "1", "--teacher", &format!("sh -c '{script}'")]);
    finish(command, "")
}

#[track_caller]
fn assert_fails(run: &Run, cause: &str) {
    assert_has(&run.err, cause);
    assert_eq!(run.status, 1);
}

#[test]
fn the_first_request_is_a_lesson_of_1024_positions() {
    let home = home_with_games();
    let taught = run_with_teacher(&home, "teach run", &format!("{GREETS}; head -c 16 >header"));
    assert_fails(&taught, "the teacher stopped");
    let header = std::fs::read(home.path().join("header")).unwrap();
    let [purpose, width, count] =
        std::array::from_fn(|field| u32::from_le_bytes(header.as_chunks().0[field]));
    assert_eq!([purpose, width, count], [0, 15, 1024]);
}

#[test]
fn a_program_that_is_no_teacher_is_named() {
    let home = home_with_games();
    let missing = run_in(home.path(), "teach run --teacher no-such-program", "");
    assert_fails(&missing, "cannot start the teacher \"no-such-program\"");
    let silent = run_with_teacher(&home, "teach run", "true");
    assert_has(&silent.out, "Waiting for the teacher");
    assert_fails(&silent, "is not a teacher: it ended without a greeting");
    let talkative = run_with_teacher(&home, "teach run", "echo Using device cuda");
    assert_fails(&talkative, "is not a teacher: its output begins with \"Using device cuda\"");
}

#[test]
fn a_teacher_that_stops_or_talks_nonsense_leaves_no_network() {
    let home = home_with_games();
    assert_fails(&run_with_teacher(&home, "teach run", GREETS), "the teacher stopped");
    let distill = |script| run_with_teacher(&home, "distill run --out new.bin", script);
    assert_fails(&distill(GREETS), "the teacher stopped");
    let only_zeros = format!("{GREETS}; cat /dev/zero 2>/dev/null & cat >/dev/null");
    assert_fails(&distill(&only_zeros), "do not add up to 1");
    assert!(!home.path().join("new.bin").exists());
}

#[test]
fn a_network_is_not_written_over() {
    let home = home_with_games();
    let path = home.path().join("new.bin");
    std::fs::write(&path, "hours of work").unwrap();
    assert_fails(&run_with_teacher(&home, "distill run --out new.bin", GREETS), "already there");
    assert_eq!(std::fs::read_to_string(path).unwrap(), "hours of work");
}

#[test]
fn a_network_that_could_not_be_saved_is_not_begun() {
    let refused = run_with_teacher(&home_with_games(), "distill run --out nowhere/new.bin", GREETS);
    assert_fails(&refused, "nowhere/new.bin: ");
}

#[test]
fn games_that_are_missing_or_damaged_are_named() {
    let home = home_with_games();
    std::fs::create_dir(home.path().join("empty")).unwrap();
    std::fs::write(home.path().join("run/2-games.bin"), "not games").unwrap();
    for command in ["teach", "distill --out new.bin"] {
        let run_on = |folder| run_with_teacher(&home, &format!("{command} {folder}"), GREETS);
        assert_fails(&run_on("nowhere"), "nowhere: this is not a folder");
        assert_fails(&run_on("empty"), "there are no games");
        assert_fails(&run_on("run"), "2-games.bin: the file is damaged");
    }
}
