//! Traits and effects. Where C++ decides what an op does, it is given none, and so may do anything.

use super::parts::{Arity, Part, Parts, Role, is_mlir_trait};
use super::types::requirement;
use crate::Reader;
use crate::cpp::syntax::plain;
use crate::cpp::term::{Term, joined};
use crate::output::{Item, Reason};
use crate::records::Record;

/// MLIR's native traits that a declaration states in some way, or that check nothing.
const UNDERSTOOD: &[&str] = &[
    "AffineScope",
    "AlwaysSpeculatableImplTrait",
    "AttrSizedOperandSegments",
    "AttrSizedResultSegments",
    "AutomaticAllocationScope",
    "ConstantLike",
    "HasOnlyGraphRegion",
    "HasParent",
    "HasRecursiveMemoryEffects",
    "InferShapedTypeOpAdaptor",
    "InferTypeOpAdaptor",
    "IsCommutative",
    "IsIsolatedFromAbove",
    "IsTerminator",
    "MemRefsNormalizable",
    "NoTerminator",
    "RecursivelySpeculatableImplTrait",
    "ReturnLike",
    "SameOperandsAndResultElementType",
    "SameOperandsAndResultType",
    "SameOperandsElementType",
    "SameTypeOperands",
    "Scalarizable",
    "SingleBlock",
    "SingleBlockImplicitTerminator",
    "SymbolTable",
    "Tensorizable",
    "Vectorizable",
];

pub(crate) enum Effects {
    None,
    /// Only those of the ops in its regions.
    Transparent,
    Listed(Vec<String>),
    /// It says nothing.
    Unstated,
    Native,
}

pub(crate) fn effects(parts: &Parts) -> Effects {
    let stated: Vec<Record> = parts.traits.iter().copied().filter(|one| one.is("MemoryEffects")).collect();
    let whole = stated.iter().flat_map(|one| one.defs("effects")).map(|effect| (effect, None));
    let own = parts.all.iter().flat_map(|part| part.effects.iter().map(move |&effect| (effect, Some(part))));
    let mut listed = Vec::new();
    for (effect, part) in whole.chain(own) {
        let kind = plain(effect.text("effect"));
        let kind = kind.strip_prefix("MemoryEffects::").unwrap_or_default();
        let text = match (kind, part.map(|part| (part.role, &part.name))) {
            ("Read", Some((Role::Operand, name))) => format!("read ${name}"),
            ("Write", Some((Role::Operand, name))) => format!("write ${name}"),
            ("Free", Some((Role::Operand, name))) => format!("free ${name}"),
            ("Allocate", Some((Role::Result, name))) => format!("allocate ${name}"),
            ("Read", _) => "read".into(),
            ("Write", _) => "write".into(),
            _ => return Effects::Native,
        };
        listed.extend((!listed.contains(&text)).then_some(text));
    }
    match () {
        () if parts.has("MemoryEffectOpInterface") => Effects::Native,
        () if !listed.is_empty() => Effects::Listed(listed),
        () if parts.has("HasRecursiveMemoryEffects") && !parts.record.args("regions").is_empty() => {
            Effects::Transparent
        }
        () if stated.is_empty() => Effects::Unstated,
        () => Effects::None,
    }
}

/// Whether it is an interface that belongs to a dialect or a project, and not to MLIR's core.
fn is_own_interface(record: &Record) -> bool {
    record.is("OpInterface") && !plain(record.text("cppNamespace")).is_empty()
}

/// Those without which valid text would be refused.
pub(super) fn structural(parts: &Parts) -> Vec<&'static str> {
    let has_regions = !parts.record.args("regions").is_empty();
    let is_isolated = has_regions && (parts.has("IsIsolatedFromAbove") || parts.has("SymbolTable"));
    let is_one_block = parts.has("SingleBlock") || parts.has("NoTerminator");
    // Where C++ tells which regions are graphs, any may be.
    let is_graph = has_regions && (parts.has("HasOnlyGraphRegion") || parts.has("RegionKindInterface") && is_one_block);
    let branches = !parts.record.args("successors").is_empty();
    let varying = || parts.with_role(Role::Operand).filter(|operand| operand.arity != Arity::One);
    let traits = [
        ("terminator", parts.has("IsTerminator") || branches),
        ("opaque_branch", branches),
        ("opaque_interfaces", has_regions && parts.traits.iter().any(is_own_interface)),
        ("isolated", is_isolated),
        ("graph", is_graph),
        ("no_terminator", has_regions && parts.has("NoTerminator") && !is_graph),
        ("single_block", has_regions && parts.has("SingleBlock") && !parts.has("NoTerminator") && !is_graph),
        ("symbol", parts.has("SymbolOpInterface") && parts.named("sym_name").is_some()),
        ("symbol_table", has_regions && parts.has("SymbolTable")),
        ("same_length", varying().count() > 1 && !parts.has("AttrSizedOperandSegments")),
    ];
    traits.into_iter().filter_map(|(name, has_it)| has_it.then_some(name)).collect()
}

