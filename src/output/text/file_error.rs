//! What has gone wrong with a file, in words.

use std::io;
use std::path::Path;

use super::{record, rules};
use crate::i18n::Words;
use crate::platform::text::{printable, shown_path};
use crate::record::MAX_GAMES;
use crate::storage::{Fault, FileError, MAX_FILES};

pub(super) fn file_error(words: Words, error: &FileError) -> String {
    let cause = match &error.fault {
        Fault::Io(error) => io_error(words, error),
        Fault::Unreadable { cause, may_be_wrong_encoding: false } => record::unreadable(words, cause),
        Fault::Unreadable { cause, may_be_wrong_encoding: true } => {
            words.sentences([record::unreadable(words, cause), words.name_the_encoding()])
        }
        Fault::NoSuchGame { number, last } => words.no_such_game(number, last),
        Fault::Conflict(cause) => rules::conflict(words, *cause),
        Fault::SetupDoesNotFit(size) => words.setup_does_not_fit(size),
        Fault::Unwritable(error) => record::unwritable(words, *error),
        Fault::Syntax(message) => printable(message) + &words.full_stop(),
        Fault::BadValue { setting, text } => setting.refusal(words, text),
        Fault::BadField(key) => words.bad_field(words.quoted(key)),
        Fault::LaterVersion(version) => words.later_version(version),
        Fault::TooManyFiles => words.too_many_files(MAX_FILES),
        Fault::TooManyGamesInAll => words.too_many_games_in_all(MAX_GAMES),
        Fault::StreamAmongFiles => words.stream_among_files(),
        Fault::IsPicture => words.is_picture(),
        Fault::NeedsSgf => words.reviews_need_sgf(),
        Fault::UnknownKey(key) => words.unknown_key(words.quoted(key)),
    };
    in_file(words, &error.path, error.line, cause)
}

pub(super) fn in_file(words: Words, path: &Path, line: usize, cause: String) -> String {
    let path = shown_path(path);
    if line == 0 { words.named(path, cause) } else { words.file_line(path, line, cause) }
}

pub(super) fn io_error(words: Words, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => words.io_not_found(),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => words.io_denied(),
        io::ErrorKind::StorageFull => words.io_full(),
        io::ErrorKind::IsADirectory => words.io_folder(),
        _ => format!("{error}."),
    }
}
