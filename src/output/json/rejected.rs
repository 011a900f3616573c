//! The `rejected` event, and the name of every problem.

use std::io;

use serde::Serialize;

use super::lines::Lines;
use crate::i18n::Verb;
use crate::output::problem::{Problem, Reason, StudyProblem};
use crate::output::{LessonProblem, ProofProblem};
use crate::storage::{Fault, OverwriteKind};

#[derive(Serialize)]
#[serde(tag = "event", rename = "rejected")]
struct RejectedEvent {
    input_line: usize,
    reason: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    command: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<usize>,
}

pub(super) fn typed_line(
    out: &mut Lines,
    problem: &Problem,
    input_line: usize,
    command: Option<&'static str>,
) {
    // A move's `reason` says enough, except that `syntax` would hide why a letter is not taken.
    let has_cause = command.is_some() || matches!(problem.root_cause(), Problem::LetterOnNumbers(_));
    out.push(RejectedEvent {
        input_line,
        reason: reason(problem),
        command,
        cause: has_cause.then(|| cause(problem)),
        number: None,
    });
}

pub(super) fn recorded_move(out: &mut Lines, problem: &Problem, input_line: usize, number: usize) {
    out.push(RejectedEvent {
        input_line,
        reason: reason(problem),
        command: None,
        cause: None,
        number: Some(number),
    });
}

pub(super) fn reason(problem: &Problem) -> &'static str {
    match problem.reason() {
        Reason::Syntax => "syntax",
        Reason::OffBoard => "off-board",
        Reason::Occupied => "occupied",
        Reason::Opening => "opening",
        Reason::Forbidden => "forbidden",
        Reason::TooLong => "too-long",
        Reason::GameOver => "game-over",
    }
}

fn cause(problem: &Problem) -> &'static str {
    match problem {
        // These only say where another problem arose.
        Problem::InFile { cause: inner, .. }
        | Problem::InManyFiles { cause: inner, .. }
        | Problem::InMovesFlag(inner)
        | Problem::MenuKeyInGame { cause: inner, .. }
        | Problem::NotLoaded(inner)
        | Problem::InVariation { cause: inner, .. }
        | Problem::IllegalInVariation { cause: inner, .. }
        | Problem::IllegalInRecord { cause: inner, .. } => cause(inner),

        Problem::File(error) | Problem::NotSaved(error) | Problem::ProgressUnread(error) => {
            file_cause(&error.fault)
        }
        Problem::Study(problem) => study_cause(problem),
        Problem::Proof(problem) => proof_cause(problem),
        Problem::Lesson(problem) => lesson_cause(problem),

        Problem::PassedOver { .. } => "passed-over",
        Problem::NoGamesFound => "no-games-found",
        Problem::TooLong => "too-long",
        Problem::Syntax(..) => "syntax",
        Problem::NotAStep(..) => "not-a-step",
        Problem::NotOnMenu(_) => "not-on-menu",
        Problem::NotAfterGame(_) => "not-after-game",
        Problem::UnknownWord(_) => "unknown-word",
        Problem::TakesNoArgument { .. } => "takes-no-argument",
        Problem::NoSuchTopic(_) => "no-such-topic",
        Problem::BadCount(_) => "bad-count",
        Problem::BadNumber(_) => "bad-number",
        Problem::NeedsArgument(Verb::Compare) => "needs-moves",
        Problem::NeedsArgument(_) => "needs-argument",
        Problem::NoSuchRow => "no-such-row",
        Problem::NoSuchColumn => "no-such-column",
        Problem::LetterOnNumbers(_) => "letter-on-numbers",
        Problem::OffBoard(_) => "off-board",
        Problem::RunTogether(_) => "run-together",
        Problem::Illegal { .. } => "illegal",
        Problem::OffersMiscounted { .. } => "offers-miscounted",
        Problem::TooLate => "too-late",
        Problem::GameOver => "game-over",
        Problem::NoGame => "no-game",
        Problem::InMenu => "in-menu",
        Problem::NoMoves => "no-moves",
        Problem::NothingToUndo => "nothing-to-undo",
        Problem::NothingToRedo => "nothing-to-redo",
        Problem::NothingToResume => "nothing-to-resume",
        Problem::InputEndedEarly => "input-ended-early",
        Problem::SwapInPlay => "swap-in-play",
        Problem::SwapAtChoice => "swap-at-choice",
        Problem::NotOnList { .. } => "not-on-list",
        Problem::UnknownSetting(_) => "unknown-setting",
        Problem::BadValue { .. } => "bad-value",
        Problem::Conflict(_) => "conflict",
        Problem::SettingNotStored(_) => "setting-not-stored",
        Problem::SettingsIgnored(_) => "settings-ignored",
        Problem::NeedsFile(_) => "needs-file",
        Problem::WouldOverwrite(question) => match question.kind {
            OverwriteKind::OtherFile { .. } | OverwriteKind::ChangedOnDisk { .. } => "exists",
            OverwriteKind::OwnMoves => "would-lose-moves",
        },
        Problem::LastSaveFailed(_) | Problem::WorkAtRisk => "not-saved",
        Problem::NotKept => "not-kept",
        Problem::Declined(_) => "declined",
        Problem::UnknownExtension(_) => "unknown-extension",
        Problem::ConvertsOntoItself(_) => "exists",
        Problem::NotGameOrFile(_) => "not-game-or-file",
        Problem::NoSuchMove { .. } => "no-such-move",
        Problem::OpeningList(_) => "not-an-opening",
        Problem::RemarksDropped => "remarks-dropped",
        Problem::Assumed(_) => "assumed",
        Problem::Notice(_) => "notice",
        Problem::PasteCancelled => "paste-cancelled",
        Problem::NoMoveString => "no-move-string",
        Problem::NoReview => "no-review",
        Problem::NoSuchMistake { .. } => "no-such-mistake",
        Problem::ProgressNotStored(_) => "progress-not-stored",
        Problem::NoMorePuzzles(_) => "no-more-puzzles",
        Problem::GameSkipped { .. } => "puzzle-skipped",
        Problem::NoPuzzle => "no-puzzle",
        Problem::PuzzleOver => "puzzle-over",
        Problem::NoWinInGame | Problem::NoDefenceInGame => "no-win-in-game",
        Problem::NotInPuzzle => "not-in-puzzle",
        Problem::NoPuzzleMade => "no-puzzle-made",
        Problem::NoPuzzleInFile | Problem::NoDefenceInFile => "no-puzzle-in-file",
        Problem::OneMoveOnly(_) => "one-move-only",
        Problem::MustBeStone => "must-be-stone",
        Problem::EngineNeedsFive => "engine-needs-five",
        Problem::Engine(_) => "engine",
    }
}

