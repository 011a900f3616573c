//! Another network or other numbers for the search, in builds with the `train` feature.

use crate::engine::Variant;
use crate::engine::eval::Weights;
use crate::engine::eval::file::FileError;
use crate::engine::eval::patterns::PatternWeights;
use crate::engine::search::Params;

/// Reads `NAME=VALUE` items with commas between. The name `network` takes a file.
pub(super) fn read(text: &str) -> Result<Variant, String> {
    let mut variant = Variant::default();
    for item in text.split(',') {
        let (name, value) = item
            .trim()
            .split_once('=')
            .ok_or("give NAME=VALUE, such as network=FILE, with commas between several")?;
        if name == "network" {
            variant.weights = read_network(value).map_err(|cause| format!("{value}: {cause}"))?.into();
            continue;
        }
        let field = variant.params.fields().into_iter().find(|&(known, ..)| known == name);
        let (_, number, range) = field.ok_or_else(|| {
            let numbers = write(Params::default());
            format!("the name {name} is not known; give network=FILE, or one of these numbers: {numbers}")
        })?;
        *number = (value.parse().ok().filter(|number| range.contains(number))).ok_or(format!(
            "{name} is a whole number from {} to {}",
            range.start(),
            range.end()
        ))?;
    }
    Ok(variant)
}

fn read_network(path: &str) -> Result<Weights, String> {
    let file = std::fs::read(path).map_err(|cause| cause.to_string())?;
    Weights::from_bytes(&file).map_err(|cause| match cause {
        FileError::OtherFormat { found, .. } if found == PatternWeights::FORMAT => {
            "this file has the weights of patterns; a network's file ends in best.bin or network.bin".into()
        }
        _ => cause.to_string(),
    })
}

pub(super) fn write(mut params: Params) -> String {
    Vec::from_iter(params.fields().into_iter().map(|(name, value, _)| format!("{name}={value}"))).join(",")
}
