//! Making moves and taking them back.

use std::io::Write;

use super::Session;
use crate::console::dialogue::{Halt, refuse};
use crate::console::input::Input;
use crate::console::json::Event;
use crate::console::refusal::Refusal;
use crate::console::report::numbered;
use crate::rules::notation::{self, Entry};
use crate::rules::{Action, Restriction};

impl<I: Input, W: Write> Session<I, W> {
    pub(super) fn move_prompt(&self) -> String {
        let look = self.look();
        let (words, side) = (look.words, look.actor(&self.game));
        let (first, second) = look.order.arrange(words.column(), words.row());
        match (self.half_move, self.game.restriction()) {
            (Some(number), _) => words.second_number_prompt(side, first, number, second),
            (None, Some(Restriction::Centre)) => words.centre_prompt(side, look.point(look.size.centre())),
            (None, Some(Restriction::Outside { side: square, .. })) => words.outside_prompt(side, square),
            (None, Some(Restriction::Choose(choices))) => words.choice_prompt(side, words.choices(choices)),
            (None, _) if self.game.colours_are_open() => {
                words.setting_prompt(side, look.side(self.game.to_move()))
            }
            (None, _) => {
                let (first, second) = look.written_order().arrange(words.column(), words.row());
                words.move_prompt(side, format!("{first} {second}"))
            }
        }
    }

    /// A line that is not a command. `half_move` is a number that came alone on the line before.
    pub(super) fn typed_moves(&mut self, line: &str, half_move: Option<i32>) -> Result<(), Halt> {
        let look = self.look();
        let entry =
            notation::parse(line, look.order).map_err(|error| Refusal::syntax(&look, &error, line))?;
        let place = |column, row| Action::Place(look.point_at(column, row));
        match (entry, half_move) {
            (Entry::Moves(moves), _) => self.act(
                moves.into_iter().map(|written| (place(written.column, written.row), &line[written.span])),
            ),
            (Entry::Number(second), Some(first)) => {
                let (column, row) = look.order.arrange(first, second);
                self.act([(place(column, row), format!("{first} {line}").as_str())])
            }
            (Entry::Number(_), None)
                if let Some(choose @ Restriction::Choose(_)) = self.game.restriction() =>
            {
                Err(Refusal::illegal(
                    &look,
                    &self.game,
                    Action::Pass,
                    line,
                    crate::rules::Illegal::Opening(choose),
                )
                .into())
            }
            (Entry::Number(first), None) => {
                let (last, _) = look.order.arrange(look.size.width(), look.size.height());
                if !(1..=last).contains(&first) {
                    return Err(Refusal::off_board(&look, line).into());
                }
                self.half_move = Some(first);
                Ok(())
            }
        }
    }

    /// An action that has a command of its own, which may be typed at the menu.
    pub(super) fn command_action(&mut self, action: Action) -> Result<(), Halt> {
        self.look_at_game()?;
        if self.is_suspended() {
            return refuse(self.words().resume_first());
        }
        self.act([(action, "")])
    }

    /// Plays actions, each with its text, up to the first that the rules refuse.
    pub(super) fn act<'a>(
        &mut self,
        actions: impl IntoIterator<Item = (Action, &'a str)>,
    ) -> Result<(), Halt> {
        let mut actions: Vec<(Action, &str)> = actions.into_iter().collect();
        if self.solving.is_some() {
            // The defence is the computer's, so a line holds one move.
            if let Some((_, typed)) = actions.get(1) {
                return refuse(self.words().one_move_only(crate::text::quoted(typed)));
            }
            if let Some(&(action, _)) = actions.first().filter(|(action, _)| self.game.check(*action).is_ok())
                && !self.keeps_the_win(action)?
            {
                actions.clear();
            }
        }
        let before = self.game.history().len();
        let result = actions.into_iter().try_for_each(|(action, typed)| match self.game.play(action) {
            Ok(_) => Ok(()),
            Err(cause) => Err(Refusal::illegal(&self.look(), &self.game, action, typed, cause).into()),
        });
        self.report_turns_since(before);
        result
    }

    /// Tells of the turns after the first `before`, with one board for all of them.
    pub(super) fn report_turns_since(&mut self, before: usize) {
        let look = self.look();
        let total = self.game.history().len();
        if total == before {
            return;
        }
        self.played = true;
        self.keep();
        let screen = &mut self.dialogue.screen;
        for (index, (number, turn)) in numbered(&self.game).enumerate().skip(before) {
            screen.turn_event(turn, number);
            if index + 1 == total && turn.action.point().is_some() {
                screen.board(&look, &self.game);
            }
            screen.turn(&look, turn, number);
        }
        screen.remarks(&look, &self.game);
        if let Some(Restriction::Choose(choices)) = self
            .game
            .restriction()
            .filter(|_| self.game.outcome().is_none() && !look.computer.plays(self.game.to_act()))
        {
            screen.say(look.words.explain_choices(choices));
        }
        self.conclude();
    }

    pub(super) fn undo(&mut self, count: usize) -> Result<(), Halt> {
        let look = self.look_at_game()?;
        // Against the computer, only the player's own turns count, so the turn comes back to them.
        let turns = self.game.history().iter().enumerate().rev();
        let own = turns.filter(|(_, turn)| !(self.has_opponent() && self.is_computer(turn.seat)));
        let Some((kept, _)) = own.take(count).last() else { return refuse(look.words.nothing_to_undo()) };
        self.return_to_game();
        while self.game.history().len() > kept {
            self.game.undo();
        }
        self.machine.paused = self.begun_with.computer == crate::settings::Computer::Both;
        self.keep();
        self.event(&Event::Undo { moves: self.game.moves() });
        self.dialogue.screen.board(&look, &self.game);
        self.say(match self.game.moves() {
            0 => look.words.back_to_start(),
            moves => look.words.back_to_move(moves),
        });
        Ok(())
    }

    pub(super) fn redo(&mut self, count: usize) -> Result<(), Halt> {
        let look = self.look_at_game()?;
        if self.game.undone().next().is_none() {
            return refuse(look.words.nothing_to_redo());
        }
        self.return_to_game();
        let before = self.game.history().len();
        for _ in 0..count {
            if self.game.redo().is_none() {
                break;
            }
            while self.has_opponent() && self.is_computer(self.game.to_act()) && self.game.redo().is_some() {}
        }
        self.report_turns_since(before);
        Ok(())
    }
}
