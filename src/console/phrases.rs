//! Choosing the message that fits a value.

use std::io;
use std::path::Path;

use crate::coach::hint::Purpose;
use crate::i18n::{Language, Verb, Words};
use crate::record::{self, Cause, Dropped};
use crate::rules::{Choice, Forbidden, Opening, Point, Rule, Rules, RulesError};
use crate::settings::Key;
use crate::text::{quoted, shown_path};

impl Words {
    pub fn winning_lines(self, rules: Rules) -> String {
        let win = rules.win();
        match rules.rule() {
            Rule::Freestyle if win == rules.size().longer_side() => self.wins_in_a_row(win),
            Rule::Freestyle => self.wins_or_more(win),
            Rule::Standard => self.wins_exactly(win),
            Rule::Renju => self.wins_renju(),
            Rule::Caro => self.wins_caro(win),
            Rule::CaroExact => self.wins_caro_exact(win),
        }
    }

    /// Fours and threes are words of five in a row.
    pub fn purpose(self, purpose: Purpose, win: i32, name: impl Fn(Point) -> String) -> String {
        match (purpose, win) {
            (Purpose::Wins, _) => self.why_wins(),
            (Purpose::BlocksFour, 5) => self.why_blocks_four(),
            (Purpose::BlocksFour, _) => self.why_blocks_win(),
            (Purpose::Delays(point), _) => self.why_delays(name(point)),
            (Purpose::TwoThreats, _) => self.why_two_threats(),
            (Purpose::ForcedWin(moves), _) => self.why_forced_win(self.moves(moves)),
            (Purpose::BlocksThree, 5) => self.why_blocks_three(),
            (Purpose::BlocksThree | Purpose::PreventsFork, _) => self.why_prevents_fork(),
            (Purpose::MakesFour, 5) => self.why_makes_four(),
            (Purpose::MakesThree, 5) => self.why_makes_three(),
            (Purpose::MakesFour | Purpose::MakesThree, _) => self.why_threatens(),
            (Purpose::LooksBest, _) => self.why_looks_best(),
        }
    }

    pub fn foul(self, kind: Forbidden) -> String {
        match kind {
            Forbidden::DoubleThree => self.double_three(),
            Forbidden::DoubleFour => self.double_four(),
            Forbidden::Overline => self.overline(),
        }
    }

    /// `black, white or two`.
    pub fn choices(self, choices: &[Choice]) -> String {
        let mut names: Vec<&str> = choices.iter().map(|&choice| self.verb(Verb::from(choice))).collect();
        let last = names.pop().unwrap_or_default();
        self.either(self.list(names), last)
    }

    pub fn explain_choices(self, choices: &[Choice]) -> String {
        if choices.contains(&Choice::Two) { self.choice_of_three() } else { self.choice_of_two() }
    }

    pub fn is_yes(self, answer: &str) -> bool {
        Language::all().any(|words| words.yes().split('|').any(|yes| yes == answer))
    }

    /// What follows the `+` in an SGF result.
    pub fn manner_of_win(self, how: &str) -> String {
        match how.chars().next() {
            Some('R' | 'r') => self.by_resignation(),
            Some('T' | 't') => self.on_time(),
            Some('F' | 'f') => self.by_forfeit(),
            _ => String::new(),
        }
    }

    pub fn unreadable(self, cause: &Cause) -> String {
        match cause {
            Cause::TooLarge => self.too_large(record::MAX_BYTES >> 20),
            Cause::TooDeep => self.too_deep(record::MAX_DEPTH),
            Cause::TooManyGames => self.too_many_games(record::MAX_GAMES),
            Cause::Empty => self.no_game_in_file(),
            Cause::Unclosed(bracket) => self.unclosed(bracket),
            Cause::Unexpected(text) => self.unexpected(quoted(text)),
            Cause::NotAMove(text) => self.not_a_move(quoted(text)),
            Cause::BadSize(text) => self.bad_size(quoted(text)),
            Cause::BadProperty(text) => self.bad_property(quoted(text)),
            Cause::Encoding(name) => self.sentences([self.not_in_encoding(name), self.name_the_encoding()]),
            Cause::LateSetup => self.late_setup(),
        }
    }

    pub fn dropped(self, dropped: &[Dropped]) -> Option<String> {
        let name = |what: &Dropped| match what {
            Dropped::OtherGames => self.lost_games(),
            Dropped::Size => self.lost_size(),
            Dropped::Win => self.lost_win(),
            Dropped::Rule => self.lost_rule(),
            Dropped::Opening => self.lost_opening(),
            Dropped::Setup => self.lost_setup(),
            Dropped::Players => self.lost_players(),
            Dropped::Result => self.lost_result(),
            Dropped::Comments => self.lost_comments(),
            Dropped::Times => self.lost_times(),
            Dropped::Variations => self.lost_variations(),
        };
        (!dropped.is_empty()).then(|| self.format_drops(self.list(dropped.iter().map(name))))
    }

