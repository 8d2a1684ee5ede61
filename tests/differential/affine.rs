//! Random `affine` ops. Their operands are small, of either sign, so nothing overflows.

use crate::scalars::{INTEGERS, Program, TYPES};
use crate::text::list;

impl Program {
    pub fn affine_index(&mut self) {
        let (op, count) = self.choose(&[("apply", 1), ("apply", 1), ("min", 3), ("max", 2)]);
        let results = list((0..count).map(|_| self.expression(3)));
        let index = define!(self, "affine.{op} {}", self.applied("map", &format!("-> ({results})")));
        if self.scope.dims.len() < 3 && op == "apply" {
            self.scope.dims.push(index.clone());
        }
        self.keep(index, "index");
    }

    pub fn affine_control(&mut self) {
        let types = self.types(&TYPES);
        match self.rng.usize(..4) {
            0 => {
                let tests =
                    (0..self.rng.usize(1..3)).map(|_| self.expression(2) + self.choose(&[" >= 0", " >= 0", " == 0"]));
                let tests = list(tests);
                self.conditional(
                    &format!("affine.if {}", self.applied("set", &format!(": ({tests})"))),
                    "affine",
                    &types,
                );
            }
            1 => self.affine_parallel(),
            _ => {
                let (counter, mut args, step) = (self.text.name("%i"), self.fresh(&types), self.rng.usize(1..4));
                let (low, high, start) = (self.bound("max", -3), self.bound("min", 4), self.initial(&args));
                let head = format!(
                    "affine.for {counter} = {low} to {high} step {step} iter_args({start}) -> ({})",
                    list(&types)
                );
                args.push((counter.clone(), "index"));
                self.with_regions(&head, &types, |this| {
                    this.scope.dims.push(counter);
                    this.region("affine", &args, &types);
                });
            }
        }
    }

    fn affine_parallel(&mut self) {
        let (types, counters) = (self.types(&INTEGERS[..4]), self.fresh(&["index"; 2]));
        let kinds = ["addi", "muli", "andi", "ori"];
        let (kinds, step) = (list(types.iter().map(|_| format!("{:?}", self.choose(&kinds)))), self.rng.usize(1..4));
        let ([(i, _), (j, _)], [a, b]) = (&counters[..], &self.scope.symbols[..]) else { unreachable!() };
        let bounds = format!("(max(symbol({a}) floordiv 2, -3), -1) to (2, min(symbol({b}) ceildiv 2 + 3, 3))");
        let head =
            format!("affine.parallel ({i}, {j}) = {bounds} step ({step}, 2) reduce ({kinds}) -> ({})", list(&types));
        self.with_regions(&head, &types, |this| {
            this.scope.in_parallel = true;
            this.scope.dims.extend([i.clone(), j.clone()]);
            this.region("affine", &counters, &types);
        });
    }

    fn bound(&mut self, kind: &str, limit: i32) -> String {
        if self.rng.usize(..3) == 0 {
            return (limit / self.rng.i32(1..6)).to_string();
        }
        let results = format!("-> ({}, {limit})", self.expression(2));
        format!("{kind} {}", self.applied("map", &results))
    }

    /// A map or set that ends in `rest`, with all that is in scope as its operands.
    fn applied(&self, kind: &str, rest: &str) -> String {
        let (dims, symbols) = (&self.scope.dims, &self.scope.symbols);
        let names = list((0..dims.len()).map(|at| format!("d{at}")));
        format!("affine_{kind}<({names})[s0, s1] {rest}>({})[{}]", list(dims), list(symbols))
    }

    fn expression(&mut self, depth: usize) -> String {
        if depth == 0 {
            return match self.rng.usize(..6) {
                0 => self.rng.i32(-9..9).to_string(),
                1..4 if !self.scope.dims.is_empty() => format!("d{}", self.rng.usize(..self.scope.dims.len())),
                _ => format!("s{}", self.rng.usize(..2)),
            };
        }
        let left = self.expression(depth - 1);
        match self.choose(&["+", "+", "-", "*", "*", "floordiv", "ceildiv", "mod", ""]) {
            "" => left,
            op @ ("+" | "-") => format!("({left} {op} {})", self.expression(depth - 1)),
            "*" => format!("({left} * {})", self.choose(&[-4, -3, -1, 2, 4, 6])),
            op => format!("({left} {op} {})", self.choose(&[1, 2, 2, 3, 4, 6])),
        }
    }
}
