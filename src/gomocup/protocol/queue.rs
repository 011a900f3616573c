//! Requests that wait their turn. They are read on a thread of its own, so that a search can be stopped.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::request::{Request, read_all};

/// An `END` or a `START` this soon after a command is part of a piped script, and waits its turn.
const SCRIPT_GAP: Duration = Duration::from_millis(25);
/// The memory that waiting requests may take.
const CAPACITY: usize = 32 << 20;
/// How long a search may keep a full queue from being read. A stop may be among the unread lines.
const FULL_QUEUE_TIMEOUT: Duration = Duration::from_secs(2);

struct QueuedRequest {
    request: Request,
    /// It stops the searches that were asked for before it.
    is_stop: bool,
}

#[derive(Default)]
struct State {
    requests: VecDeque<QueuedRequest>,
    /// How many of the requests are stops.
    stops: usize,
    bytes: usize,
    is_closed: bool,
}

#[derive(Default)]
pub(super) struct RequestQueue {
    state: Mutex<State>,
    changed: Condvar,
    /// Set while a stop waits in the queue, so that none is lost and none outlives its place.
    pub stop: Arc<AtomicBool>,
    /// Yixin-Board has closed its window. The original crashes on any line that comes after that.
    pub manager_has_quit: AtomicBool,
}

impl RequestQueue {
    pub fn listen(input: impl Read + Send + 'static) -> Arc<Self> {
        let queue = Arc::new(Self::default());
        let filled = queue.clone();
        std::thread::spawn(move || filled.fill(input));
        queue
    }

    /// Waits for a request. `None` once the input has ended.
    pub fn next(&self) -> Option<Request> {
        let is_idle = |state: &mut State| state.requests.is_empty() && !state.is_closed;
        let mut state = self.changed.wait_while(self.lock(), is_idle).unwrap_or_else(PoisonError::into_inner);
        let QueuedRequest { request, is_stop } = state.requests.pop_front()?;
        if is_stop {
            state.stops -= 1;
        }
        state.bytes -= request.bytes();
        self.stop.store(state.stops > 0, Ordering::Relaxed);
        self.changed.notify_all();
        Some(request)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn fill(&self, input: impl Read) {
        let mut last_command = Instant::now();
        let mut is_yixin = false;
        read_all(input, |request| {
            let word = request.word.as_str();
            if word == "YXSHOWINFO" {
                is_yixin = true;
            }
            // Yixin-Board begins a new game without stopping the old one's search.
            let abandons_game = word == "END" || (word == "START" && is_yixin);
            let is_stop = request.is_stop() || (abandons_game && last_command.elapsed() > SCRIPT_GAP);
            if is_stop && word == "END" && is_yixin {
                self.manager_has_quit.store(true, Ordering::Relaxed);
            }
            let is_command = !matches!(word, "INFO" | "YXHASHCLEAR");
            self.push(request, is_stop);
            if is_command {
                last_command = Instant::now();
            }
        });
        self.lock().is_closed = true;
        self.changed.notify_all();
    }

    fn push(&self, request: Request, is_stop: bool) {
        let mut state = self.lock();
        state.bytes += request.bytes();
        state.requests.push_back(QueuedRequest { request, is_stop });
        if is_stop {
            state.stops += 1;
            self.stop.store(true, Ordering::Relaxed);
        }
        self.changed.notify_all();
        while state.bytes > CAPACITY {
            let (guard, wait) =
                self.changed.wait_timeout(state, FULL_QUEUE_TIMEOUT).unwrap_or_else(PoisonError::into_inner);
            state = guard;
            if wait.timed_out() {
                self.stop.store(true, Ordering::Relaxed);
            }
        }
    }
}

#[cfg(test)]
#[test]
fn a_stop_holds_for_what_was_asked_before_it_and_for_nothing_after() {
    let queue = RequestQueue::default();
    queue.fill("yxstop\nBEGIN\nyxstop\nBEGIN\nINFO timeout_turn 0\nBEGIN\nINFO timeout_turn 1\n".as_bytes());
    let searches = std::iter::from_fn(|| queue.next()).filter(|request| request.word == "BEGIN");
    assert_eq!(Vec::from_iter(searches.map(|_| queue.stop.load(Ordering::Relaxed))), [true, true, false]);
}
