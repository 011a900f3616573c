//! The pieces from which JSON events are built.

use serde_json::{Value, json};

use crate::rules::Point;

/// Adds a field, unless it has no value.
pub(super) fn with(mut event: Value, name: &str, value: Option<impl Into<Value>>) -> Value {
    if let Some(value) = value {
        event[name] = value.into();
    }
    event
}

pub(super) fn with_point(event: Value, point: Option<Point>) -> Value {
    with(with(event, "x", point.map(|point| point.x)), "y", point.map(|point| point.y))
}

pub(super) fn pair(point: Point) -> Value {
    json!([point.x, point.y])
}

pub(super) fn pairs(points: &[Point]) -> Value {
    points.iter().copied().map(pair).collect()
}
