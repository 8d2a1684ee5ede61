//! The syntax that MLIR's own libraries give to any dialect.

use super::parts::{Arity, Parts, Role};
use crate::assembly::Element::{self, Text, Variable};
use crate::attrs::layers;

/// What `custom<name>(args)` stands for, if it is one of MLIR's.
pub(super) fn own(parts: &Parts, name: &str, args: &[Element]) -> Option<String> {
    Some(match (name, args) {
        ("DynamicIndexList", [Variable(values), Variable(numbers), options @ ..]) => {
            index_list(values, numbers, options)?
        }
        ("PackedOrDynamicIndexList", [Variable(packed), Variable(values), Variable(numbers)]) => {
            format!("one-of(*(${packed}) | {})", index_list(values, numbers, &[])?)
        }
        ("SemiFunctionType", [input, output, options @ ..]) => {
            let (input, output) = (typed(input)?, typed(output)?);
            let whole = format!("functional-type(${input}, ${output})");
            let is_required = options == [Text("false".into())] || parts.named(output)?.arity == Arity::One;
            if is_required { whole } else { format!("one-of(type(${input}) | {whole})") }
        }
        ("DimensionList", [Variable(sizes)]) => format!("dimension-list(${sizes})"),
        _ => return None,
    })
}

/// The name in `type($name)`.
fn typed(arg: &Element) -> Option<&str> {
    if let [Variable(name)] = arg.args_of("type")? { Some(name) } else { None }
}

fn index_list(values: &str, numbers: &str, options: &[Element]) -> Option<String> {
    let (mut value, mut scalable, mut brackets) = (None, None, ['[', ']']);
    for option in options {
        match option {
            Text(cpp) if cpp.ends_with("Delimiter::Paren") => brackets = ['(', ')'],
            Text(cpp) if cpp.ends_with("Delimiter::Square") || cpp == "{}" || cpp == "nullptr" => {}
            Variable(flags) => scalable = Some(flags),
            _ if typed(option) == Some(values) => value = Some(format!("${values} : type(${values})")),
            _ => return None,
        }
    }
    let item = |value: &str| format!("one-of({value} ${{${numbers} = dynamic}} | ${numbers})");
    let list = match (value, scalable) {
        (None, None) => format!("mixed(${values}, ${numbers})"),
        (Some(value), None) => format!("for-each({})", item(&value)),
        (value, Some(flags)) => {
            let item = item(&value.unwrap_or(format!("${values}")));
            format!("for-each(one-of([{item}] ${{${flags} = -1}} | {item} ${{${flags} = 0}}))")
        }
    };
    Some(format!("{}{list}{}", brackets[0], brackets[1]))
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
