//! An efficiently updatable network in integers, for five in a row.
//!
//! 1. An empty point's four windows and its threats each pick a row. Their sum, cut off at zero and
//!    at a limit, is the point's features. These are worked out twice, from each side's view.
//! 2. Each line sums the features of its points, each times a gate that the point's patterns on
//!    that line pick. So the points that could join up along a line are seen together. Features i
//!    and i + 16 go into the same sum, so a line has 16 from each view. They too are cut off at zero
//!    and at a limit.
//! 3. In the threat layer, each point where a side could make an open three or more takes in the
//!    features of its four lines. So the network sees what a threat would lead on to.
//! 4. A head, picked by who has the initiative, takes the sums of the lines' squared features, the
//!    sums of the threat layer, and the largest numbers (peaks) of both. Two layers give the logits
//!    of a win and a loss, and how far a search is likely to move the value up and down.
//! 5. A move's policy is a sum of terms from its own features and from its four lines. The head and
//!    the move's threats say how much each term counts. Its distance from the last two moves is added.
//!
//! `accumulator` keeps the first two steps up to date as stones come and go. The others are done
//! anew for each position, in `pooling`, `head` and `policy`.

mod accumulator;
mod evaluator;
mod head;
pub(crate) mod initiative;
pub(crate) mod layout;
pub(crate) mod limits;
pub(crate) mod line_numbers;
mod network;
mod policy;
mod pooling;
mod rows;
#[cfg(test)]
mod tests;
pub(crate) mod window;

pub(crate) use evaluator::NetworkEvaluator;
pub(crate) use network::Network;
