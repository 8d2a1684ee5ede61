//! The printer. Its output is MLIR 22's, byte for byte: the same value names, aliases and spacing.

mod affine;
mod aliases;
mod attrs;
mod custom;
mod faithful;
mod function;
mod lines;
mod names;
mod numbers;
mod ops;
mod parametric;
mod parts;
mod regions;
pub(super) mod resources;
mod rounds;
mod runs;
mod short_attrs;
mod types;

use std::fmt;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::lexer::{is_word, with_line_feeds};
use crate::{Attr, Module, Name, Op, Scalar, Source, Type};
use aliases::{Aliases, Aliasing, Collector};
pub use function::annotation;
use lines::{Mention, Stencils};
use names::Names;

/// How [`Module::print`](crate::Module::print) writes.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct PrintOptions {
    /// Print every op in generic form.
    pub generic: bool,
    /// Print locations.
    pub debug_info: bool,
    /// Print the op and nothing around it: no aliases, whose meaning is written out instead, no resources, and no
    /// final line break.
    pub local_scope: bool,
    /// Print `dense_resource<__elided__>` for a constant that lists more elements than this.
    pub max_elements: Option<usize>,
    /// Leave out each resource whose value has more characters than this, quotes included.
    pub max_resource_len: Option<usize>,
    /// In generic form, leave out the properties that say no more than their absence would, so that texts compare.
    #[doc(hidden)]
    pub omits_implied: bool,
    /// Use only the calling thread.
    pub serial: bool,
}

pub struct Printer<'a> {
    out: Vec<u8>,
    runs: Vec<runs::Run>,
    /// Whether even a few ops may have much text, as the weights of a network do.
    is_bulky: bool,
    /// The ops whose bodies are being printed.
    path: Vec<Op>,
    options: PrintOptions,
    source: Option<&'a Source>,
    aliasing: Aliasing<'a>,
    /// The names in the `Ir` that holds the op being printed.
    names: Option<Arc<Names>>,
    /// The names in the body of that op.
    inner_names: Option<Arc<Names>>,
    /// The text of each compound type that has been printed.
    type_texts: FxHashMap<Type, Box<[u8]>>,
    stencils: Stencils,
    /// Where the op being printed has names, while its text is to become a stencil.
    mentions: Option<Vec<(Range<usize>, Mention)>>,
    indent: usize,
    default_dialect: &'static str,
    /// Whether a space is owed before the next text.
    spaced: bool,
    /// The forms that were given up after a region had been printed. Each is tried once, however deep its op lies.
    given_up: FxHashSet<custom::Attempt>,
}

/// The bytes of input from which the outermost ops are printed a few at a time, however few they are.
const BULKY: usize = 4 << 20;

pub(crate) fn print_module(module: &Module, options: PrintOptions, sink: &mut (dyn Write + Send)) -> io::Result<()> {
    let (ir, root, source) = (module.ir(), module.root(), &**module.source());
    if options.local_scope {
        // Unlike `Aliasing::Off`, an empty table lets threads share the work.
        let no_aliases = Aliases::default();
        let mut printer = Printer::new(options, Some(source), Aliasing::Use(&no_aliases));
        printer.op(ir, root);
        return printer.finish(ir, sink);
    }
    let mut collector = Collector::default();
    Printer::new(options, Some(source), Aliasing::Collect(&mut collector)).collect_aliases(ir, root);
    let aliases = collector.finish();

    let mut printer = Printer::new(options, Some(source), Aliasing::Use(&aliases));
    printer.is_bulky = source.text().len() > BULKY;
    printer.alias_definitions(&aliases, false);
    printer.outermost_op(ir, root);
    printer.alias_definitions(&aliases, true);
    printer.finish(ir, sink)?;
    for range in &module.resources {
        let section = &source.text()[range.clone()];
        let text = options
            .max_resource_len
            .map_or_else(|| with_line_feeds(section), |limit| resources::within(section, limit).into());
        [b"\n", &*text, b"\n"].into_iter().try_for_each(|piece| sink.write_all(piece))?;
    }
    Ok(())
}

