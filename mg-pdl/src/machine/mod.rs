//! The reference machine: it runs any program by the meanings that its ops declare, and knows undefined behaviour.
//!
//! It runs on numbers, or on [terms](crate::symbolic). On terms it follows one path at a time, and merges the arms of a
//! choice where those only compute. It knows the builtin types, but no op.

mod arrays;
mod builtins;
mod calls;
mod code;
mod datum;
pub(crate) mod inputs;
mod layout;
mod memory;
mod ops;
pub(crate) mod output;
mod outside;
mod primitives;
mod program;
mod recast;
pub(crate) mod samples;
pub(crate) mod seen;
mod views;
mod words;

use std::io::Write;
use std::rc::Rc;

use mg_ir::rt::{self, Code};
use mg_ir::{Diagnostic, Dialect, Ir, Loc, Module, Name, Op, Opcode, Traits, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Library;
use crate::interpret::Known;
use crate::model::Model;
use crate::symbolic::term::{FALSE, TRUE, Term, Terms};
use crate::trail::Trail;
pub(crate) use datum::Datum;
use inputs::Inputs;
pub(crate) use memory::Memory;
use output::Event;
pub(crate) use program::Program;
use samples::Chooser;
pub(crate) use words::Word;

/// On terms, a run is followed for this many trips of each loop.
pub const MAX_TRIPS: usize = 3;

/// No solver would be done soon with more, and they are walked by recursion.
const MAX_TERMS: usize = 12_000;

/// What the ops of some dialects mean.
pub struct Meanings {
    pub(crate) model: &'static Model,
    externs: Vec<Option<Code>>,
    pub(crate) parametrics: Vec<Option<&'static rt::Parametric>>,
    pub(crate) ops: FxHashMap<Opcode, usize>,
}

/// Why a run, or an expression, goes no further.
pub(crate) enum Stop {
    /// The expression has no value.
    Declines,
    /// The arms of a choice cannot be merged, as one does more than compute.
    Split,
    Undefined(Diagnostic),
    Trap(Diagnostic),
    Unsupported(Diagnostic),
    /// It is past a limit on steps, depth or memory.
    TooLong(Diagnostic),
    /// A loop on terms is past [`MAX_TRIPS`].
    TooManyTrips,
}

pub(crate) type Flow<T> = Result<T, Stop>;

/// The state of one program.
#[derive(Default)]
pub(crate) struct Run<'m> {
    pub program: Rc<Program<'m>>,
    pub memory: Memory,
    pub events: Vec<Event>,
    /// When it has been undefined so far.
    pub undefined: Term,
    /// Whether it has done something that may have other results too, such as rounding under `reassoc`.
    pub is_loose: bool,
    /// Whether a size, an offset or another `int` has wrapped.
    pub has_wrapped: bool,
    /// If a pass has made it, that may have moved the ops with this trait to where they are undefined.
    pub movable: Option<Traits>,
    /// Whether it has run a parallel loop, and whether those may run backward.
    pub has_parallel: bool,
    pub may_reverse: bool,
    /// Whether something that others could tell of it has not been followed, so that nothing is proved.
    pub is_partial: bool,
    /// How many memrefs have been seen from outside.
    seen: usize,
    /// Whether it has run an op at one of the places [sought](Machine::sought).
    pub has_met: bool,
    /// How many ops it has run.
    pub steps: u64,
    /// The calls of unknown functions that it is expected to make.
    pub expected: Vec<Event>,
    /// What it has been given besides its arguments, each after the words for that.
    pub replies: Vec<(String, Datum)>,
    frame: Option<Frame<'m>>,
    depth: usize,
    contexts: Vec<(Name, Rc<[Datum]>)>,
    addresses: FxHashMap<usize, i64>,
}

/// One call of a function.
struct Frame<'m> {
    ir: &'m Ir,
    /// Where it looks for symbols.
    table: usize,
    values: FxHashMap<Value, Datum>,
    op: Option<Op>,
}

pub(crate) struct Machine<'m> {
    pub meanings: &'m Meanings,
    pub run: Run<'m>,
    pub terms: Terms,
    pub inputs: Inputs,
    pub chooser: Chooser,
    /// The steps of all runs since the last restart, and the most that one may take.
    pub spent: u64,
    pub max_steps: u64,
    pub max_bytes: i64,
    pub sought: Vec<Loc>,
    /// Takes the output, which is otherwise kept among the events.
    sink: Option<&'m mut dyn Write>,
    /// Which way each choice on terms goes, and what that says.
    pub trail: Trail,
    pub facts: Vec<(Term, bool)>,
    /// Whether a loop has had a number of trips that is not known.
    pub has_open_loop: bool,
    polynomials: words::Polynomials,
    /// When the code being run is reached, within merged arms; and when it has had no value.
    path: Term,
    fails: Term,
    is_merging: bool,
    /// Whether the code being run has changed the state of the run.
    has_acted: bool,
    /// Where the poison was made that has been read last.
    last_poison: Option<Loc>,
    steps: FxHashMap<(*const Ir, Op), Rc<ops::Step>>,
    held: FxHashMap<Type, Type>,
    address_types: FxHashSet<Type>,
    lists: Vec<rt::Val>,
}

/// How a program has ended.
pub struct Ending {
    /// What the entry has returned, as `mlir-runner` prints that; or its undefined behaviour, its trap or its limit.
    pub result: Result<String, Diagnostic>,
    /// A warning for each op that has allocated memory that was never freed.
    pub leaks: Vec<Diagnostic>,
}

