//! The attributes and the properties of ops: which kind each is, and how its values are written.

use crate::cpp::syntax::{self, Cpp, plain};
use crate::cpp::term::{Kind, Term, joined};
use crate::enums::{case_name, is_enum};
use crate::parametrics::{bracketed_key, enum_storage};
use crate::records::Record;
use crate::{Reader, quoted};

/// What expressions see of an attribute. A string is the type of its numbers, or the name of its enum.
#[derive(Clone, PartialEq)]
pub(crate) enum Repr {
    /// The attribute itself.
    Any,
    Int(String),
    Float(String),
    Bool,
    Unit,
    Text,
    Symbol,
    Type,
    Ints(String),
    List(Box<Self>),
    Enum(String),
}

/// How ODS prints an attribute that a format names, given how a bare variable would be printed here.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spelling {
    Same,
    /// As in a dictionary.
    Qualified,
    /// Without its name, but in its brackets.
    Stripped,
    /// Flags in quotes, if there are several.
    Word,
    SymbolName,
    SymbolPath,
    /// In a way that no format has.
    Unknown,
}

#[derive(Clone)]
pub(crate) struct Attr<'a> {
    /// As a declaration has it.
    pub kind: String,
    pub repr: Repr,
    pub spelling: Spelling,
    /// Whether all that are of this kind pass the test of the record that it is made of.
    pub is_exact: bool,
    cases: Option<Record<'a>>,
}

impl Repr {
    /// What its accessor gives.
    pub(crate) fn plain(&self) -> Option<Kind> {
        Some(match self {
            Self::Int(_) => Kind::Int,
            Self::Bool => Kind::Bool,
            Self::Text | Self::Symbol => Kind::Text,
            Self::Type => Kind::Type,
            Self::Ints(_) => Kind::Int.list(),
            Self::List(item) => Kind::Attr((**item).clone()).list(),
            Self::Any | Self::Float(_) | Self::Unit | Self::Enum(_) => return None,
        })
    }

    /// Its class in C++.
    pub(crate) fn class(&self) -> Option<String> {
        let class = match self {
            Self::Int(_) => "IntegerAttr",
            Self::Float(_) => "FloatAttr",
            Self::Text => "StringAttr",
            Self::Type => "TypeAttr",
            Self::List(_) => "ArrayAttr",
            Self::Ints(ty) => return Some(format!("Dense{}ArrayAttr", ty.to_uppercase())),
            _ => return None,
        };
        Some(class.into())
    }

    pub(crate) fn reads_absent_as_false(&self) -> bool {
        matches!(self, Self::Bool | Self::Unit)
    }

    /// `term`, which is of this kind, where an attribute of any kind is wanted.
    pub(crate) fn as_any(&self, term: &str) -> Option<String> {
        Some(match self {
            Self::Float(ty) if !term.starts_with('$') => format!("constant({term}, {ty})"),
            Self::Any | Self::Float(_) | Self::Bool | Self::Text | Self::Type => term.into(),
            Self::Int(ty) => format!("int_attr({term}, {ty})"),
            Self::Ints(ty) => format!("dense_array({term}, {ty})"),
            Self::Symbol => format!("symbol_ref({term})"),
            Self::List(item) => format!("array_attr([{} for $item in {term}])", item.as_any("$item")?),
            Self::Unit | Self::Enum(_) => return None,
        })
    }
}

impl<'a> Attr<'a> {
    pub(crate) fn new(kind: impl Into<String>, repr: Repr) -> Self {
        Self { kind: kind.into(), repr, spelling: Spelling::Same, is_exact: true, cases: None }
    }

    pub(crate) fn of_enum(name: String, info: Record<'a>) -> Self {
        Self { cases: Some(info), ..Self::new(name.clone(), Repr::Enum(name)) }
    }

    fn spelled(self, spelling: Spelling) -> Self {
        Self { spelling, ..self }
    }

    fn loose(self) -> Self {
        Self { is_exact: false, ..self }
    }

    /// The value that the C++ literal `text` gives it.
    pub(crate) fn literal(&self, text: &str) -> Option<String> {
        self.value(&syntax::parse(text)?)
    }

