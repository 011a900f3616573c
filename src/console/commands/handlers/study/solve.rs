//! `solve`, which proves the position in view and adds the proof to the tree.

use super::change::change_and_show;
use super::orientation;
use crate::console::state::{CommandResult, Console, Context, StoppedProof, StudySession};
use crate::engine::book::Book;
use crate::engine::cores;
use crate::output::{Event, Problem, ProofEvent, ProofProblem, Resumption, Unsolved};
use crate::platform::failure::Failure;
use crate::platform::signals;
use crate::rules::Game;
use crate::solve::{Conclusion, Job, ProofTree, Strategy, WriteFailure};

/// The lines of a proof need a game that goes on, and know nothing of an opening's steps.
pub fn check_solvable(game: &Game) -> Result<(), Problem> {
    if game.outcome().is_some() {
        Err(ProofProblem::GameOver.into())
    } else if game.restriction().is_some() && Book::shipped().length_of_win(game).is_none() {
        Err(ProofProblem::InOpening.into())
    } else {
        Ok(())
    }
}

pub fn solve(context: &mut Context<'_>) -> CommandResult {
    let (console, study) = context.in_study()?;
    check_solvable(console.document[study.id].cursor.game())?;
    orientation::restore_view(console, study);
    let game = console.document[study.id].cursor.game().clone();
    let earlier = study.stopped_proof.take_if(|stopped| stopped.game.has_same_position(&game));
    let threads = study.settings.threads.unwrap_or_else(cores);
    let mut job = Job::new(&game, threads, earlier.map(|stopped| stopped.unfinished));

    console.flush();
    let output = &mut console.dialogue.output;
    let (conclusion, was_interrupted) = signals::stoppable(|| {
        job.run(&mut |status| {
            output.show_proof_status(&study.settings, status);
            !signals::is_interrupted()
        })
    });
    let event = match conclusion {
        Conclusion::Solved(strategy) => return add_proof(console, study, &game, &strategy),
        Conclusion::InBook { moves } => ProofEvent::InBook(&game, moves),
        Conclusion::Draw => ProofEvent::Draw,
        Conclusion::Stopped => ProofEvent::Unsolved(Unsolved::Stopped),
        Conclusion::GaveUp => ProofEvent::Unsolved(Unsolved::GaveUp),
        Conclusion::TooLarge => ProofEvent::Unsolved(Unsolved::TooLarge),
    };
    console.show(&study.settings, Event::Proof(event));
    if was_interrupted && !console.dialogue.is_interactive() {
        return Err(Failure::Interrupted.into());
    }
    if let Some(unfinished) = job.unfinished().filter(|_| was_interrupted) {
        study.stopped_proof = Some(StoppedProof { game, unfinished: unfinished.clone() });
        console.show(&study.settings, Event::Proof(ProofEvent::Resumable(Resumption::InStudy)));
    }
    Ok(None)
}

fn add_proof(
    console: &mut Console,
    study: &mut StudySession,
    game: &Game,
    strategy: &Strategy,
) -> CommandResult {
    let words = |note| console.dialogue.output.proof_comment(&study.settings, note);
    let (tree, summary) = match ProofTree::of_proof(game, strategy, &words) {
        Ok(written) => written,
        Err(WriteFailure::Refused(gap)) => {
            return Err(Problem::from(ProofProblem::OwnGap(Box::new(game.clone()), gap)).into());
        }
        Err(WriteFailure::TooLarge) => {
            console.show(&study.settings, Event::Proof(ProofEvent::Unsolved(Unsolved::TooLarge)));
            return Ok(None);
        }
    };
    change_and_show(console, study, |cursor, _| {
        cursor.add_tree(&tree.record, tree.start);
        Ok(())
    })?;
    console.show(&study.settings, Event::Proof(ProofEvent::Solved(game, &summary)));
    console.show(&study.settings, Event::Proof(ProofEvent::AddedToTree));
    Ok(None)
}
