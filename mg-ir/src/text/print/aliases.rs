//! Aliases such as `#map`: finding what gets one, naming it, and printing the definitions.
//!
//! They are found by printing to nowhere, so the order of discovery is the order of the text. Ops that mention
//! nothing with an alias are skipped, which is nearly all of them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Printer;
use crate::decl::AttrClass;
use crate::text::lexer::{Kind, tokens_from};
use crate::{Aliased, Attr, AttrKind, Ir, Loc, Name, Op, Opaque, Type, TypeKind};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Item {
    Type(Type),
    Attr(Attr),
    Loc(Loc),
}

pub(super) enum Aliasing<'a> {
    Off,
    Collect(&'a mut Collector),
    Use(&'a Aliases),
}

struct Found {
    item: Item,
    /// One more than the deepest item inside it, so that definitions can precede their uses.
    depth: u32,
    /// Whether it is used only as the location of ops, and so can be defined after them.
    trails: bool,
    parts: Vec<usize>,
    /// The names by which the text of unknown types and attributes refers to it.
    kept_names: Vec<Name>,
}

#[derive(Default)]
pub(super) struct Collector {
    found: Vec<Found>,
    index: FxHashMap<Item, usize>,
    /// The item whose contents are being printed.
    within: Option<usize>,
    in_op_location: bool,
}

#[derive(Default)]
pub(super) struct Aliases {
    names: FxHashMap<Item, String>,
    definitions: Vec<(String, Item, bool)>,
}

impl Aliases {
    pub(super) fn names(&self, item: Item) -> bool {
        self.names.contains_key(&item)
    }
}

impl Item {
    fn prefix(self) -> Option<&'static str> {
        match self {
            Self::Loc(_) => Some("loc"),
            Self::Type(ty) => match ty.kind() {
                TypeKind::Tuple(parts) => (parts.len() > TypeKind::LONG_TUPLE).then_some("tuple"),
                TypeKind::Dialect { def, .. } => def.alias,
                _ => None,
            },
            Self::Attr(attr) => match attr.kind() {
                AttrKind::AffineMap { .. } => Some("map"),
                AttrKind::IntegerSet { .. } => Some("set"),
                AttrKind::Dialect { def, .. } => def.alias,
                AttrKind::Distinct(..) => attr.mentions_alias().then_some("distinct"),
                _ => None,
            },
        }
    }

    fn sigil(self) -> char {
        if matches!(self, Self::Type(_)) { '!' } else { '#' }
    }
}

impl From<Aliased> for Item {
    fn from(target: Aliased) -> Self {
        match target {
            Aliased::Type(ty) => Self::Type(ty),
            Aliased::Attr(attr) => match *attr.kind() {
                AttrKind::Location(location) => Self::Loc(Loc::new(location)),
                _ => Self::Attr(attr),
            },
        }
    }
}

impl Collector {
    fn must_lead(&mut self, index: usize) {
        let mut pending = vec![index];
        while let Some(index) = pending.pop() {
            if std::mem::take(&mut self.found[index].trails) {
                pending.extend(&self.found[index].parts);
            }
        }
    }

    pub(super) fn finish(mut self) -> Aliases {
        self.found.sort_by_key(|found| (found.depth, found.item.sigil(), found.item.prefix()));
        let kept =
            |found: &Found| found.kept_names.iter().map(|name| format!("{}{name}", found.item.sigil())).collect();
        let mut reserved: FxHashSet<String> = self.found.iter().flat_map::<Vec<_>, _>(kept).collect();
        let (mut aliases, mut counts) = (Aliases::default(), FxHashMap::<(char, &str), usize>::default());
        for found in &self.found {
            let mut names: Vec<String> = kept(found);
            while let Some(prefix) = found.item.prefix().filter(|_| names.is_empty()) {
                let count = counts.entry((found.item.sigil(), prefix)).or_default();
                // A prefix that ends in a digit must not run into the count.
                let joint = if prefix.ends_with(|last: char| last.is_ascii_digit()) { "_" } else { "" };
                let suffix = if *count == 0 { String::new() } else { format!("{joint}{count}") };
                names.extend(
                    Some(format!("{}{prefix}{suffix}", found.item.sigil()))
                        .filter(|name| reserved.insert(name.clone())),
                );
                *count += 1;
            }
            aliases.names.extend(names.first().map(|name| (found.item, name.clone())));
            aliases.definitions.extend(names.into_iter().map(|name| (name, found.item, found.trails)));
        }
        aliases
    }
}

