layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec4 cell; // and its turn
layout(location = 4) in vec4 tint; // and its scale

uniform mat4 view;
uniform vec3 size; // of a cell

out vec3 place, facing, paint;
flat out int finish;
flat out float marker;

void main() {
  float s = cell.w == 1. ? 1. : cell.w == 3. ? -1. : 0., c = cell.w == 0. ? 1. : cell.w == 2. ? -1. : 0.;
  mat3 turn = mat3(c, 0, -s, 0, 1, 0, s, 0, c);
  place = (cell.xyz + vec3(.5, .5 - .5 * tint.a, .5)) * size + turn * position * tint.a;
  facing = turn * normal;
  paint = pow(colour.rgb * tint.rgb, vec3(2.2));
  finish = int(colour.a * 255. + .5);
  marker = float(tint.a < 1.);
  gl_Position = view * vec4(place, 1);
}
