//! Random ways for a tensor to become a buffer, travel and end, with what each program must print.

use fastrand::Rng;

use crate::text::{Text, list};

const ROWS: usize = 2;
const COLUMNS: usize = 3;
const STATIC: &str = "tensor<2x3xf64>";

/// Each with whether the elements of a row are neighbours.
const LAYOUTS: [(&str, bool); 8] = [
    ("", true),
    (", strided<[?, ?], offset: ?>", false),
    (", strided<[?, 1], offset: ?>", true),
    (", strided<[7, 1]>", true),
    (", strided<[1, ?], offset: 5>", false),
    (", strided<[?, 2]>", false),
    (", strided<[-4, 1], offset: ?>", true),
    (", strided<[2, -5], offset: 12>", false),
];

pub fn program(seed: u64) -> (String, Vec<i64>) {
    let mut text = Text::default();
    text.module += "func.func private @scribble(tensor<*xf64>)\n";
    text.module += &format!("func.func private @call_strided(({STATIC}) -> f64, index, index, index) -> f64\n");
    text.open_function();
    let (rng, tensor, memref) = (Rng::with_seed(seed), String::new(), String::new());
    let mut program = Program { rng, text, expected: Vec::new(), tensor, memref, has_rows: true, last: 0 };
    // A function's list of buffers lasts until it returns, so that must be before the heap is checked.
    let rounds = program.function("()", |program| {
        (0..5).for_each(|_| program.round());
        put!(program, "return");
    });
    put!(program, "func.call {rounds}() {{no_inline}} : () -> ()");
    program.strided_argument();
    (program.text.finish(), program.expected)
}

struct Program {
    rng: Rng,
    text: Text,
    expected: Vec<i64>,
    /// The types of this round.
    tensor: String,
    memref: String,
    has_rows: bool,
    last: i64,
}

/// Its elements count up from `first`.
#[derive(Clone)]
struct Counting {
    name: String,
    first: i64,
}

impl Program {
    /// A number that does not fold.
    fn hidden(&mut self, number: i64, ty: &str) -> String {
        let (name, constant) = (self.text.name("@f"), define!(self, "arith.constant {number} : {ty}"));
        self.text.module += &format!("func.func private {name}(%x: {ty}) -> {ty} {{ return %x : {ty} }}\n");
        define!(self, "func.call {name}({constant}) : ({ty}) -> {ty}")
    }

    fn coin(&mut self) -> (bool, String) {
        let holds = self.rng.bool();
        (holds, self.hidden(holds.into(), "i1"))
    }

    fn function(&mut self, signature: &str, body: impl FnOnce(&mut Self)) -> String {
        let name = self.text.name("@f");
        self.text.open_function();
        body(self);
        self.text.close_function(&format!("private {name}{signature}"));
        name
    }

    fn print(&mut self, float: &str, expected: impl IntoIterator<Item = i64>) {
        let int = define!(self, "arith.fptosi {float} : f64 to i64");
        put!(self, "vector.print {int} : i64");
        self.expected.extend(expected);
    }

    /// An index, and its row-major position.
    fn place(&mut self) -> (String, i64) {
        let (row, column) = (self.rng.usize(..ROWS), self.rng.usize(..COLUMNS));
        let indices = [row, column].map(|at| define!(self, "arith.constant {at} : index"));
        (list(indices), (row * COLUMNS + column) as i64)
    }

    fn tensor(&mut self) -> Counting {
        self.last += 10;
        let (first, is_negated) = (self.last, self.rng.bool());
        let element = |at: usize| format!("{}{}.0", if is_negated { "-" } else { "" }, first + at as i64);
        let rows =
            (0..ROWS).map(|row| format!("[{}]", list((0..COLUMNS).map(|column| element(row * COLUMNS + column)))));
        let mut name = define!(self, "arith.constant dense<[{}]> : {STATIC}", list(rows));
        if is_negated {
            let negate = self.function(&format!("(%t: {STATIC}) -> {STATIC}"), |this| {
                put!(this, "%r = arith.negf %t : {STATIC}\n  return %r : {STATIC}");
            });
            name = define!(self, "func.call {negate}({name}) : ({STATIC}) -> {STATIC}");
        }
        Counting { name: define!(self, "tensor.cast {name} : {STATIC} to {}", self.tensor), first }
    }

