//! Managing another Gomocup engine.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::points::{PASS, read_point, write_point};
use super::process::Process;
use crate::engine::Limits;
use crate::rules::{Action, Game, Illegal, Point, Rule, Rules, Side, TimeLeft};

/// In milliseconds. The protocol has 0 for this too, but some engines take that for no time left.
const NO_TIME_LIMIT: u128 = i32::MAX as u128;
/// Some engines load large files before they answer `START`.
const START_TIMEOUT: Duration = Duration::from_secs(10);
/// How often a wait looks at the stop flag.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long an engine has to answer once it has been told to stop.
const STOP_TIMEOUT: Duration = Duration::from_millis(500);
/// Some engines drop a command that comes straight after their own answer.
/// On a busy machine they take a time slice or two to get ready.
const COMMAND_DELAY: Duration = Duration::from_millis(20);
/// More than this before an answer is a flood.
const MAX_MESSAGE_LINES: usize = 50_000;
const MAX_MESSAGE_BYTES: usize = 16 << 20;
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

pub(crate) struct ExternalEngine {
    pub command: String,
    /// How many threads it is told to use, from its next move on.
    pub threads: usize,
    /// How long past its time an answer may come.
    tolerance: Duration,
    connection: Option<Connection>,
    /// It has failed to answer `RESTART`, so each game starts it anew.
    cannot_restart: bool,
}

struct Connection {
    process: Process,
    answered_at: Instant,
    rules: Rules,
    /// The threads that the engine has been told to use.
    threads: Option<usize>,
    /// The time for the game, in milliseconds, that it has been told of; 0 is no limit.
    game_time: u128,
    /// The stones and passes that the engine has been told of, in order.
    stones: Vec<(Point, Side)>,
}

impl ExternalEngine {
    /// The program starts when it is first needed.
    pub fn new(command: String, tolerance: Duration) -> Self {
        Self { command, threads: 1, tolerance, connection: None, cannot_restart: false }
    }

    /// The protocol has no way to name another length.
    pub fn can_play(rules: Rules) -> bool {
        rules.win() == 5
    }

    /// Starts the engine, or clears its board.
    pub fn new_game(&mut self, rules: Rules, stop: &AtomicBool) -> Result<(), Fault> {
        if let Some(mut connection) = self.connection.take()
            && connection.rules == rules
            && !self.cannot_restart
        {
            connection.request("RESTART");
            if connection.wait_for_ok(stop).is_ok() {
                connection.stones.clear();
                self.connection = Some(connection);
                return Ok(());
            }
            self.cannot_restart = true;
        }
        self.connection = Some(Connection::start(&self.command, rules, stop)?);
        Ok(())
    }

    /// Waits until the engine may be asked again, so that a clock need not count the wait.
    pub fn wait_until_ready(&self) {
        if let Some(connection) = &self.connection {
            connection.wait_until_ready();
        }
    }

    /// The engine's move, which may be a forbidden one. On a clock it is late only once its time is
    /// gone. After any fault its process is gone.
    pub fn choose(
        &mut self,
        game: &Game,
        (limits, clock): (Limits, Option<TimeLeft>),
        stop: &AtomicBool,
    ) -> Result<Action, Fault> {
        let mut stones = game.setup().to_vec();
        for turn in game.history().iter().filter(|turn| turn.action.is_move()) {
            stones.push((turn.action.point().unwrap_or(PASS), turn.side));
        }
        let can_continue = self.connection.as_ref().is_some_and(|connection| {
            connection.rules == game.rules()
                && (connection.stones.is_empty() || connection.lacks_only_last_move(&stones, game.to_move()))
        });
        if !can_continue {
            self.new_game(game.rules(), stop)?;
        }
        let mut connection = self.connection.take().ok_or(Fault::Died)?;

        let turn = turn_time(limits, clock);
        let mut request = connection.time_lines(turn, clock);
        // Some engines start their threads afresh each time that they are given the number.
        if connection.threads != Some(self.threads) {
            connection.threads = Some(self.threads);
            request += &format!("INFO thread_num {}\n", self.threads);
        }
        if let Some(nodes) = limits.nodes {
            request += &format!("INFO max_node {nodes}\n");
        }
        request += &connection.move_command(&stones, game.to_move());
        connection.request(&request);

        let timeout = clock.map_or(turn + self.tolerance, |clock| clock.left);
        let point = connection.wait(timeout, stop, read_point)?;
        let action = if point == PASS { Action::Pass } else { Action::Place(point) };
        match game.check(action) {
            Ok(()) | Err(Illegal::Forbidden(_)) => {}
            Err(_) if point == PASS => return Err(Fault::Passed),
            Err(_) => return Err(Fault::Illegal(point)),
        }
        stones.push((point, game.to_move()));
        connection.stones = stones;
        // An engine may yet answer a `yxstop`, and that would be taken for its next reply.
        if !stop.load(Ordering::Relaxed) {
            self.connection = Some(connection);
        }
        Ok(action)
    }
}

