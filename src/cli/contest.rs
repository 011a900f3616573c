//! `inarow match`. Its report is for engine authors, and is in English like the protocol.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use clap::Args;

use super::options::{Context, Options};
use crate::Failure;
use crate::console::json::Event;
use crate::console::records;
use crate::engine::{Level, Limits, cores};
use crate::protocol::contest::{Contest, Entrant, Played};
use crate::protocol::external::{External, Fault};
use crate::protocol::opening_list;
use crate::protocol::tally::{Sprt, Tally};
use crate::record::{Record, Verdict};
use crate::rules::Opening;
use crate::settings::fresh_seed;
use crate::settings::{MAX_THREADS, seconds, threads};
use crate::signals;
use crate::text::printable;

const DEFAULT_TIME: Duration = Duration::from_millis(100);

/// `--save` is rewritten after a game, so that a killed match keeps its games, but no more often.
const SAVE_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Args)]
pub(super) struct Match {
    /// A level from 1 to 6, or the command that starts a Gomocup engine
    a: String,
    /// Its opponent, in the same form
    b: String,
    /// How many games; each opening is played twice, with the colours swapped
    #[arg(long, default_value = "100", value_name = "N", value_parser = super::options::counting_number)]
    games: NonZeroUsize,
    /// A list of openings, as offsets from the centre [default: random even ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// How many games to play at once [default: as many as have a core for each thread]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    jobs: Option<u8>,
    /// A node budget for A alone
    #[arg(long, value_name = "N")]
    nodes_a: Option<u64>,
    /// A node budget for B alone
    #[arg(long, value_name = "N")]
    nodes_b: Option<u64>,
    /// Threads for A alone
    #[arg(long, value_name = "N", value_parser = thread_count)]
    threads_a: Option<usize>,
    /// Threads for B alone
    #[arg(long, value_name = "N", value_parser = thread_count)]
    threads_b: Option<usize>,
    /// Stop once it is clear which of two Elo differences fits A better
    #[arg(long, value_name = "LOW,HIGH", value_parser = sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// How many seconds late an engine's move may be
    #[arg(long, default_value = "1", value_name = "SECONDS", value_parser = |text: &str| seconds(text).ok_or("not a number of seconds"))]
    tolerance: Duration,
}

fn thread_count(text: &str) -> Result<usize, String> {
    threads(text).ok_or(format!("not a number from 1 to {MAX_THREADS}"))
}

fn sprt(text: &str) -> Result<Sprt, &'static str> {
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|number| number.abs() <= 1000.0);
    let bounds = text.split_once(',').and_then(|(low, high)| Some([number(low)?, number(high)?]));
    bounds
        .filter(|[low, high]| low < high)
        .map(|elo| Sprt { elo })
        .ok_or("give two Elo differences, the lower first: 0,10")
}

fn entrant(text: &str) -> Result<Entrant, Failure> {
    match text.trim_start_matches("level").trim_start_matches([' ', ':', '=', '-']).parse::<u8>() {
        Ok(number) => Level::new(number)
            .map(Entrant::Level)
            .ok_or(Failure::Usage(format!("{number} is not a level: they go from 1 to 6"))),
        Err(_) => Ok(Entrant::Command(text.to_owned())),
    }
}

/// What the games so far add up to.
#[derive(Default)]
struct Standing {
    tally: Tally,
    records: Vec<(usize, Record)>,
    effort: [(Duration, u32); 2],
    forfeits: [usize; 2],
    /// An engine that cannot be started is a mistake in the command, not a lost game.
    unstartable: Option<String>,
    /// The sequential test's ratio, which stays as it is once it has reached a bound.
    likelihood: Option<f64>,
}

impl Standing {
    fn is_decided(&self) -> bool {
        self.likelihood.is_some_and(|ratio| ratio.abs() >= Sprt::BOUND)
    }

