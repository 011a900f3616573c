//! `save`, and the question that comes before anything is overwritten. Every mode saves through here.

use std::path::{Path, PathBuf};

use crate::console::state::{CommandError, CommandResult, Console, Context, Snapshot, Subject};
use crate::i18n::{Language, is_name, yes_or_no};
use crate::output::{Event, Picture, Problem, Prompt, Remark, StudyEvent};
use crate::settings::Settings;
use crate::storage::{
    Answer, Consent, Document, GameId, Overwrite, OverwriteKind, SaveError, SaveReport, is_picture,
};

pub fn save(context: &mut Context<'_>, path: Option<PathBuf>) -> CommandResult {
    let id = prepare(context)?;
    let path = path.unwrap_or_else(|| context.console.document.default_path(id));
    if is_picture(&path) {
        draw(context, id, &path)?;
    } else {
        write(context, id, &path, None)?;
    }
    Ok(None)
}

/// Writes the position as it is on the screen. A picture cannot be opened again, so the game stays unsaved.
fn draw(context: &mut Context<'_>, id: GameId, path: &Path) -> Result<(), Problem> {
    let Snapshot { game, settings, .. } = context.snapshot()?;
    let console = &mut *context.console;
    let cursor = &console.document[id].cursor;
    let (labels, comment) = match &context.subject {
        Subject::Study(_) => (cursor.labels(), cursor.comment()),
        _ => (Vec::new(), None),
    };
    let picture = Picture {
        game: &game,
        labels: labels.iter().map(|(point, text)| (*point, text.as_str())).collect(),
        players: &cursor.record().header.players,
        comment,
    };
    let svg = console.dialogue.output.svg(&settings, &picture);
    let mut export = console.document.begin_export(path)?;
    console.document.export(&mut export, svg.as_bytes())?;
    console.show(&settings, Event::Saved { path, report: &SaveReport::default() });
    Ok(())
}

/// The game to save, with its header up to date.
pub fn prepare(context: &mut Context<'_>) -> Result<GameId, Problem> {
    match &mut context.subject {
        Subject::Study(study) => context.console.document.update_study_settings(study.id, &study.settings),
        subject => subject.session_mut().ok_or(Problem::NoGame)?.update_header(context.console),
    }
    context.subject.id().ok_or(Problem::NoGame)
}

/// Saves a game and says so. `consent` is the answer to a question that has been asked already.
pub fn write(
    context: &mut Context<'_>,
    id: GameId,
    path: &Path,
    consent: Option<Consent>,
) -> Result<(), CommandError> {
    let settings = context.settings().clone();
    let console = &mut *context.console;
    let (report, _) =
        with_consent(console, &settings, consent, |document, consent| document.save(id, path, consent))?;
    console.sync_files();
    console.show(&settings, Event::Saved { path, report: &report });
    if matches!(context.subject, Subject::Study(_)) {
        if report.is_excerpt {
            console.show(&settings, Event::Study(StudyEvent::Remark(Remark::SavedAlone)));
        }
        if console.document.has_other_unsaved_edits(id) {
            console.show(&settings, Event::Study(StudyEvent::Remark(Remark::OtherUnsaved)));
        }
    }
    Ok(())
}

/// Makes an attempt on a file, and asks the player whenever it would overwrite something. Returns
/// the answer too. A script cannot be asked, so there the question is a refusal.
pub fn with_consent<T>(
    console: &mut Console,
    settings: &Settings,
    mut consent: Option<Consent>,
    mut attempt: impl FnMut(&mut Document, Option<Consent>) -> Result<T, SaveError>,
) -> Result<(T, Option<Consent>), CommandError> {
    loop {
        match attempt(&mut console.document, consent) {
            Ok(done) => return Ok((done, consent)),
            Err(SaveError::WouldOverwrite(question)) if console.dialogue.output.can_ask() => {
                let line = console.ask(settings, Prompt::Overwrite(&question))?.unwrap_or_default();
                match read_answer(&line, &question) {
                    Some(answer) => consent = Some(question.answered(answer)),
                    None => return Err(Problem::Declined(question.path).into()),
                }
            }
            Err(error) => return Err(Problem::from(error).into()),
        }
    }
}

/// `None` leaves the file as it is.
fn read_answer(line: &str, question: &Overwrite) -> Option<Answer> {
    if yes_or_no(line) == Some(true) {
        // Where two versions of one game clash, the question is whether to keep both.
        let is_clash = matches!(question.kind, OverwriteKind::ChangedOnDisk { .. });
        return Some(if is_clash { Answer::KeepBoth } else { Answer::Replace });
    }
    if Language::all().any(|words| is_name(line, &words.answer_replace())) {
        return Some(Answer::Replace);
    }
    let is_add = Language::all().any(|words| is_name(line, &words.answer_add()));
    (is_add && question.can_keep_both()).then_some(Answer::KeepBoth)
}
