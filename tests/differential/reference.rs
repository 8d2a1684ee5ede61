//! What the `mg` ops compute, in plain Rust.

/// How many units in the last place `exp` and `log` may be off. All other ops must give the very bits, or any NaN.
pub const TOLERANCE: u64 = 2;

#[derive(Clone, Debug)]
pub struct Tensor {
    pub shape: Vec<usize>,
    pub elements: Vec<f64>,
}

pub fn arithmetic(op: &str, a: f64, b: f64) -> f64 {
    match op {
        "add" => a + b,
        "sub" => a - b,
        "mul" => a * b,
        "div" => a / b,
        "ge" => f64::from(a >= b),
        _ => unreachable!("'{op}' takes no two operands"),
    }
}

pub fn function(op: &str, x: f64) -> f64 {
    match op {
        "neg" => -x,
        "relu" if x <= 0.0 => 0.0,
        "relu" => x,
        "sqrt" => x.sqrt(),
        "exp" => x.exp(),
        "log" => x.ln(),
        _ => unreachable!("'{op}' does not take one operand"),
    }
}

fn maximum(a: f64, b: f64) -> f64 {
    if a.is_nan() || b.is_nan() { f64::NAN } else { std::cmp::max_by(a, b, f64::total_cmp) }
}

impl Tensor {
    pub fn from_fn(shape: &[usize], mut element: impl FnMut(&[usize]) -> f64) -> Self {
        let index = |flat: usize| -> Vec<usize> {
            (0..shape.len()).map(|d| flat / shape[d + 1..].iter().product::<usize>() % shape[d]).collect()
        };
        Self {
            shape: shape.to_vec(),
            elements: (0..shape.iter().product()).map(|flat| element(&index(flat))).collect(),
        }
    }

    pub fn at(&self, index: &[usize]) -> f64 {
        self.elements[index.iter().zip(&self.shape).fold(0, |flat, (i, size)| flat * size + i)]
    }

    pub fn map(&self, function: impl Fn(f64) -> f64) -> Self {
        Self::from_fn(&self.shape, |index| function(self.at(index)))
    }

    pub fn permute(&self, order: &[usize]) -> Self {
        Self::from_fn(&order.iter().map(|&d| self.shape[d]).collect::<Vec<_>>(), |index| {
            let mut source = index.to_vec();
            order.iter().zip(index).for_each(|(&d, &i)| source[d] = i);
            self.at(&source)
        })
    }

    pub fn broadcast(&self, shape: &[usize]) -> Self {
        Self::from_fn(shape, |index| self.at(&index.iter().zip(&self.shape).map(|(i, n)| i % n).collect::<Vec<_>>()))
    }

    pub fn reduce(&self, axis: usize, kind: &str) -> Self {
        Self::from_fn(&if axis == 0 { [1, self.shape[1]] } else { [self.shape[0], 1] }, |index| {
            let line = (0..self.shape[axis]).map(|k| self.at(&if axis == 0 { [k, index[1]] } else { [index[0], k] }));
            if kind == "sum" { line.fold(0.0, |sum, x| sum + x) } else { line.fold(f64::NEG_INFINITY, maximum) }
        })
    }

    pub fn matmul(&self, other: &Self) -> Self {
        Self::from_fn(&[self.shape[0], other.shape[1]], |index| {
            (0..self.shape[1]).fold(0.0, |sum, k| sum + self.at(&[index[0], k]) * other.at(&[k, index[1]]))
        })
    }

    /// Whether `line`, which `probe.c` printed, is this tensor.
    pub fn is_printed_as(&self, line: &str, tolerance: u64) -> bool {
        let Some((sizes, elements)) = line.split_once(':') else { return false };
        let elements: Vec<u64> = elements.split_whitespace().flat_map(|bits| u64::from_str_radix(bits, 16)).collect();
        let is_close = |(x, &bits): (&f64, &u64)| match x.is_nan() {
            true => f64::from_bits(bits).is_nan(),
            false => x.to_bits().abs_diff(bits) <= tolerance,
        };
        sizes.split_whitespace().eq(self.shape.iter().map(usize::to_string))
            && elements.len() == self.elements.len()
            && self.elements.iter().zip(&elements).all(is_close)
    }
}
