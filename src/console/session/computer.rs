//! The computer's turns, and its advice on the player's.

use std::io::Write;
use std::time::Duration;

use super::Session;
use crate::Failure;
use crate::coach::hint::{self, Purpose};
use crate::console::commands::{self, Command, Place};
use crate::console::dialogue::{Halt, Leave, refuse};
use crate::console::input::Input;
use crate::console::json::Event;
use crate::console::refusal::Refusal;
use crate::engine::{Engine, Level, Limits};
use crate::protocol::external::{External, Fault};
use crate::rules::{Action, Game, Illegal, Seat};
use crate::settings::{Computer, Key, Setting, Settings};
use crate::signals;

/// A hint is limited by nodes, so that it is the same each time.
const HINT_NODES: u64 = 600_000;
/// A person can wait for a slow engine, and has Ctrl-C.
const ENGINE_TOLERANCE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Machine {
    engine: Option<Engine>,
    pub external: Option<External>,
    /// This game's seed, unless the settings give one.
    pub seed: u64,
    /// The computer plays both sides, and waits for `go`.
    pub paused: bool,
    /// The last hint, and the game that it was for.
    hint: Option<(Game, (Action, Purpose))>,
}

impl Machine {
    pub fn new(command: Option<String>) -> Self {
        Self { external: command.map(|command| External::new(command, ENGINE_TOLERANCE)), ..Self::default() }
    }

    pub fn engine(&mut self) -> &mut Engine {
        self.engine.get_or_insert_with(|| Engine::with_stop(signals::stop_flag()))
    }
}

impl<I: Input, W: Write> Session<I, W> {
    pub(super) fn is_computer(&self, seat: Seat) -> bool {
        self.begun_with.computer.plays(seat)
    }

    /// Whether a person is playing against the computer.
    pub(super) fn has_opponent(&self) -> bool {
        self.begun_with.computer.is_opponent()
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        self.place == Place::Game && !self.machine.paused && self.is_computer(self.game.to_act())
    }

    pub(super) fn seed(&self) -> u64 {
        self.begun_with.seed.unwrap_or(self.machine.seed)
    }

    /// `computer`: a game against it, whatever the settings say of players.
    pub(super) fn challenge(&mut self, level: &str) -> Result<(), Halt> {
        let mut settings = if level.is_empty() {
            self.settings.clone()
        } else {
            self.changed(Setting::of(Key::Level), level)?
        };
        if settings.computer != Computer::First {
            settings = Settings { computer: Computer::Second, ..settings };
        }
        self.rematch = true;
        self.begin(Game::new(self.next_rules()), settings);
        Ok(())
    }

    /// Finds out before anybody plays whether `--engine` works.
    pub(super) fn start_external(&mut self) -> Result<(), Failure> {
        let (look, rules) = (self.look(), self.next_rules());
        let Some(external) = &mut self.machine.external else { return Ok(()) };
        let started = external.new_game(rules, &signals::stop_flag());
        started.map_err(|fault| {
            Failure::Failed(format!("{}: {}", crate::text::printable(&external.command), look.fault(&fault)))
        })
    }

    pub(super) fn computer_turn(&mut self) -> Result<(), Halt> {
        self.dialogue.screen.check().map_err(|error| Leave::from(Failure::output(error)))?;
        let (level, limits) = (self.begun_with.level, self.begun_with.limits());
        // Other engines know no opening rules, so those moves are made for them.
        let outsourced = self.game.restriction().is_none() && External::can_play(self.game.rules());
        let defence = self.puzzle_defence();
        let (action, interrupted) = match self.machine.external.as_mut().filter(|_| outsourced) {
            _ if let Some(defence) = defence => (defence, false),
            Some(external) => {
                self.dialogue.screen.flush();
                external.threads = self.begun_with.threads();
                match signals::stoppable(|| external.choose(&self.game, limits, &signals::stop_flag())) {
                    (Ok(action), interrupted) => (action, interrupted),
                    (Err(Fault::Abandoned), _) => {
                        self.say(self.words().engine_abandoned());
                        (self.think(level, Limits::nodes(10_000))?.0, true)
                    }
                    (Err(fault), _) => return Err(self.engine_failed(&fault)),
                }
            }
            None => self.think(level, level.within(limits))?,
        };
        if interrupted && !self.dialogue.environment.interactive {
            return Err(Leave::from(Failure::Interrupted).into());
        }
        let before = self.game.history().len();
        // Asking again would only get the same answer.
        self.game.play_recorded(action).map_err(|cause| {
            Leave::from(Failure::Failed(format!("the computer's move is illegal: {cause}")))
        })?;
        self.report_turns_since(before);
        self.note_detour();
        if interrupted && self.begun_with.computer == Computer::Both {
            self.machine.paused = true;
            self.say(self.words().paused());
        }
        Ok(())
    }

