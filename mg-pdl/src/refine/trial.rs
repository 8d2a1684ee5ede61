//! One run of two functions on one input, and what must be the same in both: the output and the calls of unknown
//! functions, in order; a trap; the results; and the memory that outlives the call.

use std::rc::Rc;

use mg_ir::{Diagnostic, Loc, Traits, Type};

use super::Difference;
use crate::machine::inputs::Id;
use crate::machine::output::Event;
use crate::machine::seen::Seen;
use crate::machine::{Datum, Flow, Machine, Meanings, Program, Run, Stop, Word};
use crate::symbolic::term::{FALSE, TRUE, Term};

/// The second may take so many steps for each of the first, and so many more.
const SLOWDOWN: (u64, u64) = (50, 1_000_000);

/// A function, and its namesake in another program.
pub(crate) struct Pair<'m> {
    pub(super) meanings: &'m Meanings,
    pub(super) programs: [Rc<Program<'m>>; 2],
    pub(super) symbols: [usize; 2],
    /// Whether the second comes from rules of ours. Then arguments may be poison; and it must end, leak no more than
    /// the first, and not write to a buffer that stands for a tensor.
    pub is_strict: bool,
    /// Whether floats may differ in their last bits.
    pub may_round: bool,
    /// For one run of the first.
    pub max_steps: u64,
    /// Unless there are none, a run counts only if the first runs an op at one of these places.
    pub sought: Vec<Loc>,
}

pub(super) enum Trial {
    /// The first is undefined, or does what has no one result, after so many steps.
    Void(Option<Diagnostic>, u64),
    /// When the second fails to refine the first. If that is always, it says how.
    Done(Term, Option<Difference>),
    /// The first, or the second if the flag is set, cannot be followed to its end.
    Stopped(Stop, bool),
}

/// The results, or the trap.
type Ending = Result<Vec<Seen>, Diagnostic>;

/// What is known so far of how two runs agree.
struct Agreement {
    holds: Term,
    /// What each does where they first fail to.
    words: Option<[String; 2]>,
    fault: Option<Diagnostic>,
}

impl Agreement {
    fn add(&mut self, machine: &mut Machine, holds: Term, words: impl FnOnce(&mut Machine) -> [String; 2]) {
        self.holds = machine.terms.and(self.holds, holds);
        if holds == FALSE && self.words.is_none() && !machine.inputs.are_open {
            self.words = Some(words(machine));
        }
    }
}

