//! Every word that a player reads. Each message is a method of [`Words`], and one that lacks a
//! language does not compile.

/// Turns `name(arguments) { en: "..." zh: "..." ru: "..." }` into methods.
macro_rules! messages {
    ($($name:ident($($argument:ident),*) { en: $en:literal zh: $zh:literal ru: $ru:literal })*) => {
        impl super::Words {
            $(pub fn $name(self, $($argument: impl std::fmt::Display),*) -> String {
                match self {
                    Self::English => format!($en),
                    Self::Chinese => format!($zh),
                    Self::Russian => super::capitalised_like($ru, format!($ru)),
                }
            })*
        }
    };
}

mod coach;
mod engine;
mod game;
mod menu;
mod phrases;
mod records;
mod refusals;
mod rules;

/// A language, and through its methods every message in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Words {
    #[default]
    English,
    Chinese,
    Russian,
}

crate::named::names!(Words: English = "en", Chinese = "zh", Russian = "ru");

/// The sides have no capital in Russian, unless they begin a sentence or a prompt.
fn capitalised_like(template: &str, message: String) -> String {
    let mut letters = message.chars();
    match letters.next() {
        Some(first) if template.starts_with("{side}") && template.ends_with(['.', ' ']) => {
            first.to_uppercase().chain(letters).collect()
        }
        _ => message,
    }
}
