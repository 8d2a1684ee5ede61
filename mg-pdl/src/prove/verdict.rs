//! What is said of a rule, from the evidence for each member of its family.

use std::time::Duration;

use mg_ir::Type;

use super::Counterexample;
use super::decide::{Evidence, Standing};
use super::scalars::type_order;
use crate::Library;
use crate::programs::{Trials, WrongProgram};
use crate::refine::Reach;

/// The five kinds of verdict on a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// For its smallest types at least, and for all others unless the solver ran out of time.
    Proved,
    Tested,
    /// It changes the rounding of some results, but only where a flag or an option allows that.
    Inexact,
    NotCheckable,
    Refuted,
}

/// The verdict on one rule, or on all the members of a family.
#[non_exhaustive]
pub struct Verdict {
    pub rule: String,
    pub path: String,
    pub line: usize,
    /// `None` for a rule outside any pass.
    pub pass: Option<String>,
    pub outcome: Outcome,
    /// The types for which it is proved. Any that are listed below beside another are proved only apart from that.
    pub proved: Vec<String>,
    /// The types, or mixes of them such as `i64+f32`, for which every input was tested.
    pub exhausted: Vec<String>,
    /// Those that were tested on some inputs.
    pub sampled: Vec<String>,
    /// Those that were tested on some inputs, because the solver ran out of time on them or on narrower ones.
    pub timed_out: Vec<String>,
    /// Those for which no input was found that meets the guards, though there may be one.
    pub unmet: Vec<String>,
    /// The other types, which it treats like usual ones: those for which it is proved, and those tested.
    pub also_proved: Vec<String>,
    pub also_tested: Vec<String>,
    /// Those of which nothing is known, because some op cannot be computed in them.
    pub uncomputed: Vec<String>,
    /// On how many tested inputs it fired.
    pub cases: u64,
    /// On how many random shapes it was tested.
    pub shapes: usize,
    /// Why it, or part of it, cannot be checked.
    pub reason: Option<String>,
    pub counterexample: Option<Counterexample>,
    /// On how many whole programs it was tested, and for how many of those it is proved.
    pub programs: u64,
    pub proved_programs: u64,
    /// The highest rank in each of the latter that has open sizes.
    pub ranks: Vec<usize>,
    pub reach: Reach,
    /// The place of each arm of the rule and its functions that no such program has reached, as `FILE:LINE:COLUMN`.
    pub unreached: Vec<String>,
    pub wrong_program: Option<WrongProgram>,
    unreached_arms: Vec<(usize, bool)>,
    pub time: Duration,
    /// It is inexact, and never fired where it may not be.
    is_always_licensed: bool,
    has_untried_mixes: bool,
}

impl Outcome {
    pub const ALL: [Self; 5] = [Self::Proved, Self::Tested, Self::Inexact, Self::NotCheckable, Self::Refuted];

    pub fn name(self) -> &'static str {
        ["proved", "tested", "inexact by declaration", "not checkable", "refuted"][self as usize]
    }
}

impl Evidence {
    /// Whether the rule never fired.
    pub(super) fn is_idle(&self) -> bool {
        let is_unmet = |(.., standing): &(_, _, Standing)| *standing == Standing::Unmet;
        self.instances.iter().all(is_unmet) && self.shapes == 0 && self.counterexample.is_none()
    }

    /// Whether something has kept the prover from all of the rule, or from the part on vectors and tensors.
    pub(super) fn needs_programs(&self) -> bool {
        self.counterexample.is_none() && (self.is_idle() || self.obstacle.is_some() && !self.has_uncomputed_type)
    }

    fn reason(&self) -> Option<String> {
        if let Some(trials) = &self.trials {
            // The prover knows better why a rule on scalars never fires.
            let own = self.obstacle.is_none().then(|| "no input met its pattern and its guards".into());
            return trials.obstacle.clone().filter(|_| trials.fault.is_none()).map(|other| own.unwrap_or(other));
        }
        let is_unjudged = self.is_inexact && !self.is_rounding_judged && self.counterexample.is_none();
        let unjudged = "it changes results, and its guards admit no numbers on which rounding can be told from a fault";
        let idle = self.is_idle().then_some("no input met its pattern and its guards");
        self.obstacle.clone().or_else(|| idle.or(is_unjudged.then_some(unjudged)).map(String::from))
    }

