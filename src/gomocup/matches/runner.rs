//! Matches between two engines or levels.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

use crate::engine::openings::{random_opening, random_step};
use crate::engine::rng::Rng;
use crate::engine::rng::mix;
use crate::engine::{Engine, Level, Limits, Variant, needs_plan};
use crate::gomocup::protocol::external::{External, Fault};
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

pub(crate) struct Contest {
    pub entrants: [(Entrant, Limits); 2],
    /// The threads of each entrant.
    pub threads: [usize; 2],
    /// What a level plays with in place of the shipped engine.
    pub variants: [Option<Variant>; 2],
    pub rules: Rules,
    pub clock: Option<TimeControl>,
    /// The entrant, if any, that takes the steps of an opening rule at random.
    pub careless: Option<usize>,
    /// Used in turn. With none, and no opening rule to play, each pair of games gets a random even one.
    pub openings: Vec<Game>,
    pub games: usize,
    pub jobs: usize,
    pub tolerance: Duration,
    pub seed: u64,
}

pub(crate) struct Played {
    /// From 0. Games `2n` and `2n + 1` share an opening.
    pub number: usize,
    pub game: Game,
    /// The moves that were set for the players.
    pub preset: usize,
    /// The entrants that are the opener and the responder.
    seats: [usize; 2],
    /// The side that gave no legal move, and so lost.
    pub forfeit: Option<(Side, Fault)>,
    /// For each entrant, its thinking time and its moves.
    pub effort: [(Duration, u32); 2],
}

impl Played {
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
        self.forfeit.as_ref().map(|(side, _)| side.opponent()).or_else(|| self.game.outcome()?.winner())
    }

    /// What the first entrant scored.
    pub fn half_points(&self) -> usize {
        self.winner().map_or(1, |side| if self.entrant(side) == 0 { 2 } else { 0 })
    }
}

struct Player {
    engine: Engine,
    level: Level,
    /// It plays in place of `engine`, except for the steps of an opening rule, which it does not know.
    other: Option<External>,
}

impl Contest {
    /// Plays until the games are done or `stop` is set, handing over each as it ends.
    pub fn run(&self, stop: &Arc<AtomicBool>, mut report: impl FnMut(Played)) {
        let (next, (sender, results)) = (AtomicUsize::new(0), channel());
        std::thread::scope(|scope| {
            for sender in vec![sender; self.jobs.min(self.games)] {
                let next = &next;
                scope.spawn(move || {
                    let mut players = [0, 1].map(|entrant| self.player(entrant, stop));
                    let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                        .take_while(|&number| number < self.games);
                    let mut games = numbers.map_while(|number| self.play(&mut players, number, stop));
                    let _ = games.try_for_each(|played| sender.send(played).ok());
                });
            }
            results.into_iter().for_each(&mut report);
        });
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
            Entrant::Level(level) => Player { engine, level: *level, other: None },
            Entrant::Command(command) => {
                let mut other = External::new(command.clone(), self.tolerance);
                other.threads = self.threads[entrant];
                Player { engine, level: Level::STRONGEST, other: Some(other) }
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
    fn play(&self, players: &mut [Player; 2], number: usize, stop: &Arc<AtomicBool>) -> Option<Played> {
        // What a table remembered of the opening would help in the second game of a pair.
        (0..2).for_each(|entrant| players[entrant].engine = self.engine(entrant, stop));
        let (game, seats) = (self.opening(number / 2), [number % 2, 1 - number % 2]);
        let mut clock = self.clock.map(|control| Clock::new(control, &game));
        let mut played =
            Played { number, preset: game.moves(), game, seats, forfeit: None, effort: Default::default() };
        for side in Side::BOTH {
            if let (Some(other), None) = (&mut players[played.entrant(side)].other, &played.forfeit) {
                played.forfeit = other.new_game(self.rules, stop).err().map(|fault| (side, fault));
            }
        }
        while played.forfeit.is_none() && played.game.outcome().is_none() && !stop.load(Relaxed) {
            let (seat, before) = (played.game.to_act(), played.game.history().len());
            let (entrant, side) = (seats[seat as usize], played.game.side_of(seat));
            players[entrant].other.iter().for_each(External::rest);
            let started = Instant::now();
            let mut chosen = self.decide(&mut players[entrant], entrant, &played, clock.as_ref(), stop);
            let (taken, (time, moves)) = (started.elapsed(), &mut played.effort[entrant]);
            (*time, *moves) = (*time + taken, *moves + 1);
            clock.iter_mut().for_each(|clock| clock.spend(seat, taken));
            if clock.as_ref().is_some_and(|clock| clock.has_fallen(seat)) {
                chosen = Ok(vec![Action::Timeout]);
            }
            let refereed = chosen.and_then(|actions| {
                actions.into_iter().try_for_each(|action| {
                    let point = action.point().unwrap_or(self.rules.size().centre());
                    played.game.play_recorded(action).map(drop).map_err(|_| Fault::Illegal(point))
                })
            });
            clock.iter_mut().for_each(|clock| clock.press(&played.game, before));
            played.forfeit = refereed.err().map(|fault| (side, fault));
        }
        (!stop.load(Relaxed)).then_some(played)
    }

    fn decide(
        &self,
        Player { engine, level, other }: &mut Player,
        entrant: usize,
        Played { game, number, .. }: &Played,
        clock: Option<&Clock>,
        stop: &AtomicBool,
    ) -> Result<Vec<Action>, Fault> {
        let (limits, clock) = (self.entrants[entrant].1, clock.map(|clock| clock.of(game.to_act())));
        let seed = mix(self.seed) ^ *number as u64;
        Ok(match other {
            _ if needs_plan(game) && self.careless == Some(entrant) => {
                vec![random_step(game, &mut Rng::new(mix(seed) ^ game.history().len() as u64))]
            }
            Some(other) if !needs_plan(game) => vec![other.choose(game, (limits, clock), stop)?],
            _ => engine.decide(game, *level, level.within(limits).on_clock(clock), seed, &mut |_| {}),
        })
    }
}
