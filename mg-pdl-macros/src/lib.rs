//! Macros that compile mg's rule language into a crate.
//!
//! `include_rules!` and `rules!` are expressions of type `&'static mg_ir::RuleSet`, fit for a `static`. The crate
//! must depend on `mg-ir`, and on `mg-dialects` if its rules call an `extern` of a built-in dialect
//! or its ops use one's enums.
//!
//! The checker's warnings show as deprecation notices. A leading `deny_warnings,` makes them errors.

mod inline;

use std::path::{Path, PathBuf};

use mg_pdl::{Finding, Findings, Library, Role, SourceFile};
use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::parse::ParseStream;
use syn::{Error, LitStr, Result, Token};

use inline::{Inline, message};

mod keyword {
    syn::custom_keyword!(deny_warnings);
}

/// Compiles a `.pdl` file and those that it imports. The path is relative to the crate's `Cargo.toml`.
///
/// ```
/// static RULES: &mg_ir::RuleSet = mg_pdl_macros::include_rules!(deny_warnings, "tests/rules/steps.pdl");
/// # fn twice(size: i64) -> Option<i64> { size.checked_mul(2) }
/// # fn main() {}
/// ```
#[proc_macro]
pub fn include_rules(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(input, |input, is_strict| {
        let (path, folder, library) = check_file(input, is_strict)?;
        let warnings = library.warnings().iter().map(|finding| warning(path.span(), &placed(&finding))).collect();
        Ok((library.emit_rules(|file| include(&folder, file)), warnings))
    })
}

/// Declares a module for each dialect in a `.pdl` file and those that it imports, with a type for each op and enum.
///
/// They are for [passes in Rust](mg_ir::RustPass), in a tool that also has the file's [`include_rules!`].
///
/// ```
/// mg_pdl_macros::include_ops!("tests/rules/steps.pdl");
/// # fn main() {}
/// ```
#[proc_macro]
pub fn include_ops(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let parser = |input: ParseStream| {
        on_deep_stack(input, || {
            let (_, folder, library) = check_file(input, false)?;
            let (modules, texts) = (
                library.emit_ops(Some(quote!(mg_dialects::ops))),
                library.own_files().map(|file| include(&folder, file)),
            );
            Ok(quote! { #modules const _: &[&str] = &[#(#texts),*]; })
        })
    };
    syn::parse::Parser::parse(parser, input).unwrap_or_else(Error::into_compile_error).into()
}

/// Compiles rules that are written in place. An `import` reads a file beside the Rust file.
///
/// ```
/// static RULES: &mg_ir::RuleSet = mg_pdl_macros::rules! {
///     def DoubleByShift : Pat<(arith.addi $x, $x), (arith.shli $x, (arith.constant 1)), [width($x) > 1]>;
/// };
/// ```
#[proc_macro]
pub fn rules(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(input, |input, is_strict| {
        let folder = manifest_folder()?;
        let inline = Inline::new(rust_file(&folder), input.parse()?);
        let file = SourceFile::new(&inline.path, inline.text.clone()).relative_to(&folder);
        let library = check(file, is_strict).map_err(|findings| {
            inline.errors(&findings, is_strict).unwrap_or_else(|| report(Span::call_site(), &findings))
        })?;
        let text = &inline.text;
        let items =
            library.emit_rules(|file| if file.path() == inline.path { quote!(#text) } else { include(&folder, file) });
        let shown = |finding: Finding| match inline.ends(&finding.place) {
            Some([_, last]) => warning(last, &message(&finding)),
            None => warning(Span::call_site(), &placed(&finding)),
        };
        Ok((items, library.warnings().iter().map(shown).collect()))
    })
}

/// `compile` takes what follows the option, and whether that was given. It gives the items of a module, and the
/// warnings.
fn expand(
    input: proc_macro::TokenStream,
    compile: impl FnOnce(ParseStream, bool) -> Result<(TokenStream, TokenStream)>,
) -> proc_macro::TokenStream {
    let parser = |input: ParseStream| {
        let is_strict = input.parse::<Option<keyword::deny_warnings>>()?.is_some();
        if is_strict {
            input.parse::<Token![,]>()?;
        }
        on_deep_stack(input, || compile(input, is_strict))
    };
    let block = syn::parse::Parser::parse(parser, input).map_or_else(Error::into_compile_error, |(items, warnings)| {
        quote! {
            #warnings
            #[allow(clippy::all, clippy::pedantic, nonstandard_style, unused)]
            mod compiled_rules { #items }
            &compiled_rules::RULES
        }
    });
    quote!({ #block }).into()
}

/// The compiler's stack may be too small for deeply nested rules, and tokens cannot go to another thread.
fn on_deep_stack<T>(input: ParseStream, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let stack = corosensei::stack::DefaultStack::new(mg_ir::STACK_SIZE)
        .map_err(|error| input.error(format!("cannot make a stack: {error}")))?;
    corosensei::on_stack(stack, work)
}

/// Checks the file whose path is in `input`. Gives that path, and the folder that it starts from.
fn check_file(input: ParseStream, is_strict: bool) -> Result<(LitStr, PathBuf, Library)> {
    let (path, folder) = (input.parse::<LitStr>()?, manifest_folder()?);
    input.parse::<Option<Token![,]>>()?;
    let file = SourceFile::read_in(&folder, Path::new(&path.value()))
        .map_err(|error| Error::new(path.span(), format!("cannot read `{}`: {error}", path.value())))?;
    let library = check(file, is_strict).map_err(|findings| report(path.span(), &findings))?;
    Ok((path, folder, library))
}

/// Checks `file` after the built-in declarations.
fn check(file: SourceFile, is_strict: bool) -> std::result::Result<Library, Findings> {
    let known =
        mg_declarations::FILES.iter().map(|&(path, text)| SourceFile::new(path, text).with_role(Role::OnDemand));
    let library = Library::check(known.chain([file]))?;
    let warnings = library.warnings();
    if is_strict && !warnings.is_empty() { Err(warnings) } else { Ok(library) }
}

fn report(span: Span, findings: &Findings) -> Error {
    Error::new(span, format!("these rules have mistakes\n{}", findings.to_string().trim_end()))
}

/// An item that uses something deprecated, which is the only way in which a macro can warn on stable Rust.
fn warning(span: Span, message: &str) -> TokenStream {
    let name = quote_spanned!(span=> rule_warning);
    quote! {
        const _: () = {
            #[deprecated(note = #message)]
            const fn #name() {}
            #name()
        };
    }
}

/// For a finding that is not on the tokens of the macro.
fn placed(finding: &Finding) -> String {
    format!("{}:{}: {}", finding.place.path, finding.place.line, message(finding))
}

/// The text of `file`, in a way that has Cargo build again when it changes.
fn include(folder: &Path, file: &SourceFile) -> TokenStream {
    file.included(&folder.join(file.path()).to_string_lossy())
}

fn manifest_folder() -> Result<PathBuf> {
    let folder = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    folder.ok_or_else(|| Error::new(Span::call_site(), "`CARGO_MANIFEST_DIR` must be set, as Cargo does"))
}

/// The file that calls the macro. Its path ends up in the program, so it is relative to `folder` where it can be.
fn rust_file(folder: &Path) -> String {
    let path = proc_macro::Span::call_site().local_file().and_then(|path| std::path::absolute(path).ok());
    let path = path.unwrap_or_else(|| "rules!".into());
    path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
