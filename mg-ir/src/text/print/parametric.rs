//! Declared types and attributes: follows the declared format.

use super::Printer;
use crate::decl::{AttrClass, ParamPiece, Parametric};
use crate::{Attr, AttrKind, Name, Opaque, Type, TypeKind};

/// One type or attribute that is being printed.
struct Writing<'p> {
    def: &'p Parametric,
    params: &'p [Attr],
    /// Whether nothing stands in the innermost open brackets yet.
    is_first: bool,
    has_space: bool,
    /// Whether a part has been left out since the last text.
    has_gap: bool,
    last: Last,
    /// How many brackets are open, and where the first pair ended.
    depth: usize,
    first_end: Option<usize>,
}

/// What the last text was, as far as the next could run into it.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    /// An `x` that the parser splits off whatever follows.
    Times,
    Value,
    Token,
}

impl Printer<'_> {
    /// A type of `def` by its `<parameters>` alone, where that is enough. Any other is printed in full.
    pub fn stripped_type(&mut self, def: &Parametric, ty: Type) -> &mut Self {
        if let TypeKind::Opaque(opaque) = ty.kind()
            && self.stripped_native(def, opaque)
        {
            return self;
        }
        match def.in_type(ty).filter(|params| self.is_stripped(def, params)) {
            Some(params) => self.params(def, params).0,
            None => self.ty(ty),
        }
    }

    /// An attribute of `def` by its `<parameters>` alone, where that is enough. Any other is printed in full.
    pub fn stripped_attr(&mut self, def: &Parametric, attr: Attr) -> &mut Self {
        if let AttrKind::Opaque(opaque, None) = *attr.kind()
            && self.stripped_native(def, opaque)
        {
            return self;
        }
        match def.in_attr(attr).filter(|params| self.is_stripped(def, params)) {
            Some(params) => self.attr_by_params(def, attr, params),
            None => self.attr(attr),
        }
    }

    pub(super) fn attr_by_params(&mut self, def: &Parametric, attr: Attr, params: &[Attr]) -> &mut Self {
        self.params(def, params);
        attr.ty().into_iter().fold(self, |printer, ty| printer.text(" : ").ty(ty))
    }

    /// Prints what follows the name of `opaque`, if it is a native `def` and all of that is in angle brackets.
    fn stripped_native(&mut self, def: &Parametric, opaque: Opaque) -> bool {
        if opaque.simple_mnemonic().is_none() || def.after_name(opaque).is_none_or(<[u8]>::is_empty) {
            return false;
        }
        let start = self.text("").out.len();
        let end = self.opaque_body(opaque).out.len();
        self.out.drain(start..end.min(start + def.mnemonic.len()));
        true
    }

    /// `dialect.name<parameters>` where that reads back, else `dialect<name parameters>`.
    pub(super) fn declared(&mut self, def: &Parametric, params: &[Attr]) -> &mut Self {
        let dot = self.text(def.dialect).out.len();
        if self.text(".").text(def.mnemonic).params(def, params).1 {
            return self;
        }
        self.out[dot] = b'<';
        self.text(">")
    }

    /// The text after a mnemonic. Also gives whether that is nothing, or one pair of angle brackets.
    fn params(&mut self, def: &Parametric, params: &[Attr]) -> (&mut Self, bool) {
        let start = self.text("").out.len();
        let (has_space, has_gap, depth, first_end) = Default::default();
        let mut writing =
            Writing { def, params, is_first: true, has_space, has_gap, last: Last::Token, depth, first_end };
        self.param_pieces(def.format, &mut writing);
        let is_enclosed =
            self.out.get(start).is_none_or(|&first| first == b'<' && writing.first_end == Some(self.out.len()));
        (self, is_enclosed)
    }

    fn param_pieces(&mut self, pieces: &[ParamPiece], writing: &mut Writing) {
        let (def, params) = (writing.def, writing.params);
        let part = |slot: u8| (&def.params[usize::from(slot)], params[usize::from(slot)]);
        for piece in pieces {
            match *piece {
                ParamPiece::Space => writing.has_space = true,
                ParamPiece::Token(",") if writing.is_first => writing.has_gap = true,
                ParamPiece::Token(token) => {
                    let is_padded =
                        token == "}" && pieces.windows(2).any(|two| two == [ParamPiece::Token("{"), ParamPiece::Space]);
                    writing.has_space &= is_padded || !(writing.has_gap && (token == "," || ParamPiece::closes(token)));
                    self.param_piece(writing, Last::Token, |printer| printer.text(token));
                    writing.is_first = ParamPiece::opens(token);
                    writing.depth =
                        writing.depth + usize::from(writing.is_first) - usize::from(ParamPiece::closes(token));
                    writing.first_end = writing.first_end.or((writing.depth == 0).then_some(self.out.len()));
                }
                ParamPiece::Times => self.param_piece(writing, Last::Times, |printer| printer.text("x")),
                ParamPiece::Value { slot, is_qualified } => {
                    let (param, value) = part(slot);
                    self.param_piece(writing, Last::Value, |printer| {
                        printer.param(def, param.class, value, is_qualified)
                    });
                }
                ParamPiece::Word { slot } => self.param_piece(writing, Last::Value, |printer| {
                    part(slot).1.as_string().into_iter().fold(printer, |printer, word| printer.word_or_string(word))
                }),
                ParamPiece::LabelledMap { map, results, dims } => self.param_piece(writing, Last::Value, |printer| {
                    let labels = |slot| part(slot).1.as_array().unwrap_or_default();
                    printer.labelled_map(part(map).1, labels(results), labels(dims))
                }),
                ParamPiece::Items { slot, is_qualified, .. } => {
                    let (param, list) = part(slot);
                    self.param_piece(writing, Last::Value, |printer| {
                        printer.param_items(def, param.class.item(), list, is_qualified)
                    });
                }
                ParamPiece::Shape { slot, ends_in_x, .. } => {
                    let last = if ends_in_x { Last::Times } else { Last::Value };
                    self.param_piece(writing, last, |printer| printer.shape_param(part(slot).1, ends_in_x));
                }
                ParamPiece::KeyValues { slots, .. } => self.param_piece(writing, Last::Value, |printer| {
                    let shown = slots.iter().map(|&slot| part(slot)).filter(|(param, value)| !param.is_omitted(*value));
                    printer.separated(shown, |printer, (param, value)| {
                        let sign = if matches!(param.class, AttrClass::Unit) { "" } else { " = " };
                        printer.text(param.name).text(sign).param(def, param.class, value, false)
                    })
                }),
                ParamPiece::Group(then, _) if def.sets_any(then, params) => self.param_pieces(then, writing),
                ParamPiece::Group(_, otherwise) => {
                    writing.has_gap = true;
                    self.param_pieces(otherwise, writing);
                }
            }
        }
    }

    /// Prints a piece, if it has any text, after the space that the format or the lexer asks for.
    fn param_piece(&mut self, writing: &mut Writing, kind: Last, print: impl FnOnce(&mut Self) -> &mut Self) {
        let (before, start) = (self.out.last().copied().unwrap_or(b' '), self.out.len());
        let is_leading = writing.is_first && writing.has_gap && writing.depth > 0;
        let has_space = writing.has_space && !is_leading;
        self.out.extend(has_space.then_some(b' '));
        print(self);
        let Some(&first) = self.out.get(start + usize::from(has_space)) else {
            self.out.truncate(start);
            writing.has_gap = true;
            return;
        };
        if !has_space && runs_into(writing.last, before, first) {
            self.out.insert(start, b' ');
        }
        (writing.is_first, writing.has_space, writing.has_gap, writing.last) = (false, false, false, kind);
    }

    fn labelled_map(&mut self, map: Attr, labels: &[Attr], dim_labels: &[Attr]) -> &mut Self {
        let AttrKind::AffineMap { dims, symbols, results } = *map.kind() else { return self };
        if symbols > 0 {
            self.text("[").separated(0..symbols, |printer, index| printer.text("s").int(index)).text("]");
        }
        self.text("(").separated(0..dims, |printer, index| {
            let printer = printer.text("d").int(index);
            dim_labels.get(index as usize).into_iter().fold(printer, |printer, &label| printer.text(" : ").attr(label))
        });
        self.text(") -> (").separated(results.iter().zip(labels), |printer, (&result, label)| {
            let printer = printer.affine(result, false, None).text(" :");
            match *label.kind() {
                AttrKind::Dialect { def, params } => printer.params(def, params).0,
                _ => printer,
            }
        });
        self.text(")")
    }

    fn shape_param(&mut self, shape: Attr, ends_in_x: bool) -> &mut Self {
        for (at, size) in shape.as_ints().into_iter().flatten().enumerate() {
            self.text(if at > 0 && !ends_in_x { "x" } else { "" }).extent(size).text(if ends_in_x { "x" } else { "" });
        }
        self
    }

    fn param_items(&mut self, def: &Parametric, item: AttrClass, list: Attr, is_qualified: bool) -> &mut Self {
        let items = list.as_array().unwrap_or_default();
        self.separated(items, |printer, &value| printer.param(def, item, value, is_qualified))
    }

    fn param(&mut self, def: &Parametric, class: AttrClass, value: Attr, is_qualified: bool) -> &mut Self {
        match (class, *value.kind(), class.declared().filter(|_| !is_qualified)) {
            (AttrClass::Unit, ..) => self,
            (AttrClass::Any | AttrClass::Const, ..) => self.attr(value),
            (AttrClass::Enum(cases), ..) => self.cases(cases, cases.decode(value).unwrap_or_default()),
            (AttrClass::Size, AttrKind::Scalar(size), _) => self.extent(size.to_i64().unwrap_or_default()),
            (AttrClass::Shape, ..) => self.text("[").shape_param(value, false).text("]"),
            (AttrClass::List(item), ..) => self.text("[").param_items(def, *item, value, is_qualified).text("]"),
            (_, AttrKind::DenseArray(_, items), _) => {
                self.text("[").separated(items.iter().copied(), Self::scalar).text("]")
            }
            (_, AttrKind::Type(ty), Some(inner)) => self.stripped_type(inner, ty),
            (_, AttrKind::Type(ty), None) => self.inner_type(def, ty),
            (_, _, Some(inner)) => self.stripped_attr(inner, value),
            (AttrClass::Declared(_), ..) => self.attr(value),
            _ => self.untyped_attr(value),
        }
    }

    /// A type inside `outer`, without its prefix where that may be left out.
    fn inner_type(&mut self, outer: &Parametric, ty: Type) -> &mut Self {
        let is_bare = |dialect: &str, mnemonic| dialect == outer.dialect && outer.bare_types.contains(&mnemonic);
        let is_listed = |dialect: Name, mnemonic| dialect.is(outer.dialect) && outer.bare_types.contains(&mnemonic);
        match ty.kind() {
            TypeKind::Dialect { def, mnemonic, params } if is_bare(def.dialect, mnemonic) && !self.has_alias(def) => {
                self.text(mnemonic).params(def, params).0
            }
            TypeKind::Opaque(opaque)
                if opaque.simple_mnemonic().is_some_and(|name| is_listed(opaque.dialect, name)) =>
            {
                self.opaque_body(opaque)
            }
            _ => self.ty(ty),
        }
    }

    fn has_alias(&self, def: &Parametric) -> bool {
        def.alias.is_some() && !self.options.local_scope
    }

    /// One with an alias goes by that, and one with no brackets by its name.
    fn is_stripped(&self, def: &Parametric, params: &[Attr]) -> bool {
        let has_text = match def.format {
            [ParamPiece::Group(inner, _)] => def.sets_any(inner, params),
            format => !format.is_empty(),
        };
        def.is_enclosed && !self.has_alias(def) && has_text
    }
}

/// Whether a piece that starts with `next` would be read as more of the `last`, which ends in `end`.
fn runs_into(last: Last, end: u8, next: u8) -> bool {
    let is_letter = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$');
    match (last, end, next) {
        (Last::Times, ..) => false,
        (_, b'-', b'>' | b'#') | (_, b'<' | b'>', b'=') | (_, b'?', b'x') | (_, b'/', b'/') => true,
        (Last::Value, _, b'-') => is_letter(end),
        _ => is_letter(end) && is_letter(next),
    }
}
