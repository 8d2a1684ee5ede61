//! The types and the attributes that a dialect defines. One whose text is not certain is `native`, and so kept as text.

use heck::ToUpperCamelCase;

use crate::assembly::{self, Element, Writer};
use crate::attrs::{Attr, Repr};
use crate::cpp::syntax::plain;
use crate::cpp::term::{Kind, joined};
use crate::output::{Item, Reason, Sort};
use crate::records::{Init, Record};
use crate::{Reader, dialect_of, is_mnemonic, is_word};

struct Param {
    name: String,
    declaration: String,
    repr: Repr,
    is_optional: bool,
    /// Whether it is the type that follows an attribute.
    is_own_type: bool,
}

/// How an `EnumAttr` is stored, if it has one of the two usual formats.
pub(crate) fn enum_storage(attr: Record) -> Option<String> {
    let (dialect, mnemonic) = (dialect_of(attr), attr.text("mnemonic"));
    let format: String = attr.def("enum").map(|_| attr.text("assemblyFormat").split_whitespace().collect())?;
    match &*format {
        "`<`$value`>`" => Some(format!("#{dialect}.{mnemonic}")),
        "$value" => Some(format!("#{dialect}<{mnemonic}>")),
        _ => None,
    }
}

/// The key under which it is noted that the text of the attribute `name` is in brackets other than angled ones.
pub(crate) fn bracketed_key(name: &str) -> String {
    format!("bracketed {name}")
}

/// The same for that the type `name` has its parameters declared.
fn declared_key(name: &str) -> String {
    format!("declared {name}")
}

impl<'a> Reader<'a> {
    pub(crate) fn parametric_of_class(&mut self, class: &str, is_type: bool) -> Option<String> {
        let declared = self.record_of_class(class, if is_type { "TypeDef" } else { "AttrDef" })?;
        self.parametric(declared).filter(|_| enum_storage(declared).is_none())
    }

    /// The constructor of the type `class`, if that takes `count` arguments just as its default builder does.
    pub(crate) fn constructor_of_class(&mut self, class: &str, count: usize) -> Option<String> {
        let declared = self.record_of_class(class, "TypeDef")?;
        let params = declared.args("parameters");
        let has_default =
            |&(param, _): &(Init, _)| param.def().is_some_and(|param| !param.text("defaultValue").is_empty());
        let is_plain = params.len() == count && !declared.flag("skipDefaultBuilders")
            || count == 0 && params.iter().all(has_default);
        self.parametric(declared)
            .filter(|_| is_plain && !declared.flag("hasCustomAssemblyFormat") || count + params.len() == 0)
    }

    /// The parameter that the generated method `getter` of the type `class` gives, if rules can read it.
    pub(crate) fn parameter_of_class(&mut self, class: &str, getter: &str) -> Option<(String, Kind)> {
        let declared = self.record_of_class(class, "TypeDef").filter(|declared| declared.flag("genAccessors"))?;
        let name = self.parametric(declared)?;
        self.output.given(&declared_key(&name))?;
        let is_it = |name: &str| getter.strip_prefix("get") == Some(&name.to_upper_camel_case());
        let (param, name) = declared.args("parameters").into_iter().find(|(_, name)| name.is_some_and(is_it))?;
        let (class, param) = (cpp_type(param), self.param(param, name?).filter(|param| !param.is_optional)?);
        let kind = match param.repr {
            Repr::Int(ty) if ty.starts_with('u') => return None,
            repr if class.ends_with("Attr") => Kind::Attr(repr),
            Repr::List(item) if !class.ends_with("Attr>") => item.plain()?.list(),
            repr => repr.plain()?,
        };
        Some((param.name, kind))
    }

    /// The name in rules of a `TypeDef` or an `AttrDef`, or of the enum that it is.
    pub(crate) fn parametric(&mut self, declared: Record<'a>) -> Option<String> {
        let (is_type, dialect, mnemonic) = (declared.is("TypeDef"), dialect_of(declared), declared.text("mnemonic"));
        let (name, sign) = (format!("{dialect}.{mnemonic}"), if is_type { '!' } else { '#' });
        let key = format!("{sign}{name}");
        if let Some(known) = self.output.given(&key).or(self.catalogue.enums.get(&key)) {
            return Some(known.clone()).filter(|known| !known.is_empty());
        } else if self.catalogue.parametrics.contains(&key) {
            return Some(name);
        } else if !is_mnemonic(mnemonic) || dialect == "builtin" {
            return None;
        }
        // While it is being read, a parameter that holds another of its kind is just a type or an attribute.
        self.output.give(key.clone(), "");
        let name = self.in_dialect_of(declared, |reader| {
            let as_enum = enum_storage(declared).zip(declared.def("enum"));
            let as_enum = as_enum.and_then(|(storage, info)| reader.enumeration(info, Some(&storage)));
            as_enum.or_else(|| {
                let item = reader.parametric_item(declared, is_type);
                Some(reader.output.add(item))
            })
        })?;
        self.output.give(key, &name);
        Some(name)
    }