impl<'m> Pair<'m> {
    /// `None` if the second program does not define the function.
    pub(crate) fn new(meanings: &'m Meanings, programs: &[Rc<Program<'m>>; 2], function: usize) -> Option<Self> {
        let other = programs[1].named(&programs[0].symbols[function].path)?;
        programs[1].symbols[other].body()?;
        Some(Self {
            meanings,
            programs: programs.clone(),
            symbols: [function, other],
            is_strict: false,
            may_round: false,
            max_steps: 3_000_000,
            sought: Vec::new(),
        })
    }

    pub(super) fn machine(&self) -> Machine<'m> {
        let mut machine = Machine::new(self.meanings);
        (machine.inputs.may_be_poison, machine.inputs.may_round) = (self.is_strict, self.may_round);
        (machine.sought, machine.max_bytes) =
            (self.sought.clone(), (self.max_steps as i64).saturating_mul(64).min(1 << 27));
        machine
    }

    /// The first gets `max_steps`.
    pub(super) fn trial(&self, machine: &mut Machine<'m>, max_steps: u64) -> Trial {
        machine.restart(&self.programs[0]);
        machine.max_steps = max_steps;
        let first = self.arguments(machine).and_then(|args| {
            let given = machine.run.memory.clone();
            let (ending, types) = self.call(machine, 0, args.clone(), None)?;
            Ok((args, given, ending, types))
        });
        let (args, given, old_ending, types) = match first {
            Ok(first) => first,
            Err(Stop::Undefined(why)) => return Trial::Void(Some(why), machine.run.steps),
            Err(stop) => return Trial::Stopped(stop, false),
        };
        let next = Run::new(&self.programs[1], given.clone(), machine.run.events.clone());
        let mut old = std::mem::replace(&mut machine.run, next);
        // MLIR moves some ops that it only knows to be pure. The order of a loop is free where a pass has made it so.
        machine.run.movable = Some(if self.is_strict { Traits::SPECULATABLE } else { Traits::PURE });
        machine.run.may_reverse = !old.has_parallel;
        let is_given = |address: &&Word| machine.allocation_at(**address).is_some();
        machine.run.memory.inside = old.memory.inside.iter().filter(is_given).copied().collect();
        machine.max_steps = old.steps.saturating_mul(SLOWDOWN.0).saturating_add(SLOWDOWN.1);
        let mut agreement = Agreement { holds: TRUE, words: None, fault: None };
        let compared = self.call(machine, 1, args.clone(), types.as_deref()).and_then(|(ending, _)| {
            let is_defined = machine.terms.not(machine.run.undefined);
            agreement.holds = is_defined;
            self.compare(machine, &mut old, [&old_ending, &ending], &mut agreement)
        });
        let ending = |machine: &mut Machine| told_ending(machine, &old_ending);
        match compared {
            Ok(()) => {}
            Err(Stop::Undefined(why)) => {
                agreement.add(machine, FALSE, |machine| [ending(machine), "is undefined".into()]);
                agreement.fault = Some(why);
            }
            Err(Stop::TooLong(_))
                if self.is_strict && !machine.inputs.are_open && machine.run.steps == machine.max_steps + 1 =>
            {
                agreement.add(machine, FALSE, |machine| {
                    [ending(machine), format!("has not ended after {} steps", machine.max_steps)]
                });
            }
            Err(stop) => return Trial::Stopped(stop, true),
        }
        let has_wrapped = old.has_wrapped || machine.run.has_wrapped;
        if agreement.holds == FALSE && (old.is_loose || has_wrapped) && !machine.inputs.are_open {
            return Trial::Void(None, old.steps);
        }
        if agreement.holds == TRUE && !old.has_met && !self.sought.is_empty() {
            return Trial::Void(None, old.steps);
        }
        // If it is loose, its meaning is only one of the things that it may do.
        machine.run.is_partial |= machine.run.is_loose || old.is_partial;
        if machine.inputs.are_open && machine.run.is_partial {
            return Trial::Stopped(Stop::Declines, true);
        }
        let fails = machine.terms.not(agreement.holds);
        let fails = machine.terms.choose(old.undefined, FALSE, fails);
        let difference = agreement.words.map(|[before, after]| {
            machine.run = Run::new(&self.programs[0], given, Vec::new());
            let named = |(at, arg)| format!("%arg{at} = {}", machine.shown(arg));
            let mut inputs: Vec<String> = args.iter().enumerate().map(named).collect();
            inputs.extend(old.replies.iter().map(|(name, reply)| format!("{name} {}", machine.shown(reply))));
            Difference { inputs, before, after, fault: agreement.fault }
        });
        Trial::Done(fails, difference)
    }

    fn parameters(&self, side: usize) -> Vec<Type> {
        let body = self.programs[side].symbols[self.symbols[side]].body();
        body.and_then(|(ir, region)| Some(ir.arg_types(ir.entry(region)?).collect())).unwrap_or_default()
    }

    fn arguments(&self, machine: &mut Machine<'m>) -> Flow<Vec<Datum>> {
        let argument = |(at, ty)| {
            let id = Id::ARGUMENTS.part(at);
            machine.inputs.names.entry(id.key()).or_insert_with(|| format!("the buffer of %arg{at}"));
            machine.input(id, ty)
        };
        self.parameters(0).into_iter().enumerate().map(argument).collect()
    }

    /// Also gives the types of the results, if there are any.
    fn call(
        &self,
        machine: &mut Machine<'m>,
        side: usize,
        args: Vec<Datum>,
        types: Option<&[Type]>,
    ) -> Flow<(Ending, Option<Vec<Type>>)> {
        let count = machine.run.memory.allocations.len();
        let args = machine.recast(args, &self.parameters(side))?;
        for lent in &mut machine.run.memory.allocations[count..] {
            (lent.is_frozen, lent.escapes) = (self.is_strict, true);
        }
        match machine.call_symbol(self.symbols[side], args, types) {
            Ok(results) => {
                let seen = results.iter().map(|result| machine.see(result, false)).collect::<Flow<_>>()?;
                Ok((Ok(seen), results.iter().map(Datum::ty).collect()))
            }
            Err(Stop::Trap(why)) => Ok((Err(why), None)),
            Err(stop) => Err(stop),
        }
    }

    /// The machine has the second run.
    fn compare(
        &self,
        machine: &mut Machine<'m>,
        old: &mut Run<'m>,
        endings: [&Ending; 2],
        agreement: &mut Agreement,
    ) -> Flow<()> {
        let events = machine.run.events.clone();
        for at in 0..events.len().max(old.events.len()) {
            let both = [old.events.get(at), events.get(at)];
            let holds = match both {
                [Some(Event::Text(a)), Some(Event::Text(b))] if a == b => TRUE,
                [Some(Event::Number(format, a)), Some(Event::Number(other, b))] if format == other => {
                    machine.data_refines(a, b)?
                }
                [Some(Event::Call { name, args: a, .. }), Some(Event::Call { name: other, args: b, .. })]
                    if name == other =>
                {
                    machine.all_refine(a, b)?
                }
                _ => FALSE,
            };
            agreement.add(machine, holds, |machine| told_events(machine, both, at, endings));
            if let [Some(Event::Call { name, memory: was, .. }), Some(Event::Call { memory: is, .. })] = both {
                for ((key, was), (_, is)) in
                    was.iter().flat_map(|one| is.iter().filter(|other| other.0 == one.0).map(move |other| (one, other)))
                {
                    let holds = machine.refines(was, is)?;
                    agreement.add(machine, holds, |machine| {
                        let place = machine.inputs.name_of(*key).to_string();
                        [was, is].map(|contents| format!("calls @{name} with {} in {place}", machine.told(contents)))
                    });
                }
            }
        }
        let holds = match endings {
            [Ok(a), Ok(b)] => machine.all_refine(a, b)?,
            [Err(_), Err(_)] => return Ok(()),
            _ => FALSE,
        };
        agreement.add(machine, holds, |machine| endings.map(|ending| told_ending(machine, ending)));
        if holds == FALSE {
            return Ok(());
        }
        let mut keys =
            Vec::from_iter([&old.memory, &machine.run.memory].into_iter().flat_map(|memory| memory.changed()));
        keys.sort_unstable();
        keys.dedup();
        for key in keys {
            let new = machine.left_in(key)?;
            std::mem::swap(&mut machine.run, old);
            let was = machine.left_in(key);
            std::mem::swap(&mut machine.run, old);
            let (Some(was), Some(new)) = (was?, new) else { continue };
            let holds = match (&was, &new) {
                (Some(was), Some(new)) => machine.data_refines(was, new)?,
                (None, None) => TRUE,
                _ => FALSE,
            };
            agreement.add(machine, holds, |machine| {
                let name = machine.inputs.name_of(key).to_string();
                [was, new].map(|left| {
                    left.map_or(format!("frees {name}"), |left| format!("leaves {} in {name}", machine.shown(&left)))
                })
            });
        }
        if self.is_strict
            && [&old.memory, &machine.run.memory].map(|memory| memory.lost().next().is_some()) == [false, true]
        {
            agreement.add(machine, FALSE, |_| ["frees all that it allocates".into(), "leaks memory".into()]);
        }
        Ok(())
    }
}

