//! The assembly format of an op.

use std::collections::{HashMap, HashSet};

use super::parts::{Arity, Parts, Role};
use super::types::Unread;
use crate::assembly::{Element, Writer};
use crate::attrs::Spelling;
use crate::cpp::term::{Kind, Term, joined};
use crate::output::{Item, Reason, Sort, digest};
use crate::rules::natives::Native;
use crate::{Reader, is_word};

/// The parts whose types `elements` show, or leave to C++.
pub(super) fn shown_types(parts: &Parts, elements: &[Element]) -> HashSet<String> {
    let mut shown = HashSet::new();
    let mut visit = |element: &Element| {
        for arg in element.args_of("type").or(element.args_of("functional-type")).unwrap_or_default() {
            let with_role = |role| parts.with_role(role).map(|part| part.name.clone());
            match arg {
                Element::Variable(name) => _ = shown.insert(name.clone()),
                _ if arg.args_of("operands").is_some() => shown.extend(with_role(Role::Operand)),
                _ => shown.extend(with_role(Role::Result)),
            }
        }
    };
    elements.iter().for_each(|element| element.walk(&mut visit));
    shown
}

pub(super) struct Translator<'t, 'a> {
    pub reader: &'t mut Reader<'a>,
    pub parts: &'t Parts<'a>,
    pub spellings: &'t HashMap<String, Spelling>,
    /// The native syntaxes and functions that it has used.
    pub natives: Vec<String>,
}

/// Why a format has no translation.
type Outcome = Result<(), String>;

