//! A review in the comments of a record.

use strum::VariantArray;

use super::verdict::{head, verdict};
use crate::coach::review::{Kind, Mistake, Review};
use crate::i18n::Language;
use crate::output::theme::Theme;
use crate::rules::notation::Order;
use crate::settings::{Labels, Settings};

/// Whether a comment holds a verdict on this move, in any language and under any labels.
fn has_verdict(theme: &Theme<'_>, comment: &str, mistake: &Mistake) -> bool {
    for &labels in Labels::VARIANTS {
        for &order in Order::VARIANTS {
            for &language in Language::VARIANTS {
                let settings = Settings {
                    labels: Some(labels),
                    order,
                    language: Some(language),
                    ..theme.settings.clone()
                };
                if comment.contains(&head(&Theme::new(&settings, theme.environment), mistake)) {
                    return true;
                }
            }
        }
    }
    false
}

/// What a record says of a mistake.
pub(crate) struct Annotation {
    pub comment: String,
    /// The comments on a winning line, and on a better move.
    pub wins: String,
    pub better: String,
}

/// `None` if the move's comment has an earlier review's verdict.
pub(in crate::output) fn annotation(
    theme: &Theme<'_>,
    review: &Review,
    mistake: &Mistake,
    comment: Option<&str>,
) -> Option<Annotation> {
    if comment.is_some_and(|comment| has_verdict(theme, comment, mistake)) {
        return None;
    }
    Some(Annotation {
        comment: theme.words.sentences(verdict(theme, review, mistake)),
        wins: theme.words.variation_wins(),
        better: match mistake.kind {
            Kind::GaveIn => theme.words.variation_resists(),
            _ => theme.words.variation_better(),
        },
    })
}