    fn value(&self, cpp: &Cpp) -> Option<String> {
        Some(match (&self.repr, cpp) {
            (Repr::Int(_), Cpp::Int(value)) => value.to_string(),
            (Repr::Int(ty), Cpp::Unary("-", value)) if !ty.starts_with('u') => format!("-{}", self.value(value)?),
            (Repr::Float(_), Cpp::Unary("-", value)) => format!("-{}", self.value(value)?),
            (Repr::Float(_), Cpp::Float(value)) => value.clone(),
            (Repr::Float(_), Cpp::Int(value)) => format!("{value}.0"),
            (Repr::Bool | Repr::Unit, Cpp::Name(name)) if matches!(&*name.path, "true" | "false") => name.path.clone(),
            (Repr::Bool, Cpp::Int(value)) => (*value != 0).to_string(),
            (Repr::Text, Cpp::Text(text)) if quoted(text)[1..] == format!("{text}\"") => quoted(text),
            (Repr::Ints(ty), Cpp::Braces(items)) => Self::new("", Repr::Int(ty.clone())).values(items)?,
            (Repr::List(item), Cpp::Braces(items)) => Self { repr: (**item).clone(), ..self.clone() }.values(items)?,
            (Repr::Enum(_), Cpp::Name(name)) => {
                let symbol = name.path.rsplit("::").next()?;
                case_name(self.cases?.defs("enumerants").find(|case| case.text("symbol") == symbol)?)
            }
            _ => return None,
        })
    }

    fn values(&self, items: &[Cpp]) -> Option<String> {
        Some(format!("[{}]", joined(items.iter().map(|item| self.value(item)).collect::<Option<Vec<_>>>()?, ", ")))
    }
}

