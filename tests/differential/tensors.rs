//! Random `mg` programs, which are computed while they are written. `flow` adds calls, branches and loops.
//!
//! No choice depends on an element, so from the same state the generator writes the same ops for other data.

use fastrand::Rng;

use crate::reference::{TOLERANCE, Tensor, arithmetic, function};
use crate::text::{Text, list, shown};

/// Something that a program must print.
pub struct Expected {
    pub value: Value,
    pub tolerance: u64,
}

pub fn program(seed: u64) -> (String, Vec<Expected>) {
    let (rng, text) = (Rng::with_seed(seed), Text::default());
    let mut program = Program { rng, text, scope: Vec::new(), expected: Vec::new(), depth: 0, in_one_block: false };
    program.text.open_function();
    for rank in [2, program.choose(&[0, 1, 3, 4])] {
        let shape: Vec<usize> = (0..rank).map(|_| program.size()).collect();
        program.scope = vec![program.input(&shape), program.input(&shape)];
        program.call(8);
    }
    (program.text.finish(), program.expected)
}

pub struct Program {
    pub rng: Rng,
    pub text: Text,
    pub scope: Vec<Value>,
    pub expected: Vec<Expected>,
    pub depth: usize,
    pub in_one_block: bool,
}

#[derive(Clone)]
pub struct Value {
    pub name: String,
    pub ty: String,
    pub tensor: Tensor,
}

fn type_of(shape: &[usize], mut is_static: impl FnMut() -> bool) -> String {
    format!("tensor<{}f64>", shape.iter().map(|&size| shown(size, is_static()) + "x").collect::<String>())
}

fn static_type(shape: &[usize]) -> String {
    type_of(shape, || true)
}

fn literal(shape: &[usize], elements: &[f64]) -> String {
    match shape {
        _ if elements.is_empty() => String::new(),
        [] => format!("0x{:016X}", elements[0].to_bits()),
        [size, rest @ ..] => {
            format!("[{}]", list(elements.chunks(elements.len() / size).map(|part| literal(rest, part))))
        }
    }
}

