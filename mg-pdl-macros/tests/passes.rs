//! Passes in Rust: the types of ops, and the checks of each edit.

use std::sync::Arc;

use mg_dialects::ops::{arith, cf, func, scf};
use mg_ir::{
    Attr, Diagnostic, Editor, Module, Op, OpState, ParseOptions, PassContext, Passes, Pipeline, Place, Registry,
    RuleSet, RunOptions, RustPass, Source, Type, Value,
};

static RULES: &RuleSet = mg_pdl_macros::include_rules!("tests/rules/edits.pdl");
mg_pdl_macros::include_ops!("tests/rules/edits.pdl");

type Edit = fn(&mut Editor, &mut PassContext) -> Result<(), Diagnostic>;

const INPUT: &str = "func.func @f(%x: i32, %y: f32) -> i32 {
  %sum = arith.addi %x, %x overflow<nsw> : i32
  return %sum : i32
}";

/// The output and the messages of a pass that runs on the function.
fn run(edit: Edit) -> (String, String) {
    let registry = Arc::new(Registry::new(mg_dialects::DIALECTS.iter().chain(RULES.dialects).copied()));
    let source = Arc::new(Source::new("in.mlir", INPUT));
    let mut module = Module::parse(&registry, &source, ParseOptions::default()).unwrap();
    module.verify(true).unwrap();
    let mut passes = Passes::default();
    passes.add(RustPass::new("edit", "", edit));
    let pipeline = Pipeline::parse("builtin.module(func.func(edit))", &passes, &registry).unwrap();
    let report = pipeline.run(&mut module, &RunOptions::default());
    (module.to_string(), report.diagnostics.iter().map(|diagnostic| diagnostic.render(&source)).collect())
}

/// The addition, the return, and the two arguments.
fn parts(ir: &Editor) -> (Op, Op, Value, Value) {
    let (ops, args) = (ir.all_ops(), ir.args(ir.entry(ir.roots()[0]).unwrap()));
    (ops[0], ops[1], args[0], args[1])
}

#[test]
fn what_is_built_reads_back() {
    let (text, messages) = run(|ir, _| {
        let (add, _, x, _) = parts(ir);
        let (place, loc) = (Place::Before(add), ir.loc(add));
        let bare = ir.insert(place, loc, kit::MixOp::build(x, kit::Mode::Slow))?;
        assert_eq!((bare.in_(ir), bare.extra(ir), bare.rest(ir), bare.mode(ir)), (x, None, &[][..], kit::Mode::Slow));
        assert_eq!((bare.marks(ir), bare.type_(ir), bare.sizes(ir), bare.op_(ir)), (kit::Marks::NONE, None, None, 3));

        let full = kit::MixOp::build(bare.result(ir), kit::Mode::Fast).rest(&[x, x]).extra(Some(x));
        let full = full.marks(kit::Marks::RED | kit::Marks::BLUE).type_(Some(Type::F32)).sizes(Some(vec![4, 5])).op_(7);
        let full = full.predicate(Some(arith::IntPredicate::Ult)).attr("kit.note", Attr::unit());
        let full = ir.insert(place, loc, full)?;
        assert_eq!((full.extra(ir), full.rest(ir), full.sizes(ir)), (Some(x), &[x, x][..], Some(vec![4, 5])));
        assert!(full.marks(ir).contains(kit::Marks::BLUE) && full.predicate(ir) == Some(arith::IntPredicate::Ult));
        assert_eq!((kit::MixOp::of(ir, full.op()), kit::MixOp::of(ir, add)), (Some(full), None));

        let pair = ir.insert(place, loc, kit::PairOp::build().result_types(&[Type::I1, Type::F32, Type::F64]))?;
        assert_eq!(Vec::from_iter(pair.others(ir).map(|value| ir.ty(value))), [Type::F32, Type::F64]);
        assert_eq!(arith::AddiOp::of(ir, add).unwrap().overflow_flags(ir), arith::Overflow::NSW);
        ir.replace_op(add, [full.result(ir)])
    });
    assert_eq!(messages, "");
    for part in ["array<i32: 1, 1, 2>", "#kit.marks<red", "op = 7 : i64", "{kit.note}", "return %1 : i32"] {
        assert!(text.contains(part), "{part}: {text}");
    }
}

