//! The keywords that attributes become. Each is written with a space before it. A hint that is not here is left out.

use mg_dialects::llvm;
use mg_ir::rt::AttrClass;
use mg_ir::{Attr, Ir, Name, Op};

use super::Writer;

/// An attribute of `op` that is not at its default. A lowering may have carried it over as an undeclared one.
pub(super) fn given(ir: &Ir, op: Op, name: &str) -> Option<Attr> {
    ir.def(op).slot(name.as_bytes()).and_then(|slot| ir.props(op)[slot]).or_else(|| ir.attrs(op)?.entry(name))
}

pub(super) fn number(ir: &Ir, op: Op, name: &str) -> Option<i64> {
    given(ir, op, name)?.as_scalar()?.to_i64()
}

pub(super) fn string(ir: &Ir, op: Op, name: &str) -> Option<Name> {
    given(ir, op, name)?.as_string()
}

/// The attributes of `op` that are not at their defaults, declared or not.
pub(super) fn all(ir: &Ir, op: Op) -> impl Iterator<Item = (&'static str, Attr)> {
    let declared = ir.def(op).attrs.iter().zip(ir.props(op)).filter_map(|(def, &attr)| Some((def.name, attr?)));
    declared.chain(entries(ir.attrs(op)))
}

pub(super) fn entries(dictionary: Option<Attr>) -> impl Iterator<Item = (&'static str, Attr)> {
    let entries = dictionary.and_then(Attr::as_dictionary).unwrap_or_default();
    entries.iter().filter_map(|&(name, attr)| Some((str::from_utf8(name.bytes()).ok()?, attr)))
}

/// The value of `key` in the text `a = 1 : i32, b = "two"`, without its type and its quotes.
pub(super) fn field<'t>(parameters: &'t str, key: &str) -> Option<&'t str> {
    let mut pairs = parameters.split(',').filter_map(|pair| pair.split_once('='));
    let (_, value) = pairs.find(|(name, _)| name.trim() == key)?;
    Some(value.split(':').next()?.trim().trim_matches('"'))
}

