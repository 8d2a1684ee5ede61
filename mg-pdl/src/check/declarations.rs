//! Dialects, enums, functions and constraints.

use mg_ir::Type;

use super::Checker;
use super::exprs::Typer;
use super::names::Entity;
use super::passes::Container;
use crate::model::{Builds, Case, Dialect, Enum, Function, Storage, Ty};
use crate::syntax::ast::{self, Item, Word};

impl Checker<'_> {
    pub(super) fn dialect(&mut self, item: &Item, name: &Word, constants: &[Word]) {
        if let Some(first) = self.model.dialects.iter().find(|dialect| dialect.name == name.text) {
            if self.may_replace(name, first.span) {
                return self.extend_dialect(name, constants);
            }
            self.duplicate(name, first.span);
        }
        self.op_references.extend(constants.iter().cloned());
        let doc = if item.doc.is_empty() { self.file_doc } else { &item.doc }.to_string();
        let (constants, opaque_types) = (constants.iter().map(|op| op.text.clone()).collect(), Vec::new());
        let base = self.model.dialects.len();
        self.model.dialects.push(Dialect {
            name: name.text.clone(),
            base,
            doc,
            span: name.span,
            constants,
            opaque_types,
        });
        self.scopes[name.span.file].dialect = Some(base);
    }

    pub(super) fn extend_dialect(&mut self, name: &Word, constants: &[Word]) {
        self.use_dialect(name);
        self.scopes[name.span.file].dialect = self.extension(name);
        self.op_references.extend(constants.iter().cloned());
        if let Some(dialect) = self.scopes[name.span.file].dialect {
            self.model.dialects[dialect].constants.extend(constants.iter().map(|op| op.text.clone()));
        }
    }

    /// Where the declarations go that the file of `name` adds to that dialect: apart, if the program already has it.
    pub(super) fn extension(&mut self, name: &Word) -> Option<usize> {
        let last = self.model.dialects.iter().rposition(|dialect| dialect.name == name.text)?;
        let Dialect { base, span, ref constants, .. } = self.model.dialects[last];
        if self.files[span.file].role == self.files[name.span.file].role {
            return Some(last);
        }
        let (doc, constants, opaque_types) = (String::new(), constants.clone(), Vec::new());
        self.model.dialects.push(Dialect {
            name: name.text.clone(),
            base,
            doc,
            span: name.span,
            constants,
            opaque_types,
        });
        Some(self.model.dialects.len() - 1)
    }

    /// The dialect that the declaration `name` belongs to.
    pub(super) fn current_dialect(&mut self, name: &Word) -> Option<usize> {
        let dialect = self.scopes[name.span.file].dialect;
        if dialect.is_none() {
            self.fault("misplaced", name.span, "this must belong to a dialect").help("put `dialect name;` before it");
        }
        dialect
    }

    pub(super) fn rust_path(&mut self, path: &Word) -> String {
        if syn::parse_str::<syn::Path>(&path.text).is_err() {
            self.fault("literal", path.span, format!("`{}` is not a Rust path", path.text))
                .help("write a path such as `my_crate::function`");
        }
        path.text.clone()
    }

    pub(super) fn enumeration(&mut self, declared: &ast::Enum) {
        let Some(dialect) = self.current_dialect(&declared.name) else { return };
        let mut cases: Vec<Case> = Vec::new();
        for (position, ast::Case { name, value, spelling }) in declared.cases.iter().enumerate() {
            if let Some(first) = declared.cases[..position].iter().find(|other| other.name.text == name.text) {
                self.duplicate(name, first.name.span);
            } else if let Some(first) =
                cases.iter().position(|other| other.spelling == spelling.as_ref().unwrap_or(name).text)
            {
                self.duplicate(spelling.as_ref().unwrap_or(name), declared.cases[first].name.span);
            }
            let next = cases.last().map_or(0, |last| {
                if declared.is_flags { last.value.wrapping_mul(2).max(1) } else { last.value.wrapping_add(1) }
            });
            let value = value.as_ref().map_or(next, |value| self.count(value));
            cases.push(Case {
                name: name.text.clone(),
                spelling: spelling.as_ref().unwrap_or(name).text.clone(),
                value,
            });
        }
        let storage = storage(&declared.storage.text)
            .filter(|storage| !(declared.is_flags && matches!(storage, Storage::String)));
        let storage = storage.unwrap_or_else(|| {
            let help = "write an integer type, `string` (not for flags), \"#dialect.name\" or \"#dialect<name>\"";
            self.fault("literal", declared.storage.span, "an enum cannot be stored like this").help(help);
            Storage::String
        });
        let reads_back = |text: &str| !text.is_empty() && ["", ",", "|", "+"].contains(&text.trim_matches(' '));
        if let Some(separator) = declared.separator.as_ref().filter(|text| declared.is_flags && !reads_back(&text.text))
        {
            self.fault("literal", separator.span, "flags with this between them would not read back")
                .help("write `,`, `|`, `+` or a space");
        }
        let separator =
            declared.is_flags.then(|| declared.separator.as_ref().map_or(", ", |text| &text.text).to_string());
        self.model.enums.push(Enum {
            dialect,
            name: declared.name.text.clone(),
            span: declared.name.span,
            separator,
            storage,
            cases,
        });
        self.define(&declared.name, Entity::Enum(self.model.enums.len() - 1));
    }

    pub(super) fn function(&mut self, item: &Item, declared: &ast::Function, container: &Container) {
        let param = |ast::Param { takes, ty, .. }: &ast::Param| match takes {
            Some(takes) => Ty::Closure(takes.iter().map(|ty| self.ty(ty)).collect(), Box::new(self.ty(ty))),
            None => self.ty(ty),
        };
        let (params, result): (Vec<Ty>, _) = (declared.params.iter().map(param).collect(), self.ty(&declared.result));
        let (body, builds, acts) = match &declared.body {
            Ok(body) => {
                let mut typer = Typer::new(self);
                for (ast::Param { name, .. }, ty) in declared.params.iter().zip(&params) {
                    if let Some(first) = typer.variable(&name.text).and_then(|variable| variable.span) {
                        typer.checker.duplicate(name, first);
                    }
                    typer.bind(&name.text, ty.clone(), Some(name.span));
                }
                typer.bring_settings(container);
                (typer.may_build, typer.may_act) = (true, true);
                let (expr, builds, acts) = (typer.expect(body, result.clone()), typer.builds, typer.acts);
                (Ok(typer.finish(params.len(), expr)), builds, acts)
            }
            Err(path) => {
                let written = declared.params.iter().map(|param| &param.ty).chain([&declared.result]);
                for (name, _) in written.zip(params.iter().chain([&result])).filter(|(_, ty)| !crosses_to_rust(ty)) {
                    self.fault(
                        "type",
                        name.name.span,
                        "an `extern` deals in bool, int, string, type, const, attr, value and lists of them",
                    );
                }
                (Err(self.rust_path(path)), Builds::Nothing, false)
            }
        };
        self.add_function(
            &declared.name,
            Function {
                name: String::new(),
                doc: self.doc(item),
                span: declared.name.span,
                params,
                result,
                body,
                description: None,
                builds,
                acts,
            },
        );
    }

    pub(super) fn constraint(&mut self, item: &Item, name: &Word, param: &Word, description: &Word, body: &ast::Expr) {
        let mut typer = Typer::new(self);
        typer.bind(&param.text, Ty::Type, Some(param.span));
        let expr = typer.expect(body, Ty::Bool);
        let (body, description, builds) = (Ok(typer.finish(1, expr)), Some(description.text.clone()), Builds::Nothing);
        self.add_function(
            name,
            Function {
                name: String::new(),
                doc: self.doc(item),
                span: name.span,
                params: vec![Ty::Type],
                result: Ty::Bool,
                body,
                description,
                builds,
                acts: false,
            },
        );
    }

    pub(super) fn add_function(&mut self, name: &Word, mut function: Function) {
        self.measure(&mut function);
        let prefix =
            self.scopes[name.span.file].dialect.map(|dialect| format!("{}.", self.model.dialects[dialect].name));
        self.model.functions.push(Function { name: prefix.unwrap_or_default() + &name.text, ..function });
        self.define(name, Entity::Function(self.model.functions.len() - 1));
    }
}

fn crosses_to_rust(ty: &Ty) -> bool {
    let ty = ty.general();
    match ty {
        Ty::List(item) => crosses_to_rust(item),
        _ => matches!(ty, Ty::Bool | Ty::Int | Ty::String | Ty::Type | Ty::Const | Ty::Attr | Ty::Value | Ty::Any),
    }
}

fn storage(text: &str) -> Option<Storage> {
    let Some(attr) = text.strip_prefix('#') else {
        return if text == "string" {
            Some(Storage::String)
        } else {
            Type::from_keyword(text.as_bytes()).filter(|ty| ty.is_integer()).map(Storage::Int)
        };
    };
    let spaced = attr.strip_suffix('>').and_then(|attr| attr.split_once('<'));
    let (dialect, mnemonic) = spaced.or_else(|| attr.split_once('.'))?;
    Some(Storage::Attr { dialect: dialect.to_string(), mnemonic: mnemonic.to_string(), angled: spaced.is_none() })
}
