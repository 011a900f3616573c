//! Problems in words, each naming its cause.

use std::io;
use std::path::Path;

use super::{opening, record, rules, study, typo};
use crate::gomocup::protocol::external;
use crate::i18n::{Argument, Words, split_word};
use crate::output::problem::Problem;
use crate::output::theme::Theme;
use crate::platform::text::{excerpt, printable, shown_path};
use crate::rules::{Action, Illegal, Point, RulesError, Side};
use crate::settings::{Preset, names};
use crate::storage::{Fault, FileError, Notice};

/// A script is told the line that was refused.
pub(in crate::output) fn on_line(theme: &Theme<'_>, problem: &Problem, line: usize) -> String {
    let message = describe(theme, problem);
    if line == 0 || theme.environment.interactive { message } else { theme.words.at_line(line, message) }
}

pub(in crate::output) fn describe(theme: &Theme<'_>, problem: &Problem) -> String {
    let (words, size) = (theme.words, theme.settings.size());
    let typo = |line| typo::suggestion(words, line);
    match problem {
        Problem::TooLong => words.line_too_long(crate::platform::lines::MAX_LINE_BYTES / 1024),
        Problem::Syntax(line, error) => typo(line).unwrap_or_else(|| typo::syntax(theme, line, error)),
        Problem::NotAStep(line, due) => typo(line).unwrap_or_else(|| {
            let wanted = opening::refusal(theme, Action::Pass, *due, &[]);
            words.sentences([words.unknown_word(words.quoted(split_word(line).0)), wanted])
        }),
        Problem::NotOnMenu(line) => typo(line).unwrap_or_else(|| words.not_on_menu(words.quoted(line))),
        Problem::NotAfterGame(line) => typo(line).unwrap_or_else(|| words.not_after_game(words.quoted(line))),
        Problem::UnknownWord(line) => {
            typo(line).unwrap_or_else(|| words.unknown_word(words.quoted(split_word(line).0)))
        }
        Problem::TakesNoArgument(verb, text) => {
            words.takes_no_argument(words.verb(*verb), words.quoted(text))
        }
        Problem::NoSuchTopic(text) => typo(text).unwrap_or_else(|| words.no_such_topic(words.quoted(text))),
        Problem::BadCount(text) => words.bad_count(words.quoted(text)),
        Problem::BadNumber(text) => words.bad_number(words.quoted(text)),
        Problem::NeedsMoves => words.needs_moves(theme.centre()),
        Problem::NeedsArgument(verb) => match verb.argument() {
            Argument::Move => words.needs_one_offer(words.verb(*verb)),
            Argument::Moves => words.how_to_offer(words.verb(*verb)),
            _ => words.needs_number(words.verb(*verb)),
        },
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
        Problem::InputEndedEarly => words.input_ended_early(),
        Problem::SwapInPlay => words.swap_in_play(),
        Problem::SwapAtChoice => words.swap_at_choice(),

        Problem::NotOnList(text, last) => words.choose_from(words.quoted(text), last),
        Problem::UnknownSetting(name) => typo::unknown_setting(words, name),
        Problem::BadValue(setting, text) => setting.refusal(words, text),
        Problem::Conflict(cause) => conflict(words, *cause),
        Problem::SettingNotStored(error) => words.setting_not_stored(file_error(words, error)),
        Problem::SettingsIgnored(error) => words.settings_ignored(file_error(words, error)),

        Problem::NeedsFile(command) => words.needs_file(command),
        Problem::File(error) => file_error(words, error),
        Problem::NotSaved(error) | Problem::Keeping(Notice::NotSaved(error)) => {
            words.not_saved(file_error(words, error))
        }
        Problem::Exists(path) => words.exists_use_force(shown_path(path)),
        Problem::WouldLoseMoves(path) => words.not_saved(words.would_lose_moves(shown_path(path))),
        Problem::Declined(path) => words.left_alone(shown_path(path)),
        Problem::UnknownExtension(path) => words.unknown_extension(shown_path(path)),
        Problem::NotGameOrFile(path) => {
            words.not_game_or_file(shown_path(path), names::<Preset>().join(", "))
        }
        Problem::IllegalInRecord(number, cause) => {
            illegal_move(&Theme::new(&cause.1, theme.environment), words, *number, &cause.0)
        }
        Problem::NoSuchMove { number, last } => words.no_such_move(number, last),
        Problem::NotAnOpening => words.not_an_opening(),
        Problem::Assumed(assumption) => record::assumed(theme, assumption),
        Problem::Keeping(Notice::Dropped(what)) => record::dropped(words, what),
        Problem::Keeping(Notice::NextGameIn(path)) => words.follows_in(shown_path(path)),
        Problem::Keeping(Notice::ChangedElsewhere(left, path)) => {
            words.changed_elsewhere(shown_path(left), shown_path(path))
        }
        Problem::Keeping(Notice::KeptBeside(left, path)) => {
            words.kept_beside(shown_path(left), shown_path(path))
        }
        Problem::Keeping(Notice::HoldsOtherMoves(left, path)) => {
            words.holds_other_moves(shown_path(left), shown_path(path))
        }
        Problem::RemarksDropped => words.remarks_dropped(),
        Problem::Keeping(Notice::NotAutosaved(error)) => words.autosave_failed(file_error(words, error)),
        Problem::In(path, line, problem) => in_file(words, path, *line, describe(theme, problem)),
        Problem::InMovesFlag(problem) => format!("--moves: {}", describe(theme, problem)),
        Problem::NotLoaded(problem) => words.not_loaded(describe(theme, problem)),

        Problem::Study(problem) => study::problem(words, problem),
        Problem::InLine(moves, problem) => study::after_moves(theme, moves, describe(theme, problem)),
        Problem::IllegalInLine(number, cause) => illegal_move(theme, words, *number, cause),
        Problem::PasteCancelled => words.paste_cancelled(),
        Problem::NoMoveString => words.no_move_string(),

        Problem::NoReview => words.no_review(),
        Problem::NoSuchMistake { last: 0, .. } => words.nothing_to_retry(),
        Problem::NoSuchMistake { meant: Some(place), .. } => words.that_mistake_is(place),
        Problem::NoSuchMistake { last, .. } => words.no_such_mistake(last),
        Problem::ProgressUnread(error) => words.progress_unread(file_error(words, error)),
        Problem::ProgressNotStored(error) => words.progress_not_stored(file_error(words, error)),
        Problem::NoMorePuzzles(path) => words.no_more_puzzles(shown_path(path)),
        Problem::PuzzleSkipped(number, problem) => words.puzzle_skipped(number, describe(theme, problem)),
        Problem::NoPuzzle => words.no_puzzle_now(),
        Problem::PuzzleOver => words.puzzle_is_over(),
        Problem::NoWinInGame => words.no_win_in_game(),
        Problem::NotInPuzzle => words.not_in_puzzle(),
        Problem::NoPuzzleMade => words.no_puzzle_made(),
        Problem::NoPuzzleInFile => words.no_puzzle_in_file(),
        Problem::OneMoveOnly(text) => words.one_move_only(words.quoted(text)),
        Problem::MustBeStone => words.must_be_stone(),
        Problem::EngineNeedsFive => words.engine_needs_five(),
        Problem::Engine(fault) => engine_fault(theme, fault),
    }
}

