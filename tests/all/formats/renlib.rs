//! RenLib libraries: what survives a conversion, and what is named as dropped.

use inarow::record::{self, Dropped, Format};
use inarow::rules::{Action, Point};
use proptest::collection::vec;
use proptest::prelude::*;

use super::{collection, library, read, stones, through_sgf};
use crate::support::{assert_has, seeded};

#[derive(Clone, Debug)]
struct LibraryNode {
    point: u8,
    /// The mark and the start.
    flags: u8,
    comment: String,
    label: String,
    children: Vec<LibraryNode>,
}

impl LibraryNode {
    fn any() -> impl Strategy<Value = Self> {
        let comment = prop_oneof![3 => Just(String::new()), 1 => r"(\x08|[a-z]{1,4}\x08)?[a-z\]\\:(;]{1,9}"];
        let comment = (comment, any::<bool>()).prop_map(|(text, has_more)| {
            if has_more && text.contains('\x08') { text + "\r\nmore" } else { text }
        });
        let leaf = (0..225u8, prop::sample::select(&[0, 0, 0x10, 0x04][..]), comment, r"[a-c1\]:]{0,3}");
        let leaf = leaf.prop_map(|(index, flags, comment, label)| Self {
            point: index / 15 * 16 + index % 15 + 1,
            flags,
            comment,
            label,
            children: Vec::new(),
        });
        leaf.clone().prop_recursive(6, 60, 4, move |inner| {
            (leaf.clone(), vec(inner, 1..4)).prop_map(|(node, mut children)| {
                children.sort_by_key(|child| child.point);
                children.dedup_by_key(|child| child.point);
                Self { children, ..node }
            })
        })
    }

    fn write(&self, bytes: &mut Vec<u8>, has_sibling: bool) {
        let (has_comment, has_label) = (!self.comment.is_empty(), !self.label.is_empty());
        let flags =
            [(0x80, has_sibling), (0x40, self.children.is_empty()), (0x08, has_comment), (0x01, has_label)];
        bytes.extend([
            self.point,
            self.flags + flags.iter().filter(|flag| flag.1).map(|flag| flag.0).sum::<u8>(),
        ]);
        bytes.extend(if has_label { &[0, 1][..] } else { &[] });
        for text in [&self.comment, &self.label].into_iter().filter(|text| !text.is_empty()) {
            bytes.extend(text.bytes().chain(std::iter::repeat_n(0, 2 - text.len() % 2)));
        }
        for (index, child) in self.children.iter().enumerate() {
            child.write(bytes, index + 1 < self.children.len());
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_library_comes_back_from_sgf_byte_for_byte(first in LibraryNode::any()) {
        let mut bytes = library(&[0, 0]);
        first.write(&mut bytes, false);
        prop_assert_eq!(through_sgf(&bytes), bytes);
    }
}

#[test]
fn a_library_keeps_its_code_page_and_its_bare_labels() {
    let comment =
        encoding_rs::WINDOWS_1251.encode("\x08Чёрные выигрывают на четвёрках, если белые не закроют").0;
    let padding = &[0, 0][..2 - comment.len() % 2];
    let bytes = library(&[b"\0\0\x78\x08", &*comment, padding, b"\x79\xc0\x11\x43\0\x01far\0"].concat());
    assert_has(
        &read(&bytes, Format::RenLib).entries().next().unwrap().comment.clone().unwrap(),
        "Чёрные выигрывают",
    );
    assert_eq!(through_sgf(&bytes), bytes);
}

#[test]
fn a_label_with_no_text_is_no_move() {
    let bytes = library(b"\0\0\x78\0\x79\x42");
    let game = read(&bytes, Format::RenLib);
    assert_eq!(stones(&game), [Point::new(8, 8)]);
    assert_eq!(record::write(&[game], Format::RenLib).unwrap().bytes(), bytes);
    assert_eq!(through_sgf(&bytes), library(b"\0\0\x78\x40"));
}

#[test]
fn a_library_names_what_it_cannot_hold() {
    let write = |sgf: &str| {
        record::write(&Vec::from_iter(collection(sgf).games.into_iter().flatten()), Format::RenLib)
    };
    let game = write("(;RU[0]PB[a]RE[B+R]EV[b];B[hh](;)(;W[aa]))").unwrap();
    assert_eq!(
        game.dropped,
        [Dropped::Rule, Dropped::Players, Dropped::Result, Dropped::Details, Dropped::End]
    );
    let set_up = write("(;RU[4]AB[aa][bb]PL[B];B[cc])").unwrap();
    let again = read(set_up.bytes(), Format::RenLib);
    let moves = again.entries().map(|entry| entry.action);
    let [a, b, c] = [1, 2, 3].map(|line| Action::Place(Point::new(line, line)));
    assert_eq!(
        (Vec::from_iter(moves), set_up.dropped),
        (vec![a, Action::Pass, b, Action::Pass, c], vec![Dropped::Setup])
    );
    let merged = write("(;RU[4];B[hh];W[ii])(;RU[4];B[hh];W[jj]C[x])").unwrap();
    assert_eq!(merged.bytes(), library(b"\0\0\x78\0\x89\xc0\x9a\x48x\0"));
    assert_eq!(merged.dropped, [Dropped::SeparateGames]);
    let labelled = "(;RU[4]LB[hh:A];B[hh]XL[start])";
    assert_eq!(write(&labelled.repeat(2)).unwrap().bytes(), write(labelled).unwrap().bytes());
    let late = write(&format!("(;RU[4];B[hh]){labelled}")).unwrap();
    assert_eq!(late.bytes(), write(labelled).unwrap().bytes());
    let damaged = write("(;RU[4];B[hh](;W[ii])(;AB[aa];W[bb])(;W[zzz];B[cc]))").unwrap();
    assert_eq!(damaged.bytes(), library(b"\0\0\x78\0\x89\x40"));
    assert!(damaged.dropped.contains(&Dropped::Variations));
    assert_eq!(write("(;SZ[19];B[hh])").unwrap_err(), record::WriteError::OtherBoard);
}
