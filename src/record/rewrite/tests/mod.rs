mod library;
mod one_game;
mod sgf;

use encoding_rs::Encoding;

use super::{Replacement, Rewritten};
use crate::record::{Node, NodeId, Record, Source, WriteError, decode};
use crate::rules::{Action, Point, Size};

fn open(bytes: impl AsRef<[u8]>) -> Source {
    Source::new(bytes.as_ref(), None, Size::square(15)).unwrap()
}

fn open_as(bytes: &[u8], encoding: &'static Encoding) -> Source {
    Source::new(bytes, Some(encoding), Size::square(15)).unwrap()
}

fn game(bytes: impl AsRef<[u8]>) -> Record {
    open(bytes).game(0).unwrap()
}

fn encoded(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    decode::encode(text, encoding).unwrap()
}

/// The node after so many steps of the main line.
fn step(record: &Record, steps: usize) -> NodeId {
    record.main_line().nth(steps).unwrap()
}

fn play(record: &mut Record, x: i32, y: i32) -> NodeId {
    let last = record.main_line().last().unwrap();
    record.prepend(last, Node::new(Action::Place(Point::new(x, y)), None))
}

/// Saves the first game back after a change.
fn try_saving(source: &Source, change: impl FnOnce(&mut Record)) -> Result<Rewritten, WriteError> {
    let mut record = source.game(0).unwrap();
    change(&mut record);
    source.rewrite(&[Replacement { index: 0, record: &record }], &[])
}

fn saved(source: &Source, change: impl FnOnce(&mut Record)) -> Rewritten {
    try_saving(source, change).unwrap()
}
