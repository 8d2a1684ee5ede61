//! The symbols that rules ask for. A rule sees only its own body, so they are declared afterwards, by the pass manager.

use rustc_hash::FxHashMap;

use crate::decl::Traits;
use crate::{Attr, Block, Diagnostic, Ir, Loc, Name, NewOp, Op, Opcode, Place};

/// An op with no operands or results, wanted in the nearest symbol table.
#[derive(Clone)]
pub(crate) struct SymbolRequest {
    pub(crate) name: Name,
    pub(super) opcode: Opcode,
    pub(super) props: Vec<Option<Attr>>,
    pub(super) attrs: Option<Attr>,
    /// Without one, its regions are empty.
    pub(super) body: Option<Box<Ir>>,
    pub(super) loc: Loc,
}

impl SymbolRequest {
    /// The error for when the program has its own use for the name: the op `owner`.
    pub(crate) fn clash(&self, ir: &Ir, owner: Op) -> Diagnostic {
        let message = format!(
            "rewriting this needs the '{}' @{}, but the program gives that name another meaning",
            self.opcode, self.name
        );
        Diagnostic::error(self.loc, message).with_note(ir.loc(owner), "rename this, or lower it first")
    }

    /// Whether `op` is of the kind asked for, and has each attribute that was.
    fn is_met_by(&self, ir: &Ir, op: Op) -> bool {
        ir.opcode(op) == self.opcode
            && self.props.iter().zip(ir.props(op)).all(|(wanted, found)| wanted.is_none() || wanted == found)
    }
}

/// Puts the requested symbols that `table` lacks at its start, in the order asked for.
pub(crate) fn declare_symbols(ir: &mut Ir, table: Block, requests: Vec<SymbolRequest>) -> Result<(), Diagnostic> {
    let mut defined: FxHashMap<Name, Op> = ir.ops(table).filter_map(|op| Some((ir.symbol_name(op)?, op))).collect();
    let mut place = Place::Start(table);
    for request in requests {
        match defined.get(&request.name) {
            Some(&op) if request.is_met_by(ir, op) => continue,
            Some(&op) => return Err(request.clash(ir, op)),
            None => {}
        }
        let def = ir.registry().def(request.opcode);
        let empty = || def.traits.contains(Traits::ISOLATED).then(|| Box::new(ir.empty_body(def.regions.len())));
        let body = request.body.or_else(empty);
        let regions: Vec<_> = def.regions.iter().filter(|_| body.is_none()).map(|_| ir.create_region()).collect();
        let op = ir.create(NewOp {
            props: &request.props,
            attrs: request.attrs,
            regions: &regions,
            body,
            ..NewOp::new(request.opcode, request.loc)
        });
        ir.insert(op, place);
        defined.insert(request.name, op);
        place = Place::After(op);
    }
    Ok(())
}
