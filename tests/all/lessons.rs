//! The course, the glossary and hints in steps, as a beginner meets them.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::support::{assert_has, run};

/// More than enough of `go`, which plays a right move, for the whole course.
fn whole_course() -> String {
    "go\n".repeat(90)
}

#[test]
fn the_menu_the_command_and_the_subcommand_open_a_lesson() {
    for (arguments, input, number) in [
        ("", "l", 1),
        ("", "l 4", 4),
        ("play", "learn 12", 12),
        ("learn", "", 1),
        ("learn 7", "", 7),
        ("", "урок 2", 2),
        ("", "教程3", 3),
    ] {
        let lessons = run(&format!("--json {arguments}"), input).of_kind("lesson");
        assert_eq!(lessons, [json!({"event": "lesson", "number": number, "lessons": 12})]);
    }
    assert_has(&run("", "learn 13").out, "\"13\" is not a lesson. They go from 1 to 12");
    assert_eq!(run("learn 0", "").status, 2);
}

#[test]
fn the_whole_course_can_be_solved_and_has_two_or_three_exercises_a_lesson() {
    let played = run("learn --json", whole_course() + "learn");
    let ends = played.of_kind("lesson-end");
    assert_eq!(ends.len(), 12);
    assert!(ends.iter().all(|end| end["done"] == true));
    assert!(played.of_kind("answer").iter().all(|answer| answer["right"] == true));
    assert!(played.of_kind("exercise").iter().all(|set| set["exercises"] == 2 || set["exercises"] == 3));
    assert_eq!(played.of_kind("lessons")[0]["done"], json!(Vec::from_iter(1..=12)));
}

#[test]
fn the_course_fits_80_columns_in_every_language() {
    for (language, last_title) in
        [("en", "The fork in"), ("ru", "Вилка в крестиках"), ("zh", "井字棋的双重威胁")]
    {
        let text =
            run(&format!("learn --lang {language}"), format!("1 1\nhint\nsolution\n{}", whole_course())).out;
        assert_has(&text, last_title);
        assert_eq!(text.lines().find(|line| line.width() > 80), None);
    }
}

#[test]
fn a_wrong_move_is_shown_what_goes_wrong_and_is_not_played() {
    let text = run("learn 5", "3 5\n7 5").out;
    assert_has(&text, "No: after 3 5, White ○ makes a four-three at 7 5, and wins.");
    assert_has(&text, "Correct: 7 5 blocks an open three.");
    let answers = run("learn 5 --json", "3 5").of_kind("answer");
    assert_eq!(answers[0]["line"], json!([[3, 5], [7, 5]]));
}

#[test]
fn a_right_move_is_told_what_it_does() {
    for (lesson, script, told) in [
        (8, "next\nnext\n6 6", "Correct: 6 6 stops the attack."),
        (10, "next\n5 5", "Correct: 5 5 makes a four, and also blocks an open three."),
        (12, "3 1", "Correct: 3 1 makes a fork, and also blocks a threat."),
    ] {
        assert_has(&run(&format!("learn {lesson}"), script).out, told);
    }
}

#[test]
fn every_right_answer_is_accepted() {
    for block in ["2 5", "5 5", "7 5", "55", "5\n5"] {
        assert_eq!(run("learn 6 --json", block).of_kind("answer")[0]["solved"], true, "{block}");
    }
}

#[test]
fn a_lesson_with_a_skipped_exercise_is_not_done() {
    let played = run("learn --json", "next\ngo\ngo\nlearn");
    assert_eq!(played.of_kind("lesson-end")[0]["done"], false);
    assert_eq!(played.of_kind("lesson").last().unwrap()["number"], 1);
}