fn file_cause(fault: &Fault) -> &'static str {
    match fault {
        Fault::Io(error) if error.kind() == io::ErrorKind::NotFound => "not-found",
        Fault::Io(_) => "io",
        Fault::Unreadable { .. } => "unreadable",
        Fault::NoSuchGame { .. } => "no-such-game",
        Fault::Conflict(_) => "conflict",
        Fault::SetupDoesNotFit(_) => "setup-does-not-fit",
        Fault::Unwritable(_) | Fault::IsPicture | Fault::NeedsSgf => "unwritable",
        Fault::Syntax(_) => "syntax",
        Fault::BadValue { .. } => "bad-value",
        Fault::UnknownKey(_) => "unknown-key",
        Fault::BadField(_) => "bad-field",
        Fault::TooManyFiles => "too-many-files",
        Fault::TooManyGamesInAll => "too-many-games",
        Fault::StreamAmongFiles => "stream-among-files",
        Fault::LaterVersion(_) => "later-version",
    }
}

fn proof_cause(problem: &ProofProblem) -> &'static str {
    match problem {
        ProofProblem::InOpening => "in-opening",
        ProofProblem::Gap(..) | ProofProblem::Unfinished(..) | ProofProblem::OwnGap(..) => "proof-fails",
        ProofProblem::NotABook | ProofProblem::BookUnfinished => "not-a-book",
        ProofProblem::GameOver => "game-over",
        ProofProblem::NeedsSgf => "unwritable",
        ProofProblem::NothingToKeep => "no-analysis",
        ProofProblem::NoForbiddenPoints => "not-renju",
    }
}

fn lesson_cause(problem: &LessonProblem) -> &'static str {
    match problem {
        LessonProblem::NoSuchLesson(_) => "no-such-lesson",
        LessonProblem::NotInLesson => "not-in-lesson",
        LessonProblem::Solved => "exercise-solved",
        LessonProblem::OneMoveOnly(_) => "one-move-only",
    }
}

fn study_cause(problem: &StudyProblem) -> &'static str {
    match problem {
        StudyProblem::NumberAlone(_) => "number-alone",
        StudyProblem::NotInStudy => "not-in-study",
        StudyProblem::AtEnd | StudyProblem::AtEndButKnown => "at-end",
        StudyProblem::AtStart => "at-start",
        StudyProblem::NeedsMoveNumber => "needs-move-number",
        StudyProblem::NoSuchMove { .. } => "no-such-move",
        StudyProblem::NoSuchVariation { .. } => "no-such-variation",
        StudyProblem::NothingToDelete => "nothing-to-delete",
        StudyProblem::NoComment => "no-comment",
        StudyProblem::BelongsElsewhere => "belongs-elsewhere",
        StudyProblem::NoMoveToMark | StudyProblem::NoStoneToLabel => "no-move-here",
        StudyProblem::NoMark => "no-mark",
        StudyProblem::NoLabel => "no-label",
        StudyProblem::CannotTurn => "cannot-turn",
        StudyProblem::NotFound { .. } | StudyProblem::FoundIsDeleted => "not-on-list",
        StudyProblem::NothingToDiscard => "nothing-to-discard",
        StudyProblem::BadSetup => "bad-setup",
        StudyProblem::NoFile => "no-file",
        StudyProblem::NoSuchGame { .. } => "no-such-game",
        StudyProblem::NoSuchPlayer(_) => "no-such-player",
        StudyProblem::NoSuchPage { .. } => "no-such-page",
        StudyProblem::Unplayable { .. } => "unplayable",
        StudyProblem::MoreFlaws { .. } => "more-flaws",
    }
}
