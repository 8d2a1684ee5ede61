//! Random `scf` and `cf`. Every loop ends after a few trips.

use crate::scalars::{INTEGERS, Program, TYPES, Type, width};
use crate::text::list;

pub type Args = Vec<(String, Type)>;

fn names(args: &Args) -> String {
    list(args.iter().map(|arg| &arg.0))
}

fn typed(args: &Args) -> String {
    list(args.iter().map(|(name, ty)| format!("{name}: {ty}")))
}

impl Program {
    pub fn control(&mut self) {
        let types = self.types(&TYPES);
        match self.rng.usize(..10) {
            0..3 => self.counted_loop(&types),
            3 => self.while_loop(&types),
            4 | 5 => {
                let head = format!("scf.if {}", self.value("i1"));
                self.conditional(&head, "scf", &types);
            }
            6 => self.index_switch(&types),
            7 => self.parallel(),
            _ if self.scope.in_one_block || self.rng.usize(..4) == 0 => self.execute_region(&types),
            _ => self.branches(&types),
        }
    }

    pub fn types(&mut self, among: &[Type]) -> Vec<Type> {
        (0..self.rng.usize(1..4)).map(|_| self.choose(among)).collect()
    }

    pub fn fresh(&mut self, types: &[Type]) -> Args {
        types.iter().map(|&ty| (self.text.name("%a"), ty)).collect()
    }

    /// `%arg = %value` for each.
    pub fn initial(&mut self, args: &Args) -> String {
        list(args.iter().map(|(name, ty)| format!("{name} = {}", self.value(ty))))
    }

    /// Adds an op that starts with `head`, and whose regions `rest` writes. Some of its results stay unused.
    pub fn with_regions(&mut self, head: &str, types: &[Type], rest: impl FnOnce(&mut Self)) -> Args {
        let (results, outer) = (self.fresh(types), self.scope.clone());
        put!(self, "{} = {head}", names(&results));
        self.scope.in_one_block = true;
        rest(self);
        self.scope = outer;
        self.keep_most(&results);
        results
    }

    fn keep_most(&mut self, values: &Args) {
        for (name, ty) in values {
            if self.rng.usize(..5) > 0 {
                self.keep(name.clone(), ty);
            }
        }
    }

    pub fn region(&mut self, dialect: &str, args: &[(String, Type)], types: &[Type]) {
        put!(self, "{{");
        put!(self, "{dialect}.yield {} : {} }}", self.small_block(args, types), list(types));
    }

    /// At times it is empty, which is what many rules look for.
    fn small_block(&mut self, args: &[(String, Type)], types: &[Type]) -> String {
        self.block(2, args, types)
    }

    pub fn conditional(&mut self, head: &str, dialect: &str, types: &[Type]) {
        if self.rng.usize(..4) == 0 {
            let outer = std::mem::replace(&mut self.scope.in_one_block, true);
            put!(self, "{head} {{");
            self.small_block(&[], &[]);
            put!(self, "}}");
            self.scope.in_one_block = outer;
            return;
        }
        self.with_regions(&format!("{head} -> ({})", list(types)), types, |this| {
            this.region(dialect, &[], types);
            put!(this, "else");
            this.region(dialect, &[], types);
        });
    }

    /// The program checks the number of trips itself, since not all of these loops can be held against MLIR.
    fn counted_loop(&mut self, types: &[Type]) {
        let (ty, unsigned) = (self.choose(INTEGERS), self.rng.usize(..3) == 0);
        let half = 1i128 << (width(ty) - 1);
        let (least, most) = if unsigned { (0, 2 * half - 1) } else { (-half, half - 1) };
        let (low, high, step, trips) = loop {
            let (step, near) = (self.choose(&[1, 1, 2, 3, 7, half / 2 + 1, half - 1]), self.rng.i128(0..9));
            let low = self.choose(&[0, near, -near, least + near, most - near, half - near]).clamp(least, most);
            let high = (low + self.rng.i128(-step..=4 * step)).clamp(least, most);
            let trips = ((high - low + step - 1) / step).max(0);
            if !self.spare_mlir || low + trips * step <= most {
                break (low, high, step, trips);
            }
        };
        let [low, high, step] = [low, high, step].map(|number| self.hidden(number, ty));
        let (counter, count, mut args) = (self.text.name("%i"), self.text.name("%n"), self.fresh(types));
        let (zero, all) = (self.integer(0, "i32"), [&["i32"], types].concat());
        let head = format!(
            "scf.for {} {counter} = {low} to {high} step {step} iter_args({count} = {zero}, {}) -> ({}) : {ty} {{",
            if unsigned { "unsigned" } else { "" },
            self.initial(&args),
            list(&all)
        );
        args.push((counter, ty));
        let results = self.with_regions(&head, &all, |this| {
            let count = define!(this, "arith.addi {count}, {} : i32", this.integer(1, "i32"));
            put!(this, "scf.yield {count}, {} : {} }}", this.small_block(&args, types), list(&all));
        });
        let is_right = define!(self, "arith.cmpi eq, {}, {} : i32", results[0].0, self.integer(trips, "i32"));
        put!(self, "cf.assert {is_right}, \"{} is not {trips}\"", results[0].0);
    }

