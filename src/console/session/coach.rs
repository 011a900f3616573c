//! The commands that look at the game without changing it.

use std::io::Write;

use super::Session;
use crate::Failure;
use crate::coach::threats::threats;
use crate::console::commands::normalise;
use crate::console::dialogue::{Halt, Leave, refuse};
use crate::console::input::Input;
use crate::console::refusal::Refusal;
use crate::console::review::{annotate, illustrated};

impl<I: Input, W: Write> Session<I, W> {
    pub(super) fn threats(&mut self) -> Result<(), Halt> {
        let look = self.look_at_game()?;
        let found = threats(self.machine.engine(), &self.game);
        self.dialogue.screen.threats(&look, &self.game, &found);
        Ok(())
    }

    /// `review`, perhaps with a file to write it to.
    pub(super) fn review(&mut self, file: &str) -> Result<(), Halt> {
        let (look, environment) = (self.look_at_game()?, self.dialogue.environment);
        if self.game.moves() == 0 {
            return refuse(look.words.no_moves_yet());
        }
        let path = (!file.is_empty()).then(|| self.writable(file)).transpose()?;
        let (review, interrupted) =
            self.dialogue.screen.review(&look, &self.game, self.begun_with.limits(), environment.watched);
        // At a terminal the boards would push the graph off the screen, so they come one by one.
        let paged =
            environment.interactive && environment.watched && look.sighted && !self.dialogue.screen.is_json();
        if paged {
            self.dialogue.screen.mistakes_in_brief(&look, &review);
        } else {
            self.dialogue.screen.mistakes(&look, &review);
        }
        if let Some(path) = path {
            let mut record = self.record();
            annotate(&mut record, &look, &review);
            self.write_record(&path, record)?;
        }
        for mistake in illustrated(&review).into_iter().filter(|_| paged) {
            if !self.dialogue.pause(&look.words.next_diagram(mistake.number()), look.words)? {
                break;
            }
            self.dialogue.screen.illustrate(&look, mistake);
        }
        if interrupted && !environment.interactive {
            Err(Leave::from(Failure::Interrupted).into())
        } else {
            Ok(())
        }
    }

    pub(super) fn read_row(&mut self, label: &str) -> Result<(), Halt> {
        let look = self.look_at_game()?;
        let row = normalise(label).parse().ok().filter(|row| (1..=look.size.height()).contains(row));
        let row = row.ok_or_else(|| {
            Refusal::command(look.words.name_a_line(look.words.row_range(look.size.height())))
        })?;
        self.dialogue.screen.row(&look, &self.game, look.row_label(row));
        Ok(())
    }

    pub(super) fn read_column(&mut self, label: &str) -> Result<(), Halt> {
        let (look, label) = (self.look_at_game()?, normalise(label));
        let (words, last) = (look.words, look.size.width());
        let column = match *label.as_bytes() {
            [letter @ b'a'..=b'z'] => Some(i32::from(letter - b'a') + 1),
            _ => label.parse().ok(),
        };
        let range = || words.column_range(look.column_label(1), look.column_label(last));
        let x = column
            .filter(|x| (1..=last).contains(x))
            .ok_or_else(|| Refusal::command(words.name_a_line(range())))?;
        self.dialogue.screen.column(&look, &self.game, x);
        Ok(())
    }
}
