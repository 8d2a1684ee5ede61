//! How the parser tells the alternatives of a `one-of` apart.

use super::steps::{Steps, lead};
use super::tokens::{Shape, Token};
use crate::model::FormatAlternative;

/// The order in which the parser tries the alternatives.
pub(super) struct Plan {
    /// Each alternative, with the number of its pieces to look for.
    pub(super) tests: Vec<(u8, u8)>,
    /// The alternatives whose text must not start with a function type.
    pub(super) plain: Vec<usize>,
}

impl Steps<'_> {
    /// Takes first an alternative that the text of no other looks like. The error is two that look like each other.
    pub(super) fn plan(&self, head: usize, alternatives: &[FormatAlternative]) -> Result<Plan, [usize; 2]> {
        let leads: Vec<_> = alternatives.iter().map(|one| lead(self.model, self.op, &one.pieces, one.anchor)).collect();
        let (mut left, mut plan) =
            (Vec::from_iter(0..alternatives.len()), Plan { tests: Vec::new(), plain: Vec::new() });
        while left.len() > 1 {
            let test = |index: usize| {
                let (mut looks, mut plain) = (0, Vec::new());
                for &other in left.iter().filter(|&&other| other != index) {
                    let (depth, avoids) = self.told_from(&leads[index], head, other).ok_or([index, other])?;
                    looks = looks.max(depth);
                    plain.extend(avoids.then_some(other));
                }
                Ok::<_, [usize; 2]>((index, looks, plain))
            };
            let (index, looks, plain) =
                left.iter().find_map(|&index| test(index).ok()).map_or_else(|| test(left[0]), Ok)?;
            plan.tests.push((index as u8, looks));
            plan.plain.extend(plain);
            left.retain(|&other| other != index);
        }
        plan.tests.push((left[0] as u8, 0));
        Ok(plan)
    }

    /// How many pieces of `lead` show that the text is not that of the alternative `other`; and whether that holds only if
    /// the printer keeps function types from its start.
    fn told_from(&self, lead: &[Shape], head: usize, other: usize) -> Option<(u8, bool)> {
        let starts = &self.all[head].successors;
        let own = starts[other]..starts.get(other + 1).copied().unwrap_or(self.all[head].after);
        let is_avoided = |at: &usize| {
            own.contains(at)
                && self.all[*at].shape.starts.contains(&Token::Type)
                && lead.first().is_some_and(|first| first.starts == [Token::Text("(")])
        };
        let (avoided, rivals): (Vec<usize>, Vec<usize>) = self.next(&[own.start]).into_iter().partition(is_avoided);
        Some((self.depth(lead, rivals)?, !avoided.is_empty()))
    }

    /// How many pieces of `lead` show that the text is not that from one of `rivals` on.
    fn depth(&self, lead: &[Shape], rivals: Vec<usize>) -> Option<u8> {
        let (first, rest) = lead.split_first()?;
        let alike: Vec<usize> = rivals.into_iter().filter(|&at| self.starts_with(at, &first.starts)).collect();
        if alike.is_empty() {
            return Some(1);
        }
        // The parser moves past the piece, and must then be past the rival too.
        alike.iter().all(|&at| first.unit.is_some() && self.all[at].shape.unit == first.unit).then_some(())?;
        let after: Vec<usize> = alike.iter().flat_map(|&at| self.all[at].successors.iter().copied()).collect();
        Some(1 + self.depth(rest, self.next(&after).into_iter().collect())?)
    }
}
