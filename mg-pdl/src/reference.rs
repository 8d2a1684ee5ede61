//! The reference pages of the manual, as Markdown.

use std::fmt::Write;

use mg_ir::rt::builtins::TOPICS;
use mg_ir::rt::{Traits, Val};

use crate::Library;
use crate::check::public_name;
use crate::model::{Class, Function, Interface, Member, Op, PRIMITIVES, Parametric, PassKind, Presence, Rule};
use crate::report::Span;

/// Writing to a `String` cannot fail.
macro_rules! line {
    ($out:expr, $($format:tt)*) => { _ = writeln!($out, $($format)*) };
}

/// `text` on one line, fit for a cell of a table.
fn cell(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace('|', "\\|")
}

/// The built-in functions and the traits.
pub fn language_reference() -> String {
    let mut out = String::new();
    for (topic, builtins) in TOPICS {
        line!(out, "\n## {topic}\n\n| Function | Type | Gives |\n|---|---|---|");
        for builtin in *builtins {
            let (name, params) = (public_name(builtin), builtin.params.join(", "));
            line!(
                out,
                "| `{name}({params})` | `{}` | {} |",
                builtin.signature.replace(" | ", "`, `"),
                cell(builtin.doc)
            );
        }
    }
    for (topic, primitives) in PRIMITIVES {
        line!(out, "\n## {topic}\n\n| Function | Type | Gives |\n|---|---|---|");
        primitives.iter().for_each(|one| line!(out, "| `{}` | `{}` | {} |", one.call(), one.types(), cell(one.doc)));
    }
    line!(out, "\n## Traits\n\n| Trait | An op that has it |\n|---|---|");
    Traits::ALL.iter().for_each(|(_, name, doc)| line!(out, "| `{name}` | {doc} |"));
    line!(out, "\n## Effects\n\n| Effect | An op that has it |\n|---|---|");
    mg_ir::rt::EffectKind::ALL.iter().for_each(|(_, _, forms, doc)| line!(out, "| {forms} | {doc} |"));
    out
}

impl Library {
    pub(crate) fn text(&self, span: Span) -> &str {
        &self.files[span.file].text[span.start..span.end]
    }

    /// Every dialect, with its enums, functions, types, attributes and ops.
    #[doc(hidden)]
    pub fn op_reference(&self) -> String {
        let mut out = String::new();
        for (index, dialect) in self.model.dialects.iter().enumerate() {
            line!(out, "\n## `{}`\n\n{}", dialect.name, dialect.doc);
            for declared in self.model.enums.iter().filter(|declared| declared.dialect == index) {
                let cases: Vec<&str> = declared.cases.iter().map(|case| &*case.name).collect();
                let kind = if declared.separator.is_some() { "any of" } else { "one of" };
                line!(out, "\n`{}.{}` is {kind} `{}`.", dialect.name, declared.name, cases.join("`, `"));
            }
            let parametrics = || self.model.parametrics.iter().filter(|declared| declared.dialect == index);
            let is_own = |function: &&Function| {
                function.name.split_once('.').is_some_and(|(owner, _)| owner == dialect.name)
                    && parametrics().all(|declared| declared.span != function.span)
                    && self.model.ops.iter().all(|op| op.span != function.span)
            };
            for (position, function) in self.model.functions.iter().filter(is_own).enumerate() {
                out += if position == 0 { "\n| Function | Gives |\n|---|---|\n" } else { "" };
                self.function(&mut out, function);
            }
            for record in self.model.records.iter().filter(|record| record.span.file == dialect.span.file) {
                let field = |field: &Member| format!("{}: {}", field.name, field.ty.spelling(&self.model));
                let fields: Vec<String> = record.fields.iter().map(field).collect();
                line!(out, "\n`{}` is a record of `{}`. {}", record.name, fields.join("`, `"), cell(&record.doc));
            }
            let interfaces = self.model.interfaces.iter().filter(|interface| interface.span.file == dialect.span.file);
            interfaces.for_each(|interface| self.interface(&mut out, interface));
            if !dialect.opaque_types.is_empty() {
                line!(out, "\nThe types `{}` are kept as text.", dialect.opaque_types.join("`, `"));
            }
            parametrics().for_each(|declared| self.parametric(&mut out, declared));
            self.model.ops.iter().filter(|op| op.dialect == Some(index)).for_each(|op| self.op(&mut out, op));
        }
        out
    }

    fn function(&self, out: &mut String, function: &Function) {
        let params: Vec<String> = function.params.iter().map(|ty| ty.spelling(&self.model)).collect();
        let doc = function
            .description
            .as_ref()
            .map_or(cell(&function.doc), |description| format!("Whether the type is {description}."));
        let prefix = if function.body.is_err() { "extern " } else { "" };
        line!(
            out,
            "| `{prefix}{}({}) -> {}` | {doc} |",
            function.name,
            params.join(", "),
            function.result.spelling(&self.model)
        );
    }

    fn interface(&self, out: &mut String, interface: &Interface) {
        line!(
            out,
            "\n### interface `{}`\n\n{}\n\n| Field | An op | Is |\n|---|---|---|",
            interface.name,
            interface.doc
        );
        for field in &interface.fields {
            let duty = match field.default {
                _ if field.is_derived => "has it",
                Some(_) => "may give it",
                None => "must give it",
            };
            line!(out, "| `{}: {}` | {duty} | {} |", field.name, field.ty.spelling(&self.model), cell(&field.doc));
        }
    }

