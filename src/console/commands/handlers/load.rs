//! `load` and `paste`: opening a record, to play on or to study.

use std::path::Path;

use super::study;
use crate::console::input::Reply;
use crate::console::state::{
    Arrival, CommandError, CommandResult, Console, Context, GameSession, Narrowing, Next, Subject,
};
use crate::i18n::Verb;
use crate::output::{Event, Problem};
use crate::record::{Cursor, MAX_BYTES};
use crate::rules::notation::is_space;
use crate::settings::{Overrides, Settings};
use crate::storage::{Loaded, OpenedFile, Origin, RecordFile};

pub fn load(context: &mut Context<'_>, path: &Path) -> CommandResult {
    let console = &mut *context.console;
    if let Subject::Study(session) = &mut context.subject {
        let id = study::load::open_paths(console, &[path.to_owned()], None, Overrides::default())?;
        session.narrowing = Narrowing::default();
        study::load::switch_to(console, session, id);
        return Ok(None);
    }
    let file = console.document.open_file(path, console.settings.size(), Overrides::default())?;
    let base = console.settings.clone();
    open_first_game(context, &file, &base)
}

/// What the text leaves open is as in the game on the board.
pub fn paste(context: &mut Context<'_>, text: Option<String>) -> CommandResult {
    let base = context.settings().clone();
    let text = match text {
        Some(text) => text,
        None => read_pasted_lines(context.console, &base)?,
    };
    let contents = RecordFile::pasted(Verb::Paste.name(), &text, base.size())?;
    let file = context.console.document.open_text(contents, Overrides::default());
    open_first_game(context, &file, &base)
}

/// Reads a game of a file, and says what had to be assumed.
pub fn read_game(
    console: &mut Console,
    file: &OpenedFile,
    number: usize,
    base: &Settings,
) -> Result<Loaded, Problem> {
    let loaded = file.contents.load(number, base, &file.flags)?;
    tell_assumptions(console, file, &loaded);
    Ok(loaded)
}

/// Warns of what a file left open.
pub fn tell_assumptions(console: &mut Console, file: &OpenedFile, loaded: &Loaded) {
    let encoding = file.contents.source.assumed_encoding();
    for assumption in encoding.into_iter().chain(loaded.assumptions.clone()) {
        console
            .dialogue
            .output
            .warn(&loaded.settings, &Problem::Assumed(assumption).at(&file.contents.path, 0));
    }
}

/// Plays on from a game of a file, whose moves are all legal.
pub fn play_on(console: &mut Console, file: &OpenedFile, number: usize, loaded: Loaded) -> Next {
    let cursor = Cursor::at_end(loaded.record, &loaded.replay.game);
    let id =
        console.document.add_game(cursor, loaded.settings.clone(), Some(Origin { file: file.id, number }));
    let session = GameSession::loaded(&console.document, id, loaded.settings);
    let arrival = Arrival::Loaded { path: file.contents.path.clone(), games: file.contents.source.games() };
    Next::Game(Box::new(session), arrival)
}

fn open_first_game(context: &mut Context<'_>, file: &OpenedFile, base: &Settings) -> CommandResult {
    let console = &mut *context.console;
    if let Subject::Study(session) = &mut context.subject {
        let id = study::load::open_first_readable_game(console, file, base)?;
        study::load::switch_to(console, session, id);
        return Ok(None);
    }
    let loaded = read_game(console, file, 1, base)?;
    if let Some(illegal) = Problem::in_record(&file.contents.path, &loaded, None) {
        return Err(Problem::NotLoaded(Box::new(illegal)).into());
    }
    Ok(Some(play_on(console, file, 1, loaded)))
}

/// The lines up to one with a single dot, or to the end of the input.
fn read_pasted_lines(console: &mut Console, settings: &Settings) -> Result<String, CommandError> {
    console.show(settings, Event::PasteNow);
    let mut text = String::new();
    let mut is_cut = false;
    // After a fault the rest is still read, so that none of it is taken for a command.
    loop {
        match console.read_pasted_line()? {
            Reply::Line(line) if matches!(line.trim_matches(is_space), "." | "。" | "．") => break,
            Reply::Line(line) if text.len() <= MAX_BYTES => {
                text.push_str(&line);
                text.push('\n');
            }
            // The reader refuses a text that is over the limit.
            Reply::Line(_) => {}
            Reply::TooLong(_) => is_cut = true,
            Reply::Cancelled { .. } => return Err(Problem::PasteCancelled.into()),
            Reply::End => break,
        }
    }
    if is_cut { Err(Problem::TooLong.into()) } else { Ok(text) }
}
