//! `inarow completions` and `inarow man`.

use clap::{Args, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use super::context::print;
use crate::platform::failure::Failure;

const EXIT_STATUS: &str = "\
.SH \"EXIT STATUS\"
0 for a finished game, quit, the end of the input or a closed output pipe;
1 for a failure, with the cause on standard error; 2 for wrong usage; 130 when interrupted.
";

#[derive(Args)]
pub(super) struct Completions {
    /// The shell to complete for
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut command: Command) -> Result<(), Failure> {
        // The generator panics if its writer fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "inarow", &mut script);
        print(&script)
    }
}

/// One page for everything: each command's arguments follow those of the menu.
pub(super) fn man(command: Command) -> Result<(), Failure> {
    let render = || -> std::io::Result<Vec<u8>> {
        let mut page = Vec::new();
        let man = Man::new(command.clone());
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        man.render_synopsis_section(&mut page)?;
        man.render_description_section(&mut page)?;
        man.render_options_section(&mut page)?;
        page.extend(b".SH COMMANDS\n");
        for subcommand in command.get_subcommands() {
            let about = subcommand.get_about().map(ToString::to_string).unwrap_or_default();
            page.extend(format!(".SS \"inarow {}\"\n{about}\n", subcommand.get_name()).bytes());
            let mut options = Vec::new();
            Man::new(subcommand.clone().disable_help_flag(true)).render_options_section(&mut options)?;
            let lines = options.split_inclusive(|&byte| byte == b'\n');
            page.extend(lines.filter(|line| !line.starts_with(b".SH")).flatten());
        }
        page.extend(EXIT_STATUS.bytes());
        Ok(page)
    };
    print(&render().map_err(Failure::output)?)
}
