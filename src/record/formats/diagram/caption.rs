//! What the words around a diagram say: the game, whose stones are which, and whose turn it is.

use super::row::usual_sign;
use crate::rules::{Rule, Side, Size};

/// The starts of the colours' names, in the languages that the game speaks.
const COLOURS: [&[&str]; 2] = [&["black", "чёрн", "черн", "黑"], &["white", "белы", "白"]];
const TURN_WORDS: [&str; 12] = [
    "to move",
    "to play",
    "s turn",
    "s move",
    "ходят",
    "ход бел",
    "ход чёрн",
    "ход черн",
    "начинают",
    "落子",
    "先",
    "轮到",
];
/// The names in the title above our own boards. The first that fits counts.
const GAMES: [(Rule, &[&str]); 4] = [
    (Rule::Renju, &["renju", "рэндзю", "连珠"]),
    (Rule::Caro, &["caro", "каро"]),
    (Rule::Standard, &["standard gomoku", "стандартное гомоку", "标准五子棋"]),
    (Rule::Freestyle, &["gomoku", "гомоку", "五子棋", "tic-tac-toe", "крестики-нолики", "井字棋"]),
];
const EXACT_WORDS: [&str; 3] = ["exactly", "ровно", "恰好"];

pub(super) struct Caption {
    pub title: Option<Title>,
    /// The words and signs of each line, in small letters.
    lines: Vec<String>,
}

/// A line such as `Gomoku 15x15: 5 or more in a row wins`.
pub(super) struct Title {
    pub size: Size,
    pub rule: Rule,
    pub win: Option<i32>,
}

impl Title {
    fn read(line: &str) -> Option<Self> {
        let (name, terms) = line.split_once([':', '：']).unwrap_or((line, ""));
        let (name, size) = name.trim().rsplit_once(' ').filter(|(_, size)| size.contains('x'))?;
        let (rule, _) =
            GAMES.into_iter().find(|(_, names)| names.iter().any(|each| name.starts_with(each)))?;
        let is_exact = rule == Rule::Caro && EXACT_WORDS.iter().any(|word| terms.contains(word));
        let win = terms.split(|c: char| !c.is_ascii_digit()).find_map(|number| number.parse().ok());
        Some(Self { size: size.parse().ok()?, rule: if is_exact { Rule::CaroExact } else { rule }, win })
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || "()（）=:：,，'’>-—".contains(c))
        .filter(|word| !["", "is"].contains(word))
}

fn colour(word: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| COLOURS[side as usize].iter().any(|name| word.contains(name)))
}

fn is_sign(word: &str, sign: char) -> bool {
    word.chars().map(usual_sign).eq([sign])
}

impl Caption {
    pub fn read(lines: &[&str]) -> Self {
        // Web pages and chats hand back other spaces, and more of them.
        let plain = |line: &&str| Vec::from_iter(line.split_whitespace()).join(" ").to_lowercase();
        let lines: Vec<String> = lines.iter().map(plain).collect();
        Self { title: lines.iter().find_map(|line| Title::read(line)), lines }
    }

    /// The side that a legend such as `Black (X)` or `o = black` gives a sign.
    pub fn owner(&self, sign: char) -> Option<Side> {
        self.lines.iter().find_map(|line| {
            let words: Vec<&str> = words(line).collect();
            // In a legend of both, it is the first pair that shows which way round they are written.
            let is_any_sign = |word: &str| word.chars().count() == 1 && colour(word).is_none();
            let pair = words.windows(2).find_map(|pair| match (colour(pair[0]), colour(pair[1])) {
                (Some(side), None) if is_any_sign(pair[1]) => Some((side, pair[1])),
                (None, Some(side)) if is_any_sign(pair[0]) => Some((side, pair[0])),
                _ => None,
            });
            pair.filter(|(_, word)| is_sign(word, sign)).map(|(side, _)| side)
        })
    }

    /// Whose turn it is said to be. `signs` are Black's and White's.
    pub fn to_move(&self, signs: [char; 2]) -> Option<Side> {
        let side =
            |word| colour(word).or(Side::BOTH.into_iter().find(|&side| is_sign(word, signs[side as usize])));
        let mut clauses = self.lines.iter().rev().flat_map(|line| line.split(['.', ';', ',', '。', '，']));
        clauses.find_map(|clause| {
            // The side that is named nearest to the words, as in `Black has played and White is to move`.
            let (before, after) = clause.split_at(TURN_WORDS.iter().find_map(|phrase| clause.find(phrase))?);
            words(before).filter_map(side).last().or_else(|| words(after).find_map(side))
        })
    }
}
