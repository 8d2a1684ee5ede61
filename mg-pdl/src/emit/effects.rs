//! The table of an op's effects.

use mg_ir::rt::Effect;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::number;

pub(super) fn table(effects: &[Effect]) -> TokenStream {
    let entries = effects.iter().map(|effect| {
        let (kind, on) = (format_ident!("{}", format!("{:?}", effect.kind)), number(effect.on.into()));
        quote! { Effect { kind: EffectKind::#kind, on: #on } }
    });
    quote! { &[#(#entries),*] }
}
