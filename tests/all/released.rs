//! Scripts with the answers that the first release gave, which every later version must give too.
//!
//! In the files of `tests/released`, `=== NAME` begins a case and `--- HEADING` a part of it:
//! `arguments` (`--json` is added), `given FILE`, `input`, `events`, `status` and `written FILE`.
//! Fields that depend on the engine's choices are left out of the events.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::run_in;

/// The events that the release had. Later ones are passed over.
const EVENTS: &str = "start move pass choice undo rejected end forbidden saved hint threat analysis \
    mistake review puzzle solution game match bench";

/// The text under each line that starts with `mark`, after the rest of that line.
fn sections<'a>(text: &'a str, mark: &str) -> Vec<(&'a str, String)> {
    let mut sections: Vec<(&str, String)> = Vec::new();
    for line in text.lines() {
        match line.strip_prefix(mark) {
            Some(heading) => sections.push((heading, String::new())),
            None => sections.last_mut().unwrap().1.extend([line, "\n"]),
        }
    }
    sections
}

/// The event without the fields that were added to it since.
fn as_released(event: &Value, released: &Value) -> Value {
    let (Some(fields), Some(old)) = (event.as_object(), released.as_object()) else { return event.clone() };
    old.iter().filter_map(|(name, old)| Some((name.clone(), as_released(fields.get(name)?, old)))).collect()
}

/// A file's text without what may change: the program's version, and where an SGF breaks its lines.
fn essence(name: &str, text: &str) -> String {
    let text = text.trim_end().replace(concat!("inarow:", env!("CARGO_PKG_VERSION")), "inarow:0.1.0");
    if name.ends_with(".sgf") { text.replace('\n', "") } else { text }
}

fn check(name: &str, case: &str) {
    let parts = sections(case, "--- ");
    let part = |heading| parts.iter().find(|part| part.0 == heading).map_or("", |part| &part.1);
    let files = |kind| parts.iter().filter_map(move |part| Some((part.0.strip_prefix(kind)?, &part.1)));
    let home = tempfile::tempdir().unwrap();
    for (file, text) in files("given ") {
        fs::write(home.path().join(file), text).unwrap();
    }
    let run = run_in(home.path(), &format!("{} --json", part("arguments")), part("input"));

    let mut events = run.events();
    events.retain(|event| EVENTS.split(' ').any(|known| event["event"] == known));
    for (index, line) in part("events").lines().enumerate() {
        let released: Value = serde_json::from_str(line).unwrap();
        let event = as_released(events.get(index).unwrap_or(&Value::Null), &released);
        assert!(event == released, "{name}: expected {line} as event {} of\n{}", index + 1, run.out);
    }
    assert_eq!(events.len(), part("events").lines().count(), "{name}: too many events in\n{}", run.out);
    assert_eq!(run.status.to_string(), part("status").trim(), "{name}: {}", run.err);

    // A given file stays as it was unless it is listed as written, and no other file appears.
    let mut expected = BTreeMap::new();
    for (file, text) in files("given ").chain(files("written ")) {
        expected.insert(file.to_owned(), essence(file, text));
    }
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(home.path()).unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        let text = essence(&file, &fs::read_to_string(home.path().join(&file)).unwrap_or_default());
        found.insert(file, text);
    }
    assert_eq!(found, expected, "{name}");
}

fn check_all(file: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(file);
    for (name, case) in sections(&fs::read_to_string(path).unwrap(), "=== ") {
        check(name, &case);
    }
}

#[test]
fn games() {
    check_all("games.txt");
}

#[test]
fn lines() {
    check_all("lines.txt");
}

#[test]
fn menu() {
    check_all("menu.txt");
}

#[test]
fn languages() {
    check_all("languages.txt");
}

#[test]
fn records() {
    check_all("records.txt");
}

#[test]
fn computer() {
    check_all("computer.txt");
}
