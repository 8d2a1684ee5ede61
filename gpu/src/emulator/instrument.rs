//! Has a kernel's LLVM IR tell the emulator of each access to memory, and of where it waits.
//!
//! The text is our own export, with one instruction in a line. Nothing has optimized it, so each access that the
//! program wrote is still there, and has its place.

use mg_ir::Loc;

use super::races::Kind;
use crate::places;

const DECLARATIONS: &str = "declare void @emulated.access(i32, i32, i32, i64, i64, i64)
declare void @emulated.stored()
declare void @emulated.reach(i32)
";

/// Calls that can fail, and then need a place.
const STOPS: [&str; 3] = ["@emulated.barrier0(", "@emulated.shfl.", "@emulated.trap("];

/// The new text, and the place of each *site*: an instruction that the emulator is told of.
pub(super) fn instrument(text: &str) -> (String, Vec<Loc>) {
    let mut out = Instrumenter::default();
    for line in text.lines() {
        let (code, loc) = places::split(line);
        let writes = instruction(code).and_then(|instruction| out.announce(instruction, loc));
        out.line(code);
        if writes == Some(true) {
            out.line("  call void @emulated.stored()");
        }
    }
    (out.text + DECLARATIONS, out.sites)
}

#[derive(Default)]
struct Instrumenter {
    text: String,
    sites: Vec<Loc>,
    temporaries: usize,
}

impl Instrumenter {
    /// Writes what is to run before `instruction`, if anything, and says whether it is a plain write.
    fn announce(&mut self, instruction: &str, loc: Loc) -> Option<bool> {
        let (mnemonic, rest) = instruction.split_once(' ')?;
        let (is_atomic, parts) = (rest.starts_with("atomic "), items(without_flags(rest)));
        let (kind, pointer, ty) = match (mnemonic, &parts[..]) {
            ("load", &[ty, pointer, ..]) if is_atomic => (Kind::AtomicRead, pointer, ty),
            ("load", &[ty, pointer, ..]) => (Kind::Read, pointer, ty),
            ("store", &[value, pointer, ..]) if is_atomic => (Kind::AtomicWrite, pointer, typed(value).0),
            ("store", &[value, pointer, ..]) => (Kind::Write, pointer, typed(value).0),
            ("atomicrmw", &[first, value, ..]) => (Kind::AtomicWrite, first.split_once(' ')?.1, typed(value).0),
            ("cmpxchg", &[pointer, value, ..]) => (Kind::AtomicWrite, pointer, typed(value).0),
            ("call", _) => return self.announce_call(rest, loc),
            _ => return None,
        };
        let natural = match ty {
            "i16" | "half" | "bfloat" => "2",
            "i32" | "float" => "4",
            "i64" | "double" => "8",
            _ => "0",
        };
        let alignment = parts.iter().find_map(|part| part.strip_prefix("align ")).unwrap_or(natural);
        let (site, address) = (self.site(loc), self.address(pointer));
        self.access(site, kind, pointer, [alignment, &address, &size_of(ty)]);
        Some(kind == Kind::Write)
    }

    fn announce_call(&mut self, call: &str, loc: Loc) -> Option<bool> {
        if STOPS.iter().any(|stop| call.contains(stop)) {
            let site = self.site(loc);
            self.line(&format!("  call void @emulated.reach(i32 {site})"));
            return None;
        }
        let (name, arguments) = call.split_once(" @llvm.")?.1.split_once('(')?;
        let name: Vec<_> = name.split('.').collect();
        match (&name[..], &items(arguments.rsplit_once(')')?.0)[..]) {
            (["memcpy" | "memmove", ..], &[to, from, size, ..]) => {
                self.bulk(loc, Kind::Read, from, size);
                self.bulk(loc, Kind::Write, to, size);
            }
            (["memset", ..], &[to, _, size, ..]) => self.bulk(loc, Kind::Write, to, size),
            (["masked", "load", ..], &[pointer, .., mask, others]) => {
                return self.masked(loc, Kind::Read, pointer, mask, others);
            }
            (["masked", "store", ..], &[value, pointer, .., mask]) => {
                return self.masked(loc, Kind::Write, pointer, mask, value);
            }
            _ => return None,
        }
        Some(true)
    }

    fn bulk(&mut self, loc: Loc, kind: Kind, pointer: &str, size: &str) {
        let size = match typed(size) {
            ("i64", size) => size.into(),
            _ => self.compute(&format!("zext {size} to i64")),
        };
        let (site, address) = (self.site(loc), self.address(pointer));
        self.access(site, kind, pointer, ["0", &address, &size]);
    }

