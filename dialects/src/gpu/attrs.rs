//! Targets, objects and ranges. Each is stored as the text that MLIR prints for it, and read again on demand.

use mg_ir::rt::Parser;
use mg_ir::{Attr, AttrKind, Diagnostic, Name, Opaque, Type};

use crate::Result;

/// `#dialect.body`
fn text_attr(dialect: &str, body: &str) -> Attr {
    Attr::new(AttrKind::Opaque(Opaque { dialect: Name::new(dialect), body: Name::new(body), aliases: &[] }, None))
}

/// What `parse` makes of the text after `#dialect.mnemonic`.
fn read<T>(attr: Attr, dialect: &str, mnemonic: &str, parse: fn(&mut Parser) -> Result<T>) -> Option<T> {
    let AttrKind::Opaque(opaque, _) = attr.kind() else { return None };
    let body = opaque.dialect.is(dialect).then_some(opaque.body)?;
    Parser::reread(body, |parser| parser.expect(mnemonic).and_then(|()| parse(parser))).ok()
}

fn string(parser: &mut Parser) -> Result<Name> {
    parser.optional_string().ok_or_else(|| parser.error("expected a string"))
}

fn dictionary(parser: &mut Parser) -> Result<Attr> {
    if parser.at("{") { parser.attr() } else { Err(parser.error("expected a dictionary")) }
}

/// `#nvvm.target`: the GPU that a module is compiled for, and how.
#[derive(Clone, Debug, PartialEq)]
pub struct NvvmTarget {
    /// `O`, from 0 to 3.
    pub opt_level: u8,
    pub triple: String,
    pub chip: String,
    pub features: String,
    /// A dictionary.
    pub flags: Option<Attr>,
    /// The files of LLVM bitcode to link.
    pub link: Vec<String>,
    pub verify_target: bool,
}

impl Default for NvvmTarget {
    fn default() -> Self {
        Self {
            opt_level: 2,
            triple: "nvptx64-nvidia-cuda".into(),
            chip: "sm_50".into(),
            features: String::new(),
            flags: None,
            link: Vec::new(),
            verify_target: true,
        }
    }
}

impl NvvmTarget {
    pub fn from_attr(attr: Attr) -> Option<Self> {
        read(attr, "nvvm", "target", Self::parse)
    }

    pub fn to_attr(&self) -> Attr {
        let (default, quoted) = (Self::default(), |text: &String| Attr::string(Name::new(text)).to_string());
        let link = || self.link.iter().map(quoted).collect::<Vec<_>>().join(", ");
        let given = [
            (self.opt_level != default.opt_level).then(|| format!("O = {}", self.opt_level)),
            (self.triple != default.triple).then(|| format!("triple = {}", quoted(&self.triple))),
            (self.chip != default.chip).then(|| format!("chip = {}", quoted(&self.chip))),
            (!self.features.is_empty()).then(|| format!("features = {}", quoted(&self.features))),
            self.flags.map(|flags| format!("flags = {flags}")),
            (!self.link.is_empty()).then(|| format!("link = [{}]", link())),
            (!self.verify_target).then(|| "verifyTarget = false".into()),
        ];
        match given.into_iter().flatten().collect::<Vec<_>>().join(", ").as_str() {
            "" => text_attr("nvvm", "target"),
            given => text_attr("nvvm", &format!("target<{given}>")),
        }
    }

    fn parse(parser: &mut Parser) -> Result<Self> {
        let (mut target, mut seen) = (Self::default(), Vec::new());
        if !parser.at("<") {
            return Ok(target);
        }
        parser.delimited("<", ">", |parser| {
            let keys = ["O", "triple", "chip", "features", "flags", "link", "verifyTarget"];
            let key = keys.into_iter().find(|key| !seen.contains(key) && parser.eat(key));
            let key = key.ok_or_else(|| parser.error(format!("expected one of [{}], each once", keys.join(", "))))?;
            seen.push(key);
            parser.expect("=")?;
            target.parse_value(parser, key)
        })?;
        Ok(target)
    }

    fn parse_value(&mut self, parser: &mut Parser, key: &str) -> Result<()> {
        let (at, text) = (parser.loc(), |parser: &mut Parser| string(parser).map(|text| text.to_string()));
        match key {
            "O" => self.opt_level = parser.integer::<i64>()?.try_into().unwrap_or(u8::MAX),
            "triple" => self.triple = text(parser)?,
            "chip" => self.chip = text(parser)?,
            "features" => self.features = text(parser)?,
            "flags" => self.flags = Some(dictionary(parser)?),
            "link" => self.link = parser.list("[", "]", text)?,
            _ => self.verify_target = !parser.scalar(Type::I1)?.is_zero(),
        }
        if self.opt_level > 3 {
            return Err(Diagnostic::error(at, "the optimization level must be from 0 to 3"));
        }
        if self.triple.is_empty() || self.chip.is_empty() {
            return Err(Diagnostic::error(at, format!("the {key} cannot be empty")));
        }
        Ok(())
    }
}

/// What the bytes of an [`Object`] are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// LLVM IR.
    Offload,
    /// PTX.
    Assembly,
    Binary,
    Fatbin,
}

impl Format {
    const ALL: [Self; 4] = [Self::Offload, Self::Assembly, Self::Binary, Self::Fatbin];