    fn parametric_item(&mut self, declared: Record<'a>, is_type: bool) -> Item {
        let (sort, keyword, name) = (
            if is_type { Sort::Type } else { Sort::Attr },
            if is_type { "type" } else { "attr" },
            declared.text("mnemonic"),
        );
        let class_of = |&(param, _): &(Init, _)| {
            let class = cpp_type(param);
            plain(class.trim_end_matches('>').rsplit('<').next().unwrap_or_default())
        };
        let classes: Vec<String> = declared.args("parameters").iter().map(class_of).collect();
        let item = Item {
            parts: classes.iter().filter_map(|class| Some(self.param_kind(class)?.kind)).collect(),
            doc: declared.text("summary").into(),
            ..Item::new(sort, self.dialect, name, format!("{keyword} {name}"))
        };
        let native = |reason, detail: &str| {
            let mut native = Item { head: format!("native {keyword} {name};"), ..item.clone() };
            native.lose(reason, detail);
            native
        };
        let (written, format) = (declared.args("parameters"), declared.text("assemblyFormat"));
        let shown = |&(param, name): &(Init, Option<&str>)| format!("{} {}", cpp_type(param), name.unwrap_or_default());
        let signature = format!("its parameters are ({})", joined(written.iter().map(shown), ", "));
        if declared.flag("hasCustomAssemblyFormat") || format.is_empty() && !written.is_empty() {
            return native(Reason::NativeText, &signature);
        }
        let params: Option<Vec<Param>> = written.iter().map(|&(param, name)| self.param(param, name?)).collect();
        let (Some(params), Some(elements)) = (params, assembly::parse(format)) else {
            let unknown =
                written.iter().filter(|&&(param, name)| name.and_then(|name| self.param(param, name)).is_none());
            let unknown = joined(unknown.map(shown), ", ");
            return native(Reason::NativeText, &format!("that of ({unknown}) in {format}, and {signature}"));
        };
        let mut writer = Writer::new();
        if write(&mut writer, &elements, &params).is_err() {
            return native(Reason::Format, &format!("{format}, and {signature}"));
        }
        if !is_type && writer.text.starts_with(['(', '[', '{']) && writer.text.ends_with([')', ']', '}']) {
            self.output.give(bracketed_key(&item.full_name()), "");
        }
        if is_type {
            self.output.give(declared_key(&item.full_name()), "");
        }
        let mut item = Item { fallback: Some(Box::new(native(Reason::Format, format))), ..item.clone() };
        for run in params.chunk_by(|a, b| !a.is_own_type && !b.is_own_type) {
            let keyword = if run[0].is_own_type { "type" } else { "params" };
            item.require(format!("{keyword} {}", joined(run.iter().map(|param| &param.declaration), ", ")));
        }
        if declared.flag("genMnemonicAlias") && is_word(name) {
            item.require(format!("alias {name}"));
        }
        match writer.text.is_empty() {
            true if item.clauses.is_none() => item.head += ";",
            true => {}
            false => item.require(format!("format \"{}\"", writer.text)),
        }
        if declared.flag("genVerifyDecl") {
            item.lose(Reason::Checks, "its verifier");
        }
        item
    }

    fn param(&mut self, param: Init<'a>, name: &str) -> Option<Param> {
        let (record, class) = (param.def(), cpp_type(param));
        let is = |wanted| record.is_some_and(|record| record.is(wanted));
        if is("AttributeSelfTypeParameter") {
            return Some(Param {
                name: name.into(),
                declaration: format!("${name}: Any"),
                repr: Repr::Type,
                is_optional: false,
                is_own_type: true,
            });
        }
        let text = |field| record.map_or("", |record| record.text(field));
        let has_own_text = !text("parser").is_empty() || !text("printer").is_empty();
        let inner = |wrapper: &str| class.strip_prefix(wrapper)?.strip_prefix('<')?.strip_suffix('>').map(plain);
        let attr = match (inner("ArrayRef").or(inner("SmallVector")), inner("optional")) {
            _ if has_own_text && !is("EnumParameter") && !is("StringRefParameter") => return None,
            (Some(item), _) => {
                let item = self.param_kind(&item)?;
                Attr::new(format!("list<{}>", item.kind), Repr::List(Box::new(item.repr)))
            }
            (_, Some(item)) => self.param_kind(&item)?,
            _ => self.param_kind(&class)?,
        };
        let (default, is_list) = (plain(text("defaultValue")), matches!(attr.repr, Repr::List(_)));
        let is_nothing = default == format!("{class}()") || default == "nullopt";
        let declaration = match &attr.repr {
            _ if default.is_empty() => format!("${name}: {}", attr.kind),
            _ if is_nothing && is_list => format!("${name}: {} = []", attr.kind),
            Repr::Int(_) if is_nothing && inner("optional").is_none() => format!("${name}: {} = 0", attr.kind),
            Repr::Bool if is_nothing && !class.ends_with("Attr") && inner("optional").is_none() => {
                format!("${name}: bool = false")
            }
            _ if is_nothing => format!("${name}?: {}", attr.kind),
            _ => format!("${name}: {} = {}", attr.kind, attr.literal(&default)?),
        };
        let is_optional = declaration.contains("?:");
        is_word(name).then(|| Param {
            name: name.into(),
            declaration,
            repr: attr.repr,
            is_optional,
            is_own_type: false,
        })
    }

