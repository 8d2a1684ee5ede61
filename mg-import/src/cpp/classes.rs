//! `isa<Class>` and `cast<Class>`, for MLIR's types and attributes and for those that records declare.

use super::syntax::Cpp;
use super::term::{Kind, Rank, Term};
use crate::Reader;
use crate::attrs::Repr;
use crate::enums::case_name;
use crate::records::Record;

/// The test for each builtin class, in which `@` is the subject.
const TYPES: &[(&str, &str)] = &[
    ("Type", "true"),
    ("IntegerType", "Integer(@)"),
    ("IndexType", "@ == index"),
    ("NoneType", "@ == none"),
    ("FloatType", "is_float(@) && !is_shaped(@)"),
    ("ComplexType", "@ is complex_type(_)"),
    ("FunctionType", "is_function(@)"),
    ("TupleType", "is_tuple(@)"),
    ("ShapedType", "is_shaped(@)"),
    ("VectorType", "is_vector(@)"),
    ("FixedVectorType", "is_vector(@) && !is_scalable(@)"),
    ("ScalableVectorType", "is_scalable(@)"),
    ("TensorType", "is_tensor(@)"),
    ("RankedTensorType", "is_tensor(@) && is_ranked(@)"),
    ("UnrankedTensorType", "is_tensor(@) && !is_ranked(@)"),
    ("BaseMemRefType", "is_memref(@)"),
    ("MemRefType", "is_memref(@) && is_ranked(@)"),
    ("UnrankedMemRefType", "is_memref(@) && !is_ranked(@)"),
];

const ATTRS: &[(&str, &str)] = &[
    ("Attribute", "true"),
    ("UnitAttr", "@ == unit"),
    ("BoolAttr", "@ is bool_attr(_)"),
    ("IntegerAttr", "is_numeric(@) && is_int(@) && !is_shaped(@)"),
    ("FloatAttr", "@ is float_attr(_, _)"),
    ("StringAttr", "@ is string_attr(_)"),
    ("TypeAttr", "@ is type_attr(_)"),
    ("ArrayAttr", "@ is array_attr(_)"),
    ("DictionaryAttr", "@ is dictionary(_, _)"),
    ("AffineMapAttr", "@ is affine_map(_, _, _)"),
    ("SymbolRefAttr", "@ is symbol_ref(_, _)"),
    ("FlatSymbolRefAttr", "@ is symbol_ref(_)"),
    ("DenseI32ArrayAttr", "@ is dense_array(_, i32)"),
    ("DenseI64ArrayAttr", "@ is dense_array(_, i64)"),
    ("ElementsAttr", "is_elements(@)"),
    ("DenseElementsAttr", "is_elements(@) && is_numeric(@)"),
    ("DenseIntElementsAttr", "is_elements(@) && is_numeric(@) && is_int(@)"),
    ("DenseFPElementsAttr", "is_elements(@) && is_numeric(@) && is_float(@)"),
    ("SplatElementsAttr", "is_elements(@) && is_numeric(@) && is_splat(@)"),
];

/// `template` with `subject` in the place of each `@`.
pub(super) fn filled(template: &str, subject: &Term, kind: Kind) -> Term {
    let has = |operators: &[&str]| operators.iter().any(|operator| template.contains(operator));
    let rank = match () {
        () if has(&[" || "]) => Rank::Or,
        () if has(&[" && "]) => Rank::And,
        () if has(&[" == ", " is ", " > ", " < ", " != "]) => Rank::Comparison,
        () => Rank::Atom,
    };
    Term { text: template.replace('@', &subject.within(Rank::Atom)), kind, rank }
}

/// `f8E5M2` for `Float8E5M2Type`.
pub(super) fn float_type(class: &str) -> Option<String> {
    let stem = class.strip_suffix("Type")?;
    let keyword = match stem {
        "BFloat16" | "BF16" => "bf16".into(),
        "FloatTF32" | "TF32" => "tf32".into(),
        _ => format!("f{}", stem.strip_prefix("Float").or(stem.strip_prefix('F'))?),
    };
    mg_ir::Type::from_keyword(keyword.as_bytes()).map(|_| keyword)
}

