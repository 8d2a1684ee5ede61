//! A whole file of IR.

use std::ops::Range;
use std::sync::Arc;
use std::{fmt, io};

use rustc_hash::FxHashMap;

use crate::text::{ParseOptions, PrintOptions, parse_module, print_module};
use crate::{Attr, AttrKind, Dense, Diagnostic, Editor, Ir, Op, Registry, Source, Traits, Type};

/// A `builtin.module`, with the text that it was read from.
#[derive(Clone)]
pub struct Module {
    /// Holds only the root op.
    pub(crate) ir: Ir,
    pub(crate) root: Op,
    pub(crate) source: Arc<Source>,
    /// Where the source has `{-# ... #-}` sections.
    pub(crate) resources: Vec<Range<usize>>,
}

impl Module {
    /// Reads MLIR text. Call [`verify`](Self::verify) before anything else is done with the result.
    pub fn parse(registry: &Arc<Registry>, source: &Arc<Source>, options: ParseOptions) -> Result<Self, Diagnostic> {
        Self::parse_range(registry, source, 0..source.text().len(), options)
    }

    /// Reads a part of `source`. Lines still count from its start.
    #[doc(hidden)]
    pub fn parse_range(
        registry: &Arc<Registry>,
        source: &Arc<Source>,
        range: Range<usize>,
        options: ParseOptions,
    ) -> Result<Self, Diagnostic> {
        parse_module(registry, source, range, options)
    }

    /// Checks every op, and gives the first error in each function. `serial` keeps the work on this thread.
    pub fn verify(&self, serial: bool) -> Result<(), Vec<Diagnostic>> {
        crate::verify::verify(&self.ir, serial)
    }

    /// MLIR text. It is UTF-8 unless the text of an unknown type or attribute was not.
    pub fn print(&self, options: PrintOptions) -> Vec<u8> {
        let mut text = Vec::new();
        self.write(options, &mut text).expect("memory takes all that is written");
        text
    }

    /// Writes the same text in large pieces, and never holds all of it.
    pub fn write(&self, options: PrintOptions, sink: &mut (dyn io::Write + Send)) -> io::Result<()> {
        print_module(self, options, sink)
    }

    /// The storage that holds the root op.
    pub fn ir(&self) -> &Ir {
        &self.ir
    }

    /// The `builtin.module` op, which lies in [`ir`](Self::ir).
    pub fn root(&self) -> Op {
        self.root
    }

    /// The contents of the root op.
    pub fn body(&self) -> &Ir {
        self.ir.inside(self.root).0
    }

    /// The key of each blob that a `dense_resource` may name, and the hexadecimal digits of its data.
    pub fn blobs(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        self.resources.iter().flat_map(|section| crate::text::blobs(&self.source.text()[section.clone()]))
    }

    /// A `dense_resource` as a `dense` constant, if its blob is there and has the size that its type needs.
    pub fn resource(&self, attr: Attr) -> Option<Attr> {
        let AttrKind::DenseResource(ty, key) = *attr.kind() else { return None };
        let (_, digits) = self.blobs().find(|&(known, _)| known == key.bytes())?;
        decoded(ty, digits)
    }

    /// Gives each constant op that names a resource its value as a `dense`, so that rules can compute with it.
    pub fn inline_resources(&mut self) {
        if !self.resources.is_empty() {
            let sections = self.resources.iter().map(|section| &self.source.text()[section.clone()]);
            let blobs = sections.flat_map(crate::text::blobs).collect();
            inline_resources(&mut Editor { ir: &mut self.ir, changed: &mut false }, &[self.root], &blobs);
        }
    }

    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }
}

fn inline_resources(ir: &mut Editor, ops: &[Op], blobs: &FxHashMap<&[u8], &[u8]>) {
    for &op in ops {
        if let Some(mut body) = ir.edit_body(op) {
            let inner = body.all_ops();
            inline_resources(&mut body, &inner, blobs);
        } else if ir.has(op, Traits::CONSTANT)
            && let Some(&AttrKind::DenseResource(ty, key)) = ir.props(op)[0].map(Attr::kind)
            && let Some(dense) = blobs.get(key.bytes()).and_then(|digits| decoded(ty, digits))
        {
            // A constant op of another dialect may take only resources.
            let _ = ir.set_attr(op, ir.def(op).attrs[0].name, Some(dense));
        }
    }
}

fn decoded(ty: Type, digits: &[u8]) -> Option<Attr> {
    Dense::from_all_bytes(ty, &const_hex::decode(digits).ok()?)
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.print(PrintOptions::default())))
    }
}