    /// Each buffer that this makes is printed nowhere else, so it may stand in a loop or in a branch.
    fn buffer(&mut self, depth: usize) -> Counting {
        let ty = self.memref.clone();
        match if depth == 0 { 0 } else { self.rng.usize(..9) } {
            0 | 1 => {
                let (tensor, promise) = (self.tensor(), if self.rng.bool() { "read_only" } else { "" });
                let name = define!(self, "bufferization.to_buffer {} {promise} : {} to {ty}", tensor.name, self.tensor);
                Counting { name, ..tensor }
            }
            2 => {
                let ((holds, condition), a, b) = (self.coin(), self.buffer(depth - 1), self.buffer(depth - 1));
                let name = define!(self, "arith.select {condition}, {}, {} : {ty}", a.name, b.name);
                Counting { name, first: if holds { a.first } else { b.first } }
            }
            3 => {
                let ((holds, condition), outer) = (self.coin(), self.rng.bool().then(|| self.buffer(depth - 1)));
                let name = define!(self, "scf.if {condition} -> {ty} {{");
                let a = self.buffer(depth - 1);
                put!(self, "scf.yield {} : {ty} }} else {{", a.name);
                let b = outer.unwrap_or_else(|| self.buffer(depth - 1));
                put!(self, "scf.yield {} : {ty} }}", b.name);
                Counting { name, first: if holds { a.first } else { b.first } }
            }
            4 => {
                let same = self.function(&format!("(%m: {ty}) -> {ty}"), |this| put!(this, "return %m : {ty}"));
                let inner = self.buffer(depth - 1);
                Counting { name: define!(self, "func.call {same}({}) : ({ty}) -> {ty}", inner.name), ..inner }
            }
            5 => self.shifting_loop(depth),
            6 => self.branching_loop(depth),
            7 => {
                let (inner, variable) = (self.buffer(depth - 1), define!(self, "memref.alloca() : memref<{ty}>"));
                put!(self, "memref.store {}, {variable}[] : memref<{ty}>", inner.name);
                Counting { name: define!(self, "memref.load {variable}[] : memref<{ty}>"), ..inner }
            }
            _ => {
                let inner = self.buffer(depth - 1);
                let any = define!(self, "memref.cast {} : {ty} to memref<*xf64>", inner.name);
                Counting { name: define!(self, "memref.cast {any} : memref<*xf64> to {ty}"), ..inner }
            }
        }
    }

    /// Each round makes a buffer, and the result is the one from the round before the last.
    fn shifting_loop(&mut self, depth: usize) -> Counting {
        let (ty, trips, start) = (self.memref.clone(), self.rng.i64(0..6), self.buffer(depth - 1));
        let ([low, high, step], [result, i, old, new]) =
            ([0, trips, 1].map(|number| self.hidden(number, "index")), ["%a"; 4].map(|prefix| self.text.name(prefix)));
        let carried = format!("iter_args({old} = {0}, {new} = {0}) -> ({ty}, {ty})", start.name);
        put!(self, "{result}:2 = scf.for {i} = {low} to {high} step {step} {carried} {{");
        let inner = self.buffer(depth - 1);
        put!(self, "scf.yield {new}, {} : {ty}, {ty} }}", inner.name);
        Counting { name: format!("{result}#0"), first: if trips < 2 { start.first } else { inner.first } }
    }

    /// Each round makes a buffer, which may take the place of the one that is carried.
    fn branching_loop(&mut self, depth: usize) -> Counting {
        let (ty, trips, (replaces, condition)) = (self.memref.clone(), self.rng.i64(1..4), self.coin());
        let [zero, one, fuel] = [0, 1, trips].map(|number| self.hidden(number, "i32"));
        let ([head, exit], [left, carried]) =
            (["^b"; 2].map(|p| self.text.name(p)), ["%a"; 2].map(|p| self.text.name(p)));
        let name = define!(self, "scf.execute_region -> {ty} {{");
        let start = self.buffer(depth - 1);
        put!(self, "cf.br {head}({fuel}, {} : i32, {ty})\n{head}({left}: i32, {carried}: {ty}):", start.name);
        let inner = self.buffer(depth - 1);
        let next = define!(self, "arith.select {condition}, {}, {carried} : {ty}", inner.name);
        let less = define!(self, "arith.subi {left}, {one} : i32");
        let more = define!(self, "arith.cmpi ne, {less}, {zero} : i32");
        put!(
            self,
            "cf.cond_br {more}, {head}({less}, {next} : i32, {ty}), {exit}\n{exit}:\n  scf.yield {next} : {ty} }}"
        );
        Counting { name, first: if replaces { inner.first } else { start.first } }
    }

    fn read(&mut self, Counting { name, first }: &Counting) {
        let ty = self.memref.clone();
        match self.rng.usize(..4) {
            0 if self.has_rows => {
                let [row, column] = [1, 0].map(|at| define!(self, "arith.constant {at} : index"));
                let lanes = define!(self, "vector.load {name}[{row}, {column}] : {ty}, vector<3xf64>");
                let lane = define!(self, "vector.extract {lanes}[2] : f64 from vector<3xf64>");
                self.print(&lane, [first + 5]);
            }
            1 if !ty.contains("offset") => {
                let address = define!(self, "memref.extract_aligned_pointer_as_index {name} : {ty} -> index");
                let bits = define!(self, "arith.index_cast {address} : index to i64");
                let pointer = define!(self, "llvm.inttoptr {bits} : i64 to !llvm.ptr");
                let element = define!(self, "llvm.load {pointer} : !llvm.ptr -> f64");
                self.print(&element, [*first]);
            }
            2 => {
                let tensor = define!(self, "bufferization.to_tensor {name} : {ty} to {}", self.tensor);
                self.shield(&Counting { name: tensor, first: *first });
            }
            _ => {
                let (index, at) = self.place();
                let element = define!(self, "memref.load {name}[{index}] : {ty}");
                self.print(&element, [first + at]);
            }
        }
    }