fn told_all(machine: &mut Machine, all: &[Seen]) -> String {
    Vec::from_iter(all.iter().map(|seen| machine.told(seen))).join(", ")
}

fn told_ending(machine: &mut Machine, ending: &Ending) -> String {
    match ending {
        Ok(results) if results.is_empty() => "returns".into(),
        Ok(results) => format!("returns {}", told_all(machine, results)),
        Err(trap) => format!("traps: {}", trap.message()),
    }
}

/// The two events at position `at`, which differ.
fn told_events(machine: &mut Machine, events: [Option<&Event>; 2], at: usize, endings: [&Ending; 2]) -> [String; 2] {
    let shared = match events {
        [Some(Event::Text(a)), Some(Event::Text(b))] => a.iter().zip(b).take_while(|(a, b)| a == b).count(),
        _ => 0,
    };
    [0, 1].map(|side| {
        let told = match events[side] {
            Some(Event::Text(text)) => {
                let start = text[..shared]
                    .iter()
                    .rposition(|&byte| byte == b'\n')
                    .map_or(0, |end| end + 1)
                    .max(shared.saturating_sub(60));
                let line = text[..start].iter().filter(|&&byte| byte == b'\n').count() + 1;
                let part = text[start..text.len().min(shared + 60)]
                    .split_inclusive(|&byte| byte == b'\n')
                    .next()
                    .unwrap_or_default();
                format!("prints {:?} in line {line}", String::from_utf8_lossy(part))
            }
            Some(Event::Number(_, number)) => format!("prints {}", machine.shown(number)),
            Some(Event::Call { name, args, .. }) => format!("calls @{name}({})", told_all(machine, args)),
            None => told_ending(machine, endings[side]),
        };
        if at == 0 { told } else { format!("then {told}") }
    })
}