impl Meanings {
    /// `library` must have all declarations whole. `dialects` are their tables.
    pub fn new(library: &'static Library, dialects: &[&'static Dialect], externs: &[(&str, Code)]) -> Self {
        let model = &library.model;
        let provided = |path: &String| externs.iter().find(|(known, _)| known == path).map(|&(_, code)| code);
        let declared = model.ops.iter().enumerate().filter(|(_, op)| op.is_declared());
        Self {
            model,
            externs: model.functions.iter().map(|function| function.body.as_ref().err().and_then(provided)).collect(),
            parametrics: model.parametrics.iter().map(|one| Known(model, dialects).parametric(one)).collect(),
            ops: declared.map(|(at, op)| (Opcode::named(&op.name), at)).collect(),
        }
    }

    /// Calls the function `entry`, which takes nothing.
    pub fn interpret(&self, module: &Module, entry: &str, output: &mut dyn Write) -> Ending {
        let mut machine = Machine { sink: Some(output), max_steps: u64::MAX, max_bytes: 1 << 30, ..Machine::new(self) };
        machine.run.program = Rc::new(Program::of(module));
        let symbol = machine.run.program.named(entry).ok_or(Stop::Declines);
        let results = symbol.and_then(|symbol| machine.call_symbol(symbol, Vec::new(), None));
        let result = results.and_then(|results| machine.printed_result(&results)).map_err(|stop| match stop {
            Stop::Undefined(why) | Stop::Trap(why) | Stop::Unsupported(why) | Stop::TooLong(why) => why,
            Stop::Declines | Stop::Split | Stop::TooManyTrips => {
                Diagnostic::error(Loc::UNKNOWN, format!("'{entry}' cannot be run"))
            }
        });
        Ending { leaks: if result.is_ok() { machine.run.memory.leaks() } else { Vec::new() }, result }
    }
}

impl<'m> Machine<'m> {
    pub(crate) fn new(meanings: &'m Meanings) -> Self {
        let (run, inputs, chooser, trail, facts, polynomials, steps, held, address_types, lists) = Default::default();
        let mut terms = Terms::new();
        terms.are_meanings = true;
        Self {
            meanings,
            run,
            terms,
            inputs,
            chooser,
            spent: 0,
            max_steps: 20_000,
            max_bytes: 1 << 22,
            sought: Vec::new(),
            sink: None,
            trail,
            facts,
            has_open_loop: false,
            polynomials,
            path: TRUE,
            fails: FALSE,
            is_merging: false,
            has_acted: false,
            last_poison: None,
            steps,
            held,
            address_types,
            lists,
        }
    }

    /// Starts afresh, on the path that the trail now gives.
    pub(crate) fn restart(&mut self, program: &Rc<Program<'m>>) {
        self.run = Run::new(program, Memory::default(), Vec::new());
        (self.path, self.fails, self.is_merging) = (TRUE, FALSE, false);
        self.spent = 0;
        self.facts.clear();
        self.polynomials.forget_values();
    }

    fn loc(&self) -> Loc {
        self.run.frame.as_ref().and_then(|frame| Some(frame.ir.loc(frame.op?))).unwrap_or(Loc::UNKNOWN)
    }

    /// `message` completes "'dialect.op' ...".
    fn diagnostic(&self, before: &str, message: impl std::fmt::Display) -> Diagnostic {
        let op = self.run.frame.as_ref().and_then(|frame| Some(frame.ir.opcode(frame.op?)));
        let subject = op.map_or("the function".into(), |op| format!("'{op}'"));
        Diagnostic::error(self.loc(), format!("{before}{subject} {message}"))
    }

    pub(crate) fn unsupported<T>(&self, message: impl std::fmt::Display) -> Flow<T> {
        Err(Stop::Unsupported(self.diagnostic("", message)))
    }

    fn too_long<T>(&self, message: impl std::fmt::Display) -> Flow<T> {
        Err(Stop::TooLong(self.diagnostic("", message)))
    }

    fn spend(&mut self, steps: u64) -> Flow<()> {
        self.run.steps = self.run.steps.saturating_add(steps);
        self.spent = self.spent.saturating_add(steps);
        if self.inputs.are_open && self.terms.count() > MAX_TERMS {
            return self.too_long("makes too large a formula");
        }
        if self.run.steps <= self.max_steps { Ok(()) } else { self.too_long("is past the limit on steps") }
    }

    /// The code being run is undefined wherever it is reached.
    fn undefined<T>(&mut self, message: impl std::fmt::Display, note: Option<(Loc, &str)>) -> Flow<T> {
        if self.is_merging || self.fails != FALSE {
            self.undefined_if(TRUE);
            return Err(Stop::Declines);
        }
        let fault = self.diagnostic("undefined behaviour: ", message);
        Err(Stop::Undefined(note.into_iter().fold(fault, |fault, (loc, note)| fault.with_note(loc, note))))
    }

    fn undefined_if(&mut self, condition: Term) {
        let reached = self.terms.choose(self.fails, FALSE, self.path);
        let here = self.terms.and(reached, condition);
        self.run.undefined = self.terms.or(self.run.undefined, here);
    }

    /// The code being run is undefined unless `holds`.
    fn assume(&mut self, holds: Term, message: impl FnOnce(&mut Self) -> String) -> Flow<()> {
        if holds == FALSE {
            let message = message(self);
            return self.undefined(message, None);
        }
        if holds != TRUE {
            let broken = self.terms.not(holds);
            self.undefined_if(broken);
        }
        Ok(())
    }
}

impl<'m> Run<'m> {
    pub(crate) fn new(program: &Rc<Program<'m>>, memory: Memory, expected: Vec<Event>) -> Self {
        Self { program: program.clone(), memory, expected, ..Self::default() }
    }
}