impl Printer<'_> {
    /// Prints the alias of `item` if it has one, else its contents.
    pub(super) fn aliased(&mut self, item: Item) -> &mut Self {
        match self.aliasing {
            Aliasing::Use(aliases) if aliases.names(item) => self.text(&aliases.names[&item]),
            Aliasing::Collect(_) => self.collect(item, None),
            _ => self.contents(item),
        }
    }

    fn contents(&mut self, item: Item) -> &mut Self {
        match item {
            Item::Type(ty) => self.type_contents(ty),
            Item::Attr(attr) => self.attr_contents(attr),
            Item::Loc(loc) => self.location_contents(loc),
        }
    }

    /// The text of an unknown type or attribute. The aliases in it get defined, or in a local scope written out.
    pub(super) fn opaque_body(&mut self, Opaque { body, aliases, .. }: Opaque) -> &mut Self {
        let (text, mut written) = (body.bytes(), 0);
        if !self.options.local_scope {
            aliases.iter().for_each(|alias| _ = self.collect(alias.target.into(), Some(alias.name)));
            return self.bytes(text);
        }
        for token in tokens_from(text, 0).take_while(|token| token.kind != Kind::End) {
            let (start, end) = (token.start as usize, token.end as usize);
            let target = aliases.iter().find_map(|alias| match (token.kind, alias.target) {
                (Kind::Hash, Aliased::Attr(_)) | (Kind::Bang, Aliased::Type(_)) => {
                    (alias.name.bytes() == &text[start + 1..end] && text.get(end) != Some(&b'<'))
                        .then_some(alias.target)
                }
                _ => None,
            });
            match target {
                Some(Aliased::Attr(attr)) => self.bytes(&text[written..start]).attr(attr),
                Some(Aliased::Type(ty)) => self.bytes(&text[written..start]).ty(ty),
                None => continue,
            };
            written = end;
        }
        self.bytes(&text[written..])
    }

    fn collector(&mut self) -> Option<&mut Collector> {
        if let Aliasing::Collect(collector) = &mut self.aliasing { Some(collector) } else { None }
    }

    pub(super) fn is_collecting(&self) -> bool {
        matches!(self.aliasing, Aliasing::Collect(_))
    }

    fn collect(&mut self, item: Item, kept_name: Option<Name>) -> &mut Self {
        let Some(collector) = self.collector() else { return self };
        let (outer, fresh) = (collector.within, collector.found.len());
        let index = *collector.index.entry(item).or_insert(fresh);
        if index == fresh {
            collector.found.push(Found { item, depth: 1, trails: true, parts: Vec::new(), kept_names: Vec::new() });
            collector.within = Some(index);
            self.contents(item);
        }
        let collector = self.collector().expect("still collecting");
        collector.within = outer;
        let found = &mut collector.found[index];
        found.kept_names.extend(kept_name.filter(|name| !found.kept_names.contains(name)));
        let depth = found.depth;
        if let Some(outer) = outer.map(|outer| &mut collector.found[outer]) {
            outer.depth = outer.depth.max(depth + 1);
            outer.parts.push(index);
        }
        if !collector.in_op_location {
            collector.must_lead(index);
        }
        self
    }

    pub(super) fn collect_aliases(&mut self, ir: &Ir, op: Op) {
        if self.options.debug_info {
            self.collector().expect("collecting").in_op_location = true;
            self.aliased(Item::Loc(ir.loc(op)));
            self.collector().expect("collecting").in_op_location = false;
        }
        let (inner, regions) = ir.inside(op);
        let types = || ir.operand_types(op).chain(ir.result_types(op));
        let may_skip =
            regions.is_empty() || ir.body(op).is_some_and(|body| !body.has_bodies()) && !self.options.debug_info;
        if may_skip && !needs_aliases(ir, op, self.options.generic) {
            return;
        }
        if !self.custom_op(ir, op) {
            regions.iter().for_each(|&region| self.region_of(inner, region, "", true, None));
            types().for_each(|ty| _ = self.ty(ty));
            defaults(ir, op).for_each(|attr| _ = self.attr(attr));
            self.attr_dict(ir, op, &[]);
            ir.props(op)
                .iter()
                .flatten()
                .copied()
                .filter(|&attr| has_unknown_text(attr))
                .for_each(|attr| _ = self.attr(attr));
        }
        self.out.clear();
    }

    pub(super) fn alias_definitions(&mut self, aliases: &Aliases, trailing: bool) {
        for (name, item, _) in aliases.definitions.iter().filter(|&&(.., trails)| trails == trailing) {
            self.text(name).text(" = ");
            match *item {
                Item::Loc(loc) => self.text("loc(").location_contents(loc).text(")"),
                item => self.contents(item),
            };
            self.text("\n");
        }
    }
}

/// The attributes of any kind that `op` has at their defaults, and so does not store.
fn defaults(ir: &Ir, op: Op) -> impl Iterator<Item = Attr> {
    let unset = ir
        .def(op)
        .attrs
        .iter()
        .zip(ir.props(op))
        .filter(|(attr, slot)| matches!(attr.class, AttrClass::Any) && slot.is_none());
    unset.filter_map(|(attr, _)| attr.default_attr())
}

/// Whether `op` or something inside it has a type or an attribute with an alias. Generic text `shows_defaults` too.
pub(super) fn needs_aliases(ir: &Ir, op: Op, shows_defaults: bool) -> bool {
    let (inner, regions) = ir.inside(op);
    let in_block = |block| {
        inner.arg_types(block).any(Type::mentions_alias)
            || inner.ops(block).any(|op| needs_aliases(inner, op, shows_defaults))
    };
    ir.operand_types(op).any(Type::mentions_alias)
        || ir.result_types(op).any(Type::mentions_alias)
        || ir.props(op).iter().flatten().any(|attr| attr.mentions_alias())
        || ir.attrs(op).is_some_and(Attr::mentions_alias)
        || shows_defaults && defaults(ir, op).any(Attr::mentions_alias)
        || (shows_defaults || ir.body(op).is_none_or(|body| body.mentions(Type::mentions_alias, Attr::mentions_alias)))
            && regions.iter().any(|&region| inner.blocks(region).any(in_block))
}

/// MLIR makes no aliases for the properties of an unknown op, or for the attributes of a function's argument. Unknown
/// text in there may need some all the same.
pub(super) fn has_unknown_text(attr: Attr) -> bool {
    attr.mentions_alias() && attr.to_string().contains(['#', '!'])
}