impl<'a> Reader<'a> {
    pub(super) fn add_traits(&mut self, parts: &Parts<'a>, item: &mut Item) {
        let (mut traits, effects) = (Vec::new(), effects(parts));
        let arities = |role| parts.with_role(role).map(|part| part.arity).collect::<Vec<_>>();
        let is_constant = parts.has("ConstantLike")
            && (&arities(Role::Operand)[..], arities(Role::Attr).len(), &arities(Role::Result)[..])
                == (&[], 1, &[Arity::One]);
        // Its folder is C++. One that does not give its attribute would have that called or typed otherwise.
        let is_value =
            |attr: &Part| attr.name == "value" || plain(attr.constraint.text("storageType")).ends_with("ElementsAttr");
        let is_constant = is_constant
            && (parts.with_role(Role::Attr).all(is_value) || parts.traits.iter().any(|one| one.is("AllTypesMatch")));
        if parts.has("ConstantLike") && !is_constant {
            item.lose(Reason::Folder, "the value that it has as a constant");
        }
        traits.extend(is_constant.then_some("constant"));
        match &effects {
            Effects::None => traits
                .extend(["pure"].into_iter().chain(parts.has("AlwaysSpeculatableImplTrait").then_some("speculatable"))),
            Effects::Transparent => traits.push("transparent"),
            Effects::Native => item.lose(Reason::Effects, "its effects are C++, or none that a declaration can state"),
            Effects::Listed(_) | Effects::Unstated => {}
        }
        let commutes = matches!(arities(Role::Operand)[..], [Arity::One, Arity::One] | [Arity::Variadic]);
        traits.extend((parts.has("IsCommutative") && commutes).then_some("commutative"));
        traits.extend(structural(parts));
        if !traits.is_empty() {
            item.require(format!("traits {}", traits.join(", ")));
        }
        if let Effects::Listed(listed) = effects {
            item.offer(format!("effects {}", listed.join(", ")), Reason::Effects);
        }
        if is_constant && parts.record.def("opDialect").is_some_and(|dialect| dialect.flag("hasConstantMaterializer")) {
            self.output.add_constant_op(self.dialect, &parts.name());
        }
        self.add_parents(parts, item);
        self.add_checks(parts, item);
    }

    fn add_parents(&mut self, parts: &Parts<'a>, item: &mut Item) {
        let Some(classes) = parts.native_trait("HasParent") else { return };
        let parents: Option<Vec<_>> =
            classes.split(',').map(|class| self.op_of_class(class).and_then(|op| self.op_reference(op))).collect();
        match parents {
            Some(parents) => item.offer(format!("parent {}", joined(parents, ", ")), Reason::Checks),
            None => item.lose(Reason::Checks, format!("that its parent is {classes}")),
        }
    }

    fn add_checks(&mut self, parts: &Parts<'a>, item: &mut Item) {
        let holes = super::holes(parts);
        for &one in &parts.traits {
            let name = one.text("trait").split('<').next().unwrap_or_default();
            if one.is("PredOpTrait") && !one.is("AllTypesMatch") && !one.is("TypesMatchWith") {
                let condition = self.predicate(one, &holes);
                if !condition.term.is(true) {
                    item.offer(requirement(&condition.term, one.text("summary")), Reason::Checks);
                }
                if condition.is_partial {
                    item.lose(Reason::Checks, one.text("summary"));
                }
            } else if matches!(name, "IsInvolution" | "IsIdempotent") {
                item.lose(Reason::Folder, format!("the folding of {name}"));
            } else if one.is("NativeOpTrait") && !(is_mlir_trait(one) && UNDERSTOOD.contains(&name)) {
                item.lose(Reason::Checks, name);
            }
        }
        let is_whole = parts.has("SameOperandsAndResultElementType");
        if (is_whole || parts.has("SameOperandsElementType")) && !parts.has("SameOperandsAndResultType") {
            let values =
                parts.all.iter().filter(|part| part.role == Role::Operand || is_whole && part.role == Role::Result);
            let names: Vec<&str> = values.filter(|part| part.arity == Arity::One).map(|part| &*part.name).collect();
            let test = Term::all(
                names.windows(2).map(|pair| Term::test(format!("element(${}) == element(${})", pair[0], pair[1]))),
            );
            if !test.is(true) {
                item.offer(requirement(&test, "its values have one element type"), Reason::Checks);
            }
        }
        if parts.record.flag("hasVerifier") || parts.record.flag("hasRegionVerifier") {
            item.lose(Reason::Checks, "its verifier");
        }
    }
}
