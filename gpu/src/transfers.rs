//! When a buffer and its mirror on the device go by way of a snapshot. `rules/transfers.pdl` says what the ops do.

use mg_dialects::memref::layout::has_identity_layout;
use mg_dialects::ops::{gpu, mg_offload};
use mg_ir::{BuildOp, Editor, Loc, Op, Place, Value};

use crate::Result;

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

    #[track_caller]
    pub(crate) fn insert<B: BuildOp>(&mut self, op: B) -> Result<B::Op> {
        self.ir.insert(self.place, self.loc, op)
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
    pub(crate) fn new(at: &mut Cursor, host: Value, write_back: WriteBack) -> Result<Self> {
        let device = at.insert(mg_offload::MirrorOp::build(host))?.device(at.ir);
        Ok(Self { device, host, write_back, snapshot: None })
    }

    pub(crate) fn upload(&mut self, at: &mut Cursor) -> Result<()> {
        if self.is_direct(at) {
            return transfer(at, self.host, self.device);
        }
        self.discard(at)?;
        let sent = take_snapshot(at, self.host, self.write_back == WriteBack::ChangesByDriver)?;
        transfer(at, sent, self.device)?;
        self.keep(at, sent)
    }

    pub(crate) fn download(&mut self, at: &mut Cursor) -> Result<()> {
        if self.is_direct(at) {
            return transfer(at, self.device, self.host);
        }
        let (new, by_driver) = (take_snapshot(at, self.device, true)?, self.write_back == WriteBack::ChangesByDriver);
        at.insert(mg_offload::WriteBackOp::build(new, self.host).earlier(self.snapshot).by_driver(by_driver))?;
        self.discard(at)?;
        self.keep(at, new)
    }

    pub(crate) fn free(mut self, at: &mut Cursor) -> Result<()> {
        self.discard(at)?;
        at.insert(gpu::DeallocOp::build(self.device)).map(drop)
    }

    /// The driver copies only whole rows.
    fn is_direct(&self, at: &Cursor) -> bool {
        self.write_back == WriteBack::All && has_identity_layout(at.ir.ty(self.host))
    }

    fn keep(&mut self, at: &mut Cursor, snapshot: Value) -> Result<()> {
        self.snapshot = Some(snapshot);
        if self.write_back == WriteBack::All { self.discard(at) } else { Ok(()) }
    }

    fn discard(&mut self, at: &mut Cursor) -> Result<()> {
        self.snapshot.take().map_or(Ok(()), |snapshot| at.insert(mg_offload::DiscardOp::build(snapshot)).map(drop))
    }
}

fn take_snapshot(at: &mut Cursor, source: Value, by_driver: bool) -> Result<Value> {
    Ok(at.insert(mg_offload::SnapshotOp::build(source).by_driver(by_driver))?.copy(at.ir))
}

fn transfer(at: &mut Cursor, from: Value, to: Value) -> Result<()> {
    at.insert(gpu::MemcpyOp::build(to, from)).map(drop)
}
