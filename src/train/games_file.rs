//! The bytes of a file of games.
//!
//! The file has the magic bytes, a version of 32 bits, the games, and last the CRC-32 of all that. A game
//! is in numbers of 16 bits: its kind, length, last score and draw, and then each ply's move and scored
//! moves. Low bytes come first. A file from release 0.1.0 has only the games.

use super::game::{GAME_KINDS, Ply, SelfPlayGame};
use crate::engine::board::{Cell, CellSet};

const MAGIC: &[u8; 4] = b"INRG";
const VERSION: u32 = 2;

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum GamesError {
    #[error("the file is damaged")]
    Damaged,
    #[error("the file is of version {0}, and this build reads up to version {VERSION}")]
    OtherVersion(u32),
}

pub(super) fn write(games: &[SelfPlayGame]) -> Vec<u8> {
    let mut file = MAGIC.to_vec();
    file.extend(VERSION.to_le_bytes());
    for game in games {
        file.extend(numbers_of(game).into_iter().flat_map(i16::to_le_bytes));
    }
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

fn numbers_of(game: &SelfPlayGame) -> Vec<i16> {
    let mut numbers = vec![game.kind as i16, game.plies.len() as i16, game.last_score, game.is_drawn.into()];
    for ply in &game.plies {
        numbers.push(ply.played.index() as i16);
        for scored in ply.scored {
            numbers.extend([scored.cell.index() as i16, scored.score]);
        }
    }
    numbers
}

pub(super) fn read(file: &[u8]) -> Result<Vec<SelfPlayGame>, GamesError> {
    let games = if file.starts_with(MAGIC) { checked_contents(file)? } else { file };
    read_games(games).ok_or(GamesError::Damaged)
}

/// The bytes between the header and the checksum.
fn checked_contents(file: &[u8]) -> Result<&[u8], GamesError> {
    let (covered, checksum) = file.split_last_chunk().ok_or(GamesError::Damaged)?;
    if u32::from_le_bytes(*checksum) != crc32fast::hash(covered) {
        return Err(GamesError::Damaged);
    }
    let after_magic = covered.strip_prefix(MAGIC).ok_or(GamesError::Damaged)?;
    let (version, contents) = after_magic.split_first_chunk().ok_or(GamesError::Damaged)?;
    match u32::from_le_bytes(*version) {
        VERSION => Ok(contents),
        other => Err(GamesError::OtherVersion(other)),
    }
}

/// `None` unless the bytes are one or more whole games of moves on empty points.
fn read_games(bytes: &[u8]) -> Option<Vec<SelfPlayGame>> {
    let (numbers, []) = bytes.as_chunks() else { return None };
    let mut numbers = numbers.iter().copied().map(i16::from_le_bytes);
    let mut games = Vec::new();
    while let Some(kind) = numbers.next() {
        let kind = kind as usize;
        let length = u16::try_from(numbers.next()?).ok()?;
        let last_score = numbers.next()?;
        let is_drawn = numbers.next()? != 0;
        let mut empty: CellSet = GAME_KINDS.get(kind)?.size.points().map(Cell::of).collect();
        let mut plies = Vec::new();
        for _ in 0..length {
            let ply = read_ply(&mut numbers, &empty)?;
            empty.toggle_if(ply.played, true);
            plies.push(ply);
        }
        // Every game starts with random stones. The empty board has no moves to rank, and so no label.
        if plies.first().is_some_and(Ply::is_searched) {
            return None;
        }
        games.push(SelfPlayGame { kind, plies, last_score, is_drawn });
    }
    if games.is_empty() { None } else { Some(games) }
}

/// `None` if the numbers end first, or name a point that is not empty.
fn read_ply(numbers: &mut impl Iterator<Item = i16>, empty: &CellSet) -> Option<Ply> {
    let mut ply = Ply::unsearched(Cell::from_index(numbers.next()? as usize));
    for scored in &mut ply.scored {
        scored.cell = Cell::from_index(numbers.next()? as usize);
        scored.score = numbers.next()?;
        if scored.cell != Cell::NONE && !empty.contains(scored.cell) {
            return None;
        }
    }
    empty.contains(ply.played).then_some(ply)
}

#[cfg(test)]
mod tests {
    use super::*;

    const OF_RELEASE: &[u8] = include_bytes!("../../tests/saved/training-games.bin");
    const WITH_CHECKSUM: &[u8] = include_bytes!("../../tests/saved/training-games-2.bin");

    #[test]
    fn both_formats_hold_the_same_games() {
        let games = read(OF_RELEASE).unwrap();
        assert_eq!(games.len(), 4);
        assert_eq!(read(WITH_CHECKSUM).unwrap(), games);
        assert!(write(&games) == WITH_CHECKSUM);
    }

    #[test]
    fn a_changed_byte_or_a_missing_end_is_noticed() {
        for index in 0..WITH_CHECKSUM.len() {
            let mut changed = WITH_CHECKSUM.to_vec();
            changed[index] ^= 1 << (index % 8);
            assert_eq!(read(&changed), Err(GamesError::Damaged), "{index}");
            assert_eq!(read(&WITH_CHECKSUM[..index]), Err(GamesError::Damaged), "{index}");
        }
    }

    #[test]
    fn a_later_version_is_not_called_damaged() {
        let mut file = b"INRG\x03\0\0\0anything".to_vec();
        file.extend(crc32fast::hash(&file).to_le_bytes());
        assert_eq!(read(&file), Err(GamesError::OtherVersion(3)));
    }
}
