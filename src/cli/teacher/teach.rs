//! `inarow teach`.

use clap::Args;

use super::games::GameFolders;
use super::process::TeacherProcess;
use super::stopwatch::Stopwatch;
use super::{TeacherFlags, print_shipped_losses};
use crate::cli::context::print;
use crate::platform::failure::Failure;
use crate::train::teacher::{Lessons, Teacher, test_teacher};

/// The folders are looked at again after so many lessons, since a run of `train` may be adding games.
const LESSONS_PER_LOOK: usize = 200;

#[derive(Args)]
pub(in crate::cli) struct Teach {
    #[command(flatten)]
    flags: TeacherFlags,
}

impl Teach {
    pub fn run(self) -> Result<(), Failure> {
        let Self { flags } = self;
        let mut folders = GameFolders::new(&flags.folders);
        let mut lessons = Lessons::new(folders.read_new()?, flags.seed(), flags.threads())
            .ok_or_else(GameFolders::no_games)?;
        let mut teacher = TeacherProcess::start(&flags.teacher)?;
        let mut stopwatch = Stopwatch::start(flags.minutes);
        for number in 1.. {
            let progress = stopwatch.progress();
            teacher.send(lessons.next(progress))?;
            if let Some(percent) = stopwatch.due_report(progress) {
                let losses = test_teacher(&mut teacher, &folders.held_out)?;
                let games = lessons.games();
                print(format!("{percent}%: {number} lessons from {games} games, {losses}\n").as_bytes())?;
            }
            if progress == 1.0 {
                break;
            }
            if number % LESSONS_PER_LOOK == 0 {
                lessons.add_games(folders.read_new()?);
            }
        }
        teacher.finish()?;
        print_shipped_losses(&folders.held_out)
    }
}
