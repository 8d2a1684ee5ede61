//! Calling an entry that has been compiled into this process.

use std::ffi::{c_int, c_void};
use std::io;
use std::mem::transmute;
use std::ptr::null;
use std::sync::Once;
use std::time::{Duration, Instant};

use mg_ir::{Diagnostic, Type};

use super::array::{Array, element_size};
use super::entry::{Entry, is_memref};
use super::runtime::pool::STOP;
use super::wrapper::{CALL, REPORT, Slot};
use crate::export::{FINISH, IS_KEPT, START};
use crate::llvm::Jit;

/// A buffer that is passed as a memref starts on a cache line, which programs may assume.
const MEMREF_ALIGNMENT: usize = 64;

/// A program that is compiled and linked. Its constructors run before the first call, and its destructors when it is
/// finished or dropped.
pub struct Program {
    entry: Entry,
    start: extern "C" fn(),
    finish: extern "C" fn(),
    stop_threads: extern "C" fn(),
    call: extern "C" fn(*const Slot, *mut Slot),
    report: extern "C" fn(*const Slot) -> c_int,
    /// Only an entry that returns memrefs has it.
    is_kept: Option<extern "C" fn(*mut c_void) -> bool>,
    started: Once,
    finished: Once,
    _code: Jit<'static>,
}

// SAFETY: the JIT belongs to no thread, and is not used again until it is dropped.
unsafe impl Send for Program {}
// SAFETY: as above. What the compiled code shares between calls is its own business, as for a C library.
unsafe impl Sync for Program {}

/// What one call gave.
pub struct Outcome {
    /// Empty if the one result is a number that no array can hold.
    pub results: Vec<Array<'static>>,
    /// Of the call alone.
    pub time: Duration,
    slots: Vec<Slot>,
}

