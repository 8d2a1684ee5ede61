//! Random programs that print integers: their values and scalar ops. `control`, `affine` and `memrefs` add the rest.

use fastrand::Rng;

use crate::memrefs::View;
use crate::text::{Text, list};

pub type Type = &'static str;

pub const TYPES: [Type; 8] = ["i8", "i16", "i32", "i64", "index", "i1", "f32", "f64"];
pub const INTEGERS: &[Type] = TYPES.split_at(5).0;

/// With `spare_mlir`, the program has nothing that MLIR 22 lowers wrongly: an `scf.for` whose last step wraps, an
/// `scf.index_switch` beyond 32 bits, or a collapsed group that ends in a dynamic dimension of size 1. Nor
/// has it what MLIR crashes on: a subview that drops one of several dimensions of size 1, or an expansion into two
/// dynamic sizes.
pub fn program(seed: u64, spare_mlir: bool) -> String {
    let (rng, text, scope) = (Rng::with_seed(seed), Text::default(), Scope::default());
    let mut program = Program { rng, text, scope, spare_mlir };
    program.text.open_function();
    program.function();
    program.text.finish()
}

pub struct Program {
    pub rng: Rng,
    pub text: Text,
    pub scope: Scope,
    pub spare_mlir: bool,
}

/// What the next op may use and do.
#[derive(Clone, Default)]
pub struct Scope {
    values: Vec<(String, Type)>,
    pub views: Vec<View>,
    /// Small indices that affine maps may take as symbols, and as dimensions.
    pub symbols: Vec<String>,
    pub dims: Vec<String>,
    pub depth: usize,
    pub in_one_block: bool,
    /// Where an effect would be a race.
    pub in_parallel: bool,
}

pub fn width(ty: Type) -> u32 {
    ty[1..].parse().unwrap_or(64)
}