impl Reader<'_> {
    pub(super) fn isa(&mut self, subject: &Term, classes: &[String]) -> Option<Term> {
        let tests: Option<Vec<_>> = classes.iter().map(|class| self.is_of_class(subject, class)).collect();
        tests.filter(|tests| !tests.is_empty()).map(Term::any)
    }

    fn enum_of_class(&self, class: &str) -> Option<Record<'_>> {
        self.record_of_class(class, "EnumInfo").or_else(|| self.record_of_class(class, "EnumAttrInfo"))
    }

    /// The case that `Enum::symbol` names.
    pub(super) fn enum_case(&self, path: &str) -> Option<Term> {
        let (class, symbol) = path.rsplit_once("::")?;
        let case = self.enum_of_class(class)?.defs("enumerants").find(|case| case.text("symbol") == symbol)?;
        Some(Term::atom(case_name(case), Kind::Attr(Repr::Enum(String::new()))))
    }

    /// Whether `class` is the attribute that holds a case of some enum.
    pub(super) fn holds_enum(&self, class: &str) -> bool {
        self.record_of_class(class, "EnumAttr").is_some()
            || class.strip_suffix("Attr").and_then(|stem| self.enum_of_class(stem)).is_some()
    }

    pub(super) fn is_attr_class(&self, class: &str) -> bool {
        ATTRS.iter().any(|(own, _)| *own == class)
            || self.record_of_class(class, "AttrDef").is_some()
            || self.holds_enum(class)
    }

    fn is_of_class(&mut self, subject: &Term, class: &str) -> Option<Term> {
        let listed = |table: &[(&str, &'static str)]| {
            table.iter().find(|(own, _)| *own == class).map(|(_, test)| test.to_string())
        };
        let template = match &subject.kind {
            _ if class == "ShapedType" && self.has_own_shaped_types => return None,
            // Rules cannot read the elements of a dense attribute of complex numbers or of strings.
            _ if matches!(class, "DenseElementsAttr" | "SplatElementsAttr") && self.is_negated => return None,
            Kind::Type | Kind::Complex => (listed(TYPES)
                .or(float_type(class).map(|keyword| format!("@ == {keyword}"))))
            .or_else(|| self.parametric_of_class(class, true).map(|name| format!("@ is {name}(_...)")))?,
            Kind::Attr(Repr::Any) => listed(ATTRS)
                .or_else(|| self.parametric_of_class(class, false).map(|name| format!("@ is {name}(_...)")))?,
            Kind::Attr(repr) if repr.class().as_deref() == Some(class) => "true".into(),
            Kind::Value(_) if class == "BlockArgument" => "!present(producer(@))".into(),
            Kind::Op(_) => return self.is_op(subject, self.op_of_class(class)?),
            _ => return None,
        };
        Some(filled(&template, subject, Kind::Bool))
    }
}

/// The subject and the class, if `cpp` is a cast.
pub(super) fn as_cast(cpp: &Cpp) -> Option<(&Cpp, &str)> {
    let Cpp::Call(callee, args) = cpp else { return None };
    let (subject, name) = match (&**callee, &args[..]) {
        (Cpp::Name(name), [subject]) => (subject, name),
        (Cpp::Member(subject, name), []) => (&**subject, name),
        _ => return None,
    };
    if let ("cast", [class]) = (&*name.path, &name.args[..]) { Some((subject, class)) } else { None }
}

/// `subject`, as what the methods of `class` apply to. A cast that fails has no meaning in C++.
pub(super) fn cast(subject: Term, class: &str) -> Option<Term> {
    let view = |field: &str, repr| Term::atom(format!("{}.{field}", subject.within(Rank::Atom)), Kind::Attr(repr));
    Some(match (&subject.kind, class) {
        (Kind::Type, "ComplexType") => subject.with_kind(Kind::Complex),
        (Kind::Type, _) if TYPES.iter().any(|(own, _)| *own == class) => subject,
        (Kind::Attr(Repr::Any), "StringAttr") => view("string", Repr::Text),
        (Kind::Attr(Repr::Any), "BoolAttr") => view("bool", Repr::Bool),
        (Kind::Attr(Repr::Any), "ArrayAttr") => view("items", Repr::List(Box::new(Repr::Any))),
        (Kind::Attr(Repr::Any), "DenseI64ArrayAttr") => view("ints", Repr::Ints("i64".into())),
        (Kind::Attr(Repr::Any), "DenseI32ArrayAttr") => view("ints", Repr::Ints("i32".into())),
        (Kind::Attr(_), _) if ATTRS.iter().any(|(own, _)| *own == class) => subject,
        _ => return None,
    })
}
