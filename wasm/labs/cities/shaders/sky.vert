uniform vec3 forward, right, up;
out vec3 way;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4. - 1.;
  way = forward + corner.x * right + corner.y * up;
  gl_Position = vec4(corner, .99999, 1);
}
