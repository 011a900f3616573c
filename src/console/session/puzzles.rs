//! Solving puzzles.

use std::io::Write;

use super::Session;
use crate::coach::after;
use crate::coach::puzzle::{self, Attempt, Puzzle};
use crate::coach::review::Kind;
use crate::console::dialogue::{Halt, refuse};
use crate::console::input::Input;
use crate::console::json::{Event, pairs};
use crate::console::refusal::Refusal;
use crate::engine::position::mix;
use crate::engine::{Analysis, Proof, Value};
use crate::rules::{Action, Point, Side};
use crate::settings::{Computer, Key, Preset, Setting, Settings};

/// How much of a refutation is shown when it proves nothing.
const REFUTATION_SHOWN: usize = 4;

/// The puzzle that the current game is.
pub(super) struct Solving {
    puzzle: Puzzle,
    /// How many came before it from the same seed.
    number: u64,
    /// A proof from the puzzle's start, through the moves played so far.
    proof: Proof,
    /// How long the win was before the solver's last move, if that was not the known one.
    promised: Option<usize>,
}

impl<I: Input, W: Write> Session<I, W> {
    /// `puzzle [LEVEL]`, and `next`.
    pub(super) fn new_puzzle(&mut self, level: &str) -> Result<(), Halt> {
        let mut settings = self.settings.clone();
        if self.solving.is_some() {
            settings.level = self.begun_with.level;
        }
        if !level.is_empty() {
            settings.level = self.changed(Setting::of(Key::Level), level)?.level;
        }
        if !puzzle::suits(self.next_rules()) {
            settings.choose_game(Preset::Gomoku);
        }
        let number = self.solving.as_ref().map_or(0, |solving| solving.number + 1);
        let seed = settings.seed.map_or_else(super::fresh_seed, |seed| seed ^ mix(number));
        let made = settings.rules().ok().and_then(|rules| Puzzle::make(rules, settings.level, seed));
        let Some(puzzle) = made else { return refuse(self.words().no_puzzle_made()) };
        self.pose(puzzle, settings, number);
        Ok(())
    }

    pub(super) fn pose(&mut self, puzzle: Puzzle, settings: Settings, number: u64) {
        let side = puzzle.game.to_move();
        let computer = if side == Side::First { Computer::Second } else { Computer::First };
        self.replace_game(puzzle.game.clone(), Settings { computer, ..settings });
        self.event(&Event::Puzzle { moves: puzzle.solution.moves });
        self.solving = Some(Solving { proof: puzzle.solution.clone(), puzzle, number, promised: None });
        self.dialogue.screen.opening_position(&self.look(), &self.game);
        self.state_puzzle();
    }

    /// Says what is left to do, if a puzzle is being solved.
    pub(super) fn state_puzzle(&mut self) {
        let (look, known) = (self.look(), self.known_proof());
        if !known.line.is_empty() {
            let moves = look.words.moves(known.moves);
            self.say(look.words.puzzle_task(look.side(self.game.to_move()), moves));
            self.say(look.words.puzzle_commands());
        }
    }

    /// After the defence, tells a solver who has taken a longer way how long it is now.
    pub(super) fn note_detour(&mut self) {
        let (words, moves) = (self.words(), self.known_proof().moves);
        let promised = self.solving.as_mut().and_then(|solving| solving.promised.take());
        if promised.is_some_and(|before| moves >= before) {
            self.say(words.wins_slower(words.moves(moves)));
        }
    }

    /// Starts the puzzle over, if there is one.
    pub(super) fn restart_puzzle(&mut self) -> bool {
        let Some((puzzle, number)) =
            self.solving.as_ref().map(|solving| (solving.puzzle.clone(), solving.number))
        else {
            return false;
        };
        self.pose(puzzle, self.begun_with.clone(), number);
        true
    }

    fn stones_played(&self) -> Vec<Point> {
        self.game.history().iter().filter_map(|turn| turn.action.point()).collect()
    }

