//! Matches between two engines or levels.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

use crate::engine::openings::chance;
use crate::engine::position::mix;
use crate::engine::{Engine, Level, Limits};
use crate::protocol::external::{External, Fault};
use crate::rules::{Action, Game, Rules, Side};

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
            Self::Command(command) => crate::text::printable(command),
        }
    }
}

pub(crate) struct Contest {
    pub entrants: [(Entrant, Limits); 2],
    /// The threads of each entrant.
    pub threads: [usize; 2],
    pub rules: Rules,
    /// Used in turn. With none, each pair of games gets a random even one.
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
    /// The entrants with Black and with White.
    pub colours: [usize; 2],
    /// The side that gave no legal move, and so lost.
    pub forfeit: Option<(Side, Fault)>,
    /// For each entrant, its thinking time and its moves.
    pub effort: [(Duration, u32); 2],
}

impl Played {
    pub fn winner(&self) -> Option<Side> {
        self.forfeit.as_ref().map(|(side, _)| side.opponent()).or_else(|| self.game.outcome()?.winner())
    }

    /// What the first entrant scored.
    pub fn half_points(&self) -> usize {
        self.winner().map_or(1, |side| if self.colours[side as usize] == 0 { 2 } else { 0 })
    }
}

enum Player {
    Own(Box<Engine>, Level),
    Other(Box<External>),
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

    fn player(&self, entrant: usize, stop: &Arc<AtomicBool>) -> Player {
        match &self.entrants[entrant].0 {
            Entrant::Level(level) => {
                let mut engine = Box::new(Engine::with_stop(stop.clone()));
                engine.set_threads(self.threads[entrant]);
                Player::Own(engine, *level)
            }
            Entrant::Command(command) => {
                let mut engine = Box::new(External::new(command.clone(), self.tolerance));
                engine.threads = self.threads[entrant];
                Player::Other(engine)
            }
        }
    }

    fn opening(&self, pair: usize) -> Game {
        if !self.openings.is_empty() {
            return self.openings[pair % self.openings.len()].clone();
        }
        let stones = if self.rules.size().shorter_side() < 9 { 0 } else { 3 + pair % 4 };
        Engine::new().random_opening(self.rules, stones, 4, &mut chance(mix(self.seed) ^ pair as u64))
    }

    /// `None` if the match was stopped first.
    fn play(&self, players: &mut [Player; 2], number: usize, stop: &AtomicBool) -> Option<Played> {
        let colours = [number % 2, 1 - number % 2];
        let mut played = Played {
            number,
            game: self.opening(number / 2),
            colours,
            forfeit: None,
            effort: Default::default(),
        };
        for side in Side::BOTH {
            if let Player::Other(engine) = &mut players[colours[side as usize]]
                && played.forfeit.is_none()
            {
                played.forfeit = engine.new_game(self.rules, stop).err().map(|fault| (side, fault));
            }
        }
        while played.forfeit.is_none() && played.game.outcome().is_none() && !stop.load(Relaxed) {
            let side = played.game.to_move();
            let entrant = colours[side as usize];
            if let Player::Other(engine) = &players[entrant] {
                engine.rest();
            }
            let (limits, started) = (self.entrants[entrant].1, Instant::now());
            let chosen = match &mut players[entrant] {
                Player::Other(engine) => engine.choose(&played.game, limits, stop),
                Player::Own(engine, level) => {
                    let seed = mix(self.seed) ^ number as u64;
                    Ok(engine
                        .choose(&played.game, *level, level.within(limits), seed, &mut |_| {})
                        .unwrap_or(Action::Resign))
                }
            };
            let (time, moves) = &mut played.effort[entrant];
            (*time, *moves) = (*time + started.elapsed(), *moves + 1);
            let refereed = chosen.and_then(|action| {
                let point = action.point().unwrap_or(self.rules.size().centre());
                played.game.play_recorded(action).map_err(|_| Fault::Illegal(point))
            });
            played.forfeit = refereed.err().map(|fault| (side, fault));
        }
        (!stop.load(Relaxed)).then_some(played)
    }
}
