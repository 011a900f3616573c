//! `inarow match`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::time::Duration;

use clap::Args;

use super::context::Context;
use super::groups::{CommonArgs, EncodingArgs, RecordArgs, SaveArgs, counting_number};
use super::match_file::MatchFile;
use super::setting_flags::{RULES, SEARCH, SettingFlags, SettingKeys};
use crate::engine::{Level, Limits, Variant, cores};
use crate::gomocup::matches::{Entrant, MatchConfig, Sprt, Standing, opening_list};
use crate::gomocup::protocol::external::{ExternalEngine, Fault};
use crate::output::{Event, Problem};
use crate::platform::failure::Failure;
use crate::platform::signals;
use crate::rules::{Game, Opening};
use crate::settings::{Key, MAX_THREADS, fresh_seed, seconds, threads};
use crate::storage::read_text;

const DEFAULT_TIME: Duration = Duration::from_millis(100);

#[derive(Args)]
pub(super) struct Match {
    /// A level from 1 to 6, or the command that starts a Gomocup engine
    a: String,
    /// Its opponent, in the same form
    b: String,
    /// How many games; each opening is played twice, with the colours swapped
    #[arg(long, default_value = "100", value_name = "N", value_parser = counting_number)]
    games: NonZeroUsize,
    /// A list of openings, as offsets from the centre [default: random even ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Start every game from these moves, read like a typed line
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,
    /// Under --opening, this side takes the opening's steps at random
    #[arg(long, value_name = "a|b", value_parser = ["a", "b"], hide_possible_values = true)]
    random_steps: Option<String>,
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
    /// How many seconds late an engine's move may be, without --clock
    #[arg(long, default_value = "1", value_name = "SECONDS", value_parser = |text: &str| seconds(text).ok_or("not a number of seconds"))]
    tolerance: Duration,
    /// Other numbers for A's search, or another network=FILE
    #[cfg_attr(feature = "train", arg(long, value_name = "NAME=VALUE,...", value_parser = super::variant::read))]
    #[cfg_attr(not(feature = "train"), arg(skip))]
    with_a: Option<Variant>,
    /// The same for B
    #[cfg_attr(feature = "train", arg(long, value_name = "NAME=VALUE,...", value_parser = super::variant::read))]
    #[cfg_attr(not(feature = "train"), arg(skip))]
    with_b: Option<Variant>,
    #[command(flatten)]
    save: SaveArgs,
    #[command(flatten)]
    text: EncodingArgs,
    #[command(flatten)]
    common: CommonArgs,
    #[command(flatten)]
    settings: SettingFlags<Self>,
}

impl SettingKeys for Match {
    const KEYS: &[&[Key]] = &[RULES, SEARCH, &[Key::Labels, Key::Order, Key::Seed, Key::Clock]];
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

impl Match {
    pub fn run(self, leading: CommonArgs) -> Result<(), Failure> {
        let reading = RecordArgs { game_number: None, text: self.text };
        let mut context = Context::for_records(
            self.common.clone().after(leading),
            self.settings.overrides.clone(),
            reading,
        )?;
        let config = self.config(&context)?;
        context.check_save_is_a_file(&self.save)?;
        context.document.options.force = self.save.force;
        if let Some(openings) = &self.openings {
            context.document.protect(openings);
        }
        let mut file = match self.save.path {
            Some(path) => Some(MatchFile::create(&mut context, path)?),
            None => None,
        };
        let mut names = config.entrants.each_ref().map(|(entrant, _)| entrant.name());
        if self.with_a.is_some() {
            names[0] += " as changed by --with-a";
        }
        if self.with_b.is_some() {
            names[1] += " as changed by --with-b";
        }
        let stop = signals::stop_flag();
        let mut standing = Standing::new(&config, self.sprt);
        // An engine that cannot be started is a mistake in the command, not a lost game.
        let mut unstartable = None;
        let ((), stopped) = signals::stoppable(|| {
            config.run(&stop, |played| {
                let forfeit = played.forfeit.as_ref().map(|(side, fault)| {
                    context.output.engine_fault(&context.settings, &names[played.entrant(*side)], fault)
                });
                if matches!(played.forfeit, Some((_, Fault::CannotStart(_)))) {
                    unstartable = forfeit;
                    return stop.store(true, Ordering::Relaxed);
                }
                standing.add(&played);
                let total = config.games;
                context.tell(Event::MatchGame {
                    played: &played,
                    total,
                    standing: &standing,
                    forfeit: forfeit.as_deref(),
                });
                if context.output.finish().is_err() || standing.is_decided() {
                    stop.store(true, Ordering::Relaxed);
                }
                if let Some(file) = &mut file {
                    file.add(&mut context, played, &names, forfeit);
                }
            });
        });
        if unstartable.is_none() {
            context.tell(Event::MatchEnded { standing: &standing, names });
        }
        if let Some(file) = &mut file {
            file.finish(&mut context)?;
        }
        match unstartable {
            Some(problem) => Err(Failure::Failed(problem)),
            None => context.finish_unless(stopped && !standing.is_decided()),
        }
    }