    /// A script fails. A player keeps the game, and the built-in engine takes over.
    fn engine_failed(&mut self, fault: &Fault) -> Halt {
        let (words, problem) = (self.words(), self.look().fault(fault));
        self.machine.external = None;
        if self.dialogue.environment.interactive {
            Refusal::command(words.engine_replaced(problem)).into()
        } else {
            Leave::from(Failure::Failed(problem)).into()
        }
    }

    /// The built-in engine's choice, and whether Ctrl-C cut it short.
    fn think(&mut self, level: Level, limits: Limits) -> Result<(Action, bool), Halt> {
        self.consult(|engine, game, seed, progress| engine.choose(game, level, limits, seed, progress))
    }

    /// Asks the engine something, with progress and Ctrl-C. It has no answer once the game is over.
    fn consult<T>(
        &mut self,
        ask: impl FnOnce(&mut Engine, &Game, u64, &mut dyn FnMut(crate::engine::Progress)) -> Option<T>,
    ) -> Result<(T, bool), Halt> {
        let (look, seed) = (self.look(), self.seed());
        let mut progress = self.dialogue.screen.progress(look, self.dialogue.environment.watched);
        let engine = self.machine.engine();
        engine.set_threads(self.begun_with.threads());
        let answer = signals::stoppable(|| ask(engine, &self.game, seed, &mut progress));
        // Puzzles share the engine, and are to be judged alike every time.
        engine.set_threads(1);
        match answer {
            (_, true) if !self.dialogue.environment.interactive => {
                Err(Leave::from(Failure::Interrupted).into())
            }
            (Some(answer), interrupted) => Ok((answer, interrupted)),
            (None, _) => {
                Err(Refusal::illegal(&look, &self.game, Action::Resign, "", Illegal::GameOver).into())
            }
        }
    }

    /// The strongest level's choice for the player.
    fn advice(&mut self) -> Result<(Action, Purpose), Halt> {
        self.look_at_game()?;
        if self.is_suspended() {
            return refuse(self.words().resume_first());
        }
        let known = self.known_proof();
        if let [first, _, ..] = known.line[..]
            && self.game.outcome().is_none()
        {
            return Ok((Action::Place(first), Purpose::ForcedWin(known.moves)));
        }
        if let Some((_, advice)) = self.machine.hint.as_ref().filter(|(game, _)| *game == self.game) {
            return Ok(*advice);
        }
        let limits = self.begun_with.limits().or(Limits::nodes(HINT_NODES));
        let (advice, _) =
            self.consult(|engine, game, seed, progress| hint::hint(engine, game, limits, seed, progress))?;
        self.machine.hint = Some((self.game.clone(), advice));
        Ok(advice)
    }

    pub(super) fn hint(&mut self) -> Result<(), Halt> {
        let ((action, purpose), look) = (self.advice()?, self.look());
        let (point, words) = (action.point(), look.words);
        let command = match action {
            Action::Place(_) => None,
            Action::Choose(choice) => Some(Command::Choose(choice)),
            Action::Pass => Some(Command::Pass),
            Action::Resign => Some(Command::Resign),
        };
        let command = |words| command.map(|command| commands::name(command, words));
        self.event(&Event::Hint {
            x: point.map(|point| point.x),
            y: point.map(|point| point.y),
            command: command(crate::i18n::Language::English.words()),
            reason: purpose.to_string(),
        });
        let advice = point.map_or(command(words).unwrap_or_default().to_owned(), |point| look.point(point));
        self.say(
            words.hint(advice, words.purpose(purpose, self.game.rules().win(), |point| look.point(point))),
        );
        Ok(())
    }

    pub(super) fn go(&mut self) -> Result<(), Halt> {
        if std::mem::take(&mut self.machine.paused) && self.is_computers_turn() {
            return Ok(());
        }
        let (action, _) = self.advice()?;
        self.command_action(action)
    }
}
