//! The memory that a block shares. Each variable lies far from the others, so an access out of its bounds meets none.

use std::ops::Range;

use mg_lowering::llvm::{Context, Target};

const DEFINITION: &str = " addrspace(3) global ";
/// The addresses that each variable has to itself. It starts in the middle of them.
const ROOM: usize = 1 << 20;

/// The variables of one module.
pub(super) struct Shared {
    sizes: Vec<(Vec<u8>, usize)>,
    /// A room for the memory whose size the launch gives, and one for each variable.
    pub rooms: Range<usize>,
}

impl Shared {
    /// Those that `text` defines, and the text with declarations in their place.
    pub(super) fn take(text: &str, context: &Context, target: &Target) -> Result<(Self, String), String> {
        let defined = |line| {
            let (head, _) = str::split_once(line, DEFINITION).filter(|_| line.starts_with('@'))?;
            Some(head.rsplit_once(" =")?.0)
        };
        let is_needed = |&line: &_| str::starts_with(line, '%') || defined(line).is_some();
        let alone: String = text.split_inclusive('\n').filter(is_needed).collect();
        let module = context.parse(target.adopt(&alone).as_bytes())?;
        let variables = module.symbols().into_iter().filter(|symbol| symbol.is_defined());
        let sizes: Vec<_> = variables.map(|symbol| (symbol.name(), symbol.size())).collect();
        // Only the pages that are touched take memory.
        let start = (vec![0u8; (sizes.len() + 2) * ROOM].leak().as_mut_ptr() as usize).next_multiple_of(ROOM);
        let declared =
            |line| defined(line).map_or(line.into(), |name| format!("{name} = external{DEFINITION}[0 x i8]\n"));
        let rooms = start..start + (sizes.len() + 1) * ROOM;
        Ok((Self { sizes, rooms }, text.split_inclusive('\n').map(declared).collect()))
    }

    /// The address of the memory whose size the launch gives.
    pub(super) fn dynamic(&self) -> usize {
        self.rooms.start + ROOM / 2
    }

    /// None for a name that the module only declared, which stands for the launch's memory.
    pub(super) fn variable(&self, name: &[u8]) -> Option<Range<usize>> {
        let index = self.sizes.iter().position(|(known, _)| known == name)?;
        let start = self.dynamic() + (index + 1) * ROOM;
        Some(start..start + self.sizes[index].1)
    }
}

/// Fails with what is wrong, unless the access lies within one of `variables`, of which there is at least one.
pub(super) fn check_bounds(variables: &[Range<usize>], address: usize, size: usize) -> Result<(), String> {
    let nearest = variables.iter().min_by_key(|variable| variable.start.abs_diff(address)).expect("there is one");
    if nearest.start <= address && address.saturating_add(size) <= nearest.end {
        return Ok(());
    }
    let (offset, length) = (address.wrapping_sub(nearest.start).cast_signed(), nearest.len());
    Err(match offset.unsigned_abs() {
        ..ROOM => format!("{size} bytes at offset {offset}, out of the bounds of {length} bytes of shared memory"),
        _ => format!("{size} bytes far out of the bounds of shared memory"),
    })
}