    /// Its word in `#gpu.object`.
    fn keyword(self) -> &'static str {
        ["offload", "assembly", "bin", "fatbin"][self as usize]
    }

    /// Its word in the options of passes.
    pub fn option(self) -> &'static str {
        ["llvm", "isa", "bin", "fatbin"][self as usize]
    }
}

/// `#gpu.object`: what a module was compiled to for one target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Object {
    pub target: Attr,
    pub format: Format,
    pub bytes: Name,
    /// A dictionary.
    pub properties: Option<Attr>,
    /// A `#gpu.kernel_table`.
    pub kernels: Option<Attr>,
}

impl Object {
    pub fn new(target: Attr, format: Format, bytes: &[u8]) -> Self {
        Self { target, format, bytes: Name::new(bytes), properties: None, kernels: None }
    }

    pub fn from_attr(attr: Attr) -> Option<Self> {
        read(attr, "gpu", "object", Self::parse)
    }

    pub fn to_attr(self) -> Attr {
        let parts = [
            Some(format!("object<{}, ", self.target)),
            self.properties.map(|properties| format!("properties = {properties}, ")),
            self.kernels
                .map(|table| format!("kernels = {}, ", table.to_string().trim_start_matches("#gpu.kernel_table"))),
            (self.format != Format::Fatbin).then(|| format!("{} = ", self.format.keyword())),
            Some(format!("{}>", Attr::string(self.bytes))),
        ];
        text_attr("gpu", &parts.into_iter().flatten().collect::<String>())
    }

    fn parse(parser: &mut Parser) -> Result<Self> {
        let labelled = |parser: &mut Parser, label, value: fn(&mut Parser) -> Result<Attr>| -> Result<_> {
            if !parser.eat(label) {
                return Ok(None);
            }
            parser.expect("=")?;
            let value = value(parser)?;
            parser.expect(",").map(|()| Some(value))
        };
        parser.expect("<")?;
        let target = parser.attr()?;
        parser.expect(",")?;
        let properties = labelled(parser, "properties", dictionary)?;
        let kernels = labelled(parser, "kernels", kernel_table)?;
        let format = Format::ALL.into_iter().find(|format| parser.eat(format.keyword()));
        format.map(|_| parser.expect("=")).transpose()?;
        let bytes = string(parser)?;
        parser.expect(">")?;
        Ok(Self { target, format: format.unwrap_or(Format::Fatbin), bytes, properties, kernels })
    }
}

/// `#gpu.kernel_table<[kernels]>`, whose name may be left out.
fn kernel_table(parser: &mut Parser) -> Result<Attr> {
    if !parser.eat("<") {
        return parser.attr();
    }
    let kernels = if parser.at(">") { String::new() } else { parser.attr()?.to_string() };
    parser.expect(">").map(|()| text_attr("gpu", &format!("kernel_table<{kernels}>")))
}

fn first_object(objects: Attr) -> Option<Object> {
    Object::from_attr(*objects.as_array()?.first()?)
}

pub fn object_text(objects: Attr) -> Option<Name> {
    first_object(objects).map(|object| object.bytes)
}

pub fn object_format(objects: Attr) -> Option<Name> {
    first_object(objects).map(|object| Name::new(object.format.option()))
}

pub(super) fn select_first() -> Attr {
    text_attr("gpu", "select_object")
}

pub(super) fn parse_gpu(parser: &mut Parser) -> Result<Option<Attr>> {
    if parser.eat("object") {
        return Object::parse(parser).map(|object| Some(object.to_attr()));
    }
    if !parser.eat("select_object") {
        return Ok(None);
    }
    if !parser.eat("<") {
        return Ok(Some(select_first()));
    }
    let choice = parser.attr()?;
    parser.expect(">").map(|()| Some(text_attr("gpu", &format!("select_object<{choice}>"))))
}

pub(super) fn parse_nvvm(parser: &mut Parser) -> Result<Option<Attr>> {
    parser.eat("target").then(|| NvvmTarget::parse(parser).map(|target| target.to_attr())).transpose()
}

/// `<type, lower, upper>`
fn parse_bounds(parser: &mut Parser) -> Result<(Type, i64, i64)> {
    parser.expect("<")?;
    let (at, ty) = (parser.loc(), parser.ty()?);
    if !ty.is_integer() {
        return Err(Diagnostic::error(at, format!("a range needs an integer type, not '{ty}'")));
    }
    let mut bound = || {
        parser.expect(",")?;
        parser.scalar(ty)?.to_i64().ok_or_else(|| Diagnostic::error(at, "the bounds of a range must fit in 64 bits"))
    };
    let bounds = (ty, bound()?, bound()?);
    parser.expect(">").map(|()| bounds)
}

/// `#llvm.constant_range<type, lower, upper>`, whose name may be left out.
pub(super) fn parse_range(parser: &mut Parser) -> Result<Attr> {
    if !parser.at("<") {
        return parser.attr();
    }
    let (ty, lower, upper) = parse_bounds(parser)?;
    Ok(text_attr("llvm", &format!("constant_range<{ty}, {lower}, {upper}>")))
}

/// The type of an `#llvm.constant_range`, its first number, and the one after its last.
pub fn range_bounds(range: Attr) -> Option<(Type, i64, i64)> {
    read(range, "llvm", "constant_range", parse_bounds)
}
