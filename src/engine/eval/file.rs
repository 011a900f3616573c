//! The frame of a weights file. Its header keeps numbers from being read into tables of another shape,
//! and its checksum keeps damaged ones from being read at all.

const MAGIC: &[u8; 4] = b"INRW";

/// What a reader expects. The file has the magic bytes, then these four as 32 bits each, then the
/// narrow rows at a byte a number, then the wide ones at two, and last the CRC-32 of all that. Low
/// bytes come first. A file from release 0.1.0 ends without the CRC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Format {
    /// Goes up whenever the numbers change their meaning.
    pub version: usize,
    /// The numbers in a row.
    pub width: usize,
    pub narrow_rows: usize,
    pub wide_rows: usize,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FileError {
    #[error("this is not a file of weights")]
    NotWeights,
    #[error("the file is of {found}, and this build reads {expected}")]
    OtherFormat { found: Format, expected: Format },
    #[error("the file is not as long as its header says")]
    WrongLength,
    #[error("the file is damaged: its checksum is wrong")]
    WrongChecksum,
    #[error("the file has a weight so large that the network's sums could overflow")]
    WeightTooLarge,
}

impl std::fmt::Display for Format {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { version, width, narrow_rows, wide_rows } = self;
        write!(out, "version {version} with {narrow_rows} + {wide_rows} rows of {width}")
    }
}

impl Format {
    /// The narrow numbers as they are stored, and the wide ones.
    pub fn read(self, file: &[u8]) -> Result<(&[u8], Vec<i16>), FileError> {
        let header = file.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk::<16>);
        let (header, numbers) = header.ok_or(FileError::NotWeights)?;
        let [version, width, narrow_rows, wide_rows] =
            std::array::from_fn(|field| u32::from_le_bytes(header.as_chunks().0[field]) as usize);
        let found = Self { version, width, narrow_rows, wide_rows };
        if found != self {
            return Err(FileError::OtherFormat { found, expected: self });
        }
        let length = width * (narrow_rows + 2 * wide_rows);
        let (numbers, checksum) = numbers.split_at_checked(length).ok_or(FileError::WrongLength)?;
        if !checksum.is_empty() {
            let checksum = <[u8; 4]>::try_from(checksum).map_err(|_| FileError::WrongLength)?;
            if u32::from_le_bytes(checksum) != crc32fast::hash(&file[..file.len() - checksum.len()]) {
                return Err(FileError::WrongChecksum);
            }
        }
        let (narrow, wide) = numbers.split_at(width * narrow_rows);
        Ok((narrow, wide.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect()))
    }

    /// `numbers` are those of all the rows, the narrow ones first.
    #[cfg(any(test, feature = "train"))]
    pub fn write(self, numbers: &[i16]) -> Vec<u8> {
        let header = [self.version, self.width, self.narrow_rows, self.wide_rows].map(|field| field as u32);
        let (narrow, wide) = numbers.split_at(self.width * self.narrow_rows);
        let mut file = MAGIC.to_vec();
        file.extend(header.into_iter().flat_map(u32::to_le_bytes));
        file.extend(narrow.iter().map(|&number| number as u8));
        file.extend(wide.iter().flat_map(|number| number.to_le_bytes()));
        file.extend(crc32fast::hash(&file).to_le_bytes());
        file
    }
}

#[cfg(test)]
#[test]
fn a_file_is_read_only_whole_and_in_its_own_format() {
    let format = Format { version: 1, width: 2, narrow_rows: 1, wide_rows: 1 };
    let file = format.write(&[-1, 2, -300, 400]);
    assert_eq!(format.read(&file), Ok((&[255, 2][..], vec![-300, 400])));
    assert_eq!(format.read(&file[1..]), Err(FileError::NotWeights));
    assert_eq!(format.read(&file[..file.len() - 1]), Err(FileError::WrongLength));
    let expected = Format { version: 2, ..format };
    assert_eq!(expected.read(&file), Err(FileError::OtherFormat { found: format, expected }));
}

#[cfg(test)]
#[test]
fn a_change_to_any_bit_is_noticed() {
    let format = Format { version: 1, width: 2, narrow_rows: 1, wide_rows: 1 };
    let file = format.write(&[-1, 2, -300, 400]);
    for bit in 0..8 * file.len() {
        let mut damaged = file.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert!(format.read(&damaged).is_err(), "{bit}");
    }
}

#[cfg(test)]
#[test]
fn a_file_from_before_the_checksum_is_read() {
    let format = Format { version: 1, width: 1, narrow_rows: 0, wide_rows: 1 };
    let file = b"INRW\x01\0\0\0\x01\0\0\0\0\0\0\0\x01\0\0\0\x07\0";
    assert_eq!(format.read(file), Ok((&[][..], vec![7])));
}
