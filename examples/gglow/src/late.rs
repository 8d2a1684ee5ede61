//! `--gglow-make-late`: a constant that waits long for a use takes memory all the while, so it is made again there.

use std::collections::HashMap;

use mg_ir::{Diagnostic, Editor, Op, OptionDef, OptionValue, Place, RustPass};

use crate::gglow::ConstantOp;

pub const PASS: RustPass = RustPass::with_options(
    "gglow-make-late",
    "Make each constant again just before a use that is far from it.",
    &[OptionDef::new("distance", OptionValue::Int(8), "How many ops may stand between a constant and its use.")],
    |options| {
        let distance =
            usize::try_from(options.int("distance")).map_err(|_| "option 'distance' must not be negative")?;
        Ok(Box::new(move |ir, _| make_late(ir, distance)))
    },
);

fn make_late(ir: &mut Editor, distance: usize) -> Result<(), Diagnostic> {
    let ops = ir.all_ops();
    let positions: HashMap<Op, usize> = ops.iter().copied().zip(0..).collect();
    for op in ops {
        let Some(constant) = ConstantOp::of(ir, op) else { continue };
        let (old, loc) = (constant.result(ir), ir.loc(op));
        let is_far = |(user, _): &(Op, usize)| positions[user] > positions[&op] + 1 + distance;
        for (user, index) in ir.uses(old).filter(is_far).collect::<Vec<_>>() {
            let new = ir.insert(Place::Before(user), loc, ConstantOp::build(constant.value(ir), ir.ty(old)))?;
            ir.set_operand(user, index, new.result(ir))?;
        }
        if ir.is_unused(op) {
            ir.erase(op)?;
        }
    }
    Ok(())
}
