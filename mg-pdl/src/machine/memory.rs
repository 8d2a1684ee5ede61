//! Allocations and their bytes.
//!
//! An address is a number that shows its allocation, and those lie far apart, so an access that strays hits no other.
//! On numbers an allocation has bytes. On terms it has a log of what was written, which a load looks through.

use std::rc::Rc;

use mg_ir::rt::Val;
use mg_ir::{Diagnostic, Loc, Scalar, Severity, Type};
use rustc_hash::FxHashSet;

use super::datum::is_number;
use super::layout::{as_rows, is_packed};
use super::{Datum, Flow, Machine, Stop, Word};
use crate::symbolic::term::{Sort, TRUE};

/// The address of the first allocation, and how far apart they are.
const START: i64 = 0x2a5 << 52;
const SPACING: i64 = 1 << 32;

/// The most writes that a load on terms looks through.
const MAX_LOG: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Heap,
    Stack,
    /// The program may free it, but need not.
    Unowned,
    /// It comes from outside the function.
    Given,
    Global,
    /// The symbol at this position.
    Function(usize),
}

#[derive(Clone)]
pub(crate) struct Allocation {
    pub kind: Kind,
    pub size: Word,
    /// What it goes by in another run, if it is given or global.
    pub key: Option<u64>,
    /// The type of the numbers that it was first given.
    pub element: Option<Type>,
    pub made: Loc,
    /// The op that has ended it.
    pub ended: Option<Loc>,
    pub is_frozen: bool,
    pub is_written: bool,
    /// Whether the caller gets to see it.
    pub escapes: bool,
    /// How many memrefs were seen from outside before the first that lies in it.
    pub seen_as: Option<usize>,
    /// Whether several inputs lie in it.
    pub is_shared: bool,
    /// The descriptors of memrefs that are known to lie within it.
    pub views: Vec<Rc<[Word]>>,
    /// `None` is poison.
    pub(super) bytes: Rc<Vec<Option<u8>>>,
    pub(super) log: Rc<Vec<Write>>,
}

#[derive(Clone)]
pub(super) struct Write {
    pub offset: Word,
    /// `None` if it fills the allocation.
    pub bytes: Option<Word>,
    pub read: Rc<Reader>,
}

/// Gives the number of a type at a distance from the start of a write.
pub(super) type Reader = dyn Fn(&mut Machine, Word, Type) -> Flow<Datum>;

#[derive(Clone, Default)]
pub(crate) struct Memory {
    pub allocations: Vec<Allocation>,
    stack: Vec<usize>,
    live_bytes: i64,
    /// Addresses of elements that need no check, as their indices have had one.
    pub inside: FxHashSet<Word>,
}

pub(crate) fn address_of(allocation: usize) -> i64 {
    START + allocation as i64 * SPACING
}

impl Memory {
    /// Those that the program has neither freed nor handed on.
    pub(crate) fn lost(&self) -> impl Iterator<Item = &Allocation> {
        self.allocations.iter().filter(|one| one.kind == Kind::Heap && one.ended.is_none() && !one.escapes)
    }

    /// The keys of those that have come from outside, and have been written or freed.
    pub(crate) fn changed(&self) -> impl Iterator<Item = u64> {
        self.allocations.iter().filter(|one| one.is_written || one.ended.is_some()).filter_map(|one| one.key)
    }

    pub(super) fn leaks(&self) -> Vec<Diagnostic> {
        let (mut order, mut sums) = (Vec::new(), rustc_hash::FxHashMap::<Loc, (u64, i64)>::default());
        for lost in self.lost() {
            let (count, bytes) = sums.entry(lost.made).or_insert_with(|| {
                order.push(lost.made);
                (0, 0)
            });
            (*count, *bytes) = (*count + 1, *bytes + lost.size.known().unwrap_or(0));
        }
        let warning = |loc| match sums[&loc] {
            (1, bytes) => (loc, format!("this allocation of {bytes} bytes was never freed")),
            (count, bytes) => (loc, format!("{count} of these allocations, of {bytes} bytes in all, were never freed")),
        };
        order.into_iter().map(warning).map(|(loc, text)| Diagnostic::new(Severity::Warning, loc, text)).collect()
    }
}

