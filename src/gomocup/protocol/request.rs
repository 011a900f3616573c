//! A manager's commands, each with the lines that belong to it.

use std::io::Read;
use std::time::Instant;

use super::points::read_numbers;
use crate::platform::lines::{Lines, MAX_LINE_BYTES};

/// The commands that are followed by a line for each stone, and `DONE`.
const WITH_BLOCK: &[&str] = &[
    "BOARD",
    "SWAP2BOARD",
    "YXBOARD",
    "YXBLOCK",
    "YXBLOCKUNDO",
    "YXBLOCKPATH",
    "YXBLOCKPATHUNDO",
    "YXSOOSORVSTEP2",
    "YXSOOSORVSTEP3",
    "YXSOOSORVSTEP4",
    "YXSOOSORVSTEP5",
    "YXSOOSORVSTEP6",
    "YXQUERYDATABASEALL",
    "YXQUERYDATABASEALLT",
    "YXQUERYDATABASEONE",
    "YXQUERYDATABASETEXT",
    "YXEDITLABELDATABASE",
    "YXEDITTVDDATABASE",
    "YXSETBESTMOVEDATABASE",
    "YXCLEARBESTMOVEDATABASE",
    "YXDELETEDATABASEONE",
    "YXDELETEDATABASEALL",
];
/// The commands that are followed by a line with a file's name.
const WITH_FILE: &[&str] = &[
    "YXHASHDUMP",
    "YXHASHLOAD",
    "YXSETDATABASE",
    "YXDBTOPOS",
    "YXDBTOTXT",
    "YXDBTOTXTALL",
    "YXTXTTODB",
    "YXLIBTODB",
    "YXDBMERGE",
    "YXDBSPLIT",
];
/// Followed by a quoted text of any number of lines, and straight after it by a block.
const WITH_COMMENT: &str = "YXEDITTEXTDATABASE";
const NO_DONE: &str = "the stones did not end with DONE";
const BAD_BLOCK: &str = "the stones are not lines of numbers, or too many";

pub(super) struct Request {
    /// In upper case.
    pub word: String,
    pub rest: String,
    /// The lines before `DONE`.
    block: Result<String, &'static str>,
    pub received: Instant,
}

/// The first word in upper case, and the rest.
pub(super) fn split_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

impl Request {
    fn new(line: &str) -> Self {
        let (word, rest) = split_word(line);
        Self { word, rest: rest.to_owned(), block: Ok(String::new()), received: Instant::now() }
    }

    /// The numbers on each line of its block.
    pub fn rows(&self) -> Result<Vec<Vec<i32>>, String> {
        let block = self.block.as_deref().map_err(|&cause| cause)?;
        Ok(block.lines().map(read_numbers).collect::<Option<_>>().ok_or(BAD_BLOCK)?)
    }

    /// Whether it asks for the move at once. Piskvork does so by taking the turn's time away.
    pub fn is_stop(&self) -> bool {
        match self.word.as_str() {
            "STOP" | "YXSTOP" => true,
            "INFO" => {
                let (key, value) = split_word(&self.rest);
                key == "TIMEOUT_TURN" && value.parse::<i64>().is_ok_and(|millis| millis <= 0)
            }
            _ => false,
        }
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.word.len()
            + self.rest.len()
            + self.block.as_ref().map_or(0, String::capacity)
    }
}

/// Hands over each request as soon as it is whole, up to `END` or the end of the input.
pub(super) fn read_all(input: impl Read, deliver: impl FnMut(Request)) {
    Reader { lines: Lines::new(input), deliver }.run();
}

struct Reader<R, D> {
    lines: Lines<R>,
    deliver: D,
}

impl<R: Read, D: FnMut(Request)> Reader<R, D> {
    fn run(mut self) {
        while let Some(line) = self.read_line() {
            if line.is_empty() {
                continue;
            }
            let mut request = Request::new(&line);
            let has_more_input = match request.word.as_str() {
                "END" => false,
                WITH_COMMENT => self.skip_comment(&mut request),
                word if WITH_BLOCK.contains(&word) => self.read_block(&mut request),
                word if WITH_FILE.contains(&word) => self.read_line().is_some(),
                _ => true,
            };
            (self.deliver)(request);
            if !has_more_input {
                break;
            }
        }
    }

    fn read_line(&mut self) -> Option<String> {
        let line = self.lines.next_line().ok()??;
        Some(if line.too_long { "?" } else { line.text.trim() }.to_owned())
    }

    /// Reads up to `DONE` whatever comes, so that one fault gets one error. False if the input ends first.
    fn read_block(&mut self, request: &mut Request) -> bool {
        while let Some(line) = self.read_line() {
            let inner = Request::new(&line);
            if inner.word == "END" {
                request.block = Err(NO_DONE);
                // It must still stop a search, but only after the error.
                (self.deliver)(std::mem::replace(request, inner));
                return false;
            } else if line.eq_ignore_ascii_case("DONE") {
                return true;
            } else if inner.is_stop() {
                (self.deliver)(inner);
            } else if let Ok(block) = &mut request.block
                && !line.is_empty()
            {
                block.push_str(&line);
                block.push('\n');
                if block.len() > MAX_LINE_BYTES {
                    request.block = Err(BAD_BLOCK);
                }
            }
        }
        request.block = Err(NO_DONE);
        false
    }

    /// Passes over a comment, whose lines could be taken for commands.
    fn skip_comment(&mut self, request: &mut Request) -> bool {
        let Some(mut line) = request.rest.strip_prefix('"').map(str::to_owned) else {
            return self.read_block(request);
        };
        loop {
            if let Some(after) = after_quote(&line) {
                return after.trim().eq_ignore_ascii_case("DONE") || self.read_block(request);
            }
            let Some(next) = self.read_line() else { return false };
            line = next;
        }
    }
}

/// What follows the first quote that no backslash escapes.
fn after_quote(text: &str) -> Option<&str> {
    let mut characters = text.chars();
    loop {
        match characters.next()? {
            '"' => return Some(characters.as_str()),
            '\\' => {
                characters.next();
            }
            _ => {}
        }
    }
}
