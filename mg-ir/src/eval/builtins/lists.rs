//! Functions of lists and strings.

use smallvec::SmallVec;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Cx, Val};
use crate::{Attr, AttrKind, DYNAMIC, Dense, Name};

type Items = SmallVec<[Val; 8]>;

/// The row-major position of `index`, if it lies within `shape`.
#[inline]
pub(super) fn row_major(index: &[Val], shape: impl ExactSizeIterator<Item = i64>) -> Option<i64> {
    (index.len() == shape.len()).then_some(())?;
    index.iter().zip(shape).try_fold(0_i64, |position, (at, size)| {
        position.checked_mul(size)?.checked_add(at.int().filter(|at| (0..size).contains(at))?)
    })
}

fn write_text(cx: &Cx, val: Val, out: &mut Vec<u8>) -> Option<()> {
    match val {
        Val::String(text) => out.extend(text.bytes()),
        Val::Int(DYNAMIC) => out.push(b'?'),
        Val::Int(number) => out.extend(number.to_string().bytes()),
        Val::AffineExpr(expr) => out.extend(expr.to_string().bytes()),
        Val::List(..) => {
            out.push(b'[');
            for (index, &item) in cx.items(val)?.iter().enumerate() {
                out.extend(if index > 0 { ", " } else { "" }.bytes());
                write_text(cx, item, out)?;
            }
            out.push(b']');
        }
        _ => out.extend(cx.to_attr(val)?.to_string().bytes()),
    }
    Some(())
}

/// Appends what `val` is made of, so that equal lists give equal keys wherever they are kept.
fn spell_out(cx: &mut Cx, val: Val, key: &mut Items) -> Option<()> {
    let Val::List(_, len) = val else {
        key.push(val);
        return Some(());
    };
    cx.spend(len as usize)?;
    key.push(Val::List(0, len));
    (0..len as usize).try_for_each(|at| spell_out(cx, cx.items(val)?[at], key))
}

