//! `inarow solve`.

mod book;
mod proof_file;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;

use self::proof_file::{ProofFile, finished_proof};
use super::context::Context;
use super::groups::{CommonArgs, RecordArgs, counting_number};
use super::position::{Subject, SubjectArgs};
use super::setting_flags::{DISPLAY, RULES, SettingFlags, SettingKeys};
use crate::console::check_solvable;
use crate::engine::cores;
use crate::output::{Event, Problem, ProofEvent, ProofProblem, Resumption, Unsolved};
use crate::platform::failure::Failure;
use crate::platform::signals;
use crate::record::Record;
use crate::settings::{Key, seconds};
use crate::solve::{
    Conclusion, Job, ProofTree, Strategy, WriteFailure, check_record, has_proof, is_unfinished_proof,
    start_of_proof,
};

/// Unfinished work is first saved after this time. A save interrupts the searches, so later ones
/// wait until the time has grown by half.
const FIRST_SAVE: Duration = Duration::from_secs(60);

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    subject: SubjectArgs,
    /// Write the proof to this SGF file, or go on with the unfinished proof that it has
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Replace a file that exists already
    #[arg(long)]
    force: bool,
    /// Stop after so many seconds [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = time_limit)]
    time: Option<Duration>,
    /// Use so many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = counting_number)]
    threads: Option<NonZeroUsize>,
    /// Verify the proof in this file
    #[arg(long, value_name = "FILE", group = "other_work", conflicts_with_all = POSITION_FLAGS, conflicts_with = "time")]
    check: Option<PathBuf>,
    /// Verify the book that proves Black's win in gomoku: the built-in one, or this file
    #[arg(long, value_name = "FILE", group = "other_work", conflicts_with_all = POSITION_FLAGS)]
    check_book: Option<Option<PathBuf>>,
    /// With --check-book, verify only every Nth position
    #[arg(long, value_name = "N", requires = "check_book", value_parser = counting_number)]
    sample: Option<NonZeroUsize>,
    /// Make that book from nothing, or go on with the one in this file
    #[arg(long, value_name = "FILE", group = "other_work", conflicts_with_all = POSITION_FLAGS)]
    make_book: Option<PathBuf>,
    #[command(flatten)]
    common: CommonArgs,
    #[command(flatten)]
    settings: SettingFlags<Self>,
}

const POSITION_FLAGS: [&str; 5] = ["subject", "moves", "load", "last_move", "save"];

impl SettingKeys for Solve {
    const KEYS: &[&[Key]] = &[RULES, DISPLAY];
}

fn time_limit(text: &str) -> Result<Duration, &'static str> {
    seconds(text).ok_or("give seconds, like 0.2, up to 86400")
}

/// What long work may use.
#[derive(Clone, Copy)]
struct Allowance {
    threads: usize,
    started: Instant,
    time: Option<Duration>,
}

impl Allowance {
    /// Whether the time is up, or Ctrl-C has been pressed.
    fn is_over(self) -> bool {
        signals::is_interrupted() || self.time.is_some_and(|time| self.started.elapsed() >= time)
    }
}

impl Solve {
    pub fn run(self, leading: CommonArgs) -> Result<(), Failure> {
        let (common, flags) = (self.common.after(leading), self.settings.overrides);
        let threads = self.threads.map_or_else(cores, |threads| threads.get().min(cores()));
        let allowance = Allowance { threads, started: Instant::now(), time: self.time };
        let record = self.subject.record();
        if let Some(path) = self.check {
            return check(Context::for_records(common, flags, record)?, &path);
        }
        if let Some(path) = self.check_book {
            let context = Context::for_records(common, flags, RecordArgs::default())?;
            return book::check(
                context,
                path.as_deref(),
                self.sample.map_or(1, NonZeroUsize::get),
                allowance,
            );
        }
        if let Some(path) = self.make_book {
            return book::make(
                Context::for_records(common, flags, RecordArgs::default())?,
                &path,
                self.force,
                allowance,
            );
        }
        let proof_start = |record: &Record| has_proof(record).then(|| start_of_proof(record).1);
        let mut subject = self.subject.open(common, flags, proof_start)?;
        check_solvable(&subject.game).map_err(|problem| subject.context.fail(problem))?;
        subject.context.settings = subject.settings.clone();
        if let Some(path) = self.save.as_deref().filter(|_| !self.force)
            && let Some(summary) = finished_proof(&subject, path)
        {
            subject.context.tell(Event::Proof(ProofEvent::Solved(&subject.game, &summary)));
            subject.context.tell(Event::Proof(ProofEvent::AlreadySaved(path)));
            return subject.context.finish_unless(false);
        }
        let file = match self.save {
            Some(path) => Some(ProofFile::open(&mut subject, &path, self.force)?),
            None => None,
        };
        solve(subject, file, allowance)
    }
}

