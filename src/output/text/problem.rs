//! Problems in words, each naming its cause.

use super::file_error::{file_error, in_file, io_error};
use super::{lesson, opening, proof, record, rules, saving, study, typo};
use crate::gomocup::matches::opening_list;
use crate::gomocup::protocol::external;
use crate::i18n::{Verb, Words, split_word};
use crate::output::problem::{Problem, UnknownLine};
use crate::output::theme::Theme;
use crate::platform::text::{excerpt, shown_path};
use crate::rules::{Action, Illegal, Point, Side};
use crate::settings::{Preset, names};

/// Describes a problem. For a script, the message also gives the number of the refused line.
pub(in crate::output) fn on_line(theme: &Theme<'_>, problem: &Problem, line: usize) -> String {
    let message = describe(theme, problem);
    if line == 0 || theme.environment.interactive { message } else { theme.words.at_line(line, message) }
}

pub(in crate::output) fn describe(theme: &Theme<'_>, problem: &Problem) -> String {
    let words = theme.words;
    let size = theme.settings.size();
    let or_typo = |line, message| typo::suggestion(words, line).unwrap_or(message);
    match problem {
        Problem::TooLong => words.line_too_long(crate::platform::lines::MAX_LINE_BYTES / 1024),
        Problem::Syntax(line, error) => or_typo(line, typo::syntax(theme, &line.text, error)),
        Problem::NotAStep(line, due) => {
            let wanted = opening::refusal(theme, Action::Pass, *due, &[]);
            or_typo(line, words.sentences([unknown_word(words, line), wanted]))
        }
        Problem::NotOnMenu(line) => or_typo(line, words.not_on_menu(words.quoted(&line.text))),
        Problem::NotAfterGame(line) => or_typo(line, words.not_after_game(words.quoted(&line.text))),
        Problem::UnknownWord(line) => or_typo(line, unknown_word(words, line)),
        Problem::NoSuchTopic(line) => or_typo(line, words.no_such_topic(words.quoted(&line.text))),
        Problem::TakesNoArgument { verb, text } => {
            words.takes_no_argument(words.verb(*verb), words.quoted(text))
        }
        Problem::BadCount(text) => words.bad_count(words.quoted(text)),
        Problem::BadNumber(text) => words.bad_number(words.quoted(text)),
        Problem::NeedsArgument(Verb::Compare) => words.needs_moves(theme.centre()),
        Problem::NeedsArgument(Verb::Forbidden) => {
            words.needs_one_point(words.verb(Verb::Forbidden), theme.centre())
        }
        Problem::NeedsArgument(Verb::Pick) => words.needs_one_offer(words.verb(Verb::Pick)),
        Problem::NeedsArgument(Verb::Offer) => words.how_to_offer(words.verb(Verb::Offer)),
        Problem::NeedsArgument(verb) => words.needs_number(words.verb(*verb)),
        Problem::NoSuchRow => words.name_a_line(words.row_range(size.height())),
        Problem::LetterOnNumbers(typed) => words.sentences([
            words.letter_on_numbers(words.quoted(typed)),
            theme.how_to_move(),
            words.how_to_get_letters(),
        ]),
        Problem::NoSuchColumn => words.name_a_line(theme.columns()),

        Problem::OffBoard(typed) => {
            words.sentences([words.off_board(words.quoted(typed)), theme.how_to_move()])
        }
        Problem::RunTogether(typed) => typo::run_together(theme, typed),
        Problem::Illegal { action, cause, side, offers } => illegal(theme, *action, *cause, *side, offers),
        Problem::OffersMiscounted { wanted, given } => {
            words.offers_miscounted(words.fifth_moves(*wanted), given)
        }
        Problem::TooLate => words.too_late(),
        Problem::GameOver => words.game_is_over(),
        Problem::NoGame => words.no_game_yet(),
        Problem::InMenu => words.resume_first(),
        Problem::NoMoves => words.no_moves_yet(),
        Problem::NothingToUndo => words.nothing_to_undo(),
        Problem::NothingToRedo => words.nothing_to_redo(),
        Problem::NothingToResume => words.nothing_to_resume(),
        Problem::NotKept => words.not_kept(),
        Problem::InputEndedEarly => words.input_ended_early(),
        Problem::SwapInPlay => words.swap_in_play(),
        Problem::SwapAtChoice => words.swap_at_choice(),

        Problem::NotOnList { text, last } => words.choose_from(words.quoted(text), last),
        Problem::UnknownSetting(name) => typo::unknown_setting(words, name),
        Problem::BadValue { setting, text } => setting.refusal(words, text),
        Problem::Conflict(cause) => rules::conflict(words, *cause),
        Problem::SettingNotStored(error) => words.setting_not_stored(file_error(words, error)),
        Problem::SettingsIgnored(error) => words.settings_ignored(file_error(words, error)),

        Problem::NeedsFile(command) => words.needs_file(command),
        Problem::File(error) => file_error(words, error),
        Problem::NotSaved(error) => words.not_saved(file_error(words, error)),
        Problem::WouldOverwrite(overwrite) => saving::refusal(words, overwrite),
        Problem::LastSaveFailed(path) => words.last_save_failed(shown_path(path)),
        Problem::WorkAtRisk => words.work_at_risk(),
        Problem::Declined(path) => words.left_alone(shown_path(path)),
        Problem::UnknownExtension(path) => words.unknown_extension(shown_path(path)),
        Problem::ConvertsOntoItself(path) => words.converts_onto_itself(shown_path(path)),
        Problem::NotGameOrFile(path) => {
            words.not_game_or_file(shown_path(path), names::<Preset>().join(", "))
        }
        Problem::IllegalInRecord { move_number, cause, settings } => {
            illegal_move(&Theme::new(settings, theme.environment), words, *move_number, cause)
        }
        Problem::NoSuchMove { number, last } => words.no_such_move(number, last),
        Problem::OpeningList(fault) => opening_list_fault(theme, fault),
        Problem::Assumed(assumption) => record::assumed(theme, assumption),
        Problem::Notice(notice) => saving::notice(words, notice),
        Problem::RemarksDropped => words.remarks_dropped(),
        Problem::PassedOver { first, others: 0 } => in_file(words, first, 0, words.passed_over()),
        Problem::PassedOver { first, others } => {
            in_file(words, first, 0, words.sentences([words.passed_over(), words.other_files_too(others)]))
        }
        Problem::NoGamesFound => words.no_games_found(),
        Problem::InManyFiles { cause, others } => {
            words.sentences([describe(theme, cause), words.other_files_too(others)])
        }
        Problem::InFile { path, line, cause } => in_file(words, path, *line, describe(theme, cause)),
        Problem::MenuKeyInGame { verb, level, cause } => {
            let advice = match verb {
                Verb::Puzzle => words.how_to_start_puzzle(words.verb(*verb), level),
                _ => words.how_to_play_computer(words.verb(*verb), level),
            };
            words.sentences([advice, describe(theme, cause)])
        }
        Problem::InMovesFlag(problem) => format!("--moves: {}", describe(theme, problem)),
        Problem::NotLoaded(problem) => words.not_loaded(describe(theme, problem)),

        Problem::Study(problem) => study::problem(theme, problem),
        Problem::InVariation { leading_actions, cause } => {
            study::after_moves(theme, leading_actions, describe(theme, cause))
        }
        Problem::IllegalInVariation { move_number, cause } => illegal_move(theme, words, *move_number, cause),
        Problem::PasteCancelled => words.paste_cancelled(),
        Problem::NoMoveString => words.no_move_string(),

        Problem::Lesson(problem) => lesson::problem(words, problem),
        Problem::NoReview => words.no_review(),
        Problem::NoSuchMistake { last: 0, .. } => words.nothing_to_retry(),
        Problem::NoSuchMistake { meant: Some(place), .. } => words.that_mistake_is(place),
        Problem::NoSuchMistake { last, .. } => words.no_such_mistake(last),
        Problem::ProgressUnread(error) => words.progress_unread(file_error(words, error)),
        Problem::ProgressNotStored(error) => words.progress_not_stored(file_error(words, error)),
        Problem::NoMorePuzzles(path) => words.no_more_puzzles(shown_path(path)),
        Problem::GameSkipped { number, cause } => words.puzzle_skipped(number, describe(theme, cause)),
        Problem::NoPuzzle => words.no_puzzle_now(),
        Problem::PuzzleOver => words.puzzle_is_over(),
        Problem::NoWinInGame => words.no_win_in_game(),
        Problem::NotInPuzzle => words.not_in_puzzle(),
        Problem::NoPuzzleMade => words.no_puzzle_made(),
        Problem::NoDefenceInGame => words.no_defence_in_game(),
        Problem::NoDefenceInFile => words.no_defence_in_file(),
        Problem::NoPuzzleInFile => words.no_puzzle_in_file(),
        Problem::OneMoveOnly(text) => words.one_move_only(words.quoted(text)),
        Problem::Proof(problem) => proof::problem(theme, problem),
        Problem::MustBeStone => words.must_be_stone(),
        Problem::EngineNeedsFive => words.engine_needs_five(),
        Problem::Engine(fault) => engine_fault(theme, fault),
    }
}