/// The time that an engine is given for one move.
fn turn_time(limits: Limits, clock: Option<TimeLeft>) -> Duration {
    match (limits.time, clock) {
        (Some(time), Some(clock)) => time.min(clock.left),
        (Some(time), None) => time,
        (None, Some(clock)) => clock.left,
        (None, None) if limits.nodes.is_some() => UNTIMED_TURN,
        (None, None) => Duration::from_secs(1),
    }
}

impl Connection {
    /// Starts an engine, and tells it the board and the rule.
    fn start(command: &str, rules: Rules, stop: &AtomicBool) -> Result<Self, Fault> {
        let mut connection = Self {
            process: Process::spawn(command).map_err(Fault::CannotStart)?,
            answered_at: Instant::now(),
            rules,
            threads: None,
            game_time: NO_TIME_LIMIT,
            stones: Vec::new(),
        };
        let (width, height) = (rules.size().width(), rules.size().height());
        if width == height {
            connection.process.send(&format!("START {width}"));
        } else {
            connection.process.send(&format!("RECTSTART {width},{height}"));
        }
        connection.wait_for_ok(stop)?;
        connection
            .process
            .send(&format!("INFO rule {}\nINFO timeout_match {NO_TIME_LIMIT}", rules.rule().number()));
        if rules.rule() == Rule::Renju {
            connection.process.send("INFO accepts_pass 1");
        }
        Ok(connection)
    }

    /// Whether the engine knows all of `stones` but its opponent's last move, so that `TURN` will do.
    fn lacks_only_last_move(&self, stones: &[(Point, Side)], to_move: Side) -> bool {
        let Some((&(_, last_side), earlier)) = stones.split_last() else { return false };
        !earlier.is_empty() && earlier == self.stones && last_side != to_move
    }

    /// The command that asks for a move after `stones`.
    fn move_command(&self, stones: &[(Point, Side)], to_move: Side) -> String {
        let Some(&(last, _)) = stones.last() else { return "BEGIN".into() };
        if self.lacks_only_last_move(stones, to_move) {
            return format!("TURN {}", write_point(last));
        }
        let mut command = String::from("BOARD\n");
        for &(point, side) in stones {
            let owner = if side == to_move { 1 } else { 2 };
            command += &format!("{},{owner}\n", write_point(point));
        }
        command + "DONE"
    }

    fn wait_until_ready(&self) {
        std::thread::sleep(COMMAND_DELAY.saturating_sub(self.answered_at.elapsed()));
    }

    fn request(&self, lines: &str) {
        self.wait_until_ready();
        self.process.send(lines);
    }

    /// The lines that give the time for a move. The protocol has no increment, which is Yixin's addition.
    fn time_lines(&mut self, turn: Duration, clock: Option<TimeLeft>) -> String {
        let mut lines = String::new();
        let game_time = clock.map_or(NO_TIME_LIMIT, |clock| clock.control.time.as_millis());
        if self.game_time != game_time {
            self.game_time = game_time;
            let increment = clock.map_or(0, |clock| clock.control.increment.as_millis());
            lines += &format!("INFO timeout_match {game_time}\nINFO time_increment {increment}\n");
        }
        let left = clock.map_or(NO_TIME_LIMIT, |clock| clock.left.as_millis());
        lines + &format!("INFO timeout_turn {}\nINFO time_left {left}\n", turn.as_millis())
    }

    fn wait_for_ok(&mut self, stop: &AtomicBool) -> Result<(), Fault> {
        self.wait(START_TIMEOUT, stop, |line| line.get(..2)?.eq_ignore_ascii_case("OK").then_some(()))
    }

    /// Waits for a line that `read` understands, passing over messages.
    fn wait<T>(
        &mut self,
        timeout: Duration,
        stop: &AtomicBool,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let started = Instant::now();
        let mut lines = 0;
        let mut bytes = 0;
        let mut asked_to_stop: Option<Instant> = None;
        while started.elapsed() < timeout {
            // An engine that knows `yxstop` moves at once; any other gets a moment.
            if stop.load(Ordering::Relaxed) {
                match asked_to_stop {
                    None => {
                        self.process.send("yxstop");
                        asked_to_stop = Some(Instant::now());
                    }
                    Some(since) if since.elapsed() > STOP_TIMEOUT => return Err(Fault::Abandoned),
                    Some(_) => {}
                }
            }
            let line = match self.process.receive(POLL_INTERVAL) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Died),
            };
            if let Some(answer) = read(line.trim()) {
                self.answered_at = Instant::now();
                return Ok(answer);
            }
            // An engine may leave the move to its manager, and then answers with the one that it is given.
            if let Some((word, point)) = line.trim().split_once(' ')
                && word.eq_ignore_ascii_case("SUGGEST")
                && let Some(point) = read_point(point)
            {
                self.process.send(&format!("PLAY {}", write_point(point)));
            }
            if line.starts_with("ERROR") || line.starts_with("UNKNOWN") {
                return Err(if asked_to_stop.is_some() { Fault::Abandoned } else { Fault::Refused(line) });
            }
            lines += 1;
            bytes += line.len();
            if lines > MAX_MESSAGE_LINES || bytes > MAX_MESSAGE_BYTES {
                return Err(Fault::Flooded);
            }
        }
        Err(Fault::Late)
    }
}
