//! Random chains of `mg` ops or of `linalg` ops on matrices. Few of their values are printed, so that most ops fuse.

use fastrand::Rng;

use crate::text::{Text, list, shown};

type Shape = [usize; 2];

const SHAPES: [Shape; 7] = [[1, 1], [7, 4], [13, 3], [5, 5], [1, 9], [33, 17], [0, 3]];

#[derive(Clone)]
struct Value {
    name: String,
    ty: String,
    shape: Shape,
}

struct Chains {
    rng: Rng,
    text: Text,
    /// Whether a type may hide a size.
    is_dynamic: bool,
    args: Vec<Value>,
    scope: Vec<Value>,
}

pub fn of_mg(seed: u64) -> String {
    program(seed, Chains::mg_op)
}

pub fn of_linalg(seed: u64) -> String {
    program(seed, Chains::linalg_op)
}

/// One function for each shape. Its data comes through its arguments, where it cannot fold.
fn program(seed: u64, op: fn(&mut Chains, Value) -> Value) -> String {
    let (rng, (text, is_dynamic, args, scope)) = (Rng::with_seed(seed), Default::default());
    let mut chains = Chains { rng, text, is_dynamic, args, scope };
    chains.text.open_function();
    for shape in SHAPES {
        chains.is_dynamic = chains.rng.bool();
        chains.text.open_function();
        chains.scope = vec![chains.argument(shape)];
        for left in (0..12).rev() {
            let count = chains.scope.len();
            let x = chains.scope[if chains.rng.usize(..4) > 0 { count - 1 } else { chains.rng.usize(..count) }].clone();
            let result = op(&mut chains, x);
            if left == 0 || chains.rng.usize(..6) == 0 {
                put!(chains, "mg.print {} : {}", result.name, result.ty);
            }
            chains.scope.push(result);
        }
        chains.close_and_call();
    }
    chains.text.finish()
}

fn static_type([rows, columns]: Shape) -> String {
    format!("tensor<{rows}x{columns}xf64>")
}

fn names(values: &[Value]) -> String {
    list(values.iter().map(|value| &value.name))
}

fn types(values: &[Value]) -> String {
    list(values.iter().map(|value| &value.ty))
}

/// The indices with which loops of the sizes `loops` can read a matrix.
fn indices(loops: Shape, shape: Shape) -> Vec<&'static str> {
    let [m, n] = loops;
    let all =
        [([m, n], "i, j"), ([n, m], "j, i"), ([1, n], "0, j"), ([m, 1], "i, 0"), ([n, 1], "j, 0"), ([m, m], "i, i")];
    all.into_iter().filter(|(fitting, _)| *fitting == shape).map(|(_, indices)| indices).collect()
}

