//! The text for each event, as the board printer and the speech printer share it.

mod analysis;
mod coach;
mod collection;
mod drawing;
mod file_error;
mod forbidden;
mod game;
mod glossary;
mod help;
mod hint;
mod kept;
mod layout;
mod lesson;
mod lookup;
mod matches;
mod menu;
mod opening;
mod page;
mod problem;
mod progress;
mod prompt;
mod proof;
mod puzzle;
mod record;
mod review;
mod rules;
mod saving;
mod series;
mod settings;
mod shape;
mod speech;
mod study;
mod typo;

pub(super) use analysis::analysis_comment;
pub(super) use drawing::Drawing;
pub(super) use layout::wrapped;
pub(super) use page::{Medium, Page};
pub(super) use problem::{describe, engine_fault, on_line};
pub(super) use prompt::prompt;
pub(super) use proof::proof_comment;
pub(super) use review::{Annotation, annotation};
pub(super) use speech::Speech;

use crate::output::board::Highlights;
use crate::output::event::Event;
use crate::platform::text::{excerpt, shown_path};
use crate::settings::Computer;

pub(super) fn print(page: &mut Page<'_>, event: &Event<'_>) {
    let theme = &page.theme.clone();
    let words = page.words;
    match *event {
        Event::Prompt(prompt) => page.text += &prompt::prompt(theme, prompt),
        Event::Echo { line, limit } => page.text += &(excerpt(line, limit) + "\n"),
        Event::InputEnded => page.say(""),
        Event::NothingToCancel => page.say(words.how_to_leave()),
        Event::Rejected { repeated: true, .. } | Event::Started(_) | Event::PuzzleStarted { .. } => {}
        Event::Rejected { problem, line, .. } => page.say(problem::on_line(theme, problem, line)),

        Event::Menu { external, ref resumable, ref score } => {
            menu::menu(page, external, resumable.as_ref(), score.as_ref())
        }
        Event::Games { external } => menu::games(page, external),
        Event::Help(ref help) => help::help(page, help),
        Event::Rules(rules) => rules::explain(page, rules),
        Event::SettingValues => settings::values(page),
        Event::SettingsScreen(section) => settings::screen(page, section),
        Event::SettingChoices(setting) => settings::choices(page, setting),
        Event::SettingIs(setting) => page.say(words.setting_is(
            setting.title(words),
            setting.shown(words, theme.settings),
            setting.accepted(words),
        )),
        Event::SettingChanged(setting) => settings::changed(page, setting),
        Event::AppliesToNextGame => page.say(words.applies_next_game()),

        Event::Ended(game) => game::outcome(page, game),
        Event::NewPosition(game) => page.medium.new_position(page, game, &Highlights::of(game)),
        Event::NewGame { game, external } => series::new_game(page, game, external),
        Event::KeptForResume => page.say(words.kept_for_resume()),
        Event::Played { game, before } => game::played(page, game, before),
        Event::TakenBack(game) => game::taken_back(page, game),
        // A person has it in the prompt, and whoever only watches has no prompt.
        Event::ClockStarted(game, clock) if theme.settings.computer == Computer::Both => {
            let times = prompt::clock(words, clock.facing(game.to_act()));
            page.say(format!("{} {times}", theme.player(game, game.to_act())))
        }
        Event::ClockStarted(..) => {}
        Event::Position(game) => game::position_and_outcome(page, game),
        Event::RedrawBoard(game) => page.medium.board(page, game),
        Event::Moves(game) if game.moves() == 0 => page.say(words.no_moves_yet()),
        Event::Moves(game) => page.medium.move_list(page, game),
        Event::Stones(game) => game::stones(page, game),
        Event::LastMove(game) => game::last_move(page, game),
        Event::Row { game, y } => game::row(page, game, y),
        Event::Column { game, x } => game::column(page, game, x),
        Event::Forbidden(game) => game::forbidden_points(page, game),
        Event::ForbiddenPoint(game, point, explanation) => forbidden::explain(page, game, point, explanation),

        Event::DrawOffered(game) => page.say(words.offers_draw(theme.player(game, game.to_act()))),
        Event::DrawDeclined(game) => page.say(words.declines_draw(theme.player(game, game.to_act().other()))),
        Event::Score(ref score) | Event::RunningScore(ref score) => page.say(series::score(words, score)),

        Event::Credits(record) => game::credits(page, record),
        Event::Opened(record, game) => game::opened(page, record, game),
        Event::HoldsSeveral { path, games } => page.say(words.holds_several(shown_path(path), games)),
        Event::Heading { path, place } if place.games == 1 => page.say_all([String::new(), shown_path(path)]),
        Event::Heading { path, place } => {
            page.say_all([String::new(), words.game_of_file(shown_path(path), place.number, place.games)])
        }
        Event::FirstGameDrawn { games } => page.say(words.first_game_drawn(games)),
        Event::Replayed(loaded, extent) => game::replay(page, loaded, extent),
        Event::Saved { path, report } => saving::saved(page, path, report),
        Event::Kept(ref event) => kept::print(page, event),
        Event::SavedAs(path) => page.say(words.saved(shown_path(path))),

        Event::PasteNow => page.say(words.paste_now()),
        Event::MoveString("") => page.say(words.no_moves_yet()),
        // Never wrapped, since it is there to be copied.
        Event::MoveString(moves) => page.text.extend([moves, "\n"]),
        Event::Study(ref event) => study::print(page, event),

        Event::Thinking(search) => {
            page.say(words.thinking(search.elapsed.as_secs(), search.depth, theme.point(search.best)))
        }
        Event::AnalysingUntilStopped => page.say(words.analysing_until_stopped()),
        Event::Deepened(game, search) => analysis::deepened(page, game, search),
        Event::Proof(ref event) => proof::print(page, event),
        Event::Paused => page.say(words.paused()),
        Event::EngineAbandoned => page.say(words.engine_abandoned()),
        Event::EngineFailed { fault, is_replaced: true } => {
            page.say(words.engine_replaced(problem::engine_fault(theme, fault)))
        }
        // The failure goes to standard error.
        Event::EngineFailed { is_replaced: false, .. } => {}
        Event::Hint { game, hint, step } => hint::hint(page, game, hint, step),
        Event::Threats(game, threats) => coach::threats(page, game, threats),
        Event::Analysis { game, advice, in_play } => analysis::analysis(page, game, advice, in_play),
        Event::Warning(game, warning) => coach::warning(page, game, warning),
        Event::Reviewing { done, total } => page.say(words.reviewing(done, total)),
        Event::Review { review, detail, paged } => review::review(page, review, detail, paged),
        Event::Mistake(review, found, detail) => review::illustrate(page, review, found, detail),
        Event::FullReviewOffered { at_prompt: true } => page.say(words.full_review_at_prompt()),
        Event::FullReviewOffered { at_prompt: false } => page.say(words.full_review_from_shell()),
        Event::OneOfManyReviews { path, place } => {
            page.say("");
            page.say(theme.bold(&words.game_of_many(place.number, place.games, shown_path(path))));
        }
        Event::Habits { habits, player, wanted, was_stopped } => {
            page.say(if was_stopped { words.reviews_stopped() } else { String::new() });
            review::habits(page, habits, player, wanted);
        }
        Event::RetryOffered => page.say(words.retry_offered()),
        Event::Retrying { game, external } => series::retrying(page, game, external),
        Event::Progress(progress) => progress::progress(page, progress),
        Event::Lesson(ref event) => lesson::print(page, event),

        Event::PuzzleLevel(task, level) => puzzle::level(page, task, level),
        Event::PuzzleTask { task, side, moves, is_shortest, place } => {
            puzzle::task(page, task, side, moves, is_shortest, place)
        }
        Event::SlowerWin { moves } => page.say(words.wins_slower(words.moves(moves))),
        Event::Refuted { game, miss, .. } => puzzle::refutation(page, game, miss),
        Event::StillThreatened { attacker } => page.say(words.still_threatened(theme.side(attacker))),
        Event::Defended { attacker } => page.say(words.defended(theme.side(attacker))),
        Event::Defences(game, points) => puzzle::defences(page, game, points),
        Event::Solution(game, line) => puzzle::solution(page, game, line),
        Event::Solved => page.say(words.puzzle_solved()),
        Event::Tally(ref results) => page.say(progress::tally(words, results)),

        Event::MatchGame { played, total, standing, forfeit } => {
            matches::game(page, played, total, standing, forfeit)
        }
        Event::MatchEnded { standing, ref names } => matches::summary(page, standing, names),
        Event::Bench { nodes, elapsed } => matches::bench(page, nodes, elapsed),
    }
}
