//! The attributes of a function or a call as a whole. Each is written with a space before it.

use mg_dialects::llvm::{parameters, scales};
use mg_ir::{Attr, Ir, Op};

use super::Writer;
use super::attributes::{all, field, number};
use super::instructions::ints;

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

const CALLEE_STRINGS: [(&str, &str); 9] = [
    ("target_cpu", "target-cpu"),
    ("tune_cpu", "tune-cpu"),
    ("prefer_vector_width", "prefer-vector-width"),
    ("reciprocal_estimates", "reciprocal-estimates"),
    ("denormal_fp_math", "denormal-fp-math"),
    ("denormal_fp_math_f32", "denormal-fp-math-f32"),
    ("fp_contract", "fp-contract"),
    ("instrument_function_entry", "instrument-function-entry"),
    ("instrument_function_exit", "instrument-function-exit"),
];

const CALLEE_BOOLEANS: [(&str, &str); 3] = [
    ("no_infs_fp_math", "no-infs-fp-math"),
    ("no_nans_fp_math", "no-nans-fp-math"),
    ("no_signed_zeros_fp_math", "no-signed-zeros-fp-math"),
];

const FRAME_POINTERS: [&str; 5] = ["none", "non-leaf", "all", "reserved", "non-leaf-no-reserve"];

/// Each at the place of its number, in which one bit stands for reading and one for writing.
const ACCESSES: [&str; 4] = ["none", "read", "write", "readwrite"];

/// The kinds of memory, in the order of LLVM 22.
const MEMORIES: [&str; 6] = ["argMem", "inaccessibleMem", "errnoMem", "other", "targetMem0", "targetMem1"];

impl Writer<'_> {
    /// What follows the arguments of a function or a call.
    pub(super) fn callee_attrs(&mut self, ir: &Ir, op: Op) -> &mut Self {
        for (name, attr) in all(ir, op) {
            if self.callee_attr(name, attr).is_none() {
                self.unfit(name, attr);
            }
        }
        self
    }

    /// `None` if the value does not suit the name.
    fn callee_attr(&mut self, name: &str, attr: Attr) -> Option<&mut Self> {
        let find = |table: &[(&str, &'static str)]| Some(table.iter().find(|(key, _)| *key == name)?.1);
        let case = |mnemonic| Some(parameters(attr, mnemonic)?.trim().trim_matches('"'));
        Some(match name {
            _ if let Some(keyword) = find(&CALLEE_UNITS) => self.text(" ").text(keyword),
            _ if let Some(key) = find(&CALLEE_STRINGS) => self.pair(key.as_bytes(), attr.as_string()?.bytes()),
            _ if let Some(key) = find(&CALLEE_BOOLEANS) => {
                self.pair(key.as_bytes(), if attr.as_scalar()?.is_zero() { b"false" } else { b"true" })
            }
            "passthrough" => self.passed_through(name, attr),
            "target_features" if let Some(text) = attr.as_string() => self.pair(b"target-features", text.bytes()),
            "target_features" => {
                let is_kept = |c: &char| !c.is_whitespace() && !"[]\"".contains(*c);
                let features: String = parameters(attr, name)?.chars().filter(is_kept).collect();
                self.pair(b"target-features", features.as_bytes())
            }
            "frame_pointer" => {
                let kind = case("framePointerKind").filter(|kind| FRAME_POINTERS.contains(kind))?;
                self.pair(b"frame-pointer", kind.as_bytes())
            }
            "uwtable_kind" => self.text(match case("uwtableKind")? {
                "none" => "",
                "sync" => " uwtable(sync)",
                "async" => " uwtable",
                _ => return None,
            }),
            "vscale_range" => {
                let [min, max] = scales(attr)?;
                self.scales(min.try_into().ok()?, max.try_into().ok()?)?
            }
            "memory_effects" => {
                let text = parameters(attr, name)?;
                // Text from before MLIR 22 lacks some kinds, which were then part of `other`.
                let access = |key| field(text, key).or(field(text, "other"));
                let [a, b, c, d, e, f] = MEMORIES.map(|key| ACCESSES.iter().position(|&it| Some(it) == access(key)));
                self.memory([a?, b?, c?, d?, e?, f?])
            }
            "CConv" => parameters(attr, "cconv").map(|_| self)?,
            _ => self,
        })
    }

    /// A `max` of 0 is no bound.
    pub(super) fn scales(&mut self, min: u32, max: u32) -> Option<&mut Self> {
        let is_valid = min.is_power_of_two() && (max == 0 || max.is_power_of_two() && min <= max);
        is_valid.then(|| self.text(" vscale_range(").int(min).text(",").int(max).text(")"))
    }

    /// The access to each of [`MEMORIES`]. A kind that LLVM 19 lacks is added to those that it was a part of.
    pub(super) fn memory(&mut self, [arguments, inaccessible, errno, other, first, second]: [usize; 6]) -> &mut Self {
        let (other, inaccessible) = (other | errno | first | second, inaccessible | first | second);
        self.text(" memory(").text(ACCESSES[other]).text(", argmem: ").text(ACCESSES[arguments]);
        self.text(", inaccessiblemem: ").text(ACCESSES[inaccessible]).text(")")
    }

    /// What an OpenCL kernel needs of its launches.
    pub(super) fn group_sizes(&mut self, ir: &Ir, op: Op) -> &mut Self {
        for name in ["work_group_size_hint", "reqd_work_group_size", "intel_reqd_sub_group_size"] {
            let sizes: Vec<_> = ints(ir, op, name).chain(number(ir, op, name)).collect();
            if !sizes.is_empty() {
                self.text(" !")
                    .text(name)
                    .text(" !{")
                    .separated(sizes, |out, size| out.text("i32 ").int(size))
                    .text("}");
            }
        }
        self
    }
}
