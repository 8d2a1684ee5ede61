//! Random ops for the schedules of a GPU, at sizes that leave remainders. A program prints a hash of each result.

use fastrand::Rng;

use crate::kernels::{Program, Tensor, identity, map, tensor_type};
use crate::text::{Text, list};

/// Sizes around which a warp, a square, a block or a run of elements ends.
const SIZES: [usize; 8] = [1, 9, 31, 32, 33, 68, 127, 258];

/// Rows for a warp, for a block, and for more than shared memory holds.
const ROWS: [usize; 8] = [0, 5, 33, 256, 257, 1100, 4099, 6200];

/// Each type with an op that reduces it. Only the sums of floats must keep their order.
const REDUCTIONS: [[&str; 2]; 8] = [
    ["f32", "addf"],
    ["f64", "addf"],
    ["f32", "maximumf"],
    ["f16", "minimumf"],
    ["i32", "addi"],
    ["i32", "xori"],
    ["i8", "maxsi"],
    ["i16", "minui"],
];

pub fn program(seed: u64) -> String {
    let mut program = Program { rng: Rng::with_seed(seed), text: Text::default() };
    program.text.open_function();
    let [a, b, c, d] = [(); 4].map(|()| program.pick(&SIZES));
    let [row, other] = [(); 2].map(|()| program.pick(&ROWS));
    program.product([a.max(9), b, c.max(9)]);
    program.reduction(&[3, 2, row], &[0, 1]);
    program.reduction(&[2, 130, d], &[0, 2]);
    program.reduction(&[1100, 2, 5], &[1, 2]);
    program.reduction(&[3, 61, 97], &[]);
    program.softmax([3, row]);
    program.normalization([5, other]);
    program.elementwise([2, a, d], [0, 2, 1]);
    program.elementwise([17, b, c], [0, 1, 2]);
    program.text.finish()
}

fn dims(loops: &[usize], rank: usize) -> String {
    map(rank, loops.iter().map(|at| format!("d{at}")))
}

impl Program {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    /// Shows what `build` makes of noise of these shapes, in a function that may not know them. The result is like the last.
    fn apply(&mut self, shapes: &[&[usize]], number: &str, build: impl FnOnce(&mut Self, &[Tensor]) -> Tensor) {
        let (mut args, mut parameters, is_static) = (Vec::new(), Vec::new(), self.rng.bool());
        for (at, shape) in shapes.iter().enumerate() {
            let (Tensor { name, ty }, own) = (self.noise(shape, number), tensor_type(shape, number, is_static));
            args.push(define!(self, "tensor.cast {name} : {ty} to {own}"));
            parameters.push(Tensor { name: format!("%arg{at}"), ty: own });
        }
        let (name, types) = (self.text.name("@f"), list(parameters.iter().map(|x| &x.ty)));
        let signature = list(parameters.iter().map(|x| format!("{}: {}", x.name, x.ty)));
        self.text.open_function();
        let Tensor { name: result, ty } = build(self, &parameters);
        put!(self, "return {result} : {ty}");
        self.text.close_function(&format!("private {name}({signature}) -> {ty} attributes {{no_inline}}"));
        let name = define!(self, "func.call {name}({}) : ({types}) -> {ty}", list(&args));
        self.show(&Tensor { name, ty }, shapes[shapes.len() - 1].len(), number);
    }

    fn filled(&mut self, like: &Tensor, number: &str) -> Tensor {
        let Tensor { name, ty } = like;
        let one = define!(self, "arith.constant {} : {number}", if number.starts_with('i') { "77" } else { "0.25" });
        Tensor { name: define!(self, "linalg.fill ins({one} : {number}) outs({name} : {ty}) -> {ty}"), ty: ty.clone() }
    }