fn illegal_move(theme: &Theme<'_>, words: Words, number: usize, cause: &Problem) -> String {
    let is_late = matches!(cause, Problem::GameOver);
    words.illegal_move(number, if is_late { words.after_the_end() } else { describe(theme, cause) })
}

fn illegal(theme: &Theme<'_>, action: Action, cause: Illegal, side: Side, offers: &[Point]) -> String {
    let (words, named) = (theme.words, action.point().or(action.offer()));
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

fn file_error(words: Words, error: &FileError) -> String {
    let cause = match &error.fault {
        Fault::Io(error) => io_error(words, error),
        Fault::Unreadable(cause, false) => record::unreadable(words, cause),
        Fault::Unreadable(cause, true) => {
            words.sentences([record::unreadable(words, cause), words.name_the_encoding()])
        }
        Fault::NoSuchGame { number, last } => words.no_such_game(number, last),
        Fault::Conflict(cause) => conflict(words, *cause),
        Fault::SetupDoesNotFit(size) => words.setup_does_not_fit(size),
        Fault::Unwritable(error) => record::unwritable(words, *error),
        Fault::Syntax(message) => printable(message) + &words.full_stop(),
        Fault::BadValue(setting, text) => setting.refusal(words, text),
        Fault::BadField(key) => words.bad_field(words.quoted(key)),
        Fault::LaterVersion(version) => words.later_version(version),
        Fault::UnknownKey(key) => words.unknown_key(words.quoted(key)),
    };
    in_file(words, &error.path, error.line, cause)
}

fn in_file(words: Words, path: &Path, line: usize, cause: String) -> String {
    let path = shown_path(path);
    if line == 0 { words.named(path, cause) } else { words.file_line(path, line, cause) }
}

fn io_error(words: Words, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => words.io_not_found(),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => words.io_denied(),
        io::ErrorKind::StorageFull => words.io_full(),
        io::ErrorKind::IsADirectory => words.io_folder(),
        _ => format!("{error}."),
    }
}

fn conflict(words: Words, cause: RulesError) -> String {
    match cause {
        RulesError::WinLength { win, size } => words.win_does_not_fit(win, size, size.longer_side()),
        RulesError::RenjuNeedsFive => words.renju_needs_five(),
        RulesError::OpeningNeedsRoom(side) => words.opening_needs_room(side),
        RulesError::Swap2NeedsFour => words.swap2_needs_four(),
        RulesError::OffersNeedFour => words.offers_need_four(),
    }
}
