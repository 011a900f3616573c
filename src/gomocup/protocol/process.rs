//! Another program, spoken to in lines, that can neither block this one nor outlive it.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::time::{Duration, Instant};

use crate::platform::lines::Lines;
use crate::platform::signals::Group;

/// How long a program has to end by itself.
const FAREWELL: Duration = Duration::from_millis(200);

pub(super) struct Process {
    child: Child,
    group: Option<Group>,
    to: Sender<String>,
    from: Receiver<String>,
}

/// The program and its arguments, split as a shell would; a path that exists needs no quotes.
fn words(command: &str) -> Option<Vec<String>> {
    if Path::new(command).is_file() {
        let in_this_folder = Path::new(command).parent() == Some(Path::new(""));
        return Some(vec![if in_this_folder { format!("./{command}") } else { command.to_owned() }]);
    }
    shlex::split(&if cfg!(windows) { command.replace('\\', "\\\\") } else { command.to_owned() })
}

impl Process {
    pub fn spawn(command: &str) -> io::Result<Self> {
        let words = words(command).filter(|words| !words.is_empty()).ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut child, group) = Group::spawn(&mut command)?;
        let (to, outgoing) = channel::<String>();
        let (incoming, from) = sync_channel(256);
        if let Some((mut input, output)) = child.stdin.take().zip(child.stdout.take()) {
            // Writing has its own thread because a program that never reads would block it.
            std::thread::spawn(move || {
                outgoing.into_iter().try_for_each(|text| input.write_all(text.as_bytes()))
            });
            std::thread::spawn(move || {
                let mut lines = Lines::new(output);
                while lines.next_line().ok().flatten().is_some_and(|line| incoming.send(line.text).is_ok()) {}
            });
        }
        Ok(Self { child, group: Some(group), to, from })
    }

    /// A program that has died is noticed when it is next read from.
    pub fn send(&self, lines: &str) {
        let _ = self.to.send(lines.replace('\n', "\r\n") + "\r\n");
    }

    pub fn receive(&self, patience: Duration) -> Result<String, RecvTimeoutError> {
        self.from.recv_timeout(patience)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("END");
        let deadline = Instant::now() + FAREWELL;
        while Instant::now() < deadline && self.receive(FAREWELL) != Err(RecvTimeoutError::Disconnected) {}
        // Before the wait, which frees the number for another process.
        drop(self.group.take());
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