impl Machine<'_> {
    /// For so many elements of a vector or a tensor.
    pub(super) fn check_room(&self, count: i64) -> Flow<()> {
        self.check_bytes(count.saturating_mul(size_of::<Datum>() as i64))
    }

    fn check_bytes(&self, bytes: i64) -> Flow<()> {
        match bytes <= self.max_bytes {
            true => Ok(()),
            false => self.too_long(format_args!("needs more than the limit of {} bytes", self.max_bytes)),
        }
    }

    pub(crate) fn allocate(&mut self, size: Word, kind: Kind) -> Flow<i64> {
        self.act()?;
        let length = size.known().unwrap_or(0);
        self.check_bytes(if length < 0 { i64::MAX } else { length.saturating_add(self.run.memory.live_bytes) })?;
        self.run.memory.live_bytes += length;
        let (made, at) = (self.loc(), self.run.memory.allocations.len());
        if at as i64 == (i64::MAX - START) / SPACING {
            return self.too_long("makes more allocations than there are addresses for");
        }
        let bytes = Rc::new(if self.inputs.are_open { Vec::new() } else { vec![None; length as usize] });
        let (key, element, ended, is_frozen, is_written, escapes, views, log) = Default::default();
        let new = Allocation {
            seen_as: None,
            is_shared: false,
            kind,
            size,
            key,
            element,
            made,
            ended,
            is_frozen,
            is_written,
            escapes,
            views,
            bytes,
            log,
        };
        self.run.memory.allocations.push(new);
        self.run.memory.stack.extend((kind == Kind::Stack).then_some(at));
        Ok(address_of(at))
    }

    /// The allocation in or near which `address` lies.
    pub(crate) fn allocation_at(&self, address: Word) -> Option<usize> {
        let at = self.constant_part(address).checked_sub(START - SPACING / 2)?.div_euclid(SPACING);
        usize::try_from(at).ok().filter(|&at| at < self.run.memory.allocations.len())
    }

    /// Whether `word` is an address in this run or another.
    pub(super) fn is_address(&self, word: Word) -> bool {
        (START..START + (SPACING << 16)).contains(&self.constant_part(word))
    }

    pub(super) fn note_escape(&mut self, address: Word) {
        if let Some(at) = self.allocation_at(address) {
            self.run.memory.allocations[at].escapes = true;
        }
    }

    /// The allocation that has `address`, and the offset there. `verb` is what the op does to it.
    pub(super) fn live(&mut self, address: Word, verb: &str) -> Flow<(usize, Word)> {
        let Some(at) = self.allocation_at(address) else {
            return match address {
                Word::Known(address) => {
                    self.undefined(format_args!("{verb} {address:#x}, where nothing is allocated"), None)
                }
                Word::Open(_) => self.unsupported("uses an address whose allocation is not known"),
            };
        };
        let Allocation { kind, ended, .. } = self.run.memory.allocations[at];
        match (kind, ended) {
            (Kind::Stack, Some(end)) => {
                self.undefined(format_args!("{verb} stack memory that is gone"), Some((end, "it went here")))
            }
            (_, Some(end)) if verb == "frees" => {
                self.undefined("frees memory twice", Some((end, "it was first freed here")))
            }
            (_, Some(end)) => {
                self.undefined(format_args!("{verb} memory after it was freed"), Some((end, "it was freed here")))
            }
            (_, None) => Ok((at, self.sub(address, Word::Known(address_of(at))))),
        }
    }

    /// As `live`, for so many bytes.
    pub(super) fn reach(&mut self, address: Word, bytes: Word, writes: bool) -> Flow<(usize, Word)> {
        let verb = if writes { "writes" } else { "reads" };
        let (at, offset) = self.live(address, verb)?;
        let Allocation { size, made, is_frozen, .. } = self.run.memory.allocations[at];
        if writes {
            self.act()?;
            if is_frozen {
                return self.undefined("writes memory that is constant", Some((made, "it was allocated here")));
            }
            self.run.memory.allocations[at].is_written = true;
        }
        if self.run.memory.inside.contains(&address) {
            return Ok((at, offset));
        }
        let room = self.sub(size, offset);
        let each = [self.at_most(Word::ZERO, offset), self.at_most(Word::ZERO, bytes), self.at_most(bytes, room)];
        let fits = self.terms.all(each);
        if fits == crate::symbolic::term::FALSE {
            let message =
                format!("{verb} out of bounds: {bytes:?} bytes at offset {offset:?} of an allocation of {size:?}");
            return self.undefined(message, Some((made, "it was allocated here")));
        }
        self.assume(fits, |_| String::new()).map(|()| (at, offset))
    }

    pub(super) fn free(&mut self, address: Word) -> Flow<()> {
        self.act()?;
        if address == Word::ZERO {
            return Ok(());
        }
        let (at, offset) = self.live(address, "frees")?;
        let Allocation { kind, made, is_frozen, .. } = self.run.memory.allocations[at];
        if is_frozen || matches!(kind, Kind::Stack | Kind::Global | Kind::Function(_)) {
            return self
                .undefined("frees memory that is not the program's to free", Some((made, "it was allocated here")));
        }
        let is_start = self.equal(offset, Word::ZERO);
        self.assume(is_start, |_| "frees an address inside an allocation".into()).map(|()| self.end(at))
    }

    fn end(&mut self, at: usize) {
        let loc = self.loc();
        self.run.memory.live_bytes -= self.run.memory.allocations[at].size.known().unwrap_or(0);
        let allocation = &mut self.run.memory.allocations[at];
        (allocation.ended, allocation.bytes, allocation.log) = (Some(loc), Rc::default(), Rc::default());
    }

    pub(super) fn stack_top(&self) -> usize {
        self.run.memory.stack.len()
    }

    pub(super) fn release_stack(&mut self, top: usize) {
        let gone = self.run.memory.stack.split_off(top.min(self.stack_top()));
        gone.into_iter().for_each(|at| self.end(at));
    }

    pub(crate) fn load(&mut self, address: Word, ty: Type) -> Flow<Datum> {
        let ty = self.held(ty)?;
        if let Some(rows) = as_rows(ty) {
            let rows = self.load(address, rows)?;
            return self.regroup(vec![rows], &[ty]).map(|mut whole| whole.remove(0));
        }
        if is_packed(ty) {
            return self.load(address, self.packing(ty)?).and_then(|bits| self.unpacked(&bits, ty));
        }
        if !is_number(ty) {
            let offsets = self.offsets(ty)?;
            let part = |(part, offset)| {
                let place = self.add(address, Word::Known(offset));
                self.load(place, part)
            };
            let parts = offsets.into_iter().map(part).collect::<Flow<_>>()?;
            return self.assemble(ty, parts);
        }
        let count = self.byte_count(ty)?;
        let (at, offset) = self.reach(address, Word::Known(count as i64), false)?;
        let allocation = &self.run.memory.allocations[at];
        let Some(start) = offset.known().filter(|_| !self.inputs.are_open) else {
            return self.read_log(&allocation.log.clone(), offset, ty);
        };
        let mut bytes = allocation.bytes[start as usize..][..count].iter();
        let bits = bytes.try_rfold(0_u128, |high, &byte| Some(high << 8 | u128::from(byte?)));
        Ok(bits.map_or(Datum::Poison(ty, self.loc()), |bits| Val::Scalar(Scalar::int(ty, bits as i128)).into()))
    }

    fn byte_count(&self, number: Type) -> Flow<usize> {
        match number.width().unwrap_or(0) {
            width @ ..=128 => Ok(width.div_ceil(8) as usize),
            _ => self.unsupported("keeps a number of more than 128 bits in memory"),
        }
    }

    /// The integer that has the bits of a packed vector.
    fn packing(&self, vector: Type) -> Flow<Type> {
        let width = vector.element_count().zip(vector.element().width()).map(|(count, width)| count * width as usize);
        match width.filter(|&width| width <= 128 && vector.element().is_integer()) {
            Some(width) => Ok(Type::int(width as u32)),
            None => self.unsupported(format_args!("keeps a '{vector}' in memory")),
        }
    }

    fn unpacked(&mut self, bits: &Datum, vector: Type) -> Flow<Datum> {
        let (element, count) = (vector.element(), vector.element_count().unwrap_or(0) as i64);
        let lane = |at: i64| {
            self.or_poison(element, |this| {
                let shift = Val::Int(at * i64::from(element.width().unwrap_or(0)));
                this.named("lshr", [bits.clone(), shift.into()])
                    .and_then(|low| this.named("zext", [low, element.into()]))
            })
        };
        let lanes = (0..count).map(lane).collect::<Flow<_>>()?;
        self.assemble(vector, lanes)
    }

    fn packed(&mut self, whole: &Datum, vector: Type) -> Flow<Datum> {
        let (ty, lanes, width) = (self.packing(vector)?, self.parts(whole)?, vector.element().width().unwrap_or(0));
        self.or_poison(ty, |this| {
            lanes.into_iter().zip(0..).try_fold(Val::Scalar(Scalar::int(ty, 0)).into(), |bits, (lane, at)| {
                let wide = this.named("zext", [lane, ty.into()])?;
                let moved = this.named("shl", [wide, Val::Int(at * i64::from(width)).into()])?;
                this.named("or", [bits, moved])
            })
        })
    }

    pub(crate) fn store(&mut self, address: Word, datum: &Datum) -> Flow<()> {
        let Some(ty) = datum.ty() else { return self.unsupported("stores a number that has no type") };
        if let Some(rows) = as_rows(ty) {
            return self.regroup(vec![datum.clone()], &[rows]).and_then(|rows| self.store(address, &rows[0]));
        }
        if is_packed(ty) {
            return self.packed(datum, ty).and_then(|bits| self.store(address, &bits));
        }
        if !is_number(ty) {
            return self.parts(datum)?.iter().zip(self.offsets(ty)?).try_for_each(|(part, (_, offset))| {
                let place = self.add(address, Word::Known(offset));
                self.store(place, part)
            });
        }
        let count = self.byte_count(ty)?;
        let (at, offset) = self.reach(address, Word::Known(count as i64), true)?;
        self.run.memory.allocations[at].element.get_or_insert(ty);
        let datum = if matches!(datum, Datum::Known(Val::Bool(_)) | Datum::Open(_, Sort::Bool)) {
            self.adopt(datum.clone(), ty)?
        } else {
            datum.clone()
        };
        let Some(start) = offset.known().filter(|_| !self.inputs.are_open) else {
            let read = move |this: &mut Machine, _, wanted| this.reinterpreted(datum.clone(), ty, wanted);
            let bytes = Some(Word::Known(self.extent(ty)?.size));
            return self.log(at, Write { offset, bytes, read: Rc::new(read) });
        };
        let bits = if let Datum::Known(Val::Scalar(scalar)) = datum { scalar.to_u128() } else { None };
        let bytes = &mut Rc::make_mut(&mut self.run.memory.allocations[at].bytes)[start as usize..][..count];
        bytes.iter_mut().zip(0..).for_each(|(byte, at)| *byte = bits.map(|bits| (bits >> (8 * at)) as u8));
        Ok(())
    }

    /// A number that was stored with the type `own`, as a load of the type `wanted` sees it.
    pub(super) fn reinterpreted(&mut self, datum: Datum, own: Type, wanted: Type) -> Flow<Datum> {
        match () {
            () if own == wanted => Ok(datum),
            () if own.width() == wanted.width() => {
                self.or_poison(wanted, |this| this.named("bitcast", [datum, wanted.into()]))
            }
            () => self.unsupported("reads memory in another width than it was written in"),
        }
    }

    pub(super) fn log(&mut self, at: usize, mut write: Write) -> Flow<()> {
        let allocation = &mut self.run.memory.allocations[at];
        let log = Rc::make_mut(&mut allocation.log);
        if write.offset == Word::ZERO && write.bytes.is_none_or(|bytes| bytes == allocation.size) {
            log.clear();
            write.bytes = None;
        }
        log.push(write);
        if log.len() <= MAX_LOG { Ok(()) } else { self.unsupported("writes too often to be followed") }
    }

    pub(super) fn read_log(&mut self, log: &[Write], offset: Word, ty: Type) -> Flow<Datum> {
        let Some((last, earlier)) = log.split_last() else { return self.poison(ty) };
        let (size, distance) = (self.extent(ty)?.size, self.sub(offset, last.offset));
        let is_within = match (distance, last.bytes) {
            (_, None) => TRUE,
            (Word::Known(distance), Some(Word::Known(bytes))) if distance >= bytes || distance <= -size => {
                return self.read_log(earlier, offset, ty);
            }
            (_, Some(bytes)) => match self.exact_quotient(distance, size).zip(self.exact_quotient(bytes, size)) {
                Some((steps, Word::ONE)) => self.equal(steps, Word::ZERO),
                Some((steps, count)) => self.is_within(&[steps], &[count]),
                None => return self.unsupported("reads memory across what was written"),
            },
        };
        self.branch(is_within, |this, arm| {
            if arm == 0 { (last.read)(this, distance, ty) } else { this.read_log(earlier, offset, ty) }
        })
    }

    pub(super) fn copy_bytes(&mut self, to: Word, from: Word, bytes: Word) -> Flow<()> {
        let is_empty = self.equal(bytes, Word::ZERO);
        if self.decide(is_empty)? {
            return Ok(());
        }
        let ((source, start), (target, offset)) = (self.reach(from, bytes, false)?, self.reach(to, bytes, true)?);
        let allocations = &mut self.run.memory.allocations;
        allocations[target].element = allocations[target].element.or(allocations[source].element);
        if self.inputs.are_open {
            let log = allocations[source].log.clone();
            let read = move |this: &mut Machine, distance, ty| {
                let place = this.add(start, distance);
                this.read_log(&log, place, ty)
            };
            return self.log(target, Write { offset, bytes: Some(bytes), read: Rc::new(read) });
        }
        let [start, offset, count] = [start, offset, bytes].map(|word| word.known().unwrap_or(0) as usize);
        let moved = allocations[source].bytes[start..][..count].to_vec();
        Rc::make_mut(&mut allocations[target].bytes)[offset..][..count].copy_from_slice(&moved);
        Ok(())
    }

    pub(super) fn string_at(&mut self, mut address: Word) -> Flow<Vec<u8>> {
        let mut text = Vec::new();
        loop {
            match self.load(address, Type::I8).and_then(|byte| self.force(&byte))? {
                Datum::Known(Val::Scalar(byte)) if byte.is_zero() => return Ok(text),
                Datum::Known(Val::Scalar(byte)) => text.push(byte.to_u128().ok_or(Stop::Declines)? as u8),
                _ => return self.unsupported("reads text that is not known"),
            }
            address = self.add(address, Word::ONE);
        }
    }
}
