//! Signals and process groups on Unix.

use std::io::{self, IsTerminal};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, Once, OnceLock, PoisonError};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::{Pid, getpgrp, tcgetpgrp};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTIN, SIGTTOU};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

static RESTORE_TERMINAL: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// A program and its children, which Ctrl-C does not reach. Dropping it kills them.
pub(crate) struct Group(Pid);

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        watch_for_termination();
        let mut groups = groups();
        let child = command.process_group(0).spawn()?;
        let leader = Pid::from_raw(child.id().cast_signed());
        groups.push(leader);
        Ok((child, Self(leader)))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = killpg(self.0, Signal::SIGKILL);
        groups().retain(|&other| other != self.0);
    }
}

/// The process groups of the engines that are running.
fn groups() -> MutexGuard<'static, Vec<Pid>> {
    static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn on_interrupt(fatal: &Arc<AtomicBool>, stop: &Arc<AtomicBool>, status: i32) -> io::Result<()> {
    let fatal = Arc::clone(fatal);
    let stop = Arc::clone(stop);
    watch(&[SIGINT], move |_| {
        if fatal.load(SeqCst) || stop.swap(true, SeqCst) {
            clean_up();
            std::process::exit(status);
        }
    })
}

/// Has the terminal put in order before a signal ends the program.
pub(crate) fn on_termination(restore_terminal: impl Fn() + Send + Sync + 'static) {
    RESTORE_TERMINAL.get_or_init(|| Box::new(restore_terminal));
    watch_for_termination();
}

fn watch(signals: &[i32], act: impl Fn(i32) + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new(signals)?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            act(signal);
        }
    });
    Ok(())
}

fn watch_for_termination() {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| {
        let mut signals = vec![SIGTERM];
        // `nohup` takes all three streams off the terminal, and watching for SIGHUP would undo it.
        if io::stdin().is_terminal() || io::stdout().is_terminal() || io::stderr().is_terminal() {
            signals.extend([SIGHUP, SIGQUIT]);
        }
        // `kill %1` wakes a suspended job in the background. Left to themselves, these two would
        // stop it again as it touched the terminal, before it had acted on SIGTERM.
        if tcgetpgrp(io::stdin()).is_ok() {
            signals.extend([SIGTTIN, SIGTTOU]);
        }
        let _ = watch(&signals, |signal| {
            match signal {
                SIGTTIN | SIGTTOU if !is_in_background() => return,
                SIGTTIN | SIGTTOU => {}
                _ => clean_up(),
            }
            let _ = emulate_default_handler(signal);
        });
    });
}

/// Whether the terminal now belongs to another job.
fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

fn clean_up() {
    let groups = groups();
    for &group in groups.iter() {
        let _ = killpg(group, Signal::SIGKILL);
    }
    // Never unlocked, so that no engine is started in place of one that is killed.
    std::mem::forget(groups);
    if let Some(restore_terminal) = RESTORE_TERMINAL.get()
        && !is_in_background()
    {
        restore_terminal();
    }
}