impl Program {
    pub fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())]
    }

    fn size(&mut self) -> usize {
        if self.rng.usize(..30) == 0 { 0 } else { self.choose(&[1, 1, 2, 2, 3, 3, 5]) }
    }

    fn any_type(&mut self, shape: &[usize]) -> String {
        type_of(shape, || self.rng.usize(..3) > 0)
    }

    fn special(&mut self) -> f64 {
        self.choose(&[0.0, -0.0, 1.0, -1.0, 2.0, 3.0, 1e300, 5e-324, f64::INFINITY, f64::NEG_INFINITY, f64::NAN])
    }

    fn constant(&mut self, shape: &[usize]) -> Value {
        let (kind, same) = (self.rng.usize(..6), self.special());
        let tensor = Tensor::from_fn(shape, |_| match kind {
            0 => same,
            1 if self.rng.bool() => self.special(),
            2 => -0.5 - self.rng.f64(),
            _ => self.rng.f64() * 8.0 - 3.0,
        });
        let (ty, dialect) = (static_type(shape), self.choose(&["mg", "mg", "arith"]));
        Value {
            name: define!(self, "{dialect}.constant dense<{}> : {ty}", literal(shape, &tensor.elements)),
            ty,
            tensor,
        }
    }

    fn input(&mut self, shape: &[usize]) -> Value {
        let (constant, ty) = (self.constant(shape), self.any_type(shape));
        self.with_type(constant, ty)
    }

    fn with_type(&mut self, x: Value, ty: String) -> Value {
        if x.ty == ty {
            return x;
        }
        let attributes = "{op = \"mul\", reversed = false, value = 1.0 : f64}";
        Value { name: define!(self, "mg.scalar {} {attributes} : {} -> {ty}", x.name, x.ty), ty, ..x }
    }

    /// Often the latest, so that chains form.
    pub fn pick(&mut self) -> Value {
        let at = if self.rng.bool() { self.scope.len() - 1 } else { self.rng.usize(..self.scope.len()) };
        self.scope[at].clone()
    }

    fn of_shape(&mut self, shape: &[usize]) -> Value {
        let known: Vec<&Value> = self.scope.iter().filter(|value| value.tensor.shape == shape).collect();
        self.rng.choice(known).filter(|_| self.rng.usize(..6) > 0).cloned().unwrap_or_else(|| self.input(shape))
    }

    /// Values that can take the places of these.
    pub fn like(&mut self, models: &[Value]) -> Vec<Value> {
        let like = |model: &Value| {
            let value = self.of_shape(&model.tensor.shape);
            self.with_type(value, model.ty.clone())
        };
        models.iter().map(like).collect()
    }

    fn print(&mut self, value: Value, tolerance: u64) {
        put!(self, "mg.print {} : {}", value.name, value.ty);
        self.expected.push(Expected { value, tolerance });
    }

    /// Lets later ops use a value, and mostly prints it.
    pub fn keep(&mut self, value: Value) {
        if self.rng.usize(..3) > 0 {
            self.print(value.clone(), 0);
        }
        self.scope.push(value);
    }

    pub fn statements(&mut self, count: usize) {
        self.depth += 1;
        for _ in 0..count {
            match self.rng.usize(..10) {
                0..3 if self.depth < 3 => self.flow(),
                3 => {
                    // Nothing else uses the result, whose last bits may vary.
                    let op = self.choose(&["exp", "log"]);
                    let x = self.pick();
                    let result = self.op(op, &[&x], "", x.tensor.map(|x| function(op, x)));
                    self.print(result, TOLERANCE);
                }
                kind => {
                    let x = self.pick();
                    let result = if kind < 6 { self.elementwise(&x) } else { self.reshaping(x) };
                    self.keep(result);
                }
            }
        }
        self.depth -= 1;
    }

    fn op(&mut self, op: &str, operands: &[&Value], attributes: &str, tensor: Tensor) -> Value {
        let is_static = ["permute", "reshape", "broadcast"].contains(&op);
        let ty = if is_static { static_type(&tensor.shape) } else { self.any_type(&tensor.shape) };
        let (names, types) = (list(operands.iter().map(|x| &x.name)), list(operands.iter().map(|x| &x.ty)));
        let arrow = if op == "transpose" { "to" } else { "->" };
        Value { name: define!(self, "mg.{op} {names} {attributes} : {types} {arrow} {ty}"), ty, tensor }
    }

    fn elementwise(&mut self, x: &Value) -> Value {
        match self.choose(&["add", "sub", "mul", "div", "ge", "neg", "relu", "sqrt", "scalar", "scalar"]) {
            op @ ("neg" | "relu" | "sqrt") => self.op(op, &[x], "", x.tensor.map(|x| function(op, x))),
            "scalar" => {
                let (op, reversed, c) = (self.choose(&["add", "sub", "mul", "div"]), self.rng.bool(), self.special());
                let attributes =
                    format!("{{op = {op:?}, reversed = {reversed}, value = {} : f64}}", literal(&[], &[c]));
                let result = x.tensor.map(|x| if reversed { arithmetic(op, c, x) } else { arithmetic(op, x, c) });
                self.op("scalar", &[x], &attributes, result)
            }
            op => {
                let y = self.of_shape(&x.tensor.shape);
                let result = Tensor::from_fn(&x.tensor.shape, |at| arithmetic(op, x.tensor.at(at), y.tensor.at(at)));
                self.op(op, &[x, &y], "", result)
            }
        }
    }

    fn reshaping(&mut self, x: Value) -> Value {
        let mut shape = x.tensor.shape.clone();
        let ops = ["permute", "reshape", "broadcast", "transpose", "reduce", "reduce", "matmul", "matmul"];
        let op = self.choose(if shape.len() == 2 { &ops } else { &ops[..3] });
        let x = if ops[..3].contains(&op) { self.with_type(x, static_type(&shape)) } else { x };
        match op {
            "permute" => {
                let mut order: Vec<usize> = (0..shape.len()).collect();
                self.rng.shuffle(&mut order);
                let colon = if order.is_empty() { "" } else { ": " };
                self.op(
                    op,
                    &[&x],
                    &format!("{{permutation = array<i64{colon}{}>}}", list(&order)),
                    x.tensor.permute(&order),
                )
            }
            "reshape" => {
                let mut sizes = vec![1; self.rng.usize(usize::from(x.tensor.elements.len() != 1)..5)];
                for size in shape.into_iter().filter(|&size| size != 1) {
                    let at = self.rng.usize(..sizes.len());
                    sizes[at] *= size;
                }
                self.op(op, &[&x], "", Tensor { shape: sizes, ..x.tensor.clone() })
            }
            "broadcast" => {
                let can_grow = x.tensor.elements.len() < 50;
                shape.iter_mut().filter(|size| **size == 1 && can_grow).for_each(|size| *size = self.rng.usize(1..4));
                self.op(op, &[&x], "", x.tensor.broadcast(&shape))
            }
            "transpose" => self.op(op, &[&x], "", x.tensor.permute(&[1, 0])),
            "reduce" => {
                let (axis, kind) = (self.rng.usize(..2), self.choose(&["sum", "max"]));
                self.op(op, &[&x], &format!("{{axis = {axis} : i64, kind = {kind:?}}}"), x.tensor.reduce(axis, kind))
            }
            _ => {
                let columns = self.size();
                let y = self.of_shape(&[shape[1], columns]);
                self.op(op, &[&x, &y], "", x.tensor.matmul(&y.tensor))
            }
        }
    }
}
