//! Random expressions on tensors in random formats, each beside the same on dense ones. A program prints one line for each
//! pair: the number of elements in which the two results differ.

use fastrand::Rng;

use crate::text::{Text, list, shown};

/// The indices of the inputs and then of the output. Each letter is a loop, and a digit multiplies the one after it.
const FORMS: [&str; 18] = [
    "i i i",
    "i,j i,j i,j",
    "i,j i,j i,j i,j",
    "i,j j,i i,j",
    "i,j i j j,i",
    "i j i,j",
    "i,j j i",
    "i,j i j",
    "i,k k,j i,j",
    "k,i k,j i,j",
    "i,k j,k i,j",
    "i,j i,k k,j i,j",
    "i,j,k k,j,i i,k",
    "i,j,k j,k k,i,j",
    "i,j i,j ",
    "i,i i i",
    "i+k,j+l k,l i,j",
    "2i+k,j k i,j",
];

/// How many pairs a program has.
pub const CASES: usize = 6;

pub fn program(seed: u64) -> String {
    let mut program = Program { rng: Rng::with_seed(seed), text: Text::default(), number: "i32" };
    program.text.open_function();
    for at in 0..CASES {
        program.number = program.rng.choice(["i32", "i64", "f64"]).expect("there are choices");
        program.case(FORMS[(seed as usize * CASES + at) % FORMS.len()]);
    }
    program.text.finish()
}

struct Program {
    rng: Rng,
    text: Text,
    number: &'static str,
}

#[derive(Clone)]
struct Tensor {
    name: String,
    ty: String,
}

impl Program {
    fn dense_type(&self, shape: &[usize]) -> String {
        format!("tensor<{}{}>", String::from_iter(shape.iter().map(|size| format!("{size}x"))), self.number)
    }

    fn literal(&self, number: i32) -> String {
        format!("{number}{}", if self.number == "f64" { ".0" } else { "" })
    }

    /// Now and then a dense one.
    fn any_type(&mut self, shape: &[usize]) -> String {
        let is_static = self.rng.bool();
        let sizes = String::from_iter(shape.iter().map(|&size| shown(size, is_static) + "x"));
        if shape.is_empty() || self.rng.usize(..6) == 0 {
            return format!("tensor<{sizes}{}>", self.number);
        }
        let mut dims = Vec::from_iter(0..shape.len());
        self.rng.shuffle(&mut dims);
        let has_blocks = self.rng.usize(..4) == 0;
        let is_cut = |&dim: &usize| has_blocks && shape[dim] > 0 && shape[dim].is_multiple_of(2);
        let outer = dims.iter().map(|dim| format!("d{dim}{}", if is_cut(dim) { " floordiv 2" } else { "" }));
        let levels =
            Vec::from_iter(outer.chain(dims.iter().filter(|dim| is_cut(dim)).map(|dim| format!("d{dim} mod 2"))));
        let (listed_from, layout) = (self.rng.usize(..2 * levels.len()), if self.rng.bool() { ", soa" } else { "" });
        let kinds =
            ["dense", "dense", "compressed", "compressed", "compressed", "loose_compressed", "compressed(nonordered)"];
        let levels = list(levels.iter().enumerate().map(|(at, level)| {
            let kind = match at + 1 == levels.len() {
                true if at > listed_from => if layout.is_empty() { "singleton" } else { "singleton(soa)" }.into(),
                false if at > listed_from => format!("singleton(nonunique{layout})"),
                false if at == listed_from => "compressed(nonunique)".into(),
                _ => kinds[self.rng.usize(..kinds.len())].to_string(),
            };
            format!("{level} : {kind}")
        }));
        let [positions, coordinates] = [[0, 32, 64], [0, 8, 16]].map(|widths| widths[self.rng.usize(..3)]);
        let dims = list((0..shape.len()).map(|dim| format!("d{dim}")));
        let encoding = format!("map = ({dims}) -> ({levels}), posWidth = {positions}, crdWidth = {coordinates}");
        format!("tensor<{sizes}{}, #sparse_tensor.encoding<{{{encoding}}}>>", self.number)
    }