    fn games(&mut self) -> Vec<Record> {
        self.records.sort_by_key(|(number, _)| *number);
        self.records.iter().map(|(_, record)| record.clone()).collect()
    }
}

impl Match {
    pub fn run(self, options: Options) -> Result<(), Failure> {
        let mut context = options.resolve_for_records();
        let (contest, output) = (self.contest(&context)?, context.output_file()?);
        if let Some(path) = &output {
            // Better to learn now that the games cannot be kept.
            context.save(path, &[])?;
        }
        let (stop, mut standing, mut next_save) = (signals::stop_flag(), Standing::default(), Instant::now());
        let ((), stopped) = signals::stoppable(|| {
            contest.run(&stop, |played| {
                self.report(&mut context, &mut standing, played);
                if !standing.is_decided() {
                    standing.likelihood = self.sprt.map(|test| standing.tally.likelihood(test));
                }
                if let Some(path) = output.as_ref().filter(|_| Instant::now() >= next_save) {
                    // The last save reports any failure.
                    let _ = records::save(path, &standing.games(), context.words());
                    next_save = Instant::now() + SAVE_INTERVAL;
                }
                if standing.is_decided() || standing.unstartable.is_some() || context.screen.check().is_err()
                {
                    stop.store(true, Ordering::Relaxed);
                }
            });
        });
        if standing.unstartable.is_none() {
            self.summarise(&mut context, &standing);
        }
        if let Some(path) = &output {
            context.save(path, &standing.games())?;
        }
        match standing.unstartable {
            Some(problem) => Err(Failure::Failed(problem)),
            None => context.finish_unless(stopped && !standing.is_decided()),
        }
    }

    fn contest(&self, context: &Context<impl Write>) -> Result<Contest, Failure> {
        let (settings, words) = (&context.settings, context.words());
        let rules = context.rules()?;
        // The openings come from the list, and other engines know no opening rules.
        if settings.opening.is_some_and(|opening| opening != Opening::Free) {
            return Err(Failure::Usage(
                "a match takes its openings from --openings or --moves, not --opening".into(),
            ));
        }
        let rules = rules.with_opening(Opening::Free).unwrap_or(rules);
        let limits = |nodes: Option<u64>| {
            Limits { nodes: nodes.or(settings.nodes), ..settings.limits() }.or(Limits::time(DEFAULT_TIME))
        };
        let entrants = [(entrant(&self.a)?, limits(self.nodes_a)), (entrant(&self.b)?, limits(self.nodes_b))];
        if !External::can_play(rules)
            && entrants.iter().any(|(entrant, _)| matches!(entrant, Entrant::Command(_)))
        {
            return Err(Failure::Usage(words.engine_needs_five()));
        }
        let read = |path: &PathBuf| {
            let bytes =
                records::read_bytes(path).map_err(|error| words.in_file(path, 0, &words.io_error(&error)))?;
            let fault = |line| {
                words.in_file(path, line, "This is not a playable opening: dx,dy, dx,dy from the centre.")
            };
            opening_list::read(&encoding_rs::UTF_8.decode(&bytes).0, rules).map_err(fault)
        };
        let openings = match (&self.openings, &context.options.moves) {
            (Some(_), Some(_)) => return Err(Failure::Usage("give --openings or --moves, not both".into())),
            (Some(path), None) => read(path).map_err(Failure::Failed)?,
            (None, Some(_)) => {
                vec![context.with_moves(&context.look(settings), crate::rules::Game::new(rules))?]
            }
            (None, None) => Vec::new(),
        };
        if openings.iter().any(|game| game.outcome().is_some()) {
            return Err(Failure::Failed("--moves: the game is already over".into()));
        }
        let threads = [self.threads_a, self.threads_b].map(|threads| threads.unwrap_or(settings.threads()));
        Ok(Contest {
            entrants,
            threads,
            rules,
            openings,
            games: self.games.get(),
            jobs: self.jobs.map_or((cores() / threads[0].max(threads[1])).max(1), usize::from),
            tolerance: self.tolerance,
            seed: settings.seed.unwrap_or_else(fresh_seed),
        })
    }

