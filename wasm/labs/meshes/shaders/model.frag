// A vertex's paint is its UV or its error, and then whether it is locked. An edge's cost is from 0 to 1, or below if it has none.
in vec3 at, corner, paint;
flat in vec3 cost;
uniform vec3 eye, sun, tint, ground, ramp[5];
uniform float wire, thickness, sight;
uniform int look;
out vec4 colour;

const int costLook = 1, errorLook = 2, textureLook = 3;
const vec3 locked = vec3(0.2, 0.95, 0.65);

vec3 glow(float share) {
  float position = clamp(share, 0.0, 1.0) * 3.999;
  return mix(ramp[int(position)], ramp[int(position) + 1], fract(position));
}

void main() {
  vec3 normal = normalize(cross(dFdx(at), dFdy(at)));
  float light = 0.3 + 0.55 * max(dot(normal, sun), 0.0) + 0.1 * normal.y + 0.18 * abs(dot(normal, normalize(eye - at)));
  vec2 check = sin(paint.xy * 8.0 * 3.14159265);
  float chequer = smoothstep(-1.0, 1.0, check.x * check.y / max(fwidth(check.x * check.y), 1e-6));
  vec3 away = corner / max(fwidth(corner), 1e-6); // in pixels
  float nearest = min(away.x, min(away.y, away.z)), size = 1.0 / max(length(fwidth(corner)), 1e-6);

  vec3 surface = gl_FrontFacing ? tint : tint.bgr * 0.8;
  if (look == costLook) surface = vec3(0.2, 0.22, 0.27);
  if (look == errorLook) surface = glow(paint.x), light = 0.45 + 0.6 * light;
  if (look == textureLook) surface = mix(0.55 + 0.3 * cos(6.2831853 * (paint.x + 0.5 * paint.y + vec3(0.0, 0.33, 0.67))), vec3(0.96), chequer);
  surface *= light;

  float line = 1.0 - smoothstep(0.0, thickness, nearest), bold = 1.0 - smoothstep(0.5 * thickness, 1.3 * thickness, nearest);
  surface = mix(surface, surface * 0.3, wire * line * smoothstep(0.2, 2.5, size / thickness));
  if (look == costLook) {
    float own = nearest == away.x ? cost.x : nearest == away.y ? cost.y : cost.z;
    surface = mix(surface, own < 0.0 ? vec3(0.5) : glow(1.0 - own), bold);
  }
  if (paint.z > 0.5) surface = mix(surface, locked, max(0.3 * step(0.999, paint.z), bold * step(0.999, paint.z + min(corner.x, min(corner.y, corner.z)))));
  colour = vec4(mix(surface, ground, smoothstep(0.45 * sight, sight, distance(eye, at))), 1.0);
}
