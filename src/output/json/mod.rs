//! The JSON printer. The names and fields of its events are promised to scripts.
//!
//! Each event is a serde struct in the file of its topic, with its name in `rename` and its fields in the
//! order in which they are printed.

mod board;
mod coach;
mod engine;
mod game;
mod kept;
mod lesson;
mod lines;
mod matches;
mod names;
mod point;
mod progress;
mod proof;
mod puzzle;
mod record;
mod rejected;
mod review;
mod series;
mod settings;
mod study;

use self::lines::Lines;
use crate::output::event::Event;
use crate::settings::Settings;

/// One object a line; nothing for an event that is only words.
pub(super) fn print(settings: &Settings, event: &Event<'_>) -> Vec<u8> {
    let mut lines = Lines::default();
    write(&mut lines, settings, event);
    lines.into_bytes()
}

fn write(out: &mut Lines, settings: &Settings, event: &Event<'_>) {
    match *event {
        // The dialogue.
        Event::Rejected { problem, line, verb, .. } => rejected::typed_line(out, problem, line, verb),
        Event::Prompt(_) | Event::Echo { .. } | Event::InputEnded | Event::NothingToCancel => {}

        // The menu and the settings.
        Event::Rules(rules) => game::rules(out, rules),
        Event::SettingValues => settings::all(out, settings),
        Event::SettingIs(setting) | Event::SettingChanged(setting) => settings::one(out, setting, settings),
        Event::Menu { .. }
        | Event::Games { .. }
        | Event::Help(..)
        | Event::SettingsScreen(_)
        | Event::SettingChoices(_)
        | Event::AppliesToNextGame => {}

        // A game.
        Event::Started(game) => {
            game::start(out, game);
            game::due(out, game);
        }
        Event::Played { game, before } => {
            game::turns(out, game, before);
            game::due(out, game);
        }
        Event::TakenBack(game) => {
            game::undo(out, game.moves());
            game::due(out, game);
        }
        Event::Ended(game) => game::end(out, game, None),
        Event::ClockStarted(game, clock) => game::clock(out, game, clock),
        Event::Moves(game) => board::moves(out, game),
        Event::LastMove(game) => board::last_move(out, game),
        Event::Stones(game) => board::stones(out, game),
        Event::Row { game, y } => board::row(out, game, y),
        Event::Column { game, x } => board::column(out, game, x),
        Event::Forbidden(game) => board::forbidden(out, game),
        Event::ForbiddenPoint(_, point, explanation) => proof::forbidden_point(out, point, explanation),
        Event::NewPosition(_)
        | Event::KeptForResume
        | Event::NewGame { .. }
        | Event::Position(_)
        | Event::RedrawBoard(_) => {}

        // A series.
        Event::DrawOffered(game) => series::draw_offered(out, game),
        Event::DrawDeclined(game) => series::draw_declined(out, game),
        Event::Score(ref score) => series::score(out, score),
        Event::RunningScore(_) => {}

        // Records.
        Event::Replayed(loaded, extent) => record::replay(out, loaded, extent),
        Event::Saved { path, .. } => record::saved(out, path),
        Event::Kept(ref event) => kept::write(out, event),
        Event::MoveString(moves) => record::position(out, moves),
        Event::Study(ref event) => study::write(out, event),
        Event::Credits(_)
        | Event::Opened(..)
        | Event::HoldsSeveral { .. }
        | Event::FirstGameDrawn { .. }
        | Event::Heading { .. }
        | Event::SavedAs(_)
        | Event::PasteNow => {}

        // The computer and the coach.
        Event::EngineFailed { fault, is_replaced } => engine::failed(out, fault, is_replaced),
        Event::Hint { hint, .. } => coach::hint(out, hint),
        Event::Threats(_, threats) => coach::threats(out, threats),
        Event::Analysis { advice, .. } => coach::analysis(out, advice),
        Event::Warning(_, warning) => coach::warning(out, warning.action, &warning.cause),
        Event::Review { review, .. } => review::review(out, review),
        Event::OneOfManyReviews { path, place } => review::heading(out, path, place.number),
        Event::Habits { habits, .. } => review::habits(out, habits),
        Event::Progress(progress) => progress::progress(out, progress),
        Event::Lesson(ref event) => lesson::write(out, event),
        Event::Deepened(_, search) => coach::deepened(out, search),
        Event::Proof(ref event) => proof::write(out, event),
        Event::Thinking(_)
        | Event::AnalysingUntilStopped
        | Event::Paused
        | Event::EngineAbandoned
        | Event::Reviewing { .. }
        | Event::FullReviewOffered { .. }
        | Event::Mistake(..)
        | Event::RetryOffered
        | Event::Retrying { .. } => {}

        // Puzzles.
        Event::PuzzleStarted { task, moves, is_shortest, place } => {
            puzzle::posed(out, task, moves, is_shortest, place)
        }
        Event::Refuted { task, game, miss } => review::wrong_move(out, task, game, miss),
        Event::Defended { .. } => puzzle::defended(out),
        Event::Solution(_, line) => puzzle::solution(out, line),
        Event::Defences(_, points) => puzzle::defences(out, points),
        Event::Tally(ref results) => puzzle::tally(out, results),
        Event::PuzzleLevel(..)
        | Event::PuzzleTask { .. }
        | Event::StillThreatened { .. }
        | Event::SlowerWin { .. }
        | Event::Solved => {}

        // For engine authors.
        Event::MatchGame { played, forfeit, .. } => matches::game(out, played, forfeit.is_some()),
        Event::MatchEnded { standing, .. } => matches::summary(out, standing),
        Event::Bench { nodes, elapsed } => engine::bench(out, nodes, elapsed),
    }
}
