use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// What `work` gives for each number below `count`, in order. Each thread has its own state from `start`.
pub(super) fn map<S, T: Send>(
    count: usize,
    threads: usize,
    start: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, usize) -> T + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let share = || {
        let mut state = start();
        let numbers =
            std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&number| number < count);
        Vec::from_iter(numbers.map(|number| (number, work(&mut state, number))))
    };
    let mut results = std::thread::scope(|scope| {
        let helpers = Vec::from_iter((1..threads).map(|_| scope.spawn(share)));
        let mut results = share();
        results.extend(helpers.into_iter().flat_map(|helper| helper.join().unwrap_or_default()));
        results
    });
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
