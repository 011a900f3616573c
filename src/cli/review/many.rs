//! Reviewing all the games of a file or a folder, one on each core.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use super::destination::Destination;
use crate::cli::context::Context;
use crate::coach::review::{self, Detail, Habits, Review};
use crate::console::computers_opponent;
use crate::engine::Engine;
use crate::output::{Event, NumberInFile, PlayerFilter, Problem, StudyProblem};
use crate::platform::failure::Failure;
use crate::platform::signals;
use crate::record::{Card, Cursor, NameWords};
use crate::rules::Side;
use crate::storage::{GameId, Loaded, Origin};

const REDRAW_INTERVAL: Duration = Duration::from_millis(200);
/// Reviews are printed in order, so each core needs other games to go on with while a long one is awaited.
const GAMES_AHEAD_PER_CORE: usize = 4;

pub(super) struct Request<'a> {
    /// Only this player's games are reviewed, and only their mistakes are counted.
    pub player: Option<&'a str>,
    pub detail: Detail,
    pub save: Option<&'a Path>,
}

/// A game that is to be reviewed.
struct Wanted {
    /// Its number in the collection.
    number: usize,
    moves: usize,
    /// The side of the player who was asked for.
    player: Option<Side>,
}

/// A game whose review has been handed to a core.
struct Started {
    number: usize,
    path: PathBuf,
    id: GameId,
    review: Receiver<Review>,
}

struct Batch<'a> {
    context: Context,
    request: Request<'a>,
    destination: Option<Destination>,
    games_in_collection: usize,
    wanted_games: usize,
    wanted_moves: usize,
    habits: Habits,
    has_skipped: bool,
}

/// Reviews the games of the document's collection. One that cannot be reviewed is named, and Ctrl-C keeps what is done.
pub(super) fn review_collection(mut context: Context, request: Request<'_>) -> Result<(), Failure> {
    let wanted = wanted_games(&context, request.player).map_err(|problem| context.fail(problem))?;
    let destination = request.save.map(|path| Destination::open(&mut context, path)).transpose()?;
    let mut batch = Batch {
        games_in_collection: context.document.games_in_collection().unwrap_or(0),
        wanted_games: wanted.len(),
        wanted_moves: wanted.iter().map(|game| game.moves).sum(),
        habits: Habits::default(),
        has_skipped: false,
        context,
        request,
        destination,
    };
    let (result, was_stopped) = signals::stoppable(|| batch.review_all(wanted));
    result?;
    batch.finish(was_stopped)
}

fn wanted_games(context: &Context, player: Option<&str>) -> Result<Vec<Wanted>, Problem> {
    let catalogue = context.document.catalogue().ok_or(Problem::NoGamesFound)?;
    let mut wanted = Vec::new();
    let mut problem = Problem::NoGamesFound;
    for (number, card) in (1..).zip(catalogue.cards()) {
        match player.map_or(Ok(None), |name| side_of_player(card, name)) {
            Ok(player) => wanted.push(Wanted { number, moves: card.moves, player }),
            Err(no_such_player) => problem = no_such_player,
        }
    }
    if wanted.is_empty() { Err(problem) } else { Ok(wanted) }
}

/// The side that a player has in a game, or `None` if the name fits both players.
pub(super) fn side_of_player(card: &Card, name: &str) -> Result<Option<Side>, Problem> {
    match card.sides_of(&NameWords::new(name))[..] {
        [] => Err(StudyProblem::NoSuchPlayer(PlayerFilter { name: name.to_owned(), side: None }).into()),
        [side] => Ok(Some(side)),
        _ => Ok(None),
    }
}

