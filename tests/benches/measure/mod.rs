//! Timing the real binary, and weighing it.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const BINARY: &str = env!("CARGO_BIN_EXE_inarow");

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub fn time(program: &str, arguments: &[&str], input: &Path) -> Result<Duration> {
    let mut command = Command::new(program);
    command.args(arguments).stdin(File::open(input)?).stdout(Stdio::null());
    let start = Instant::now();
    if !command.status()?.success() {
        return Err(format!("{program} {arguments:?} failed").into());
    }
    Ok(start.elapsed())
}

pub fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64()
}

/// The most memory that a process has held once it has been fed `input`. Only Linux tells.
pub fn peak_memory(program: &str, arguments: &[&str], input: &[u8]) -> Result<String> {
    let mut child =
        Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    let mut pipe = child.stdin.take().ok_or("no pipe")?;
    pipe.write_all(input)?;
    // More than a pipe and the program's queue hold, so that the input before it has been dealt with.
    pipe.write_all(&b"#\n".repeat(100_000))?;
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    drop(pipe);
    child.wait()?;
    Ok(status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim().to_owned())
}
