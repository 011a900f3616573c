//! Unpacking a file, as RenjuNet serves its database.

use std::io::{ErrorKind, Read};

use flate2::read::MultiGzDecoder;

use super::error::{Cause, ReadError};
use super::format::MAX_BYTES;

const SIGNATURE: [u8; 2] = [0x1f, 0x8b];

pub(super) fn is_packed(bytes: &[u8]) -> bool {
    bytes.starts_with(&SIGNATURE)
}

/// The content has the same limit as a file, and no more than that is ever unpacked.
pub(super) fn unpack(bytes: &[u8]) -> Result<Vec<u8>, ReadError> {
    let mut content = Vec::new();
    match MultiGzDecoder::new(bytes).take(MAX_BYTES as u64 + 1).read_to_end(&mut content) {
        Ok(length) if length > MAX_BYTES => Err(Cause::TooLarge.at(0)),
        Ok(_) => Ok(content),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(Cause::CutShort.at(0)),
        Err(_) => Err(Cause::Damaged.at(0)),
    }
}
