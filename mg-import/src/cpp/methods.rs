//! The methods of MLIR's values, ops, types, attributes and builder.

use super::Holes;
use super::classes::{cast, filled, float_type};
use super::syntax::{Cpp, Name};
use super::term::{Kind, Origin, Rank, Term};
use crate::Reader;
use crate::attrs::Repr;

/// The methods whose translations know only MLIR's own shaped types.
const ASK_OF_SHAPED_TYPES: &[&str] = &["hasRank", "hasStaticShape"];

impl Reader<'_> {
    pub(super) fn method(&mut self, receiver: Term, name: &Name, args: &[Cpp], holes: &Holes) -> Option<Term> {
        if let (Kind::Op(target), "setAttrs" | "setDiscardableAttrs", [Cpp::Call(callee, _)]) =
            (&receiver.kind, &*name.path, args)
            && let Cpp::Member(source, getter) = &**callee
        {
            let source = self.term(source, holes)?;
            let Kind::Op(origin) = &source.kind else { return None };
            let are_discardable = match &*getter.path {
                "getDiscardableAttrDictionary" => true,
                "getAttrs" | "getAttrDictionary" => self.declares_no_attrs(origin),
                _ => false,
            };
            // On a new op, to merge attributes is to replace them.
            let text = format!("set_attrs({receiver}, discardable_attrs({source}))");
            return (are_discardable && target.is_new && self.declares_no_attrs(target) | (name.path != "setAttrs"))
                .then(|| Term::atom(text, Kind::Unknown));
        }
        if let ("cloneWith", [Cpp::Name(shape), element]) = (&*name.path, args) {
            let element = self.term(element, holes).filter(|_| shape.path == "nullopt")?;
            return type_method(&receiver, "clone", &[element]);
        }
        if let (Kind::Builder, "create", [class]) = (&receiver.kind, &*name.path, &name.args[..]) {
            return self.created(class, args, holes);
        }
        let args = self.terms(args, holes)?;
        match (&receiver.kind, &*name.path, &name.args[..]) {
            (_, "isa", classes) => self.isa(&receiver, classes),
            (_, "cast", [class]) => cast(receiver, class),
            (_, "getContext", []) => Some(Term::atom("", Kind::Builder)),
            (Kind::Builder, "getType", [class]) => self.type_of_class(class, &args),
            (Kind::Value(origin), "getDefiningOp", [class]) => {
                let record = Some(self.op_of_class(class)?.name().into());
                Some(receiver.clone().with_kind(Kind::Op(Origin { record, is_new: origin.is_new })))
            }
            (Kind::Op(origin), "hasTrait", [class]) => self.has_trait(origin, class).then(|| Term::bool(true)),
            (Kind::Type, "hasTrait", [name]) if name == "ValueSemantics" => {
                Some(filled("is_vector(@) || is_tensor(@)", &receiver, Kind::Bool))
            }
            (_, _, [_, ..]) => None,
            (Kind::Type, _, _) if self.has_own_shaped_types && ASK_OF_SHAPED_TYPES.contains(&&*name.path) => None,
            (Kind::Builder, name, _) => builder_method(name, &args),
            (Kind::Type | Kind::Complex, name, _) => type_method(&receiver, name, &args),
            (Kind::Attr(repr), name, _) if args.is_empty() => attr_method(&receiver, repr, name),
            (Kind::List(_) | Kind::Text, name, _) if args.is_empty() => list_method(&receiver, name),
            (Kind::SignedBits, name, _) if args.is_empty() => int_method(&receiver, name),
            (Kind::Bits, name, _) if args.is_empty() => bits_method(&receiver, name),
            (Kind::Op(origin), name, _) => op_method(&receiver, name, &args)
                .or_else(|| self.accessor(&receiver, origin, name).filter(|_| args.is_empty())),
            (Kind::Value(_) | Kind::Unknown, name, _) if args.is_empty() => value_method(receiver, name),
            _ => None,
        }
    }
}

fn value_method(value: Term, name: &str) -> Option<Term> {
    Some(match (name, &value.kind) {
        ("getType", _) => value.passed_to("type", Kind::Type),
        ("hasOneUse", _) => value.passed_to("one_use", Kind::Bool),
        ("use_empty", _) => value.passed_to("unused", Kind::Bool),
        ("getDefiningOp" | "getOwner", Kind::Value(origin)) => value.clone().with_kind(Kind::Op(origin.clone())),
        _ => return None,
    })
}

fn op_method(op: &Term, name: &str, args: &[Term]) -> Option<Term> {
    let part =
        |field: &str| Term::atom(format!("[$op.{field} for some($op) in [producer({op})]][0]"), Kind::VALUE.list());
    match (name, args) {
        ("getOperands", []) => Some(part("operands")),
        ("getResults", []) => Some(part("results")),
        ("getOperand", [index]) if index.kind == Kind::Int => {
            Some(Term::atom(format!("operand_of({op}, {index})"), Kind::VALUE))
        }
        ("getResult", [index]) => item(&part("results"), index),
        ("getNumOperands", []) => list_method(&part("operands"), "size"),
        ("getNumResults", []) => list_method(&part("results"), "size"),
        _ => None,
    }
}

