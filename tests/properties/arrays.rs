//! `.npy` files of random types and shapes.

use fastrand::Rng;
use mg_opt::ndarray::ArrayD;

use crate::invariants;

const CODES: [&str; 12] = ["i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f2", "V2", "f4", "f8"];

/// One array in each order of dimensions and of bytes.
fn four_files(random: &mut Rng) -> [Vec<u8>; 4] {
    let code = random.choice(CODES).unwrap();
    let size: usize = code[1..].parse().unwrap();
    let shape: Vec<usize> = (0..random.usize(..5)).map(|_| random.usize(..5)).collect();
    let numbers = ArrayD::from_shape_simple_fn(&*shape, || random.u64(..));
    let sizes: String = shape.iter().map(|size| format!("{size},")).collect();
    [('<', "False"), ('>', "False"), ('<', "True"), ('>', "True")].map(|(order, is_fortran)| {
        let header = format!("{{'descr': '{order}{code}', 'fortran_order': {is_fortran}, 'shape': ({sizes})}}\n");
        let mut file = [&b"\x93NUMPY\x02\x00"[..], &(header.len() as u32).to_le_bytes(), header.as_bytes()].concat();
        for number in if is_fortran == "True" { numbers.t() } else { numbers.view() } {
            let (little, big) = (number.to_le_bytes(), number.to_be_bytes());
            file.extend(if order == '<' { &little[..size] } else { &big[8 - size..] });
        }
        file
    })
}

#[test]
fn every_order_gives_the_same_array() {
    for seed in 0..300 {
        let files = four_files(&mut Rng::with_seed(seed));
        assert!(invariants::npy(&files[0]), "seed {seed}");
        assert!(files.iter().all(|file| mg_opt::npy::read(file) == mg_opt::npy::read(&files[0])), "seed {seed}");
    }
}

#[test]
fn a_damaged_file_is_refused_or_read() {
    for seed in 0..1000 {
        let mut random = Rng::with_seed(seed);
        for mut file in four_files(&mut random) {
            assert!(!invariants::npy(&file[..random.usize(..file.len())]), "seed {seed}");
            let at = random.usize(..file.len().min(80));
            file[at] = if random.bool() { random.u8(..) } else { *random.choice(b"([{'\\,-+.ejb09").unwrap() };
            invariants::npy(&file);
        }
    }
}