    pub(super) fn outcome(&self) -> Outcome {
        let is_enough = |(_, is_narrow, standing): &(_, bool, Standing)| {
            *standing == Standing::Proved || *standing == Standing::TimedOut && !is_narrow
        };
        let own = match () {
            () if self.counterexample.is_some() => Outcome::Refuted,
            () if self.reason().is_some() => Outcome::NotCheckable,
            () if self.is_inexact => Outcome::Inexact,
            () if self.trials.is_some() && self.is_idle() => Outcome::Proved,
            () if !self.instances.is_empty() && self.instances.iter().all(is_enough) => Outcome::Proved,
            () => Outcome::Tested,
        };
        self.trials.as_ref().map_or(own, |trials| own.max(trials.outcome()))
    }
}

impl Trials {
    pub(super) fn outcome(&self) -> Outcome {
        match () {
            () if self.fault.is_some() => Outcome::Refuted,
            () if self.obstacle.is_some() => Outcome::NotCheckable,
            () if self.is_proved => Outcome::Proved,
            () => Outcome::Tested,
        }
    }
}

impl Verdict {
    /// Each member comes with the name of its root.
    pub(super) fn new(
        rule: String,
        (path, line): (String, usize),
        pass: Option<String>,
        mut members: Vec<(&str, Evidence)>,
    ) -> Self {
        let outcome = members.iter().map(|(_, evidence)| evidence.outcome()).max().unwrap_or(Outcome::NotCheckable);
        let is_always_licensed = members.iter().all(|(_, evidence)| evidence.is_inexact && !evidence.is_bound);
        let mixes = |wanted: &[Standing]| {
            let instances = members.iter().flat_map(|(_, evidence)| &evidence.instances);
            let instances = instances.filter(|(.., standing)| !is_always_licensed || *standing == Standing::Unmet);
            let mut mixes: Vec<&[Type]> =
                instances.filter(|(.., standing)| wanted.contains(standing)).map(|(types, ..)| &**types).collect();
            mixes.sort_by_key(|types| types.iter().map(|&ty| type_order(ty)).collect::<Vec<_>>());
            mixes.dedup();
            mixes
        };
        // A mix goes by the least that was shown of it.
        let [unmet, timed_out, sampled, exhausted] = [0, 1, 2, 3].map(|rank| {
            let worst_first = [Standing::Unmet, Standing::TimedOut, Standing::Sampled, Standing::Exhausted];
            let (own, worse) = (mixes(&worst_first[rank..=rank]), mixes(&worst_first[..rank]));
            own.into_iter().filter(|mix| !worse.contains(mix)).collect::<Vec<_>>()
        });
        let is_open =
            |mix: &&[Type]| [&unmet, &timed_out, &sampled, &exhausted].iter().any(|mixes| mixes.contains(mix));
        let mut proved: Vec<Type> =
            mixes(&[Standing::Proved]).into_iter().filter(|mix| !is_open(mix)).flatten().copied().collect();
        let [mut also_proved, also_tested, never_met, uncomputed] = other_types(&members);
        let is_doubtful = |ty| [&also_tested, &never_met, &uncomputed].iter().any(|types| types.contains(&ty));
        proved.retain(|&ty| !is_open(&&[ty][..]) && !is_doubtful(ty));
        let open_mixes = [&unmet, &timed_out, &sampled, &exhausted];
        also_proved
            .retain(|ty| !proved.contains(ty) && open_mixes.iter().copied().flatten().all(|mix| !mix.contains(ty)));
        proved.sort_by_key(|&ty| type_order(ty));
        proved.dedup();
        let spell = |mix: &[Type]| mix.iter().map(Type::to_string).collect::<Vec<_>>().join("+");
        let [mut unmet, timed_out, sampled, exhausted]: [Vec<String>; 4] =
            [unmet, timed_out, sampled, exhausted].map(|mixes| mixes.into_iter().map(spell).collect());
        let names = |types: &[Type]| types.iter().map(Type::to_string).collect::<Vec<_>>();
        let [also_proved, also_tested] =
            [also_proved, also_tested].map(|types| if is_always_licensed { Vec::new() } else { names(&types) });
        unmet.extend(names(&never_met));

        let unchecked: Vec<(&str, String)> =
            members.iter().filter_map(|(root, evidence)| Some((*root, evidence.reason()?))).collect();
        let reason = unchecked.first().map(|(root, reason)| match unchecked.len() {
            count if count == members.len() => reason.clone(),
            count => format!("in {count} of its {} forms, such as that for `{root}`, {reason}", members.len()),
        });
        let wrong_program = members.iter_mut().find_map(|(_, evidence)| evidence.trials.as_mut()?.fault.take());
        let trials = || members.iter().filter_map(|(_, evidence)| evidence.trials.as_ref());
        let ranks = std::collections::BTreeSet::from_iter(trials().flat_map(|trials| trials.ranks.iter().copied()));
        let arms = trials().flat_map(|trials| trials.arms.iter().map(|arm| (*arm, !trials.unreached.contains(arm))));
        Self {
            programs: trials().map(|trials| trials.programs).sum(),
            proved_programs: trials().map(|trials| trials.proofs).sum(),
            ranks: ranks.into_iter().collect(),
            reach: Reach {
                has_open_size: trials().any(|trials| trials.reach.has_open_size),
                has_open_rank: trials().any(|trials| trials.reach.has_open_rank),
                has_open_loop: trials().any(|trials| trials.reach.has_open_loop),
            },
            unreached: Vec::new(),
            unreached_arms: arms.collect(),
            wrong_program,
            rule,
            path,
            line,
            pass,
            outcome,
            is_always_licensed,
            has_untried_mixes: members.iter().any(|(_, evidence)| evidence.has_untried_mixes),
            proved: names(&proved),
            also_proved,
            also_tested,
            uncomputed: names(&uncomputed),
            exhausted,
            sampled,
            timed_out,
            unmet,
            cases: members.iter().map(|(_, evidence)| evidence.cases).chain(trials().map(|trials| trials.cases)).sum(),
            shapes: members.iter().map(|(_, evidence)| evidence.shapes).sum(),
            reason,
            time: members.iter().map(|(_, evidence)| evidence.time).sum(),
            counterexample: members.into_iter().find_map(|(_, evidence)| evidence.counterexample),
        }
    }

