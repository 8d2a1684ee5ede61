//! `passthrough` and `target_specific_attrs`: LLVM's attributes under their own names. One that LLVM has a keyword for
//! must be written as that, since a string of the same letters means nothing.

use mg_ir::{Attr, AttrKind};

use super::Writer;

/// The keywords of LLVM 22 that a function may have, and that take no value.
const PLAIN: &str = "alwaysinline builtin cold convergent coro_elide_safe coro_only_destroy_when_complete \
    disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable inlinehint jumptable minsize \
    mustprogress naked nobuiltin nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate nofree \
    noimplicitfloat noinline nomerge nonlazybind noprofile norecurse noredzone noreturn nosanitize_bounds \
    nosanitize_coverage nosync nounwind null_pointer_is_valid optdebug optforfuzzing optnone optsize presplitcoroutine \
    returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memory sanitize_memtag \
    sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread sanitize_type \
    shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq sspstrong strictfp willreturn";

/// Those whose value is a number, into which several may be packed.
const NUMBERED: &str = "alignstack allockind allocsize memory uwtable vscale_range";

/// Those that only an argument or a result may have.
const OF_VALUES: &str = "align allocalign allocptr byref byval captures dead_on_return dead_on_unwind dereferenceable \
    dereferenceable_or_null elementtype immarg inalloca initializes inreg nest noalias noext nofpclass nonnull noundef \
    preallocated range readnone readonly returned signext sret swiftasync swifterror swiftself writable writeonly zeroext";

/// Each at the place of its bit.
const ALLOCATION_KINDS: [&str; 6] = ["alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"];

/// A number as LLVM reads it, where a prefix gives the base.
fn number(text: &[u8]) -> Option<u64> {
    let text = str::from_utf8(text).ok()?.to_lowercase();
    let prefixed = |(prefix, base)| Some((text.strip_prefix(prefix).filter(|rest| !rest.is_empty())?, base));
    let (digits, base) =
        [("0x", 16), ("0b", 2), ("0o", 8), ("0", 8)].into_iter().find_map(prefixed).unwrap_or((&text, 10));
    u64::from_str_radix(digits, base).ok()
}

impl Writer<'_> {
    /// The items of `list`, which is the attribute `name`.
    pub(super) fn passed_through(&mut self, name: &str, list: Attr) -> &mut Self {
        let Some(items) = list.as_array() else { return self.unfit(name, list) };
        for &item in items {
            let (key, value) = match *item.kind() {
                AttrKind::String(key, _) => (key, &[][..]),
                AttrKind::Array(&[key, value]) if let Some((key, value)) = key.as_string().zip(value.as_string()) => {
                    (key, value.bytes())
                }
                _ => {
                    return self.refuse(format_args!("has {item} in '{name}', which is no string and no pair of them"));
                }
            };
            let among = |keywords: &'static str| keywords.split(' ').find(|keyword| key.is(keyword));
            let written = match (among(PLAIN), among(NUMBERED), value) {
                (Some(keyword), _, []) | (_, Some(keyword @ "uwtable"), []) => Ok(_ = self.text(" ").text(keyword)),
                (Some(_), ..) => Err("takes no value"),
                (_, Some(keyword), _) => {
                    number(value).and_then(|value| self.numbered(keyword, value)).ok_or("needs a number that suits it")
                }
                _ if among(OF_VALUES).is_some() => Err("is only for arguments and results"),
                (.., []) => Ok(_ = self.text(" ").quoted(key.bytes())),
                _ => Ok(_ = self.pair(key.bytes(), value)),
            };
            if let Err(why) = written {
                return self.refuse(format_args!("has {item} in '{name}', but LLVM's '{key}' {why}"));
            }
        }
        self
    }

    fn numbered(&mut self, keyword: &str, value: u64) -> Option<()> {
        let (high, low) = ((value >> 32) as u32, value as u32);
        match (keyword, value) {
            ("alignstack", ..=256) if value.is_power_of_two() => self.text(" alignstack(").int(value).text(")"),
            ("allockind", 1..64) => {
                let kinds = ALLOCATION_KINDS.iter().enumerate().filter(|(bit, _)| value >> bit & 1 == 1);
                let kinds: Vec<&str> = kinds.map(|(_, &kind)| kind).collect();
                self.text(" allockind(").quoted(kinds.join(",").as_bytes()).text(")")
            }
            ("allocsize", _) if low == u32::MAX => self.text(" allocsize(").int(high).text(")"),
            ("allocsize", _) if low != high => self.text(" allocsize(").int(high).text(",").int(low).text(")"),
            ("memory", ..0x1000) => self.memory(std::array::from_fn(|kind| (value >> (2 * kind) & 3) as usize)),
            ("uwtable", 1) => self.text(" uwtable(sync)"),
            ("uwtable", 2) => self.text(" uwtable"),
            ("vscale_range", _) => self.scales(high, low)?,
            _ => return None,
        };
        Some(())
    }
}