    fn converted(&mut self, Tensor { name, ty: from }: &Tensor, ty: String) -> Tensor {
        Tensor { name: define!(self, "sparse_tensor.convert {name} : {from} to {ty}"), ty }
    }

    fn empty(&mut self, shape: &[usize], ty: String) -> Tensor {
        let open = shape.iter().filter(|_| ty.contains('?'));
        let sizes = list(open.map(|size| define!(self, "arith.constant {size} : index")));
        Tensor { name: define!(self, "tensor.empty({sizes}) : {ty}"), ty }
    }

    /// The same random elements as a dense tensor and in any format, by conversions or by insertions in any order.
    fn pair(&mut self, shape: &[usize], percent: usize) -> [Tensor; 2] {
        let count = shape.iter().product();
        let elements =
            Vec::from_iter((0..count).map(|_| self.rng.i32(-4..5) * i32::from(self.rng.usize(..100) < percent)));
        let nested =
            shape.iter().rev().fold(Vec::from_iter(elements.iter().map(|&x| self.literal(x))), |items, &size| {
                items.chunks(size.max(1)).map(|row| format!("[{}]", row.join(", "))).collect()
            });
        let (ty, any) = (self.dense_type(shape), self.any_type(shape));
        let dense = Tensor { name: define!(self, "arith.constant dense<{}> : {ty}", nested.concat()), ty };
        let mut places = Vec::from_iter((0..count).filter(|&at| elements[at] != 0));
        if !any.contains('#') || places.len() > 8 {
            return [dense.clone(), self.converted(&dense, any)];
        }
        self.rng.shuffle(&mut places);
        let Tensor { mut name, ty } = self.empty(shape, any);
        for at in places {
            let index = (0..shape.len()).map(|dim| at / shape[dim + 1..].iter().product::<usize>() % shape[dim]);
            let index = list(index.map(|i| define!(self, "arith.constant {i} : index")));
            let x = define!(self, "arith.constant {} : {}", self.literal(elements[at]), self.number);
            name = define!(self, "tensor.insert {x} into {name}[{index}] : {ty}");
        }
        [dense, Tensor { name: define!(self, "sparse_tensor.load {name} hasInserts : {ty}"), ty }]
    }

    /// Adds to `body` an op on two values.
    fn combined(&mut self, body: &mut String, kind: &str, [a, b]: [String; 2]) -> String {
        let op = match (kind, self.number) {
            ("max" | "min", "f64") => format!("{kind}imumf"),
            ("max" | "min", _) => format!("{kind}si"),
            (_, number) => format!("{kind}{}", &number[..1]),
        };
        let name = self.text.name("%e");
        *body += &format!("{name} = arith.{op} {a}, {b} : {}\n", self.number);
        name
    }

    /// A body that uses each input.
    fn body(&mut self, inputs: usize, reduces: bool) -> String {
        let number = self.number;
        let mut body = format!("^bb0({}):\n", list((0..=inputs).map(|at| format!("%x{at}: {number}"))));
        let mut terms = Vec::from_iter((0..inputs).map(|at| format!("%x{at}")));
        let widening = if number == "f64" {
            "sitofp %n : i32 to f64".into()
        } else {
            format!("index_cast %i : index to {number}")
        };
        body +=
            &format!("%i = linalg.index 0 : index\n%n = arith.index_cast %i : index to i32\n%at = arith.{widening}\n");
        terms.extend(self.rng.choice(["%at", "%x0", "", "", "", ""]).filter(|more| !more.is_empty()).map(String::from));
        while terms.len() > 1 {
            self.rng.shuffle(&mut terms);
            let (kind, pair) =
                (self.rng.choice(["mul", "mul", "mul", "add", "sub", "max"]), [(); 2].map(|()| terms.remove(0)));
            terms.push(self.combined(&mut body, kind.expect("there are choices"), pair));
        }
        let kinds = ["add", "add", "add", "add", "sub", "min", if reduces { "add" } else { "mul" }, "", "", ""];
        let result = match kinds[self.rng.usize(..if reduces { 8 } else { kinds.len() })] {
            "" => terms.remove(0),
            kind => self.combined(&mut body, kind, [format!("%x{inputs}"), terms.remove(0)]),
        };
        body + &format!("linalg.yield {result} : {number}")
    }

