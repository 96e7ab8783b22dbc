// Each corner looks its vertex up, so that a fragment can know how near it is to its triangle's edges.
layout(location = 0) in float vertex;
uniform highp sampler2D positions, targets, paints, costs;
uniform mat4 view, place;
uniform vec3 middle;
uniform float morph, scale;
out vec3 at, corner, paint;
flat out vec3 cost;

vec3 row(highp sampler2D table, int i) { return texelFetch(table, ivec2(i % TABLE_WIDTH, i / TABLE_WIDTH), 0).xyz; }

void main() {
  int v = int(vertex);
  vec3 position = row(positions, v);
  if (morph > 0.0) position = mix(position, row(targets, v), morph);
  at = (place * vec4((position - middle) * scale, 1.0)).xyz;
  corner = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
  paint = row(paints, v);
  cost = row(costs, gl_VertexID / 3).yzx; // by the corner opposite
  gl_Position = view * vec4(at, 1.0);
}
