//! This program as a Gomocup engine, with the commands that Yixin-Board adds.

use std::io::{self, Read, Write};
use std::time::{Duration, Instant};

use super::points::{PASS, from_zero_based, read_point, write_point};
use super::queue::RequestQueue;
use super::request::{Request, split_word};
use super::searcher::{EngineDefaults, Searcher, TimeShare, WIN_LENGTH};
use super::stones::{Owner, Stones};
use super::swap2::OpeningReply;
use super::{soosyrv, swap2};
use crate::engine::{Engine, cores};
use crate::rules::{Action, Game, Point, Seat, Size};

struct Server<'a> {
    searcher: Searcher<'a>,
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
    defaults: EngineDefaults,
) -> io::Result<()> {
    let queue = RequestQueue::listen(input);
    let searcher = Searcher::new(defaults, &mut output, &queue);
    let mut server = Server { searcher, stones: None, blocked: Vec::new() };
    let mut answered_at = Instant::now();
    while let Some(request) = queue.next() {
        if request.word == "END" {
            break;
        }
        server.searcher.asked_at = request.received.max(answered_at);
        let reply = match server.answer(&request) {
            Ok(Some(reply)) => reply,
            Ok(None) => continue,
            Err(cause) => format!("ERROR {cause}"),
        };
        server.searcher.reporter.reply(&reply)?;
        answered_at = Instant::now();
    }
    Ok(())
}

