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
/// How long a search may keep a full inbox from being read. A stop may be among the unread lines.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Queue {
    /// Each with whether it stops the searches that were asked for before it.
    requests: VecDeque<(Request, bool)>,
    stops: usize,
    bytes: usize,
    is_closed: bool,
}

#[derive(Default)]
pub(super) struct Inbox {
    queue: Mutex<Queue>,
    changed: Condvar,
    /// Set while a stop waits in the queue, so that none is lost and none outlives its place.
    pub stop: Arc<AtomicBool>,
    /// Yixin-Board has closed its window. The original crashes on any line that comes after that.
    pub is_deserted: AtomicBool,
}

impl Inbox {
    pub fn listen(input: impl Read + Send + 'static) -> Arc<Self> {
        let inbox = Arc::new(Self::default());
        let filled = inbox.clone();
        std::thread::spawn(move || filled.fill(input));
        inbox
    }

    /// Waits for a request. `None` once the input has ended.
    pub fn next(&self) -> Option<Request> {
        let is_idle = |queue: &mut Queue| queue.requests.is_empty() && !queue.is_closed;
        let mut queue = self.changed.wait_while(self.lock(), is_idle).unwrap_or_else(PoisonError::into_inner);
        let (request, stops) = queue.requests.pop_front()?;
        queue.stops -= usize::from(stops);
        queue.bytes -= request.bytes();
        self.stop.store(queue.stops > 0, Ordering::Relaxed);
        self.changed.notify_all();
        Some(request)
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn fill(&self, input: impl Read) {
        let (mut commanded, mut is_yixin) = (Instant::now(), false);
        read_all(input, |request| {
            let word = request.word.as_str();
            is_yixin |= word == "YXSHOWINFO";
            // Yixin-Board begins a new game without stopping the old one's search.
            let abandons = word == "END" || word == "START" && is_yixin;
            let stops = request.is_stop() || abandons && commanded.elapsed() > SCRIPT_GAP;
            self.is_deserted.fetch_or(stops && word == "END" && is_yixin, Ordering::Relaxed);
            let is_command = !matches!(word, "INFO" | "YXHASHCLEAR");
            self.push(request, stops);
            if is_command {
                commanded = Instant::now();
            }
        });
        self.lock().is_closed = true;
        self.changed.notify_all();
    }

    fn push(&self, request: Request, stops: bool) {
        let mut queue = self.lock();
        queue.stops += usize::from(stops);
        queue.bytes += request.bytes();
        queue.requests.push_back((request, stops));
        self.stop.fetch_or(stops, Ordering::Relaxed);
        self.changed.notify_all();
        while queue.bytes > CAPACITY {
            let wait;
            (queue, wait) =
                self.changed.wait_timeout(queue, PATIENCE).unwrap_or_else(PoisonError::into_inner);
            self.stop.fetch_or(wait.timed_out(), Ordering::Relaxed);
        }
    }
}

#[cfg(test)]
#[test]
fn a_stop_holds_for_what_was_asked_before_it_and_for_nothing_after() {
    let inbox = Inbox::default();
    inbox.fill("yxstop\nBEGIN\nyxstop\nBEGIN\nINFO timeout_turn 0\nBEGIN\nINFO timeout_turn 1\n".as_bytes());
    let searches = std::iter::from_fn(|| inbox.next()).filter(|request| request.word == "BEGIN");
    assert_eq!(Vec::from_iter(searches.map(|_| inbox.stop.load(Ordering::Relaxed))), [true, true, false]);
}
