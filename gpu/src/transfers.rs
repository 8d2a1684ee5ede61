//! When a buffer and its mirror on the device go by way of a snapshot. `rules/transfers.pdl` says what the ops do.

use mg_dialects::memref::layout::has_identity_layout;
use mg_ir::rt::{Editor, Place, Sketch};
use mg_ir::{Attr, Loc, Op, Type, TypeKind, Value};

/// Where the next op goes.
pub(crate) struct Cursor<'a, 'ir> {
    pub ir: &'a mut Editor<'ir>,
    pub place: Place,
    pub loc: Loc,
}

impl<'a, 'ir> Cursor<'a, 'ir> {
    pub(crate) fn before(ir: &'a mut Editor<'ir>, op: Op) -> Self {
        Self { place: Place::Before(op), loc: ir.loc(op), ir }
    }

    pub(crate) fn op(&mut self, name: &str, operands: &[&[Value]], results: &[Type]) -> Op {
        self.ir.add(self.place, self.loc, Sketch::new(name, operands, results))
    }

    pub(crate) fn value(&mut self, name: &str, operands: &[&[Value]], ty: Type) -> Value {
        let op = self.op(name, operands, &[ty]);
        self.ir.result(op, 0)
    }
}

/// What goes back to a buffer after kernels have written to its mirror.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum WriteBack {
    All,
    /// The elements whose bytes differ from what was sent. The others may be constant, or another thread's.
    Changes,
    /// The same, for a buffer that may itself be on the device.
    ChangesByDriver,
}

pub(crate) struct Mirror {
    pub device: Value,
    host: Value,
    write_back: WriteBack,
    /// What the device had at the last transfer, unless all goes back.
    snapshot: Option<Value>,
}

impl Mirror {
    pub(crate) fn new(at: &mut Cursor, host: Value, write_back: WriteBack) -> Self {
        let ty = at.ir.ty(host);
        let plain = Type::new(TypeKind::MemRef { shape: ty.shape(), element: ty.element(), layout: None, space: None });
        Self { device: at.value("mg_offload.mirror", &[&[host]], plain), host, write_back, snapshot: None }
    }

    pub(crate) fn upload(&mut self, at: &mut Cursor) {
        if self.is_direct(at) {
            return transfer(at, self.host, self.device);
        }
        self.discard(at);
        let sent = self.take_snapshot(at, self.host, self.write_back == WriteBack::ChangesByDriver);
        transfer(at, sent, self.device);
        self.keep(at, sent);
    }

    pub(crate) fn download(&mut self, at: &mut Cursor) {
        if self.is_direct(at) {
            return transfer(at, self.device, self.host);
        }
        let new = self.take_snapshot(at, self.device, true);
        let op = at.op("mg_offload.write_back", &[&[new], &[self.host], self.snapshot.as_slice()], &[]);
        at.ir.set_attr(op, "by_driver", (self.write_back == WriteBack::ChangesByDriver).then(Attr::unit));
        self.discard(at);
        self.keep(at, new);
    }

    pub(crate) fn free(mut self, at: &mut Cursor) {
        self.discard(at);
        at.op("gpu.dealloc", &[&[], &[self.device]], &[]);
    }

    /// The driver copies only whole rows.
    fn is_direct(&self, at: &Cursor) -> bool {
        self.write_back == WriteBack::All && has_identity_layout(at.ir.ty(self.host))
    }

    fn take_snapshot(&self, at: &mut Cursor, source: Value, by_driver: bool) -> Value {
        let op = at.op("mg_offload.snapshot", &[&[source]], &[at.ir.ty(self.device)]);
        at.ir.set_attr(op, "by_driver", by_driver.then(Attr::unit));
        at.ir.result(op, 0)
    }

    fn keep(&mut self, at: &mut Cursor, snapshot: Value) {
        self.snapshot = Some(snapshot);
        if self.write_back == WriteBack::All {
            self.discard(at);
        }
    }

    fn discard(&mut self, at: &mut Cursor) {
        if let Some(snapshot) = self.snapshot.take() {
            at.op("mg_offload.discard", &[&[snapshot]], &[]);
        }
    }
}

fn transfer(at: &mut Cursor, from: Value, to: Value) {
    at.op("gpu.memcpy", &[&[], &[to], &[from]], &[]);
}
