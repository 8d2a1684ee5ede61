//! The declared targets and objects, as Rust reads and makes them.

use mg_ir::{Attr, AttrKind, Name, Scalar, Type};

use crate::generated::gpu::{OBJECT_ATTR, OBJECT_FORMAT_ENUM, SELECT_OBJECT_ATTR};
use crate::generated::llvm::CONSTANT_RANGE_ATTR;
use crate::generated::nvvm::TARGET_ATTR;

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
        Self::from_params(&TARGET_ATTR.defaults()).expect("each parameter may be left out")
    }
}

impl NvvmTarget {
    pub fn from_attr(attr: Attr) -> Option<Self> {
        Self::from_params(TARGET_ATTR.in_attr(attr)?)
    }

    fn from_params(params: &[Attr]) -> Option<Self> {
        let &[level, triple, chip, features, flags, link, verify_target] = params else { return None };
        let text = |param: Attr| param.as_string().map(|text| text.to_string());
        Some(Self {
            opt_level: level.as_scalar()?.to_i64()?.try_into().ok()?,
            triple: text(triple)?,
            chip: text(chip)?,
            features: text(features)?,
            flags: flags.present(),
            link: link.as_array()?.iter().copied().map(text).collect::<Option<_>>()?,
            verify_target: !verify_target.as_scalar()?.is_zero(),
        })
    }

    pub fn to_attr(&self) -> Attr {
        let text = |text: &String| Attr::string(Name::new(text));
        TARGET_ATTR.attr(&[
            Attr::int(Type::I64, self.opt_level.into()),
            text(&self.triple),
            text(&self.chip),
            text(&self.features),
            self.flags.unwrap_or_else(Attr::absent),
            Attr::new(AttrKind::Array(&self.link.iter().map(text).collect::<Vec<_>>())),
            Scalar::bool(self.verify_target).into(),
        ])
    }
}

/// What the bytes of an [`Object`] are, in the order of `gpu.ObjectFormat`.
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
        let &[target, bytes, format, properties, kernels] = OBJECT_ATTR.in_attr(attr)? else { return None };
        let (format, bytes) = (Format::ALL[OBJECT_FORMAT_ENUM.decode(format)? as usize], bytes.as_string()?);
        Some(Self { target, format, bytes, properties: properties.present(), kernels: kernels.present() })
    }

    pub fn to_attr(self) -> Attr {
        let format = OBJECT_FORMAT_ENUM.encode(self.format as u32).expect("the cases are the same");
        let [properties, kernels] = [self.properties, self.kernels].map(|param| param.unwrap_or_else(Attr::absent));
        OBJECT_ATTR.attr(&[self.target, Attr::string(self.bytes), format, properties, kernels])
    }
}

/// The place or the target by which a `#gpu.select_object` picks an object.
pub fn selected_by(handler: Attr) -> Option<Attr> {
    SELECT_OBJECT_ATTR.in_attr(handler)?[0].present()
}

/// The type of an `#llvm.constant_range`, its first number, and the one after its last.
pub fn range_bounds(range: Attr) -> Option<(Type, i64, i64)> {
    let &[ty, lower, upper] = CONSTANT_RANGE_ATTR.in_attr(range)? else { return None };
    let bound = |param: Attr| Scalar::int(ty.as_type()?, param.as_scalar()?.to_i64()?.into()).to_i64();
    Some((ty.as_type()?, bound(lower)?, bound(upper)?))
}
