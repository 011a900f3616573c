//! This program as a Gomocup engine.

use std::io::{self, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::{Duration, Instant};

use super::conditions::Conditions;
use super::points::{PASS, numbers, read_point, write_point};
use super::stones::{Owner, Stones};
use crate::engine::{Engine, Level, Limits};
use crate::lines::Lines;
use crate::rules::{Action, Choice, Game, Opening, Point, Rule, Rules, Seat, Size};

/// An `END` this soon after a command is part of a piped script, and waits its turn.
const SCRIPT_GAP: Duration = Duration::from_millis(25);
const LINE: i32 = 5;

/// How the engine plays where the manager does not say.
pub(crate) struct Character {
    pub level: Level,
    pub limits: Limits,
    pub threads: usize,
    pub rule: Rule,
    pub seed: u64,
}

struct Brain {
    character: Character,
    engine: Engine,
    stop: Arc<AtomicBool>,
    conditions: Conditions,
    stones: Option<Stones>,
    lines: Receiver<(String, Instant)>,
    /// When the clock for the current command started.
    asked: Instant,
}

/// A reply, none, or the text of an `ERROR`.
type Answer = Result<Option<String>, String>;

/// Answers a manager until `END` or the end of the input.
pub(crate) fn serve(
    input: impl Read + Send + 'static,
    mut output: impl Write,
    character: Character,
) -> io::Result<()> {
    let stop = Arc::new(AtomicBool::new(false));
    let (engine, lines) = (Engine::with_stop(stop.clone()), listen(input, stop.clone()));
    let mut brain = Brain {
        character,
        engine,
        stop,
        conditions: Conditions::default(),
        stones: None,
        lines,
        asked: Instant::now(),
    };
    let mut answered = Instant::now();
    while let Ok((line, received)) = brain.lines.recv() {
        brain.asked = received.max(answered);
        let (word, rest) = split(&line);
        if word == "END" {
            break;
        }
        let answer = brain.answer(&word, rest).unwrap_or_else(|cause| Some(format!("ERROR {cause}")));
        if let Some(answer) = answer {
            output.write_all(format!("{answer}\n").as_bytes())?;
            output.flush()?;
            answered = Instant::now();
        }
    }
    Ok(())
}

fn split(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// Reads on a thread of its own, so that a search can be stopped.
fn listen(input: impl Read + Send + 'static, stop: Arc<AtomicBool>) -> Receiver<(String, Instant)> {
    let (sender, receiver) = sync_channel(64);
    std::thread::spawn(move || {
        let (mut lines, mut commanded) = (Lines::new(input), Instant::now());
        while let Ok(Some(line)) = lines.next_line() {
            let text = if line.too_long { "?" } else { line.text.trim() };
            let word = split(text).0;
            if word == "YXSTOP" || word == "END" && commanded.elapsed() > SCRIPT_GAP {
                stop.store(true, Ordering::Relaxed);
            }
            if !text.is_empty() && sender.send((text.to_owned(), Instant::now())).is_err() || word == "END" {
                break;
            }
            if !text.is_empty() && word != "INFO" {
                commanded = Instant::now();
            }
        }
    });
    receiver
}

impl Brain {
    fn answer(&mut self, word: &str, rest: &str) -> Answer {
        let point = || read_point(rest).ok_or("a point is two numbers: x,y");
        match word {
            "START" | "RECTSTART" => self.start(rest),
            "RESTART" => self.begin_game(self.stones()?.size),
            "INFO" => {
                let (key, value) = split(rest);
                self.conditions.inform(&key, value);
                Ok(None)
            }
            "BEGIN" => self.think(self.stones()?),
            "TURN" => {
                let mut stones = self.stones()?;

                match point()? {
                    PASS => stones.pass(Owner::Opponent),
                    point => stones.add(point, Owner::Opponent)?,
                }
                self.think(stones)
            }
            "BOARD" => self.read_board().and_then(|stones| self.think(stones)),
            "YXBOARD" => {
                self.stones = Some(self.read_board()?);
                Ok(None)
            }
            "SWAP2BOARD" => self.swap2(),
            "TAKEBACK" => {
                let (point, mut stones) = (point()?, self.stones()?);
                let index = stones
                    .placed
                    .iter()
                    .position(|stone| stone.0 == point)
                    .ok_or("there is no stone there")?;
                stones.placed.remove(index);
                self.stones = Some(stones);
                Ok(Some("OK".into()))
            }
            "PLAY" => self.commit(self.stones()?, point()?),
            "YXSHOWFORBID" => self.forbidden(),
            "YXSTOP" => {
                self.stop.store(false, Ordering::Relaxed);
                Ok(None)
            }
            "ABOUT" => Ok(Some(format!(
                r#"name="inarow", version="{}", author="The inarow developers""#,
                env!("CARGO_PKG_VERSION")
            ))),
            _ => Ok(Some("UNKNOWN command".into())),
        }
    }

    fn stones(&self) -> Result<Stones, String> {
        self.stones.clone().ok_or("START must come first".into())
    }

    fn rules(&self, size: Size) -> Result<Rules, String> {
        let rule = self.conditions.rule(self.character.rule)?;
        Rules::new(size, LINE).and_then(|rules| rules.with_rule(rule)).map_err(|cause| cause.to_string())
    }

    fn start(&mut self, size: &str) -> Answer {
        let size = size.replace(',', "x").parse::<Size>().ok().filter(|size| size.longer_side() >= LINE);
        self.begin_game(size.ok_or(format!("the size must be from {LINE} to {}", Size::MAX))?)
    }

    fn begin_game(&mut self, size: Size) -> Answer {
        self.stones = Some(Stones::new(size));
        self.conditions.used = Duration::ZERO;
        Ok(Some("OK".into()))
    }

    /// The numbers on each line up to `DONE`, which is always read, so that one fault gets one error.
    fn read_block(&mut self) -> Result<Vec<Vec<i32>>, String> {
        let mut rows = Some(Vec::new());
        while let Ok((line, _)) = self.lines.recv() {
            if line.eq_ignore_ascii_case("DONE") {
                return rows.ok_or("the stones are not lines of numbers, or too many".into());
            }
            rows = rows.zip(numbers(&line)).map(|(mut rows, row)| {
                rows.push(row);
                rows
            });
            rows.take_if(|rows| rows.len() > 2 * (Size::MAX * Size::MAX) as usize);
        }
        Err("the stones did not end with DONE".into())
    }

    fn read_board(&mut self) -> Result<Stones, String> {
        let rows = self.read_block()?;
        let mut stones = Stones::new(self.stones()?.size);
        for row in rows {
            let point = |x: i32, y: i32| Point::new(x.saturating_add(1), y.saturating_add(1));
            match row[..] {
                [-1, -1, field] => stones.pass(if field == 1 { Owner::Own } else { Owner::Opponent }),
                [x, y, 1] => stones.add(point(x, y), Owner::Own)?,
                [x, y, 2] => stones.add(point(x, y), Owner::Opponent)?,
                [_, _, 3] => return Err("the continuous game is not supported".into()),
                _ => return Err("a stone is x,y,1 or x,y,2".into()),
            }
        }
        Ok(stones)
    }

    /// `parts` is the number of searches that share the turn.
    fn choose(&mut self, game: &Game, parts: u32) -> Result<Action, String> {
        let limits = self.conditions.limits(self.character.limits, self.asked.elapsed())?.divided(parts);
        self.engine.limit_table(self.conditions.table_bytes()?);
        self.engine.set_threads(self.conditions.threads(self.character.threads)?);
        let started = Instant::now();
        let action = self.engine.choose(game, self.character.level, limits, self.character.seed, &mut |_| {});
        self.conditions.used += started.elapsed();
        action.ok_or("the game is over".into())
    }

    fn think(&mut self, mut stones: Stones) -> Answer {
        match self.choose(&stones.game(self.rules(stones.size)?)?, 1)?.point() {
            Some(point) => self.commit(stones, point),
            None => {
                stones.pass(Owner::Own);
                self.stones = Some(stones);
                Ok(Some(write_point(PASS)))
            }
        }
    }

    fn commit(&mut self, mut stones: Stones, point: Point) -> Answer {
        stones.add(point, Owner::Own)?;
        self.stones = Some(stones);
        Ok(Some(write_point(point)))
    }

    /// With no stones, sets an opening; with three or five, takes Black (`SWAP`) or moves as White.
    fn swap2(&mut self) -> Answer {
        let rows = self.read_block()?;
        let size = self.stones()?.size;
        let mut game =
            Game::new(self.rules(size)?.with_opening(Opening::Swap2).map_err(|cause| cause.to_string())?);
        if ![0, 3, 5].contains(&rows.len()) {
            return Err("SWAP2BOARD takes 0, 3 or 5 stones".into());
        }
        for (index, row) in rows.iter().enumerate() {
            let [x, y, ..] = row[..] else { return Err("a stone is x,y".into()) };
            let two = (index == 3).then_some(Action::Choose(Choice::Two));
            for action in
                two.into_iter().chain([Action::Place(Point::new(x.saturating_add(1), y.saturating_add(1)))])
            {
                game.play(action).map_err(|cause| cause.to_string())?;
            }
        }
        let (seat, mut played) = (game.to_act(), Vec::new());
        while game.to_act() == seat && (game.colours_are_open() || played.is_empty()) {
            let action = self.choose(&game, 2)?;
            game.play(action).map_err(|cause| cause.to_string())?;
            played.extend(action.point().map(write_point));
        }
        let owner = |side| if game.owner(side) == seat { Owner::Own } else { Owner::Opponent };
        let placed = game.history().iter().filter_map(|turn| Some((turn.action.point()?, owner(turn.side))));
        let mut stones = Stones::new(size);
        stones.placed = placed.collect();
        self.stones = Some(stones);
        Ok(Some(if played.is_empty() { "SWAP".into() } else { played.join(" ") }))
    }

    /// Yixin-Board's form: two digits for each coordinate, and a full stop.
    fn forbidden(&mut self) -> Answer {
        let stones = self.stones()?;
        let game = stones.game(self.rules(stones.size)?)?;
        let points = game.forbidden_points().into_iter().filter(|_| game.to_act() == Seat::Opener);
        let digits: String =
            points.map(|(point, _)| format!("{:02}{:02}", point.x - 1, point.y - 1)).collect();
        Ok(Some(format!("FORBID {digits}.")))
    }
}