    /// For a class that ODS prints by itself.
    fn param_kind(&mut self, class: &str) -> Option<Attr<'a>> {
        let int = |ty: &str| Attr::new(ty, Repr::Int(ty.into()));
        Some(match class {
            "int" | "int32_t" => int("i32"),
            "unsigned" | "unsigned int" | "uint32_t" => int("ui32"),
            "int64_t" => int("i64"),
            "uint64_t" | "size_t" => int("ui64"),
            "int16_t" => int("i16"),
            "uint16_t" => int("ui16"),
            "bool" | "BoolAttr" => Attr::new("bool", Repr::Bool),
            "StringRef" | "string" | "StringAttr" => Attr::new("string", Repr::Text),
            "FlatSymbolRefAttr" => Attr::new("symbol", Repr::Symbol),
            "DenseI32ArrayAttr" => Attr::new("array<i32>", Repr::Ints("i32".into())),
            "DenseI64ArrayAttr" => Attr::new("array<i64>", Repr::Ints("i64".into())),
            "IntegerAttr"
            | "FloatAttr"
            | "TypedAttr"
            | "ElementsAttr"
            | "DenseElementsAttr"
            | "DenseIntElementsAttr" => Attr::new("const", Repr::Any),
            "Attribute" | "ArrayAttr" | "DictionaryAttr" | "SymbolRefAttr" | "AffineMapAttr" | "DistinctAttr" => {
                Attr::new("attr", Repr::Any)
            }
            "Type" | "TypeAttr" | "ShapedType" | "TensorType" | "RankedTensorType" | "MemRefType" | "VectorType"
            | "IntegerType" | "FloatType" | "FunctionType" => Attr::new("type", Repr::Type),
            _ if let Some(declared) = self.record_of_class(class, "TypeDef") => {
                Attr::new(self.parametric(declared)?, Repr::Type)
            }
            _ if let Some(declared) = self.record_of_class(class, "AttrDef") => {
                self.declared_attr(declared).filter(|attr| attr.spelling == crate::attrs::Spelling::Same)?
            }
            _ => {
                let info = self.record_of_class(class, "EnumInfo").or(self.record_of_class(class, "EnumAttrInfo"))?;
                Attr::of_enum(self.enumeration(info, None)?, info)
            }
        })
    }
}

fn cpp_type(param: Init) -> String {
    plain(param.text().or(param.def().map(|record| record.text("cppType"))).unwrap_or_default())
}

fn write(writer: &mut Writer, elements: &[Element], params: &[Param]) -> Result<(), ()> {
    let shown = || params.iter().filter(|param| !param.is_own_type);
    for element in elements {
        match element {
            Element::Literal(literal) => writer.literal(literal).ok_or(())?,
            Element::Variable(name) => writer.piece(&format!("${name}")),
            Element::Anchor(inner) => write(writer, std::slice::from_ref(inner), params)?,
            Element::Group(then, otherwise) => {
                writer.group(then, otherwise, &mut |writer, run| write(writer, run, params))?
            }
            _ if element.args_of("params").is_some() => {
                writer.piece(&joined(shown().map(|param| format!("${}", param.name)), ", "))
            }
            _ if let Some([Element::Variable(name)]) = element.args_of("qualified") => {
                writer.piece(&format!("qualified-attr(${name})"))
            }
            _ if let Some(args) = element.args_of("struct") => {
                let find = |arg: &Element| shown().find(|param| *arg == Element::Variable(param.name.clone()));
                let fields: Vec<&Param> = match args {
                    [all] if all.args_of("params").is_some() => shown().collect(),
                    _ => args.iter().map(find).collect::<Option<_>>().ok_or(())?,
                };
                // ODS puts no brackets around a list there.
                if fields.iter().any(|param| matches!(param.repr, Repr::List(_))) {
                    return Err(());
                }
                if !fields.is_empty() {
                    let names = joined(fields.iter().map(|param| format!("${}", param.name)), ", ");
                    writer.piece(&format!("key-values({names})"));
                }
            }
            _ => return Err(()),
        }
    }
    Ok(())
}
