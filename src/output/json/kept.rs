//! The events of unfinished games and unsaved studies.

use std::borrow::Cow;

use serde::Serialize;

use super::lines::Lines;
use super::names;
use crate::output::event::KeptEvent;
use crate::storage::{KeptGame, KeptKind};

pub(super) fn write(out: &mut Lines, event: &KeptEvent<'_>) {
    match *event {
        KeptEvent::List(kept) => out.push(ListEvent { games: kept.iter().map(KeptFields::from).collect() }),
        KeptEvent::Discarded(kept) => out.push(DiscardedEvent { game: kept.into() }),
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "kept")]
struct ListEvent<'a> {
    games: Vec<KeptFields<'a>>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "discarded")]
struct DiscardedEvent<'a> {
    #[serde(flatten)]
    game: KeptFields<'a>,
}

#[derive(Serialize)]
struct KeptFields<'a> {
    kind: &'static str,
    width: i32,
    height: i32,
    rule: &'static str,
    players: &'a [Option<String>; 2],
    moves: usize,
    file: Option<Cow<'a, str>>,
    game: Option<usize>,
    age_seconds: u64,
}

impl<'a> From<&'a KeptGame> for KeptFields<'a> {
    fn from(kept: &'a KeptGame) -> Self {
        Self {
            kind: match kept.kind {
                KeptKind::Unfinished => "unfinished",
                KeptKind::Restarted => "restarted",
                KeptKind::Study => "study",
            },
            width: kept.settings.size().width(),
            height: kept.settings.size().height(),
            rule: names::rule(kept.settings.rule()),
            players: &kept.players,
            moves: kept.moves,
            file: kept.file.as_ref().map(|path| path.to_string_lossy()),
            game: kept.number,
            age_seconds: kept.age().as_secs(),
        }
    }
}
