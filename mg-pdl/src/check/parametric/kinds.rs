//! The kinds of attributes and of parameters.

use mg_ir::{Scalar, Type};

use crate::check::Checker;
use crate::check::exprs::Typer;
use crate::check::names::Entity;
use crate::model::{Attr, Class, Presence};
use crate::syntax::ast::{self, TypeName, Word};

const NAMED: [(&str, Class); 10] = [
    ("attr", Class::Any),
    ("const", Class::Const),
    ("bool", Class::Bool),
    ("unit", Class::Unit),
    ("string", Class::String),
    ("symbol", Class::Symbol),
    ("type", Class::Type),
    ("int", Class::Int(Type::I64)),
    ("size", Class::Size),
    ("shape", Class::Shape),
];

impl Checker<'_> {
    pub(in crate::check) fn attr(&mut self, attr: &ast::Attr) -> Attr {
        let class = self.class(&attr.class);
        let presence = match &attr.default {
            Some(default) => {
                let mut typer = Typer::new(self);
                let expr = typer.expect(default, class.ty());
                Presence::Default(typer.finish(0, expr))
            }
            None if attr.optional || class == Class::Unit => Presence::Optional,
            None => Presence::Required,
        };
        Attr {
            name: attr.name.text.clone(),
            class,
            presence,
            droppable: attr.droppable,
            is_assumed: attr.optional && attr.default.is_some(),
        }
    }

    fn class(&mut self, TypeName { name, argument }: &TypeName) -> Class {
        let class = match (&*name.text, argument) {
            ("list", Some(item)) => Some(self.list_class(item)),
            ("array", Some(item)) => int_type(&item.name).filter(|ty| ty.is_integer()).map(Class::Ints),
            (_, Some(_)) => None,
            (_, None) => self.named_class(name),
        };
        class.unwrap_or_else(|| {
            let mut known = self.spellings(name.span.file, |entity| self.class_of(entity).is_some());
            known.extend(NAMED.iter().map(|(name, _)| name.to_string()));
            let help = "write attr, const, bool, unit, string, symbol, type, int, size, shape, a number type, array<i64>, \
                list<...>, an enum, a constraint, or a declared type or attribute";
            self.fault("unknown", name.span, format!("there is no kind of attribute `{}`", name.text))
                .help(help)
                .suggest(&name.text, known);
            Class::Any
        })
    }

    fn list_class(&mut self, item: &TypeName) -> Class {
        let class = self.class(item);
        if class == Class::Unit {
            self.fault("type", item.name.span, "a `unit` has no text, so a list cannot hold one").help("write `bool`");
        }
        Class::List(Box::leak(Box::new(class)))
    }

    /// An enum comes first, and any other declaration last: a dialect may well call a type `string`.
    fn named_class(&self, name: &Word) -> Option<Class> {
        let declared = self.entity(name).and_then(|entity| self.class_of(entity));
        let named = NAMED.iter().find(|(known, _)| *known == name.text).map(|&(_, class)| class);
        // An integer that no `int` holds is a `const`, as a float is.
        let number = Type::from_keyword(name.text.as_bytes())
            .filter(|ty| ty.width().is_some_and(|bits| bits <= Scalar::MAX_WIDTH))
            .map(Class::Number);
        let enumerated = declared.filter(|class| matches!(class, Class::Enum(_)));
        enumerated.or(named).or(int_type(name).map(Class::Int)).or(number).or(declared)
    }

    fn class_of(&self, entity: Entity) -> Option<Class> {
        Some(match entity {
            Entity::Enum(index) => Class::Enum(index),
            Entity::Parametric { attr: Some(index), .. } => Class::Declared(index),
            _ => {
                let constraint = self.constraint_of(entity)?;
                Class::TypeOf { constraint, declared: self.model.declared_by(constraint) }
            }
        })
    }

    pub(in crate::check) fn constraint_of(&self, entity: Entity) -> Option<usize> {
        match entity {
            Entity::Function(index) => self.model.functions[index].description.as_ref().map(|_| index),
            Entity::Parametric { ty, .. } => self.model.parametrics[ty?].constraint,
            _ => None,
        }
    }
}

fn int_type(name: &Word) -> Option<Type> {
    Type::from_keyword(name.text.as_bytes()).filter(|ty| ty.is_integer_or_index() && ty.width() <= Some(64))
}