impl Writer<'_> {
    pub(super) fn unfit(&mut self, name: &str, value: Attr) -> &mut Self {
        self.refuse(format_args!("has '{name}' with the value {value}, which cannot be exported"))
    }

    /// An attribute that LLVM has no keyword for.
    pub(super) fn pair(&mut self, key: &[u8], value: &[u8]) -> &mut Self {
        self.text(" ").quoted(key).text("=").quoted(value)
    }

    /// Refuses the attributes for which MLIR would write more, by way of a dialect that is not exported.
    pub(super) fn no_foreign_attrs(&mut self, ir: &Ir, op: Op) -> &mut Self {
        let is_foreign = |&(name, attr): &(&str, Attr)| match name {
            "omp.is_target_device" => attr.as_scalar().is_none_or(|is_set| !is_set.is_zero()),
            _ => name.starts_with("rocdl.") || name == "omp.declare_target",
        };
        match entries(ir.attrs(op)).find(is_foreign) {
            Some((name, _)) => self.refuse(format_args!("has the attribute '{name}', which cannot be exported")),
            None => self,
        }
    }

    /// `keyword`, if `op` has the attribute `name`.
    pub(super) fn unit(&mut self, ir: &Ir, op: Op, name: &str, keyword: &str) -> &mut Self {
        if given(ir, op, name).is_some() { self.text(" ").text(keyword) } else { self }
    }

    /// The cases of the enum attribute `name`, unless it is at its default.
    pub(super) fn cases(&mut self, ir: &Ir, op: Op, name: &str) -> &mut Self {
        let def = ir.def(op);
        let cases = def.slot(name.as_bytes()).and_then(|slot| {
            let AttrClass::Enum(cases) = def.attrs[slot].class else { return None };
            Some(cases.spellings(cases.decode(ir.props(op)[slot]?)?))
        });
        for case in cases.into_iter().flatten().filter(|case| !case.is_empty()) {
            self.text(" ").text(case.trim_start_matches('_'));
        }
        self
    }

    /// What an instruction promises of its operands.
    pub(super) fn flags(&mut self, ir: &Ir, op: Op) -> &mut Self {
        // LLVM allows fast-math flags only where floats are computed.
        let is_float = || ir.opcode(op).name() == "llvm.fcmp" || ir.result_types(op).any(|ty| ty.element().is_float());
        for (def, _) in ir.def(op).attrs.iter().zip(ir.props(op)).filter(|(_, attr)| attr.is_some()) {
            match def.name {
                "overflowFlags" => self.cases(ir, op, def.name),
                "fastmathFlags" if is_float() => self.cases(ir, op, def.name),
                "noWrapFlags" => {
                    let has = |bit: i64| number(ir, op, def.name).is_some_and(|bits| bits & bit != 0);
                    self.text_if(has(1), " inbounds").text_if(has(2) && !has(1), " nusw").text_if(has(4), " nuw")
                }
                "isExact" => self.text(" exact"),
                "isDisjoint" => self.text(" disjoint"),
                "nonNeg" => self.text(" nneg"),
                _ => self,
            };
        }
        self
    }

    /// `align n` after `separator`. An alignment of 0 is the same as none.
    pub(super) fn alignment(&mut self, ir: &Ir, op: Op, separator: &str) -> &mut Self {
        match number(ir, op, "alignment") {
            None | Some(0) => self,
            Some(bytes @ 1..=0x1_0000_0000) if bytes.count_ones() == 1 => {
                self.text(separator).text("align ").int(bytes)
            }
            Some(bytes) => {
                self.refuse(format_args!("has the alignment {bytes}, but LLVM needs a power of 2 up to 2^32"))
            }
        }
    }

    /// The linkage and the visibility of a symbol, where they are not the defaults.
    pub(super) fn linkage(&mut self, ir: &Ir, op: Op) -> &mut Self {
        if given(ir, op, "comdat").is_some() {
            return self.refuse("has the attribute 'comdat', which cannot be exported");
        }
        self.no_foreign_attrs(ir, op);
        match llvm::linkage(ir, op).unwrap_or("external") {
            local @ ("private" | "internal") => return self.text(" ").text(local),
            "external" => {}
            other => _ = self.text(" ").text(other),
        }
        self.unit(ir, op, "dso_local", "dso_local").cases(ir, op, "visibility_")
    }

    /// `keyword "text"` for the string attribute `name`.
    pub(super) fn labelled(&mut self, ir: &Ir, op: Op, name: &str, keyword: &str) -> &mut Self {
        match string(ir, op, name) {
            Some(text) => self.text(keyword).text(" ").quoted(text.bytes()),
            None => self,
        }
    }

    /// The calling convention, unless it is C's.
    pub(super) fn convention(&mut self, ir: &Ir, op: Op) -> &mut Self {
        if ir.opcode(op).name() == "llvm.func" && given(ir, op, "nvvm.kernel").is_some() {
            return self.text(" ptx_kernel");
        }
        // A `func.call` need not repeat its callee's, and with any other the call would be undefined.
        let of_callee = || self.conventions.get(&given(ir, op, "callee")?.as_symbol()?).copied();
        let Some(name) = given(ir, op, "CConv").or_else(of_callee).and_then(|attr| llvm::parameters(attr, "cconv"))
        else {
            return self;
        };
        self.text(" ").text(match name {
            "cc_10" => "cc 10",
            "cc_11" => "cc 11",
            "avr_builtincc" => "cc 86",
            "msp430_builtincc" => "cc 94",
            "aarch64_vectorcallcc" => "cc 97",
            "aarch64_sve_vectorcallcc" => "cc 98",
            "wasm_emscripten_invokecc" => "cc 99",
            "m68k_intrcc" => "cc 101",
            _ if ["ptx_", "spir_", "amdgpu_"].iter().any(|gpu| name.starts_with(gpu)) => {
                name.strip_suffix("cc").unwrap_or(name)
            }
            _ => name,
        })
    }
}