builtins! {
    /// The number of items in a list, or of bytes in a string.
    "(list<T>) -> int | (string) -> int"
    fn len(cx, xs) { Some(Val::Int(xs.name().map_or_else(|| cx.items(xs).map(<[Val]>::len), |text| Some(text.bytes().len()))? as i64)) }

    /// `[0, 1, ..., n - 1]`
    "(int) -> list<int>"
    fn range(cx, n) {
        let n = n.int()?;
        cx.spend(n.try_into().ok()?).map(|()| cx.list((0..n).map(Val::Int)))
    }

    /// The items of `xs` from position `start` up to, but not including, `end`.
    "(list<T>, int, int) -> list<T>"
    fn slice(_, xs, start, end) {
        let (Val::List(base, len), start, end) = (xs, u32::try_from(start.int()?).ok()?, u32::try_from(end.int()?).ok()?) else {
            return None;
        };
        (start <= end && end <= len).then(|| Val::List(base + start, end - start))
    }

    /// The items of `xs`, last first.
    "(list<T>) -> list<T>"
    fn reverse(cx, xs) {
        let items: Items = cx.items(xs)?.iter().rev().copied().collect();
        cx.spend(items.len()).map(|()| cx.list(items))
    }

    /// The items of all of `lists`, in order.
    "(list<list<T>>) -> list<T>"
    fn concat(cx, lists) {
        cx.joined(cx.items(lists)?.len(), |cx, at| cx.spread(&lists)[at])
    }

    /// `xs` cut into lists of these `sizes`, which must use it up.
    "(list<T>, list<int>) -> list<list<T>>"
    fn chunks(cx, xs, sizes) {
        let Val::List(mut start, len) = xs else { return None };
        let end = start + len;
        let chunk = |size: &Val| {
            let size = u32::try_from(size.int()?).ok().filter(|&size| size <= end - start)?;
            start += size;
            Some(Val::List(start - size, size))
        };
        let chunks: Items = cx.items(sizes)?.iter().map(chunk).collect::<Option<_>>()?;
        (start == end).then(|| cx.list(chunks))
    }

    /// The items of `xs` at the positions where `flags` is true.
    "(list<T>, list<bool>) -> list<T>"
    fn keep(cx, xs, flags) {
        let (xs, flags) = (cx.items(xs)?, cx.items(flags)?);
        let kept = xs.iter().zip(flags).filter(|(_, flag)| **flag == Val::Bool(true)).map(|(item, _)| *item);
        let kept: Items = (xs.len() == flags.len()).then(|| kept.collect())?;
        cx.spend(kept.len()).map(|()| cx.list(kept))
    }

    /// Whether every item is true.
    "(list<bool>) -> bool"
    fn all(cx, flags) { Some(Val::Bool(!cx.items(flags)?.contains(&Val::Bool(false)))) }

    /// Whether some item is true.
    "(list<bool>) -> bool"
    fn any(cx, flags) { Some(Val::Bool(cx.items(flags)?.contains(&Val::Bool(true)))) }

    /// Whether `x` is in `xs`.
    "(list<T>, T) -> bool"
    fn contains(cx, xs, x) { Some(Val::Bool(position(cx, xs, x).is_some())) }

    /// Where `x` first is in `xs`.
    "(list<T>, T) -> int"
    fn position(cx, xs, x) {
        let mut is_at = |at: usize| super::eq(cx, cx.items(xs)?[at], x);
        let Val::List(_, len) = xs else { return None };
        (0..len as usize).find(|&at| is_at(at) == Some(Val::Bool(true))).map(|at| Val::Int(at as i64))
    }

    /// The first item of `xs`, or `absent` if there is none.
    "(list<T>) -> option<T>"
    fn first(cx, xs) { Some(cx.items(xs)?.first().copied().unwrap_or(Val::Absent)) }

    /// The last item of `xs`, or `absent` if there is none.
    "(list<T>) -> option<T>"
    fn last(cx, xs) { Some(cx.items(xs)?.last().copied().unwrap_or(Val::Absent)) }

    /// For each item of `xs`, where it first is in `xs`.
    "(list<T>) -> list<int>"
    fn first_positions(cx, xs) {
        let mut firsts = rustc_hash::FxHashMap::default();
        let mut positions = Items::new();
        for at in 0..cx.items(xs)?.len() {
            let mut key = Items::new();
            spell_out(cx, cx.items(xs)?[at], &mut key)?;
            positions.push(Val::Int(*firsts.entry(key).or_insert(at as i64)));
        }
        Some(cx.list(positions))
    }

    /// The items of the array attribute `a`.
    "(attr) -> list<attr>"
    fn items(cx, a) { cx.to_attr(a)?.as_array().map(|items| cx.list(items.iter().copied().map(Val::from_attr))) }

    /// The row-major position of `index` within `shape`.
    "(list<int>, list<int>) -> int"
    fn flatten(cx, index, shape) {
        row_major(cx.items(index)?, cx.items(shape)?.iter().map(|size| size.int().unwrap_or(0))).map(Val::Int)
    }

    /// The index within `shape` that has the row-major position `n`.
    "(int, list<int>) -> list<int>"
    fn unflatten(cx, n, shape) {
        let (mut rest, mut index) = (n.int()?, Items::from_slice(cx.items(shape)?));
        for at in index.iter_mut().rev() {
            let size = at.int().filter(|&size| size > 0)?;
            (*at, rest) = (Val::Int(rest % size), rest / size);
        }
        (rest == 0).then(|| cx.list(index))
    }

    /// The elements of a dense constant, in row-major order.
    "(const) -> list<const>"
    fn elements(cx, a) {
        let dense = cx.to_attr(a)?.as_dense()?;
        let count = dense.ty().element_count()?;
        cx.spend(count)?;
        let items: Option<Items> = (0..count).map(|at| dense.element(at).map(Val::Scalar)).collect();
        Some(cx.list(items?))
    }

    /// The elements of `a` in the static vector or tensor type `t`. A scalar or a splat fills any number of them. A
    /// `dense_resource` stays one.
    "(const, typed) -> const"
    fn reshaped(cx, a, t) {
        let ty = cx.type_of(t).filter(|ty| ty.is_shaped() && !matches!(ty.kind(), crate::TypeKind::MemRef { .. }))?;
        let reshaped = match a {
            Val::Attr(attr) if let AttrKind::DenseResource(old, key) = *attr.kind() => {
                let is_alike = old.element() == ty.element() && old.element_count()? == ty.element_count()?;
                is_alike.then(|| Attr::new(AttrKind::DenseResource(ty, key)))
            }
            Val::Attr(attr) => Dense::from_bytes(ty, attr.as_dense().filter(|dense| dense.ty().element() == ty.element())?.bytes()),
            _ => Dense::from_elements(ty, [a.scalar(ty.element())?]),
        };
        reshaped.map(Val::Attr)
    }

    /// The dense constant of type `t` whose element at each index is that of `a` at the row-major position which these
    /// `strides` give. A position beyond the end stands for the last. So it transposes, repeats and packs.
    "(const, list<int>, typed) -> const"
    fn restrided(cx, a, strides, t) {
        let strides = cx.items(strides)?.iter().map(|stride| usize::try_from(stride.int()?).ok());
        let (strides, ty) = (strides.collect::<Option<Vec<_>>>()?, cx.type_of(t).filter(|ty| matches!(ty.kind(), crate::TypeKind::Tensor { .. }))?);
        cx.spend(ty.element_count()? / 1024)?;
        cx.to_attr(a)?.as_dense()?.restrided(&strides, ty).map(Val::Attr)
    }

    /// `x` as text, which is what `"{$x}"` gives.
    "(T) -> string"
    fn text(cx, x) {
        let mut out = Vec::new();
        write_text(cx, x, &mut out).map(|()| Val::String(Name::new(out)))
    }

    /// Sixteen hexadecimal digits that depend only on `x`, to name a symbol after its contents.
    "(T) -> string"
    fn digest(cx, x) {
        let mut text = Vec::new();
        let large = if let Val::Attr(attr) = x { attr.as_dense().filter(|dense| dense.bytes().len() > 4096) } else { None };
        write_text(cx, large.map_or(x, |dense| Val::Type(dense.ty())), &mut text)?;
        // FNV-1a: unlike the hashers of hash tables, it is the same on every host and in every release.
        let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let hash = text.iter().fold(0xcbf2_9ce4_8422_2325, step);
        Some(Val::string(&format!("{:016x}", large.map_or(hash, |dense| xxh3_64_with_seed(dense.bytes(), hash)))))
    }
}
