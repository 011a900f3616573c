//! The file that `solve --save` writes a proof to, finished or not.

use std::path::{Path, PathBuf};

use crate::cli::position::Subject;
use crate::output::{Event, Problem, ProofEvent, ProofProblem};
use crate::platform::failure::Failure;
use crate::record::{Format, NodeId, Record, write_records};
use crate::solve::{
    ProofTree, Summary, Unfinished, check_record, has_proof, is_unfinished_proof, read_unfinished,
    start_of_proof,
};
use crate::storage::{Export, Fault, RecordFile, is_picture, is_standard_stream, write_settings};

pub(super) struct ProofFile {
    path: PathBuf,
    export: Export,
    earlier_work: Option<Unfinished>,
    has_work: bool,
}

impl ProofFile {
    /// Refuses a file that may not be replaced, before any time has been spent on a proof.
    pub fn open(subject: &mut Subject, path: &Path, force: bool) -> Result<Self, Failure> {
        let context = &subject.context;
        if is_standard_stream(path) {
            return Err(context.misused(Problem::NeedsFile("--save")));
        }
        if Format::of_path(path).unwrap_or_default() != Format::Sgf || is_picture(path) {
            return Err(context.fail(Problem::from(ProofProblem::NeedsSgf).at(path, 0)));
        }
        let earlier_work = if force { None } else { earlier_work(subject, path) };
        let context = &mut subject.context;
        let export = if earlier_work.is_some() {
            context.tell(Event::Proof(ProofEvent::Resumed(path)));
            context.output.flush();
            context.document.resume_export(path)
        } else {
            context.document.options.force = force;
            context.document.begin_export(path)
        };
        let export = export.map_err(|error| context.fail(error))?;
        Ok(Self { path: path.to_owned(), export, has_work: earlier_work.is_some(), earlier_work })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the file holds the work so far.
    pub fn has_work(&self) -> bool {
        self.has_work
    }

    pub fn take_earlier_work(&mut self) -> Option<Unfinished> {
        self.earlier_work.take()
    }

    pub fn save_unfinished(&mut self, subject: &mut Subject, unfinished: &Unfinished) -> Result<(), Failure> {
        let words = |note| subject.context.output.proof_comment(&subject.settings, note);
        match ProofTree::of_unfinished(&subject.game, &unfinished.strategy, &words) {
            Ok(tree) => self.save(subject, tree.record),
            // The file keeps the last part that was small enough, which is not all the work.
            Err(_) => {
                self.has_work = false;
                Ok(())
            }
        }
    }

    pub fn save(&mut self, subject: &mut Subject, mut record: Record) -> Result<(), Failure> {
        let context = &mut subject.context;
        write_settings(&mut record.header, &subject.settings);
        let written = write_records(&[record], Format::Sgf)
            .map_err(|error| context.fail(Problem::NotSaved(Fault::Unwritable(error).at(&self.path, 0))))?;
        context.document.export(&mut self.export, written.bytes()).map_err(|error| context.fail(error))?;
        context.report_save(Vec::new());
        self.has_work = true;
        Ok(())
    }
}

/// What a file proves, if it has a whole proof of the subject's position.
pub(super) fn finished_proof(subject: &Subject, path: &Path) -> Option<Summary> {
    let (record, start) = proof_of_position(subject, path)?;
    check_record(&record, start, &subject.game).ok()
}

/// The unfinished proof of the subject's position, if that is what a file holds.
fn earlier_work(subject: &Subject, path: &Path) -> Option<Unfinished> {
    let (record, start) =
        proof_of_position(subject, path).filter(|(record, _)| is_unfinished_proof(record))?;
    let (winner, strategy) = read_unfinished(&record, start, &subject.game)?;
    Some(Unfinished { winner, strategy })
}

/// A file's one game with the start of its proof, if that is at the subject's position.
fn proof_of_position(subject: &Subject, path: &Path) -> Option<(Record, NodeId)> {
    let Subject { context, game, settings } = subject;
    if !path.is_file() {
        return None;
    }
    let file = RecordFile::open(path, None, settings.size()).ok().filter(|file| file.source.games() == 1)?;
    let loaded = file.load(1, settings, &context.flags).ok()?;
    let (start, moves) = start_of_proof(&loaded.record);
    let is_of_position = has_proof(&loaded.record) && loaded.after(Some(moves)).has_same_position(game);
    is_of_position.then_some((loaded.record, start))
}
