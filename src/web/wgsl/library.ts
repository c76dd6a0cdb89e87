/** What translated shaders need and WGSL lacks. The browser's compiler drops whatever is not used. */
export const library = `diagnostic(off, derivative_uniformity);

var<private> unknown_zero: u32;
var<private> thread_index: u32;
var<workgroup> broadcast: u32;

fn uniform_value(value: u32) -> u32 {
  if thread_index == 0 { broadcast = value; }
  return workgroupUniformLoad(&broadcast);
}

fn float_from_bits(bits: u32) -> f32 {
  return bitcast<f32>(bits);
}

// These two return the upper 32 bits of a product.
fn high_product_u32(a: u32, b: u32) -> u32 {
  let middle = (a >> 16) * (b & 0xffff) + (((a & 0xffff) * (b & 0xffff)) >> 16);
  return (a >> 16) * (b >> 16) + (middle >> 16) + (((a & 0xffff) * (b >> 16) + (middle & 0xffff)) >> 16);
}

fn high_product_i32(a: i32, b: i32) -> i32 {
  return i32(high_product_u32(u32(a), u32(b))) - select(0, b, a < 0) - select(0, a, b < 0);
}

fn inverse2(m: mat2x2f) -> mat2x2f {
  return mat2x2f(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1 / determinant(m));
}

fn inverse3(m: mat3x3f) -> mat3x3f {
  return transpose(mat3x3f(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]))) * (1 / determinant(m));
}

// Returns a vector at right angles to all three, whose dot product with v is the determinant of (v, a, b, c).
fn cross4(a: vec4f, b: vec4f, c: vec4f) -> vec4f {
  return vec4f(dot(a.yzw, cross(b.yzw, c.yzw)), -dot(a.xzw, cross(b.xzw, c.xzw)),
               dot(a.xyw, cross(b.xyw, c.xyw)), -dot(a.xyz, cross(b.xyz, c.xyz)));
}

fn inverse4(m: mat4x4f) -> mat4x4f {
  return transpose(mat4x4f(cross4(m[1], m[2], m[3]), -cross4(m[0], m[2], m[3]),
                           cross4(m[0], m[1], m[3]), -cross4(m[0], m[1], m[2]))) * (1 / determinant(m));
}`;