    fn parametric(&self, out: &mut String, declared: &Parametric) {
        line!(out, "\n### `{}`\n\n{}", declared.spelling(), declared.doc);
        if !declared.clauses.is_empty() {
            let clauses = declared.clauses.iter().map(|&span| cell(self.text(span)).replace("\\|", "|"));
            line!(out, "\n```\n{}\n```", clauses.collect::<Vec<_>>().join("\n"));
        }
    }

    fn op(&self, out: &mut String, op: &Op) {
        line!(out, "\n### `{}`\n\n{}\n\n```", op.name, op.doc);
        self.clauses(out, op);
        line!(out, "```");
    }

    /// The clauses of `op` and of its templates, one on a line.
    pub(crate) fn clauses(&self, out: &mut String, op: &Op) {
        op.type_vars
            .iter()
            .for_each(|(name, constraint)| line!(out, "type ${name}: {}", self.model.functions[*constraint].name));
        for attr in op.attrs.iter().filter(|attr| attr.class != Class::Sizes) {
            let optional = if matches!(attr.presence, Presence::Required) { "" } else { "?" };
            let droppable = if attr.droppable { " droppable" } else { "" };
            line!(out, "attr ${}{optional}: {}{droppable}", attr.name, attr.class.ty().spelling(&self.model));
        }
        let traits =
            Traits::ALL.iter().filter(|(one, ..)| op.traits.contains(*one)).map(|(_, name, _)| name.to_string());
        let successors =
            op.successors.iter().map(|(name, list)| format!("${name}{}", if list.is_some() { "..." } else { "" }));
        let mut regions: Vec<_> = op.regions.iter().map(|name| format!("${name}")).collect();
        if let Some(list) = regions.last_mut().filter(|_| op.traits.contains(Traits::REGION_LIST)) {
            list.push_str("...");
        }
        let lists: [(_, Vec<_>); 3] =
            [("successors", successors.collect()), ("regions", regions), ("traits", traits.collect())];
        lists
            .iter()
            .filter(|(_, items)| !items.is_empty())
            .for_each(|(keyword, items)| line!(out, "{keyword} {}", items.join(", ")));
        op.shown
            .iter()
            .for_each(|&(keyword, span)| line!(out, "{keyword} {}", cell(self.text(span)).replace("\\|", "|")));
    }

    fn is_own(&self, span: Span) -> bool {
        self.files[span.file].role == crate::Role::Own
    }

    /// Every pass that the rule files declare, with its options.
    #[doc(hidden)]
    pub fn pass_reference(&self) -> String {
        let mut out = String::new();
        for pass in self.model.passes.iter().filter(|pass| self.is_own(pass.span)) {
            line!(out, "\n## `--{}`\n\n{}", pass.name, pass.doc);
            if let PassKind::Lowering(target) = &pass.kind {
                let own = target.illegal.iter().filter(|name| !target.deferred.contains(name));
                line!(out, "\nIt lowers `{}`.", own.cloned().collect::<Vec<_>>().join("`, `"));
                if !target.retyped.is_empty() {
                    line!(out, "It also lowers the types of `{}`.", target.retyped.join("`, `"));
                }
            }
            for (position, (name, doc)) in pass.counters.iter().enumerate() {
                line!(out, "{}- counter `{name}`: {}", if position == 0 { "\n" } else { "" }, cell(doc));
            }
            for (position, option) in pass.options.iter().map(|&option| &self.model.options[option]).enumerate() {
                let default = match option.default {
                    Val::Int(value) => value.to_string(),
                    Val::String(text) => text.to_string(),
                    other => (other == Val::Bool(true)).to_string(),
                };
                line!(
                    out,
                    "{}- `{}={default}`: {}",
                    if position == 0 { "\n" } else { "" },
                    option.flag(),
                    cell(&option.doc)
                );
            }
        }
        out
    }

    /// The name, the file and the doc comment of every rule, and the `verdict` for its path and name.
    #[doc(hidden)]
    pub fn rule_reference(&self, verdict: impl Fn(&str, &str) -> String) -> String {
        let mut out = String::new();
        for rules in
            self.model.rules.chunk_by(|a, b| a.span.file == b.span.file).filter(|rules| self.is_own(rules[0].span))
        {
            let path = &self.files[rules[0].span.file].path;
            line!(
                out,
                "\n## [`{path}`](../../{path})\n\n| Rule | Rewrites | [Verdict](../verify.md) | Notes |\n|---|---|---|---|"
            );
            let mut spans: Vec<Span> = rules.iter().map(|rule| rule.span).collect();
            spans.sort();
            spans.dedup();
            for span in spans {
                let members: Vec<&Rule> = rules.iter().filter(|rule| rule.span == span).collect();
                let mut roots: Vec<&str> = members.iter().map(|rule| &*self.model.ops[rule.nodes[0].op].name).collect();
                roots.sort();
                roots.dedup();
                line!(
                    out,
                    "| `{}` | `{}` | {} | {} |",
                    members[0].name,
                    roots.join("`, `"),
                    cell(&verdict(path, &members[0].name)),
                    cell(members[0].doc.split("```").next().unwrap_or_default())
                );
            }
        }
        out
    }
}
