//! Ctrl-C cuts a search short where one is running, and otherwise ends the program. However the
//! program ends, the engines that it started end with it.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

pub(crate) use system::Group;
#[cfg(unix)]
pub(crate) use system::on_termination;

use crate::platform::failure::Failure;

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

/// Whether Ctrl-C has been pressed during the present [`stoppable`].
pub(crate) fn is_interrupted() -> bool {
    STOP.load(SeqCst)
}
