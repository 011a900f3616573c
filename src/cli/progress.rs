//! `inarow progress`.

use super::context::Context;
use super::options::{Options, Uses};
use crate::output::{Event, Problem};
use crate::platform::failure::Failure;
use crate::storage::{ProgressFile, progress_path};

pub(super) const USES: Uses = &["json config lang color"];

pub(super) fn run(options: Options) -> Result<(), Failure> {
    let mut context = Context::new(options, None);
    let stored = progress_path().map(|path| ProgressFile(path).read()).transpose();
    let progress = stored.map_err(|error| context.fail(Problem::ProgressUnread(error)))?;
    context.tell(Event::Progress(&progress.unwrap_or_default()));
    context.output.finish()
}
