//! The printer. Its output is MLIR 22's, byte for byte: the same value names, aliases and spacing.

mod affine;
mod aliases;
mod attrs;
mod custom;
mod names;
mod numbers;
mod ops;
mod types;

use std::fmt;
use std::sync::Arc;

use super::lexer::is_word;
use crate::{Attr, Module, Name, Scalar, Source, Type};
use aliases::{Aliasing, Collector};
use names::Names;

#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct PrintOptions {
    /// Print every op in generic form.
    pub generic: bool,
    /// Print locations.
    pub debug_info: bool,
    /// Use only the calling thread.
    pub serial: bool,
}

pub struct Printer<'a> {
    out: Vec<u8>,
    options: PrintOptions,
    source: Option<&'a Source>,
    aliasing: Aliasing<'a>,
    /// The names in the `Ir` that holds the op being printed.
    names: Option<Arc<Names>>,
    /// The names in the body of that op.
    inner_names: Option<Arc<Names>>,
    indent: usize,
    default_dialect: &'static str,
    /// Whether a space is owed before the next text.
    spaced: bool,
}

pub(crate) fn print_module(module: &Module, options: PrintOptions) -> Vec<u8> {
    let (ir, root, source) = (module.ir(), module.root(), &**module.source());
    let mut collector = Collector::default();
    Printer::new(options, Some(source), Aliasing::Collect(&mut collector)).collect_aliases(ir, root);
    let aliases = collector.finish();

    let mut printer = Printer::new(options, Some(source), Aliasing::Use(&aliases));
    printer.alias_definitions(&aliases, false);
    printer.outermost_op(ir, root);
    printer.alias_definitions(&aliases, true);
    for range in &module.resources {
        printer.text("\n").bytes(&source.text()[range.clone()]).text("\n");
    }
    printer.out
}

impl<'a> Printer<'a> {
    fn new(options: PrintOptions, source: Option<&'a Source>, aliasing: Aliasing<'a>) -> Self {
        let (out, names, inner_names) = Default::default();
        Self {
            out,
            options,
            source,
            aliasing,
            names,
            inner_names,
            indent: 0,
            default_dialect: "builtin",
            spaced: false,
        }
    }

    #[inline]
    fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        if std::mem::take(&mut self.spaced) {
            self.out.push(b' ');
        }
        self.out.extend_from_slice(bytes);
        self
    }

    #[inline]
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
        self.out.push(b'\n');
        self.out.resize(self.out.len() + 2 * (self.indent + deeper), b' ');
        self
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
        let digit = |nibble: u8| b"0123456789ABCDEF"[usize::from(nibble)];
        self.out.extend(bytes.iter().flat_map(|byte| [digit(byte >> 4), digit(byte & 15)]));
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
