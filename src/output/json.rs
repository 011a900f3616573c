//! The JSON printer. The names and fields of its events are promised to scripts.

use std::path::Path;

use serde_json::{Value, json};

use super::event::{Event, Extent, numbered};
use super::problem::Problem;
use crate::coach::review::{Kind, Review};
use crate::i18n::{Language, Verb};
use crate::record::Verdict;
use crate::rules::{Action, Game, Outcome, Point, Seat, Side, Turn};
use crate::storage::Loaded;

/// One object a line; nothing for an event that is only words.
pub(super) fn print(event: &Event<'_>) -> String {
    let one = match *event {
        Event::Started(game) => return lines(start(game)),
        Event::Played(game, before) => return lines(turns(game, before)),
        Event::Replayed(loaded, extent) => return lines(replay(loaded, extent)),
        Event::Review { review, complete, .. } => return lines(self::review(review, complete)),
        Event::Threats(_, threats) => {
            return lines(threats.iter().map(|threat| {
                json!({"event": "threat", "side": threat.side.to_string(), "kind": threat.kind.to_string(),
                    "stones": pairs(&threat.stones), "points": pairs(&threat.points)})
            }));
        }
        Event::Ended(game) => end(game),
        Event::TakenBack(game) => json!({"event": "undo", "moves": game.moves()}),
        Event::Rejected { problem, line, verb, .. } => {
            let event = with(rejected(line, problem), "command", verb.map(<&str>::from));
            with(event, "cause", verb.map(|_| problem.cause()))
        }
        Event::DrawOffered(game) => draw(game, game.to_act(), "offered"),
        Event::DrawDeclined(game) => draw(game, game.to_act().other(), "declined"),
        Event::Score(ref score) => {
            let players = score.players.each_ref().map(|player| player.name(Language::English.words()));
            json!({"event": "score", "players": players, "wins": score.wins, "draws": score.draws})
        }
        Event::Moves(game) => {
            let moves = game.history().iter().filter(|turn| turn.action.is_move());
            json!({"event": "moves", "moves": Vec::from_iter(moves.map(|turn| turn.action.point().map(pair)))})
        }
        Event::LastMove(game) => {
            let turn = game.history().iter().rfind(|turn| turn.action.is_move());
            let event = json!({"event": "last", "number": game.moves()});
            with_point(
                with(event, "side", turn.map(|turn| turn.side.to_string())),
                turn.and_then(|turn| turn.action.point()),
            )
        }
        Event::Stones(game) => with_stones(json!({"event": "stones"}), game.board().stones()),
        Event::Row(game, y) => {
            with_stones(json!({"event": "row", "y": y}), game.board().stones().filter(|stone| stone.0.y == y))
        }
        Event::Column(game, x) => with_stones(
            json!({"event": "column", "x": x}),
            game.board().stones().filter(|stone| stone.0.x == x),
        ),
        Event::Forbidden(game) => {
            json!({"event": "forbidden", "points": Vec::from_iter(game.forbidden_points().iter().map(|foul| pair(foul.0)))})
        }
        Event::Saved(path, _) => json!({"event": "saved", "file": path.to_string_lossy()}),
        Event::Hint(action, purpose) => {
            let event = with_point(json!({"event": "hint"}), action.point());
            with(
                with(event, "command", Verb::of(action).map(<&str>::from)),
                "reason",
                Some(purpose.to_string()),
            )
        }
        Event::Analysis(_, analysis) => {
            json!({"event": "analysis", "value": analysis.value.to_string(), "best": analysis.line.first().copied().map(pair),
                "line": pairs(&analysis.line), "nodes": analysis.nodes, "ms": analysis.elapsed.as_millis() as u64,
                "score": analysis.score})
        }
        Event::Posed { moves } => json!({"event": "puzzle", "moves": moves}),
        Event::Refuted { game, line, better, .. } => mistake(game.moves() + 1, Kind::MissedWin, better, line),
        Event::Solution(_, line) => json!({"event": "solution", "line": pairs(line)}),
        Event::MatchGame { played, forfeit, .. } => {
            json!({"event": "game", "number": played.number + 1, "winner": (["b", "none", "a"][played.half_points()]),
                "moves": played.game.moves(), "forfeit": forfeit.is_some()})
        }
        Event::MatchEnded(standing, _) if standing.tally.played() > 0 => {
            let ([losses, draws, wins], (elo, error)) = (standing.tally.games, standing.tally.elo());
            json!({"event": "match", "wins": wins, "draws": draws, "losses": losses, "score": standing.tally.score(),
                "elo": elo, "error": error, "llr": standing.test.map(|(_, ratio)| ratio),
                "ms_per_move": standing.ms_per_move(), "forfeits": standing.forfeits})
        }
        Event::Bench { nodes, elapsed } => {
            json!({"event": "bench", "nodes": nodes, "ms": elapsed.as_millis() as u64,
                "nodes_per_second": (nodes as f64 / elapsed.as_secs_f64()) as u64})
        }
        _ => return String::new(),
    };
    lines([one])
}

