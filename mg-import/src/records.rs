//! The records that `llvm-tblgen --dump-json` writes. A field that is missing or of another kind reads as empty.

use std::cell::Cell;

use serde_json::{Map, Value};

/// How long a chain of records that refer to each other is followed.
const MAX_DEPTH: u8 = 100;

pub(crate) struct Records {
    all: Map<String, Value>,
    /// How many more references are followed. Records that share parts could take exponential time.
    fuel: Cell<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Record<'a> {
    records: &'a Records,
    fields: &'a Map<String, Value>,
    depth: u8,
}

/// The value of a field, of an item of a list, or of an argument of a dag.
#[derive(Clone, Copy)]
pub(crate) struct Init<'a> {
    records: &'a Records,
    value: &'a Value,
    depth: u8,
}

/// `(operator:$name value:$name, ...)`
#[derive(Clone)]
pub(crate) struct Dag<'a> {
    pub operator: Record<'a>,
    pub name: Option<&'a str>,
    pub args: Vec<Arg<'a>>,
}

pub(crate) type Arg<'a> = (Init<'a>, Option<&'a str>);

impl Records {
    pub(crate) fn parse(json: &[u8]) -> Result<Self, String> {
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        let all: Map<String, Value> = serde_json::from_slice(json).map_err(|error| match error.to_string() {
            message if message.starts_with("recursion limit") => "a pattern in it nests too deeply; split that".into(),
            message => message,
        })?;
        if !all.contains_key("!instanceof") {
            return Err("this JSON is not what `llvm-tblgen --dump-json` writes".into());
        }
        Ok(Self { fuel: Cell::new(100_000 + json.len()), all })
    }

    /// The records of `class`, in the order of their files and lines.
    pub(crate) fn of_class(&self, class: &str) -> Vec<Record<'_>> {
        let names = self.all["!instanceof"][class].as_array().into_iter().flatten();
        let mut found: Vec<_> = names.filter_map(|name| self.named(name.as_str()?)).collect();
        found.sort_by_cached_key(|record| record.place());
        found
    }

    pub(crate) fn named(&self, name: &str) -> Option<Record<'_>> {
        Some(Record { records: self, fields: self.all.get(name)?.as_object()?, depth: 0 })
    }

    /// Whether a reference has gone unread for a limit, so that what was made of the records cannot be trusted.
    pub(crate) fn are_too_intricate(&self) -> bool {
        self.fuel.get() == 0
    }
}

impl<'a> Record<'a> {
    pub(crate) fn field(self, name: &str) -> Init<'a> {
        Init { records: self.records, value: self.fields.get(name).unwrap_or(&Value::Null), depth: self.depth }
    }

    pub(crate) fn text(self, name: &str) -> &'a str {
        self.field(name).text().unwrap_or_default()
    }

    pub(crate) fn flag(self, name: &str) -> bool {
        self.field(name).int().is_some_and(|bit| bit != 0)
    }

    pub(crate) fn def(self, name: &str) -> Option<Self> {
        self.field(name).def()
    }

    pub(crate) fn defs(self, name: &str) -> impl Iterator<Item = Self> + use<'a> {
        self.field(name).items().filter_map(Init::def)
    }

    /// The arguments of the dag in the field `name`.
    pub(crate) fn args(self, name: &str) -> Vec<Arg<'a>> {
        self.field(name).dag().map(|dag| dag.args).unwrap_or_default()
    }

    pub(crate) fn name(self) -> &'a str {
        self.text("!name")
    }

    pub(crate) fn is_anonymous(self) -> bool {
        self.field("!anonymous").value == true
    }

    pub(crate) fn is(self, class: &str) -> bool {
        self.field("!superclasses").items().any(|own| own.text() == Some(class))
    }

    /// Its name, or else that of the class that it was made of.
    pub(crate) fn label(self) -> &'a str {
        let class = self.field("!superclasses").items().last().and_then(Init::text);
        class.filter(|_| self.is_anonymous()).unwrap_or(self.name())
    }

    /// The file, without its folder, and the line of its definition.
    pub(crate) fn place(self) -> (&'a str, u32) {
        let place = self.field("!locs").items().last().and_then(|place| place.text()?.rsplit_once(':'));
        place.map_or(("", 0), |(file, line)| (file, line.parse().unwrap_or(0)))
    }
}

impl<'a> Init<'a> {
    pub(crate) fn text(self) -> Option<&'a str> {
        self.value.as_str()
    }

    pub(crate) fn int(self) -> Option<i64> {
        self.value.as_i64()
    }

    pub(crate) fn items(self) -> impl Iterator<Item = Self> + use<'a> {
        self.value.as_array().into_iter().flatten().map(move |value| Self { value, ..self })
    }

    pub(crate) fn def(self) -> Option<Record<'a>> {
        let (name, fuel) = (self.value["def"].as_str()?, &self.records.fuel);
        fuel.set(if self.depth < MAX_DEPTH { fuel.get().saturating_sub(1) } else { 0 });
        Some(Record { depth: self.depth + 1, ..self.records.named(name).filter(|_| fuel.get() > 0)? })
    }

    pub(crate) fn dag(self) -> Option<Dag<'a>> {
        let operator = Self { value: &self.value["operator"], ..self }.def()?;
        let args = self.value["args"].as_array()?.iter();
        let args = args.map(|pair| (Self { value: &pair[0], ..self }, pair[1].as_str())).collect();
        Some(Dag { operator, name: self.value["name"].as_str(), args })
    }
}
