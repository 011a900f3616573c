//! Managing another Gomocup engine.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::points::{PASS, read_point, write_point};
use super::process::Process;
use crate::engine::Limits;
use crate::rules::{Action, Game, Illegal, Point, Rules, Side, TimeLeft};

/// Some engines load large files before they answer `START`.
const START_PATIENCE: Duration = Duration::from_secs(10);
/// How often a wait looks at the stop flag.
const POLL: Duration = Duration::from_millis(20);
/// Some engines drop a command that comes hard on the heels of their own answer.
/// On a busy machine they take a time slice or two to get ready.
const BREATH: Duration = Duration::from_millis(20);
/// More than this before an answer is a flood.
const MAX_CHATTER_LINES: usize = 50_000;
const MAX_CHATTER_BYTES: usize = 16 << 20;
/// The turn that an engine is given when only its nodes are limited.
const UNTIMED_TURN: Duration = Duration::from_secs(30);

/// Why an engine gave no move.
#[derive(Debug)]
pub(crate) enum Fault {
    CannotStart(io::Error),
    Died,
    Late,
    Flooded,
    /// It answered `ERROR` or `UNKNOWN`.
    Refused(String),
    Illegal(Point),
    /// It passed where the rules allow no pass.
    Passed,
    /// Not the engine's fault: the player stopped waiting.
    Abandoned,
}

pub(crate) struct External {
    pub command: String,
    /// How many threads it is told to use, from its next move on.
    pub threads: usize,
    /// How long past its time an answer may come.
    tolerance: Duration,
    link: Option<Link>,
    /// It has failed to answer `RESTART`, so each game starts it anew.
    cannot_restart: bool,
}

struct Link {
    process: Process,
    answered: Instant,
    rules: Rules,
    /// The threads that the engine has been told to use.
    threads: Option<usize>,
    /// The time for the game, in milliseconds, that it has been told of; 0 is no limit.
    game_time: u128,
    /// The stones and passes that the engine has been told of, in order.
    stones: Vec<(Point, Side)>,
}

impl External {
    /// The program starts when it is first needed.
    pub fn new(command: String, tolerance: Duration) -> Self {
        Self { command, threads: 1, tolerance, link: None, cannot_restart: false }
    }

    /// The protocol has no way to name another length.
    pub fn can_play(rules: Rules) -> bool {
        rules.win() == 5
    }

    /// Starts the engine, or clears its board.
    pub fn new_game(&mut self, rules: Rules, stop: &AtomicBool) -> Result<(), Fault> {
        let is_ok =
            |line: &str| line.get(..2).is_some_and(|word| word.eq_ignore_ascii_case("OK")).then_some(());
        if let Some(mut link) = self.link.take().filter(|link| link.rules == rules && !self.cannot_restart) {
            link.request("RESTART");
            if link.wait(START_PATIENCE, stop, is_ok).is_ok() {
                link.stones.clear();
                self.link = Some(link);
                return Ok(());
            }
            self.cannot_restart = true;
        }
        let mut link = Link {
            process: Process::spawn(&self.command).map_err(Fault::CannotStart)?,
            answered: Instant::now(),
            rules,
            threads: None,
            game_time: 0,
            stones: Vec::new(),
        };
        let (width, height) = (rules.size().width(), rules.size().height());
        link.process.send(&if width == height {
            format!("START {width}")
        } else {
            format!("RECTSTART {width},{height}")
        });
        link.wait(START_PATIENCE, stop, is_ok)?;
        link.process.send(&format!("INFO rule {}\nINFO timeout_match 0", rules.rule().number()));
        self.link = Some(link);
        Ok(())
    }

    /// Waits until the engine may be asked again, so that a clock need not count the wait.
    pub fn rest(&self) {
        self.link.iter().for_each(Link::rest);
    }

