//! The table of an op's effects.

use mg_ir::rt::{Effect, EffectOn};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::number;

pub(super) fn table(effects: &[Effect]) -> TokenStream {
    let entries = effects.iter().map(|effect| {
        let kind = format_ident!("{}", format!("{:?}", effect.kind));
        let case = |name: &str, positions: &[u8]| {
            let (name, positions) = (format_ident!("{name}"), positions.iter().map(|&at| number(at.into())));
            quote! { #name(#(#positions),*) }
        };
        let on = match effect.on {
            EffectOn::Nothing => quote! { Nothing },
            EffectOn::Operand(at) => case("Operand", &[at]),
            EffectOn::Element(at, indices) => case("Element", &[at, indices]),
            EffectOn::Result(at) => case("Result", &[at]),
            EffectOn::Symbol(at) => case("Symbol", &[at]),
        };
        quote! { Effect { kind: EffectKind::#kind, on: EffectOn::#on } }
    });
    quote! { &[#(#entries),*] }
}
