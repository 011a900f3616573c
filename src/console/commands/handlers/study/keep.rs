//! `keep`, which writes the last analysis into the tree.

use super::change::change_and_show;
use super::show;
use crate::console::commands::handlers::openings;
use crate::console::state::{CommandResult, Context};
use crate::output::{Problem, ProofProblem, Remark};
use crate::rules::Restriction;

/// When an opening asks for a colour, the word means `stay`.
pub fn keep(context: &mut Context<'_>) -> CommandResult {
    let game = context.game()?.clone();
    if openings::step_due(&game).is_some_and(|step| matches!(step, Restriction::Choose(_))) {
        return openings::stay(context);
    }
    let (console, study) = context.in_study()?;
    let analysis = study.analysis.as_ref().filter(|analysis| analysis.game.has_same_position(&game));
    let mut lines = Vec::new();
    for candidate in analysis.iter().flat_map(|analysis| &analysis.candidates) {
        let comment = console.dialogue.output.analysis_comment(&study.settings, game.to_move(), candidate);
        // While an opening has steps to come, a line of plain moves soon stops being legal.
        let line = game.legal_start_of(&candidate.line).to_vec();
        if !line.is_empty() {
            lines.push((line, comment));
        }
    }
    if lines.is_empty() {
        return Err(Problem::from(ProofProblem::NothingToKeep).into());
    }
    change_and_show(console, study, |cursor, _| {
        for (line, comment) in &lines {
            cursor.add_variation(game.history().len(), game.to_move(), line, comment);
        }
        Ok(())
    })?;
    show::remark(console, study, Remark::AnalysisKept);
    Ok(None)
}
