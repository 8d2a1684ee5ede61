//! What a declaration can say of an op in one word.

/// A set of the traits that a declaration can list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Traits(u64);

macro_rules! traits {
    ($($constant:ident $bit:literal $name:literal $doc:literal;)*) => {
        impl Traits {
            $(#[doc = $doc] pub const $constant: Self = Self(1 << $bit);)*

            /// Each trait with its name in declarations and its description.
            #[doc(hidden)]
            pub const ALL: &[(Self, &str, &str)] = &[$((Self::$constant, $name, $doc)),*];
        }
    };
}

traits! {
    PURE 0 "pure" "It has no effects, so it may be removed when unused and merged with an equal op.";
    SPECULATABLE 1 "speculatable" "It is never undefined, so it may run where the program would not have run it.";
    COMMUTATIVE 2 "commutative" "Its two operands, or the values of its one variadic operand, may stand in any order.";
    UNORDERED 30 "unordered" "It is `commutative`, with one variadic operand. The checker sets it.";
    SAME_LENGTH 28 "same_length" "Its variadic operands all have one length, so it has no `operandSegmentSizes`.";
    CONSTANT 3 "constant" "Its result is its first attribute.";
    TERMINATOR 4 "terminator" "It ends a block.";
    JUMP 5 "jump" "It does nothing but go to its one successor.";
    ISOLATED 6 "isolated" "Its regions use no value from outside.";
    GRAPH 7 "graph" "Each of its regions is one block with no terminator, where order does not matter.";
    NO_TERMINATOR 29 "no_terminator" "Each of its regions has at most one block, which needs no terminator. Unlike in a `graph`, order matters.";
    OPAQUE_BRANCH 32 "opaque_branch" "It may have any successors, and does not say which operands go to them. So no pass changes its edges.";
    OPAQUE_INTERFACES 33 "opaque_interfaces" "It has interfaces that it does not declare. So it passes for the `parent` of an op that asks for one.";
    SYMBOL 8 "symbol" "It defines the symbol named by `sym_name`.";
    SYMBOL_TABLE 9 "symbol_table" "The symbols directly inside it have distinct names, and are looked up there.";
    ANY_INDEX_WIDTH 10 "any_index_width" "It folds only to what holds for both a 32-bit and a 64-bit `index`.";
    REMOVABLE 11 "removable" "Its only effect is to read or allocate memory, so it may be removed when unused. It follows from `effects`.";
    TRANSPARENT 12 "transparent" "It has no effects but those of the ops in its regions.";
    SINGLE_BLOCK 13 "single_block" "Each of its regions has at most one block.";
    CALL 14 "call" "It calls the function that its attribute `callee` names, with its operands.";
    RETURNS 15 "returns" "It leaves its function, with its operands as the results.";
    STACK 16 "stack" "It takes room on the stack, so it is not inlined to where it could run many times.";
    AFFINE 17 "affine" "Its `index` operands must be affine dimensions or symbols, and the first argument of its region is a dimension.";
    LOOSE_ATTRS 18 "loose_attrs" "In generic form, its string and integer attributes stand in the dictionary, not among the properties.";
    READS 19 "reads" "It reads memory and changes none. Unless it allocates, it may be merged with an equal op if nothing in between writes what it reads. It follows from `effects`.";
    STRUCTURED 20 "structured" "Its region takes an element of each operand, as `%in` or, for those that it gives back, as `%out`, or `%init` if they are declared so. It has no effects but those of the ops in there, unless an operand is a memref.";
    LOOP 21 "loop" "It may run its regions many times.";
    PARALLEL 22 "parallel" "Several threads may run its region at once.";
    UNINITIALIZED 23 "uninitialized" "The memory that it allocates holds nothing yet, so it need not be copied to a GPU.";
    VIEW 24 "view" "It reads no element of its first operand. It tells of its shape, or gives the same elements another. With no operand, it gives what a constant symbol holds.";
    CHOOSES 25 "chooses" "It runs one of its regions, once.";
    HOST_ONLY 26 "host_only" "It needs a library that a GPU kernel cannot call, so a loop that holds it stays on the host.";
    GLOBAL 27 "global" "It defines a variable, which may be written unless it has the attribute `constant`.";
    LATE 34 "late" "Rule files are older than its declaration. So a rule that quotes its name sees it as an op that is not declared.";
}

impl Traits {
    pub const NONE: Self = Self(0);

    /// Its last declared region stands for any number of them. A declaration says so with `regions $cases...`.
    pub const REGION_LIST: Self = Self(1 << 31);

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether each block in the regions of such an op must end in a terminator.
    pub fn needs_terminator(self) -> bool {
        !self.contains(Self::GRAPH) && !self.contains(Self::NO_TERMINATOR)
    }

    /// Whether no region of such an op may have several blocks.
    pub(crate) fn takes_one_block(self) -> bool {
        self.contains(Self::SINGLE_BLOCK) || !self.needs_terminator()
    }

    #[inline]
    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}