    /// C overwrites the tensor that it is given, which must not show.
    fn shield(&mut self, Counting { name, first }: &Counting) {
        let any = define!(self, "tensor.cast {name} : {} to tensor<*xf64>", self.tensor);
        put!(self, "func.call @scribble({any}) : (tensor<*xf64>) -> ()");
        let (index, at) = self.place();
        let element = define!(self, "tensor.extract {name}[{index}] : {}", self.tensor);
        self.print(&element, [first + at]);
    }

    fn round(&mut self) {
        let shape = ["2x3", "?x3", "2x?", "?x?"][self.rng.usize(..4)];
        let (layout, has_rows) = LAYOUTS[self.rng.usize(..LAYOUTS.len())];
        (self.tensor, self.memref) = (format!("tensor<{shape}xf64>"), format!("memref<{shape}xf64{layout}>"));
        self.has_rows = has_rows;
        let (ty, global, ending) = (self.memref.clone(), self.text.name("@g"), self.rng.usize(..7));
        self.text.module += &format!("memref.global \"private\" {global} : memref<{ty}> = uninitialized\n");
        let (returns, mut last) = (ending == 6, None);
        let round = self.function(&format!("() -> ({})", if returns { &ty } else { "" }), |this| {
            let (tensor, buffer) = (this.tensor(), this.buffer(3));
            this.shield(&tensor);
            (0..3).for_each(|_| this.read(&buffer));
            this.end(&buffer.name, ending, &global);
            put!(this, "return {}", if returns { format!("{} : {ty}", buffer.name) } else { String::new() });
            last = Some(buffer.first);
        });
        let name = match ending {
            6 => define!(self, "func.call {round}() : () -> {ty}"),
            _ => {
                put!(self, "func.call {round}() : () -> ()");
                if ending < 5 {
                    return;
                }
                let cell = define!(self, "memref.get_global {global} : memref<{ty}>");
                define!(self, "memref.load {cell}[] : memref<{ty}>")
            }
        };
        self.read(&Counting { name: name.clone(), first: last.expect("the round has been written") });
        put!(self, "memref.dealloc {name} : {ty}");
    }

    /// The program may free the buffer, on some paths or in a callee, or have a callee keep it.
    fn end(&mut self, name: &str, ending: usize, global: &str) {
        let ty = self.memref.clone();
        let deed = match ending {
            2 => format!("memref.dealloc {name} : {ty}"),
            3..=5 => {
                let callee = self.function(&format!("(%m: {ty})"), |this| {
                    if ending == 4 {
                        let (other, (_, condition)) = (this.buffer(0).name, this.coin());
                        let chosen = define!(this, "arith.select {condition}, %m, {other} : {ty}");
                        put!(this, "scf.if {} {{ memref.dealloc {chosen} : {ty} }}", this.coin().1);
                    } else if ending == 5 {
                        put!(
                            this,
                            "%g = memref.get_global {global} : memref<{ty}>\n  memref.store %m, %g[] : memref<{ty}>"
                        );
                    } else {
                        put!(this, "memref.dealloc %m : {ty}");
                    }
                    put!(this, "return");
                });
                format!("func.call {callee}({name}) : ({ty}) -> ()")
            }
            _ => return,
        };
        match ending < 5 && self.rng.bool() {
            true => put!(self, "scf.if {} {{ {deed} }}", self.coin().1),
            false => put!(self, "{deed}"),
        }
    }

    /// C passes a view of numbers that count up from 0.
    fn strided_argument(&mut self) {
        let (row, column) = (self.rng.i64(0..ROWS as i64), self.rng.i64(0..COLUMNS as i64));
        self.text.open_function();
        put!(self, "%i = arith.constant {row} : index\n  %j = arith.constant {column} : index");
        put!(self, "%x = tensor.extract %t[%i, %j] : {STATIC}\n  return %x : f64");
        self.text.close_function(&format!("@element(%t: {STATIC}) -> f64"));
        let function = define!(self, "func.constant @element : ({STATIC}) -> f64");
        for layout in [[0, 3, 1], [self.rng.i64(1..9), 3, 1], [100, self.rng.i64(-9..9), self.rng.i64(-9..9)]] {
            let numbers = list(layout.map(|number| define!(self, "arith.constant {number} : index")));
            let types = format!("(({STATIC}) -> f64, index, index, index) -> f64");
            let element = define!(self, "func.call @call_strided({function}, {numbers}) : {types}");
            self.print(&element, [layout[0] + row * layout[1] + column * layout[2]]);
        }
    }
}
