//! Counts what has come over and what has not, and why.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::{Output, Reason, Sort};

/// How many items are named for each reason.
const EXAMPLES: usize = 3;

/// Its [`Display`](fmt::Display) form is a report of a few lines.
pub struct Summary {
    dialects: usize,
    built_in_ops: usize,
    passes: Vec<String>,
    sorts: BTreeMap<Sort, Tally>,
}

#[derive(Default)]
struct Tally {
    count: usize,
    /// Those that work as they are, though they may check less.
    usable: usize,
    losses: BTreeMap<Reason, Vec<String>>,
}

impl Reason {
    /// What a comment says before the details.
    pub(super) fn caption(self) -> &'static str {
        match self {
            Self::NativeText => "Its text is C++",
            Self::NativeSyntax => "Its format waits for",
            Self::Format => "Its format has no translation",
            Self::Effects => "It may do anything",
            Self::Checks => "Not checked",
            Self::Folder => "Not imported",
            Self::Native => "In C++",
            Self::Waits => "Waits for",
            Self::Refused => "Left out",
        }
    }

    fn explanation(self, sort: Sort) -> &'static str {
        match self {
            Self::NativeText if sort == Sort::Op => "generic form only: the text is C++",
            Self::NativeText => "kept as text: the syntax is C++",
            Self::NativeSyntax => "generic form only, until a `native` part of the format is defined",
            Self::Format if sort == Sort::Op => "generic form only: the format has no translation",
            Self::Format => "kept as text: the format has no translation",
            Self::Effects => "may do anything: the effects have no translation",
            Self::Checks => "fewer checks than in C++",
            Self::Folder => "without a folder, a canonicalizer or a default that is C++",
            Self::Native => "`native`: C++ in whole or in part",
            Self::Waits => "waiting for a `native` definition",
            Self::Refused => "left out",
        }
    }

    fn needs_companion(self) -> bool {
        !matches!(self, Self::Effects | Self::Checks | Self::Folder)
    }
}

impl Output {
    pub(crate) fn summary(&self) -> Summary {
        let (written, mut sorts) = (self.written(), BTreeMap::<Sort, Tally>::new());
        // Whether each item is native, or is made of a function or a constraint that is.
        let mut waits = vec![false; self.items.len()];
        for (at, item) in self.items.iter().enumerate().filter(|&(at, _)| written[at]) {
            let mut reasons: BTreeSet<Reason> = item.losses.iter().map(|(reason, _)| *reason).collect();
            let is_code = matches!(item.sort, Sort::Constraint | Sort::Function | Sort::Rule);
            waits[at] = is_code && (reasons.contains(&Reason::Native) || self.needs(at).any(|other| waits[other]));
            if item.sort == Sort::Rule && waits[at] {
                reasons.insert(Reason::Waits);
            } else if item.sort == Sort::Op
                && self.needs(at).any(|other| waits[other] && self.items[other].sort == Sort::Constraint)
            {
                reasons.insert(Reason::Checks);
            }
            let tally = sorts.entry(item.sort).or_default();
            tally.count += 1;
            tally.usable += usize::from(!reasons.iter().any(|reason| reason.needs_companion()));
            reasons.into_iter().for_each(|reason| tally.losses.entry(reason).or_default().push(item.full_name()));
        }
        let homes = self.items.iter().zip(written).filter(|(item, is_written)| *is_written && item.sort <= Sort::Op);
        let dialects: BTreeSet<&str> = homes.map(|(item, _)| &*item.home).filter(|home| !home.is_empty()).collect();
        Summary {
            dialects: dialects.len(),
            built_in_ops: self.built_in_ops.len(),
            passes: self.passes.keys().cloned().collect(),
            sorts,
        }
    }
}

impl Summary {
    /// Whether the records held no op, type, attribute or rule, not even a built-in one.
    pub fn is_empty(&self) -> bool {
        self.sorts.is_empty() && self.built_in_ops == 0
    }
}

fn examples(names: &[String]) -> String {
    names[..names.len().min(EXAMPLES)].join(", ") + if names.len() > EXAMPLES { ", ..." } else { "" }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "dialects: {}", self.dialects)?;
        let order = [
            (Sort::Op, "ops"),
            (Sort::Type, "types"),
            (Sort::Attr, "attributes"),
            (Sort::Enum, "enums"),
            (Sort::Constraint, "constraints"),
            (Sort::Rule, "rules"),
            (Sort::Syntax, "syntaxes"),
            (Sort::Function, "functions"),
        ];
        for (sort, noun, tally) in
            order.into_iter().filter_map(|(sort, noun)| Some((sort, noun, self.sorts.get(&sort)?)))
        {
            if matches!(sort, Sort::Syntax | Sort::Function) {
                let names = tally.losses.get(&Reason::Native).map_or(&[][..], Vec::as_slice);
                writeln!(f, "{noun} for a companion to define: {} ({})", names.len(), examples(names))?;
                continue;
            }
            writeln!(
                f,
                "{noun}: {}, of which {} with no companion ({}%)",
                tally.count,
                tally.usable,
                tally.usable * 100 / tally.count
            )?;
            for (reason, names) in &tally.losses {
                writeln!(f, "{:>7}  {} ({})", names.len(), reason.explanation(sort), examples(names))?;
            }
        }
        if !self.passes.is_empty() {
            writeln!(f, "passes: --{}", self.passes.join(", --"))?;
        }
        match self.built_in_ops {
            0 => Ok(()),
            count => writeln!(f, "ops passed over, as they are built in: {count}"),
        }
    }
}
