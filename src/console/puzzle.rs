//! A puzzle: the solver must keep a proven win, against the most stubborn defence.

use super::command::Command;
use super::context::Console;
use super::dialogue::{Halt, Leave};
use super::next::{Next, Step};
use super::play::Play;
use super::table::Table;
use super::{advice, computer, practice, turns};
use crate::coach::cause;
use crate::coach::progress::Ending;
use crate::coach::puzzle::{Attempt, attempt, stubborn_defence};
use crate::engine::Value;
use crate::output::{Event, Problem};
use crate::rules::{Action, Point};

/// How much of a refutation is shown when it proves nothing.
const REFUTATION_SHOWN: usize = 4;

pub(super) struct Puzzle<'a> {
    pub console: &'a mut Console,
    pub table: &'a mut Table,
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

    /// Only the moves are judged otherwise than in a game.
    fn solvers_turn(&mut self) -> Step {
        match turns::read(self.console, self.table)? {
            Some(Command::Act(actions)) => self.try_move(actions)?,
            Some(Command::Go) if !self.table.paused => {
                let actions = advice::hint(self.console, self.table, true)?.actions;
                self.try_move(Command::untyped(actions))?;
            }
            Some(command) => return Play { console: self.console, table: self.table }.carry_out(command),
            None => {}
        }
        Ok(None)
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
        let (game, known) = (self.table.game(), self.table.known_proof());
        let better = known.line.first().copied();
        self.console.dialogue.output.flush();
        match attempt(self.console.machine.engine(), game, point, &known) {
            Attempt::Keeps(rest) => {
                self.table.learn(
                    &rest.preceded(point, true),
                    better.filter(|&own| own != point).map(|_| known.moves),
                );
                true
            }
            Attempt::Refuted(analysis) => {
                let shown = if analysis.value == Value::Win { usize::MAX } else { REFUTATION_SHOWN };
                let line: Vec<Point> = std::iter::once(point).chain(analysis.line).take(shown).collect();
                let cause = &cause::missed(self.console.machine.engine(), game, &known);
                self.console.show(
                    self.table,
                    Event::Refuted { game, line: &line, value: analysis.value, better, cause },
                );
                practice::count(self.console, self.table, Ending::Lost);
                false
            }
        }
    }

    fn defend(&mut self) -> Result<(), Halt> {
        let defence =
            stubborn_defence(self.console.machine.engine(), self.table.game(), &self.table.known_proof());
        let promised = self.table.learn(&defence, None);
        computer::take_turn(self.console, self.table, defence.line.first().copied().map(Action::Place))?;
        // A solver who has taken a longer way is told how long it is now.
        let moves = self.table.known_proof().moves;
        if promised.is_some_and(|before| moves >= before) {
            self.console.show(self.table, Event::Detour { moves });
        }
        Ok(())
    }
}
