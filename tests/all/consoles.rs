//! Every kind of console, and what the environment says about it.

use crate::support::{command, finish, run};

/// The output of a piped game under these variables.
fn piped(arguments: &str, variables: &[(&str, &str)]) -> String {
    let home = tempfile::tempdir().unwrap();
    let mut command = command(home.path());
    command.arg("play").args(arguments.split_whitespace()).envs(variables.iter().copied());
    let run = finish(command, "8 8\n9 9\n");
    assert_eq!(run.status, 0, "{}", run.err);
    run.out
}

#[test]
fn colour_can_be_forced_on_a_pipe() {
    let force = ("CLICOLOR_FORCE", "1");
    assert!(piped("", &[force]).contains('\x1b'));
    assert_eq!(piped("", &[force]), piped("--color always", &[]));
    for plain in [
        piped("", &[]),
        piped("", &[force, ("NO_COLOR", "1")]),
        piped("--color never", &[force]),
        piped("--board off", &[force]),
        piped("--json", &[force]),
    ] {
        assert!(!plain.contains('\x1b'), "{plain}");
    }
}

#[test]
fn a_warning_is_coloured_only_where_standard_error_takes_colour() {
    let run = run("replay - --color always", "(;B[hh];W[hh])");
    assert!(run.out.contains('\x1b') && !run.err.is_empty());
    assert!(!run.err.contains('\x1b'), "{:?}", run.err);
}

#[test]
fn a_script_takes_its_language_from_the_locale_alone() {
    assert_eq!(piped("", &[("LANGUAGE", "ru")]), piped("--lang en", &[]));
    assert_eq!(piped("", &[("LANGUAGE", "ru"), ("LC_MESSAGES", "zh_CN.UTF-8")]), piped("--lang zh", &[]));
}

#[cfg(unix)]
mod unix {
    use std::fs;

    use crate::pty::Terminal;
    use crate::support::{assert_has, run_in};

    /// Wins at tic-tac-toe and at gomoku, waiting for each prompt, and gives both terminals.
    fn play_games(size: (u16, u16), variables: &[(&str, &str)]) -> [Terminal; 2] {
        let play = |(game, win, first)| {
            let home = tempfile::tempdir().unwrap();
            let arguments = format!("play {game} --save game.sgf");
            let mut terminal = Terminal::start(home.path(), &arguments, size, variables);
            let moves = 2 * win - 1;
            for number in 0..moves {
                let before = terminal.until("> ");
                terminal.send(format!("{} {}\r", first + number / 2, first + number % 2));
                terminal.watch("a prompt", |screen| screen != before && screen.trim_end().ends_with('>'));
            }
            assert_eq!(terminal.send("quit\r").status(), 0);
            let story = run_in(home.path(), "replay game.sgf --json", "").story();
            assert_has(&story, &format!("end first line {moves}"));
            terminal
        };
        [("tictactoe", 3, 1), ("gomoku", 5, 8)].map(play)
    }

    #[test]
    fn a_dumb_terminal_gets_prompts_and_no_escape_sequences() {
        for terminal in play_games((80, 24), &[("TERM", "dumb"), ("NO_COLOR", "")]) {
            assert!(!terminal.raw.contains(&0x1b), "{:?}", String::from_utf8_lossy(&terminal.raw));
        }
    }

    #[test]
    fn a_serial_line_is_taken_for_80_by_24() {
        let screens = |size| {
            let terminals = play_games(size, &[("TERM", "vt100")]);
            terminals.map(|terminal| terminal.screen.screen().contents().trim_end().to_owned())
        };
        assert_eq!(screens((0, 0)), screens((80, 24)));
    }

    #[test]
    fn the_c_locale_gets_ascii() {
        for variable in [("LANG", "C"), ("LANG", ""), ("LC_ALL", "POSIX")] {
            for terminal in play_games((80, 24), &[variable, ("LANGUAGE", "ru"), ("NO_COLOR", "")]) {
                assert!(terminal.raw.is_ascii(), "{}", String::from_utf8_lossy(&terminal.raw));
            }
        }
    }

    #[test]
    fn a_person_gets_the_first_listed_language_that_is_spoken() {
        let menu = |arguments: &str, variables: &[(&str, &str)]| {
            let home = tempfile::tempdir().unwrap();
            Terminal::start(home.path(), arguments, (80, 24), variables).until("> ")
        };
        for (list, language) in [("ru", "ru"), ("de_DE:ru_RU:en", "ru"), ("en:ru", "en"), ("de", "zh")] {
            let listed = menu("", &[("LANGUAGE", list), ("LANG", "zh_CN.UTF-8")]);
            assert_eq!(listed, menu(&format!("--lang {language}"), &[]), "{list}");
        }
    }

    #[test]
    fn a_signal_at_the_prompt_leaves_the_terminal_as_it_was() {
        let script = r#"ulimit -c 0; sh -c 'echo $$ >pid; exec "$0"' "$0"
            echo $? >status; stty -a >modes; echo ended"#;
        for (signal, status) in [("TERM", "143"), ("HUP", "129"), ("QUIT", "131")] {
            let home = tempfile::tempdir().unwrap();
            let read = |name| fs::read_to_string(home.path().join(name)).unwrap();
            let mut terminal = Terminal::shell(home.path(), script);
            assert!(terminal.screen.screen().bracketed_paste());
            let kill = format!("kill -{signal} {}", read("pid"));
            assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
            terminal.watch("the end", |screen| screen.contains("ended"));
            assert_eq!(read("status").trim(), status);
            for mode in ["echo", "icanon", "isig"] {
                assert!(read("modes").split_whitespace().any(|word| word == mode), "{signal}: no {mode}");
            }
            assert!(!terminal.screen.screen().bracketed_paste());
        }
    }

