//! Random matrices in Matrix Market and FROSTT files, as people and programs write those.

use std::collections::BTreeMap;
use std::process::Command;

use fastrand::Rng;

use crate::invariants;

/// A file, and what a copy of it must be.
fn file_and_copy(random: &mut Rng) -> [String; 2] {
    let symmetry = random.choice(["general", "symmetric", "skew-symmetric", "hermitian", "frostt"]).unwrap();
    let field = if symmetry == "frostt" {
        "complex"
    } else {
        random.choice(["pattern", "integer", "real", "complex"]).unwrap()
    };
    let mirror = match symmetry {
        "symmetric" => Some([1, 1]),
        "skew-symmetric" => Some([-1, -1]),
        "hermitian" => Some([1, -1]),
        _ => None,
    };
    let rows = random.choice([1_u64, 3, 9, 1 << 40]).unwrap();
    let (columns, count) = (if mirror.is_some() { rows } else { random.u64(1..9) }, random.usize(..12));
    let mut lines = match symmetry {
        "frostt" => vec!["# 1 2 3".into(), format!("2 {count}"), format!("{rows} {columns}")],
        _ => vec![format!("%%MatrixMarket matrix coordinate {field} {symmetry}"), format!("{rows} {columns} {count}")],
    };
    let mut sums = BTreeMap::<_, [i32; 2]>::new();
    for _ in 0..count {
        let (i, j, re, im) = (random.u64(1..=rows), random.u64(1..=columns), random.i32(1..99), random.i32(1..99));
        let (written, value) = match field {
            "pattern" => (String::new(), [1, 0]),
            "integer" => (format!("{re}"), [re, 0]),
            "real" => (format!("{re}0.0E-1"), [re, 0]),
            _ => (format!("+{re}. -{im}"), [re, -im]),
        };
        lines.push(format!("{i} {j} {written}"));
        lines.extend(random.choice(["", "% 1 1 1"]).filter(|_| random.bool()).map(String::from));
        for (place, signs) in
            [((i, j), [1, 1])].into_iter().chain(mirror.filter(|_| i != j).map(|signs| ((j, i), signs)))
        {
            let sum = sums.entry(place).or_default();
            *sum = [0, 1].map(|part| sum[part] + signs[part] * value[part]);
        }
    }
    let (gap, end) = (random.choice([" ", "\t", "   "]).unwrap(), random.choice(["\n", "\r\n", " \n"]).unwrap());
    let file = [
        random.choice(["", "\u{feff}"]).unwrap(),
        &lines.join(end).replace(' ', gap),
        random.choice(["", end]).unwrap(),
    ];
    let head = format!("%%MatrixMarket matrix coordinate complex general\n{rows} {columns} {}\n", sums.len());
    [file.concat(), head + &String::from_iter(sums.iter().map(|((i, j), [re, im])| format!("{i} {j} {re} {im}\n")))]
}

#[test]
fn a_file_gives_its_matrix_and_a_damaged_one_is_refused_or_read() {
    let folder = tempfile::tempdir().unwrap();
    let [object, copier] = ["copy.o", "copy"].map(|name| folder.path().join(name));
    let flags = ["tests/sparse/copy.mlir", "--emit=obj", "--standalone", "-o"];
    assert!(Command::new(env!("CARGO_BIN_EXE_mg-opt")).args(flags).arg(&object).status().unwrap().success());
    assert!(Command::new("cc").arg(&object).args(["-lm", "-o"]).arg(&copier).status().unwrap().success());
    for seed in 0..300 {
        let mut random = Rng::with_seed(seed);
        let [file, copy] = file_and_copy(&mut random);
        let got = invariants::tensor_file(&copier, file.as_bytes());
        assert_eq!(got.map(|text| text.replace(" -0\n", " 0\n")), Some(copy), "seed {seed}:\n{file}");
        let (mut file, at) = (file.clone().into_bytes(), random.usize(..file.len()));
        invariants::tensor_file(&copier, &file[..at]);
        file[at] = if random.bool() { random.u8(..) } else { *random.choice(b"\n %#-.e09").unwrap() };
        invariants::tensor_file(&copier, &file);
    }
}
