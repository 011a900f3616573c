//! The text for each event, as the board printer and the speech printer share it.

use super::diagram::Highlights;
use super::event::Event;
use super::page::Page;
use super::{
    analysis_text, coach_text, game_text, help_text, match_text, menu_text, problem_text, progress_text,
    prompt_text, record_text, review_text, rules_text, series_text, settings_text, study,
};
use crate::platform::text::{excerpt, shown_path};
use crate::settings::Computer;

pub(super) fn print(page: &mut Page<'_>, event: &Event<'_>) {
    let (theme, words) = (&page.theme.clone(), page.words);
    match *event {
        Event::Prompt(prompt) => page.text += &prompt_text::prompt(theme, prompt),
        Event::Echo(line, limit) => page.text += &(excerpt(line, limit) + "\n"),
        Event::InputEnded => page.say(""),
        Event::NothingToCancel => page.say(words.how_to_leave()),
        Event::Rejected { repeated: true, .. } | Event::Started(_) | Event::Posed { .. } => {}
        Event::Rejected { problem, line, .. } => page.say(problem_text::on_line(theme, problem, line)),

        Event::Menu { external, ref left, ref score } => {
            menu_text::menu(page, external, left.as_ref(), score.as_ref())
        }
        Event::Games { external } => menu_text::games(page, external),
        Event::Help(topic, place) => help_text::help(page, topic, place),
        Event::Rules(rules) => rules_text::explain(page, rules),
        Event::SettingValues => settings_text::values(page),
        Event::SettingsScreen(section) => settings_text::screen(page, section),
        Event::SettingChoices(setting) => settings_text::choices(page, setting),
        Event::SettingIs(setting) => page.say(words.setting_is(
            setting.title(words),
            setting.shown(words, theme.settings),
            setting.accepted(words),
        )),
        Event::SettingChanged(setting) => settings_text::changed(page, setting),
        Event::AppliesToNextGame => page.say(words.applies_next_game()),

        Event::Ended(game) => game_text::outcome(page, game),
        Event::NewPosition(game) => page.medium.new_position(page, game, &Highlights::of(game)),
        Event::NewGame { game, external } => series_text::new_game(page, game, external),
        Event::KeptForResume => page.say(words.kept_for_resume()),
        Event::Played(game, before) => game_text::played(page, game, before),
        Event::TakenBack(game) => game_text::taken_back(page, game),
        // A person has it in the prompt, and whoever only watches has no prompt.
        Event::ClockStarted(game, clock) if theme.settings.computer == Computer::Both => {
            let times = prompt_text::clock(words, clock.facing(game.to_act()));
            page.say(format!("{} {times}", theme.player(game, game.to_act())))
        }
        Event::ClockStarted(..) => {}
        Event::Position(game) => game_text::position_and_outcome(page, game),
        Event::Board(game) => page.medium.board(page, game),
        Event::Moves(game) if game.moves() == 0 => page.say(words.no_moves_yet()),
        Event::Moves(game) => page.medium.move_list(page, game),
        Event::Stones(game) => game_text::stones(page, game),
        Event::LastMove(game) => game_text::last_move(page, game),
        Event::Row(game, y) => game_text::row(page, game, y),
        Event::Column(game, x) => game_text::column(page, game, x),
        Event::Forbidden(game) => game_text::forbidden_points(page, game),

        Event::DrawOffered(game) => page.say(words.offers_draw(theme.player(game, game.to_act()))),
        Event::DrawDeclined(game) => page.say(words.declines_draw(theme.player(game, game.to_act().other()))),
        Event::Score(ref score) | Event::RunningScore(ref score) => {
            page.say(series_text::score(words, score))
        }

        Event::Credits(tree) => game_text::credits(page, tree),
        Event::Opened(tree, game) => game_text::opened(page, tree, game),
        Event::HoldsSeveral(path, games) => page.say(words.holds_several(shown_path(path), games)),
        Event::Heading(path, _, 1) => page.say_all([String::new(), shown_path(path)]),
        Event::Heading(path, number, games) => {
            page.say_all([String::new(), words.game_of_file(shown_path(path), number, games)])
        }
        Event::Replayed(loaded, extent) => game_text::replay(page, loaded, extent),
        Event::Saved(path, dropped) => {
            page.say(words.saved(shown_path(path)));
            page.say_all((!dropped.is_empty()).then(|| record_text::dropped(words, dropped)));
        }
        Event::ReviewSaved(path) => page.say(words.saved(shown_path(path))),

        Event::PasteNow => page.say(words.paste_now()),
        Event::MoveString("") => page.say(words.no_moves_yet()),
        // Never wrapped, since it is there to be copied.
        Event::MoveString(moves) => page.text.extend([moves, "\n"]),
        Event::Study(ref event) => study::text::print(page, event),

        Event::Thinking(search) => {
            page.say(words.thinking(search.elapsed.as_secs(), search.depth, theme.point(search.best)))
        }
        Event::Paused => page.say(words.paused()),
        Event::EngineAbandoned => page.say(words.engine_abandoned()),
        Event::Hint(game, hint) => coach_text::hint(page, game, hint),
        Event::Threats(game, threats) => coach_text::threats(page, game, threats),
        Event::Analysis { game, advice, in_play } => analysis_text::analysis(page, game, advice, in_play),
        Event::Warning { game, cause, .. } => coach_text::warning(page, game, cause),
        Event::Reviewing { done, total } => page.say(words.reviewing(done, total)),
        Event::Review { review, paged } => review_text::review(page, review, paged),
        Event::Mistake(review, found) => review_text::illustrate(page, review, found),
        Event::RetryOffered => page.say(words.retry_offered()),
        Event::Retrying { game, external } => series_text::retrying(page, game, external),
        Event::Progress(progress) => progress_text::progress(page, progress),

        Event::Task { side, moves, is_shortest, place } => {
            let title =
                place.map_or_else(|| words.menu_puzzle(), |(number, all)| words.puzzle_number(number, all));
            let length = if is_shortest { words.moves(moves) } else { words.at_most(words.moves(moves)) };
            page.say_all([words.puzzle_task(title, theme.side(side), length), words.puzzle_commands()]);
        }
        Event::Detour { moves } => page.say(words.wins_slower(words.moves(moves))),
        Event::Refuted { game, line, value, .. } => coach_text::refutation(page, game, line, value),
        Event::Solution(game, line) => coach_text::solution(page, game, line),
        Event::Solved => page.say(words.puzzle_solved()),
        Event::Tally(ref results) => page.say(progress_text::tally(words, results)),

        Event::MatchGame { played, total, standing, forfeit } => {
            match_text::game(page, played, total, standing, forfeit)
        }
        Event::MatchEnded(standing, ref names) => match_text::summary(page, standing, names),
        Event::Bench { nodes, elapsed } => match_text::bench(page, nodes, elapsed),
    }
}