impl Server<'_> {
    fn answer(&mut self, request: &Request) -> Answer {
        let rest = request.rest.as_str();
        let point = || read_point(rest).ok_or("a point is two numbers: x,y");
        self.searcher.info.is_from_yixin |=
            request.word.starts_with("YX") || (request.word == "START" && spaced_sides(rest).is_some());
        match request.word.as_str() {
            // Rapfi takes this, and clients have come to rely on it. The queue has stopped the search.
            "STOP" => Ok(None),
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
                let (key, value) = split_word(rest);
                self.searcher.info.set(&key, value);
                Ok(None)
            }
            "BEGIN" => self.search_and_play(self.stones()?),
            "TURN" => {
                let mut stones = self.stones()?;
                match point()? {
                    PASS => stones.pass(Owner::Opponent),
                    point => stones.add(point, Owner::Opponent)?,
                }
                self.search_and_play(stones)
            }
            "BOARD" => self.search_and_play(self.read_board(request)?),
            "SWAP2BOARD" => {
                let given = read_points(request)?;
                let size = self.stones()?.size;
                let OpeningReply { text, stones } = swap2::answer_gomocup(&mut self.searcher, size, &given)?;
                self.commit_stones(stones, text)
            }
            "TAKEBACK" => {
                let point = point()?;
                let mut stones = self.stones()?;
                stones.take_back(point)?;
                self.commit_stones(stones, "OK".into())
            }
            "PLAY" => self.play(self.stones()?, point()?),
            "ABOUT" => Ok(Some(format!(
                r#"name="inarow", version="{}", author="The inarow developers""#,
                env!("CARGO_PKG_VERSION")
            ))),
            _ => self.answer_yixin(request),
        }
    }

    fn answer_yixin(&mut self, request: &Request) -> Answer {
        let word = request.word.as_str();
        let rest = request.rest.as_str();
        match word {
            "YXSHOWINFO" => Ok(Some(format!("MESSAGE INFO MAX_THREAD_NUM {}", cores()))),
            "YXSHOWFORBID" => self.forbidden_points(),
            "YXNBEST" => match rest.parse() {
                Ok(count) if count > 0 => self.analyse(Some(count)),
                _ => Err("the number of lines must be 1 or more".into()),
            },
            "YXSEARCHDEFEND" => self.analyse(None),
            "YXBALANCEONE" | "YXBALANCETWO" => self.balance(rest.parse().unwrap_or(0)),
            _ if let Some(step) = step_number(word, "YXSWAP2STEP", 3) => {
                let stones = self.stones()?;
                let OpeningReply { text, stones } = swap2::answer_yixin(&mut self.searcher, &stones, step)?;
                self.commit_stones(stones, text)
            }
            _ if let Some(step) = step_number(word, "YXSOOSORVSTEP", 6) => {
                let given = read_points(request)?;
                let size = self.stones()?.size;
                soosyrv::answer(&mut self.searcher, size, step, rest, &given).map(Some)
            }
            // There is no database, but the fork redraws its empty points only when it has had an answer.
            "YXQUERYDATABASEALL" | "YXQUERYDATABASEALLT" => {
                if self.searcher.info.detail().is_wanted() {
                    Ok(Some("MESSAGE DATABASE REFRESH\nMESSAGE DATABASE DONE".into()))
                } else {
                    Ok(None)
                }
            }
            "YXBOARD" => {
                self.stones = Some(self.read_board(request)?);
                Ok(None)
            }
            "YXBLOCK" => {
                let named = read_points(request)?;
                // Going through the largest board leaves out repeats, and points that are on no board.
                let is_blocked = |point: &Point| named.contains(point) || self.blocked.contains(point);
                self.blocked = Size::square(Size::MAX).points().filter(is_blocked).collect();
                Ok(None)
            }
            "YXBLOCKUNDO" => {
                let named = read_points(request)?;
                self.blocked.retain(|point| !named.contains(point));
                Ok(None)
            }
            "YXBLOCKRESET" => {
                self.blocked.clear();
                Ok(None)
            }
            "YXHASHCLEAR" => {
                self.searcher.clear_tables();
                Ok(None)
            }
            // The queue has already stopped the search, and no path is ever blocked.
            "YXSTOP" | "YXBLOCKPATHRESET" => Ok(None),
            // Yixin-Board's log leaves out the first word.
            _ if word.starts_with("YX") => Ok(Some("UNKNOWN command not supported by inarow".into())),
            _ => Ok(Some("UNKNOWN command".into())),
        }
    }

    fn stones(&self) -> Result<Stones, String> {
        self.stones.clone().ok_or("START must come first".into())
    }

    /// Makes `stones` the board. Commands work on a copy until then, so one that fails changes nothing.
    fn commit_stones(&mut self, stones: Stones, reply: String) -> Answer {
        self.stones = Some(stones);
        Ok(Some(reply))
    }

    fn game(&self, stones: &Stones) -> Result<Game, String> {
        stones.game(self.searcher.rules(stones.size)?)
    }

    fn start(&mut self, size: &str) -> Answer {
        match size.replace(',', "x").parse::<Size>() {
            Ok(size) if size.longer_side() >= WIN_LENGTH => self.begin_game(size),
            _ => Err(format!("the size must be from {WIN_LENGTH} to {}", Size::MAX)),
        }
    }

    fn begin_game(&mut self, size: Size) -> Answer {
        // No turn's clock runs yet, and a short first turn has no time for this.
        Engine::preload();
        self.searcher.info.time_used = Duration::ZERO;
        self.commit_stones(Stones::new(size), "OK".into())
    }

    fn read_board(&self, request: &Request) -> Result<Stones, String> {
        let rows = request.rows()?;
        Stones::from_rows(self.stones()?.size, &rows)
    }

    /// The legal points that are not blocked; or all of them, since the manager waits for a move.
    fn allowed_points(&self, game: &Game) -> Vec<Point> {
        let open = Vec::from_iter(game.legal_points().filter(|point| !self.blocked.contains(point)));
        if open.is_empty() { game.legal_points().collect() } else { open }
    }

    fn search_and_play(&mut self, stones: Stones) -> Answer {
        let game = self.game(&stones)?;
        let point = if self.blocked.iter().any(|&point| game.check(Action::Place(point)).is_ok()) {
            let lines = self.searcher.lines(&game, &self.allowed_points(&game), Some(1), TimeShare::Whole)?;
            Some(lines[0].line[0])
        } else {
            self.searcher.choose(&game, TimeShare::Whole)?.point()
        };
        match point {
            Some(point) => self.play(stones, point),
            None => self.pass_if_accepted(stones, &game),
        }
    }

    /// A manager that knows no passes takes one for a fault of the engine's. Under its rules Black must
    /// play even a forbidden point, and so loses an ordinary game.
    fn pass_if_accepted(&mut self, mut stones: Stones, game: &Game) -> Answer {
        let is_accepted = self.searcher.info.accepts_pass() || stones.has_pass();
        if !is_accepted && let Some(point) = stones.size.points().find(|&point| game.board().is_free(point)) {
            return self.play(stones, point);
        }
        stones.pass(Owner::Own);
        self.commit_stones(stones, write_point(PASS))
    }

    fn play(&mut self, mut stones: Stones, point: Point) -> Answer {
        stones.add(point, Owner::Own)?;
        self.commit_stones(stones, write_point(point))
    }

    /// Shows so many lines, or all that are worth a look, and plays the best.
    fn analyse(&mut self, count: Option<usize>) -> Answer {
        let stones = self.stones()?.for_mover();
        let game = self.game(&stones)?;
        let lines = self.searcher.lines(&game, &self.allowed_points(&game), count, TimeShare::Whole)?;
        self.searcher.reporter.result(&lines, stones.size, self.searcher.info.detail());
        self.play(stones, lines[0].line[0])
    }

    fn balance(&mut self, target: i32) -> Answer {
        let stones = self.stones()?.for_mover();
        let game = self.game(&stones)?;
        let point = self.searcher.balance(&game, &self.allowed_points(&game), target, TimeShare::Whole)?;
        self.play(stones, point)
    }

    /// Yixin-Board's form: two digits for each coordinate, and a full stop.
    fn forbidden_points(&mut self) -> Answer {
        let game = self.game(&self.stones()?.for_mover())?;
        let mut digits = String::new();
        if game.to_act() == Seat::Opener {
            for (point, _) in game.forbidden_points() {
                digits += &format!("{:02}{:02}", point.x - 1, point.y - 1);
            }
        }
        Ok(Some(format!("FORBID {digits}.")))
    }
}

/// The two numbers of `15 15`.
fn spaced_sides(text: &str) -> Option<(i32, i32)> {
    let (first, second) = text.split_once(char::is_whitespace)?;
    first.parse().ok().zip(second.trim().parse().ok())
}

/// The points of a block whose stones have no owners.
fn read_points(request: &Request) -> Result<Vec<Point>, String> {
    let mut points = Vec::new();
    for row in request.rows()? {
        let [x, y, ..] = row[..] else { return Err("a stone is x,y".into()) };
        points.push(from_zero_based(x, y));
    }
    Ok(points)
}

/// The number that follows `prefix` in a command's name, if it is from 1 to `last`.
fn step_number(word: &str, prefix: &str, last: usize) -> Option<usize> {
    let step = word.strip_prefix(prefix)?.parse().ok()?;
    (1..=last).contains(&step).then_some(step)
}
