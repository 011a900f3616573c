//! The JSON printer. The names and fields of its events are promised to scripts.

mod coach;
mod fields;
mod game;
mod study;

use std::path::Path;

use serde_json::{Value, json};

use self::fields::{pair, pairs, with, with_point};
use self::game::{clock, draw, due, end, result, start, turns, with_stones};
use crate::coach::review::Kind;
use crate::i18n::Language;
use crate::output::event::{Event, Extent};
use crate::output::problem::Problem;
use crate::record::Verdict;
use crate::storage::Loaded;

/// One object a line; nothing for an event that is only words.
pub(super) fn print(event: &Event<'_>) -> String {
    let one = match *event {
        Event::Started(game) => return lines(start(game).chain(due(game))),
        Event::Played(game, before) => return lines(turns(game, before).chain(due(game))),
        Event::TakenBack(game) => {
            return lines([json!({"event": "undo", "moves": game.moves()})].into_iter().chain(due(game)));
        }
        Event::Replayed(loaded, extent) => return lines(replay(loaded, extent)),
        Event::Review { review, .. } => return lines(coach::review(review)),
        Event::Study(ref event) => return lines(study::events(event)),
        Event::Threats(_, threats) => {
            return lines(threats.iter().map(|threat| {
                json!({"event": "threat", "side": threat.side.to_string(), "kind": threat.kind.to_string(),
                    "stones": pairs(&threat.stones), "points": pairs(&threat.points)})
            }));
        }
        Event::Ended(game) => end(game),
        Event::ClockStarted(game, times) => clock(game, times),
        Event::Rejected { problem, line, verb, .. } => {
            let event = with(rejected(line, problem), "command", verb);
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
        Event::MoveString(moves) => json!({"event": "position", "moves": moves}),
        Event::Hint(_, hint) => coach::hint(hint),
        Event::Analysis { advice, .. } => coach::analysis(advice),
        Event::Warning { action, cause, .. } => {
            coach::with_cause(with_point(json!({"event": "warning"}), action.point()), cause)
        }
        Event::Progress(progress) => coach::progress(progress),
        Event::Posed { moves, is_shortest, place } => {
            let event = json!({"event": "puzzle", "moves": moves, "shortest": is_shortest});
            with(with(event, "game", place.map(|place| place.0)), "games", place.map(|place| place.1))
        }
        Event::Tally(ref results) => coach::tally(results),
        Event::Refuted { game, line, better, cause, .. } => {
            coach::mistake(game, (Kind::MissedWin, cause), better, line)
        }
        Event::Solution(_, line) => json!({"event": "solution", "line": pairs(line)}),
        Event::MatchGame { played, forfeit, .. } => {
            let event = json!({"event": "game", "number": played.number + 1, "winner": (["b", "none", "a"][played.half_points()]),
                "moves": played.game.moves(), "forfeit": forfeit.is_some()});
            with(event, "timeout", played.timed_out().map(|_| true))
        }
        Event::MatchEnded(standing, _) if standing.tally.played() > 0 => {
            let ([losses, draws, wins], (elo, error)) = (standing.tally.games, standing.tally.elo());
            let event = json!({"event": "match", "wins": wins, "draws": draws, "losses": losses, "score": standing.tally.score(),
                "elo": elo, "error": error, "llr": standing.test.map(|(_, ratio)| ratio),
                "ms_per_move": standing.ms_per_move(), "forfeits": standing.forfeits});
            with(with(event, "timeouts", standing.timeouts), "opener_score", standing.openers_score())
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
