//! Another program, spoken to in lines, that can neither block this one nor outlive it.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::time::{Duration, Instant};

use crate::lines::Lines;

/// How long a program has to end by itself.
const FAREWELL: Duration = Duration::from_millis(200);

/// The programs that are running, for an interrupt to end.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

pub(super) struct Process {
    child: Child,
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
        // A group of its own keeps Ctrl-C from it, and lets its children be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(unix)]
        end_all_when_terminated();
        let mut running = running();
        let mut child = command.spawn()?;
        running.push(child.id());
        drop(running);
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
        Ok(Self { child, to, from })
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
        end_group(self.child.id());
        running().retain(|&id| id != self.child.id());
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn running() -> std::sync::MutexGuard<'static, Vec<u32>> {
    RUNNING.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// Ends every engine at once, before this program exits without unwinding.
pub(crate) fn end_all() {
    let running = running();
    running.iter().copied().for_each(end_group);
    // Never unlocked, so that no engine is started in place of one that is killed.
    std::mem::forget(running);
}

/// In groups of their own, the engines would not hear of a `kill` or a closed window.
#[cfg(unix)]
fn end_all_when_terminated() {
    use std::io::IsTerminal;

    use signal_hook::consts::{SIGHUP, SIGTERM};
    static WATCHING: std::sync::Once = std::sync::Once::new();
    WATCHING.call_once(|| {
        // `nohup` takes all three streams off the terminal, and watching for SIGHUP would undo it.
        let at_terminal =
            io::stdin().is_terminal() || io::stdout().is_terminal() || io::stderr().is_terminal();
        let watched = [Some(SIGTERM), at_terminal.then_some(SIGHUP)].into_iter().flatten();
        let Ok(mut signals) = signal_hook::iterator::Signals::new(watched) else { return };
        std::thread::spawn(move || {
            for signal in signals.forever() {
                end_all();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    });
}

#[cfg(unix)]
fn end_group(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(group) = i32::try_from(id).ok().and_then(Pid::from_raw) {
        let _ = kill_process_group(group, Signal::KILL);
    }
}

/// Windows has no such groups, and sends Ctrl-C to every program at the console.
#[cfg(not(unix))]
fn end_group(_: u32) {}
