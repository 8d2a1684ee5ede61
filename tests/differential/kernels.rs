//! Random contractions, poolings and reductions on tensors, each with what it starts from and an op after it. A program
//! prints a hash of each result.

use fastrand::Rng;

use crate::text::{Text, list, shown};

/// The sizes around which a tile, a panel or a block ends; and those that a loop may as well not have.
const LONG: [usize; 12] = [0, 1, 2, 5, 7, 9, 16, 17, 31, 49, 67, 259];
const SHORT: [usize; 7] = [1, 1, 2, 3, 3, 4, 6];

/// The types of the inputs and of the output.
const TYPES: [[&str; 2]; 8] = [
    ["f32", "f32"],
    ["f32", "f32"],
    ["f64", "f64"],
    ["f16", "f16"],
    ["bf16", "bf16"],
    ["bf16", "f32"],
    ["f16", "f32"],
    ["i8", "i32"],
];

/// The indices of the inputs and then of the output. Capital loops are long; those that the output lacks are reduced.
/// In a sum, the first loop gets a stride and the second a dilation.
const FORMS: [&str; 14] = [
    "I,K K,J I,J",
    "K,I J,K I,J",
    "b,I,K K,J b,I,J",
    "b,I,K b,J,K b,J,I",
    "I,K K I",
    "K K,J J",
    "n,C,y+r,X+s F,C,r,s n,F,y,X",
    "n,Y+r,x+s,c r,s,c,F n,Y,x,F",
    "n,g,c,X+s g,F,c,s n,g,F,X",
    "n,c,y+r,X+s c,r,s n,c,y,X",
    "n,y+r,x+s,C r,s,C,m n,y,x,C,m",
    "i,K,a,b J,K,c,b i,J,a,c",
    "b,I,K b,I",
    "K,b,J b,J",
];

pub fn program(seed: u64) -> String {
    let mut program = Program { rng: Rng::with_seed(seed), text: Text::default() };
    program.text.open_function();
    for form in FORMS {
        program.case(form);
    }
    program.text.finish()
}

pub struct Program {
    pub rng: Rng,
    pub text: Text,
}

pub struct Tensor {
    pub name: String,
    pub ty: String,
}

fn is_float(number: &str) -> bool {
    !number.starts_with('i')
}

pub fn tensor_type(shape: &[usize], number: &str, is_static: bool) -> String {
    format!("tensor<{}{number}>", String::from_iter(shape.iter().map(|&size| shown(size, is_static) + "x")))
}

pub fn map(loops: usize, indices: impl IntoIterator<Item = String>) -> String {
    format!("affine_map<({}) -> ({})>", list((0..loops).map(|at| format!("d{at}"))), list(indices))
}

pub fn identity(rank: usize) -> String {
    map(rank, (0..rank).map(|at| format!("d{at}")))
}

impl Program {
    /// A `linalg.generic`, whose last operand is its output. `body` names their elements `%e0` and on.
    pub fn generic(&mut self, operands: &[&Tensor], maps: &[String], reduces: &[bool], body: &str) -> Tensor {
        let (out, ins) = operands.split_last().expect("there is an output");
        let kinds = list(reduces.iter().map(|&reduces| if reduces { "\"reduction\"" } else { "\"parallel\"" }));
        let element = |ty: &str| ty.rsplit(['x', '<']).next().unwrap_or_default().replace('>', "");
        let args = list(operands.iter().enumerate().map(|(at, operand)| format!("%e{at}: {}", element(&operand.ty))));
        let (names, types) = (list(ins.iter().map(|x| &x.name)), list(ins.iter().map(|x| &x.ty)));
        let ins = if ins.is_empty() { String::new() } else { format!("ins({names} : {types})") };
        let (Tensor { name, ty }, maps) = (out, list(maps));
        let traits = format!("indexing_maps = [{maps}], iterator_types = [{kinds}]");
        let name = define!(
            self,
            "linalg.generic {{{traits}}} {ins} outs({name} : {ty}) {{\n^bb0({args}):\n{body}\n}} -> {ty}"
        );
        Tensor { name, ty: ty.clone() }
    }

    fn empty(&mut self, shape: &[usize], number: &str) -> Tensor {
        let ty = tensor_type(shape, number, true);
        Tensor { name: define!(self, "tensor.empty() : {ty}"), ty }
    }