fn unknown_word(words: Words, line: &UnknownLine) -> String {
    let (word, _) = split_word(&line.text);
    words.unknown_word(words.quoted(word))
}

fn illegal_move(theme: &Theme<'_>, words: Words, number: usize, cause: &Problem) -> String {
    let is_late = matches!(cause, Problem::GameOver);
    words.illegal_move(number, if is_late { words.after_the_end() } else { describe(theme, cause) })
}

fn illegal(theme: &Theme<'_>, action: Action, cause: Illegal, side: Side, offers: &[Point]) -> String {
    let words = theme.words;
    let named = action.point().or(action.offer());
    let point = named.map(|point| theme.point(point)).unwrap_or_default();
    match cause {
        Illegal::OffBoard => words.off_this_board(point, theme.settings.size()),
        Illegal::GameOver => words.game_is_over(),
        Illegal::Occupied => words.occupied(point, theme.side(side)),
        Illegal::Forbidden(kind) => words.point_forbidden(point, rules::foul(words, kind)),
        Illegal::NoPass => words.no_pass(),
        Illegal::NoChoice => words.no_choice(),
        Illegal::OutOfTurn => words.out_of_turn(theme.side(side)),
        Illegal::Opening(demand) => opening::refusal(theme, action, demand, offers),
        Illegal::NoStep => words.no_step(),
        Illegal::EqualOffer(other) if named == Some(other) => words.offered_twice(point),
        Illegal::EqualOffer(other) => words.mirrored_offers(theme.point(other), point),
    }
}