    /// Whether `fuel` is positive, and one less than it.
    fn burn(&mut self, fuel: &str) -> (String, String) {
        let more = define!(self, "arith.cmpi sgt, {fuel}, {} : i8", self.integer(0, "i8"));
        (more, define!(self, "arith.subi {fuel}, {} : i8", self.integer(1, "i8")))
    }

    fn while_loop(&mut self, types: &[Type]) {
        let passed = if self.rng.bool() { types.to_vec() } else { self.types(&TYPES) };
        let (before, after) = (self.fresh(types), self.fresh(&passed));
        let (fuel, left, start) = (self.text.name("%n"), self.text.name("%n"), self.masked(3, "i8"));
        let (inputs, outputs) = (list(types), list(&passed));
        let head =
            format!("scf.while ({fuel} = {start}, {}) : (i8, {inputs}) -> (i8, {outputs}) {{", self.initial(&before));
        self.with_regions(&head, &[&["i8"], &passed[..]].concat(), |this| {
            let (more, less) = this.burn(&fuel);
            put!(this, "scf.condition({more}) {less}, {} : i8, {outputs}", this.small_block(&before, &passed));
            put!(this, "}} do {{ ^body({left}: i8, {}):", typed(&after));
            put!(this, "scf.yield {left}, {} : i8, {inputs} }}", this.small_block(&after, types));
        });
    }

    fn index_switch(&mut self, types: &[Type]) {
        let far = if self.spare_mlir { 9 } else { 1 << 32 };
        let number = self.choose(&[0, 1, 2, -1, far, far + 1]);
        let head = format!("scf.index_switch {} -> {}", self.hidden(number, "index"), list(types));
        self.with_regions(&head, types, |this| {
            for case in [1, far, -1, 0] {
                if this.rng.bool() {
                    put!(this, "case {case}");
                    this.region("scf", &[], types);
                }
            }
            put!(this, "default");
            this.region("scf", &[], types);
        });
    }

    /// The reductions give the same in any order.
    fn parallel(&mut self) {
        let (types, rank) = (self.types(INTEGERS), self.rng.usize(1..3));
        let counters = self.fresh(&vec!["index"; rank]);
        let [lows, highs, steps] = [-3..2, -1..5, 1..4].map(|range| {
            list((0..rank).map(|_| {
                let number = self.rng.i128(range.clone());
                self.hidden(number, "index")
            }))
        });
        let (counted, start, all) = (names(&counters), self.values(&types), list(&types));
        let head =
            format!("scf.parallel ({counted}) = ({lows}) to ({highs}) step ({steps}) init ({start}) -> ({all}) {{");
        self.with_regions(&head, &types, |this| {
            this.scope.in_parallel = true;
            put!(this, "scf.reduce({} : {all})", this.small_block(&counters, &types));
            let reductions = types.iter().map(|&ty| {
                let (pair, total) = (this.fresh(&[ty, ty]), this.text.name("%v"));
                let op = this.choose(&["addi", "muli", "xori", "maxsi", "minui"]);
                let body = format!("{total} = arith.{op} {} : {ty} scf.reduce.return {total} : {ty}", names(&pair));
                format!("{{ ^pair({}): {body} }}", typed(&pair))
            });
            put!(this, "{} }}", list(reductions));
        });
    }

    fn execute_region(&mut self, types: &[Type]) {
        self.with_regions(&format!("scf.execute_region -> ({}) {{", list(types)), types, |this| {
            this.scope.in_one_block = false;
            this.branches(types);
            let [early, late] = ["^b"; 2].map(|prefix| this.text.name(prefix));
            put!(this, "cf.cond_br {}, {early}, {late}", this.value("i1"));
            for label in [early, late] {
                put!(this, "{label}:");
                put!(this, "scf.yield {} : {}", this.small_block(&[], types), list(types));
            }
            put!(this, "}}");
        });
    }

    /// A few blocks that branch among themselves, maybe irreducibly, until the fuel is gone.
    fn branches(&mut self, types: &[Type]) {
        let labels: Vec<String> = (0..self.rng.usize(2..5)).map(|_| self.text.name("^b")).collect();
        let (exit, all) = (&labels[labels.len() - 1], list(types));
        let jump = |this: &mut Self, fuel: &str, values: &str| {
            format!("{}({fuel}, {values} : i8, {all})", labels[this.rng.usize(..labels.len())])
        };
        let (fuel, [a, b, c]) = (self.masked(3, "i8"), [(); 3].map(|()| self.values(types)));
        let [a, b, c] = [a, b, c].map(|values| jump(self, &fuel, &values));
        if self.rng.bool() {
            put!(self, "cf.cond_br {}, {a}, {b}", self.value("i1"));
        } else {
            put!(self, "cf.switch {} : i16, [default: {a}, 0: {b}, 3: {c}]", self.masked(3, "i16"));
        }
        for label in &labels {
            let (fuel, args) = (self.text.name("%n"), self.fresh(types));
            put!(self, "{label}({fuel}: i8, {}):", typed(&args));
            if label == exit {
                return self.keep_most(&args);
            }
            let ((more, less), values) = (self.burn(&fuel), self.small_block(&args, types));
            put!(self, "cf.cond_br {more}, {}, {exit}({less}, {values} : i8, {all})", jump(self, &less, &values));
        }
    }
}