    /// Numbers with full significands and both signs, so that any other order or rounding changes a sum.
    pub fn noise(&mut self, shape: &[usize], number: &str) -> Tensor {
        let mut body = format!("%h0 = arith.constant {} : i64\n", self.rng.i64(..));
        body += "%factor = arith.constant 6364136223846793005 : i64\n";
        for at in 0..shape.len() {
            body += &format!(
                "%i{at} = linalg.index {at} : index
                 %n{at} = arith.index_cast %i{at} : index to i64
                 %s{at} = arith.xori %h{at}, %n{at} : i64
                 %h{} = arith.muli %s{at}, %factor : i64\n",
                at + 1
            );
        }
        let (hash, narrow) = (shape.len(), if number == "f64" { "addf %x, %x : f64" } else { "truncf %x : f64 to N" });
        body += &match is_float(number) {
            true => format!(
                "%large = arith.sitofp %h{hash} : i64 to f64
                 %scale = arith.constant 1.0e-19 : f64
                 %x = arith.mulf %large, %scale : f64
                 %y = arith.{narrow}\n"
            ),
            false => format!("%y = arith.trunci %h{hash} : i64 to N\n"),
        };
        let (empty, body) = (self.empty(shape, number), (body + "linalg.yield %y : N").replace('N', number));
        self.generic(&[&empty], &[identity(shape.len())], &vec![false; shape.len()], &body)
    }

    fn constant(&mut self, shape: &[usize], number: &str) -> Tensor {
        let size = number.trim_start_matches(char::is_alphabetic).parse::<usize>().expect("a width") / 8;
        let count = shape.iter().product::<usize>() * size;
        // The last byte of a float has its sign, and keeps it below 2.
        let byte = |at| match is_float(number) && at % size == size - 1 {
            true => self.rng.u8(..) & 0x80 | 0x3f,
            false => self.rng.u8(..) | 0xc0,
        };
        let hex = String::from_iter((0..count).map(byte).map(|byte| format!("{byte:02X}")));
        let ty = tensor_type(shape, number, true);
        Tensor { name: define!(self, "arith.constant dense<\"0x{hex}\"> : {ty}"), ty }
    }

    /// In a function of its own, which knows only the types.
    fn case(&mut self, form: &str) {
        let mut letters = Vec::from_iter(form.chars().filter(char::is_ascii_alphabetic));
        letters.sort_unstable();
        letters.dedup();
        self.rng.shuffle(&mut letters);
        let mut sizes = Vec::new();
        while sizes.is_empty() || sizes.iter().map(|&size: &usize| size.max(1)).product::<usize>() > 1 << 21 {
            let pick = |letter: &char| self.rng.choice(if letter.is_uppercase() { &LONG[..] } else { &SHORT }).copied();
            sizes = letters.iter().filter_map(pick).collect();
        }
        let (mut maps, mut shapes) = (Vec::new(), Vec::new());
        for operand in form.split(' ') {
            let (mut indices, mut shape) = (Vec::new(), Vec::new());
            for index in operand.split(',') {
                let loops = Vec::from_iter(index.chars().filter_map(|own| letters.iter().position(|&at| at == own)));
                let steps = Vec::from_iter(loops.iter().map(|_| self.rng.usize(1..=loops.len() * 2 - 1)));
                let terms = loops.iter().zip(&steps);
                indices.push(Vec::from_iter(terms.clone().map(|(at, step)| format!("d{at} * {step}"))).join(" + "));
                let reach = terms.map(|(&at, step)| sizes[at].saturating_sub(1) * step).sum::<usize>();
                shape.push(if let [only] = loops[..] { sizes[only] } else { reach + self.rng.usize(1..3) });
            }
            maps.push(map(letters.len(), indices));
            shapes.push(shape);
        }
        let output = form.rsplit(' ').next().unwrap_or_default();
        let reduces = Vec::from_iter(letters.iter().map(|&letter| !output.contains(letter)));
        let [narrow, wide] = self.rng.choice(TYPES).expect("there are choices");
        let (shape, inputs) = shapes.split_last().expect("there is an output");

        let mut given = Vec::from_iter(inputs.iter().map(|own| (self.noise(own, narrow), own.clone(), narrow)));
        given.push((self.noise(shape, wide), shape.clone(), wide));
        given.push((self.noise(&shape[..1], wide), shape[..1].to_vec(), wide));
        let (mut args, mut parameters, is_static) = (Vec::new(), Vec::new(), self.rng.bool());
        for (at, (Tensor { name, ty }, shape, number)) in given.iter().enumerate() {
            let own = tensor_type(shape, number, is_static);
            args.push(define!(self, "tensor.cast {name} : {ty} to {own}"));
            parameters.push(Tensor { name: format!("%arg{at}"), ty: own });
        }
        let (name, types) = (self.text.name("@f"), list(parameters.iter().map(|x| &x.ty)));
        let signature = list(parameters.iter().map(|x| format!("{}: {}", x.name, x.ty)));

        self.text.open_function();
        if inputs.len() == 2 && self.rng.bool() && (1..20_000).contains(&inputs[1].iter().product::<usize>()) {
            parameters[1] = self.constant(&inputs[1], narrow);
        }
        let Tensor { name: result, ty } = self.layer(&parameters, &maps, &reduces, shape.len(), [narrow, wide]);
        put!(self, "return {result} : {ty}");
        self.text.close_function(&format!("private {name}({signature}) -> {ty} attributes {{no_inline}}"));
        let name = define!(self, "func.call {name}({}) : ({types}) -> {ty}", list(&args));
        self.show(&Tensor { name, ty }, shape.len(), wide);
    }