fn opening_list_fault(theme: &Theme<'_>, fault: &opening_list::Fault) -> String {
    use opening_list::Fault;
    let words = theme.words;
    match fault {
        Fault::NoOpenings => words.no_openings(),
        Fault::NotOffsets => words.not_an_opening(),
        Fault::GameOver => words.opening_ends_game(),
        Fault::Illegal { move_number, offset, cause } => {
            let reason = match cause {
                Illegal::OffBoard => words.offset_off_board(offset, theme.settings.size()),
                Illegal::Occupied => words.offset_repeated(offset),
                Illegal::Forbidden(kind) => words.point_forbidden(offset, rules::foul(words, *kind)),
                Illegal::GameOver => words.after_the_end(),
                _ => words.offset_not_allowed(offset),
            };
            words.illegal_move(move_number, reason)
        }
    }
}

pub(in crate::output) fn engine_fault(theme: &Theme<'_>, fault: &external::Fault) -> String {
    use external::Fault;
    let words = theme.words;
    match fault {
        Fault::CannotStart(error) => words.engine_cannot_start(io_error(words, error)),
        Fault::Died => words.engine_died(),
        Fault::Late | Fault::Abandoned => words.engine_late(),
        Fault::Passed => words.engine_passed(),
        Fault::Flooded => words.engine_flooded(),
        Fault::Refused(line) => words.engine_refused(excerpt(line, 200)),
        Fault::Illegal(point) => words.engine_illegal(theme.point(*point)),
    }
}
