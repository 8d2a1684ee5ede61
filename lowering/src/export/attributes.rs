//! The keywords that attributes become. Each is written with a space before it. A hint that is not here is left out.

use mg_dialects::llvm::{self, types::is_pointer};
use mg_ir::rt::AttrClass;
use mg_ir::{Attr, AttrKind, Ir, Name, Op, Type};

use super::Writer;

/// The unit attributes of a function or a call.
const CALLEE_UNITS: [(&str, &str); 15] = [
    ("no_inline", "noinline"),
    ("always_inline", "alwaysinline"),
    ("inline_hint", "inlinehint"),
    ("optimize_none", "optnone"),
    ("no_unwind", "nounwind"),
    ("will_return", "willreturn"),
    ("convergent", "convergent"),
    ("arm_streaming", "\"aarch64_pstate_sm_enabled\""),
    ("arm_locally_streaming", "\"aarch64_pstate_sm_body\""),
    ("arm_streaming_compatible", "\"aarch64_pstate_sm_compatible\""),
    ("arm_new_za", "\"aarch64_new_za\""),
    ("arm_in_za", "\"aarch64_in_za\""),
    ("arm_out_za", "\"aarch64_out_za\""),
    ("arm_inout_za", "\"aarch64_inout_za\""),
    ("arm_preserves_za", "\"aarch64_preserves_za\""),
];

const CALLEE_STRINGS: [(&str, &str); 8] = [
    ("target_cpu", "target-cpu"),
    ("tune_cpu", "tune-cpu"),
    ("prefer_vector_width", "prefer-vector-width"),
    ("denormal_fp_math", "denormal-fp-math"),
    ("denormal_fp_math_f32", "denormal-fp-math-f32"),
    ("fp_contract", "fp-contract"),
    ("instrument_function_entry", "instrument-function-entry"),
    ("instrument_function_exit", "instrument-function-exit"),
];

/// What LLVM takes as a keyword in `passthrough`. Anything else is a string.
const PASSED_KEYWORDS: &str = "alwaysinline cold convergent hot inlinehint minsize mustprogress naked nobuiltin \
    nocallback noduplicate nofree noimplicitfloat noinline nomerge nonlazybind norecurse noredzone noreturn nosync \
    nounwind null_pointer_is_valid optnone optsize returns_twice sanitize_address sanitize_memory sanitize_thread \
    speculatable ssp sspreq sspstrong strictfp uwtable willreturn";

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

impl Writer<'_> {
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
        let Some(name) = given(ir, op, "CConv").and_then(|attr| llvm::parameters(attr, "cconv")) else { return self };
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

    /// What follows the arguments of a function or a call.
    pub(super) fn callee_attrs(&mut self, ir: &Ir, op: Op) -> &mut Self {
        let declared = ir.def(op).attrs.iter().zip(ir.props(op));
        let declared = declared.filter_map(|(def, &attr)| Some((def.name.as_bytes(), attr?)));
        let others = ir.attrs(op).and_then(Attr::as_dictionary).unwrap_or_default();
        for (name, attr) in declared.chain(others.iter().map(|&(name, attr)| (name.bytes(), attr))) {
            let find = |table: &[(&str, &'static str)]| Some(table.iter().find(|(key, _)| key.as_bytes() == name)?.1);
            match (find(&CALLEE_UNITS), find(&CALLEE_STRINGS).zip(attr.as_string())) {
                (Some(keyword), _) => _ = self.text(" ").text(keyword),
                (_, Some((key, value))) => _ = self.pair(key.as_bytes(), value.bytes()),
                _ if name == b"passthrough" => {
                    attr.as_array().unwrap_or_default().iter().for_each(|&item| _ = self.passed_through(item));
                }
                _ if let Some(features) = llvm::parameters(attr, "target_features") => {
                    self.pair(b"target-features", features.replace(['[', ']', '"', ' '], "").as_bytes());
                }
                _ => {}
            }
        }
        self
    }

    fn pair(&mut self, key: &[u8], value: &[u8]) -> &mut Self {
        self.text(" ").quoted(key).text("=").quoted(value)
    }

    fn passed_through(&mut self, item: Attr) -> &mut Self {
        match *item.kind() {
            AttrKind::String(key, _) => match PASSED_KEYWORDS.split(' ').find(|keyword| key.is(keyword)) {
                Some(keyword) => self.text(" ").text(keyword),
                None => self.text(" ").quoted(key.bytes()),
            },
            AttrKind::Array(&[key, value]) if let Some((key, value)) = key.as_string().zip(value.as_string()) => {
                self.pair(key.bytes(), value.bytes())
            }
            _ => self.refuse(format_args!("has {item} in 'passthrough', which is no string and no pair of them")),
        }
    }

    /// The attributes of one argument or result of type `ty`, from `arg_attrs` or `res_attrs`.
    pub(super) fn passing(&mut self, list: Option<Attr>, index: usize, ty: Type) -> &mut Self {
        let entries = list.and_then(|list| list.as_array()?.get(index)?.as_dictionary()).unwrap_or_default();
        for &(name, value) in entries {
            let Some(name) = str::from_utf8(name.bytes()).ok().and_then(|name| name.strip_prefix("llvm.")) else {
                continue;
            };
            match (name, value.as_type(), value.as_scalar()) {
                ("inreg" | "noundef" | "returned", ..) => self.text(" ").text(name),
                ("signext" | "zeroext", ..) if ty.is_integer() => self.text(" ").text(name),
                ("alignstack", _, Some(bytes)) => self.text(" alignstack(").display(bytes).text(")"),
                _ if !is_pointer(ty) => self,
                (
                    "noalias" | "nocapture" | "nofree" | "nonnull" | "nest" | "readonly" | "readnone" | "writeonly",
                    ..,
                ) => self.text(" ").text(name),
                ("align", _, Some(bytes)) => self.text(" align ").display(bytes),
                ("dereferenceable" | "dereferenceable_or_null", _, Some(bytes)) if !bytes.is_zero() => {
                    self.text(" ").text(name).text("(").display(bytes).text(")")
                }
                ("byval" | "byref" | "sret" | "inalloca" | "preallocated", Some(pointee), _) => {
                    self.text(" ").text(name).text("(").ty(pointee).text(")")
                }
                _ => self,
            };
        }
        self
    }
}
