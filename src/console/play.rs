//! A game: each side moves in turn, until it is over.

use super::command::{About, Command, General};
use super::context::Console;
use super::dialogue::Leave;
use super::next::{Next, Step};
use super::table::Table;
use super::{advice, anywhere, computer, draw, set, start, steps, turns};
use crate::output::{Event, Place, Problem};

pub(super) struct Play<'a> {
    pub console: &'a mut Console,
    pub table: &'a mut Table,
}

impl Play<'_> {
    pub fn run(mut self) -> Result<Next, Leave> {
        let next = self.take_turns();
        turns::stop_clock(self.console, self.table);
        next
    }

    fn take_turns(&mut self) -> Result<Next, Leave> {
        while !self.table.is_over() {
            turns::start_clock(self.console, self.table);
            let typed_labels = self.table.settings.typed_labels;
            let turns_before = self.table.game().history().len();
            let step = if turns::flag_falls(self.console, self.table) {
                Ok(None)
            } else if self.table.is_computers_turn() {
                computer::take_turn(self.console, self.table, None).map(|()| None)
            } else {
                self.players_turn()
            };
            let had_no_effect = step.is_err() && self.table.game().history().len() == turns_before;
            if let Some(next) = self.console.settle(Some(self.table), step)? {
                return Ok(next);
            }
            // The board on the screen still has its labels, so a refused move chooses none.
            if had_no_effect {
                self.table.settings.typed_labels = typed_labels;
            }
        }
        Ok(Next::GameOver)
    }

    fn players_turn(&mut self) -> Step {
        let entry = turns::read(self.console, self.table);
        let is_late = turns::flag_falls(self.console, self.table);
        match entry? {
            None => Ok(None),
            Some(Command::General(General::About(About::Board))) if is_late => Ok(None),
            Some(Command::General(General::Swap)) if is_late => Err(Problem::TooLate.into()),
            // A late `quit` or `save` still does what it says.
            Some(command) if !is_late || matches!(command, Command::General(_)) => self.carry_out(command),
            Some(_) => Err(Problem::TooLate.into()),
        }
    }

    pub fn carry_out(&mut self, command: Command) -> Step {
        let (console, table) = (&mut *self.console, &mut *self.table);
        let sees = console.dialogue.output.can_ask();
        match steps::meant(table.game(), command, sees)? {
            Command::Act(actions) if !advice::is_meant(console, table, &actions)? => {}
            Command::Act(actions) => turns::act(console, table, actions)?,
            Command::Step(step) => turns::act(console, table, steps::actions(table.game(), step, sees)?)?,
            Command::Number(number, text) => turns::begin_move(table, number, text)?,
            Command::Unknown(line, error) => Err(Problem::Syntax(line, error))?,
            Command::Undo(count) => turns::undo(console, table, count)?,
            Command::Redo(count) => turns::redo(console, table, count)?,
            Command::Hint => {
                let hint = advice::hint(console, table, false)?;
                console.show(table, Event::Hint(table.game(), &hint));
            }
            Command::Go if std::mem::take(&mut table.paused) && table.is_computers_turn() => {}
            Command::Go => {
                let actions = advice::hint(console, table, true)?.actions;
                turns::act(console, table, Command::untyped(actions))?;
            }
            Command::Draw => draw::offer(console, table)?,
            Command::Help(topic) => {
                let place = Place { game: Some(table.game()), has_puzzle: table.solving().is_some() };
                console.show(table, Event::Help(topic, place))
            }
            Command::Rules => console.show(table, Event::Rules(table.game().rules())),
            Command::Resume if table.solving().is_some() && table.game().moves() > 0 => {
                return Ok(Some(Next::Resume));
            }
            Command::Resume => {
                // The game in play is stored too, so another `resume` comes back to it.
                let this_one = (!table.game().history().is_empty()).then_some(Next::Resume);
                return Ok(Some(start::stored_game(console).or(this_one).ok_or(Problem::NothingToResume)?));
            }
            Command::Set(command) => {
                return set::set(console, Some(table), command)?
                    .map_or(Ok(None), |scope| set::take_effect(console, table, scope));
            }
            Command::General(General::Swap) if table.has_persons_move() => Err(Problem::SwapInPlay)?,
            Command::General(command) => return anywhere::carry_out(console, Some(table), command),
        }
        Ok(None)
    }
}
