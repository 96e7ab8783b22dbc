in vec3 way;
out vec4 pixel;

void main() {
  vec3 towards = normalize(way);
  pixel = developed(air(towards) + 3. * smoothstep(.9994, .9997, dot(towards, sun)));
}