    pub fn opening_in_brief(self, opening: Opening) -> Option<String> {
        match opening {
            Opening::Free => None,
            Opening::Centre => Some(self.brief_centre()),
            Opening::Pro | Opening::LongPro | Opening::Swap2 => Some(self.brief_opening(opening)),
        }
    }

    /// The rules in a few sentences.
    pub fn explain(self, rules: Rules) -> Vec<String> {
        let (win, opening) = (rules.win(), rules.opening());
        let mut lines = vec![self.explain_turns()];
        lines.extend(match rules.rule() {
            Rule::Freestyle => vec![self.explain_freestyle(win)],
            Rule::Standard => vec![self.explain_exact(win)],
            Rule::Renju => vec![self.explain_renju(), self.explain_fouls(), self.explain_pass()],
            Rule::Caro => vec![self.explain_freestyle(win), self.explain_caro(win)],
            Rule::CaroExact => vec![self.explain_exact(win), self.explain_caro(win)],
        });
        lines.extend(match opening {
            Opening::Centre => Some(self.explain_centre()),
            Opening::Swap2 => Some(self.explain_swap2()),
            _ => opening.closed_square().map(|side| self.explain_pro(side)),
        });
        lines.push(if rules.early_draw() { self.explain_early_draw() } else { self.explain_full_board() });
        lines
    }

    pub fn conflict(self, cause: RulesError) -> String {
        match cause {
            RulesError::WinLength { win, size } => self.win_does_not_fit(win, size, size.longer_side()),
            RulesError::RenjuNeedsFive => self.renju_needs_five(),
            RulesError::OpeningNeedsRoom(side) => self.opening_needs_room(side),
            RulesError::Swap2NeedsFour => self.swap2_needs_four(),
        }
    }

    /// What a value of a setting means, where its name does not say.
    pub fn about_value(self, key: Key, value: &str) -> String {
        match (key, value) {
            (Key::Game, "tictactoe") => self.about_tictactoe(),
            (Key::Game, "gomoku") => self.about_gomoku(),
            (Key::Game, "gomoku19") => self.about_gomoku19(),
            (Key::Computer, "none") => self.about_no_computer(),
            (Key::Computer, "first") => self.about_computer_first(),
            (Key::Computer, "second") => self.about_computer_second(),
            (Key::Computer, "both") => self.about_computer_both(),
            (Key::Level, "1") => self.about_level_1(),
            (Key::Level, "2") => self.about_level_2(),
            (Key::Level, "3") => self.about_level_3(),
            (Key::Level, "4") => self.about_level_4(),
            (Key::Level, "5") => self.about_level_5(),
            (Key::Level, "6") => self.about_level_6(),
            (Key::Board, "off") => self.about_board_off(),
            // Each language goes by its own name too, for somebody who cannot read the current one.
            (Key::Language, _) => {
                value.parse().map_or(String::new(), |language: Language| language.words().own_name())
            }
            (Key::Rule, "freestyle") => self.about_freestyle(),
            (Key::Game | Key::Rule, "standard") => self.about_standard(),
            (Key::Game | Key::Rule, "renju") => self.about_renju(),
            (Key::Game | Key::Rule, "caro") => self.about_caro(),
            (Key::Rule, "caro-exact") => self.about_caro_exact(),
            (Key::Opening, "pro") => self.about_pro(5),
            (Key::Opening, "long-pro") => self.about_pro(7),
            (Key::Opening, "swap2") => self.about_swap2(),
            (Key::Labels, "letters") => self.about_letters(),
            (Key::Opening, "free") => self.about_free(),
            (Key::Opening, "centre") => self.brief_centre(),
            (Key::EarlyDraw, "on") => self.about_early_draw(),
            (Key::EarlyDraw, "off") => self.about_no_early_draw(),
            (Key::Glyphs, "wide") => self.about_wide(),
            (Key::Glyphs, "ascii") => self.about_ascii(),
            (Key::Order, "xy") => self.about_xy(),
            (Key::Order, "yx") => self.about_yx(),
            _ => String::new(),
        }
    }

    pub fn io_error(self, error: &io::Error) -> String {
        match error.kind() {
            io::ErrorKind::NotFound => self.io_not_found(),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => self.io_denied(),
            io::ErrorKind::StorageFull => self.io_full(),
            io::ErrorKind::IsADirectory => self.io_folder(),
            _ => format!("{error}."),
        }
    }

    /// A cause with its file, and its line unless that is 0.
    pub fn in_file(self, path: &Path, line: usize, cause: &str) -> String {
        let path = shown_path(path);
        if line == 0 { format!("{path}: {cause}") } else { self.file_line(path, line, cause) }
    }
}