impl Program {
    pub fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())]
    }

    /// Adds a function, and two calls of it with different arguments.
    fn function(&mut self) {
        let (name, types) = (self.text.name("@f"), [&["index"; 2][..], &TYPES].concat());
        self.text.open_function();
        let args: Vec<String> = types.iter().map(|ty| self.argument(ty)).collect();
        self.scope.symbols = args[..2].to_vec();
        let result = self.choose(&TYPES);
        put!(self, "return {} : {result}", self.block(14, &[], &[result]));
        let args = list(args.iter().zip(&types).map(|(arg, ty)| format!("{arg}: {ty}")));
        self.text.close_function(&format!("private {name}({args}) -> {result}"));
        self.scope = Scope::default();
        for _ in 0..2 {
            let mut args = Vec::from([(); 2].map(|()| define!(self, "arith.constant {} : index", self.rng.i8(-9..9))));
            args.extend(TYPES.map(|ty| self.constant(ty)));
            let value = define!(self, "func.call {name}({}) : ({}) -> {result}", list(args), list(&types));
            self.print(&value, result);
        }
    }

    /// Adds up to `size` statements that may use `args`, and gives a list of values of the `results` types.
    pub fn block(&mut self, size: usize, args: &[(String, Type)], results: &[Type]) -> String {
        let outer = self.scope.clone();
        self.scope.values.extend_from_slice(args);
        self.scope.depth += 1;
        for _ in 0..self.rng.usize(size / 3..=size) {
            match self.rng.usize(..if self.scope.depth > 3 { 5 } else { 11 }) {
                0..4 => (0..3).for_each(|_| self.scalar()),
                4 => self.affine_index(),
                5..8 => self.control(),
                8 => self.affine_control(),
                _ => self.memrefs(),
            }
        }
        let results = self.values(results);
        self.free_from(outer.views.len());
        self.scope = outer;
        results
    }

    pub fn argument(&mut self, ty: Type) -> String {
        let name = self.text.name("%a");
        self.scope.values.push((name.clone(), ty));
        name
    }

    /// Lets later ops use a value, and prints it.
    pub fn keep(&mut self, name: String, ty: Type) {
        self.print(&name, ty);
        self.scope.values.push((name, ty));
    }

    /// A float is printed as its bits, but for those of a NaN, which no op promises.
    pub fn print(&mut self, name: &str, ty: Type) {
        if self.scope.in_parallel {
            return;
        }
        if !ty.starts_with('f') {
            return put!(self, "vector.print {name} : {ty}");
        }
        let integer = if ty == "f32" { "i32" } else { "i64" };
        let (is_nan, mark) = (define!(self, "arith.cmpf uno, {name}, {name} : {ty}"), self.integer(-1, integer));
        let bits = define!(self, "arith.bitcast {name} : {ty} to {integer}");
        put!(self, "vector.print {} : {integer}", define!(self, "arith.select {is_nan}, {mark}, {bits} : {integer}"));
    }

    /// The constant with the low bits of `number`.
    pub fn integer(&mut self, number: i128, ty: Type) -> String {
        let spare = 128 - width(ty);
        define!(self, "arith.constant {} : {ty}", number << spare >> spare)
    }

    /// The same, but at times behind a call, so that it does not fold.
    pub fn hidden(&mut self, number: i128, ty: Type) -> String {
        let constant = self.integer(number, ty);
        if self.rng.bool() {
            return constant;
        }
        let function = format!("func.func private @same_{ty}(%x: {ty}) -> {ty} {{ return %x : {ty} }}\n");
        if !self.text.module.contains(&function) {
            self.text.module += &function;
        }
        define!(self, "func.call @same_{ty}({constant}) : ({ty}) -> {ty}")
    }

    fn constant(&mut self, ty: Type) -> String {
        if ty.starts_with('f') {
            let x = self.choose(&[0.0, -0.0, 1.0, -1.0, 2.0, 0.1, -2.5, 3e9, 1e-40, f64::INFINITY, f64::NAN]);
            let bits = if ty == "f32" { (x as f32).to_bits().into() } else { x.to_bits() };
            return define!(self, "arith.constant 0x{bits:X} : {ty}");
        }
        let (limit, any, small) = (1 << (width(ty) - 1), self.rng.i128(..), self.rng.i128(-9..9));
        let number = self.choose(&[0, 1, -1, 2, limit, limit - 1, limit / 2, any, any, small, small]);
        self.integer(number, ty)
    }

    /// Mostly one of the latest, so that chains form.
    pub fn value(&mut self, ty: Type) -> String {
        let known: Vec<_> = self.scope.values.iter().rev().filter(|value| value.1 == ty).collect();
        match self.rng.usize(..5) {
            0 => self.constant(ty),
            1 | 2 => known[0].0.clone(),
            _ => known[self.rng.usize(..known.len())].0.clone(),
        }
    }

    pub fn values(&mut self, types: &[Type]) -> String {
        list(types.iter().map(|ty| self.value(ty)))
    }

    /// A value from 0 to `mask`.
    pub fn masked(&mut self, mask: i128, ty: Type) -> String {
        define!(self, "arith.andi {}, {} : {ty}", self.value(ty), self.integer(mask, ty))
    }

    fn scalar(&mut self) {
        let ty = self.choose(&TYPES);
        let name = match ty {
            _ if self.rng.usize(..8) == 0 => define!(self, "arith.select {} : {ty}", self.values(&["i1", ty, ty])),
            "i1" => self.condition(),
            "f32" | "f64" => self.float_op(ty),
            _ => self.integer_op(ty),
        };
        // A value that is always printed would hide the rules that ask for one use.
        if self.rng.bool() { self.keep(name, ty) } else { self.scope.values.push((name, ty)) }
    }

    fn condition(&mut self) -> String {
        let ty = self.choose(&TYPES);
        let ops: &[&str] = match ty {
            "i1" => &["andi", "ori", "xori", "addi", "cmpi eq,", "cmpi slt,"],
            "f32" | "f64" => &["cmpf oeq,", "cmpf olt,", "cmpf oge,", "cmpf one,", "cmpf ule,", "cmpf une,"],
            _ => &["cmpi eq,", "cmpi ne,", "cmpi slt,", "cmpi sge,", "cmpi ule,", "cmpi ugt,"],
        };
        define!(self, "arith.{} {} : {ty}", self.choose(ops), self.values(&[ty, ty]))
    }

    fn integer_op(&mut self, ty: Type) -> String {
        let x = self.value(ty);
        match self.rng.usize(..10) {
            0 | 1 => {
                let op = self.choose(&["divsi", "divui", "remsi", "remui", "ceildivsi", "ceildivui", "floordivsi"]);
                define!(self, "arith.{op} {x}, {} : {ty}", self.divisor(ty))
            }
            2 => {
                let op = self.choose(&["shli", "shrsi", "shrui"]);
                define!(self, "arith.{op} {x}, {} : {ty}", self.masked(i128::from(width(ty)) - 1, ty))
            }
            3 | 4 => self.converted(ty),
            5 if ty == "index" => {
                let op = self.choose(&["divs", "divu", "rems", "floordivs", "add", "sub", "mul", "maxs", "minu"]);
                define!(self, "index.{op} {x}, {}", self.divisor(ty))
            }
            5 => define!(self, "math.{} {x} : {ty}", self.choose(&["ctlz", "cttz", "ctpop"])),
            _ => {
                let ops = ["addi", "addi", "subi", "subi", "muli", "andi", "ori", "xori", "minsi", "maxsi", "maxui"];
                define!(self, "arith.{} {x}, {} : {ty}", self.choose(&ops), self.value(ty))
            }
        }
    }

    /// Neither 0 nor -1.
    fn divisor(&mut self, ty: Type) -> String {
        if self.rng.bool() {
            let number = self.choose(&[1, 2, 3, 8, -2, -7, 1 << (width(ty) - 1)]);
            return self.integer(number, ty);
        }
        define!(self, "arith.ori {}, {} : {ty}", self.masked(-3, ty), self.integer(1, ty))
    }

    /// An integer that is made of a value of another type.
    fn converted(&mut self, ty: Type) -> String {
        let from = self.choose(&TYPES);
        let mut x = self.value(from);
        let op = match (from, ty) {
            _ if from == ty => return x,
            ("f32" | "f64", "index") => return self.value(ty),
            ("f32" | "f64", _) => {
                x = define!(self, "arith.minnumf {x}, {} : {from}", define!(self, "arith.constant 99.5 : {from}"));
                x = define!(self, "arith.maxnumf {x}, {} : {from}", define!(self, "arith.constant -99.5 : {from}"));
                "fptosi"
            }
            ("index", _) | (_, "index") => self.choose(&["index_cast", "index_castui"]),
            _ if width(from) > width(ty) => "trunci",
            _ => self.choose(&["extsi", "extui"]),
        };
        define!(self, "arith.{op} {x} : {from} to {ty}")
    }

    fn float_op(&mut self, ty: Type) -> String {
        match self.rng.usize(..6) {
            0 => {
                let (op, from) = (self.choose(&["sitofp", "uitofp"]), self.choose(&["i1", "i8", "i32", "i64"]));
                define!(self, "arith.{op} {} : {from} to {ty}", self.value(from))
            }
            1 if ty == "f32" => define!(self, "arith.truncf {} : f64 to f32", self.value("f64")),
            1 => define!(self, "arith.extf {} : f32 to f64", self.value("f32")),
            2 => {
                let op = self.choose(&["arith.negf", "math.absf", "math.sqrt", "math.floor", "math.roundeven"]);
                define!(self, "{op} {} : {ty}", self.value(ty))
            }
            _ => {
                let op = self.choose(&["addf", "subf", "mulf", "divf", "maximumf", "minimumf"]);
                define!(self, "arith.{op} {} : {ty}", self.values(&[ty, ty]))
            }
        }
    }
}
