//! The groups of flags that several commands take.
//!
//! The groups have plain comments, because clap would print a doc comment as the description of
//! each command that takes the group.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use encoding_rs::Encoding;

use super::setting_flags::{SettingFlags, SettingKeys};
use crate::record::encoding_with_name;
use crate::settings::Key;

// The only flags that may also stand before the command's name.
#[derive(Args, Clone)]
pub(super) struct CommonArgs {
    /// Print one JSON object a line, and nothing else
    #[arg(long)]
    pub json: bool,
    /// Read and write the settings in this file, in a script too
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    #[command(flatten)]
    pub settings: SettingFlags<Self>,
}

impl SettingKeys for CommonArgs {
    const KEYS: &[&[Key]] = &[&[Key::Colour, Key::Language]];
}

impl CommonArgs {
    /// Adds the flags that stood before the command's name. One that is given twice has its later value.
    pub fn after(self, earlier: Self) -> Self {
        Self {
            json: self.json || earlier.json,
            config: self.config.or(earlier.config),
            settings: SettingFlags::new(earlier.settings.overrides.followed_by(self.settings.overrides)),
        }
    }
}

// How a record is read.
#[derive(Args, Clone, Copy, Default)]
pub(super) struct RecordArgs {
    /// Take this game from a record that holds several
    #[arg(long = "game", value_name = "N", value_parser = counting_number)]
    pub game_number: Option<NonZeroUsize>,
    #[command(flatten)]
    pub text: EncodingArgs,
}

impl RecordArgs {
    pub fn game_number(&self) -> usize {
        self.game_number.map_or(1, NonZeroUsize::get)
    }
}

#[derive(Args, Clone, Copy, Default)]
pub(super) struct EncodingArgs {
    /// The encoding of the files that are read, such as gbk or cp1251 [default: a guess]
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
}

// The position to start from.
#[derive(Args)]
pub(super) struct PositionArgs {
    /// Start from these moves, read like a typed line
    #[arg(long, allow_hyphen_values = true)]
    pub moves: Option<String>,
    /// Start from this record; - is standard input
    #[arg(long, value_name = "FILE")]
    pub load: Option<PathBuf>,
}

// Where games are written.
#[derive(Args)]
pub(super) struct SaveArgs {
    /// Write the games to this file, as they are played or reviewed
    #[arg(long = "save", value_name = "FILE", id = "save")]
    pub path: Option<PathBuf>,
    /// Replace files that exist already
    #[arg(long)]
    pub force: bool,
}

// For the commands that read lines at a prompt.
#[derive(Args)]
pub(super) struct SessionArgs {
    #[command(flatten)]
    pub save: SaveArgs,
    /// Exit with status 1 at the first refused line, or if the input ends before the game
    #[arg(long)]
    pub strict: bool,
}

pub(super) fn counting_number(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "give a whole number from 1")
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    encoding_with_name(name)
        .ok_or("give a name such as utf-8, utf-16, gbk, big5, shift_jis, cp1251, cp866 or latin1")
}