pub(super) fn item(list: &Term, index: &Term) -> Option<Term> {
    let items = if let Kind::Attr(repr) = &list.kind { repr.plain()? } else { list.kind.clone() };
    let (Kind::List(kind), Kind::Int) = (items, &index.kind) else { return None };
    Some(Term::atom(format!("{}[{index}]", list.within(Rank::Atom)), *kind))
}

fn list_method(list: &Term, name: &str) -> Option<Term> {
    match (name, &list.kind) {
        ("size", _) => Some(list.passed_to("len", Kind::Int)),
        ("empty", _) => Some(Term::test(format!("len({list}) == 0"))),
        ("front", _) => item(list, &Term::atom("0", Kind::Int)),
        ("back", _) => item(list, &Term::atom(format!("len({list}) - 1"), Kind::Int)),
        ("getType" | "getTypes", Kind::List(item)) if matches!(**item, Kind::Value(_)) => {
            Some(list.passed_to("types", Kind::Type.list()))
        }
        _ => None,
    }
}

/// Those of `APInt` that take it as signed.
fn int_method(int: &Term, name: &str) -> Option<Term> {
    let template = match name {
        "getSExtValue" => return Some(int.clone().with_kind(Kind::Int)),
        "isZero" => "@ == 0",
        "isNegative" => "@ < 0",
        "isNonNegative" => "@ > -1",
        "isStrictlyPositive" => "@ > 0",
        _ => return None,
    };
    Some(filled(template, int, Kind::Bool))
}

fn bits_method(bits: &Term, name: &str) -> Option<Term> {
    let (template, kind) = match name {
        "isZero" => ("@ == 0", Kind::Bool),
        "isOne" => ("@ == 1", Kind::Bool),
        "isAllOnes" => ("~@ == 0", Kind::Bool),
        "getSExtValue" => ("to_int(@)", Kind::Int),
        "getBitWidth" => ("width(@)", Kind::Int),
        _ => return None,
    };
    Some(filled(template, bits, kind))
}

fn attr_method(attr: &Term, repr: &Repr, name: &str) -> Option<Term> {
    Some(match (name, repr) {
        ("getType", Repr::Int(ty)) => Term::atom(ty, Kind::Type),
        ("getType", Repr::Any | Repr::Float(_)) => attr.passed_to("type", Kind::Type),
        ("getInt" | "getSInt", Repr::Any) => attr.passed_to("to_int", Kind::Int),
        ("isSplat", Repr::Any) => attr.passed_to("is_splat", Kind::Bool),
        ("getNumElements", Repr::Any) => attr.passed_to("element_count", Kind::Int),
        ("getValue", Repr::Enum(_)) => attr.clone(),
        (_, Repr::Int(ty)) if ty.starts_with('u') => return None,
        ("getValue", Repr::Int(_)) => attr.clone().with_kind(Kind::SignedBits),
        ("getInt" | "getSInt" | "getValue" | "asArrayRef", _) => attr.clone().with_kind(repr.plain()?),
        _ => {
            return list_method(
                &attr.clone().with_kind(repr.plain().filter(|kind| matches!(kind, Kind::List(_) | Kind::Text))?),
                name,
            );
        }
    })
}

fn type_method(ty: &Term, name: &str, args: &[Term]) -> Option<Term> {
    let (template, kind) = match (name, args) {
        ("getElementType", []) if ty.kind == Kind::Complex => ("@.element".into(), Kind::Type),
        ("getElementType", []) => ("element(@)".into(), Kind::Type),
        ("clone" | "setElementType", [element]) if element.kind == Kind::Type => {
            (format!("with_element(@, {element})"), Kind::Type)
        }
        ("getShape", []) => ("shape(@)".into(), Kind::Int.list()),
        ("getRank", []) => ("rank(@)".into(), Kind::Int),
        ("getNumElements", []) => ("element_count(@)".into(), Kind::Int),
        ("getDimSize", [index]) if index.kind == Kind::Int => (format!("shape(@)[{index}]"), Kind::Int),
        ("getWidth" | "getIntOrFloatBitWidth" | "getElementTypeBitWidth", []) => ("width(@)".into(), Kind::Int),
        ("getInputs", []) => ("inputs(@)".into(), Kind::Type.list()),
        ("getResults", []) => ("outputs(@)".into(), Kind::Type.list()),
        ("getTypes", []) => ("members(@)".into(), Kind::Type.list()),
        (_, []) => (type_test(name)?, Kind::Bool),
        (_, [width]) => (sized_test(name, width.text.parse().ok()?)?, Kind::Bool),
        _ => return None,
    };
    let is_call = template.matches('@').count() == 1 && template.contains("(@");
    Some(filled(&template, &if is_call { ty.typed() } else { ty.clone() }, kind))
}

