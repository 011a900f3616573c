//! This program as a Gomocup engine, with the commands that Yixin-Board adds.

use std::io::{self, Read, Write};
use std::time::{Duration, Instant};

use super::inbox::Inbox;
use super::points::{PASS, from_zero, read_point, write_point};
use super::request::{Request, split};
use super::stones::{Owner, Stones};
use super::thinker::{Character, LINE, Share, Thinker};
use super::{soosyrv, swap2};
use crate::engine::{Engine, cores};
use crate::rules::{Action, Game, Point, Seat, Size};

struct Brain<'a> {
    thinker: Thinker<'a>,
    stones: Option<Stones>,
    /// The points that the manager has asked it not to play.
    blocked: Vec<Point>,
}

/// A reply, none, or the text of an `ERROR`.
type Answer = Result<Option<String>, String>;

/// Answers a manager until `END` or the end of the input.
pub(crate) fn serve(
    input: impl Read + Send + 'static,
    mut output: impl Write,
    character: Character,
) -> io::Result<()> {
    let inbox = Inbox::listen(input);
    let thinker = Thinker::new(character, &mut output, &inbox);
    let mut brain = Brain { thinker, stones: None, blocked: Vec::new() };
    let mut answered = Instant::now();
    while let Some(request) = inbox.next().filter(|request| request.word != "END") {
        brain.thinker.asked = request.received.max(answered);
        if let Some(answer) = brain.answer(&request).unwrap_or_else(|cause| Some(format!("ERROR {cause}"))) {
            brain.thinker.reporter.reply(&answer)?;
            answered = Instant::now();
        }
    }
    Ok(())
}

