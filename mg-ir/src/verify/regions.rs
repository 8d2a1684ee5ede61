//! The regions of an op against their declarations: what the entry block takes, and how the region is left.

use smallvec::SmallVec;

use crate::decl::{Signature, Traits};
use crate::eval::{Code, Cx};
use crate::{Diagnostic, Ir, Op, Region, Type};

type Types = SmallVec<[Type; 8]>;

pub(super) fn verify(ir: &Ir, op: Op) -> Result<(), Diagnostic> {
    let (operands, results): (Types, Types) = (ir.operand_types(op).collect(), ir.result_types(op).collect());
    verify_regions(ir, op, Signature { def: ir.def(op), operands: &operands, results: &results, props: ir.props(op) })
}

/// As [`verify`], if `op` had this `signature`.
pub(crate) fn verify_regions(ir: &Ir, op: Op, signature: Signature) -> Result<(), Diagnostic> {
    let (def, (inner, regions), mut lists) = (ir.def(op), ir.inside(op), Vec::new());
    let cx = &mut Cx::new(&mut lists);
    let args = signature.args(cx, &signature.type_vars());
    // Code that gives no types has met an unknown type or attribute, which satisfies it.
    let mut types = |code: Option<Code>| -> Option<Types> {
        let list = code?(cx, &args)?;
        cx.items(list)?.iter().map(|item| item.ty()).collect()
    };
    for (index, &region) in regions.iter().enumerate() {
        let Some(region_def) = def.region_def(index) else { continue };
        let name = def.regions[usize::from(region_def.region)];
        let fault = |message: String| Diagnostic::on_op(ir, op, format!("region #{index} ('{name}') {message}"));
        let Some(entry) = inner.entry(region) else {
            if region_def.may_be_empty {
                continue;
            }
            return Err(fault("must not be empty".into()));
        };
        if let Some(mismatch) = mismatch(types(region_def.takes), inner.arg_types(entry).collect()) {
            return Err(fault(format!("must take {mismatch}")));
        }
        let Some(terminator) = region_def.terminator else { continue };
        for last in inner.blocks(region).filter_map(|block| inner.last_op(block)) {
            let message = if inner.opcode(last).name() == terminator {
                let given = inner.operand_types(last).collect();
                mismatch(types(region_def.gives), given).map(|mismatch| format!("must give '{terminator}' {mismatch}"))
            } else {
                let message = || format!("must end with '{terminator}', not '{}'", inner.opcode(last));
                def.traits.contains(Traits::SINGLE_BLOCK).then(message)
            };
            if let Some(message) = message {
                return Err(fault(message).with_note(inner.loc(last), "it ends here"));
            }
        }
    }
    Ok(())
}

/// Whether [`verify`] will report a wrong end of `region`, and say which op belongs there.
pub(super) fn fixes_terminator(ir: &Ir, region: Region) -> bool {
    ir.region_parent(region).map(|op| ir.def(op)).is_some_and(|def| {
        let fixed = def.region_defs.iter().filter(|region_def| region_def.terminator.is_some());
        def.traits.contains(Traits::SINGLE_BLOCK) && fixed.count() == def.regions.len()
    })
}

fn mismatch(wanted: Option<Types>, given: Types) -> Option<String> {
    let listed = |types: &[Type]| types.iter().map(Type::to_string).collect::<Vec<_>>().join(", ");
    wanted.filter(|wanted| *wanted != given).map(|wanted| format!("({}), not ({})", listed(&wanted), listed(&given)))
}
