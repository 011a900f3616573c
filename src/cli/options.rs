//! The options that every command accepts, so that they may stand before or after its name.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use encoding_rs::Encoding;

use crate::settings::Overrides;

/// The shared options that a command uses, in groups. Its help lists no others.
pub(super) type Uses = &'static [&'static str];
pub(super) const RULES: &str = "size win rule opening early-draw";
pub(super) const RECORD: &str = "game encoding config lang";
pub(super) const DISPLAY: &str = "json first glyphs labels order color board numbers";

#[derive(Args)]
pub(super) struct Options {
    /// Start from these moves, read like a typed line
    #[arg(long, global = true, allow_hyphen_values = true)]
    pub moves: Option<String>,
    /// Start from this record; - is standard input
    #[arg(long, global = true, value_name = "FILE")]
    pub load: Option<PathBuf>,
    /// Take this game from a record that holds several
    #[arg(long = "game", global = true, value_name = "N", value_parser = counting_number)]
    pub game_number: Option<NonZeroUsize>,
    /// Write the games to this file, as they are played or reviewed
    #[arg(long, global = true, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Replace files that exist already
    #[arg(long, global = true)]
    pub force: bool,
    /// Let this Gomocup engine play for the computer
    #[arg(long, global = true, value_name = "COMMAND")]
    pub engine: Option<String>,
    /// Print one JSON object a line, and nothing else
    #[arg(long, global = true)]
    pub json: bool,
    /// Exit with status 1 at the first refused line, or if the input ends before the game
    #[arg(long, global = true)]
    pub strict: bool,
    /// Read and write the settings in this file, in a script too
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// The encoding of the records that are read, such as gbk or cp1251 [default: a guess]
    #[arg(long, global = true, value_name = "NAME", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
    #[command(flatten)]
    pub flags: Overrides,
}

pub(super) fn counting_number(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "give a whole number from 1")
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("give a name such as utf-8, utf-16, gbk, big5, shift_jis, cp1251, cp866 or latin1")
}

impl Options {
    pub fn game_number(&self) -> usize {
        self.game_number.map_or(1, NonZeroUsize::get)
    }
}
