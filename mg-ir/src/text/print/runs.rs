//! Long runs of ops, which are printed last: on several threads, and a little at a time, so that the whole text is
//! never in memory. They wait because an op may yet give up its custom form after its region.

use std::io::{self, Write};
use std::sync::Arc;

use super::Printer;
use super::aliases::Aliasing;
use super::lines::Stencils;
use super::names::Names;
use crate::pool::Pool;
use crate::{Block, Ir, Op, parallel};

/// The ops of a block that have been left out, with what the printer knew there.
pub(super) struct Run {
    /// Its place in the text around it.
    at: usize,
    /// The ops whose bodies lead to the block.
    path: Vec<Op>,
    block: Block,
    omitted: Option<Op>,
    names: Option<Arc<Names>>,
    indent: usize,
    default_dialect: &'static str,
}

impl Printer<'_> {
    pub(super) fn put_off(&mut self, block: Block, omitted: Option<Op>) {
        let (at, path, names) = (self.out.len(), self.path.clone(), self.names.clone());
        self.runs.push(Run {
            at,
            path,
            block,
            omitted,
            names,
            indent: self.indent,
            default_dialect: self.default_dialect,
        });
    }

    /// Writes what has been printed of ops in `ir`, with the runs in their places.
    pub(super) fn finish(&self, ir: &Ir, sink: &mut (dyn Write + Send)) -> io::Result<()> {
        let (mut written, stencils) = (0, Pool::default());
        for run in &self.runs {
            sink.write_all(&self.out[std::mem::replace(&mut written, run.at)..run.at])?;
            let ir = run.path.iter().fold(ir, |ir, &op| ir.inside(op).0);
            let ops: Vec<Op> = ir.ops(run.block).filter(|&op| Some(op) != run.omitted).collect();
            let part = |ops: &[Op]| stencils.lend(|stencils| self.part_of(run, ir, ops, stencils));
            parallel::stream(&ops, part, |text| sink.write_all(&text?))?;
        }
        sink.write_all(&self.out[written..])
    }

    fn part_of(&self, run: &Run, ir: &Ir, ops: &[Op], stencils: &mut Stencils) -> io::Result<Vec<u8>> {
        let aliasing = if let Aliasing::Use(aliases) = self.aliasing { Aliasing::Use(aliases) } else { Aliasing::Off };
        let (names, indent, default_dialect) = (run.names.clone(), run.indent, run.default_dialect);
        let mut printer =
            Printer { names, indent, default_dialect, ..Printer::new(self.options, self.source, aliasing) };
        std::mem::swap(&mut printer.stencils, stencils);
        ops.iter().for_each(|&op| printer.newline(0).op(ir, op));
        std::mem::swap(&mut printer.stencils, stencils);
        if printer.runs.is_empty() {
            return Ok(printer.out);
        }
        let mut text = Vec::new();
        printer.finish(ir, &mut text).map(|()| text)
    }
}