impl Program {
    /// `object` has the wrapper of `entry`.
    pub(super) fn link(jit: Jit<'static>, object: &[u8], entry: &Entry) -> Result<Self, String> {
        jit.add(object)?;
        let address = |name: &str| jit.address(name.as_bytes());
        let is_kept = entry.returns_memrefs().then(|| address(IS_KEPT)).transpose()?;
        // SAFETY: we wrote those functions with these signatures, and their code lives as long as `jit`.
        unsafe {
            Ok(Self {
                entry: entry.clone(),
                start: transmute::<*const c_void, extern "C" fn()>(address(START)?),
                finish: transmute::<*const c_void, extern "C" fn()>(address(FINISH)?),
                stop_threads: transmute::<*const c_void, extern "C" fn()>(address(STOP)?),
                call: transmute::<*const c_void, extern "C" fn(_, _)>(address(CALL)?),
                report: transmute::<*const c_void, extern "C" fn(_) -> _>(address(REPORT)?),
                is_kept: is_kept.map(|address| transmute::<*const c_void, extern "C" fn(_) -> _>(address)),
                started: Once::new(),
                finished: Once::new(),
                _code: jit,
            })
        }
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// Runs the constructors, unless they have run.
    pub fn start(&self) {
        self.started.call_once(|| (self.start)());
    }

    /// Calls the entry, and frees its results once they are copied. An argument for a memref gets what the call has left
    /// in it, in bytes of its own.
    pub fn call(&self, arguments: &mut [Array]) -> Result<Outcome, Diagnostic> {
        let Entry { inputs, results, .. } = &self.entry;
        self.entry.check_arguments(arguments, |_| "the array".into())?;
        self.start();
        let mut passed = Vec::new();
        let mut copies: Vec<_> =
            arguments.iter().zip(inputs).map(|(array, &ty)| pass(array, ty, &mut passed)).collect();
        let mut slots = vec![0; results.iter().copied().map(slot_count).sum()];
        let start = Instant::now();
        (self.call)(passed.as_ptr(), slots.as_mut_ptr());
        let time = start.elapsed();
        let results = self.take_results(&slots);
        for ((array, copy), &ty) in arguments.iter_mut().zip(&mut copies).zip(inputs) {
            if let Some((mut buffer, start)) = copy.take().filter(|_| is_memref(ty)) {
                buffer.drain(..start);
                if array.element == Type::I1 {
                    buffer.iter_mut().for_each(|byte| *byte &= 1);
                }
                array.bytes = buffer.into();
            }
        }
        Ok(Outcome { results, time, slots })
    }

    /// Runs the destructors, prints the result of `outcome` if that is one number, and flushes standard output.
    pub fn finish(&self, outcome: Option<&Outcome>) -> io::Result<()> {
        self.finished.call_once(|| (self.finish)());
        let slots = outcome.map_or(null(), |outcome| outcome.slots.as_ptr());
        if (self.report)(slots) == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
    }

    fn take_results(&self, mut slots: &[Slot]) -> Vec<Array<'static>> {
        let (mut arrays, mut owned) = (Vec::new(), Vec::new());
        for &ty in &self.entry.results {
            let own = slots.split_off(..slot_count(ty)).expect("they were counted");
            let (element, Some(size)) = (ty.element(), element_size(ty.element())) else { continue };
            let &[allocated, aligned, offset, ref layout @ ..] = own else {
                arrays.push(Array { element, shape: Vec::new(), bytes: own[0].to_le_bytes()[..size].to_vec().into() });
                continue;
            };
            let (sizes, strides) = layout.split_at(layout.len() / 2);
            let strides: Vec<isize> = strides.iter().map(|&stride| stride as isize).collect();
            let elements_at = |distance: isize, count: usize| {
                let start =
                    (aligned as usize as *const u8).wrapping_offset((offset as isize + distance) * size as isize);
                // SAFETY: the program has said that these elements are there.
                unsafe { std::slice::from_raw_parts(start, count * size) }
            };
            arrays.push(Array::gather(
                element,
                sizes.iter().map(|&size| size as usize).collect(),
                &strides,
                elements_at,
            ));
            let allocated = allocated as usize as *mut c_void;
            if !(is_memref(ty) && self.is_kept.is_some_and(|is_kept| is_kept(allocated)) || owned.contains(&allocated))
            {
                owned.push(allocated);
            }
            // SAFETY: the caller frees each result, once. That of a view of an argument is null.
            let free = |buffer| unsafe { libc::free(buffer) };
            owned.extract_if(.., |buffer| !slots.contains(&(buffer.addr() as Slot))).for_each(free);
        }
        // Of a truth value, LLVM defines only the lowest bit.
        let truths = arrays.iter_mut().filter(|array| array.element.width() == Some(1));
        truths.flat_map(|array| array.bytes.to_mut()).for_each(|byte| *byte &= 1);
        // SAFETY: as above. The address of each was also the value of a later result.
        owned.into_iter().for_each(|buffer| unsafe { libc::free(buffer) });
        arrays
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if self.started.is_completed() {
            self.finished.call_once(|| (self.finish)());
        }
        (self.stop_threads)();
    }
}

fn slot_count(ty: Type) -> usize {
    ty.shape().map_or(1, |sizes| 3 + 2 * sizes.len())
}

/// Adds the slots for `array` as an argument of type `ty`. If they point to a copy, gives its buffer, and where in that
/// it starts. A tensor is only read, so it needs none.
fn pass(array: &Array, ty: Type, slots: &mut Vec<Slot>) -> Option<(Vec<u8>, usize)> {
    let size = element_size(array.element).expect("an array holds no other type");
    let count = array.shape.iter().try_fold(size, |product, &size| product.checked_mul(size));
    assert!(count.unwrap_or(0) == array.bytes.len(), "an array has as many bytes as its shape says");
    if !ty.is_shaped() {
        slots.push(array.bytes.iter().rev().fold(0, |slot, &byte| slot << 8 | Slot::from(byte)));
        return None;
    }
    let mut copy = (is_memref(ty) || !array.bytes.as_ptr().addr().is_multiple_of(size)).then(|| {
        let mut buffer = Vec::<u8>::with_capacity(array.bytes.len() + MEMREF_ALIGNMENT);
        let start = buffer.as_ptr().align_offset(MEMREF_ALIGNMENT);
        buffer.resize(start, 0);
        buffer.extend_from_slice(&array.bytes);
        (buffer, start)
    });
    let first = copy.as_mut().map_or(array.bytes.as_ptr(), |(buffer, start)| buffer[*start..].as_mut_ptr());
    // The pointer to free is null, as the buffer stays ours.
    let numbers = [0, first as usize, 0].into_iter().chain(array.shape.iter().copied()).chain(array.strides());
    slots.extend(numbers.map(|number| number as Slot));
    copy
}
