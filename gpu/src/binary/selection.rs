//! Which object of a `gpu.binary` runs, and how the driver is to compile it.

use mg_dialects::gpu::{NvvmTarget, Object, selected_by};
use mg_ir::{Attr, AttrKind, Ir, Op};

/// The one of `objects` that `handler` selects, by its place or by its target; or else the first.
fn select(objects: Attr, handler: Option<Attr>) -> Option<Attr> {
    let objects = objects.as_array()?;
    let Some(choice) = handler.and_then(selected_by) else { return objects.first().copied() };
    match choice.as_scalar() {
        Some(place) => objects.get(usize::try_from(place.to_i64()?).ok()?).copied(),
        None => objects.iter().copied().find(|&it| Object::from_attr(it).is_some_and(|it| it.target == choice)),
    }
}

pub(crate) fn selected_object(ir: &Ir, binary: Op) -> Option<Object> {
    Object::from_attr(select(ir.attr(binary, "objects")?, ir.attr(binary, "offloadingHandler"))?)
}

/// A list of that one object.
pub(crate) fn selected(objects: Attr, handler: Attr) -> Option<Attr> {
    Some(Attr::new(AttrKind::Array(&[select(objects, Some(handler))?])))
}

/// The level of the first of `objects`: its property `O`, which MLIR writes, or else its target's.
pub(crate) fn opt_level(objects: Attr) -> Option<i64> {
    let object = Object::from_attr(*objects.as_array()?.first()?)?;
    let own = object.properties.and_then(|properties| properties.entry("O")?.as_scalar()?.to_i64());
    Some(own.unwrap_or_else(|| NvvmTarget::from_attr(object.target).unwrap_or_default().opt_level.into()))
}
