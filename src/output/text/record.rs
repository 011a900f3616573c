//! In words: why a record cannot be read or written, what was assumed of it, and what a format drops.

use crate::i18n::Words;
use crate::output::theme::Theme;
use crate::platform::text::excerpt;
use crate::record::{self, Assumption, Cause, Dropped, WriteError};
use crate::rules::Rule;
use crate::settings::{Key, value_name};

pub(super) fn unreadable(words: Words, cause: &Cause) -> String {
    match cause {
        Cause::TooLarge => words.too_large(record::MAX_BYTES >> 20),
        Cause::TooDeep => words.too_deep(record::MAX_DEPTH),
        Cause::TooManyGames => words.too_many_games(record::MAX_GAMES),
        Cause::TooManyNodes => words.too_many_nodes(record::MAX_NODES),
        Cause::Empty => words.no_game_in_file(),
        Cause::Unclosed(bracket) => words.unclosed(bracket),
        Cause::Unexpected(text) => words.unexpected(words.quoted(text)),
        Cause::NotAMove(text) => words.not_a_move(words.quoted(text)),
        Cause::BadSize(text) => words.bad_size(words.quoted(text)),
        Cause::BadProperty(text) => words.bad_property(words.quoted(text)),
        Cause::Encoding(name) => words.not_in_encoding(name),
        Cause::LateSetup => words.late_setup(),
        Cause::CutShort => words.cut_short(),
        Cause::Damaged => words.damaged(),
        Cause::AtByte(offset, cause) => words.at_byte(offset, unreadable(words, cause)),
        Cause::Xml(message) => words.broken_xml(excerpt(message, 200)),
        Cause::Miscounted { announced, found } => words.miscounted(announced, found),
        Cause::NoOfferKept => words.no_offer_kept(),
        Cause::LinkWithoutMoves => words.link_without_moves(),
        Cause::UnevenRow { found, usual } => words.uneven_row(found, usual),
        Cause::BinaryPosition => words.binary_position(),
        Cause::PartOfBoard => words.part_of_board(),
        Cause::UnclearStones(signs) => words.unclear_stones(words.quoted(signs)),
    }
}

pub(super) fn unwritable(words: Words, error: WriteError) -> String {
    match error {
        WriteError::NotAlternating => words.not_alternating(),
        WriteError::TooLarge => words.too_large_to_write(),
        WriteError::ReadOnly => words.only_read(),
        WriteError::OtherBoard => words.library_board(),
        WriteError::UnlikeGames => words.unlike_games(),
        WriteError::UnnamedPoint => words.unnamed_point(),
        WriteError::OneGameOnly => words.one_game_only(),
        WriteError::MissingGame => words.game_to_replace_missing(),
    }
}

pub(super) fn assumed(theme: &Theme<'_>, assumption: &Assumption) -> String {
    let words = theme.words;
    let name = |rule: Rule| value_name(words, Key::Rule, &rule.to_string());
    match assumption {
        Assumption::Encoding(name) => words.assumed_encoding(name),
        Assumption::Garbled(count, name) => words.garbled(name, count),
        Assumption::UnknownRule(text) => words.assumed_rule(words.quoted(text), name(theme.settings.rule())),
        Assumption::NotOpening(opening) => {
            words.not_that_opening(value_name(words, Key::Opening, &opening.to_string()))
        }
        Assumption::CaroExact => words.assumed_caro_exact(),
        Assumption::Rule(rule) => words.no_rule_named(name(*rule)),
        Assumption::Size(size) => words.no_size_named(size),
        Assumption::PositionEachLine => words.position_each_line(),
        Assumption::OneGame => words.lines_are_one_game(),
        Assumption::BlackIs(sign) => words.black_is(words.quoted(&sign.to_string())),
        Assumption::ToMove(side) => words.assumed_to_move(theme.side_name(*side)),
        Assumption::UnreadFields(fields) => words.unread_fields(words.quoted(fields)),
        Assumption::NoLastBracket => words.no_last_bracket(),
        Assumption::BracketInText(property) => words.bracket_in_text(words.quoted(property)),
        Assumption::Resignation(property) => words.read_as_resignation(words.quoted(property)),
        Assumption::MissingMoves => words.missing_moves(),
        Assumption::OtherEncoding { named, used } => words.other_encoding(named, used),
        Assumption::MovesBreakOff => words.moves_break_off(),
        Assumption::EmptyPoints(signs) => words.assumed_empty(words.quoted(signs)),
    }
}

pub(super) fn dropped(words: Words, dropped: &[Dropped]) -> String {
    let name = |what: &Dropped| match what {
        Dropped::OtherGames => words.lost_games(),
        Dropped::Size => words.lost_size(),
        Dropped::Win => words.lost_win(),
        Dropped::Rule => words.lost_rule(),
        Dropped::Opening => words.lost_opening(),
        Dropped::Setup => words.lost_setup(),
        Dropped::Players => words.lost_players(),
        Dropped::Result => words.lost_result(),
        Dropped::Comments => words.lost_comments(),
        Dropped::Times => words.lost_times(),
        Dropped::Variations => words.lost_variations(),
        Dropped::SeparateGames => words.lost_separate_games(),
        Dropped::Details => words.lost_details(),
        Dropped::CodePage => words.lost_code_page(),
        Dropped::End => words.lost_end(),
    };
    words.format_drops(words.list(dropped.iter().map(name)))
}
