//! Enums, stored as integers or as attributes of a dialect.

use crate::cpp::term::joined;
use crate::output::{Item, Sort};
use crate::records::Record;
use crate::{Reader, class_of, is_word};

/// The words that an expression cannot take for a case.
const RESERVED: &[&str] = &[
    "if",
    "then",
    "else",
    "let",
    "results",
    "declare",
    "benefit",
    "ordered",
    "droppable",
    "inline",
    "true",
    "false",
    "absent",
    "_",
];

pub(crate) fn is_enum(record: Record) -> bool {
    record.is("EnumInfo") || record.is("EnumAttrInfo")
}

/// What rules call a case: as its text does, if that is a name.
pub(crate) fn case_name(case: Record) -> String {
    let name = [case.text("str"), case.text("symbol")].into_iter().find(|name| is_word(name)).unwrap_or("_");
    if RESERVED.contains(&name) { format!("{name}_") } else { name.into() }
}

impl<'a> Reader<'a> {
    /// The enum `info`, stored as the attribute `storage`, such as `#toy.side`, or else as an integer.
    pub(crate) fn enumeration(&mut self, info: Record<'a>, storage: Option<&str>) -> Option<String> {
        let key = storage.map_or_else(|| format!("enum {}", class_of(info)), |storage| format!("enum {storage}"));
        if let Some(name) = self.output.given(&key) {
            return Some(name.clone());
        }
        let is_flags = info.field("separator").text().is_some();
        let mut next = 0;
        let mut case = |case: Record| {
            let (name, value, spelling) =
                (case_name(case), u32::try_from(case.field("value").int()?).ok()?, case.text("str"));
            let number = if value == next && !is_flags { String::new() } else { format!(" = {value}") };
            next = value.wrapping_add(1);
            let text = if name == spelling { String::new() } else { format!(" as \"{spelling}\"") };
            (!spelling.contains(['"', '\\', '\n', '\r', '{'])).then(|| format!("{name}{number}{text}"))
        };
        let cases: Vec<String> = info.defs("enumerants").map(&mut case).collect::<Option<_>>()?;
        let width = info.field("bitwidth").int().or_else(|| info.def("valueType")?.field("bitwidth").int())?;
        let class = Some(info.text("className"))
            .filter(|class| is_word(class) && !cases.is_empty() && !self.dialect.is_empty())?;
        let name = self.output.claim(self.dialect, &[class, &format!("{class}Enum")], &key);
        let storage = storage.map_or(format!("i{width}"), |storage| format!("\"{storage}\""));
        let head = match is_flags {
            true => format!("flags {name}: {storage} separator {}", separator(info.text("separator"))),
            false => format!("enum {name}: {storage}"),
        };
        let mut item = Item::new(Sort::Enum, self.dialect, &name, format!("{head} {{ {} }}", joined(cases, ", ")));
        item.doc = Some(info.text("summary")).filter(|text| !text.starts_with("allowed ")).unwrap_or_default().into();
        let name = self.output.add(item);
        self.output.give(key, &name);
        Some(name)
    }
}

fn separator(text: &str) -> String {
    format!("\"{}\"", text.replace(|c| !matches!(c, ' ' | ',' | '|'), ""))
}