#[test]
fn blocks_and_branches_are_built() {
    let (text, messages) = run(|ir, _| {
        let (add, end, x, _) = parts(ir);
        let (loc, sum) = (ir.loc(add), ir.result(add, 0));
        let exit = ir.add_block(ir.roots()[0], &[Type::I32], loc)?;
        ir.insert(Place::End(exit), loc, func::ReturnOp::build().operands(&[ir.args(exit)[0]]))?;
        let test = ir.insert(Place::Before(end), loc, arith::CmpiOp::build(x, sum, arith::IntPredicate::Slt))?;
        let branch =
            ir.insert(Place::Before(end), loc, cf::CondBrOp::build(test.result(ir), (exit, &[x]), (exit, &[sum])))?;
        assert_eq!(ir.branches(branch.op()).collect::<Vec<_>>(), [(exit, &[x][..]), (exit, &[sum][..])]);
        ir.erase(end)
    });
    assert!(text.contains("cf.cond_br %1, ^bb1(%arg0 : i32), ^bb1(%0 : i32)"), "{text}{messages}");
}

#[test]
fn a_copy_has_its_own_regions_and_uses_what_it_is_given() {
    let (text, messages) = run(|ir, _| {
        let (add, end, x, _) = parts(ir);
        let (loc, sum) = (ir.loc(add), ir.result(add, 0));
        let scope = ir.insert(Place::Before(end), loc, kit::ScopeOp::build())?;
        let block = ir.add_block(scope.body(ir), &[], loc)?;
        let product = ir.insert(Place::End(block), loc, arith::MuliOp::build(x, x))?.result(ir);
        ir.insert(Place::End(block), loc, arith::SubiOp::build(product, x))?;
        ir.clone_op(Place::Before(end), scope.op(), |_| sum).map(drop)
    });
    for part in ["%1 = arith.muli %arg0, %arg0", "arith.subi %1, %arg0", "%1 = arith.muli %0, %0", "arith.subi %1, %0"]
    {
        assert!(text.contains(part), "{part}: {text}{messages}");
    }
}

#[test]
fn a_wrong_edit_is_refused_at_its_line_and_changes_nothing() {
    macro_rules! edit {
        (|$ir:ident, $add:pat_param, $end:pat_param, $x:pat_param, $y:pat_param| $edit:expr) => {
            |$ir, _| {
                let ($add, $end, $x, $y) = parts($ir);
                $edit.map(drop)
            }
        };
    }
    let cases: [(Edit, &str); _] = [
        (
            edit!(|ir, add, _, _, _| ir.insert(Place::Before(add), ir.loc(add), OpState::new("other.op"))),
            "has no op 'other.op'",
        ),
        (
            edit!(|ir, add, _, _, _| ir.insert(
                Place::Before(add),
                ir.loc(add),
                kit::ScopeOp::build().listed_regions(1)
            )),
            "no list of regions",
        ),
        (
            edit!(|ir, add, _, _, _| ir.write_attr(add, "overflowFlags", arith::IntPredicate::Ne)),
            "attribute 'overflowFlags' must be",
        ),
        (edit!(|ir, add, _, _, _| ir.set_attr(add, "overflow_flags", None)), "declares 'overflowFlags', and not"),
        (edit!(|ir, add, _, _, _| ir.erase_argument(ir.block(add).unwrap(), 0)), "while it is used"),
        (
            edit!(|ir, add, _, x, y| ir.insert(Place::Before(add), ir.loc(add), arith::AddiOp::build(x, y))),
            "'arith.addi' op operand #1 must be",
        ),
        (
            edit!(|ir, add, _, _, _| ir.insert(Place::Before(add), ir.loc(add), kit::PairOp::build())),
            "needs `result_types`",
        ),
        (
            edit!(|ir, add, _, _, _| ir.insert(Place::Before(add), ir.loc(add), OpState::new("arith.adi"))),
            "did you mean 'arith.addi'?",
        ),
        (
            edit!(|ir, add, _, x, _| ir.insert(
                Place::Before(add),
                ir.loc(add),
                OpState::new("arith.addi").operands(&[x, x])
            )),
            "cannot have 2 values as its 'lhs'",
        ),
        (
            edit!(|ir, add, _, _, _| ir.insert(Place::Before(add), ir.loc(add), OpState::new("cf.br"))),
            "needs successors",
        ),
        (edit!(|ir, add, _, _, y| ir.set_operand(add, 1, y)), "operand #1 must be"),
        (edit!(|ir, add, _, x, _| ir.set_operand(add, 2, x)), "has no operand #2"),
        (edit!(|ir, add, _, _, y| ir.clone_op(Place::Before(add), add, |_| y)), "operand #0 must be"),
        (
            edit!(|ir, add, _, _, _| ir.set_attr(add, "overflowFlags", Some(Attr::unit()))),
            "attribute 'overflowFlags' must be",
        ),
        (edit!(|ir, add, _, _, _| ir.write_attr(add, "overflow", 1)), "declares no attribute 'overflow'"),
        (edit!(|ir, _, _, x, y| ir.replace_uses(x, y)), "type 'i32' cannot give way to one of type 'f32'"),
        (edit!(|ir, add, _, _, _| ir.replace_op(add, [ir.result(add, 0)])), "a value that needs it"),
        (edit!(|ir, add, _, _, _| ir.move_op(add, Place::After(add))), "a place that goes with it"),
        (edit!(|ir, add, _, _, _| ir.erase(add)), "cannot be erased, as its result is used"),
    ];
    let (untouched, _) = run(|_, _| Ok(()));
    for (edit, wanted) in cases {
        let (text, messages) = run(edit);
        assert!(
            messages.contains(wanted) && messages.contains(&format!("this edit at {}", file!())),
            "{wanted}: {messages}"
        );
        assert_eq!(text, untouched);
    }
}

