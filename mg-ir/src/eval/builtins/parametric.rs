//! What builds a declared type or attribute, and takes one apart.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Cx, Val};
use crate::Attr;
use crate::decl::{Parametric, Params};

/// A declaration and its parameters.
type Key = SmallVec<[Val; 16]>;

const MAX_MADE: usize = 1024;

thread_local! {
    /// A lowering makes the same few types for most ops, and they need be checked only once.
    static MADE: RefCell<FxHashMap<Key, Val>> = RefCell::default();
}

#[inline]
fn declaration(val: Val) -> Option<&'static Parametric> {
    if let Val::Declaration(def) = val { Some(def) } else { None }
}

/// The parameters of `x`, if `def` declares it. An attribute may hold a type.
#[inline]
fn params(def: &Parametric, x: Val) -> Option<&'static [Attr]> {
    match x {
        Val::Type(ty) => def.in_type(ty),
        Val::Attr(attr) if def.is_type => def.in_type(attr.as_type()?),
        Val::Attr(attr) => def.in_attr(attr),
        _ => None,
    }
}

fn are_all(cx: &Cx, def: &Parametric, x: Val) -> bool {
    match cx.items(x) {
        Some(items) => items.iter().all(|&item| are_all(cx, def, item)),
        None => x == Val::Absent || params(def, x).is_some(),
    }
}

/// Appends `val`, and each list as its length and then its items. `None` if that is too long for a key.
fn flatten_into(cx: &Cx, val: Val, key: &mut Key) -> Option<()> {
    (key.len() < key.inline_size()).then_some(())?;
    key.push(if let Val::List(_, len) = val { Val::List(0, len) } else { val });
    cx.items(val).unwrap_or_default().iter().try_for_each(|&item| flatten_into(cx, item, key))
}

fn make(cx: &mut Cx, def: &'static Parametric, values: Val) -> Option<Val> {
    let mut params = Params::new();
    for (at, param) in def.params.iter().enumerate() {
        let val = *cx.items(values)?.get(at)?;
        cx.spend(cx.spread(&val).len())?;
        let unfit = || format!("'{def}' needs {} for '{}'", param.class.description(), param.name);
        params.push(param.write_param(cx, val).or_else(|| cx.decline(unfit))?);
    }
    match cx.scoped(|cx| def.check(cx, &params, false)) {
        Ok(()) if def.is_type => Some(Val::Type(def.ty(&params))),
        Ok(()) => Some(Val::Attr(def.attr(&params))),
        Err(fault) => cx.decline(|| format!("'{def}' {fault}")),
    }
}

builtins! {
    /// The type or attribute of a declaration, with a value for each parameter.
    "(attr, list<attr>) -> attr"
    fn make_declared(cx, of, values) {
        let mut key = Key::from_slice(&[of]);
        if flatten_into(cx, values, &mut key).is_none() || cx.guesses.is_some() {
            return make(cx, declaration(of)?, values);
        }
        MADE.with_borrow(|made| made.get(&key).copied()).or_else(|| {
            let val = make(cx, declaration(of)?, values)?;
            MADE.with_borrow_mut(|made| {
                if made.len() == MAX_MADE {
                    made.clear();
                }
                made.insert(key, val);
            });
            Some(val)
        })
    }

    /// Whether `x` is a type or an attribute of a declaration.
    "(attr, attr) -> bool"
    fn is_declared(cx, of, x) {
        let def = declaration(of)?;
        Some(Val::Bool(params(def, x).is_some() || x.ty().is_some_and(|ty| cx.guess_element(def.mnemonic, ty))))
    }

    /// `x`, which must be of a declaration, or absent, or a list of such.
    "(attr, attr) -> attr"
    fn as_declared(cx, of, x) {
        let def = declaration(of)?;
        if are_all(cx, def, x) {
            return Some(x);
        }
        let found = if cx.is_explaining() { cx.describe(x) } else { String::new() };
        cx.decline(|| format!("expected a '{def}', but got {found}"))
    }

    /// The parameter of `x` at a position.
    "(attr, attr, int) -> attr"
    fn parameter(cx, of, x, position) {
        let (def, at) = (declaration(of)?, usize::try_from(position.int()?).ok()?);
        let val = def.params.get(at)?.read_param(cx, params(def, x)?[at]);
        cx.spend(cx.spread(&val).len()).map(|()| val)
    }
}
