//! The network's answers about the positions of one search.

use fearless_simd::{Level, Simd, dispatch};

use super::accumulator::Accumulator;
use super::head::Verdict;
use super::layout;
use super::line_numbers::LINE_SLOTS;
use super::network::Network;
use super::policy::Policy;
use super::pooling::{LineFeatures, pool, pool_lines};
use super::rows::ByteRow;
use crate::engine::board::{Cell, CellSet, Position};
use crate::engine::eval::score::Estimate;

/// A verdict, with the hash of its position.
#[derive(Clone, Copy)]
struct Judged {
    hash: u64,
    verdict: Verdict,
}

pub(crate) struct NetworkEvaluator<'a> {
    network: &'a Network,
    instructions: Level,
    accumulator: Accumulator<'a>,
    /// The last verdict at each ply. A search ranks a node's moves only after it has tried one of them.
    verdicts: Vec<Option<Judged>>,
    lines: Box<LineFeatures>,
    /// The hash of the position that `lines` belong to.
    lines_hash: Option<u64>,
    /// The last answer of [`policies`](Self::policies), which is kept to save allocating the next.
    policies: Vec<(Cell, i32)>,
}

impl<'a> NetworkEvaluator<'a> {
    /// For this position and any that follow from it.
    pub fn new(network: &'a Network, position: &Position, instructions: Level) -> Self {
        Self {
            network,
            instructions,
            accumulator: dispatch!(instructions, simd => Accumulator::new(simd, network, position)),
            verdicts: Vec::new(),
            lines: Box::new([ByteRow::default(); LINE_SLOTS]),
            lines_hash: None,
            policies: Vec::new(),
        }
    }

    pub fn estimate(&mut self, position: &Position) -> Estimate {
        self.verdict(position).estimate
    }

    /// Each of some empty cells with its policy. It takes no closure, because the vector code would then
    /// be compiled again for each caller, and that is slow.
    pub fn policies(&mut self, position: &Position, cells: &CellSet) -> &[(Cell, i32)] {
        let verdict = self.verdict(position);
        dispatch!(self.instructions, simd => self.fill_policies(simd, position, &verdict, cells));
        &self.policies
    }

    fn verdict(&mut self, position: &Position) -> Verdict {
        let (ply, hash) = (position.ply(), position.hash());
        if self.verdicts.len() <= ply {
            self.verdicts.resize(ply + 1, None);
        }
        if let Some(judged) = &self.verdicts[ply]
            && judged.hash == hash
        {
            return judged.verdict;
        }
        let verdict = dispatch!(self.instructions, simd => self.judge(simd, position));
        self.verdicts[ply] = Some(Judged { hash, verdict });
        verdict
    }

    #[inline(always)]
    fn judge<S: Simd>(&mut self, simd: S, position: &Position) -> Verdict {
        self.accumulator.follow(simd, position);
        let inputs = pool(simd, self.network, &self.accumulator, position, &mut self.lines);
        self.lines_hash = Some(position.hash());
        self.network.heads[layout::head_index(position)].judge(simd, inputs)
    }

    #[inline(always)]
    fn fill_policies<S: Simd>(&mut self, simd: S, position: &Position, verdict: &Verdict, cells: &CellSet) {
        if self.lines_hash != Some(position.hash()) {
            self.accumulator.follow(simd, position);
            pool_lines(simd, &self.accumulator, position.to_move(), &mut self.lines);
            self.lines_hash = Some(position.hash());
        }
        let policy = Policy::new(simd, self.network, position, &verdict.first_layer);
        self.policies.clear();
        for cell in cells.iter() {
            self.policies.push((cell, policy.of(cell, position, &self.accumulator, &self.lines)));
        }
    }
}
