//! The settings file and the order in which settings win.

use std::fs;

use crate::support::{Run, assert_has, run_in};

/// Runs with a settings file, and returns what the file holds afterwards.
fn with_file(contents: impl AsRef<[u8]>, arguments: &str, input: &str) -> (Run, String) {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("my.toml");
    fs::write(&path, contents).unwrap();
    let run = run_in(home.path(), &format!("{arguments} --config my.toml"), input);
    (run, String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned())
}

#[test]
fn later_settings_win() {
    let file = "win = 4\nsize = \"9x7\"\ngame = \"gomoku19\"\n";
    for (arguments, expected) in [
        ("", r#""width":9,"height":7,"win":4,"rule":"freestyle","opening":"free""#),
        ("gomoku", r#""width":15,"height":15,"win":5,"rule":"freestyle","opening":"centre""#),
        ("gomoku --size 11", r#""width":11,"height":11,"win":5,"rule":"freestyle","opening":"free""#),
        ("--size 3", r#""width":3,"height":3,"win":3"#),
    ] {
        assert_has(&with_file(file, &format!("play --json {arguments}"), "").0.out, expected);
    }
}

#[test]
fn set_stores_its_own_key_and_keeps_the_rest() {
    let (run, file) =
        with_file("# mine\nsize = 9 # small\nfuture = 1\n", "--win 4", "set size 11x9\nset order yx\n");
    assert_eq!(file, "# mine\nsize = \"11x9\" # small\nfuture = 1\norder = \"yx\"\n");
    assert_has(&run.err, "my.toml, line 3");
    assert_eq!(with_file("size = 9\n", "", "set game tictactoe\n").1, "game = \"tictactoe\"\n");
}

#[test]
fn a_key_that_is_reset_leaves_its_comments() {
    let file = "# small\nsize = 9 # for now\n# mine\nlevel = 2\n# short\nwin = 4 # too\n";
    let expected = "# small\n# for now\n# mine\nlevel = 2\n# short\n# too\ngame = \"renju\"\n";
    assert_eq!(with_file(file, "", "set game renju\n").1, expected);
}

#[test]
fn a_value_that_only_fits_this_run_is_not_stored() {
    let (run, file) = with_file("size = 9\n", "--size 19", "set win 12\n");
    assert_eq!(file, "size = 9\n");
    assert_has(&run.err, "this run only");
}

#[test]
fn a_damaged_file_is_named_ignored_and_left_alone() {
    for damaged in [
        &b"size = 9\nwin = = 4\n"[..],
        b"size = 9\nwin = \"many\"\n",
        b"size = 9\nwin = 12\n",
        b"size = 9\n#\xff\n",
    ] {
        let (run, file) = with_file(damaged, "play --json", "set order yx\n");
        assert_has(&run.err, "my.toml, line 2");
        assert_has(&run.out, r#""width":15"#);
        assert_eq!((run.status, file.as_str()), (0, &*String::from_utf8_lossy(damaged)));
    }
}

#[test]
fn a_file_from_a_windows_editor_is_read() {
    let utf16: Vec<u8> =
        "\u{feff}size = 9\r\nearly_draw = false\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_has(&with_file(utf16, "play --json", "").0.out, r#""width":9"#);
}

#[test]
fn a_script_neither_reads_nor_writes_what_is_stored() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join(".config/inarow/settings.toml");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, "size = 9\n").unwrap();
    assert_has(&run_in(home.path(), "play --json", "8 8\nset size 11\n").out, r#""width":15"#);
    assert_eq!(fs::read_to_string(path).unwrap(), "size = 9\n");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked() {
    let home = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("real.toml", home.path().join("link.toml")).unwrap();
    run_in(home.path(), "--config link.toml", "set win 4\n");
    assert_eq!(fs::read_to_string(home.path().join("real.toml")).unwrap(), "win = 4\n");
}
