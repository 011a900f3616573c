//! Another program, spoken to in lines, that can neither block this one nor outlive it.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::time::{Duration, Instant};

use crate::platform::command::split_command;
use crate::platform::lines::Lines;
use crate::platform::signals::Group;

/// How long a program has to end by itself.
const EXIT_TIMEOUT: Duration = Duration::from_millis(200);

pub(super) struct Process {
    child: Child,
    group: Option<Group>,
    stdin: Sender<String>,
    stdout: Receiver<String>,
}

impl Process {
    pub fn spawn(command: &str) -> io::Result<Self> {
        let words = split_command(command).unwrap_or_default();
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut child, group) = Group::spawn(&mut command)?;
        let (stdin, outgoing) = channel::<String>();
        let (incoming, stdout) = sync_channel(256);
        if let Some(mut input) = child.stdin.take() {
            // Writing has its own thread because a program that never reads would block it.
            std::thread::spawn(move || {
                for text in outgoing {
                    if input.write_all(text.as_bytes()).is_err() {
                        break;
                    }
                }
            });
        }
        if let Some(output) = child.stdout.take() {
            std::thread::spawn(move || {
                let mut lines = Lines::new(output);
                while let Ok(Some(line)) = lines.next_line() {
                    if incoming.send(line.text).is_err() {
                        break;
                    }
                }
            });
        }
        Ok(Self { child, group: Some(group), stdin, stdout })
    }

    /// A program that has died is noticed when it is next read from.
    pub fn send(&self, lines: &str) {
        let _ = self.stdin.send(lines.replace('\n', "\r\n") + "\r\n");
    }

    pub fn receive(&self, timeout: Duration) -> Result<String, RecvTimeoutError> {
        self.stdout.recv_timeout(timeout)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("END");
        let deadline = Instant::now() + EXIT_TIMEOUT;
        while Instant::now() < deadline {
            if self.receive(EXIT_TIMEOUT) == Err(RecvTimeoutError::Disconnected) {
                break;
            }
        }
        // The group is killed before the wait, which frees its id for another process.
        drop(self.group.take());
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