fn lines(events: impl IntoIterator<Item = Value>) -> String {
    events.into_iter().map(|event| event.to_string() + "\n").collect()
}

/// Adds a field, unless it has no value.
fn with(mut event: Value, name: &str, value: Option<impl Into<Value>>) -> Value {
    if let Some(value) = value {
        event[name] = value.into();
    }
    event
}

fn with_point(event: Value, point: Option<Point>) -> Value {
    with(with(event, "x", point.map(|point| point.x)), "y", point.map(|point| point.y))
}

fn with_stones(mut event: Value, stones: impl Iterator<Item = (Point, Side)>) -> Value {
    let stones = Vec::from_iter(stones);
    for side in Side::BOTH {
        event[side.to_string()] =
            stones.iter().filter(|stone| stone.1 == side).map(|stone| pair(stone.0)).collect();
    }
    event
}

fn pair(point: Point) -> Value {
    json!([point.x, point.y])
}

fn pairs(points: &[Point]) -> Value {
    points.iter().copied().map(pair).collect()
}

/// The events from which a script can rebuild the game so far.
fn start(game: &Game) -> impl Iterator<Item = Value> {
    let rules = game.rules();
    let event = json!({"event": "start", "width": rules.size().width(), "height": rules.size().height(),
        "win": rules.win(), "rule": rules.rule().to_string(), "opening": rules.opening().to_string()});
    let setup = (!game.setup().is_empty() || game.starter() == Side::Second).then(|| {
        with(
            with_stones(json!({}), game.setup().iter().copied()),
            "to_move",
            Some(game.starter().to_string()),
        )
    });
    [with(event, "setup", setup)].into_iter().chain(turns(game, 0))
}

/// A resignation or an agreed draw shows in `end` alone.
fn turns(game: &Game, skipped: usize) -> impl Iterator<Item = Value> {
    numbered(game).skip(skipped).filter_map(|(number, Turn { side, seat, action })| match action {
        Action::Place(Point { x, y }) => {
            Some(json!({"event": "move", "number": number, "side": side.to_string(), "x": x, "y": y}))
        }
        Action::Pass => Some(json!({"event": "pass", "number": number, "side": side.to_string()})),
        // Nobody has a colour yet, so `first` is the player who set the opening.
        Action::Choose(choice) => {
            Some(json!({"event": "choice", "side": Side::BOTH[seat as usize].to_string(), "choice": choice.to_string()}))
        }
        Action::Resign | Action::Draw => None,
    })
}

fn draw(game: &Game, seat: Seat, state: &str) -> Value {
    json!({"event": "draw", "side": game.side_of(seat).to_string(), "state": state})
}

fn result(winner: Option<Side>) -> String {
    winner.map_or("draw".to_owned(), |side| side.to_string())
}

fn end(game: &Game) -> Value {
    let outcome = game.outcome();
    let reason = match outcome {
        Some(Outcome::Line { .. }) => "line",
        Some(Outcome::Resigned { .. }) => "resigned",
        Some(Outcome::Dead) => "dead",
        Some(Outcome::Full) => "full",
        Some(Outcome::Forbidden(_)) => "forbidden",
        Some(Outcome::Passes) => "passes",
        Some(Outcome::Agreed) => "agreed",
        None => "stopped",
    };
    let result = outcome.map_or("unfinished".to_owned(), |outcome| result(outcome.winner()));
    let event = json!({"event": "end", "result": result, "reason": reason, "moves": game.moves()});
    with(event, "line", outcome.map(Outcome::line).filter(|line| !line.is_empty()).map(pairs))
}

fn rejected(line: usize, problem: &Problem) -> Value {
    json!({"event": "rejected", "input_line": line, "reason": problem.reason().to_string()})
}

fn replay(loaded: &Loaded, extent: Extent) -> Vec<Value> {
    let game = &loaded.after(extent.last_move);
    let problem =
        Problem::in_record(Path::new(""), loaded, extent.last_move).zip(loaded.replay.rejection.as_ref());
    let illegal = problem.map(|(problem, illegal)| {
        with(rejected(illegal.entry.line, &problem), "number", Some(game.moves() + 1))
    });
    let recorded = loaded.verdict_after(game).as_ref().map(Verdict::winner).map(result);
    start(game).chain(illegal).chain([with(end(game), "recorded", recorded)]).collect()
}

fn mistake(number: usize, kind: Kind, better: Option<Point>, line: &[Point]) -> Value {
    json!({"event": "mistake", "number": number, "kind": kind.to_string(), "better": better.map(pair), "line": pairs(line)})
}

fn review(review: &Review, complete: bool) -> impl Iterator<Item = Value> {
    let chances = review.chances.iter().map(|chance| chance.map(|chance| (chance * 100.0).round() / 100.0));
    let mistakes =
        review.mistakes.iter().map(|made| mistake(made.number(), made.kind, made.better, &made.forcing.line));
    mistakes.chain([json!({"event": "review", "chances": Vec::from_iter(chances), "exact": review.exact, "complete": complete})])
}
