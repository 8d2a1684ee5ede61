//! What emitted expressions call. Each takes the context last, so that its other arguments can be calls that borrow it.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};

pub use super::builtins::context_last::*;
use super::{Cx, Val, builtins};
use crate::rewrite::Build;
use crate::{Name, Opcode};

/// The operators that are mostly on `int`s have that case in line, where a literal settles half of it.
macro_rules! on_ints {
    ($($name:ident($a:ident, $b:ident) => $exact:expr;)*) => {$(
        #[inline]
        pub fn $name(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
            if let (Val::Int($a), Val::Int($b)) = (a, b) { $exact } else { builtins::$name(cx, a, b) }
        }
    )*};
}

on_ints! {
    add(a, b) => a.checked_add(b).map(Val::Int);
    sub(a, b) => a.checked_sub(b).map(Val::Int);
    eq(a, b) => Some(Val::Bool(a == b));
    lt(a, b) => Some(Val::Bool(a < b));
    le(a, b) => Some(Val::Bool(a <= b));
}

#[inline]
pub fn len(list: Val, cx: &mut Cx) -> Option<Val> {
    if let Val::List(_, len) = list { Some(Val::Int(len.into())) } else { builtins::len(cx, list) }
}

#[inline]
pub fn list<const N: usize>(items: [Val; N], cx: &mut Cx) -> Val {
    cx.list(items)
}

type Closure<'a> = &'a mut dyn FnMut(&mut Cx, &[Val]) -> Option<Val>;

/// [`Cx::map`], which is compiled once and not for each closure.
#[inline]
pub fn map<const N: usize>(
    lists: [Val; N],
    mut body: impl FnMut([Val; N], &mut Cx) -> Option<Val>,
    cx: &mut Cx,
) -> Option<Val> {
    map_any(&lists, &mut |cx, items| body(*items.first_chunk()?, cx), cx)
}

fn map_any(lists: &[Val], body: Closure, cx: &mut Cx) -> Option<Val> {
    cx.map(lists, |cx, items| body(cx, items))
}

/// The same for [`Cx::fold`].
#[inline]
pub fn fold(list: Val, start: Val, mut step: impl FnMut([Val; 2], &mut Cx) -> Option<Val>, cx: &mut Cx) -> Option<Val> {
    fold_any(list, start, &mut |cx, items| step(*items.first_chunk()?, cx), cx)
}

fn fold_any(list: Val, start: Val, step: Closure, cx: &mut Cx) -> Option<Val> {
    cx.fold(list, start, |cx, items| step(cx, items))
}

#[inline]
pub fn guard(holds: bool, text: &'static str, cx: &mut Cx) -> Option<Val> {
    cx.guard(Val::Bool(holds), text)
}

#[inline]
pub fn label(block: Val, cx: &mut Cx) -> Option<Val> {
    cx.label(block)
}

/// Stages an op that has only what is declared.
pub fn build(opcode: Opcode, parts: &[Val], attrs: &[Val], types: Val, cx: &mut Cx) -> Option<Val> {
    cx.build(Build { parts, attrs, types, ..Build::of(opcode) })
}

impl Build<'_> {
    #[inline]
    pub fn stage(self, cx: &mut Cx) -> Option<Val> {
        cx.build(self)
    }

    #[inline]
    pub fn request(self, cx: &mut Cx) -> Option<Val> {
        cx.declare(self)
    }
}

/// The [`Code`](super::Code) of a function that takes its arguments as an array.
#[doc(hidden)]
#[macro_export]
macro_rules! emitted_code {
    ($function:ident) => {
        &|cx, args| $function(*args.first_chunk()?, cx)
    };
}

/// The [`Val`] of a string literal, which is interned when it is first used.
#[doc(hidden)]
#[macro_export]
macro_rules! emitted_text {
    ($text:literal) => {{
        static TEXT: $crate::rt::emitted::Interned = $crate::rt::emitted::Interned::new($text);
        TEXT.val()
    }};
}

/// The same for an [`Opcode`].
#[doc(hidden)]
#[macro_export]
macro_rules! emitted_op {
    ($name:literal) => {{
        static OP: $crate::rt::emitted::Interned = $crate::rt::emitted::Interned::new($name);
        OP.opcode()
    }};
}

/// A constant for each name, which is its position.
#[doc(hidden)]
#[macro_export]
macro_rules! emitted_kinds {
    ($($name:ident),*) => {
        #[allow(non_camel_case_types)]
        enum Kind { $($name),* }
        $(const $name: u16 = Kind::$name as u16;)*
    };
}

/// A text, and its number in some table once it has one.
pub struct Interned(&'static str, AtomicU32);

impl Interned {
    pub const fn new(text: &'static str) -> Self {
        Self(text, AtomicU32::new(0))
    }

    pub fn val(&self) -> Val {
        Val::String(Name(self.number(|text| Name::new(text).0)))
    }

    pub fn opcode(&self) -> Opcode {
        Opcode(self.number(|name| Opcode::named(name).0))
    }

    #[inline]
    fn number(&self, intern: fn(&str) -> NonZeroU32) -> NonZeroU32 {
        NonZeroU32::new(self.1.load(Ordering::Acquire)).unwrap_or_else(|| self.settle(intern))
    }

    #[cold]
    fn settle(&self, intern: fn(&str) -> NonZeroU32) -> NonZeroU32 {
        let number = intern(self.0);
        self.1.store(number.get(), Ordering::Release);
        number
    }
}
