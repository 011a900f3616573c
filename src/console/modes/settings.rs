//! The settings screen: pick a row, give a value, and go back.

use super::choices;
use crate::console::commands::handlers::settings;
use crate::console::commands::{find_verb, values};
use crate::console::state::{CommandError, Context, Exit, ModeKind, Next};
use crate::i18n::{Language, Verb, find_whole, normalise, split_word};
use crate::output::{Event, Help, Problem, Prompt};
use crate::settings::{Key, Scope, Section, Setting};

pub(super) struct SettingsScreen<'a> {
    /// That of the mode which the screen was opened from.
    pub context: Context<'a>,
}

/// A line on this screen.
enum Choice {
    Back,
    Help,
    Page(Section),
    /// Without a value, that is asked for.
    Row {
        setting: &'static Setting,
        value: String,
    },
}

impl SettingsScreen<'_> {
    pub fn run(mut self) -> Result<Next, Exit> {
        let before = self.context.console.settings.clone();
        let mut page = Section::Main;
        loop {
            settings::show(&mut self.context, Event::SettingsScreen(page));
            match self.choose(page)? {
                Choice::Back if page == Section::Main => break,
                Choice::Back => page = Section::Main,
                Choice::Page(section) => page = section,
                Choice::Help | Choice::Row { .. } => {}
            }
        }

        let keeps_its_board = matches!(self.context.mode, ModeKind::Study | ModeKind::Lesson);
        let game = self.context.game().ok();
        let is_in_play =
            self.context.mode != ModeKind::Menu && game.is_some_and(|game| game.outcome().is_none());
        if !is_in_play && !keeps_its_board {
            return Ok(Next::Menu);
        }
        let after = &self.context.console.settings;
        let has_new_rules =
            !keeps_its_board && *after != before && after.rules().ok() != game.map(|game| game.rules());
        let result = settings::take_effect(
            &mut self.context,
            if has_new_rules { Scope::Rules } else { Scope::Display },
        );
        let next = choices::report_error(self.context.console, result)?;
        Ok(next.unwrap_or(if keeps_its_board { Next::Back } else { Next::PlayOn }))
    }

    /// Asks until a line has been carried out.
    fn choose(&mut self, page: Section) -> Result<Choice, Exit> {
        loop {
            let result = self.take_line(page).map(Some);
            match choices::report_error(self.context.console, result)? {
                // The page is still in sight.
                None | Some(Choice::Help) => {}
                Some(choice) => return Ok(choice),
            }
        }
    }

    fn take_line(&mut self, page: Section) -> Result<Choice, CommandError> {
        let Some(answer) = choices::ask(self.context.console, Prompt::Settings)? else {
            return Ok(Choice::Back);
        };
        let choice = read_choice(&answer, page)?;
        match &choice {
            Choice::Row { setting, value } if value.is_empty() => self.ask_value(setting)?,
            Choice::Row { setting, value } => settings::change(&mut self.context, setting, value)?,
            Choice::Help => self.context.console.tell(Event::Help(Help::Settings)),
            Choice::Back | Choice::Page(_) => {}
        }
        Ok(choice)
    }

    /// Asks until the answer is a value that fits, or the player goes back.
    fn ask_value(&mut self, setting: &'static Setting) -> Result<(), CommandError> {
        let values = setting.choices();
        self.context.console.tell(Event::SettingChoices(setting));
        while let Some(answer) = choices::ask(self.context.console, Prompt::Value(setting))? {
            let value = match normalise(&answer).parse::<usize>() {
                // 0 is a seed like any other.
                Ok(0) if setting.key != Key::Seed => break,
                Ok(number @ 1..) => values.get(number - 1).unwrap_or(&answer),
                _ => &answer,
            };
            let changed =
                settings::change(&mut self.context, setting, value).map(Some).map_err(CommandError::from);
            if choices::report_error(self.context.console, changed)?.is_some() {
                break;
            }
        }
        Ok(())
    }
}

/// A number picks a row of this page. A setting's name works on any page.
fn read_choice(answer: &str, page: Section) -> Result<Choice, Problem> {
    let letters = Section::LINKED.into_iter().map(|(section, letter)| (section, letter.to_owned()));
    let titles = Section::LINKED
        .into_iter()
        .flat_map(|(section, _)| Language::all().map(move |words| (section, section.title(words))));
    if let Some(section) = find_whole(answer, letters.chain(titles)) {
        return Ok(Choice::Page(section));
    }
    let line = match split_word(answer) {
        (verb, _) if find_verb(verb) == Some(Verb::Help) => return Ok(Choice::Help),
        (verb, rest) if find_verb(verb) == Some(Verb::Set) => rest,
        _ => answer,
    };
    let (word, rest) = split_word(line);
    let (setting, value) = match normalise(word).parse::<usize>() {
        Ok(0) => return Ok(Choice::Back),
        Ok(number) => match page.settings().nth(number - 1) {
            Some(setting) => (setting, rest),
            None => return Err(Problem::NotOnList { text: word.to_owned(), last: page.settings().count() }),
        },
        Err(_) => values::setting_and_value(line)?,
    };
    Ok(Choice::Row { setting, value: value.to_owned() })
}