#[test]
fn no_line_upsets_a_lesson() {
    let lines = "0 0\n3 6\ne5\n1 1 2 2\npass\nblack\noffer 1 1\npick 1 1\ndeclare 2\nstay\nswap\nredo\nresign\ndraw\nsave\n\
        review\nretry\nstudy\nscore\nresume\ndiscard\nlearn x";
    let played = run("learn --json", format!("{lines}\nset size 19\nundo\nsettings\n0\nthreats\nrules\n7 6"));
    assert_eq!(played.of_kind("rejected").len(), lines.lines().count(), "{}", played.out);
    assert_eq!(played.of_kind("answer")[0]["right"], true);
}

#[test]
fn help_explains_a_word_with_a_diagram_in_every_language() {
    for (topic, meaning) in [
        ("four", "need one more to make five"),
        ("Open Three", "need one more to make an open four"),
        ("4-3", "a four and an open three at once"),
        ("fork", "makes two threats"),
        ("overline", "Six or more"),
        ("活四", "both ends free"),
        ("открытая тройка", "make an open four"),
    ] {
        let text = run("", format!("help {topic}")).out;
        assert_has(&text.replace('\n', " "), meaning);
        assert!(text.contains('●') || text.contains(" X "), "{text}");
    }
    assert_has(&run("--lang zh", "帮助 活三").out, "再下一子就能成为活四");
    assert_has(&run("--board off", "help four").out, "Marked !: 7 2.");
    assert_has(&run("", "help words").out, "broken three");
    assert_has(&run("", "help swap2").out, "The first player places Black, White and Black.");
    assert_has(&run("", "help renju").out, "Black wins with exactly five");
}

#[test]
fn a_hint_names_the_shape() {
    for (moves, reason) in [
        ("8 8 1 1 9 8 1 3 10 8 1 5", "makes an open four"),
        ("8 8 7 8 9 8 1 1 10 8 1 3 11 9 1 5 11 10 15 15", "11 8 makes a four-three"),
        ("8 8 1 1 9 8 1 3 11 8", "blocks a broken three"),
    ] {
        assert_has(&run("play", format!("{moves}\nhint")).out, reason);
    }
}

#[cfg(unix)]
mod at_a_terminal {
    use crate::pty::Terminal;
    use crate::support::assert_has;

    #[test]
    fn a_hint_gives_the_idea_then_the_area_and_then_the_move() {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::open(home.path(), "play");
        terminal.enter("8 8 7 8 9 8 1 1 10 8 1 3 11 8");
        terminal.enter("hint");
        let idea = terminal.until("Hint: Black ● has a four");
        assert!(!idea.contains("12 8"), "{idea}");
        terminal.enter("hint");
        let area = terminal.until("play on a point marked *");
        assert!(area.matches('*').count() > 4 && !area.contains("12 8"), "{area}");
        assert_has(&area, "[●]");
        terminal.enter("hint");
        terminal.until("Hint: 12 8 blocks a four.");
    }

    #[test]
    fn a_key_of_the_menu_needs_no_space_before_its_number() {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::open(home.path(), "");
        terminal.enter("c1");
        terminal.until("The computer (level 1) plays White");
        terminal.enter("c 2");
        terminal.until("For a new game against the computer, type computer 2.");
    }

    #[test]
    fn a_lesson_fits_the_screen_and_is_remembered() {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::open(home.path(), "learn");
        assert_has(&terminal.until("Exercise 1 of 3"), "Lesson 1 of 12");
        for (answer, next) in
            [("7 6", "Exercise 2 of 3"), ("2 8", "Exercise 3 of 3"), ("4 4", "Lesson 2 of 12")]
        {
            terminal.enter(answer);
            terminal.until("Press Enter");
            terminal.send("\r").until(next);
        }
        drop(terminal);
        let mut terminal = Terminal::open(home.path(), "learn");
        terminal.until("Lesson 2 of 12");
        terminal.enter("progress");
        terminal.until("Done: 1 of 12.");
    }

    #[test]
    fn an_exercise_that_is_solved_stays_solved_when_it_is_set_again() {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::open(home.path(), "learn 4");
        for line in ["5 6", "again", "next", "7 7"] {
            terminal.enter(line);
        }
        terminal.until("Lesson 4 is done.");
    }
}