    fn case(&mut self, form: &str) {
        let loops = Vec::from_iter("ijkl".chars().filter(|&letter| form.contains(letter)));
        let choices: &[usize] = if form.contains('+') { &[1, 2, 3] } else { &[0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 6, 7] };
        let mut sizes = Vec::from_iter(loops.iter().map(|_| choices[self.rng.usize(..choices.len())]));
        if loops.len() < 4 && !form.contains("i,j,k") && self.rng.usize(..4) == 0 {
            sizes[loops.len().min(2) - 1] = 130;
        }
        let (mut maps, mut shapes) = (Vec::new(), Vec::new());
        for operand in form.split(' ') {
            let indices = || operand.split_terminator(',');
            let reach = |term: &str| {
                let at = loops.iter().position(|&letter| term.ends_with(letter)).expect("it ends in a loop");
                (sizes[at] as isize - 1) * term.len() as isize
            };
            shapes
                .push(Vec::from_iter(indices().map(|index| (index.split('+').map(reach).sum::<isize>() + 1) as usize)));
            maps.push(format!("affine_map<({}) -> ({})>", list(&loops), list(indices()).replace('2', "2 * ")));
        }
        let output = form.rsplit(' ').next().unwrap_or_default();
        let kinds =
            list(loops.iter().map(|&letter| if output.contains(letter) { "\"parallel\"" } else { "\"reduction\"" }));
        let (shape, inputs) = shapes.split_last().expect("there is an output");
        let mut operands = Vec::new();
        for own in inputs {
            let percent = [0, 10, 30, 30, 60, 100][self.rng.usize(..6)];
            operands.push(self.pair(own, percent));
        }
        let percent = [0, 0, 30][self.rng.usize(..3)];
        let start = self.pair(shape, percent);
        let body = self.body(inputs.len(), kinds.contains("reduction"));
        let [dense, sparse] = [0, 1].map(|side| {
            let (names, types) =
                (list(operands.iter().map(|x| &x[side].name)), list(operands.iter().map(|x| &x[side].ty)));
            let (Tensor { name, ty }, maps) = (start[side].clone(), list(&maps));
            let head = format!("linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}");
            Tensor {
                name: define!(self, "{head} ins({names} : {types}) outs({name} : {ty}) {{\n{body}\n}} -> {ty}"),
                ty,
            }
        });
        self.compare(&dense, &sparse, shape);
    }

    fn compare(&mut self, expected: &Tensor, got: &Tensor, shape: &[usize]) {
        let (number, same) = (self.number, list((0..shape.len()).map(|dim| format!("d{dim}"))));
        let open = format!("tensor<{}{number}>", "?x".repeat(shape.len()));
        let (got, kinds) = (self.converted(got, open), list(shape.iter().map(|_| "\"reduction\"")));
        let (each, test) =
            (format!("affine_map<({same}) -> ({same})>"), if number == "f64" { "cmpf une" } else { "cmpi ne" });
        let none = define!(self, "arith.constant dense<0> : tensor<i32>");
        let count = define!(
            self,
            "linalg.generic {{indexing_maps = [{each}, {each}, affine_map<({same}) -> ()>], iterator_types = [{kinds}]}}
               ins({}, {} : {}, {}) outs({none} : tensor<i32>) {{
             ^bb0(%a: {number}, %b: {number}, %count: i32):
               %differs = arith.{test}, %a, %b : {number}
               %one = arith.extui %differs : i1 to i32
               %more = arith.addi %count, %one : i32
               linalg.yield %more : i32
             }} -> tensor<i32>",
            expected.name,
            got.name,
            expected.ty,
            got.ty
        );
        let count = define!(self, "tensor.extract {count}[] : tensor<i32>");
        put!(self, "vector.print {count} : i32");
    }
}
