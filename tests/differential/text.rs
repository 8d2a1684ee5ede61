//! The text of a program that is being generated.

use std::fmt::Display;

/// Adds a line to `$program.text`.
macro_rules! put {
    ($program:expr, $($format:tt)*) => {{
        let line = format!($($format)*);
        $program.text.put(&line)
    }};
}

/// Adds an op with one result, and gives that result's name.
macro_rules! define {
    ($program:expr, $($format:tt)*) => {{
        let op = format!($($format)*);
        let name = $program.text.name("%v");
        $program.text.put(&format!("{name} = {op}"));
        name
    }};
}

#[derive(Clone, Default)]
pub struct Text {
    /// Globals and finished functions.
    pub module: String,
    /// The functions that are unfinished, the one that takes new lines last.
    open: Vec<String>,
    names: usize,
}

impl Text {
    pub fn name(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    pub fn put(&mut self, line: &str) {
        self.open.last_mut().expect("a function is open").extend(["  ", line, "\n"]);
    }

    pub fn open_function(&mut self) {
        self.open.push(String::new());
    }

    pub fn close_function(&mut self, signature: &str) {
        let body = self.open.pop().expect("a function is open");
        self.module += &format!("func.func {signature} {{\n{body}}}\n");
    }

    /// Ends `main`, which must be open, and gives the whole program.
    pub fn finish(mut self) -> String {
        self.put("func.call @check_heap() : () -> ()");
        self.put("return");
        self.close_function("@main()");
        self.module + "func.func private @check_heap()\n"
    }
}

pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// How a type shows a number that it may not know.
pub fn shown(number: usize, is_static: bool) -> String {
    if is_static { number.to_string() } else { "?".into() }
}
