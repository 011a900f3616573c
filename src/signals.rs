//! Ctrl-C cuts a search short where one is running, and otherwise ends the program. However the
//! program ends, the engines that it started end with it.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

pub(crate) use system::{end_group, spawn_in_group};

use crate::failure::Failure;

/// Whether the next Ctrl-C ends the program.
static FATAL: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));

/// The handler is installed on first use, so that a game between two people pays nothing for it.
static STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let stop = Arc::default();
    // Without a handler, Ctrl-C still ends the program.
    let _ = system::on_interrupt(&FATAL, &stop, Failure::Interrupted.status().into());
    stop
});

/// The flag that Ctrl-C sets during [`stoppable`].
pub(crate) fn stop_flag() -> Arc<AtomicBool> {
    STOP.clone()
}

/// Does work that a first Ctrl-C may cut short, and says whether the flag was set.
pub(crate) fn stoppable<T>(work: impl FnOnce() -> T) -> (T, bool) {
    STOP.store(false, SeqCst);
    FATAL.store(false, SeqCst);
    let result = work();
    FATAL.store(true, SeqCst);
    (result, STOP.swap(false, SeqCst))
}

#[cfg(unix)]
mod system {
    use std::io::{self, IsTerminal};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::{Mutex, MutexGuard, Once, PoisonError};

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;

    use super::{Arc, AtomicBool, SeqCst};

    /// The process groups of the engines that are running.
    fn groups() -> MutexGuard<'static, Vec<Pid>> {
        static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
        GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn watch(signals: &[i32], act: impl Fn(i32) + Send + 'static) -> io::Result<()> {
        let mut signals = Signals::new(signals)?;
        std::thread::spawn(move || signals.forever().for_each(act));
        Ok(())
    }

    pub fn on_interrupt(fatal: &Arc<AtomicBool>, stop: &Arc<AtomicBool>, status: i32) -> io::Result<()> {
        let (fatal, stop) = (fatal.clone(), stop.clone());
        watch(&[SIGINT], move |_| {
            if fatal.load(SeqCst) || stop.swap(true, SeqCst) {
                end_all();
                std::process::exit(status);
            }
        })
    }

    /// Starts a program in a group of its own, which keeps Ctrl-C from it and lets its children be
    /// ended with it.
    pub fn spawn_in_group(command: &mut Command) -> io::Result<Child> {
        static WATCHING: Once = Once::new();
        WATCHING.call_once(|| {
            // `nohup` takes all three streams off the terminal, and watching for SIGHUP would undo it.
            let at_terminal =
                io::stdin().is_terminal() || io::stdout().is_terminal() || io::stderr().is_terminal();
            let _ = watch(if at_terminal { &[SIGTERM, SIGHUP] } else { &[SIGTERM] }, |signal| {
                end_all();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            });
        });
        let mut groups = groups();
        command.process_group(0).spawn().inspect(|child| groups.push(Pid::from_child(child)))
    }

    pub fn end_group(child: &Child) {
        let group = Pid::from_child(child);
        let _ = kill_process_group(group, Signal::KILL);
        groups().retain(|&other| other != group);
    }

    fn end_all() {
        let groups = groups();
        for &group in groups.iter() {
            let _ = kill_process_group(group, Signal::KILL);
        }
        // Never unlocked, so that no engine is started in place of one that is killed.
        std::mem::forget(groups);
    }
}

/// Windows has no process groups, and sends Ctrl-C to every program at the console.
#[cfg(not(unix))]
mod system {
    use std::io;
    use std::process::{Child, Command};

    use signal_hook::{consts::SIGINT, flag};

    use super::{Arc, AtomicBool};

    pub fn on_interrupt(fatal: &Arc<AtomicBool>, stop: &Arc<AtomicBool>, status: i32) -> io::Result<()> {
        flag::register_conditional_shutdown(SIGINT, status, fatal.clone())?;
        flag::register_conditional_shutdown(SIGINT, status, stop.clone())?;
        flag::register(SIGINT, stop.clone()).map(drop)
    }

    pub fn spawn_in_group(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn end_group(_: &Child) {}
}
