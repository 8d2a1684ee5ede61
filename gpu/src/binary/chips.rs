//! The GPUs and the versions of PTX that LLVM knows. Its C API cannot list them, and it ignores a name that is not one.

use mg_dialects::gpu::NvvmTarget;

use super::parameters::{LARGE_PTX, ORDINARY_ROOM};

/// For each GPU, oldest first: its name, the first version of PTX that has it, and the first LLVM, from 19 on.
#[rustfmt::skip]
const CHIPS: &[(&str, u32, u32)] = &[
    ("sm_30", 32, 19), ("sm_32", 40, 19), ("sm_35", 32, 19), ("sm_37", 41, 19), ("sm_50", 40, 19), ("sm_52", 41, 19),
    ("sm_53", 42, 19), ("sm_60", 50, 19), ("sm_61", 50, 19), ("sm_62", 50, 19), ("sm_70", 60, 19), ("sm_72", 61, 19),
    ("sm_75", 63, 19), ("sm_80", 70, 19), ("sm_86", 71, 19), ("sm_87", 74, 19), ("sm_88", 90, 22), ("sm_89", 78, 19),
    ("sm_90", 78, 19), ("sm_90a", 80, 19),
    ("sm_100", 86, 20), ("sm_100a", 86, 20), ("sm_100f", 88, 21), ("sm_101", 86, 20), ("sm_101a", 86, 20),
    ("sm_101f", 88, 21), ("sm_103", 88, 21), ("sm_103a", 88, 21), ("sm_103f", 88, 21), ("sm_110", 90, 22),
    ("sm_110a", 90, 22), ("sm_110f", 90, 22), ("sm_120", 87, 20), ("sm_120a", 87, 20), ("sm_120f", 88, 21),
    ("sm_121", 88, 21), ("sm_121a", 88, 21), ("sm_121f", 88, 21),
];

/// MLIR's default, where the GPU needs no later one.
const DEFAULT_PTX: u32 = 60;

/// The first LLVM, from 19 on, that has this version of PTX.
fn first_llvm_for(ptx: u32) -> Option<u32> {
    match ptx {
        32 | 40..=43 | 50 | 60..=65 | 70..=78 | 80..=85 => Some(19),
        86 | 87 => Some(20),
        88 => Some(21),
        90 => Some(22),
        _ => None,
    }
}

/// Gives the first versions of PTX and of LLVM that have it.
pub(crate) fn check_chip(chip: &str) -> Result<(u32, u32), String> {
    CHIPS.iter().find(|(name, ..)| *name == chip).map(|&(_, ptx, llvm)| (ptx, llvm)).ok_or_else(|| {
        let plain = CHIPS.iter().map(|&(name, ..)| name).filter(|name| number(name).is_some());
        format!("there is no chip '{chip}'; there are {}", plain.collect::<Vec<_>>().join(", "))
    })
}

/// None for a chip with a letter at its end, whose code runs on no later one.
fn number(chip: &str) -> Option<i32> {
    chip.strip_prefix("sm_")?.parse().ok()
}

/// The newest chip that this LLVM knows and whose PTX runs on a GPU of `capability`, such as 86.
pub(crate) fn chip_for(capability: i32, llvm: u32) -> Option<&'static str> {
    let fits = |name, first_llvm: u32| first_llvm <= llvm && number(name).is_some_and(|number| number <= capability);
    CHIPS.iter().rev().find(|&&(name, _, first_llvm)| fits(name, first_llvm)).map(|&(name, ..)| name)
}

pub(super) fn is_older(chip: &str, than: &str) -> bool {
    let place = |chip| CHIPS.iter().position(|&(name, ..)| name == chip);
    place(chip).zip(place(than)).is_some_and(|(chip, than)| chip < than)
}

/// The oldest of `chips` that LLVM has.
pub(super) fn oldest(chips: &[String]) -> Option<&'static str> {
    CHIPS.iter().map(|&(name, ..)| name).find(|name| chips.iter().any(|chip| chip == name))
}

/// The features to give this LLVM for `target`, which name one version of PTX.
pub(super) fn features(target: &NvvmTarget, has_large_parameters: bool, llvm: u32) -> Result<String, String> {
    let (chip, mut asked) = (&target.chip, None);
    let known = |what: &str, first_llvm: u32| {
        if first_llvm <= llvm { Ok(()) } else { Err(format!("'{what}' needs LLVM {first_llvm}, and this is {llvm}")) }
    };
    let (least, first_llvm) = check_chip(chip)?;
    known(chip, first_llvm)?;
    for feature in target.features.split(',').map(str::trim).filter(|feature| !feature.is_empty()) {
        let version = feature.strip_prefix("+ptx").and_then(|digits| digits.parse().ok());
        let first_llvm = version.and_then(first_llvm_for);
        known(feature, first_llvm.ok_or(format!("the feature '{feature}' is no version of PTX, such as +ptx80"))?)?;
        asked = asked.max(version);
    }
    let for_parameters = if has_large_parameters { LARGE_PTX } else { 0 };
    match asked.unwrap_or(least.max(for_parameters).max(DEFAULT_PTX)) {
        version if version < for_parameters => {
            Err(format!("parameters of over {ORDINARY_ROOM} bytes need +ptx{LARGE_PTX} or later, not +ptx{version}"))
        }
        version if version < least => Err(format!("{chip} needs +ptx{least} or later, not +ptx{version}")),
        version => Ok(format!("+ptx{version}")),
    }
}