    /// The engine's move, which may be a forbidden one. On a clock it is late only once its time is
    /// gone. After any fault its process is gone.
    pub fn choose(
        &mut self,
        game: &Game,
        (limits, clock): (Limits, Option<TimeLeft>),
        stop: &AtomicBool,
    ) -> Result<Action, Fault> {
        let moves = game.history().iter().filter(|turn| turn.action.is_move());
        let played = moves.map(|turn| (turn.action.point().unwrap_or(PASS), turn.side));
        let mut stones: Vec<(Point, Side)> = game.setup().iter().copied().chain(played).collect();
        let follows = |link: &Link| {
            stones.split_last().is_some_and(|(last, known)| {
                !known.is_empty() && known == link.stones && last.1 != game.to_move()
            })
        };
        if !self
            .link
            .as_ref()
            .is_some_and(|link| link.rules == game.rules() && (link.stones.is_empty() || follows(link)))
        {
            self.new_game(game.rules(), stop)?;
        }
        let mut link = self.link.take().ok_or(Fault::Died)?;
        let untimed = if limits.nodes.is_some() { UNTIMED_TURN } else { Duration::from_secs(1) };
        let turn = limits.time.into_iter().chain(clock.map(|clock| clock.left)).min().unwrap_or(untimed);
        let mut request = link.times(turn, clock);
        // Some engines start their threads afresh at each telling.
        if link.threads.replace(self.threads) != Some(self.threads) {
            request += &format!("INFO thread_num {}\n", self.threads);
        }
        request.extend(limits.nodes.map(|nodes| format!("INFO max_node {nodes}\n")));
        match stones.last() {
            None => request += "BEGIN",
            Some(&(last, _)) if follows(&link) => request += &format!("TURN {}", write_point(last)),
            Some(_) => {
                let field = |side| if side == game.to_move() { 1 } else { 2 };
                let lines =
                    stones.iter().map(|&(point, side)| format!("{},{}\n", write_point(point), field(side)));
                request += &format!("BOARD\n{}DONE", lines.collect::<String>());
            }
        }
        link.request(&request);
        let patience = clock.map_or(turn + self.tolerance, |clock| clock.left);
        let point = link.wait(patience, stop, read_point)?;
        let action = if point == PASS { Action::Pass } else { Action::Place(point) };
        match game.check(action) {
            Ok(()) | Err(Illegal::Forbidden(_)) => {}
            Err(_) if point == PASS => return Err(Fault::Passed),
            Err(_) => return Err(Fault::Illegal(point)),
        }
        stones.push((point, game.to_move()));
        link.stones = stones;
        // An engine may yet answer a `yxstop`, and that would be taken for its next reply.
        self.link = (!stop.load(Ordering::Relaxed)).then_some(link);
        Ok(action)
    }
}

impl Link {
    fn rest(&self) {
        std::thread::sleep(BREATH.saturating_sub(self.answered.elapsed()));
    }

    fn request(&self, lines: &str) {
        self.rest();
        self.process.send(lines);
    }

    /// The lines that give the time for a move. The protocol has no increment, which is Yixin's addition.
    fn times(&mut self, turn: Duration, clock: Option<TimeLeft>) -> String {
        let (mut lines, game_time) = (String::new(), clock.map_or(0, |clock| clock.control.time.as_millis()));
        if std::mem::replace(&mut self.game_time, game_time) != game_time {
            let increment = clock.map_or(0, |clock| clock.control.increment.as_millis());
            lines = format!("INFO timeout_match {game_time}\nINFO time_increment {increment}\n");
        }
        let left = clock.map_or(i32::MAX as u128, |clock| clock.left.as_millis());
        lines + &format!("INFO timeout_turn {}\nINFO time_left {left}\n", turn.as_millis())
    }

    /// Waits for a line that `read` understands, passing over messages.
    fn wait<T>(
        &mut self,
        patience: Duration,
        stop: &AtomicBool,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let started = Instant::now();
        let (mut lines, mut bytes, mut asked_to_stop) = (0, 0, None::<Instant>);
        while started.elapsed() < patience {
            // An engine that knows `yxstop` moves at once; any other gets a moment.
            if stop.load(Ordering::Relaxed) {
                let since = asked_to_stop.get_or_insert_with(|| {
                    self.process.send("yxstop");
                    Instant::now()
                });
                if since.elapsed() > 25 * POLL {
                    return Err(Fault::Abandoned);
                }
            }
            let line = match self.process.receive(POLL) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Died),
            };
            if let Some(answer) = read(line.trim()) {
                self.answered = Instant::now();
                return Ok(answer);
            }
            // An engine may leave the move to its manager, and then answers with the one that it is given.
            if let Some((word, point)) = line.trim().split_once(' ')
                && let Some(point) = read_point(point).filter(|_| word.eq_ignore_ascii_case("SUGGEST"))
            {
                self.process.send(&format!("PLAY {}", write_point(point)));
            }
            if line.starts_with("ERROR") || line.starts_with("UNKNOWN") {
                return Err(if asked_to_stop.is_some() { Fault::Abandoned } else { Fault::Refused(line) });
            }
            (lines, bytes) = (lines + 1, bytes + line.len());
            if lines > MAX_CHATTER_LINES || bytes > MAX_CHATTER_BYTES {
                return Err(Fault::Flooded);
            }
        }
        Err(Fault::Late)
    }
}