    fn config(&self, context: &Context) -> Result<MatchConfig, Failure> {
        let settings = &context.settings;
        let rules = context.rules()?;
        let is_played_out = rules.opening().has_swaps();
        let has_preset = self.openings.is_some() || self.moves.is_some();
        if settings.opening.is_some_and(|opening| opening != Opening::Free) && (has_preset || !is_played_out)
        {
            return Err(Failure::Usage(
                "a match takes its openings from --openings or --moves, or else plays out an --opening with a swap".into(),
            ));
        }
        if self.random_steps.is_some() && !is_played_out {
            return Err(Failure::Usage("--random-steps needs an --opening with a swap".into()));
        }
        let rules = if is_played_out { rules } else { rules.with_opening(Opening::Free).unwrap_or(rules) };
        // A stored clock is for games at the prompt.
        let clock = settings.clock.filter(|_| context.flags.has(Key::Clock));
        let usual = if clock.is_some() { Limits::default() } else { Limits::time(DEFAULT_TIME) };
        let limits =
            |nodes: Option<u64>| Limits { nodes: nodes.or(settings.nodes), ..settings.limits() }.or(usual);
        let entrants = [(entrant(&self.a)?, limits(self.nodes_a)), (entrant(&self.b)?, limits(self.nodes_b))];
        if !ExternalEngine::can_play(rules)
            && entrants.iter().any(|(entrant, _)| matches!(entrant, Entrant::Command(_)))
        {
            return Err(context.misused(Problem::EngineNeedsFive));
        }
        for (variant, (entrant, _)) in [&self.with_a, &self.with_b].into_iter().zip(&entrants) {
            let Some(variant) = variant else { continue };
            if !matches!(entrant, Entrant::Level(level) if level.searches()) {
                return Err(Failure::Usage("--with-a and --with-b are for a level from 3 to 6".into()));
            }
            if variant.has_idle_network(rules) {
                return Err(Failure::Usage("a network plays only with five to win".into()));
            }
        }
        let read = |path: &Path| {
            let text = read_text(path, self.text.encoding).map_err(|error| context.fail(error))?;
            opening_list::read(&text, rules)
                .map_err(|error| context.fail(Problem::OpeningList(error.fault).at(path, error.line)))
        };
        let openings = match (&self.openings, &self.moves) {
            (Some(_), Some(_)) => return Err(Failure::Usage("give --openings or --moves, not both".into())),
            (Some(path), None) => read(path)?,
            (None, Some(moves)) => {
                vec![context.with_moves(&mut settings.clone(), Game::new(rules), moves)?]
            }
            (None, None) => Vec::new(),
        };
        if openings.iter().any(|game| game.outcome().is_some()) {
            return Err(Failure::Failed("--moves: the game is already over".into()));
        }
        let threads = [self.threads_a, self.threads_b].map(|threads| threads.unwrap_or(settings.threads()));
        Ok(MatchConfig {
            entrants,
            threads,
            variants: [self.with_a.clone(), self.with_b.clone()],
            rules,
            clock,
            random_steps: self.random_steps.as_ref().map(|side| usize::from(side == "b")),
            openings,
            games: self.games.get(),
            jobs: self.jobs.map_or((cores() / threads[0].max(threads[1])).max(1), usize::from),
            tolerance: self.tolerance,
            seed: settings.seed.unwrap_or_else(fresh_seed),
        })
    }
}
