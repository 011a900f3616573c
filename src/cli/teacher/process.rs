//! A teacher that is another program.

use std::io::{Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};

use crate::cli::context::print;
use crate::platform::command::split_command;
use crate::platform::failure::Failure;
use crate::platform::text::printable;
use crate::train::teacher::{GREETING, Request, Teacher, TeacherError};

/// The requests that may wait for the teacher before the trainer does.
const QUEUE: usize = 16;

/// Writing and reading have their own threads, so that the teacher never waits for the trainer.
pub(super) struct TeacherProcess {
    child: Child,
    requests: SyncSender<Request>,
    answers: Receiver<Vec<u8>>,
}

impl TeacherProcess {
    /// Starts the teacher, and waits for its greeting.
    pub fn start(command: &str) -> Result<Self, Failure> {
        let words = split_command(command).unwrap_or_default();
        let command = printable(command);
        let failure = |cause| Failure::Failed(format!("cannot start the teacher \"{command}\": {cause}"));
        let (program, arguments) =
            words.split_first().ok_or_else(|| failure("it is not a command".into()))?;
        // A teacher can take a minute to load, and another program may never answer.
        print(b"Waiting for the teacher to start.\n")?;
        let child =
            Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(|cause| failure(cause.to_string()))?;
        let mut greeting = Vec::new();
        if let (Some(input), Some(mut output)) = (child.stdin.take(), child.stdout.take())
            && output.by_ref().take(GREETING.len() as u64).read_to_end(&mut greeting).is_ok()
            && greeting == GREETING
        {
            let (requests, to_write) = sync_channel(QUEUE);
            let (lengths, to_read) = channel();
            let (read, answers) = channel();
            std::thread::spawn(move || write_requests(input, &to_write, &lengths));
            std::thread::spawn(move || read_answers(output, &to_read, &read));
            return Ok(Self { child, requests, answers });
        }
        let _ = child.kill();
        let _ = child.wait();
        let cause = if greeting.is_empty() {
            "it ended without a greeting".into()
        } else {
            format!("its output begins with \"{}\"", printable(String::from_utf8_lossy(&greeting).trim()))
        };
        Err(Failure::Failed(format!("\"{command}\" failed to start, or is not a teacher: {cause}")))
    }

    /// Ends the teacher's input, and waits for it to finish.
    pub fn finish(self) -> Result<(), TeacherError> {
        // `answers` stays open, so that the teacher can get rid of the answers that nobody needs any more.
        let Self { mut child, requests, .. } = self;
        drop(requests);
        match child.wait() {
            Ok(status) if status.success() => Ok(()),
            _ => Err(TeacherError::Stopped),
        }
    }
}

/// It ends with the requests or with the teacher. `lengths` gets the length of each answer to expect.
fn write_requests(mut input: ChildStdin, requests: &Receiver<Request>, lengths: &Sender<usize>) {
    for request in requests {
        if request.answer_length > 0 && lengths.send(request.answer_length).is_err() {
            return;
        }
        if request.pieces.iter().try_for_each(|piece| input.write_all(piece)).is_err() {
            return;
        }
    }
}

fn read_answers(mut output: ChildStdout, lengths: &Receiver<usize>, answers: &Sender<Vec<u8>>) {
    for length in lengths {
        let mut answer = vec![0; length];
        if output.read_exact(&mut answer).is_err() || answers.send(answer).is_err() {
            return;
        }
    }
}

impl Teacher for TeacherProcess {
    fn send(&mut self, request: Request) -> Result<(), TeacherError> {
        self.requests.send(request).map_err(|_| TeacherError::Stopped)
    }

    fn receive(&mut self) -> Result<Vec<u8>, TeacherError> {
        self.answers.recv().map_err(|_| TeacherError::Stopped)
    }
}
