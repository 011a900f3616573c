//! Private properties, for what SGF has no standard one, and the names of rules.

use crate::rules::{Opening, Rule, Size};

pub const WIN: &str = "XW";
pub const OPENING: &str = "XO";
pub const EARLY_DRAW: &str = "XD";
pub const SETTINGS: &str = "XS";
pub const CHOICE: &str = "XC";
pub const DECLARATION: &str = "XN";
pub const OFFER: &str = "XF";
pub const TIMEOUT: &str = "XT";
pub const RESIGN: &str = "XR";
pub const AGREED_DRAW: &str = "XA";
/// A library's flags that SGF has no property for, by the three names that follow.
pub const FLAGS: &str = "XL";
pub const START: &str = "start";
pub const LABEL_ONLY: &str = "label";
pub const UNTITLED: &str = "untitled";
pub const LIBRARY_ENCODING: &str = "XE";
/// The names of Black and White in their own scripts, beside those in Latin letters.
pub const NATIVE_NAMES: [&str; 2] = ["XPB", "XPW"];
/// What `RU` said before the game was put under another rule.
pub const FORMER_RULE: &str = "XU";

/// Whether a move's value is a pass. Old files write `tt` on boards that have no such point.
pub fn is_pass(value: &str, size: Size) -> bool {
    value.is_empty() || value == "tt" && size.shorter_side() < 20
}

/// A protocol number or one of our own names, which says no more than the rule.
pub fn plain_rule(text: &str) -> Option<Rule> {
    text.parse().ok().and_then(Rule::from_number).or(text.parse().ok())
}

/// The rule in a name such as `Standard Gomoku`, `Soosyrv-8` or KataGomo's `basicruleRENJUvcnrule...`.
pub fn named_rule(text: &str) -> Option<Rule> {
    let text = folded(text);
    let names: [(Rule, &[&str]); 5] = [
        (
            Rule::Renju,
            &[
                "renju",
                "yamaguchi",
                "soosyrv",
                "taraguchi",
                "tarannikov",
                "sakata",
                "连珠",
                "連珠",
                "렌주",
                "рэндзю",
            ],
        ),
        (Rule::CaroExact, &["caro-exact"]),
        (Rule::Caro, &["caro"]),
        (Rule::Freestyle, &["freestyle", "free-style", "free style"]),
        (Rule::Standard, &["standard"]),
    ];
    let named = names.into_iter().find(|(_, names)| names.iter().any(|name| text.contains(name)));
    names_rif(&text).then_some(Rule::Renju).or(named.map(|(rule, _)| rule))
}

/// In small letters, and with one spelling of the Estonian Soosõrv.
fn folded(name: &str) -> String {
    name.to_lowercase().replace("soosõrv", "soosyrv").replace("soosorv", "soosyrv")
}

fn names_rif(lower_case: &str) -> bool {
    lower_case.split(|c: char| !c.is_alphabetic()).any(|word| word == "rif")
}

/// The opening in a name such as `Renju (Taraguchi-10)`. `Soosyrv-5` is another rule, which is not played here.
pub fn named_opening(text: &str) -> Option<Opening> {
    let text = folded(text);
    let names = [
        (Opening::Taraguchi10, "taraguchi", &["", "10"][..]),
        (Opening::Soosyrv8, "soosyrv", &["", "8"]),
        (Opening::Yamaguchi, "yamaguchi", &[""]),
        (Opening::Swap1, "swap", &["1"]),
    ];
    let mut named = names.into_iter().filter_map(|(opening, name, numbers)| {
        let after = text.split_once(name)?.1.trim_start_matches(|c: char| !c.is_alphanumeric());
        let number = after.split(|c: char| !c.is_ascii_digit()).next()?;
        Some(numbers.contains(&number).then_some(opening))
    });
    // The federation's name stands before its other rules too.
    named.next().unwrap_or((names_rif(&text) && !text.contains("sakata")).then_some(Opening::Rif))
}
