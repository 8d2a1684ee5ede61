// RUN: not mg-opt %s --split-input-file 2>&1 | FileCheck %s

// CHECK: error: expected 'dialect_resources', 'external_resources' or '#-}'
{-# other: {} #-}

// -----
// CHECK: error: expected ':'
{-# dialect_resources {} #-}

// -----
// CHECK: error: expected ',' or '#-}'
{-# dialect_resources: {} } #-}

// -----
// CHECK: error: expected the name of a group of resources
{-# external_resources: {"quoted": {}} #-}

// -----
// CHECK: error: expected the key of a resource
{-# dialect_resources: {builtin: {1: "0x01000000"}} #-}

// -----
// CHECK: error: expected a string of hexadecimal bytes
{-# dialect_resources: {builtin: {a: "0x010000000"}} #-}

// -----
// CHECK: error: expected a string of hexadecimal bytes
{-# dialect_resources: {builtin: {a: "0x0100"}} #-}

// -----
// CHECK: error: expected a string of hexadecimal bytes
{-# dialect_resources: {builtin: {a: "0x01000000zz"}} #-}

// -----
// CHECK: error: the alignment of a resource must be a power of two, not 3
{-# dialect_resources: {builtin: {a: "0x0300000001"}} #-}

// -----
// CHECK: error: expected a string, 'true' or 'false'
{-# external_resources: {tool: {a: [1]}} #-}
