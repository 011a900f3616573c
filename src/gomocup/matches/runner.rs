//! Matches between two engines or levels.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

use crate::engine::openings::{random_opening, random_step};
use crate::engine::rng::{Rng, mix};
use crate::engine::{Engine, Level, Limits, Variant, needs_plan};
use crate::gomocup::protocol::external::{ExternalEngine, Fault};
use crate::rules::{Action, Clock, Game, Outcome, Rules, Seat, Side, TimeControl};

#[derive(Clone)]
pub(crate) enum Entrant {
    Level(Level),
    Command(String),
}

impl Entrant {
    /// What reports and records call it.
    pub fn name(&self) -> String {
        match self {
            Self::Level(level) => format!("inarow level {}", level.number()),
            Self::Command(command) => crate::platform::text::printable(command),
        }
    }
}

pub(crate) struct MatchConfig {
    pub entrants: [(Entrant, Limits); 2],
    /// The threads of each entrant.
    pub threads: [usize; 2],
    /// What a level plays with in place of the shipped engine.
    pub variants: [Option<Variant>; 2],
    pub rules: Rules,
    pub clock: Option<TimeControl>,
    /// The entrant, if any, that takes the steps of an opening rule at random.
    pub random_steps: Option<usize>,
    /// Used in turn. With none, and no opening rule to play, each pair of games gets a random even one.
    pub openings: Vec<Game>,
    pub games: usize,
    pub jobs: usize,
    pub tolerance: Duration,
    pub seed: u64,
}

pub(crate) struct MatchGame {
    /// From 0. Games `2n` and `2n + 1` share an opening.
    pub number: usize,
    pub game: Game,
    /// The moves that were set for the players.
    pub preset: usize,
    /// The entrants that are the opener and the responder.
    seats: [usize; 2],
    /// The side that gave no legal move, and so lost.
    pub forfeit: Option<(Side, Fault)>,
    /// For each entrant.
    pub(super) thinking: [ThinkingTime; 2],
}

/// How long an entrant has thought, and over how many moves.
#[derive(Clone, Copy, Default)]
pub(super) struct ThinkingTime {
    pub total: Duration,
    pub moves: u32,
}

impl MatchGame {
    /// The entrant that has a colour.
    pub fn entrant(&self, side: Side) -> usize {
        self.seats[self.game.owner(side) as usize]
    }

    /// The entrant whose flag fell.
    pub fn timed_out(&self) -> Option<usize> {
        let Some(Outcome::Timeout { winner }) = self.game.outcome() else { return None };
        Some(self.entrant(winner.opponent()))
    }

    /// What the opener scored.
    pub fn openers_half_points(&self) -> usize {
        if self.seats[Seat::Opener as usize] == 0 { self.half_points() } else { 2 - self.half_points() }
    }

    pub fn winner(&self) -> Option<Side> {
        match &self.forfeit {
            Some((loser, _)) => Some(loser.opponent()),
            None => self.game.outcome()?.winner(),
        }
    }

    /// What the first entrant scored.
    pub fn half_points(&self) -> usize {
        match self.winner() {
            Some(side) if self.entrant(side) == 0 => 2,
            Some(_) => 0,
            None => 1,
        }
    }
}

struct Player {
    engine: Engine,
    level: Level,
    /// It plays in place of `engine`, except for the steps of an opening rule, which it does not know.
    external: Option<ExternalEngine>,
}

impl MatchConfig {
    /// Plays until the games are done or `stop` is set, handing over each as it ends.
    pub fn run(&self, stop: &Arc<AtomicBool>, mut report: impl FnMut(MatchGame)) {
        let next_number = &AtomicUsize::new(0);
        let (sender, results) = channel();
        std::thread::scope(|scope| {
            for _ in 0..self.jobs.min(self.games) {
                let sender = sender.clone();
                scope.spawn(move || self.work(next_number, &sender, stop));
            }
            // The results end when the last sender is gone.
            drop(sender);
            for played in results {
                report(played);
            }
        });
    }

    /// Plays one game after another, for as long as any is left.
    fn work(&self, next_number: &AtomicUsize, results: &Sender<MatchGame>, stop: &Arc<AtomicBool>) {
        let mut players = [0, 1].map(|entrant| self.player(entrant, stop));
        loop {
            let number = next_number.fetch_add(1, Relaxed);
            if number >= self.games {
                return;
            }
            let Some(played) = self.play(&mut players, number, stop) else { return };
            if results.send(played).is_err() {
                return;
            }
        }
    }

    fn engine(&self, entrant: usize, stop: &Arc<AtomicBool>) -> Engine {
        let mut engine = Engine::with_stop(stop.clone());
        engine.set_threads(self.threads[entrant]);
        match &self.variants[entrant] {
            Some(variant) => engine.with_variant(variant.clone()),
            None => engine,
        }
    }

