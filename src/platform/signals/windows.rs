//! Ctrl-C and process groups on Windows.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::{consts::SIGINT, flag};
use win32job::{ExtendedLimitInfo, Job};

/// Ctrl-C goes to every program at the console but those started with this flag.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// A program and its children, which Ctrl-C does not reach. Dropping it kills them.
pub(crate) struct Group {
    /// The system also closes this when the program ends, however it ends.
    _job: Job,
}

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // This fails for a program that has ended already, which is noticed when it is read from.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((child, Self { _job: job }))
    }
}

pub(super) fn on_interrupt(fatal: &Arc<AtomicBool>, stop: &Arc<AtomicBool>, status: i32) -> io::Result<()> {
    flag::register_conditional_shutdown(SIGINT, status, fatal.clone())?;
    flag::register_conditional_shutdown(SIGINT, status, stop.clone())?;
    flag::register(SIGINT, stop.clone()).map(drop)
}