    /// The members of a family each have a copy of an arm, and it is enough that one reaches its own.
    pub(super) fn place_arms(&mut self, Library { model, files, .. }: &Library) {
        let spans = |is_reached| {
            let arms = self.unreached_arms.iter().filter(move |(_, own)| *own == is_reached);
            std::collections::BTreeSet::from_iter(arms.map(|&(arm, _)| model.arms[arm]))
        };
        let place = |span: &crate::report::Span| {
            let file = &files[span.file];
            let column = file.text[..span.start].rsplit('\n').next().map_or(0, |start| start.chars().count()) + 1;
            format!("{}:{}:{column}", file.path, file.line(span.start))
        };
        if self.programs > 0 && self.outcome != Outcome::Refuted {
            self.unreached = spans(false).difference(&spans(true)).map(place).collect();
        }
        if self.outcome == Outcome::Proved && !self.unreached.is_empty() {
            self.outcome = Outcome::Tested;
        }
    }

    /// What was shown on whole programs.
    fn of_programs(&self) -> Vec<String> {
        let counted = |count: u64| format!("{count} program{}", if count == 1 { "" } else { "s" });
        let ranks = Vec::from_iter(self.ranks.iter().map(usize::to_string)).join(", ");
        let ranks = if self.ranks.is_empty() { ranks } else { format!(" of rank {ranks}") };
        let (tested, limits) =
            (format!("tested on {} ({} cases)", counted(self.programs), self.cases), self.reach.limits());
        let shown = match (self.outcome, self.proved_programs) {
            (_, 0) => tested,
            (Outcome::Proved, count) => format!("proved for all inputs of {}{ranks}{limits}; {tested}", counted(count)),
            (_, count) => format!("{tested}, and on all inputs of {count}{ranks}{limits}"),
        };
        let own = format!("{}:", self.path);
        let places =
            Vec::from_iter(self.unreached.iter().map(|place| place.strip_prefix(&own).unwrap_or(place))).join(", ");
        let parts =
            [(self.programs > 0).then_some(shown), (!places.is_empty()).then(|| format!("never reached {places}"))];
        parts.into_iter().flatten().collect()
    }
}

