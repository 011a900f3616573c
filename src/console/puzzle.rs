//! A puzzle: the solver must keep a proven win, against the most stubborn defence.

use super::command::Command;
use super::context::Console;
use super::dialogue::{Halt, Leave};
use super::next::{Next, Step};
use super::play::Play;
use super::solving::Solving;
use super::table::Table;
use super::{anywhere, computer, turns};
use crate::coach::hint::Purpose;
use crate::coach::puzzle::{Attempt, attempt, stubborn_defence};
use crate::engine::Value;
use crate::output::{Event, Problem};
use crate::rules::{Action, Point};

/// How much of a refutation is shown when it proves nothing.
const REFUTATION_SHOWN: usize = 4;

pub(super) struct Puzzle<'a> {
    pub console: &'a mut Console,
    pub table: &'a mut Table,
    pub solving: &'a mut Solving,
}

impl Puzzle<'_> {
    pub fn run(mut self) -> Result<Next, Leave> {
        while !self.table.is_over() {
            let step = if self.table.is_computers_turn() {
                self.defend().map(|()| None)
            } else {
                self.solvers_turn()
            };
            if let Some(next) = self.console.settle(Some(self.table), step)? {
                return Ok(next);
            }
        }
        Ok(Next::GameOver)
    }

    fn solvers_turn(&mut self) -> Step {
        match turns::read(self.console, self.table)? {
            None => {}
            Some(Command::Act(actions)) => self.try_move(actions)?,
            Some(Command::Go) if std::mem::take(&mut self.table.paused) && self.table.is_computers_turn() => {
            }
            Some(Command::Go) => {
                let (action, _) = self.advice()?;
                self.try_move(vec![(action, String::new())])?;
            }
            Some(Command::Hint) => {
                let (action, purpose) = self.advice()?;
                self.console.show(self.table, Event::Hint(action, purpose));
            }
            Some(Command::General(command)) => {
                return anywhere::carry_out(self.console, Some(self.table), Some(self.solving), command);
            }
            Some(command) => return Play { console: self.console, table: self.table }.carry_out(command),
        }
        Ok(None)
    }

    fn advice(&mut self) -> Result<(Action, Purpose), Halt> {
        let known = self.solving.known_proof(self.table.game());
        match known.line[..] {
            [first, _, ..] => Ok((Action::Place(first), Purpose::ForcedWin(known.moves))),
            _ => computer::advice(self.console, self.table),
        }
    }

    fn try_move(&mut self, actions: Vec<(Action, String)>) -> Result<(), Problem> {
        let is_legal = |action| self.table.game().check(action).is_ok();
        match actions[..] {
            // The defence is the computer's, so a line holds one move.
            [_, (_, ref typed), ..] => Err(Problem::OneMoveOnly(typed.clone())),
            [(Action::Pass, _)] if is_legal(Action::Pass) => Err(Problem::MustBeStone),
            [(action @ Action::Place(point), _)] if is_legal(action) && !self.keeps_the_win(point) => Ok(()),
            _ => turns::act(self.console, self.table, actions),
        }
    }

    /// A move that does not is shown its refutation.
    fn keeps_the_win(&mut self, point: Point) -> bool {
        let game = self.table.game();
        let known = self.solving.known_proof(game);
        let better = known.line.first().copied();
        self.console.dialogue.output.flush();
        match attempt(self.console.machine.engine(), game, point, &known) {
            Attempt::Keeps(rest) => {
                self.solving.learn(game, &rest.preceded(point, true));
                self.solving.promised = better.filter(|&own| own != point).map(|_| known.moves);
                true
            }
            Attempt::Refuted(analysis) => {
                let shown = if analysis.value == Value::Win { usize::MAX } else { REFUTATION_SHOWN };
                let line: Vec<Point> = std::iter::once(point).chain(analysis.line).take(shown).collect();
                self.console
                    .show(self.table, Event::Refuted { game, line: &line, value: analysis.value, better });
                false
            }
        }
    }

    fn defend(&mut self) -> Result<(), Halt> {
        let game = self.table.game();
        let defence = stubborn_defence(self.console.machine.engine(), game, &self.solving.known_proof(game));
        self.solving.learn(game, &defence);
        computer::take_turn(self.console, self.table, defence.line.first().copied().map(Action::Place))?;
        // A solver who has taken a longer way is told how long it is now.
        let moves = self.solving.known_proof(self.table.game()).moves;
        if self.solving.promised.take().is_some_and(|before| moves >= before) {
            self.console.show(self.table, Event::Detour { moves });
        }
        Ok(())
    }
}
