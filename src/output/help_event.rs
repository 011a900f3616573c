//! What `help` shows. The console chooses the commands, from its table of them.

use crate::coach::glossary::Term;
use crate::i18n::Verb;
use crate::rules::{Game, Rules};

/// A `game` is the one in play, and `None` at the menu.
pub(crate) enum Help<'a> {
    Brief {
        game: Option<&'a Game>,
        verbs: &'a [Verb],
    },
    All {
        game: Option<&'a Game>,
        rows: Vec<HelpRow>,
    },
    Command {
        row: HelpRow,
        is_in_study: bool,
    },
    /// The list of the game's words.
    Glossary,
    Term(&'static Term),
    /// The rules of a game that is named, and not being played.
    Rules(Rules),
    /// How to use the settings screen.
    Settings,
    /// Study's own commands, and the names of some others.
    Study {
        rows: Vec<HelpRow>,
        others: &'a [Verb],
    },
    /// The commands that work in study and are not its own.
    RestOfStudy {
        rows: Vec<HelpRow>,
    },
}

#[derive(Clone, Copy)]
pub(crate) struct HelpRow {
    pub verb: Verb,
    pub usage: Usage,
}

/// What `help` shows after a verb.
#[derive(Clone, Copy)]
pub(crate) enum Usage {
    Nothing,
    Number,
    OptionalNumber,
    Move,
    OptionalMove,
    Moves,
    Game,
    File,
    OptionalFile,
    Review,
    ListOrNumber,
    Setting,
    Names,
    Topic,
    Text,
    MoveNumber,
    Stones,
    Player,
}