    /// The last two of `operands` are like the output, and like its first dimension.
    fn layer(
        &mut self,
        operands: &[Tensor],
        maps: &[String],
        reduces: &[bool],
        rank: usize,
        types: [&str; 2],
    ) -> Tensor {
        let ([narrow, wide], [ins @ .., whole, bias]) = (types, operands) else { unreachable!("there are three") };
        let (kind, flat, same) = (if is_float(wide) { 'f' } else { 'i' }, vec![false; rank], identity(rank));
        let one = define!(self, "arith.constant {} : {wide}", if is_float(wide) { "1.25" } else { "3" });
        let start = match self.rng.usize(..3) {
            0 => define!(self, "linalg.fill ins({one} : {wide}) outs({} : {1}) -> {1}", whole.name, whole.ty),
            1 => {
                let maps = [map(rank, ["d0".into()]), same.clone()];
                self.generic(&[bias, whole], &maps, &flat, &format!("linalg.yield %e0 : {wide}")).name
            }
            _ => whole.name.clone(),
        };
        let mut body = String::new();
        let mut widened = |at: usize| match wide {
            _ if narrow == wide => format!("%e{at}"),
            "i32" => {
                let sign = if self.rng.bool() { 's' } else { 'u' };
                body += &format!("%v{at} = arith.ext{sign}i %e{at} : i8 to i32\n");
                body += &format!("%w{at} = arith.subi %v{at}, {one} : i32\n");
                format!("%{}{at}", if self.rng.bool() { 'v' } else { 'w' })
            }
            _ => {
                body += &format!("%v{at} = arith.extf %e{at} : {narrow} to {wide}\n");
                format!("%v{at}")
            }
        };
        let (mut term, other) = (widened(0), (ins.len() == 2).then(|| widened(1)));
        // With no product it is a pooling, whose window only gives sizes.
        if let Some(other) = other.filter(|_| self.rng.usize(..6) > 0) {
            body += &format!("%term = arith.mul{kind} {term}, {other} : {wide}\n");
            term = "%term".into();
        }
        let greatest = if is_float(wide) { "maximumf" } else { "maxsi" };
        let combiner = if self.rng.usize(..6) > 0 { format!("add{kind}") } else { greatest.into() };
        body += &format!("%y = arith.{combiner} %e{}, {term} : {wide}\nlinalg.yield %y : {wide}", ins.len());
        let start = Tensor { name: start, ty: whole.ty.clone() };
        let sums = self.generic(&Vec::from_iter(ins.iter().chain([&start])), maps, reduces, &body);
        if self.rng.bool() {
            return sums;
        }
        let body = format!(
            "%x = arith.sub{kind} %e0, %e1 : {wide}\n%y = arith.{greatest} %x, {one} : {wide}\nlinalg.yield %y : {wide}"
        );
        let out = if self.rng.bool() { whole } else { &sums };
        self.generic(&[&sums, whole, out], &[same.clone(), same.clone(), same], &flat, &body)
    }

    pub fn show(&mut self, tensor: &Tensor, rank: usize, number: &str) {
        let bits = format!("i{}", number.trim_start_matches(char::is_alphabetic));
        let start = Tensor { name: define!(self, "arith.constant dense<1> : tensor<i128>"), ty: "tensor<i128>".into() };
        let body = format!(
            "%bits = arith.bitcast %e0 : {number} to {bits}
             %wide = arith.extui %bits : {bits} to i128
             %factor = arith.constant 16777619 : i128
             %product = arith.muli %e1, %factor : i128
             %next = arith.addi %product, %wide : i128
             linalg.yield %next : i128"
        );
        let hash = self.generic(&[tensor, &start], &[identity(rank), map(rank, [])], &vec![true; rank], &body).name;
        let whole = define!(self, "tensor.extract {hash}[] : tensor<i128>");
        let low = define!(self, "arith.trunci {whole} : i128 to i64");
        put!(self, "vector.print {low} : i64");
    }
}
