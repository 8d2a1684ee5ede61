//! The syntax that MLIR's own libraries give to any dialect.

use super::parts::{Parts, Role};
use crate::assembly::Element;
use crate::attrs::layers;

/// What `custom<name>(args)` stands for, if it is one of MLIR's.
pub(super) fn own(name: &str, args: &[Element]) -> Option<String> {
    use Element::{Text, Variable};
    Some(match (name, args) {
        ("DynamicIndexList", [Variable(values), Variable(numbers), options @ ..]) => {
            let (mut list, mut brackets) = (format!("mixed(${values}, ${numbers})"), ['[', ']']);
            for option in options {
                match option {
                    Text(cpp) if cpp.ends_with("Delimiter::Paren") => brackets = ['(', ')'],
                    Text(cpp) if cpp.ends_with("Delimiter::Square") || cpp == "{}" || cpp == "nullptr" => {}
                    _ if option.args_of("type") == Some(&args[..1]) => {
                        list = format!(
                            "for-each(one-of(${values} : type(${values}) ${{${numbers} = dynamic}} | ${numbers}))"
                        );
                    }
                    _ => return None,
                }
            }
            format!("{}{list}{}", brackets[0], brackets[1])
        }
        ("DimensionList", [Variable(sizes)]) => format!("dimension-list(${sizes})"),
        _ => return None,
    })
}

/// The format that MLIR's helper for functions reads, if the op has no more than that shows.
pub(super) fn function_like(parts: &Parts) -> Option<String> {
    let is_optional =
        |attr| layers(attr).any(|layer| layer.flag("isOptional") || !layer.text("defaultValue").is_empty());
    let is_shown = |name: &str| matches!(name, "sym_name" | "function_type");
    let is_plain =
        parts.all.iter().all(|part| part.role == Role::Attr && (is_shown(&part.name) || is_optional(part.constraint)));
    let has_all = parts.has("FunctionOpInterface") && parts.all.iter().filter(|part| is_shown(&part.name)).count() == 2;
    let [(_, Some(body))] = parts.record.args("regions")[..] else { return None };
    let dictionaries: String =
        ["arg_attrs", "res_attrs"].iter().map_while(|name| parts.named(name).map(|_| format!(", ${name}"))).collect();
    (is_plain && has_all).then(|| {
        format!(
            "symbol-visibility($sym_visibility) @$sym_name``function-signature($function_type, ${body}{dictionaries}) \
             attr-dict-with-keyword $(${body})?"
        )
    })
}