    /// In a loop, which carries the sums.
    fn product(&mut self, [rows, depth, columns]: [usize; 3]) {
        let number = self.pick(&["f32", "f64"]);
        self.apply(&[&[rows, depth], &[depth, columns], &[rows, columns]], number, |program, given| {
            let [zero, one, two] = [0, 1, 2].map(|n| define!(program, "arith.constant {n} : index"));
            let (Tensor { name, ty }, result) = (&given[2], program.text.name("%v"));
            put!(program, "{result} = scf.for %round = {zero} to {two} step {one} iter_args(%c = {name}) -> {ty} {{");
            let maps = [dims(&[0, 2], 3), dims(&[2, 1], 3), dims(&[0, 1], 3)];
            let body = "%p = arith.mulf %e0, %e1 : N\n%y = arith.addf %e2, %p : N\nlinalg.yield %y : N";
            let carried = Tensor { name: "%c".into(), ty: ty.clone() };
            let operands = [&given[0], &given[1], &carried];
            let sums = program.generic(&operands, &maps, &[false, false, true], &body.replace('N', number));
            put!(program, "scf.yield {} : {ty}\n}}", sums.name);
            Tensor { name: result, ty: ty.clone() }
        });
    }

    fn reduction(&mut self, shape: &[usize], kept: &[usize]) {
        let [number, op] = self.pick(&REDUCTIONS);
        self.apply(&[shape, &Vec::from_iter(kept.iter().map(|&at| shape[at]))], number, |program, given| {
            let filled = program.rng.bool().then(|| program.filled(&given[1], number));
            let (maps, reduces) = ([identity(3), dims(kept, 3)], [0, 1, 2].map(|at| !kept.contains(&at)));
            let body = format!("%y = arith.{op} %e1, %e0 : {number}\nlinalg.yield %y : {number}");
            program.generic(&[&given[0], filled.as_ref().unwrap_or(&given[1])], &maps, &reduces, &body)
        });
    }

    fn softmax(&mut self, shape: [usize; 2]) {
        let number = self.pick(&["f32", "f64"]);
        self.apply(&[&shape], number, |program, given| {
            let Tensor { name, ty } = &given[0];
            let name = define!(program, "linalg.softmax dimension(1) ins({name} : {ty}) outs({name} : {ty}) -> {ty}");
            Tensor { name, ty: ty.clone() }
        });
    }

    fn normalization(&mut self, shape: [usize; 2]) {
        let number = self.pick(&["f32", "f64"]);
        self.apply(&[&shape[..1], &shape[1..], &shape], number, |program, given| {
            let [start, scale, x] = given else { unreachable!("there are three") };
            let (all, row, column) = (identity(2), dims(&[0], 2), dims(&[1], 2));
            let zeros = program.filled(start, number);
            let mut stage = |operands: &[&Tensor], maps: &[&String], reduces, body: &str| {
                let body = format!("{body}\nlinalg.yield %y : N").replace('N', number);
                program.generic(
                    operands,
                    &Vec::from_iter(maps.iter().map(|&map| map.clone())),
                    &[false, reduces],
                    &body,
                )
            };
            let sums = stage(&[x, &zeros], &[&all, &row], true, "%y = arith.addf %e1, %e0 : N");
            let centred = stage(&[x, &sums, x], &[&all, &row, &all], false, "%y = arith.subf %e0, %e1 : N");
            let body = "%p = arith.mulf %e0, %e0 : N\n%y = arith.addf %p, %e1 : N";
            let squares = stage(&[&centred, &zeros], &[&all, &row], true, body);
            let body = "%r = math.sqrt %e1 : N\n%q = arith.divf %e0, %r : N\n%y = arith.mulf %q, %e2 : N";
            stage(&[&centred, &squares, scale, x], &[&all, &row, &column, &all], false, body)
        });
    }

    /// The first input has its dimensions in this `order`, and the second is a bias.
    fn elementwise(&mut self, shape: [usize; 3], order: [usize; 3]) {
        let (number, biased) = (self.pick(&["f32", "f64", "f16", "i8"]), self.rng.usize(..3));
        self.apply(&[&order.map(|at| shape[at]), &[shape[biased]], &shape], number, |program, given| {
            let kind = if number == "i8" { 'i' } else { 'f' };
            let body =
                format!("%p = arith.mul{kind} %e0, %e2 : N\n%y = arith.sub{kind} %p, %e1 : N\nlinalg.yield %y : N");
            let maps = [dims(&order, 3), dims(&[biased], 3), identity(3)];
            program.generic(&Vec::from_iter(given), &maps, &[false; 3], &body.replace('N', number))
        });
    }
}