/// `record` and those that it wraps, as `OptionalAttr` and `ConfinedAttr` do.
pub(crate) fn layers(record: Record<'_>) -> impl Iterator<Item = Record<'_>> {
    std::iter::successors(Some(record), |outer| outer.def("baseAttr").or(outer.def("baseProperty")))
}

/// The type of the numbers in an attribute, if it is fixed.
fn number_type(record: Record) -> Option<String> {
    let ty = record.def("valueType")?;
    let prefixes = [("I", "i"), ("SI", "si"), ("UI", "ui"), ("F", "f")];
    match prefixes.into_iter().find(|(class, _)| ty.is(class)) {
        Some((_, prefix)) => Some(format!("{prefix}{}", ty.field("bitwidth").int()?)),
        None => (ty.name() == "Index").then(|| "index".into()),
    }
}

impl<'a> Reader<'a> {
    pub(crate) fn attr(&mut self, record: Record<'a>) -> Attr<'a> {
        let base = layers(record).last().unwrap_or(record);
        let unknown = Attr::new("attr", Repr::Any).loose();
        if base.is("Property") {
            return property(base).unwrap_or(unknown.spelled(Spelling::Unknown));
        } else if base.is("AttrDef") {
            return self.declared_attr(base).unwrap_or(unknown);
        } else if is_enum(base) {
            let number = number_type(base).map_or(unknown, |ty| Attr::new(ty.clone(), Repr::Int(ty)).loose());
            let spelling = if base.field("separator").text().is_some() { Spelling::Word } else { Spelling::Same };
            return self
                .enumeration(base, None)
                .map_or(number.spelled(Spelling::Unknown), |name| Attr::of_enum(name, base).spelled(spelling));
        }
        let storage = plain(base.text("storageType"));
        let attr = match (&*storage, number_type(base)) {
            ("UnitAttr", _) => Attr::new("unit", Repr::Unit),
            ("BoolAttr", _) => Attr::new("bool", Repr::Bool),
            ("IntegerAttr", Some(ty)) if ty == "i1" => Attr::new("bool", Repr::Bool),
            ("IntegerAttr", Some(ty)) => Attr::new(ty.clone(), Repr::Int(ty)),
            ("FloatAttr", Some(ty)) => Attr::new(ty.clone(), Repr::Float(ty)),
            ("StringAttr", _) if base.name() == "SymbolNameAttr" => {
                Attr::new("string", Repr::Text).spelled(Spelling::SymbolName)
            }
            ("StringAttr", _) if base.def("valueType").is_some() => Attr::new("string", Repr::Text),
            ("FlatSymbolRefAttr", _) => Attr::new("symbol", Repr::Symbol),
            ("SymbolRefAttr", _) => unknown.spelled(Spelling::SymbolPath),
            ("TypeAttr", _) => Attr::new("type", Repr::Type),
            ("DenseI8ArrayAttr" | "DenseI16ArrayAttr" | "DenseI32ArrayAttr" | "DenseI64ArrayAttr", _) => {
                let ty = storage["Dense".len()..storage.len() - "ArrayAttr".len()].to_lowercase();
                Attr::new(format!("array<{ty}>"), Repr::Ints(ty))
            }
            ("DenseBoolArrayAttr", _) => Attr::new("array<i1>", Repr::Ints("i1".into())),
            ("DenseF32ArrayAttr" | "DenseF64ArrayAttr", _) => unknown.spelled(Spelling::Unknown),
            ("ArrayAttr", _) => self.list_attr(base),
            ("IntegerAttr" | "FloatAttr" | "TypedAttr", _) => Attr::new("const", Repr::Any).loose(),
            (elements, _) if elements.ends_with("ElementsAttr") => Attr::new("const", Repr::Any).loose(),
            (class, _) => {
                match self.record_of_class(class, "AttrDef").and_then(|declared| self.declared_attr(declared)) {
                    Some(declared) => declared.loose(),
                    None => Attr { is_exact: base.name() == "AnyAttr", ..unknown },
                }
            }
        };
        // MLIR's own records test for no more than their kinds, but for the types that a `TypeAttr` may hold.
        let is_plain =
            base.place().0 == "CommonAttrConstraints.td" && (attr.repr != Repr::Type || base.name() == "TypeAttr");
        Attr { is_exact: attr.is_exact && (is_plain || base.is("TypedArrayAttrBase")), ..attr }
    }

    fn list_attr(&mut self, array: Record<'a>) -> Attr<'a> {
        let item = array.def("elementAttr").map(|item| self.attr(item)).filter(|item| item.repr != Repr::Unit);
        let item = item.unwrap_or(Attr::new("attr", Repr::Any));
        Attr {
            kind: format!("list<{}>", item.kind),
            repr: Repr::List(Box::new(item.repr)),
            spelling: Spelling::Qualified,
            ..item
        }
    }

    pub(crate) fn declared_attr(&mut self, declared: Record<'a>) -> Option<Attr<'a>> {
        let name = self.parametric(declared)?;
        Some(match (enum_storage(declared), declared.def("enum")) {
            (Some(storage), Some(info))
                if name != format!("{}.{}", crate::dialect_of(declared), declared.text("mnemonic")) =>
            {
                Attr::of_enum(name, info).spelled(if storage.ends_with('>') {
                    Spelling::Same
                } else {
                    Spelling::Stripped
                })
            }
            _ if self.output.given(&bracketed_key(&name)).is_some() => {
                Attr::new(name, Repr::Any).spelled(Spelling::Stripped)
            }
            _ => Attr::new(name, Repr::Any),
        })
    }

    /// The value of a `ConstantAttr` or of the case of an enum.
    pub(crate) fn constant_attr(&mut self, constant: Record<'a>) -> Option<Term> {
        if let Some(case) = constant.def("enumCase").or(Some(constant)).filter(|case| !case.text("symbol").is_empty()) {
            return Some(Term::atom(case_name(case), Kind::Attr(Repr::Enum(String::new()))));
        }
        let (base, value) = (constant.def("attr")?, constant.text("value"));
        let attr = self.attr(base);
        match attr.literal(value) {
            Some(literal) => Some(Term::atom(literal, Kind::Attr(attr.repr))),
            None => self.translate(&base.text("constBuilderCall").replace("$0", value), &Vec::new()),
        }
    }
}

fn property(record: Record<'_>) -> Option<Attr<'_>> {
    Some(match &*plain(record.text("storageType")) {
        _ if record.name() == "UnitProp" => Attr::new("unit", Repr::Unit),
        "bool" => Attr::new("bool", Repr::Bool),
        "string" => Attr::new("string", Repr::Text),
        "int32_t" => Attr::new("i32", Repr::Int("i32".into())),
        "int64_t" => Attr::new("i64", Repr::Int("i64".into())),
        _ => return None,
    })
}
