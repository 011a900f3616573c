//! Private properties, for what SGF has no standard one, and the names of rules.

use crate::rules::Rule;

pub const WIN: &str = "XW";
pub const OPENING: &str = "XO";
pub const EARLY_DRAW: &str = "XD";
pub const SETTINGS: &str = "XS";
pub const CHOICE: &str = "XC";
pub const RESIGN: &str = "XR";
pub const AGREED_DRAW: &str = "XA";
/// A library's flags that SGF has no property for, by the three names that follow.
pub const FLAGS: &str = "XL";
pub const START: &str = "start";
pub const LABEL_ONLY: &str = "label";
pub const UNTITLED: &str = "untitled";
pub const LIBRARY_ENCODING: &str = "XE";
/// What `RU` said before the game was put under another rule.
pub const FORMER_RULE: &str = "XU";

/// A protocol number or one of our own names, which says no more than the rule.
pub fn plain_rule(text: &str) -> Option<Rule> {
    text.parse().ok().and_then(Rule::from_number).or(text.parse().ok())
}

/// The rule in a name such as `Standard Gomoku`, `Soosyrv-8` or KataGomo's `basicruleRENJUvcnrule...`.
pub fn named_rule(text: &str) -> Option<Rule> {
    let text = text.to_lowercase();
    let names: [(Rule, &[&str]); 5] = [
        (
            Rule::Renju,
            &["renju", "yamaguchi", "soosyrv", "taraguchi", "tarannikov", "sakata", "连珠", "рэндзю"],
        ),
        (Rule::CaroExact, &["caro-exact"]),
        (Rule::Caro, &["caro"]),
        (Rule::Freestyle, &["freestyle", "free-style", "free style"]),
        (Rule::Standard, &["standard"]),
    ];
    let named = names.into_iter().find(|(_, names)| names.iter().any(|name| text.contains(name)));
    let is_rif = text.split(|c: char| !c.is_alphabetic()).any(|word| word == "rif");
    is_rif.then_some(Rule::Renju).or(named.map(|(rule, _)| rule))
}
