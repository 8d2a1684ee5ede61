//! Chooses the programs to put to the solver: for each rank and each way through a rule, that which leaves most open.

use std::collections::BTreeMap;

use mg_ir::{DYNAMIC, Type, TypeKind};

use super::{Candidate, Rewritten};
use crate::machine::Machine;

/// Programs with no shaped type at the root are told apart by nothing, so there are several lots of them.
const LOTS: usize = 4;

#[derive(Default)]
pub(super) struct General {
    /// By the highest rank at the root, the arms that are reached, and the lot.
    best: BTreeMap<(Option<usize>, Vec<usize>, usize), Choice>,
    offers: usize,
}

struct Choice {
    /// How many others had its rank before it, so that each rank has an early turn.
    turn: usize,
    /// It grows with dynamic sizes, and falls with the number of ops.
    openness: i64,
    has_open_size: bool,
    candidate: Candidate,
}

impl General {
    /// Only `arms` tell the ways through the rule apart.
    pub(super) fn offer(&mut self, done: &Rewritten, arms: &[usize], candidate: Candidate, machine: &mut Machine) {
        let (mut types, mut openness) = (Vec::<Type>::new(), -(candidate.text.lines().count() as i64));
        done.each_matched(|ir, op| {
            types.extend(ir.operand_types(op).chain(ir.result_types(op)));
            let is_seen =
                done.places.contains(&ir.loc(op)) && ir.results(op).any(|result| ir.users(result).next().is_some());
            openness += if is_seen { 6 } else { 0 };
        });
        // Such values are always constants, so a proof would say no more than a test.
        if types.iter().any(|&ty| machine.held(ty).is_ok_and(|held| matches!(held.kind(), TypeKind::Dialect { .. }))) {
            return;
        }
        let sizes = || types.iter().filter_map(|ty| ty.shape()).flatten();
        let (rank, has_open_size) =
            (types.iter().filter_map(|ty| ty.shape()).map(<[i64]>::len).max(), sizes().any(|&size| size == DYNAMIC));
        openness += if sizes().all(|&size| size == DYNAMIC) { 4 } else { 0 } + if has_open_size { 4 } else { 0 };
        self.offers += 1;
        let way = Vec::from_iter(done.arms.iter().copied().filter(|arm| arms.contains(arm)));
        let key = (rank, way, if rank.is_none() { self.offers % LOTS } else { 0 });
        let turn = self
            .best
            .get(&key)
            .map_or_else(|| self.best.keys().filter(|(known, ..)| *known == rank).count(), |known| known.turn);
        if self.best.get(&key).is_none_or(|known| openness > known.openness) {
            self.best.insert(key, Choice { turn, openness, has_open_size, candidate });
        }
    }

    /// Each with its rank, if it has a dynamic size.
    pub(super) fn into_order(self) -> impl Iterator<Item = (Option<usize>, Candidate)> {
        let mut all = Vec::from_iter(self.best);
        all.sort_by_key(|(_, choice)| choice.turn);
        all.into_iter().map(|((rank, ..), choice)| (rank.filter(|_| choice.has_open_size), choice.candidate))
    }
}