/// The other types that are proved in every mix, tested, never seen to meet the guards, and not computed.
fn other_types(members: &[(&str, Evidence)]) -> [Vec<Type>; 4] {
    let mut all: Vec<(Type, Standing)> = members.iter().flat_map(|(_, evidence)| &evidence.others).copied().collect();
    all.sort_by_key(|&(ty, _)| type_order(ty));
    let mut lists: [Vec<Type>; 4] = Default::default();
    for of_type in all.chunk_by(|a, b| a.0 == b.0) {
        let are_all = |wanted| of_type.iter().all(|&(_, standing)| standing == wanted);
        let has = |wanted| of_type.iter().any(|&(_, standing)| standing == wanted);
        let list = match () {
            () if are_all(Standing::Proved) => 0,
            () if has(Standing::Sampled) => 1,
            () if has(Standing::Uncomputed) => 3,
            () => 2,
        };
        lists[list].push(of_type[0].0);
    }
    lists
}

/// The outcome, and then what was shown for which types.
impl std::fmt::Display for Verdict {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        if let Some(counterexample) = &self.counterexample {
            let types: Vec<String> = counterexample.types.iter().map(Type::to_string).collect();
            return write!(out, "refuted for {}", types.join("+"));
        }
        if self.wrong_program.is_some() {
            return out.write_str("refuted");
        }
        let has_open_mix = [&self.exhausted, &self.sampled, &self.timed_out, &self.unmet]
            .into_iter()
            .flatten()
            .any(|mix| mix.contains('+'));
        let lists = [
            (if has_open_mix { "proved for some mixes of" } else { "proved for" }, &self.proved),
            ("tested exhaustively for", &self.exhausted),
            ("tested for", &self.sampled),
            ("timed out, so tested, for", &self.timed_out),
        ];
        let listed = |lists: &[(&str, &Vec<String>)]| -> Vec<String> {
            let filled = lists.iter().filter(|(_, types)| !types.is_empty());
            filled.map(|(verb, types)| format!("{verb} {}", types.join(", "))).collect()
        };
        let mut parts = listed(&lists);
        let plural = if self.shapes == 1 { "" } else { "s" };
        let has_shapes = self.shapes > 0 && !self.is_always_licensed;
        parts.extend(has_shapes.then(|| format!("tested on {} shape{plural}", self.shapes)));
        if parts.len() > usize::from(!self.proved.is_empty()) {
            parts.last_mut().into_iter().for_each(|last| *last += &format!(" ({} cases)", self.cases));
        }
        let others = [
            (
                if self.has_untried_mixes { "also proved for some mixes of" } else { "also proved for" },
                &self.also_proved,
            ),
            ("also tested for", &self.also_tested),
            ("not computable, so not checked, for", &self.uncomputed),
        ];
        parts.extend(listed(&others));
        parts.extend(self.of_programs());
        let is_silent = self.unmet.is_empty() || self.programs > 0 || parts.is_empty() && self.reason.is_some();
        parts.extend((!is_silent).then(|| format!("no input met its guards for {}", self.unmet.join(", "))));
        let shown = parts.join("; ");
        match (self.outcome, &self.reason) {
            (_, Some(reason)) if shown.is_empty() => write!(out, "not checkable: {reason}"),
            (_, Some(reason)) => write!(out, "not checkable: {reason}; otherwise {shown}"),
            (Outcome::Inexact, _) if self.is_always_licensed => {
                write!(
                    out,
                    "inexact by declaration ({} cases){}{shown}",
                    self.cases,
                    if shown.is_empty() { "" } else { "; " }
                )
            }
            (Outcome::Inexact, _) => write!(out, "inexact by declaration; otherwise {shown}"),
            (Outcome::Tested, _) if !self.proved.is_empty() => {
                write!(out, "tested: {shown}")
            }
            _ => out.write_str(&shown),
        }
    }
}
