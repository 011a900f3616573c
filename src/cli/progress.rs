//! `inarow progress`.

use clap::Args;

use super::context::Context;
use super::groups::{CommonArgs, RecordArgs};
use crate::output::{Event, Problem};
use crate::platform::failure::Failure;
use crate::settings::Overrides;
use crate::storage::{ProgressFile, progress_path};

#[derive(Args)]
pub(super) struct Progress {
    #[command(flatten)]
    common: CommonArgs,
}

impl Progress {
    pub fn run(self, leading: CommonArgs) -> Result<(), Failure> {
        let mut context =
            Context::new(self.common.after(leading), Overrides::default(), RecordArgs::default(), None)?;
        let stored = progress_path().map(|path| ProgressFile::new(path).read()).transpose();
        let progress = stored.map_err(|error| context.fail(Problem::ProgressUnread(error)))?;
        context.tell(Event::Progress(&progress.unwrap_or_default()));
        context.output.finish()
    }
}
