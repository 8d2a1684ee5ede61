//! The copies between a buffer and its mirror on the device.

use mg_dialects::llvm::types::ptr;
use mg_dialects::memref::layout::has_identity_layout;
use mg_ir::{Attr, DYNAMIC, Type, TypeKind, Value};

use crate::code::{Code, Predicate};

/// What goes back to a buffer after kernels have written to its mirror.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum WriteBack {
    All,
    /// The elements whose bytes differ from what was sent. The others may be constant, or another thread's.
    Changes,
    /// For a buffer that may itself be on the device, where the host cannot store an element.
    AllIfChanged,
}

pub(crate) struct Mirror {
    pub device: Value,
    host: Value,
    write_back: WriteBack,
    /// A row-major copy on the host of what the device had at the last transfer, unless all goes back.
    snapshot: Option<Value>,
}

impl Mirror {
    pub(crate) fn new(code: &mut Code, host: Value, write_back: WriteBack) -> Self {
        Self { device: allocate(code, "gpu.alloc", host), host, write_back, snapshot: None }
    }

    /// The device takes only whole rows, so a strided buffer goes by way of a plain one.
    pub(crate) fn upload(&mut self, code: &mut Code) {
        if self.is_direct(code) {
            return transfer(code, self.host, self.device);
        }
        let staging = self.snapshot.take().unwrap_or_else(|| allocate(code, "memref.alloc", self.host));
        if self.write_back == WriteBack::AllIfChanged {
            transfer(code, self.host, staging);
        } else {
            code.op("memref.copy", &[&[self.host], &[staging]], &[]);
        }
        transfer(code, staging, self.device);
        self.keep(code, staging);
    }

    pub(crate) fn download(&mut self, code: &mut Code) {
        if self.is_direct(code) {
            return transfer(code, self.device, self.host);
        }
        let (host, new) = (self.host, allocate(code, "memref.alloc", self.host));
        transfer(code, self.device, new);
        match self.snapshot {
            None => _ = code.op("memref.copy", &[&[new], &[host]], &[]),
            Some(old) => {
                let stores = self.write_back == WriteBack::Changes;
                let (zero, no) = (code.index(0), code.truth(false));
                let has_changed = Changes { old, new, store_to: stores.then_some(host) }.visit(code, &[], zero, no);
                if !stores {
                    code.when(has_changed, |code| transfer(code, new, host));
                }
                deallocate(code, old);
            }
        }
        self.keep(code, new);
    }

    pub(crate) fn free(self, code: &mut Code) {
        self.snapshot.into_iter().for_each(|snapshot| deallocate(code, snapshot));
        code.op("gpu.dealloc", &[&[], &[self.device]], &[]);
    }

    fn is_direct(&self, code: &Code) -> bool {
        self.write_back == WriteBack::All && has_identity_layout(code.ir.ty(self.host))
    }

    fn keep(&mut self, code: &mut Code, staging: Value) {
        match self.write_back {
            WriteBack::All => deallocate(code, staging),
            _ => self.snapshot = Some(staging),
        }
    }
}

/// The elements that differ between two row-major buffers.
struct Changes {
    old: Value,
    new: Value,
    store_to: Option<Value>,
}

impl Changes {
    /// Goes through those under `indices`, which are at `position` in row-major order. Gives whether there was one, or
    /// `so_far` holds.
    fn visit(&self, code: &mut Code, indices: &[Value], position: Value, so_far: Value) -> Value {
        if indices.len() < code.ir.ty(self.new).shape().unwrap_or_default().len() {
            let (zero, size) = (code.index(0), code.size(self.new, indices.len()));
            let first = code.binary("arith.muli", position, size);
            return code.fold([zero, size], so_far, |code, index, so_far| {
                let position = code.binary("arith.addi", first, index);
                self.visit(code, &[indices, &[index]].concat(), position, so_far)
            });
        }
        let [old, new] = [self.old, self.new].map(|buffer| bytes_at(code, buffer, position));
        let differs = code.compare(old, Predicate::Unequal, new);
        if let Some(host) = self.store_to {
            code.when(differs, |code| {
                let element = code.load(self.new, indices);
                code.store(element, host, indices);
            });
        }
        code.binary("arith.ori", so_far, differs)
    }
}

/// All the bytes of an element as an integer. Its own type would hide a zero's sign, a NaN's bits, and any padding.
fn bytes_at(code: &mut Code, buffer: Value, position: Value) -> Value {
    let size = code.element_size(buffer);
    let (base, step) = (code.address(buffer), code.index(size));
    let distance = code.binary("arith.muli", position, step);
    let address = code.binary("arith.addi", base, distance);
    let address = code.value("arith.index_cast", &[&[address]], &[], Type::I64);
    let pointer = code.value("llvm.inttoptr", &[&[address]], &[], ptr());
    code.value("llvm.load", &[&[pointer]], &[("alignment", Attr::int(Type::I64, 1))], Type::int(8 * size as u32))
}

fn transfer(code: &mut Code, from: Value, to: Value) {
    code.op("gpu.memcpy", &[&[], &[to], &[from]], &[]);
}

fn deallocate(code: &mut Code, buffer: Value) {
    code.op("memref.dealloc", &[&[buffer]], &[]);
}

/// A new row-major buffer with the sizes of `like`, from `gpu.alloc` or `memref.alloc`.
fn allocate(code: &mut Code, name: &str, like: Value) -> Value {
    let ty = code.ir.ty(like);
    let dims = ty.shape().unwrap_or_default().iter().enumerate().filter(|&(_, &size)| size == DYNAMIC);
    let sizes: Vec<Value> = dims.map(|(dim, _)| code.size(like, dim)).collect();
    let plain = Type::new(TypeKind::MemRef { shape: ty.shape(), element: ty.element(), layout: None, space: None });
    let groups: [&[Value]; 2] = if name == "gpu.alloc" { [&[], &sizes] } else { [&sizes, &[]] };
    code.value(name, &groups, &[], plain)
}