    /// The proven way on from the current position, with no line if play has left it.
    pub(super) fn known_proof(&self) -> Proof {
        let played = self.stones_played();
        let mut proofs = self.solving.iter().flat_map(|solving| [&solving.proof, &solving.puzzle.solution]);
        let rest = |proof: &Proof| {
            let line = proof.line.strip_prefix(&played[..])?.to_vec();
            Some(Proof { line, moves: proof.moves.saturating_sub(played.len().div_ceil(2)) })
        };
        proofs.find_map(rest).unwrap_or_default()
    }

    fn learn(&mut self, rest: &Proof) {
        let played = self.stones_played();
        if let Some(solving) = &mut self.solving {
            let moves = rest.moves + played.len().div_ceil(2);
            solving.proof = Proof { line: [&played[..], &rest.line].concat(), moves };
        }
    }

    /// Whether the solver's action may be played. A wrong move is shown its refutation instead.
    pub(super) fn keeps_the_win(&mut self, action: Action) -> Result<bool, Halt> {
        let (look, known) = (self.look(), self.known_proof());
        let Some(point) = action.point() else {
            return if action == Action::Pass {
                Err(Refusal::command(look.words.must_be_stone()).into())
            } else {
                Ok(true)
            };
        };
        self.dialogue.screen.flush();
        match puzzle::attempt(self.machine.engine(), &self.game, point, &known) {
            Attempt::Keeps(rest) => {
                self.learn(&rest.preceded(point, true));
                if let Some(solving) = &mut self.solving {
                    solving.promised = known.line.first().filter(|&&own| own != point).map(|_| known.moves);
                }
                Ok(true)
            }
            Attempt::Refuted(analysis) => {
                self.refute(point, known.line.first().copied(), analysis);
                Ok(false)
            }
        }
    }

    fn refute(&mut self, point: Point, better: Option<Point>, analysis: Analysis) {
        let (look, defender) = (self.look(), self.game.to_move().opponent());
        let shown = if analysis.value == Value::Win { usize::MAX } else { REFUTATION_SHOWN };
        let line: Vec<Point> = std::iter::once(point).chain(analysis.line).take(shown).collect();
        let tried = after(&self.game, point).unwrap_or_else(|| self.game.clone());
        let (words, play) = (look.words, look.line_of_play(&tried, &line[1..]));
        self.event(&Event::mistake(self.game.moves() + 1, Kind::MissedWin, better, &line));
        self.dialogue.screen.variation(&look, &self.game, &line, None);
        self.say(match analysis.value {
            Value::Win => words.refuted_by_win(look.point(point), look.side(defender), play),
            Value::Draw => words.refuted_by_draw(look.point(point), play),
            Value::Loss | Value::Unknown => words.refuted_by_defence(look.point(point), play),
        });
        self.say(words.try_again());
    }

    /// The computer's move in a puzzle; none if it has no proof to go by.
    pub(super) fn puzzle_defence(&mut self) -> Option<Action> {
        self.solving.as_ref()?;
        let known = self.known_proof();
        let defence = puzzle::stubborn_defence(self.machine.engine(), &self.game, &known);
        self.learn(&defence);
        defence.line.first().copied().map(Action::Place)
    }

    pub(super) fn solution(&mut self) -> Result<(), Halt> {
        let look = self.look();
        let Some(solving) = &self.solving else { return refuse(look.words.no_puzzle_now()) };
        let (game, line) = match self.known_proof().line {
            line if line.is_empty() || self.game.outcome().is_some() => {
                (&solving.puzzle.game, solving.puzzle.solution.line.clone())
            }
            line => (&self.game, line),
        };
        let screen = &mut self.dialogue.screen;
        screen.event(&Event::Solution { line: pairs(&line) });
        screen.variation(&look, game, &line, None);
        screen.say(look.words.solution_is(look.line_of_play(game, &line)));
        Ok(())
    }

    pub(super) fn conclude_puzzle(&mut self) {
        let solver = self.solving.as_ref().map(|solving| solving.puzzle.game.to_move());
        let solved = self.game.outcome().and_then(|outcome| outcome.winner()) == solver;
        if solved {
            self.say(self.words().puzzle_solved());
        }
    }
}
