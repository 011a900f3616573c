//! The macros that define the catalogs. Each message is a method of a trait, so a missing
//! translation does not compile.

/// What a language needs besides its messages.
pub(crate) trait Grammar: Sync {
    /// Which of a noun's forms goes with a number.
    fn plural_form(&self, count: usize) -> usize;

    /// Adjusts a message after its arguments have been filled in.
    fn finish(&self, _template: &str, message: String) -> String {
        message
    }
}

/// A command in one language.
pub(crate) struct VerbWords {
    /// The command's name, followed by its aliases.
    pub names: &'static [&'static str],
    pub help: &'static str,
}

/// Implements `Verbs` from lines of `Verb ["name", "alias"] "what it does"`.
macro_rules! translated_verbs {
    ($language:ident: $($verb:ident $names:tt $help:literal)*) => {
        impl Verbs for $language {
            fn verb(&self, verb: Verb) -> VerbWords {
                match verb {
                    $(Verb::$verb => VerbWords { names: &$names, help: $help },)*
                }
            }
        }
    };
}

/// As `translated_verbs`, and also declares `Verb` with these commands.
macro_rules! original_verbs {
    ($language:ident: $($verb:ident $names:tt $help:literal)*) => {
        /// The word that starts a command.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
        pub(crate) enum Verb {
            $($verb,)*
        }

        pub(crate) trait Verbs {
            fn verb(&self, verb: Verb) -> VerbWords;
        }

        translated_verbs! { $language: $($verb $names $help)* }
    };
}

/// Implements a topic's trait from lines of `name(arguments) "text with {arguments}"`.
macro_rules! translation {
    ($topic:ident for $language:ident: $($name:ident($($argument:ident),*) $text:literal)*) => {
        impl $topic for $language {
            $(fn $name(&self, $($argument: &dyn std::fmt::Display),*) -> String {
                $crate::i18n::catalog::Grammar::finish(self, $text, format!($text))
            })*
        }
    };
}

/// As `translation`, and also declares the topic's trait and gives `Words` these messages.
macro_rules! original {
    ($topic:ident for $language:ident: $($name:ident($($argument:ident),*) $text:literal)*) => {
        pub(crate) trait $topic {
            $(fn $name(&self, $($argument: &dyn std::fmt::Display),*) -> String;)*
        }

        impl $crate::i18n::Words {
            $(pub fn $name(self, $($argument: impl std::fmt::Display),*) -> String {
                self.0.$name($(&$argument),*)
            })*
        }

        $crate::i18n::catalog::translation! { $topic for $language: $($name($($argument),*) $text)* }
    };
}

pub(super) use {original, original_verbs, translated_verbs, translation};