    /// Each element is an access of its own, as on a GPU. It has no bytes if its bit of the mask is clear.
    fn masked(&mut self, loc: Loc, kind: Kind, pointer: &str, mask: &str, value: &str) -> Option<bool> {
        let (count, element) = vector(typed(value).0)?;
        let (site, start) = (self.site(loc), self.address(pointer));
        for lane in 0..count {
            let is_set = self.compute(&format!("extractelement {mask}, i32 {lane}"));
            let size = self.compute(&format!("select i1 {is_set}, i64 {}, i64 0", bytes(element, 1)));
            let address = self.compute(&format!("add i64 {start}, {}", bytes(element, lane)));
            self.access(site, kind, pointer, ["0", &address, &size]);
        }
        Some(kind == Kind::Write)
    }

    fn access(&mut self, site: usize, kind: Kind, pointer: &str, [alignment, address, size]: [&str; 3]) {
        let (kind, is_shared) = (kind as u32, u32::from(pointer.starts_with("ptr addrspace(3)")));
        let arguments = format!("i32 {site}, i32 {kind}, i32 {is_shared}, i64 {alignment}, i64 {address}, i64 {size}");
        self.line(&format!("  call void @emulated.access({arguments})"));
    }

    fn address(&mut self, pointer: &str) -> String {
        let (ty, name) = typed(pointer);
        self.compute(&format!("ptrtoint {ty} {} to i64", operand(name)))
    }

    fn site(&mut self, loc: Loc) -> usize {
        self.sites.push(loc);
        self.sites.len() - 1
    }

    fn compute(&mut self, instruction: &str) -> String {
        self.temporaries += 1;
        let name = format!("%watched{}", self.temporaries);
        self.line(&format!("  {name} = {instruction}"));
        name
    }

    fn line(&mut self, line: &str) {
        self.text.extend([line, "\n"]);
    }
}

/// What a line of a function does, without its result.
fn instruction(line: &str) -> Option<&str> {
    let line = line.strip_prefix("  ")?;
    if line.starts_with('%') { Some(line.split_once(" = ")?.1) } else { Some(line) }
}

fn without_flags(text: &str) -> &str {
    ["atomic ", "weak ", "volatile "].into_iter().fold(text, |text, flag| text.strip_prefix(flag).unwrap_or(text))
}

/// `text`, cut at each `separator` that is outside all brackets and quotes.
fn cut(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let (mut depth, mut is_quoted) = (0, false);
    text.split(move |letter| {
        match letter {
            '"' => is_quoted = !is_quoted,
            '(' | '[' | '{' | '<' if !is_quoted => depth += 1,
            ')' | ']' | '}' | '>' if !is_quoted => depth -= 1,
            _ => {}
        }
        letter == separator && depth == 0 && !is_quoted
    })
}

fn items(list: &str) -> Vec<&str> {
    cut(list, ',').map(str::trim).collect()
}

/// The type that `text` starts with, and the rest.
fn typed(text: &str) -> (&str, &str) {
    let words = if text.starts_with("ptr addrspace(") { 2 } else { 1 };
    let (ty, rest) = text.split_at(cut(text, ' ').take(words).map(str::len).sum::<usize>() + words - 1);
    (ty, rest.trim_start())
}

/// The pointer in `text`, without the attributes before it or the ordering after it.
fn operand(text: &str) -> &str {
    cut(text, ' ').find(|word| word.starts_with(['%', '@'])).unwrap_or("null")
}

fn vector(ty: &str) -> Option<(usize, &str)> {
    let (count, element) = ty.strip_prefix('<')?.strip_suffix('>')?.split_once(" x ")?;
    Some((count.parse().ok()?, element))
}

/// A constant for the bytes that an access to `ty` touches, which leaves out the padding of a vector or an integer.
fn size_of(ty: &str) -> String {
    let (count, element) = vector(ty).unwrap_or((1, ty));
    match element.strip_prefix('i').and_then(|bits| bits.parse::<usize>().ok()) {
        Some(bits) => (count * bits).div_ceil(8).to_string(),
        None => bytes(element, count),
    }
}

fn bytes(element: &str, count: usize) -> String {
    format!("ptrtoint (ptr getelementptr ({element}, ptr null, i64 {count}) to i64)")
}
