//! The steps of `inline $region(args) on (exit operands regions) => result`.

use smallvec::SmallVec;

use super::{Cx, Val};

builtins! {
    /// Moves the blocks of `region` here, and gives their terminators that have the name `exit`, if that is present.
    "(region, list<value>, string) -> list<T>"
    fn start_inlining(cx, region, args, exit) {
        cx.inline(region, &SmallVec::<[Val; 8]>::from_slice(cx.items(args)?), exit.name())
    }

    /// Goes to the place of one of those terminators, and gives its operands.
    "(T) -> list<value>"
    fn replace_exit(cx, exit) {
        let (Val::Op(exit), ir) = (exit, cx.site.as_ref()?.ir) else { return None };
        cx.replace_exit(exit).map(|()| cx.list(ir.operands(exit).iter().copied().map(Val::Value)))
    }

    /// The regions of one of those terminators.
    "(T) -> list<region>"
    fn exit_regions(cx, exit) {
        let (Val::Op(exit), ir) = (exit, cx.site.as_ref()?.ir) else { return None };
        Some(cx.list((0..ir.regions(exit).len() as u32).map(|index| Val::Region(exit, index))))
    }

    /// What took the place of the exit of a region of one block. Any other region gives nothing.
    "(region, list<T>) -> T"
    fn end_inlining(cx, region, results) {
        let is_one_block = super::block_count(cx, region)? == Val::Int(1);
        match *cx.items(results)? {
            [only] if is_one_block => Some(only),
            _ => cx.end_exits().map(|()| Val::EMPTY),
        }
    }
}
