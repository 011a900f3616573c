//! The colours of a board. They are indices in the 256-colour palette, which a terminal's theme leaves alone.
//!
//! A board brings its own background, so it has the same contrast on a dark terminal as on a light one.

use owo_colors::{Style, XtermColors};

pub(super) const BLACK: u8 = 16;
pub(super) const WHITE: u8 = 231;
pub(super) const CROSS: u8 = 124;
pub(super) const NOUGHT: u8 = 19;
/// In a sentence a mark stands on the terminal's own background, where only a mid tone is always readable.
pub(super) const CROSS_IN_TEXT: u8 = 167;
pub(super) const NOUGHT_IN_TEXT: u8 = 32;

/// A board's background, and the colours that go with it.
pub(super) struct Wood {
    pub background: u8,
    pub grid: u8,
    /// A dot has less ink than a line, so it needs a stronger colour to be seen.
    pub dot: u8,
    pub label: u8,
    pub forbidden: u8,
    /// The background of the last move.
    pub last: u8,
    /// The background of a winning line.
    pub winning: u8,
    /// The background of a shape that the text speaks of.
    pub shape: u8,
}

/// Both stones are drawn in black, as in a book. White's is a ring, which in white ink is faint on any wood.
pub(super) const PALE_WOOD: Wood = Wood {
    background: 223,
    grid: 180,
    dot: 137,
    label: 240,
    forbidden: 124,
    last: 217,
    winning: 114,
    shape: 117,
};

/// Large stones have their own colours, so the wood has to lie between black and white.
pub(super) const MEDIUM_WOOD: Wood = Wood {
    background: 137,
    grid: 243,
    dot: 240,
    label: 235,
    forbidden: 52,
    last: 167,
    winning: 71,
    shape: 68,
};

impl Wood {
    /// An ink on this wood.
    pub fn ink(&self, colour: u8) -> Style {
        on(ink(colour), self.background)
    }
}

pub(super) fn ink(colour: u8) -> Style {
    Style::new().color(XtermColors::from(colour))
}

pub(super) fn on(style: Style, background: u8) -> Style {
    style.on_color(XtermColors::from(background))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The least contrast that the Web Content Accessibility Guidelines ask of text, and of a graphic.
    const TEXT: f64 = 4.5;
    const GRAPHIC: f64 = 3.0;

    /// The relative luminance of a colour of the palette's cube or of its greys, as those guidelines define it.
    fn luminance(colour: u8) -> f64 {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let channels = match colour - 16 {
            cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
            grey => [8 + 10 * (grey - 216); 3],
        };
        let [red, green, blue] = channels.map(|channel| {
            let value = f64::from(channel) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// From 1 for the same colour to 21 for black on white.
    fn contrast(one: u8, other: u8) -> f64 {
        let [one, other] = [one, other].map(|colour| luminance(colour) + 0.05);
        one.max(other) / one.min(other)
    }

    #[test]
    fn stones_and_marks_stand_out_from_the_wood() {
        assert!(contrast(BLACK, PALE_WOOD.background) > 15.0);
        assert!(contrast(CROSS, PALE_WOOD.background) > 5.0);
        assert!(contrast(NOUGHT, PALE_WOOD.background) > 5.0);
        assert!(contrast(BLACK, MEDIUM_WOOD.background) > TEXT);
        assert!(contrast(WHITE, MEDIUM_WOOD.background) > GRAPHIC);
    }

    #[test]
    fn a_highlight_leaves_its_stone_easy_to_see() {
        let least = |wood: Wood, ink| {
            let backgrounds = [wood.last, wood.winning, wood.shape];
            backgrounds.map(|background| contrast(ink, background)).into_iter().fold(f64::MAX, f64::min)
        };
        assert!(least(PALE_WOOD, BLACK) > TEXT && least(MEDIUM_WOOD, BLACK) > TEXT);
        assert!(least(PALE_WOOD, CROSS) > GRAPHIC && least(PALE_WOOD, NOUGHT) > GRAPHIC);
        // A large stone is a solid disc, which needs less contrast than a thin stroke.
        assert!(least(MEDIUM_WOOD, WHITE) > 2.5);
    }

    #[test]
    fn the_grid_is_quiet_and_the_labels_can_be_read() {
        for wood in [PALE_WOOD, MEDIUM_WOOD] {
            assert!((1.3..1.55).contains(&contrast(wood.grid, wood.background)));
            assert!((2.0..GRAPHIC).contains(&contrast(wood.dot, wood.background)));
            assert!(contrast(wood.label, wood.background) > TEXT);
            assert!(contrast(wood.forbidden, wood.background) > GRAPHIC);
        }
    }

    #[test]
    fn a_mark_in_a_sentence_suits_dark_and_light_terminals() {
        for mark in [CROSS_IN_TEXT, NOUGHT_IN_TEXT] {
            assert!(contrast(mark, BLACK) > GRAPHIC && contrast(mark, WHITE) > GRAPHIC);
        }
    }
}