impl Chains {
    fn choose<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())].clone()
    }

    fn any_type(&mut self, shape: Shape) -> String {
        let [rows, columns] = shape.map(|size| shown(size, !self.is_dynamic || self.rng.usize(..3) == 0));
        format!("tensor<{rows}x{columns}xf64>")
    }

    fn number(&mut self) -> String {
        let special = self.choose(&[0.0, -0.0, 1.0, f64::INFINITY, f64::NAN]);
        format!("0x{:016X}", if self.rng.usize(..40) == 0 { special } else { self.rng.f64() * 4.0 - 1.0 }.to_bits())
    }

    fn argument(&mut self, shape: Shape) -> Value {
        let value = Value { name: self.text.name("%a"), ty: self.any_type(shape), shape };
        self.args.push(value.clone());
        value
    }

    fn of_shape(&mut self, shape: Shape) -> Value {
        let known: Vec<Value> = self.scope.iter().filter(|value| value.shape == shape).cloned().collect();
        match self.rng.usize(..8) {
            0 => {
                let ty = static_type(shape);
                Value { name: define!(self, "arith.constant dense<{}> : {ty}", self.number()), ty, shape }
            }
            1..5 if !known.is_empty() => self.choose(&known),
            _ => self.argument(shape),
        }
    }

    fn close_and_call(&mut self) {
        let (name, args) = (self.text.name("@f"), std::mem::take(&mut self.args));
        put!(self, "return");
        self.text.close_function(&format!("{name}({})", list(args.iter().map(|x| format!("{}: {}", x.name, x.ty)))));
        let mut data = |Value { ty, shape: shape @ [rows, columns], .. }: &Value| {
            let mut row = |_| format!("[{}]", list((0..*columns).map(|_| self.number())));
            let elements =
                if rows * columns == 0 { String::new() } else { format!("[{}]", list((0..*rows).map(&mut row))) };
            let name = define!(self, "mg.constant dense<{elements}> : {}", static_type(*shape));
            self.retyped(Value { name, ty: static_type(*shape), shape: *shape }, ty.clone())
        };
        let given: Vec<Value> = args.iter().map(&mut data).collect();
        put!(self, "func.call {name}({}) : ({}) -> ()", names(&given), types(&given));
    }

    fn retyped(&mut self, x: Value, ty: String) -> Value {
        let shape = x.shape;
        if x.ty == ty { x } else { self.mg("scalar", &[x], "{op = \"mul\", value = 1.0 : f64}", shape, ty) }
    }

    fn mg(&mut self, op: &str, operands: &[Value], attributes: &str, shape: Shape, ty: String) -> Value {
        let arrow = if op == "transpose" { "to" } else { "->" };
        let name = define!(self, "mg.{op} {} {attributes} : {} {arrow} {ty}", names(operands), types(operands));
        Value { name, ty, shape }
    }

    fn mg_op(&mut self, x: Value) -> Value {
        let (mut shape, mut attributes, mut operands) = (x.shape, String::new(), vec![x.clone()]);
        let op = match self.rng.usize(..12) {
            0..4 if shape.contains(&1) => {
                let (x, shape) =
                    (self.retyped(x, static_type(shape)), shape.map(|size| if size == 1 { 4 } else { size }));
                return self.mg("broadcast", &[x], "", shape, static_type(shape));
            }
            0..6 => {
                operands.insert(self.rng.usize(..2), self.of_shape(shape));
                self.choose(&["add", "sub", "mul", "div", "add", "mul", "ge"])
            }
            6 | 7 => self.choose(&["neg", "relu", "relu", "exp", "exp", "sqrt", "log"]),
            8 => {
                let (op, reversed) = (self.choose(&["add", "sub", "mul", "div"]), self.rng.bool());
                attributes = format!("{{op = {op:?}, reversed = {reversed}, value = {} : f64}}", self.number());
                "scalar"
            }
            9 | 10 => {
                shape.reverse();
                "transpose"
            }
            _ => {
                let axis = self.rng.usize(..2);
                (shape[axis], attributes) =
                    (1, format!("{{axis = {axis}, kind = {:?}}}", self.choose(&["sum", "max"])));
                "reduce"
            }
        };
        let ty = self.any_type(shape);
        self.mg(op, &operands, &attributes, shape, ty)
    }

    /// An op that starts from `out`, whose type stands in the place of each `@` in `rest`.
    fn linalg(&mut self, op: &str, ins: &[Value], out: Value, rest: &str) -> Value {
        let operands = format!("ins({} : {}) outs({} : {})", names(ins), types(ins), out.name, out.ty);
        Value { name: define!(self, "linalg.{op} {operands} {}", rest.replace('@', &out.ty)), ..out }
    }

    fn linalg_op(&mut self, x: Value) -> Value {
        let [m, n] = x.shape;
        match self.rng.usize(..8) {
            0 | 1 => {
                let (op, y, out) =
                    (self.choose(&["add", "sub", "mul"]), self.of_shape(x.shape), self.of_shape(x.shape));
                self.linalg(op, &[x, y], out, "-> @")
            }
            2 => {
                let number =
                    Value { name: define!(self, "arith.constant {} : f64", self.number()), ty: "f64".into(), ..x };
                self.linalg("fill", &[number], x, "-> @")
            }
            3 if x.ty == static_type(x.shape) => {
                let ty = static_type([n, m]);
                let out = Value { name: define!(self, "tensor.empty() : {ty}"), ty, shape: [n, m] };
                self.linalg("transpose", &[x], out, "permutation = [1, 0]")
            }
            _ => self.generic(x),
        }
    }

    /// Its loops have any sizes with which they can read `x`.
    fn generic(&mut self, x: Value) -> Value {
        let mut loops = x.shape.map(|size| if size == 1 && self.rng.bool() { 3 } else { size });
        if indices(loops, x.shape).is_empty() {
            loops = x.shape;
        }
        let [m, n] = loops;
        let (shape, written, kinds) = self.choose(&[
            ([m, n], "i, j", ["parallel"; 2]),
            ([m, n], "i, j", ["parallel"; 2]),
            ([n, m], "j, i", ["parallel"; 2]),
            ([m, 1], "i, 0", ["parallel", "reduction"]),
            ([1, n], "0, j", ["reduction", "parallel"]),
        ]);
        let (reduces, other) = (kinds.contains(&"reduction"), self.choose(&[[m, n], [n, m], [1, n], [m, 1]]));
        let mut ins = vec![x, self.of_shape(other)];
        let mut maps: Vec<&str> = ins.iter().map(|x| self.choose(&indices(loops, x.shape))).collect();
        if reduces && !maps.iter().any(|map| map.contains('i') && map.contains('j')) {
            ins.push(self.of_shape(loops));
            maps.push("i, j");
        }
        let maps = list(maps.iter().chain([&written]).map(|indices| format!("affine_map<(i, j) -> ({indices})>")));
        let mut terms = vec!["%x0", "%x1", "%counter", "%old"];
        terms.retain(|&term| term == "%x0" || term == "%old" && reduces || self.rng.usize(..3) == 0);
        let mut body = format!(
            "{{\n^bb0({}, %old: f64):\n%index = linalg.index {} : index\n%int = arith.index_cast %index : index to i64\n\
             %counter = arith.sitofp %int : i64 to f64\n",
            list((0..ins.len()).map(|at| format!("%x{at}: f64"))),
            self.rng.usize(..2)
        );
        let mut last = "%x0".to_string();
        for term in &terms[1..] {
            let (next, op) = (self.text.name("%e"), self.choose(&["addf", "subf", "mulf"]));
            body += &format!("{next} = arith.{op} {}, {term} : f64\n", std::mem::replace(&mut last, next.clone()));
        }
        let out = self.of_shape(shape);
        let op = format!("generic {{indexing_maps = [{maps}], iterator_types = {kinds:?}}}");
        self.linalg(&op, &ins, out, &format!("{body}linalg.yield {last} : f64\n}} -> @"))
    }
}
