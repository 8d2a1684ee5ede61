//! The top level of a file: ops, alias definitions and resources, gathered into one module.

use std::ops::Range;
use std::sync::Arc;

use super::{Kind, ParseOptions, Parser, Result};
use crate::{Diagnostic, Ir, Loc, Location, Module, NewOp, Opcode, Place, Registry, Source};

/// Reads the bytes `range` of `source`. The module is not verified.
pub(crate) fn parse_module(
    registry: &Arc<Registry>,
    source: &Arc<Source>,
    range: Range<usize>,
    options: ParseOptions,
) -> Result<Module> {
    if range.end > Loc::MAX_OFFSET {
        return Err(Diagnostic::error(Loc::at(0), "the input is larger than the limit of 2 GiB"));
    }
    read(registry, source, range, options).map_err(|error| source.blame_bytes(error))
}

fn read(registry: &Arc<Registry>, source: &Arc<Source>, range: Range<usize>, options: ParseOptions) -> Result<Module> {
    let text = &source.text()[..range.end];
    let mut parser = Parser::new(registry, text, range.start, options);
    let region = parser.scope.ir.create_root();
    let block = parser.scope.ir.create_block();
    parser.scope.ir.append_block(region, block);
    parser.scope.enter_region();
    let mut resources = Vec::new();
    loop {
        match parser.token.kind {
            Kind::End => break,
            Kind::Hash | Kind::Bang => parser.alias_definition()?,
            _ if parser.at("{-#") => resources.push(parser.resources()?),
            _ => parser.op(block)?,
        }
    }
    parser.scope.leave_region()?;
    let ir = parser.scope.finish()?;

    let module = Opcode::named("builtin.module");
    let only_op = ir.first_op(block).filter(|&op| ir.next(op).is_none() && ir.opcode(op) == module);
    let (ir, root) = match only_op {
        Some(root) => (ir, root),
        None => {
            let mut outer = Ir::new(registry.clone());
            let (region, block) = (outer.create_root(), outer.create_block());
            outer.append_block(region, block);
            let loc = Loc::new(Location::File { file: source.name(), start: (0, 0), end: (0, 0) });
            let root = outer.create(NewOp { body: Some(Box::new(ir)), ..NewOp::new(module, loc) });
            outer.insert(root, Place::End(block));
            (outer, root)
        }
    };
    Ok(Module { ir, root, source: source.clone(), resources })
}
