//! `--verify-roundtrip`: whether a module reads back from its text as the same module.

use std::sync::Arc;

use mg_ir::{Diagnostic, Module, PrintOptions, Source};

use crate::job::Job;

/// How many bytes an error shows on each side of a difference.
const CONTEXT: usize = 100;

/// Tries the generic form and the custom one. Only the first can keep every location, and tell a property at its
/// default from one that is absent.
pub(crate) fn check(job: &Job, module: &Module) -> Result<(), Diagnostic> {
    check_form(job, module, true)?;
    check_form(job, module, false)
}

fn check_form(job: &Job, module: &Module, is_generic: bool) -> Result<(), Diagnostic> {
    let print = |module: &Module, generic| {
        let mut options = PrintOptions::default();
        (options.generic, options.debug_info, options.serial) = (generic, is_generic, job.run.serial);
        options.omits_implied = !is_generic;
        module.print(options)
    };
    let (loc, form) = (module.ir().loc(module.root()), if is_generic { "generic" } else { "custom" });
    let fault = |what| Diagnostic::error(loc, format!("--verify-roundtrip: the {form} form {what}"));

    let source = Arc::new(Source::new(&format!("<{form} form>"), print(module, is_generic)));
    let unreadable = |errors: &[Diagnostic]| {
        let note = |fault: Diagnostic, error: &Diagnostic| fault.with_note(loc, error.render(&source).trim_end());
        errors.iter().fold(fault("does not read back"), note)
    };
    let copy = Module::parse(&job.registry, &source, job.parse).map_err(|error| unreadable(&[error]))?;
    copy.verify(job.run.serial).map_err(|errors| unreadable(&errors))?;

    let (old, new) = (print(module, true), print(&copy, true));
    if old == new {
        return Ok(());
    }
    let at = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    Err(fault("reads back as another module")
        .with_note(loc, format!("before: {}", line_around(&old, at)))
        .with_note(loc, format!("after:  {}", line_around(&new, at))))
}

fn line_around(text: &[u8], at: usize) -> String {
    let reach = |bytes: &mut dyn Iterator<Item = &u8>| bytes.take(CONTEXT).take_while(|&&byte| byte != b'\n').count();
    let (start, end) = (at - reach(&mut text[..at].iter().rev()), at + reach(&mut text[at..].iter()));
    String::from_utf8_lossy(text[start..end].trim_ascii()).into_owned()
}
