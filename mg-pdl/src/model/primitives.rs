//! The functions that only the meaning of an op, or a sample of one, can call. The reference machine carries them out.

pub(crate) struct Signature {
    pub primitive: Primitive,
    pub name: &'static str,
    /// Each with its type.
    pub params: &'static [(&'static str, &'static str)],
    pub result: &'static str,
    pub doc: &'static str,
}

macro_rules! primitives {
    ($($topic:literal { $(
        $(#[doc = $doc:literal])+ $variant:ident = $name:ident($($param:ident: $ty:literal),*) -> $result:literal;
    )* })*) => {
        #[derive(Clone, Copy, PartialEq)]
        pub(crate) enum Primitive { $($($variant,)*)* }

        pub(crate) const PRIMITIVES: &[(&str, &[Signature])] = &[$(($topic, &[$(Signature {
            primitive: Primitive::$variant,
            name: stringify!($name),
            params: &[$((stringify!($param), $ty)),*],
            result: $result,
            doc: concat!($($doc),+),
        }),*])),*];
    };
}

primitives! {
    "Meanings: faults" {
        /// Makes the op undefined, for this reason, unless `holds`.
        Assume = assume(holds: "bool", reason: "string") -> "bool";
        /// Says that, unless `holds`, what the op does is only one of the things that it may do. A pass need not keep it.
        Determined = determined(holds: "bool") -> "bool";
        /// Ends the program with a message. That is defined behaviour.
        Trap = trap(message: "string") -> "T";
        /// Says that this case has no meaning here, so that nothing is concluded from it.
        Unsupported = unsupported(reason: "string") -> "T";
        /// Poison of type `t`.
        Poison = poison(t: "typed") -> "const";
    }
    "Meanings: data" {
        /// The vector or tensor of type `t` with these sizes, and with what `element` gives at each index.
        Tabulate = tabulate(t: "typed", sizes: "list<int>", element: "fn(list<int>) -> const") -> "const";
        /// The elements of `x`, in row-major order, with the type `t` and these sizes.
        Reshape = reshape(x: "const", t: "typed", sizes: "list<int>") -> "const";
        /// The vector, tensor or tuple `x`, with `item` in the place of `x[index...]`.
        WithItem = with_item(x: "const", index: "list<int>", item: "const") -> "const";
        /// The vector, tensor or tuple of the static type `t` that has these items, in row-major order.
        Compose = compose(t: "typed", items: "list<const>") -> "const";
        /// The same data as values of other types: a memref as its descriptor, a tuple as its members, and so on.
        Recast = recast(xs: "list<const>", types: "list<type>") -> "list<const>";
        /// The results of an affine map, or the left sides of the constraints of a set, for these operands.
        ApplyMap = apply_map(map: "attr", operands: "list<int>") -> "list<int>";
    }
    "Meanings: control" {
        /// Runs a region with these arguments, and gives what its terminator does, or else the operands of that.
        Run = run(r: "region", args: "list<const>") -> "list<const>";
        /// Passes `start` through `step` for as long as `goes_on` holds of it.
        Repeat = repeat(start: "list<const>", goes_on: "fn(list<const>) -> bool", step: "fn(list<const>) -> list<const>")
            -> "list<const>";
        /// Passes `start` through `step` with each index within `sizes`, in row-major order.
        EachIndex = each_index(sizes: "list<int>", start: "list<const>", step: "fn(list<int>, list<const>) -> list<const>")
            -> "list<const>";
        /// The address of the function or the global that a symbol names.
        AddressOf = address_of(symbol: "attr") -> "int";
        /// Calls the function at an address, which is to give results of these types.
        Call = call(function: "int", args: "list<const>", types: "list<type>") -> "list<const>";
        /// What `body` gives, while the ops that it runs can ask for `xs` by this name.
        WithContext = with_context(name: "string", xs: "list<const>", body: "fn() -> list<const>") -> "list<const>";
        /// What the nearest `with_context` of this name was given. If there is none, any values of these types.
        Context = context(name: "string", types: "list<type>") -> "list<const>";
        /// Writes `xs` to standard output, as C's `printf` does. `%s` takes a string or an address.
        Output = output(format: "string", xs: "list<attr>") -> "bool";
        /// Writes out what `output` has kept in its buffer.
        Flush = flush() -> "bool";
    }
    "Meanings: memory" {
        /// The address of so many new bytes of poison, which the program must free.
        Allocate = allocate(bytes: "int") -> "int";
        /// The same for bytes that last until the function returns.
        AllocateOnStack = allocate_on_stack(bytes: "int") -> "int";
        /// The same for bytes that the program may free, but need not.
        AllocateUnowned = allocate_unowned(bytes: "int") -> "int";
        /// Ends the allocation that starts at an address, unless that is 0.
        Free = free(address: "int") -> "bool";
        /// Makes it undefined to write to the allocation at an address.
        Freeze = freeze(address: "int") -> "bool";
        /// A mark for what is on the stack now.
        StackTop = stack_top() -> "int";
        /// Ends what has been put on the stack since a mark.
        ReleaseStack = release_stack(top: "int") -> "bool";
        /// The value of type `t` at an address.
        Load = load(address: "int", t: "typed") -> "const";
        /// Writes `x` to an address.
        Store = store(address: "int", x: "const") -> "bool";
        /// Copies bytes between places that may overlap.
        CopyBytes = copy_bytes(to: "int", from: "int", bytes: "int") -> "bool";
        /// How many bytes apart the values of type `t` lie in an array.
        SizeOf = size_of(t: "typed") -> "int";
        /// How many bytes into the tuple type `t` its member at position `n` lies.
        MemberOffset = member_offset(t: "typed", n: "int") -> "int";
        /// The text at an address, up to a zero byte.
        CString = string_at(address: "int") -> "string";
    }
    "Meanings: memrefs" {
        /// Of a memref: the address to free, the address to use, its offset, its sizes and its strides.
        Descriptor = descriptor(m: "const") -> "list<int>";
        /// The memref of type `t` with this descriptor.
        Describe = described(t: "typed", descriptor: "list<int>") -> "const";
        /// The address of the element of a memref at an index. It is undefined if that is out of bounds.
        ElementAddress = element_address(m: "const", index: "list<int>") -> "int";
        /// What a memref holds now, as a tensor.
        Contents = contents(m: "const") -> "const";
        /// Writes the elements of a tensor to a memref of its sizes.
        SetContents = set_contents(m: "const", x: "const") -> "bool";
        /// Whether several arguments of the function that is being checked lie in the allocation of a memref.
        IsShared = is_shared(m: "const") -> "bool";
        /// Whether two memrefs of one shape have some element at different indices.
        Overlap = overlap_elsewhere(a: "const", b: "const") -> "bool";
    }
    "Samples" {
        /// One of `xs`.
        Pick = pick(xs: "list<T>") -> "T";
        /// A static size, most often one that the program has elsewhere.
        AnySize = any_size() -> "int";
        /// A scalar type, most often one that the program has elsewhere.
        AnyElement = any_element() -> "type";
        /// A scalar, vector, tensor or memref type, most often one that the program has elsewhere.
        AnyType = any_type() -> "type";
        /// A constant of the static type `t`.
        AnyConstant = any_constant(t: "typed") -> "const";
        /// Puts this MLIR text into the module, with a new name for `@_` or `"@_"`, and gives that name.
        Define = define(text: "string") -> "string";
    }
}

impl Signature {
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        PRIMITIVES.iter().flat_map(|(_, table)| *table)
    }

    /// As `name(a, b)`.
    pub(crate) fn call(&self) -> String {
        format!("{}({})", self.name, Vec::from_iter(self.params.iter().map(|param| param.0)).join(", "))
    }

    /// As `(int, int) -> bool`.
    pub(crate) fn types(&self) -> String {
        format!("({}) -> {}", Vec::from_iter(self.params.iter().map(|param| param.1)).join(", "), self.result)
    }
}