impl Brain<'_> {
    fn answer(&mut self, request: &Request) -> Answer {
        let rest = request.rest.as_str();
        let point = || read_point(rest).ok_or("a point is two numbers: x,y");
        match request.word.as_str() {
            // Yixin-Board's `START width height`. Its points have the row first, so the sides change places.
            "START" if let Some((width, height)) = spaced_sides(rest) => {
                self.start(&format!("{height},{width}"))
            }
            "RECTSTART" if let Some((width, height)) = spaced_sides(rest) => {
                self.start(&format!("{width},{height}"))
            }
            "START" | "RECTSTART" => self.start(rest),
            "RESTART" => self.begin_game(self.stones()?.size),
            "INFO" => {
                let (key, value) = split(rest);
                self.thinker.conditions.inform(&key, value);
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
            "BOARD" => self.think(self.read_board(request)?),
            "SWAP2BOARD" => {
                let (given, size) = (points(request)?, self.stones()?.size);
                swap2::gomocup(&mut self.thinker, size, &given)
                    .map(|(reply, stones)| self.keep(stones, reply))
            }
            "TAKEBACK" => {
                let (point, mut stones) = (point()?, self.stones()?);
                stones.take_back(point)?;
                Ok(self.keep(stones, "OK".into()))
            }
            "PLAY" => self.commit(self.stones()?, point()?),
            "ABOUT" => Ok(Some(format!(
                r#"name="inarow", version="{}", author="The inarow developers""#,
                env!("CARGO_PKG_VERSION")
            ))),
            _ => self.answer_yixin(request),
        }
    }

    fn answer_yixin(&mut self, request: &Request) -> Answer {
        let (word, rest) = (request.word.as_str(), request.rest.as_str());
        let step =
            |name, last| word.strip_prefix(name)?.parse().ok().filter(|step| (1..=last).contains(step));
        match word {
            "YXSHOWINFO" => return Ok(Some(format!("MESSAGE INFO MAX_THREAD_NUM {}", cores()))),
            "YXSHOWFORBID" => return self.forbidden(),
            "YXNBEST" => {
                let count = rest.parse().ok().filter(|&count| count > 0);
                return self.analyse(Some(count.ok_or("the number of lines must be 1 or more")?));
            }
            "YXSEARCHDEFEND" => return self.analyse(None),
            "YXBALANCEONE" | "YXBALANCETWO" => return self.balance(rest.parse().unwrap_or(0)),
            _ if let Some(step) = step("YXSWAP2STEP", 3) => {
                let stones = self.stones()?;
                return swap2::yixin(&mut self.thinker, &stones, step)
                    .map(|(reply, stones)| self.keep(stones, reply));
            }
            _ if let Some(step) = step("YXSOOSORVSTEP", 6) => {
                let (given, size) = (points(request)?, self.stones()?.size);
                return soosyrv::answer(&mut self.thinker, size, step, rest, &given).map(Some);
            }
            // There is no database, but the fork redraws its empty points only when it has had an answer.
            "YXQUERYDATABASEALL" | "YXQUERYDATABASEALLT" => {
                let is_shown = self.thinker.conditions.detail().is_wanted();
                return Ok(is_shown.then(|| "MESSAGE DATABASE REFRESH\nMESSAGE DATABASE DONE".into()));
            }
            "YXBOARD" => self.stones = Some(self.read_board(request)?),
            "YXBLOCK" | "YXBLOCKUNDO" => {
                let named = points(request)?;
                let is_blocked = |point: &Point| {
                    if named.contains(point) { word == "YXBLOCK" } else { self.blocked.contains(point) }
                };
                self.blocked = Size::square(Size::MAX).points().filter(is_blocked).collect();
            }
            "YXBLOCKRESET" => self.blocked.clear(),
            "YXHASHCLEAR" => self.thinker.forget(),
            // The inbox has seen to a stop, and no path is ever blocked.
            "YXSTOP" | "YXBLOCKPATHRESET" => {}
            // Yixin-Board's log leaves out the first word.
            _ if word.starts_with("YX") => return Ok(Some("UNKNOWN command not supported by inarow".into())),
            _ => return Ok(Some("UNKNOWN command".into())),
        }
        Ok(None)
    }

    fn stones(&self) -> Result<Stones, String> {
        self.stones.clone().ok_or("START must come first".into())
    }

    fn keep(&mut self, stones: Stones, reply: String) -> Option<String> {
        self.stones = Some(stones);
        Some(reply)
    }

    fn game(&self, stones: &Stones) -> Result<Game, String> {
        stones.game(self.thinker.rules(stones.size)?)
    }

    fn start(&mut self, size: &str) -> Answer {
        let size = size.replace(',', "x").parse::<Size>().ok().filter(|size| size.longer_side() >= LINE);
        self.begin_game(size.ok_or(format!("the size must be from {LINE} to {}", Size::MAX))?)
    }

    fn begin_game(&mut self, size: Size) -> Answer {
        // No turn's clock runs yet, and a short first turn has no time for this.
        Engine::preload();
        self.thinker.conditions.used = Duration::ZERO;
        Ok(self.keep(Stones::new(size), "OK".into()))
    }

    fn read_board(&self, request: &Request) -> Result<Stones, String> {
        let rows = request.rows()?;
        Stones::from_rows(self.stones()?.size, &rows)
    }

    /// The legal points that are not blocked; or all of them, since the manager waits for a move.
    fn allowed(&self, game: &Game) -> Vec<Point> {
        let open = Vec::from_iter(game.legal_points().filter(|point| !self.blocked.contains(point)));
        if open.is_empty() { game.legal_points().collect() } else { open }
    }

    fn think(&mut self, mut stones: Stones) -> Answer {
        let game = self.game(&stones)?;
        let point = if self.blocked.iter().any(|&point| game.check(Action::Place(point)).is_ok()) {
            Some(self.thinker.lines(&game, &self.allowed(&game), Some(1), Share::Whole)?[0].line[0])
        } else {
            self.thinker.choose(&game, Share::Whole)?.point()
        };
        let Some(point) = point else {
            stones.pass(Owner::Own);
            return Ok(self.keep(stones, write_point(PASS)));
        };
        self.commit(stones, point)
    }

    fn commit(&mut self, mut stones: Stones, point: Point) -> Answer {
        stones.add(point, Owner::Own)?;
        Ok(self.keep(stones, write_point(point)))
    }

    /// Shows so many lines, or all that are worth a look, and plays the best.
    fn analyse(&mut self, count: Option<usize>) -> Answer {
        let stones = self.stones()?.for_mover();
        let game = self.game(&stones)?;
        let lines = self.thinker.lines(&game, &self.allowed(&game), count, Share::Whole)?;
        self.thinker.reporter.result(&lines, stones.size, self.thinker.conditions.detail());
        self.commit(stones, lines[0].line[0])
    }

    fn balance(&mut self, target: i32) -> Answer {
        let stones = self.stones()?.for_mover();
        let game = self.game(&stones)?;
        let point = self.thinker.balance(&game, &self.allowed(&game), target, Share::Whole)?;
        self.commit(stones, point)
    }

    /// Yixin-Board's form: two digits for each coordinate, and a full stop.
    fn forbidden(&mut self) -> Answer {
        let game = self.game(&self.stones()?.for_mover())?;
        let points = game.forbidden_points().into_iter().filter(|_| game.to_act() == Seat::Opener);
        let digits: String =
            points.map(|(point, _)| format!("{:02}{:02}", point.x - 1, point.y - 1)).collect();
        Ok(Some(format!("FORBID {digits}.")))
    }
}

/// The two numbers of `15 15`.
fn spaced_sides(text: &str) -> Option<(i32, i32)> {
    let (first, second) = text.split_once(char::is_whitespace)?;
    first.parse().ok().zip(second.trim().parse().ok())
}

/// The points of a block whose stones have no owners.
fn points(request: &Request) -> Result<Vec<Point>, String> {
    let point = |row: &Vec<i32>| Some(from_zero(*row.first()?, *row.get(1)?));
    request.rows()?.iter().map(point).collect::<Option<_>>().ok_or("a stone is x,y".into())
}