#[test]
fn what_is_erased_cannot_be_used() {
    let (_, messages) = run(|ir, _| {
        let (add, end, ..) = parts(ir);
        let source = ir.insert(Place::Before(add), ir.loc(add), kit::SourceOp::build(Type::I32))?;
        ir.erase(source.op())?;
        assert_eq!(kit::SourceOp::of(ir, source.op()), None);
        assert!(ir.erase(source.op()).unwrap_err().message().ends_with("has been erased"));
        assert!(ir.move_op(add, Place::After(source.op())).unwrap_err().message().ends_with("has been erased"));
        ir.set_operand(end, 0, source.result(ir))
    });
    assert!(messages.contains("cannot use a value that has been erased"), "{messages}");
}

#[test]
fn the_verifier_runs_after_a_pass_that_has_changed_something() {
    let (_, messages) = run(|ir, context| {
        let (add, end, x, _) = parts(ir);
        context.warn(ir.loc(add), "moving on");
        let late = ir.insert(Place::Before(end), ir.loc(end), arith::MuliOp::build(x, x))?;
        ir.set_operand(add, 0, late.result(ir))
    });
    for part in ["in.mlir:2:10: warning: moving on", "does not dominate this use", "valid before --edit ran"] {
        assert!(messages.contains(part), "{part}: {messages}");
    }
}

#[test]
fn a_branch_cannot_leave_its_region() {
    let (_, messages) = run(|ir, _| {
        let (add, ..) = parts(ir);
        let (loc, outer) = (ir.loc(add), ir.block(add).unwrap());
        let outer = ir.add_block(ir.block_region(outer).unwrap(), &[], loc)?;
        ir.insert(Place::End(outer), loc, cf::BrOp::build((outer, &[])))?;
        let scope = ir.insert(Place::Before(add), loc, kit::ScopeOp::build())?;
        let inner = ir.add_block(scope.body(ir), &[], loc)?;
        ir.insert(Place::End(inner), loc, cf::BrOp::build((outer, &[])))?;
        assert!(ir.erase_block(outer).unwrap_err().message().contains("needs a block that is to be erased"));
        Ok(())
    });
    assert!(messages.contains("'cf.br' op branches to a block of another region"), "{messages}");
}

#[test]
fn a_list_of_regions_and_a_splat_are_built() {
    let (text, messages) = run(|ir, _| {
        let (add, ..) = parts(ir);
        let (place, loc) = (Place::Before(add), ir.loc(add));
        let ty = Type::new(mg_ir::TypeKind::Vector { shape: &[2], scalable: 0, element: Type::F32 });
        ir.insert(place, loc, arith::ConstantOp::build(Attr::number(ty, 2).unwrap()))?;
        let flag = ir.insert(place, loc, kit::SourceOp::build(Type::INDEX))?.result(ir);
        let switch = ir.insert(place, loc, scf::IndexSwitchOp::build(flag, vec![4, 7]).listed_regions(2))?;
        for region in ir.regions(switch.op()).to_vec() {
            let (block, spare) = (ir.add_block(region, &[], loc)?, ir.add_block(region, &[], loc)?);
            ir.erase_block(spare)?;
            ir.insert(Place::End(block), loc, scf::YieldOp::build())?;
        }
        Ok(())
    });
    assert!(text.contains("case 7 {") && text.contains("dense<2.000000e+00> : vector<2xf32>"), "{text}{messages}");
}