impl<'a> Translator<'_, 'a> {
    pub(super) fn format(&mut self, elements: &[Element], unread: &[Unread<'a>]) -> Result<String, String> {
        let mut writer = Writer::new();
        self.run(&mut writer, elements)?;
        let assumptions = unread.iter().map(|unread| self.assumption(unread));
        Ok(joined([writer.text].into_iter().chain(assumptions), " "))
    }

    /// Has a `native fn` give a type.
    fn assumption(&mut self, Unread { target, record, cpp, sources }: &Unread<'a>) -> String {
        let (reader, parts) = (&mut *self.reader, &self.parts.all);
        let mut kind = |at: usize| match &parts[at] {
            part if part.role == Role::Attr => Kind::Attr(reader.attr(part.constraint).repr),
            part if part.arity == Arity::One => Kind::Type,
            _ => Kind::Type.list(),
        };
        let param = |&at: &usize| (parts[at].name.clone(), Term::atom(format!("${}", parts[at].name), kind(at)));
        let (params, target): (Vec<_>, _) = (sources.iter().map(param).collect(), &parts[*target]);
        let suffix = if record.is("Op") { &format!("_{}", target.name) } else { "_type" };
        let result = if target.arity == Arity::One { "type" } else { "list<type>" };
        let name = reader.native_function(&Native { record: *record, suffix, cpp, result }, &params);
        let args = joined(params.iter().map(|(_, term)| term), ", ");
        self.natives.extend((!self.natives.contains(&name)).then(|| name.clone()));
        format!("${{type(${}) = {name}({args})}}", target.name)
    }

    fn run(&mut self, writer: &mut Writer, elements: &[Element]) -> Outcome {
        let mut is_first = true;
        for element in elements {
            match element {
                // The first variable of a group is its anchor anyway.
                Element::Anchor(inner)
                    if is_first && matches!(&**inner, Element::Variable(name) if self.is_plain(name)) =>
                {
                    self.element(writer, inner, "")?
                }
                Element::Anchor(inner) => self.element(writer, inner, "^")?,
                _ => self.element(writer, element, "")?,
            }
            is_first &= matches!(element, Element::Literal(_));
        }
        Ok(())
    }

    /// Whether the variable is the anchor of its group with no `^`.
    fn is_plain(&self, name: &str) -> bool {
        matches!(self.spellings.get(name), None | Some(Spelling::Same | Spelling::Stripped | Spelling::SymbolName))
    }

    fn element(&mut self, writer: &mut Writer, element: &Element, anchor: &str) -> Outcome {
        match element {
            Element::Literal(literal) => {
                writer.literal(literal).ok_or_else(|| format!("no format can have `{literal}`"))?
            }
            Element::Variable(name) => self.variable(writer, name, anchor)?,
            Element::Group(then, otherwise) => {
                writer.group(then, otherwise, &mut |writer, run| self.run(writer, run))?
            }
            Element::Clauses(clauses) => {
                let clauses: Vec<&[Element]> = clauses.iter().map(Vec::as_slice).collect();
                writer.grouping("any-order", &clauses, &mut |writer, run| self.run(writer, run))?;
            }
            Element::Directive { name, is_custom: true, args } => {
                let text =
                    super::directives::own(self.parts, name, args).map_or_else(|| self.native(name, args), Ok)?;
                writer.piece(&text);
            }
            _ => writer.piece(&(self.directive(element).ok_or("it has a directive that is not known")? + anchor)),
        }
        Ok(())
    }

    fn variable(&mut self, writer: &mut Writer, name: &str, anchor: &str) -> Outcome {
        let part = self.parts.named(name);
        let is_successor = self.parts.record.args("successors").iter().any(|(_, own)| *own == Some(name));
        match self.spellings.get(name) {
            _ if is_successor => return Err("C++ tells which operands go to its successors".into()),
            _ if part.is_some_and(|part| part.is_nested) => return Err(format!("`${name}` is a list of lists")),
            None | Some(Spelling::Same) => writer.piece(&format!("${name}{anchor}")),
            Some(Spelling::Qualified) => writer.piece(&format!("qualified-attr(${name}){anchor}")),
            Some(Spelling::Stripped) => writer.piece(&format!("stripped-attr(${name}){anchor}")),
            Some(Spelling::Word) => writer.piece(&format!("bare-word(${name}){anchor}")),
            Some(Spelling::SymbolName) => writer.piece(&format!("@${name}{anchor}")),
            Some(Spelling::SymbolPath) => writer.piece(&format!("symbol-path(${name}){anchor}")),
            Some(Spelling::Unknown) => return Err(format!("the text of `${name}` is not known")),
        }
        Ok(())
    }

    fn directive(&self, element: &Element) -> Option<String> {
        let Element::Directive { name, args, .. } = element else { return None };
        Some(match (&**name, &args[..]) {
            ("attr-dict" | "attr-dict-with-keyword" | "prop-dict", []) => name.clone(),
            ("operands" | "regions", []) => format!("all-{name}"),
            ("type", [values]) => format!("type({})", self.values(values)?),
            ("functional-type", [inputs, outputs]) => {
                format!("functional-type({}, {})", self.values(inputs)?, self.values(outputs)?)
            }
            ("qualified", [Element::Variable(name)]) if self.spellings.contains_key(name) => {
                format!("qualified-attr(${name})")
            }
            ("qualified", [inner]) if let Some([values]) = inner.args_of("type") => {
                format!("qualified-type({})", self.values(values)?)
            }
            _ => return None,
        })
    }

    /// A variable, `operands` or `results`.
    fn values(&self, element: &Element) -> Option<String> {
        // A lone value may have a declared type, which is then printed without its name.
        let lone = |role| match self.parts.with_role(role).collect::<Vec<_>>()[..] {
            [only] if only.arity == Arity::One && !only.constraint.is("TypeDef") => Some(format!("${}", only.name)),
            _ => None,
        };
        match element {
            Element::Variable(name) => Some(format!("${name}")),
            Element::Directive { name, .. } if name == "operands" => Some(name.clone()),
            Element::Directive { name, .. } if name == "results" => lone(Role::Result).or(Some(name.clone())),
            _ => None,
        }
    }

    /// A use of the `native syntax` that stands for `custom<name>(args)`.
    fn native(&mut self, name: &str, args: &[Element]) -> Result<String, String> {
        let (mut passed, mut fixed) = (Vec::new(), Vec::new());
        for mut arg in args {
            while let Some([inner]) = ["ref", "type", "qualified"].iter().find_map(|wrapper| arg.args_of(wrapper)) {
                arg = inner;
            }
            match arg {
                Element::Text(cpp) => fixed.push(&**cpp),
                _ => passed.extend(self.values(arg)),
            }
        }
        let stem = Some(name)
            .filter(|name| is_word(name))
            .ok_or_else(|| format!("`custom<{name}>` has no name that a syntax can have"))?;
        let stem = if fixed.is_empty() { stem.into() } else { format!("{stem}_{}", digest(&fixed.concat())) };
        let (reader, count) = (&mut *self.reader, passed.len());
        let key = format!("syntax {}.{stem} {count}", reader.dialect);
        let full = reader.output.given(&key).cloned().unwrap_or_else(|| {
            let own = reader.output.claim(reader.dialect, &[&stem, &format!("{stem}_{count}")], &key);
            let mut item = Item::new(Sort::Syntax, reader.dialect, &own, format!("native syntax {own};"));
            item.doc = format!("Used as `$<{own}>({})`.", passed.join(", "));
            item.lose(Reason::Native, format!("custom<{name}>({})", joined(args.iter().map(ods_text), ", ")));
            let full = reader.output.add(item);
            reader.output.give(key, &full);
            full
        });
        let text = format!("$<{full}>({})", passed.join(", "));
        self.natives.push(full);
        Ok(text)
    }
}

/// The argument of a `custom` directive, as it is written.
fn ods_text(arg: &Element) -> String {
    match arg {
        Element::Variable(name) => format!("${name}"),
        Element::Text(cpp) => format!("\"{cpp}\""),
        Element::Directive { name, args, .. } if args.is_empty() => name.clone(),
        Element::Directive { name, args, .. } => format!("{name}({})", joined(args.iter().map(ods_text), ", ")),
        _ => String::new(),
    }
}