fn solve(mut subject: Subject, mut file: Option<ProofFile>, allowance: Allowance) -> Result<(), Failure> {
    let earlier = file.as_mut().and_then(ProofFile::take_earlier_work);
    let mut job = Job::new(&subject.game, allowance.threads, earlier);
    let (conclusion, was_interrupted) =
        signals::stoppable(|| work(&mut subject, &mut job, file.as_mut(), allowance));
    let Subject { context, game, .. } = &mut subject;
    let unsolved = match conclusion? {
        // A first Ctrl-C must not cost the finished proof.
        Conclusion::Solved(strategy) => {
            return signals::stoppable(|| report_proof(subject, file, &strategy)).0;
        }
        Conclusion::InBook { moves } => {
            context.tell(Event::Proof(ProofEvent::InBook(game, moves)));
            return finish_without_tree(subject.context, file.is_some());
        }
        Conclusion::Draw => {
            context.tell(Event::Proof(ProofEvent::Draw));
            return finish_without_tree(subject.context, file.is_some());
        }
        Conclusion::Stopped => Unsolved::Stopped,
        Conclusion::GaveUp => Unsolved::GaveUp,
        Conclusion::TooLarge => Unsolved::TooLarge,
    };
    context.tell(Event::Proof(ProofEvent::Unsolved(unsolved)));
    if let Unsolved::Stopped = unsolved {
        match &file {
            Some(file) if file.has_work() => {
                context.tell(Event::Proof(ProofEvent::Resumable(Resumption::FromFile(file.path()))))
            }
            Some(_) => context.tell(Event::Proof(ProofEvent::NoTreeToSave)),
            None => context.tell(Event::Proof(ProofEvent::Resumable(Resumption::NotSaved))),
        }
    }
    subject.context.finish_unless(was_interrupted)?;
    Err(Failure::Reported)
}

fn finish_without_tree(mut context: Context, was_to_save: bool) -> Result<(), Failure> {
    if was_to_save {
        context.tell(Event::Proof(ProofEvent::NoTreeToSave));
    }
    context.finish_unless(false)
}

/// Runs the job to its end or to the end of the allowance, and saves it now and then.
fn work(
    subject: &mut Subject,
    job: &mut Job,
    mut file: Option<&mut ProofFile>,
    allowance: Allowance,
) -> Result<Conclusion, Failure> {
    loop {
        let elapsed = allowance.started.elapsed();
        let next_save = file.is_some().then(|| elapsed + FIRST_SAVE.max(elapsed / 2));
        let conclusion = job.run(&mut |status| {
            subject.context.output.show_proof_status(&subject.settings, status);
            !allowance.is_over() && next_save.is_none_or(|due| allowance.started.elapsed() < due)
        });
        let is_stopped = matches!(conclusion, Conclusion::Stopped);
        let is_solved = matches!(conclusion, Conclusion::Solved(_));
        if !is_solved && let (Some(file), Some(unfinished)) = (file.as_deref_mut(), job.unfinished()) {
            file.save_unfinished(subject, unfinished)?;
        }
        if !is_stopped || allowance.is_over() {
            return Ok(conclusion);
        }
    }
}

fn report_proof(mut subject: Subject, file: Option<ProofFile>, strategy: &Strategy) -> Result<(), Failure> {
    let Subject { context, game, settings } = &mut subject;
    let words = |note| context.output.proof_comment(settings, note);
    let (tree, summary) = match ProofTree::of_proof(game, strategy, &words) {
        Ok(written) => written,
        Err(WriteFailure::Refused(gap)) => {
            return Err(context.fail(ProofProblem::OwnGap(Box::new(game.clone()), gap)));
        }
        Err(WriteFailure::TooLarge) => {
            context.tell(Event::Proof(ProofEvent::Unsolved(Unsolved::TooLarge)));
            context.output.finish()?;
            return Err(Failure::Reported);
        }
    };
    context.tell(Event::Proof(ProofEvent::Solved(game, &summary)));
    if let Some(mut file) = file {
        file.save(&mut subject, tree.record)?;
        subject.context.tell(Event::SavedAs(file.path()));
    }
    subject.context.finish_unless(false)
}

fn check(mut context: Context, path: &Path) -> Result<(), Failure> {
    let file = context.read(path).map_err(|error| context.fail(error))?;
    let loaded = context.load(&file, context.record.game_number()).map_err(|error| context.fail(error))?;
    let (start, moves) = start_of_proof(&loaded.record);
    if let Some(illegal) = Problem::in_record(path, &loaded, Some(moves)) {
        return Err(context.fail(illegal));
    }
    let game = loaded.after(Some(moves));
    context.settings = loaded.settings;
    check_solvable(&game).map_err(|problem| context.fail(problem.at(path, 0)))?;
    match check_record(&loaded.record, start, &game) {
        Ok(summary) => context.tell(Event::Proof(ProofEvent::Checked(&game, &summary))),
        Err(gap) => {
            let problem = if is_unfinished_proof(&loaded.record) {
                ProofProblem::Unfinished
            } else {
                ProofProblem::Gap
            };
            return Err(context.fail(Problem::from(problem(Box::new(game), gap)).at(path, 0)));
        }
    }
    context.finish_unless(false)
}
