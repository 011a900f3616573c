//! Ctrl-C: it cuts a search short where one is running, and otherwise ends the program.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use crate::Failure;
use crate::protocol::process;

static LISTENING: AtomicBool = AtomicBool::new(false);

/// The handler is installed on first use, so that a game between two people pays nothing for it.
static STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    // Without a handler, Ctrl-C still ends the program.
    let _ = ctrlc::set_handler(|| {
        if !LISTENING.load(SeqCst) || STOP.swap(true, SeqCst) {
            process::end_all();
            std::process::exit(Failure::Interrupted.status().into());
        }
    });
    Arc::default()
});

/// The flag that Ctrl-C sets during [`stoppable`].
pub(crate) fn flag() -> Arc<AtomicBool> {
    STOP.clone()
}

/// Does work that a first Ctrl-C may cut short, and says whether the flag was set.
pub(crate) fn stoppable<T>(work: impl FnOnce() -> T) -> (T, bool) {
    STOP.store(false, SeqCst);
    LISTENING.store(true, SeqCst);
    let result = work();
    LISTENING.store(false, SeqCst);
    (result, STOP.swap(false, SeqCst))
}