    fn name(&self, index: usize) -> String {
        let text = [&self.a, &self.b][index];
        match entrant(text) {
            Ok(Entrant::Level(level)) => format!("inarow level {}", level.number()),
            _ => printable(text),
        }
    }

    fn report(&self, context: &mut Context<impl Write>, standing: &mut Standing, played: Played) {
        let look = context.look(&context.settings);
        let mut record = Record::of(&played.game);
        record.players = played.colours.map(|index| Some(self.name(index)));
        if let Some((side, fault)) = &played.forfeit {
            let index = played.colours[*side as usize];
            let problem = format!("{}: {}", self.name(index), look.fault(fault));
            if matches!(fault, Fault::CannotStart(_)) {
                standing.unstartable = Some(problem);
                return;
            }
            standing.forfeits[index] += 1;
            (record.result, record.comment) =
                (Some(Verdict::Win(side.opponent(), "F".into())), Some(problem));
        }
        standing.tally.add(played.number / 2, played.half_points());
        for (total, (time, moves)) in standing.effort.iter_mut().zip(played.effort) {
            *total = (total.0 + time, total.1 + moves);
        }
        let (number, moves, winner) =
            (played.number + 1, played.game.moves(), ["b", "none", "a"][played.half_points()]);
        context.screen.event(&Event::Game { number, winner, moves, forfeit: played.forfeit.is_some() });
        let ([losses, draws, wins], result) =
            (standing.tally.games, ["B wins", "drawn", "A wins"][played.half_points()]);
        let forfeit =
            record.comment.as_ref().map_or(String::new(), |problem| format!("  Forfeit by {problem}"));
        context.screen.say(format!(
            "Game {number} of {}: {result} in {moves} moves.  A +{wins} ={draws} -{losses}{forfeit}",
            self.games
        ));
        context.screen.flush();
        if context.options.save.is_some() {
            standing.records.push((number, record));
        }
    }

    fn summarise(&self, context: &mut Context<impl Write>, standing: &Standing) {
        let (tally, screen, forfeits) = (&standing.tally, &mut context.screen, standing.forfeits);
        if tally.played() == 0 {
            return screen.say("No game was finished.");
        }
        let ([losses, draws, wins], (elo, error), score) = (tally.games, tally.elo(), tally.score());
        let ms_per_move =
            standing.effort.map(|(time, moves)| time.as_secs_f64() * 1e3 / f64::from(moves.max(1)));
        let llr = standing.likelihood;
        screen.event(&Event::Match { wins, draws, losses, score, elo, error, llr, ms_per_move, forfeits });
        screen.say("");
        for (index, letter) in ["A", "B"].into_iter().enumerate() {
            screen.say(format!(
                "{letter}: {}, {:.1} ms a move, {} forfeits",
                self.name(index),
                ms_per_move[index],
                forfeits[index]
            ));
        }
        let difference = if wins.max(losses) == tally.played() {
            "too one-sided to give in Elo".to_owned()
        } else {
            format!("Elo {elo:+.0} +/- {error:.0} at 95%")
        };
        screen.say(format!("A scored {:.1}% (+{wins} ={draws} -{losses}): {difference}", 100.0 * score));
        if let Some((llr, Sprt { elo: [low, high] })) = llr.zip(self.sprt) {
            let verdict = match llr.abs() >= Sprt::BOUND {
                true => format!("{:+} Elo is accepted", if llr > 0.0 { high } else { low }),
                false => "undecided".to_owned(),
            };
            screen.say(format!(
                "SPRT {low:+} against {high:+}: LLR {llr:.2} of +/-{:.2}, {verdict}",
                Sprt::BOUND
            ));
        }
    }
}
