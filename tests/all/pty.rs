//! The program in a real pseudo-terminal.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::BINARY;

/// Only a hung program waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    pub screen: vt100::Parser,
    pub raw: Vec<u8>,
    pub master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    /// 80x24, without colour.
    pub fn open(home: &Path, arguments: &str) -> Self {
        Self::start(home, arguments, (80, 24), &[])
    }

    /// `variables` replace the usual ones. A size of 0x0 is a serial line's, and is shown as 80x24.
    pub fn start(home: &Path, arguments: &str, size: (u16, u16), variables: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::new(BINARY);
        command.args(arguments.split_whitespace());
        Self::spawn(home, command, size, variables)
    }

    /// Runs a shell script, to which the program is `$0`, until the program's first prompt.
    pub fn shell(home: &Path, script: &str) -> Self {
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script, BINARY]);
        Self::spawn(home, command, (80, 24), &[])
    }

    fn spawn(
        home: &Path,
        mut command: CommandBuilder,
        (cols, rows): (u16, u16),
        variables: &[(&str, &str)],
    ) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        command.env_clear();
        command.cwd(home);
        command.env("HOME", home);
        for (name, value) in
            [("TERM", "xterm-256color"), ("LANG", "C.UTF-8"), ("NO_COLOR", "1")].iter().chain(variables)
        {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let keys = pair.master.take_writer().unwrap();
        let (cols, rows) = if cols == 0 { (80, 24) } else { (cols, rows) };
        let screen = vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0);
        let mut terminal = Self { child, keys, output, screen, raw: Vec::new(), master: pair.master };
        terminal.until("> ");
        terminal
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.keys.write_all(keys.as_ref()).unwrap();
        self
    }

    /// The screen, once it shows `text` and a prompt after it. Until the prompt is there, the
    /// terminal itself would act on Ctrl-C.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        self.watch(text, |screen| screen.rfind(text).is_some_and(|at| screen[at..].contains("> ")))
    }

    #[track_caller]
    pub fn watch(&mut self, what: &str, done: impl Fn(&str) -> bool) -> String {
        loop {
            let screen = self.screen.screen().contents();
            if done(&screen) {
                return screen;
            }
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else { panic!("no {what:?} in:\n{screen}") };
            self.receive(bytes);
        }
    }

    fn receive(&mut self, bytes: Vec<u8>) {
        self.screen.process(&bytes);
        self.raw.extend(bytes);
    }

    /// Types a line, and waits for the next prompt.
    #[track_caller]
    pub fn enter(&mut self, line: &str) {
        let unbroken = |text: &str| text.replace([' ', '\n'], "");
        self.send(line).watch(line, |screen| unbroken(screen).ends_with(&format!(">{}", unbroken(line))));
        self.send("\r").watch("the next prompt", |screen| screen.ends_with("> "));
    }

    /// Waits for the program to end. If it stays, the test fails with the screen.
    #[track_caller]
    pub fn status(&mut self) -> u32 {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.receive(bytes),
                Err(RecvTimeoutError::Disconnected) => return self.child.wait().unwrap().exit_code(),
                Err(RecvTimeoutError::Timeout) => {
                    panic!("no end after:\n{}", self.screen.screen().contents())
                }
            }
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let (Ok(None), Some(process)) = (self.child.try_wait(), self.child.process_id()) {
            let _ = std::process::Command::new("sh").args(["-c", &format!("kill -9 {process}")]).status();
            let _ = self.child.wait();
        }
    }
}