    #[test]
    fn a_suspended_game_can_be_killed_from_the_shell() {
        let home = tempfile::tempdir().unwrap();
        let script = r#"set -m; "$0"; kill %1; bg; wait %1; echo "status $?.""#;
        let mut terminal = Terminal::shell(home.path(), script);
        assert_has(
            &terminal.send("\x1a").watch("the end", |screen| screen.contains("status")),
            "status 143.",
        );
    }

    #[test]
    fn a_game_that_is_sent_to_the_background_waits_for_the_terminal() {
        let home = tempfile::tempdir().unwrap();
        let script = r#"set -m; "$0"; bg; wait %1; echo stopped again; fg; echo "status $?.""#;
        let mut terminal = Terminal::shell(home.path(), script);
        terminal.send("\x1a").until("stopped again");
        assert_has(
            &terminal.send("quit\r").watch("the end", |screen| screen.contains("status")),
            "status 0.",
        );
    }
}

#[cfg(windows)]
mod windows {
    use std::fs::{self, File};
    use std::io::{Read, Write};
    use std::os::windows::fs::OpenOptionsExt;
    use std::os::windows::process::CommandExt;
    use std::process::{Command, Stdio};

    use miow::pipe::NamedPipe;

    use super::piped;
    use crate::support::{BINARY, assert_has, command, finish, run_in};

    /// A hidden console of its own, so that the code page of the tests' console stays as it is.
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;

    fn redirected(code_page: u32, arguments: &str) -> String {
        let mut command = Command::new("cmd");
        command.raw_arg(format!(
            r#"/c chcp {code_page} <nul >nul && "{BINARY}" play --color never {arguments}"#
        ));
        for name in ["LC_ALL", "LC_CTYPE", "LANG"] {
            command.env_remove(name);
        }
        command.creation_flags(CREATE_NO_WINDOW);
        finish(command, "8 8\n9 9\n").out
    }

    #[test]
    fn redirected_output_is_ascii_unless_the_code_page_is_utf8() {
        assert_eq!(redirected(866, ""), piped("--glyphs ascii", &[]));
        assert_eq!(redirected(866, "--glyphs stones"), piped("--glyphs stones", &[]));
        assert_eq!(redirected(65001, "--lang en"), piped("--glyphs stones", &[]));
    }

    /// Both ends of a pipe that is named as those of Git Bash are.
    fn msys_pipe(number: usize, direction: &str) -> (NamedPipe, File) {
        let name = format!(r"\\.\pipe\msys-{:016x}-pty{number}-{direction}-master", std::process::id());
        (NamedPipe::new(&name).unwrap(), File::options().read(true).write(true).open(&name).unwrap())
    }

    #[test]
    fn git_bash_without_conpty_gets_prompts() {
        for (number, (term, colour)) in [("xterm", true), ("dumb", false)].into_iter().enumerate() {
            let home = tempfile::tempdir().unwrap();
            let ((mut keys, input), (mut screen, output)) =
                (msys_pipe(number, "from"), msys_pipe(number, "to"));
            let mut play = command(home.path());
            play.args(["play", "tictactoe", "--save", "game.sgf"]).env("TERM", term).env_remove("CI");
            let mut child = play.stdin(input).stdout(output).spawn().unwrap();
            drop(play);
            let typist = std::thread::spawn(move || {
                keys.write_all(b"1 1\n1 2\n2 1\n2 2\n3 1\nquit\n").unwrap();
                child.wait().unwrap()
            });
            let mut shown = Vec::new();
            // The end of a pipe is told as an error.
            let _ = screen.read_to_end(&mut shown);
            let shown = String::from_utf8(shown).unwrap();
            assert!(typist.join().unwrap().success(), "{term}: {shown}");
            assert!(anstream::adapter::strip_str(&shown).to_string().matches("> ").count() >= 6, "{shown}");
            assert_eq!(shown.contains('\x1b'), colour, "{shown}");
            assert_has(&run_in(home.path(), "replay game.sgf --json", "").story(), "end first line 5");
        }
    }

    /// Waits for something that another process is about to do.
    fn soon(is_done: impl Fn() -> bool) -> bool {
        (0..3000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            is_done()
        })
    }

    #[test]
    fn a_killed_match_leaves_no_process() {
        let home = tempfile::tempdir().unwrap();
        let script = format!("@\"{BINARY}\" analyze --moves h8 --time 600 >held\r\n");
        fs::write(home.path().join("engine.cmd"), script).unwrap();
        let mut contest = command(home.path());
        contest.args(["match", "1", "cmd /c engine.cmd", "--games", "1"]).stdout(Stdio::null());
        let mut child = contest.spawn().unwrap();
        let held = home.path().join("held");
        let is_free = || File::options().read(true).share_mode(0).open(&held).is_ok();
        assert!(soon(|| held.exists()) && !is_free());
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(soon(is_free));
    }
}
