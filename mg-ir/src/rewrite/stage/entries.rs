//! The properties and attributes of a staged op that no declaration has a slot for.
//!
//! What is copied from a matched op stays of its kind, and so does what the rule writes over.

use crate::decl::{OpDef, SEGMENT_SIZES};
use crate::eval::{Cx, Val};
use crate::rewrite::Build;
use crate::{Attr, Ir, Name, Op};

type Entries = Vec<(Name, Attr)>;

impl Cx<'_> {
    /// The dictionary of an op with `counts` operands and results. An unknown op also gets its properties, in `props`.
    #[inline]
    pub(super) fn entries(
        &mut self,
        def: &OpDef,
        build: &Build,
        counts: [usize; 2],
        props: &mut [Option<Attr>],
    ) -> Option<Option<Attr>> {
        let ir = self.site.as_ref()?.ir;
        let source = if let Val::Op(op) = build.rest { Some(op) } else { None };
        let has_any = |op| ir.attrs(op).is_some() || ir.def(op).is_unknown() || def.is_unknown();
        if build.named.is_empty() && build.properties.is_empty() && !source.is_some_and(has_any) {
            return Some(None);
        }
        self.written(def, build, (source, source.map(|op| copied(ir, op, def)).unwrap_or_default()), counts, props)
    }

    /// As `entries`, for an update of `op`, which keeps what is not written over.
    pub(super) fn merged_entries(
        &mut self,
        op: Op,
        build: &Build,
        counts: [usize; 2],
        props: &mut [Option<Attr>],
    ) -> Option<Option<Attr>> {
        let ir = self.site.as_ref()?.ir;
        let (def, mut kinds) = (ir.def(op), copied(ir, op, ir.def(op)));
        let merged = if let Val::Op(other) = build.rest { copied(ir, other, def) } else { Default::default() };
        let is_sizes = |name: Name| SEGMENT_SIZES.iter().flatten().any(|known| name.is(known));
        for (kind, entries) in merged.into_iter().enumerate() {
            for (name, value) in entries.into_iter().filter(|&(name, _)| !is_sizes(name)) {
                kinds.iter_mut().for_each(|own| own.retain(|&(other, _)| other != name));
                kinds[kind].push((name, value));
            }
        }
        self.written(def, build, (Some(op), kinds), counts, props)
    }

    /// What `build` makes of the properties and the attributes that come from `source`.
    fn written(
        &mut self,
        def: &OpDef,
        build: &Build,
        (source, [mut properties, mut attrs]): (Option<Op>, [Entries; 2]),
        counts: [usize; 2],
        props: &mut [Option<Attr>],
    ) -> Option<Option<Attr>> {
        let ir = self.site.as_ref()?.ir;
        for entries in [&mut properties, &mut attrs] {
            entries.retain(|&(name, value)| !is_stale(name, value, def, counts));
        }
        self.write_over(&mut properties, &mut attrs, build.properties, build.named)?;
        self.write_over(&mut attrs, &mut properties, build.named, build.properties)?;

        let whole = source.filter(|&op| ir.def(op).is_unknown()).and_then(|op| ir.prop(op, 0));
        match whole.filter(|whole| whole.as_dictionary().is_none()) {
            Some(whole) if def.is_unknown() && properties.is_empty() => props[0] = Some(whole),
            Some(whole) => return self.decline(|| format!("it needs the properties {whole} to be a dictionary")),
            None if def.is_unknown() => props[0] = dictionary(properties),
            None => {
                // As when text is read, a property that the op does not declare becomes an attribute.
                properties.retain(|(name, _)| attrs.iter().all(|(other, _)| other != name));
                attrs.append(&mut properties);
            }
        }
        Some(dictionary(attrs))
    }

    /// Sets or removes each of `given` in `own`; but in `other` if only that has it, and `given_other` leaves it alone.
    fn write_over(
        &self,
        own: &mut Entries,
        other: &mut Entries,
        given: &[(&str, Val)],
        given_other: &[(&str, Val)],
    ) -> Option<()> {
        for &(name, val) in given {
            let has = |entries: &Entries| entries.iter().any(|(key, _)| key.is(name));
            let is_other = !has(own) && has(other) && given_other.iter().all(|&(key, _)| key != name);
            let entries = if is_other { &mut *other } else { &mut *own };
            entries.retain(|(key, _)| !key.is(name));
            if val != Val::Absent {
                entries.push((Name::new(name), self.to_attr(val)?));
            }
        }
        Some(())
    }
}

fn dictionary(mut entries: Entries) -> Option<Attr> {
    (!entries.is_empty()).then(|| Attr::dictionary(&mut entries))
}

/// The properties and the attributes of `op` that go to an op of `def`, other than through its slots.
fn copied(ir: &Ir, op: Op, def: &OpDef) -> [Entries; 2] {
    let listed = |attr: Option<Attr>| attr.and_then(Attr::as_dictionary).unwrap_or_default().to_vec();
    let (from, mut kinds) = (ir.def(op), [Entries::new(), listed(ir.attrs(op))]);
    if from.is_unknown() {
        kinds[0] = listed(ir.prop(op, 0));
    } else if def.is_unknown() {
        for (attr, slot) in from.attrs.iter().zip(ir.props(op)) {
            let entry = slot.or_else(|| attr.default_attr()).map(|value| (Name::new(attr.name), value));
            kinds[usize::from(from.is_loose(attr))].extend(entry);
        }
    }
    kinds.iter_mut().for_each(|entries| entries.retain(|(name, _)| def.slot(name.bytes()).is_none()));
    kinds
}

/// Whether an entry divides up operands or results that the new op does not have, or divides for itself.
fn is_stale(name: Name, value: Attr, def: &OpDef, counts: [usize; 2]) -> bool {
    let adds_up = |count| value.as_ints().is_none_or(|sizes| sizes.map(i128::from).sum::<i128>() == count as i128);
    let is_named = |names: &[&str; 2]| names.iter().any(|known| name.is(known));
    SEGMENT_SIZES.iter().zip(counts).any(|(names, count)| is_named(names) && !(def.is_unknown() && adds_up(count)))
}
