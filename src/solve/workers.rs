//! The threads and engines that work on a proof, while the caller's thread watches.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::engine::Engine;

/// How often the watcher is asked.
const WATCH_INTERVAL: Duration = Duration::from_millis(100);
/// The search takes half of it. The prover takes less than the other half.
const ENGINE_BYTES: usize = 64 << 20;
/// A thread that waits for one defence starts on another, so its stack can hold many lines of play.
const STACK_BYTES: usize = 256 << 20;

pub(super) struct Workers {
    /// One for each thread.
    engines: Vec<Mutex<Engine>>,
    stop: Arc<AtomicBool>,
    /// The winner's turns that have been proven.
    pub positions: AtomicUsize,
    /// The steps of the work as a whole, such as the defences to the first move, and how many are done.
    pub steps: AtomicUsize,
    pub steps_done: AtomicUsize,
}

/// How far the work has got.
#[derive(Clone, Copy)]
pub(crate) struct Status {
    pub positions: usize,
    /// From 0 to 1. It starts again when another first move is tried.
    pub share: f64,
}

/// No thread panics while it holds a lock, and the tables would be whole even then.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Workers {
    pub fn new(threads: usize) -> Self {
        let stop = Arc::<AtomicBool>::default();
        let new_engine = |_| {
            let mut engine = Engine::with_stop(stop.clone());
            engine.offer_table(Some(ENGINE_BYTES));
            Mutex::new(engine)
        };
        Self {
            engines: (0..threads.max(1)).map(new_engine).collect(),
            stop,
            positions: AtomicUsize::new(0),
            steps: AtomicUsize::new(0),
            steps_done: AtomicUsize::new(0),
        }
    }

    /// Does some work on all the threads. It is told to stop as soon as `should_go_on` says no.
    pub fn run<T: Send>(
        &self,
        work: impl FnOnce() -> T + Send,
        should_go_on: &mut dyn FnMut(Status) -> bool,
    ) -> T {
        self.stop.store(false, Relaxed);
        let builder = rayon::ThreadPoolBuilder::new().num_threads(self.engines.len()).stack_size(STACK_BYTES);
        let pool = builder.build().expect("the system can start a thread for each core");
        let (sender, receiver) = mpsc::channel();
        pool.in_place_scope(|scope| {
            scope.spawn(move |_| _ = sender.send(work()));
            loop {
                match receiver.recv_timeout(WATCH_INTERVAL) {
                    Ok(result) => return result,
                    Err(RecvTimeoutError::Timeout) if should_go_on(self.status()) => {}
                    Err(RecvTimeoutError::Timeout) => self.stop.store(true, Relaxed),
                    Err(RecvTimeoutError::Disconnected) => unreachable!("the work has panicked"),
                }
            }
        })
    }

    /// Lends the engine of the present thread.
    pub fn with_engine<T>(&self, work: impl FnOnce(&mut Engine) -> T) -> T {
        work(&mut lock(&self.engines[rayon::current_thread_index().unwrap_or(0) % self.engines.len()]))
    }

    /// As [`with_engine`](Self::with_engine), for a search that all the other threads are waiting for.
    pub fn with_all_cores<T>(&self, work: impl FnOnce(&mut Engine) -> T) -> T {
        self.with_engine(|engine| {
            engine.set_threads(self.engines.len());
            let result = work(engine);
            engine.set_threads(1);
            result
        })
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    pub fn begin_steps(&self, steps: usize) {
        self.steps.store(steps, Relaxed);
        self.steps_done.store(0, Relaxed);
    }

    pub fn status(&self) -> Status {
        let share = self.steps_done.load(Relaxed) as f64 / self.steps.load(Relaxed).max(1) as f64;
        Status { positions: self.positions.load(Relaxed), share }
    }
}