impl Batch<'_> {
    fn review_all(&mut self, wanted: Vec<Wanted>) -> Result<(), Failure> {
        let stop = signals::stop_flag();
        let moves_done = AtomicUsize::new(0);
        let mut waiting = wanted.into_iter();
        let mut started = VecDeque::new();
        rayon::in_place_scope(|scope| {
            loop {
                while started.len() < GAMES_AHEAD_PER_CORE * rayon::current_num_threads()
                    && !stop.load(Ordering::Relaxed)
                    && let Some(game) = waiting.next()
                {
                    match self.start(scope, &game, &moves_done) {
                        Ok(review) => started.push_back(review),
                        Err(cause) => {
                            moves_done.fetch_add(game.moves, Ordering::Relaxed);
                            self.has_skipped = true;
                            self.context
                                .warn(&Problem::GameSkipped { number: game.number, cause: Box::new(cause) });
                        }
                    }
                }
                let Some(next) = started.pop_front() else { return Ok(()) };
                if let Some(review) = self.wait_for(&next, &moves_done)
                    && let Err(failure) = self.report(next, &review)
                {
                    // The scope waits for the other reviews, which nobody will read.
                    stop.store(true, Ordering::Relaxed);
                    return Err(failure);
                }
            }
        })
    }

    fn start<'scope>(
        &mut self,
        scope: &rayon::Scope<'scope>,
        wanted: &Wanted,
        moves_done: &'scope AtomicUsize,
    ) -> Result<Started, Problem> {
        let context = &mut self.context;
        let collected = context.document.collected_game(wanted.number)?.ok_or(Problem::NoGamesFound)?;
        let path = collected.file.contents.path.clone();
        let loaded = context.load_one_of_many(&collected.file.contents, collected.number)?;
        if let Some(illegal) = Problem::in_record(&path, &loaded, None) {
            return Err(illegal);
        }
        let Loaded { record, settings, replay, .. } = loaded;
        if replay.game.moves() == 0 {
            return Err(Problem::NoMoves.at(&path, 0));
        }
        let cursor = Cursor::at_end(record, &replay.game);
        let preset = cursor.preset_moves();
        let player = if self.request.player.is_some() { wanted.player } else { computers_opponent(&cursor) };
        let limits = settings.limits();
        let (sender, receiver) = mpsc::channel();
        scope.spawn(move |_| {
            let stop = signals::stop_flag();
            let mut counted = 0;
            let progress = |done: usize| {
                moves_done
                    .fetch_add(done.saturating_sub(std::mem::replace(&mut counted, done)), Ordering::Relaxed);
                if stop.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let mut review = review::review(
                &mut Engine::with_stop(stop.clone()),
                (&replay.game, preset),
                limits,
                progress,
            );
            review.player = player;
            // A review that Ctrl-C has cut short would make the counts of mistakes wrong.
            if !stop.load(Ordering::Relaxed) {
                let _ = sender.send(review);
            }
        });
        let origin = Origin { file: collected.file.id, number: collected.number };
        let id = context.document.add_game(cursor, settings, Some(origin));
        Ok(Started { number: wanted.number, path, id, review: receiver })
    }

    /// Keeps the progress bar up to date meanwhile. `None` if the review was stopped.
    fn wait_for(&mut self, started: &Started, moves_done: &AtomicUsize) -> Option<Review> {
        loop {
            match started.review.recv_timeout(REDRAW_INTERVAL) {
                Ok(review) => return Some(review),
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) => {}
            }
            let share = moves_done.load(Ordering::Relaxed) as f64 / self.wanted_moves.max(1) as f64;
            let Context { output, settings, .. } = &mut self.context;
            output.show_reviews_done(settings, share, self.habits.games, self.wanted_games);
        }
    }

    fn report(&mut self, Started { number, path, id, .. }: Started, review: &Review) -> Result<(), Failure> {
        self.habits.add(number, review);
        // The save comes first, so that whatever has been shown is safe from a kill.
        if let Some(destination) = &mut self.destination {
            destination.save(&mut self.context, id, review)?;
        }
        let Context { output, document, .. } = &mut self.context;
        let game = &document[id];
        let place = NumberInFile { number, games: self.games_in_collection };
        output.show(&game.settings, Event::OneOfManyReviews { path: &path, place });
        output.show(&game.settings, Event::Credits(game.cursor.record()));
        // Boards would bury the findings of a whole tournament, so only a full review has them.
        let detail = self.request.detail;
        output.show(&game.settings, Event::Review { review, detail, paged: detail == Detail::Brief });
        document.release(id);
        output.finish()
    }

    fn finish(mut self, was_stopped: bool) -> Result<(), Failure> {
        let context = &mut self.context;
        context.tell_gathered_assumptions();
        context.tell(Event::Habits {
            habits: &self.habits,
            player: self.request.player,
            wanted: self.wanted_games,
            was_stopped,
        });
        if let Some(destination) = self.destination.filter(|_| self.habits.games > 0) {
            destination.finish(context);
        }
        self.context.finish_unless(was_stopped)?;
        if self.has_skipped { Err(Failure::Reported) } else { Ok(()) }
    }
}