    fn player(&self, entrant: usize, stop: &Arc<AtomicBool>) -> Player {
        let engine = self.engine(entrant, stop);
        match &self.entrants[entrant].0 {
            Entrant::Level(level) => Player { engine, level: *level, external: None },
            Entrant::Command(command) => {
                let mut external = ExternalEngine::new(command.clone(), self.tolerance);
                external.threads = self.threads[entrant];
                Player { engine, level: Level::STRONGEST, external: Some(external) }
            }
        }
    }

    fn opening(&self, pair: usize) -> Game {
        if !self.openings.is_empty() {
            return self.openings[pair % self.openings.len()].clone();
        }
        let starts_empty = self.rules.opening().has_swaps() || self.rules.size().shorter_side() < 9;
        let stones = if starts_empty { 0 } else { 3 + pair % 4 };
        random_opening(&mut Engine::new(), self.rules, stones, 4, &mut Rng::new(mix(self.seed) ^ pair as u64))
    }

    /// `None` if the match was stopped first.
    fn play(&self, players: &mut [Player; 2], number: usize, stop: &Arc<AtomicBool>) -> Option<MatchGame> {
        // What a table remembered of the opening would help in the second game of a pair.
        for (entrant, player) in players.iter_mut().enumerate() {
            player.engine = self.engine(entrant, stop);
        }
        let game = self.opening(number / 2);
        let seats = [number % 2, 1 - number % 2];
        let mut clock = self.clock.map(|control| Clock::new(control, &game));
        let mut played = MatchGame {
            number,
            preset: game.moves(),
            game,
            seats,
            forfeit: None,
            thinking: Default::default(),
        };
        for side in Side::BOTH {
            if let Some(external) = &mut players[played.entrant(side)].external
                && let Err(fault) = external.new_game(self.rules, stop)
            {
                played.forfeit = Some((side, fault));
                break;
            }
        }
        while played.forfeit.is_none() && played.game.outcome().is_none() && !stop.load(Relaxed) {
            let side = played.game.side_of(played.game.to_act());
            if let Err(fault) = self.play_turn(players, &mut played, clock.as_mut(), stop) {
                played.forfeit = Some((side, fault));
            }
        }
        if stop.load(Relaxed) { None } else { Some(played) }
    }

    /// Asks the player who is to act, charges the time, and plays the answer.
    fn play_turn(
        &self,
        players: &mut [Player; 2],
        played: &mut MatchGame,
        mut clock: Option<&mut Clock>,
        stop: &AtomicBool,
    ) -> Result<(), Fault> {
        let seat = played.game.to_act();
        let entrant = played.seats[seat as usize];
        let player = &mut players[entrant];
        if let Some(external) = &player.external {
            external.wait_until_ready();
        }
        let started = Instant::now();
        let mut chosen = self.decide(player, entrant, played, clock.as_deref(), stop);
        let elapsed = started.elapsed();
        played.thinking[entrant].total += elapsed;
        played.thinking[entrant].moves += 1;
        if let Some(clock) = &mut clock {
            clock.spend(seat, elapsed);
            if clock.is_out_of_time(seat) {
                chosen = Ok(vec![Action::Timeout]);
            }
        }
        let turns_before = played.game.history().len();
        for action in chosen? {
            if played.game.play_recorded(action).is_err() {
                return Err(Fault::Illegal(action.point().unwrap_or(self.rules.size().centre())));
            }
        }
        if let Some(clock) = clock {
            clock.press(&played.game, turns_before);
        }
        Ok(())
    }

    fn decide(
        &self,
        player: &mut Player,
        entrant: usize,
        played: &MatchGame,
        clock: Option<&Clock>,
        stop: &AtomicBool,
    ) -> Result<Vec<Action>, Fault> {
        let game = &played.game;
        let (_, limits) = self.entrants[entrant];
        let time_left = clock.map(|clock| clock.of(game.to_act()));
        let seed = mix(self.seed) ^ played.number as u64;
        let is_opening_step = needs_plan(game);
        if is_opening_step && self.random_steps == Some(entrant) {
            let mut rng = Rng::new(mix(seed) ^ game.history().len() as u64);
            return Ok(vec![random_step(game, &mut rng)]);
        }
        if !is_opening_step && let Some(external) = &mut player.external {
            return Ok(vec![external.choose(game, (limits, time_left), stop)?]);
        }
        let limits = player.level.within(limits).on_clock(time_left);
        Ok(player.engine.decide(game, player.level, limits, seed, &mut |_| {}))
    }
}
