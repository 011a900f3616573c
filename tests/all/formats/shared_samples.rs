//! Real files from other programs, which are read from `../shared/data/imports`.

use std::fs;

use inarow::record::{self, Format};
use inarow::rules::{Point, Side};

use super::{collection, read, stones, through_sgf};
use crate::support::{assert_has, data, points, run, table};

#[test]
#[ignore = "reads ../shared/data"]
fn every_shared_import_is_read_as_expected() {
    for row in table("imports/expected.tsv") {
        let (name, bytes) = (&row[0], fs::read(data(&format!("imports/{}", row[0]))).unwrap());
        let game = collection(&bytes).games.remove(0).unwrap();
        let replay = game.replay(game.rules().unwrap()).unwrap();
        assert!(replay.rejection.is_none(), "{name}");
        assert_eq!(replay.game.moves().to_string(), row[1], "{name}");
        assert!(stones(&game).starts_with(&points(&row[2])), "{name}");
        if name.ends_with(".lib") {
            let sgf = record::write(&[game], Format::Sgf).unwrap().text;
            assert_eq!(
                (sgf.matches(";B[").count() + sgf.matches(";W[").count()).to_string(),
                row[3],
                "{name}"
            );
            // Older versions have no node for the empty board.
            let (nodes, again) =
                (bytes[20..].strip_prefix(&[0, 0]).unwrap_or(&bytes[20..]), through_sgf(&bytes));
            assert_eq!(&again[22..], nodes, "{name}");
        }
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn the_notes_on_the_shared_imports_hold() {
    let sgf = |name: &str| run("convert - -", fs::read(data(&format!("imports/{name}"))).unwrap()).out;
    let last = |command: &str, name: &str| {
        run(command, fs::read(data(&format!("imports/{name}"))).unwrap()).events().pop().unwrap()
    };
    let labels = |sgf: String| sgf.split('[').filter(|value| value.as_bytes().get(2) == Some(&b':')).count();
    assert_eq!(labels(sgf("renlib-111127.lib")), 1666);
    assert_eq!(sgf("renlib-comments.lib").matches("]C[").count(), 2);
    assert_has(&sgf("renlib-pass.lib"), ";B[hh];W[ig];B[]");
    assert_eq!(last("replay - --json", "piskvork-five.rec")["result"], "first");
    let renju = last("replay - --json", "playok-2003-renju.txt");
    assert!(renju["recorded"] == "second" && renju["result"] == "unfinished");
    assert_has(&sgf("playok-2003-renju.txt"), ";XF[ji];XF[ii];B[ii];W[ji]");
    assert_has(&sgf("playok-2005-gomoku.txt"), "XC[white]");
    assert_eq!(last("replay - --json", "gomocup2025-caro-draw.psq")["result"], "draw");
    let diagram = read(fs::read(data("imports/diagram.txt")).unwrap(), Format::Diagram);
    let count = |side| diagram.setup().iter().filter(|stone| stone.1 == side).count();
    assert_eq!(
        (count(Side::First), count(Side::Second), diagram.first_to_move()),
        (30, 29, Some(Side::Second))
    );
    assert!(diagram.setup().contains(&(Point::new(6, 3), Side::First)));
}
