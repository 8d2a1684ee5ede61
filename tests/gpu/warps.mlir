// RUN: mg-run %s --device=emulated 2>&1 | FileCheck %s
// RUN: mg-opt %s --emit=ptx | FileCheck %s --check-prefix=PTX
// RUN: mg-opt %s --emit=ptx --chip=sm_90 -o %t.ptx | ptxas -arch sm_90 --warn-on-spills --warning-as-error %t.ptx -o %t
// RUN: mg-opt %s --verify-roundtrip -o %t

// PTX: vprintf
// PTX: .extern .shared .align 16
// PTX: %laneid
// PTX: shfl.sync.bfly.b32
// PTX: shfl.sync.up.b32
// PTX: shfl.sync.down.b32
// PTX: shfl.sync.idx.b32

// CHECK:      0: 1.0 1, 0 0, 20000000000 1, 3.0 1
// CHECK-NEXT: 1: 0.0 1, 0 1, 30000000000 1, 3.0 1
// CHECK-NEXT: 2: 3.0 1, -1 1, 20000000000 0, 3.0 1
// CHECK-NEXT: 3: 2.0 1, -2 1, 30000000000 0, 3.0 1
func.func @shuffles(%one: index) {
  %four = arith.constant 4 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %one, %gy = %one, %gz = %one) threads(%tx, %ty, %tz) in (%sx = %four, %sy = %one, %sz = %one) {
    %1 = arith.constant 1 : i32
    %2 = arith.constant 2 : i32
    %3 = arith.constant 3 : i32
    %width = arith.constant 4 : i32
    %large = arith.constant 10000000000 : i64
    %zero = arith.constant 0 : i8
    %lane = gpu.lane_id
    %byte = arith.index_cast %lane : index to i8
    %negated = arith.subi %zero, %byte : i8
    %long = arith.index_cast %lane : index to i64
    %scaled = arith.muli %long, %large : i64
    %float = arith.sitofp %byte : i8 to f32
    %half = arith.sitofp %byte : i8 to f16
    %halves = vector.broadcast %half : f16 to vector<3xf16>
    %a, %has_a = gpu.shuffle xor %float, %1, %width : f32
    %b, %has_b = gpu.shuffle up %negated, %1, %width : i8
    %c, %has_c = gpu.shuffle down %scaled, %2, %width : i64
    %ds, %has_d = gpu.shuffle idx %halves, %3, %width : vector<3xf16>
    %d = vector.extract %ds[2] : f16 from vector<3xf16>
    gpu.printf "%lu: %.1f %d, %d %d, %lld %d, %.1f %d\n", %lane, %a, %has_a, %b, %has_b, %c, %has_c, %d, %has_d
      : index, f32, i1, i8, i1, i64, i1, f16, i1
    gpu.terminator
  }
  return
}

// The block has 70 threads, so its last warp has 6.
// CHECK-NEXT: 0: warp 496, cluster 6, block 2415 69.0, by body 2484
// CHECK-NEXT: 23: warp 496, cluster 23, block 2415 69.0, by body 2484
// CHECK-NEXT: 46: warp 1520, cluster 46, block 2415 69.0, by body 2484
// CHECK-NEXT: 69: warp 399, cluster 69, block 2415 69.0, by body 2484
func.func @reductions(%one: index) {
  %two = arith.constant 2 : index
  %five = arith.constant 5 : index
  %seven = arith.constant 7 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %one, %gy = %one, %gz = %one) threads(%tx, %ty, %tz) in (%sx = %seven, %sy = %five, %sz = %two) {
    %0 = arith.constant 0 : i32
    %23 = arith.constant 23 : i32
    %number = affine.apply affine_map<(x, y, z) -> (x + 7 * y + 35 * z)>(%tx, %ty, %tz)
    %n = arith.index_cast %number : index to i32
    %x = arith.sitofp %n : i32 to f64
    %warp = gpu.subgroup_reduce add %n : (i32) -> i32
    %cluster = gpu.subgroup_reduce maxsi %n cluster(size = 4, stride = 2) : (i32) -> i32
    %block = gpu.all_reduce add %n uniform {} : (i32) -> i32
    %largest = gpu.all_reduce maximumf %x {} : (f64) -> f64
    %by_body = gpu.all_reduce %n {
    ^bb0(%a: i32, %b: i32):
      %1 = arith.constant 1 : i32
      %sum = arith.addi %a, %b : i32
      cf.br ^more
    ^more:
      %next = arith.addi %sum, %1 : i32
      gpu.yield %next : i32
    } : (i32) -> i32
    %rest = arith.remui %n, %23 : i32
    %prints = arith.cmpi eq, %rest, %0 : i32
    scf.if %prints {
      gpu.printf "%d: warp %d, cluster %d, block %d %.1f, by body %d\n", %n, %warp, %cluster, %block, %largest, %by_body
        : i32, i32, i32, i32, f64, i32
    }
    gpu.terminator
  }
  return
}

// CHECK-NEXT: 100% shared
// CHECK-NEXT: 100% shared
// CHECK-NEXT: 0 reads 1
// CHECK-NEXT: 1 reads 0
// CHECK-NOT:  {{.}}
!shared = memref<2xindex, #gpu.address_space<workgroup>>
func.func @dynamic_shared(%one: index) {
  %two = arith.constant 2 : index
  %size = arith.constant 24 : i32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %one, %gy = %one, %gz = %one) threads(%tx, %ty, %tz) in (%sx = %two, %sy = %one, %sz = %one)
      dynamic_shared_memory_size %size {
    %8 = arith.constant 8 : index
    %bytes = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    %pair = memref.view %bytes[%8][] : memref<?xi8, #gpu.address_space<workgroup>> to !shared
    memref.store %tx, %pair[%tx] : !shared
    gpu.printf "100%% shared\n"
    gpu.barrier
    %other = arith.subi %one, %tx : index
    %read = memref.load %pair[%other] : !shared
    gpu.printf "%lu reads %lu\n", %tx, %read : index, index
    gpu.terminator
  }
  return
}

func.func @main() {
  %one = arith.constant 1 : index
  call @shuffles(%one) : (index) -> ()
  call @reductions(%one) : (index) -> ()
  call @dynamic_shared(%one) : (index) -> ()
  return
}