fn type_test(name: &str) -> Option<String> {
    let test = match name {
        "hasRank" => "is_ranked(@)",
        "hasStaticShape" => "is_static(@)",
        "isScalable" => "is_scalable(@)",
        "isIndex" => "@ == index",
        "isInteger" => "Integer(@)",
        "isSignlessInteger" | "isSignless" => "@ is int_type(_)",
        "isSignedInteger" | "isSigned" => "@ is signed_type(_)",
        "isUnsignedInteger" | "isUnsigned" => "@ is unsigned_type(_)",
        "isFloat" => "is_float(@) && !is_shaped(@)",
        "isIntOrIndex" => "is_int(@) && !is_shaped(@)",
        "isSignlessIntOrIndex" => "@ is int_type(_) || @ == index",
        "isIntOrFloat" => "Integer(@) || is_float(@) && !is_shaped(@)",
        "isSignlessIntOrFloat" => "@ is int_type(_) || is_float(@) && !is_shaped(@)",
        "isIntOrIndexOrFloat" => "(is_int(@) || is_float(@)) && !is_shaped(@)",
        _ => return float_type(&format!("{}Type", name.strip_prefix("is")?)).map(|keyword| format!("@ == {keyword}")),
    };
    Some(test.into())
}

fn sized_test(name: &str, width: u32) -> Option<String> {
    Some(match name {
        "isInteger" => format!("Integer(@) && width(@) == {width}"),
        "isSignlessInteger" => format!("@ == i{width}"),
        "isSignedInteger" => format!("@ == si{width}"),
        "isUnsignedInteger" => format!("@ == ui{width}"),
        _ => return None,
    })
}

fn builder_method(name: &str, args: &[Term]) -> Option<Term> {
    let name = name.strip_prefix("get")?;
    let attr = |arg: &Term, repr: Repr| {
        (repr.plain() == Some(arg.kind.clone())).then(|| arg.clone().with_kind(Kind::Attr(repr)))
    };
    let int_type = |stem: &str| {
        let width: u32 = stem.trim_start_matches(['S', 'U']).strip_prefix('I')?.parse().ok()?;
        Some(format!("{}{width}", stem.trim_end_matches(|c: char| c.is_ascii_digit()).to_lowercase()))
    };
    let ty = |keyword: String| Term::atom(keyword, Kind::Type);
    match (name, args) {
        ("IndexType", []) => Some(ty("index".into())),
        ("NoneType", []) => Some(ty("none".into())),
        (_, []) if let Some(stem) = name.strip_suffix("Type") => int_type(stem).or(float_type(name)).map(ty),
        ("IntegerType", [width]) => Some(ty(format!("i{}", width.text.parse::<u32>().ok()?))),
        ("IntegerType", [width, is_signed]) => {
            let sign = if is_signed.text.parse().ok()? { 's' } else { 'u' };
            Some(ty(format!("{sign}i{}", width.text.parse::<u32>().ok()?)))
        }
        ("UnitAttr", []) => Some(Term::atom("true", Kind::Attr(Repr::Unit))),
        ("BoolAttr", [value]) => attr(value, Repr::Bool),
        ("StringAttr", [value]) => attr(value, Repr::Text),
        ("IndexAttr", [value]) => attr(value, Repr::Int("index".into())),
        ("IntegerAttr", [of, value]) => int_attr(of, value),
        ("FloatAttr", [of, value]) => float_attr(of, value),
        ("ZeroAttr", [of]) if of.kind == Kind::Type => {
            Some(Term::atom(format!("constant(0, {of})"), Kind::Attr(Repr::Any)))
        }
        (_, [value]) if let Some(stem) = name.strip_suffix("IntegerAttr") => attr(value, Repr::Int(int_type(stem)?)),
        (_, [value]) if let Some(stem) = name.strip_suffix("FloatAttr") => {
            float_attr(&ty(float_type(&format!("{stem}Type"))?), value)
        }
        (_, [values]) if let Some(stem) = name.strip_suffix("ArrayAttr") => match stem.strip_prefix("Dense") {
            Some(stem) => attr(values, Repr::Ints(int_type(stem)?)),
            None => Some(values.clone().with_kind(Kind::Attr(Repr::List(Box::new(Repr::Int(int_type(stem)?))))))
                .filter(|_| values.kind == Kind::Int.list()),
        },
        _ => None,
    }
}

pub(super) fn int_attr(ty: &Term, value: &Term) -> Option<Term> {
    (ty.kind == Kind::Type && value.kind == Kind::Int)
        .then(|| Term::atom(format!("int_attr({value}, {ty})"), Kind::Attr(Repr::Any)))
}

pub(super) fn float_attr(ty: &Term, value: &Term) -> Option<Term> {
    let is_number = matches!(value.kind, Kind::Float | Kind::Int);
    (ty.kind == Kind::Type && is_number).then(|| Term::atom(format!("constant({value}, {ty})"), Kind::Attr(Repr::Any)))
}
