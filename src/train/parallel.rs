//! Parallel loops whose results do not depend on the number of threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// What `work` gives for each number below `count`, in order. Each thread has its own state from `start`.
pub(super) fn map<S, T: Send>(
    count: usize,
    threads: usize,
    start: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, usize) -> T + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let run_thread = || {
        let mut state = start();
        let mut results = Vec::new();
        loop {
            let number = next.fetch_add(1, Relaxed);
            if number >= count {
                return results;
            }
            results.push((number, work(&mut state, number)));
        }
    };
    let mut results = std::thread::scope(|scope| {
        let handles: Vec<_> = (1..threads).map(|_| scope.spawn(run_thread)).collect();
        let mut results = run_thread();
        for handle in handles {
            results.extend(handle.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Does the work on each of a few items, on up to so many threads.
pub(super) fn for_each<T: Send>(
    mut items: impl ExactSizeIterator<Item = T>,
    threads: usize,
    work: impl Fn(T) + Sync,
) {
    let each = items.len().div_ceil(threads.max(1));
    let work = &work;
    std::thread::scope(|scope| {
        while items.len() > each {
            let taken = Vec::from_iter(items.by_ref().take(each));
            scope.spawn(move || taken.into_iter().for_each(work));
        }
        items.for_each(work);
    });
}
