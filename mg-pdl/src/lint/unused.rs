//! Variables of rules that nothing reads. In a family, it is enough that one member does.

use super::Notes;
use crate::report::Fault;

pub(super) fn bindings(notes: &Notes) -> Vec<Fault> {
    let mut faults = Vec::new();
    for name in notes.rules.iter().flat_map(|rule| &notes.bindings[rule.bindings.clone()]) {
        if !name.text.starts_with(['_', '^']) && !notes.used.contains(&name.span) {
            let mut fault = Fault::new("unused", name.span, format!("`${}` is never used", name.text));
            fault.warning().help(format!("use it, leave it unnamed, or call it `$_{}`", name.text));
            faults.push(fault);
        }
    }
    faults
}