impl<'a> Printer<'a> {
    fn new(options: PrintOptions, source: Option<&'a Source>, aliasing: Aliasing<'a>) -> Self {
        let (out, runs, path, names, inner_names, type_texts) = Default::default();
        Self {
            out,
            runs,
            is_bulky: false,
            path,
            options,
            source,
            aliasing,
            names,
            inner_names,
            type_texts,
            stencils: Stencils::default(),
            mentions: None,
            indent: 0,
            default_dialect: "builtin",
            spaced: false,
            given_up: FxHashSet::default(),
        }
    }

    #[inline(always)]
    fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        if std::mem::take(&mut self.spaced) {
            self.out.push(b' ');
        }
        match *bytes {
            [only] => self.out.push(only),
            _ => self.out.extend_from_slice(bytes),
        }
        self
    }

    /// As [`int`](Self::int), for the small numbers in names and types: the digits are stored as one word.
    #[inline]
    fn number(&mut self, number: u32) -> &mut Self {
        if number >= 100_000_000 || self.spaced {
            return self.int(number);
        }
        // Halve the digits three times, each time in all lanes at once. The first digit ends up in the lowest byte.
        let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
        let hundreds = (fours * 10_486) >> 20 & 0x7F_0000_007F;
        let twos = hundreds | (fours - 100 * hundreds) << 16;
        let tens = (twos * 103) >> 10 & 0x000F_000F_000F_000F;
        let digits = tens | (twos - 10 * tens) << 8;
        let zeros = (digits.trailing_zeros() / 8).min(7);
        let end = self.out.len() + 8 - zeros as usize;
        self.out.extend_from_slice(&((digits | 0x3030_3030_3030_3030) >> (8 * zeros)).to_le_bytes());
        self.out.truncate(end);
        self
    }

    #[inline(always)]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes())
    }

    /// A space, but only if more text follows on this line.
    #[inline]
    pub fn space(&mut self) -> &mut Self {
        self.spaced = true;
        self
    }

    #[inline]
    pub fn int(&mut self, value: impl itoa::Integer) -> &mut Self {
        self.text(itoa::Buffer::new().format(value))
    }

    /// Starts a line, `deeper` levels in from the op being printed.
    pub fn newline(&mut self, deeper: usize) -> &mut Self {
        self.spaced = false;
        let end = self.out.len() + 1 + 2 * (self.indent + deeper);
        self.out.extend_from_slice(b"\n               ");
        self.out.resize(end, b' ');
        self
    }

    /// Has `print` put its lines, and those of its regions, one level further in.
    pub fn indented(&mut self, print: impl FnOnce(&mut Self)) {
        self.indent += 1;
        print(self);
        self.indent -= 1;
    }

    /// Prints each item, with commas between them.
    #[inline]
    pub fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.text(", ");
            }
            print(self, item);
        }
        self
    }

    /// A string literal.
    pub fn quoted(&mut self, text: &[u8]) -> &mut Self {
        self.text("\"");
        for &byte in text {
            match byte {
                b'\\' => self.out.extend_from_slice(b"\\\\"),
                b' '..=b'~' if byte != b'"' => self.out.push(byte),
                _ => _ = self.text("\\").hex(&[byte]),
            }
        }
        self.text("\"")
    }

    fn hex(&mut self, bytes: &[u8]) -> &mut Self {
        let start = self.out.len();
        self.out.resize(start + 2 * bytes.len(), 0);
        const_hex::encode_to_slice_upper(bytes, &mut self.out[start..]).expect("there are two digits for each byte");
        self
    }

    fn word_or_string(&mut self, name: Name) -> &mut Self {
        if is_word(name.bytes()) { self.bytes(name.bytes()) } else { self.quoted(name.bytes()) }
    }

    /// `@name`
    pub fn symbol(&mut self, name: Name) -> &mut Self {
        self.text("@").word_or_string(name)
    }
}

macro_rules! display {
    ($($name:ident by $print:expr;)*) => {$(
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                let mut printer = Printer::new(PrintOptions::default(), None, Aliasing::Off);
                $print(&mut printer, *self);
                f.write_str(&String::from_utf8_lossy(&printer.out))
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    )*};
}

display! {
    Type by Printer::ty;
    Attr by Printer::attr;
    Scalar by Printer::scalar;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_have_their_decimal_digits() {
        for number in (0..20_000).chain((0..u32::MAX).step_by(49_999)).chain([99_999_999, 100_000_000]) {
            let mut printer = Printer::new(PrintOptions::default(), None, Aliasing::Off);
            assert_eq!(printer.number(number).out, number.to_string().as_bytes());
        }
    }
}
