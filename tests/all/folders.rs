//! A folder, or several files, as one collection: in study, `convert` and `review`.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Run, assert_has, run_in};

const ANN_WINS: &str = "(;GM[4]PB[Ann]PW[Bo]RE[B+];B[hh];W[hg];B[ig])";
const TWO_GAMES: &str =
    "(;GM[4]PB[Bo]PW[Ann]RE[W+];B[hh];W[ii];B[jh])\n(;GM[4]PB[Cy White]PW[Bo]RU[4];B[hh];W[hi];B[hj])\n";
const PSQ: &str = "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,8,0\n10,8,0\nhomo-1 Ann\nhomo-2 Cy White\n";
/// X wins at tic-tac-toe, after O has failed to block.
const SMALL_GAME: &str = "SZ[3];B[bb];W[aa];B[ab];W[ca];B[cb]";

struct Home(TempDir);

impl Home {
    fn with(files: &[(&str, &str)]) -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        for (name, content) in files {
            let path = home.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
        home
    }

    /// Four games. By their names, round 2 comes before round 10.
    fn club() -> Self {
        Self::with(&[("club/round10.sgf", TWO_GAMES), ("club/round2.SGF", ANN_WINS), ("club/web/a.psq", PSQ)])
    }

    /// The lines of `script` are separated by commas.
    fn run(&self, arguments: &str, script: &str) -> Run {
        run_in(self.0.path(), arguments, script.replace(", ", "\n") + "\n")
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

/// The numbers of the games in each list.
fn listed(run: &Run) -> Value {
    let numbers = |list: &Value| {
        Vec::from_iter(list["games"].as_array().unwrap().iter().map(|game| game["number"].clone()))
    };
    json!(Vec::from_iter(run.of_kind("games").iter().map(numbers)))
}

fn games_in_books(run: &Run) -> Value {
    json!(Vec::from_iter(run.of_kind("variations").iter().map(|event| event["book"]["games"].clone())))
}

#[test]
fn the_records_in_a_folder_and_below_it_are_one_collection() {
    for arguments in ["club", "club/round2.SGF club/round10.sgf club/web club"] {
        let run = Home::club()
            .run(&format!("study {arguments} --json"), "games, next, variations, game 4, goto 2, position");
        let games = &run.of_kind("games")[0]["games"];
        let black = Vec::from_iter(games.as_array().unwrap().iter().map(|game| game["players"][0].clone()));
        assert_eq!(json!(black), json!(["Ann", "Bo", "Cy White", "Ann"]));
        let book = &run.of_kind("variations")[0]["book"];
        assert_eq!((&book["games"], &book["moves"][0]["games"]), (&json!(4), &json!(3)));
        assert_eq!(run.of_kind("position")[0]["moves"], "h8i8");
    }
    assert_has(&Home::club().run("study", "load club").out, "game 1 of 4");
    assert_has(&Home::club().run("study club --game 3", "").out, "round10.sgf, game 3 of 4");
}

#[test]
fn games_narrows_the_list_and_the_book_until_it_is_widened() {
    let script = "games ann, variations, games ann black, games, variations, games all, variations";
    let run = Home::club().run("study club --json", script);
    assert_eq!(listed(&run), json!([[1, 2, 4], [1, 4], [1, 4], [1, 2, 3, 4]]));
    assert_eq!(games_in_books(&run), json!([3, 2, 4]));
    let run =
        Home::club().run("study club --json", "games cy white, games \"cy\" white, games cy white black");
    assert_eq!(listed(&run), json!([[3, 4], [4], [3]]));
}

#[test]
fn games_here_finds_a_position_and_a_game_opens_at_it() {
    let script =
        "paste h8g8, games here, game 3, position, games bo, games here, paste a1, games here, games";
    let run = Home::club().run("study club --json", script);
    assert_eq!(listed(&run), json!([[1, 3, 4], [1, 2, 3], [1, 3], [], [1, 3]]));
    assert_eq!(run.of_kind("position")[0]["moves"], "h8g8");
}

#[test]
fn an_edit_is_saved_to_its_games_own_file_and_the_book_follows() {
    let home = Home::club();
    let run = home.run(
        "study club --json --labels letters",
        "game 3, a1, promote, save, game 1, games, a1, games here",
    );
    assert_eq!(listed(&run), json!([[1, 2, 3, 4], [3]]));
    let saved = home.read("club/round10.sgf");
    assert!(saved.starts_with(TWO_GAMES.lines().next().unwrap()) && saved.contains("B[ao]"), "{saved}");
    assert_eq!(home.read("club/round2.SGF"), ANN_WINS);
}

#[test]
fn force_never_replaces_a_file_of_the_folder() {
    let home = Home::club();
    home.run("study club --force", "save club/round10.sgf");
    assert_has(&home.read("club/round10.sgf"), TWO_GAMES);
    for command in ["convert club club/round2.SGF --force", "review club --save club/round2.SGF --force"] {
        assert_eq!(home.run(command, "").status, 1);
        assert_eq!(home.read("club/round2.SGF"), ANN_WINS);
    }
}

#[test]
fn what_cannot_be_read_is_named_and_stops_nothing_else() {
    let home = Home::with(&[
        ("f/a.sgf", "(;B[h"),
        ("f/b.sgf", ANN_WINS),
        ("f/c.jpg", ""),
        ("f/.git/d.sgf", ANN_WINS),
    ]);
    #[cfg(unix)]
    for (target, link) in
        [("..", "f/loop"), (".", "f/self"), ("gone.sgf", "f/e.sgf"), ("b.sgf", "f/same.sgf")]
    {
        std::os::unix::fs::symlink(target, home.0.path().join(link)).unwrap();
    }
    let studied = home.run("study f --json", "games");
    assert_eq!((studied.status, listed(&studied)), (0, json!([[1]])));
    let converted = home.run("convert f -", "");
    assert_eq!((converted.status, converted.out.matches("PB[Ann]").count()), (1, 1));
    for name in ["a.sgf", "c.jpg"] {
        assert_has(&studied.err, name);
        assert_has(&converted.err, name);
    }
    assert_has(&Home::with(&[("f/c.jpg", "")]).run("study f", "").err, "No game could be read");
    assert_has(&home.run("convert f missing.sgf out.sgf", "").err, "missing.sgf");
}

#[test]
fn a_bad_first_game_does_not_keep_a_file_from_being_studied() {
    let run = Home::with(&[("a.sgf", &format!("(;GM[4]SZ[99]){ANN_WINS}"))]).run("study a.sgf", "");
    assert_has(&run.err, "Game 1 is passed over");
    assert_has(&run.out, "game 2 of 2");
}

#[test]
fn convert_joins_files_and_says_an_assumption_once() {
    let home = Home::club();
    assert_eq!(home.run("convert club all.sgf", "").status, 0);
    assert_eq!(home.read("all.sgf").matches("GM[4]").count(), 4);
    assert_has(&home.run("convert club - --game 3", "").out, "PB[Cy White]");
    let lists = Home::with(&[("1.txt", "h8i9j10"), ("2.txt", "h8h9j10"), ("3.txt", "h8h7j10")]);
    let run = lists.run("convert . -", "");
    assert!(run.err.lines().count() <= 1, "{}", run.err);
    assert_eq!(run.out.matches("B[hh]").count(), 3);
}

fn tournament() -> Home {
    let game = |black: &str, white: &str| format!("(;PB[{black}]PW[{white}]{SMALL_GAME})");
    Home::with(&[("t/1.sgf", &game("Ann", "Bo")), ("t/2.sgf", &(game("Cy", "Bo") + &game("Ann", "Cy")))])
}

#[test]
fn a_review_of_many_games_ends_with_the_commonest_mistakes() {
    let home = tournament();
    let run = home.run("review t --json", "");
    let games = Vec::from_iter(run.of_kind("record").iter().map(|event| event["game"].clone()));
    assert_eq!((json!(games), run.of_kind("review").len()), (json!([1, 2, 3]), 3));
    let summary = home.run("review t --player bo --json", "").events().pop().unwrap();
    let moves = json!([{"game": 1, "number": 4}, {"game": 2, "number": 4}]);
    assert_eq!(summary["games"], 2);
    assert_eq!(summary["mistakes"], json!([{"name": "left-four", "count": 2, "moves": moves}]));
    assert_eq!(home.run("review t --player ann --json", "").events().pop().unwrap()["mistakes"], json!([]));
    assert_has(&home.run("review t --player zed", "").err, "zed");
    assert_eq!(home.run("review t --game 3 --json", "").of_kind("review").len(), 1);
}

#[test]
fn a_whole_word_of_a_name_is_preferred_to_a_part_of_one() {
    let home = Home::with(&[("t/1.sgf", &format!("(;PB[Ann Lee]PW[Joanna]{SMALL_GAME})"))]);
    assert_eq!(home.run("review t --player ann --json", "").events().pop().unwrap()["mistakes"], json!([]));
}

#[test]
fn the_reviews_of_many_games_are_saved_together_or_in_their_own_file() {
    let home = tournament();
    for (command, file, games) in
        [("review t --save all.sgf", "all.sgf", 3), ("review t/2.sgf --save t/2.sgf", "t/2.sgf", 2)]
    {
        assert_eq!(home.run(command, "").status, 0);
        let saved = home.read(file);
        let annotated = saved.split("GM[4]").filter(|game| game.contains("C[")).count();
        assert_eq!((saved.matches("GM[4]").count(), annotated), (games, games), "{saved}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_reviews_that_are_done() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let endless = "(;GM[4];B[hh];W[ii];B[aa];W[oo])";
    let home = Home::with(&[("t/1.sgf", &format!("(;{SMALL_GAME})")), ("t/2.sgf", endless)]);
    let mut command = crate::support::command(home.0.path());
    command.args("review t --json --nodes 1000000000 --save out.sgf".split(' ')).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.find(|line| line.contains(r#""event":"review""#)).unwrap();
    assert!(Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap().success());
    assert_has(&lines.last().unwrap(), r#""event":"commonest-mistakes","games":1"#);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(home.read("out.sgf").matches("GM[4]").count(), 1);
}
